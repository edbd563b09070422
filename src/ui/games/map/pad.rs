//! The ways to ask for a step.

use leptos::prelude::*;

use crate::domain::map::Direction;
use crate::ui::components::{Button, Look};
use crate::ui::context::t;

#[component]
pub fn Pad(on_step: Callback<Direction>) -> impl IntoView {
    let step = move |direction| move || on_step.run(direction);
    view! {
        <div class="pad">
            <Button
                icon="left"
                label=t("Esquerda", "Left")
                look=Look::Bare
                test_id="pad-left"
                on_click=step(Direction::Left)
            />
            <Button
                icon="up"
                label=t("Cima", "Up")
                look=Look::Bare
                test_id="pad-up"
                on_click=step(Direction::Up)
            />
            <Button
                icon="down"
                label=t("Baixo", "Down")
                look=Look::Bare
                test_id="pad-down"
                on_click=step(Direction::Down)
            />
            <Button
                icon="right"
                label=t("Direita", "Right")
                look=Look::Bare
                test_id="pad-right"
                on_click=step(Direction::Right)
            />
        </div>
    }
}

pub fn direction_of_key(key: &str) -> Option<Direction> {
    match key.to_ascii_lowercase().as_str() {
        "arrowup" | "w" => Some(Direction::Up),
        "arrowdown" | "s" => Some(Direction::Down),
        "arrowleft" | "a" => Some(Direction::Left),
        "arrowright" | "d" => Some(Direction::Right),
        _ => None,
    }
}

/// The direction that shortens the longer of two distances.
pub fn direction_of(across: i32, down: i32) -> Option<Direction> {
    match (across.abs() >= down.abs(), across.signum(), down.signum()) {
        (true, 0, _) => None,
        (true, 1, _) => Some(Direction::Right),
        (true, ..) => Some(Direction::Left),
        (false, _, 1) => Some(Direction::Down),
        (false, ..) => Some(Direction::Up),
    }
}
