use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::board_input::BoardInput;
use super::piece::Piece;
use crate::domain::chess::{Color, PieceName};
use crate::shell::Language;
use crate::shell::games::chess_words::piece_text;
use crate::ui::components::Button;
use crate::ui::context::{say, t};

/// In the middle of the board, where no file can cut it off.
#[component]
pub(super) fn Promotion(input: BoardInput) -> impl IntoView {
    let pawn = input.promoting.get().and_then(|step| input.table.layout.read().on(step.from()));
    let color = pawn.map_or(Color::White, |(color, _)| color);
    let option = |name: PieceName| {
        view! {
            <button
                type="button"
                data-testid=format!("promote-{}", piece_text(name).get(Language::English))
                aria-label=say(&piece_text(name))
                on:click=move |_| input.promote(Some(name))
            >
                <Piece color name />
            </button>
        }
    };
    let cancel_on_escape = move |event: KeyboardEvent| {
        input.start_afresh();
        if event.key() == "Escape" {
            input.promote(None);
        }
    };
    view! {
        <div
            class="promotion"
            data-testid="promotion"
            role="group"
            aria-label=t("Promover a", "Promote to")
            on:keydown=cancel_on_escape
            on:pointerdown=move |_| input.start_afresh()
            on:click=move |_| input.promote(None)
        >
            <div class="options">{PieceName::PROMOTIONS.into_iter().map(option).collect_view()}</div>
            <Button
                icon="cross"
                label=t("Cancelar", "Cancel")
                test_id="promote-cancel"
                on_click=move || input.promote(None)
            />
        </div>
    }
}
