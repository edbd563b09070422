//! A link to the game as it stands, and its QR code.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use crate::session::{Address, Shared};
use crate::shell::Text;
use crate::ui::components::{
    Button, Choice, ErrorLine, LinkField, Pick, PublicAddressForm, RoomCode, SCANNABLE_BYTES, WithheldNote,
};
use crate::ui::context::{say, t, use_session, use_settings};
use crate::ui::platform::address::is_local;
use crate::ui::platform::{answers, host};

#[component]
pub(super) fn Share() -> impl IntoView {
    let session = use_session();
    let choices = untrack(|| session.read(|history| Shared::choices(&session.mode().read(), history)));
    let shared = RwSignal::new(choices.first().copied().unwrap_or(Shared::Position));
    let visit =
        Memo::new(move |_| session.read(|history| Some(shared.get().visit(&session.mode().read(), history))));
    let public_address = use_settings().public_address;
    let withholds = RwSignal::new(false);
    let link = move || {
        Some(match visit.get()? {
            Ok(visit) => Either::Left(view! {
                <Link
                    address=Address::Game(session.kind, visit)
                    public_address=public_address.get()
                    withholds=withholds.get()
                    shared
                />
            }),
            Err(why) => Either::Right(view! { <FileInstead why=say(&why) shared /> }),
        })
    };
    view! {
        <div class="stack share">
            {(choices.len() > 1).then(|| view! { <WhatToShare choices shared /> })} {link}
            <Withholding withholds /> <Show when=is_local>
                <PublicAddressForm />
            </Show>
        </div>
    }
}

#[component]
fn WhatToShare(choices: Vec<Shared>, shared: RwSignal<Shared>) -> impl IntoView {
    let session = use_session();
    let label = |choice| match choice {
        Shared::LessonStep => t("A aula", "The lesson"),
        Shared::Position => t("A posição", "The position"),
        Shared::History => t("O histórico", "The history"),
    };
    view! {
        <Choice label=t(
            "O link leva",
            "The link carries",
        )>
            {choices
                .into_iter()
                .map(|value| view! { <Pick of=shared value label=label(value) /> })
                .collect_view()}
        </Choice>
        <ShowLet some=move || session.read(|history| shared.get().warning(history)) let:warning>
            <p class="hint" role="alert">
                {say(&warning)}
            </p>
        </ShowLet>
    }
}

#[component]
fn Withholding(withholds: RwSignal<bool>) -> impl IntoView {
    let is_settled = answers::are_withheld();
    view! {
        <div class="row">
            <Button
                icon="lock"
                label=t("Ocultar as respostas", "Withhold the answers")
                test_id="share-withhold"
                disabled=is_settled
                pressed=move || is_settled || withholds.get()
                on_click=move || withholds.set(!withholds.get())
            />
        </div>
        <Show when=move || is_settled || withholds.get()>
            <WithheldNote />
        </Show>
    }
}

#[component]
fn Link(
    address: Address,
    public_address: String,
    withholds: bool,
    shared: RwSignal<Shared>,
) -> impl IntoView {
    let reaches_others = !public_address.is_empty() || !is_local();
    let url = answers::link(&public_address, &address, withholds);
    let code = if !reaches_others {
        let why = t(
            "Esta página roda do disco ou de localhost, então o link só abre neste computador. Envie o arquivo, ou informe abaixo um endereço público para ter o QR code.",
            "This page runs from disk or from localhost, so the link opens on this computer alone. Send the file, or give a public address below to get the QR code.",
        );
        EitherOf3::A(view! { <FileInstead why shared /> })
    } else if url.len() > SCANNABLE_BYTES {
        let why = t(
            "Isto é longo demais para um QR code legível. Envie o link ou o arquivo.",
            "This is too long for a QR code that scans. Send the link or the file.",
        );
        EitherOf3::B(view! { <FileInstead why shared /> })
    } else {
        EitherOf3::C(view! { <RoomCode url=url.clone() /> })
    };
    view! {
        {code}
        <LinkField url />
    }
}

#[component]
fn FileInstead(#[prop(into)] why: String, shared: RwSignal<Shared>) -> impl IntoView {
    let (session, error) = (use_session(), RwSignal::new(Text::default()));
    let save = move || match session.read(|history| Some(shared.get().file(&session.mode().read(), history)))
    {
        Some(Ok((name, text))) => host::download(&name, &text),
        Some(Err(why)) => error.set(why),
        None => {}
    };
    view! {
        <p class="hint">{why}</p>
        <div class="row">
            <Button
                icon="save"
                label=t("Salvar em arquivo", "Save to a file")
                test_id="share-file"
                on_click=save
            />
        </div>
        <ErrorLine error />
    }
}
