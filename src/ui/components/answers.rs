//! The way to a model answer, and the word that it is withheld.

use leptos::prelude::*;

use super::art::Icon;
use crate::session::Address;
use crate::shell::GameKind;
use crate::ui::context::t;

/// Opens a copy in the workshop, at a file if one is named.
#[component]
pub fn AnswerLink(
    game: GameKind,
    #[prop(optional, into)] file: String,
    /// The icon alone.
    #[prop(optional)]
    is_bare: bool,
) -> impl IntoView {
    let label = t("Editar uma cópia na oficina", "Edit a copy in the workshop");
    view! {
        <a
            class="button"
            class:bare=is_bare
            href=Address::Answer(game, file).to_string()
            title=label
            data-testid="open-answer"
        >
            <Icon name="pencil" />
            <span>{label}</span>
        </a>
    }
}

#[component]
pub fn WithheldNote() -> impl IntoView {
    view! {
        <p class="withheld" data-testid="withheld">
            {t(
                "Os corpos dos métodos ficam ocultos. É só um combinado: uma página estática não guarda segredo.",
                "Method bodies are withheld. It is only an agreement: a static page cannot keep a secret.",
            )}
        </p>
    }
}
