//! A link to the program, and the bar over one that came by a link.

use leptos::either::Either;
use leptos::prelude::*;

use super::answer::AnswerTools;
use super::state::use_workshop;
use crate::editing::project::format;
use crate::session::{Address, Page};
use crate::shell::Text;
use crate::ui::components::{Button, Dialog, LinkField, Look};
use crate::ui::context::{DialogHandle, say, t, tr, use_settings};
use crate::ui::platform::address::{self, is_local};
use crate::ui::platform::answers;

#[component]
pub fn ShareButton() -> impl IntoView {
    let handle = DialogHandle::new();
    view! {
        <Button
            icon="share"
            label=t("Compartilhar", "Share")
            look=Look::Bare
            test_id="code-share"
            on_click=move || handle.open()
        />
        <Dialog handle title=t("Compartilhar", "Share")>
            <Share />
        </Dialog>
    }
}

#[component]
fn Share() -> impl IntoView {
    let (workshop, is_at_step) = (use_workshop(), RwSignal::new(false));
    let replay = Memo::new(move |_| workshop.runner.replay_to_here());
    let packed =
        move || format::write_link(&workshop.project.read(), replay.get().filter(|_| is_at_step.get()));
    view! {
        <p>
            {t(
                "O link leva o programa inteiro, como está agora.",
                "The link carries the whole program, as it is now.",
            )}
        </p>
        <Show when=move || replay.read().is_some()>
            <div class="row">
                <Button
                    label=t("Neste passo, com o que foi digitado", "At this step, with what was typed")
                    test_id="share-step"
                    pressed=is_at_step
                    on_click=move || is_at_step.set(!is_at_step.get())
                />
            </div>
        </Show>
        {move || match packed() {
            Ok(packed) => {
                Either::Left(view! { <Link address=workshop.assignment.address(Page::Work(Some(packed))) /> })
            }
            Err(why) => Either::Right(view! { <p class="hint">{say(&why)}</p> }),
        }}
    }
}

#[component]
fn Link(address: Address) -> impl IntoView {
    let public = use_settings().public_address.get_untracked();
    let warning = (is_local() && public.is_empty()).then(|| {
        t(
            "Esta página roda do disco ou de localhost, então o link só abre neste computador. Para outro, envie um zip.",
            "This page runs from disk or from localhost, so the link opens on this computer alone. For another, send a zip.",
        )
    });
    let url = answers::link(&public, &address, false);
    view! {
        {warning.map(|warning| view! { <p class="hint">{warning}</p> })}
        <LinkField url />
    }
}

#[component]
pub fn LinkBar() -> impl IntoView {
    let workshop = use_workshop();
    let told = move || match workshop.runner.replay.read().as_ref() {
        Some(_) => tr!(
            "Programa de um link. Executar leva ao passo indicado. O seu continua guardado.",
            "A program from a link. Run goes to the step that it names. Yours is still saved."
        ),
        None => tr!(
            "Programa de um link. O seu continua guardado.",
            "A program from a link. Yours is still saved."
        ),
    };
    let keep = move || {
        workshop.take_up(workshop.project.get_untracked(), &Text::new("Agora ele é seu.", "It is yours now."))
    };
    let leave = move || address::go(&workshop.assignment.home());
    view! {
        <Show when=move || workshop.saving.workspace.read().is_visiting() && workshop.loan.read().is_none()>
            <div class="mode-bar" data-testid="code-linked">
                <ShowLet
                    some=workshop.answer
                    let:original
                    fallback=move || view! { <span class="grow">{told}</span> }
                >
                    <AnswerTools original />
                </ShowLet>
                <Button
                    icon="save"
                    label=t("Ficar com este", "Keep this one")
                    test_id="keep-shared"
                    on_click=keep
                />
                <Button
                    icon="cross"
                    label=t("Voltar ao meu programa", "Back to my program")
                    look=Look::Bare
                    test_id="leave"
                    on_click=leave
                />
            </div>
        </Show>
    }
}
