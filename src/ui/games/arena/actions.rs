//! The buttons that choose what a character does.

use leptos::prelude::*;

use crate::ui::components::Button;
use crate::ui::context::{t, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Attack,
    Heal,
}

impl Intent {
    pub fn question(self, name: &str) -> String {
        match self {
            Self::Attack => tr!("{name} ataca quem?", "{name} attacks whom?"),
            Self::Heal => tr!("{name} cura quem?", "{name} heals whom?"),
        }
    }
}

#[component]
pub fn Actions(
    intent: RwSignal<Intent>,
    #[prop(into)] can_switch: Signal<bool>,
    #[prop(into)] on_switch: Callback<()>,
) -> impl IntoView {
    let is_chosen = move |one| move || intent.get() == one;
    let choose = move |one| move || intent.set(one);
    view! {
        <div class="arena-actions">
            <Button
                icon="sword"
                label=t("Atacar", "Attack")
                test_id="arena-attack"
                pressed=is_chosen(Intent::Attack)
                on_click=choose(Intent::Attack)
            />
            <Button
                icon="heart"
                label=t("Curar", "Heal")
                test_id="arena-heal"
                pressed=is_chosen(Intent::Heal)
                on_click=choose(Intent::Heal)
            />
            <Button
                icon="shield"
                label=t("Posição", "Stance")
                test_id="arena-stance"
                disabled=move || !can_switch.get()
                on_click=on_switch
            />
        </div>
    }
}
