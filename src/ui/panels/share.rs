//! A link to the game as it stands, and its QR code.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{FocusEvent, HtmlInputElement};

use crate::session::{Address, Shared};
use crate::shell::Text;
use crate::ui::components::{
    Button, Choice, CopyButton, Dialog, ErrorLine, Form, Pick, TextField, WithheldNote,
};
use crate::ui::context::{DialogHandle, say, t, use_session, use_settings};
use crate::ui::platform::address::is_local;
use crate::ui::platform::{answers, host};

/// What QR version 20 holds; a denser code does not scan across a room.
const SCANNABLE_BYTES: usize = 858;
/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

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
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        {code}
        <input
            type="text"
            readonly
            data-testid="share-link"
            aria-label="Link"
            prop:value=url.clone()
            on:focus=select
        />
        <div class="row">
            <CopyButton label=t("Copiar o link", "Copy the link") text=url />
        </div>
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

#[component]
fn RoomCode(url: String) -> impl IntoView {
    let (handle, url) = (DialogHandle::new(), StoredValue::new(url));
    view! {
        <Button
            icon="expand"
            label=t("Ampliar para a sala", "Enlarge for the room")
            primary=true
            test_id="qr-enlarge"
            on_click=move || handle.open()
        />
        <Qr url=url.get_value() />
        <Dialog handle title=t("Aponte a câmera", "Point your camera")>
            <Qr url=url.get_value() />
        </Dialog>
    }
}

#[component]
fn Qr(url: String) -> impl IntoView {
    let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg
            class="qr"
            data-testid="qr"
            role="img"
            aria-label="QR code"
            viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
        >
            <path d=path />
        </svg>
    })
}

#[component]
fn PublicAddressForm() -> impl IntoView {
    let setting = use_settings().public_address;
    let value = RwSignal::new(setting.get_untracked());
    let use_it = move || {
        let typed = without_fragment(value.read().trim());
        let url = web_sys::Url::new(&typed).ok().filter(|url| url.protocol().starts_with("http"));
        let url = url.map(|url| url.href()).or(typed.is_empty().then(String::new));
        setting
            .set(url.ok_or(Text::new("O endereço começa com https://", "The address starts with https://"))?);
        Ok::<(), Text>(())
    };
    view! {
        <Form action=t("Usar este endereço", "Use this address") on_submit=use_it>
            <TextField
                label=t(
                    "Endereço público de uma cópia do Fliperama",
                    "Public address of a copy of Fliperama",
                )
                name="public-address"
                mode="url"
                value
            />
        </Form>
    }
}

fn without_fragment(url: &str) -> String {
    url.split('#').next().unwrap_or_default().to_owned()
}
