//! Java or Rust: which code the X-ray's panels show.

use leptos::prelude::*;

use crate::shell::Text;
use crate::ui::components::{Button, Keyed};
use crate::ui::context::{say, t, tr, use_session, use_settings};
use crate::xray::Dialect;

/// A panel, built anew when the dialect changes, and under it the switch.
#[component]
pub(super) fn InDialect(children: ChildrenFn) -> impl IntoView {
    let (session, projector) = (use_session(), use_settings().projector);
    // A lesson's step fills a projector.
    let has_room = move || !projector.get() || session.lesson.read().is_none();
    view! {
        <Keyed by=move || Some(session.dialect.get() as u64)>{children()}</Keyed>
        <Show when=has_room>
            <DialectSwitch />
        </Show>
    }
}

#[component]
fn DialectSwitch() -> impl IntoView {
    let (session, in_rust) = (use_session(), use_settings().xray_in_rust);
    let is_forced = Signal::derive(move || session.focus.read().needs_rust());
    let pick = move |dialect, label: &'static str, test_id| {
        view! {
            <Button
                label
                test_id
                disabled=is_forced
                pressed=move || session.dialect.get() == dialect
                on_click=move || in_rust.set(dialect == Dialect::Rust)
            />
        }
    };
    let meaning = move || match session.dialect.get() {
        _ if is_forced.get() => t(
            "Este passo trata do que só o modelo em Rust tem.",
            "This step is about what only the Rust model has.",
        ),
        Dialect::Java => t("A resposta-modelo do exercício.", "The exercise’s model answer."),
        Dialect::Rust => t("O modelo que roda este jogo.", "The model that runs this game."),
    };
    view! {
        <div class="dialect" role="group" aria-label=t("Linguagem do código", "Language of the code")>
            {pick(Dialect::Java, "Java", "dialect-java")}
            {pick(Dialect::Rust, "Rust", "dialect-rust")}
            <span class="tip">{meaning}</span>
        </div>
    }
}

/// Names what the game has just now, and the Java answer does not.
#[component]
pub(super) fn Beyond(#[prop(into)] what: Signal<Option<Text>>) -> impl IntoView {
    let told = Memo::new(move |_| {
        let what = say(&what.get()?);
        Some(tr!(
            "Além do enunciado, e por isso só em Rust: {what}.",
            "Beyond the handout, and so only in Rust: {what}."
        ))
    });
    view! {
        <ShowLet some=told let:told>
            <p class="beyond" data-testid="beyond">
                {told}
            </p>
        </ShowLet>
    }
}
