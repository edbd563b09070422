//! What plays each part of the exercise, and the user's say in it.

use leptos::prelude::*;

use crate::grade::report::{Corrections, Role};
use crate::ui::components::{Fold, Prose};
use crate::ui::context::{t, tr};
use crate::ui::workshop::words::say_words;

/// The user's choice for one role.
#[derive(Clone)]
pub struct Correction {
    role: String,
    /// Empty, to leave it to the judge.
    choice: String,
}

impl Correction {
    pub fn apply(self, corrections: &mut Corrections) {
        if self.choice.is_empty() {
            corrections.remove(&self.role);
        } else {
            corrections.insert(self.role, self.choice);
        }
    }
}

#[component]
pub fn Binding(#[prop(into)] roles: Signal<Vec<Role>>, on_correct: Callback<Correction>) -> impl IntoView {
    let summary = move || match roles.read().iter().filter(|role| role.is_corrected).count() {
        0 => t("Quem é quem no código", "Who is who in the code").to_owned(),
        count => tr!(
            "Quem é quem no código ({count} por sua escolha)",
            "Who is who in the code ({count} by your choice)"
        ),
    };
    let rows =
        move || roles.get().into_iter().map(|role| view! { <RoleRow role on_correct /> }).collect_view();
    view! {
        <div class="binding" data-testid="binding" hidden=move || roles.read().is_empty()>
            <Fold summary>
                <p class="tip">
                    {t(
                        "Os nomes são livres. Se algo foi mal entendido, escolha o certo.",
                        "Any names will do. If something was misread, choose the right one.",
                    )}
                </p>
                {rows}
            </Fold>
        </div>
    }
}

#[component]
pub(super) fn RoleRow(role: Role, on_correct: Callback<Correction>) -> impl IntoView {
    let (sentence, title) = (say_words(&role.sentence()), say_words(&role.title));
    let Role { id, chosen, candidates, is_corrected, .. } = role;
    let unchosen =
        if chosen.is_some() { t("automático", "automatic") } else { t("escolher…", "choose…") };
    let (test_id, choice) = (format!("role-{id}"), chosen.filter(|_| is_corrected).unwrap_or_default());
    let has_choice = is_corrected || !candidates.is_empty();
    let option = |name: String| {
        let label = if name.is_empty() { unchosen.to_owned() } else { name.clone() };
        let is_chosen = name == choice;
        view! {
            <option value=name prop:selected=is_chosen>
                {label}
            </option>
        }
    };
    let options = [String::new()].into_iter().chain(candidates).map(option).collect_view();
    let correct =
        move |event| on_correct.run(Correction { role: id.clone(), choice: event_target_value(&event) });
    view! {
        <div class="role" class:corrected=is_corrected data-testid=test_id>
            <Prose class="grow" text=sentence />
            <select aria-label=title hidden=!has_choice on:change=correct>
                {options}
            </select>
        </div>
    }
}
