//! A link to the game as it stands, and its QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::shell::{Text, link, save};
use crate::ui::dialog;
use crate::ui::route::{self, Visit};
use crate::ui::session::{Session, download_save};
use crate::ui::settings::{PUBLIC_ADDRESS, say, t};
use crate::ui::widgets::{all, button, copy_button, field, form, group, live, note};

/// What QR version 20 holds; a denser code does not scan across a room.
const SCANNABLE_BYTES: usize = 858;
/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn share(session: Session) -> AnyView {
    let content = move || {
        let offer_file = |why: &str| {
            let save = move || download_save(session.kind, &untrack(|| session.read(save::write)));
            all([
                note("hint", why),
                group(
                    "row",
                    vec![button("save", t("Salvar em arquivo", "Save to a file")).id("share-file").on(save)],
                ),
            ])
        };
        let fragment = match fragment(session) {
            Ok(fragment) => fragment,
            Err(why) => return offer_file(&say(&why)),
        };
        let public = Some(PUBLIC_ADDRESS.get()).filter(|address| is_local() && !address.is_empty());
        let reaches_others = public.is_some() || !is_local();
        let url = public.unwrap_or_else(|| without_fragment(&window().location().href().unwrap_or_default()))
            + &fragment;
        let code = if !reaches_others {
            offer_file(t(
                "Esta página roda do disco ou de localhost, então o link só abre neste computador. Envie o arquivo, ou informe abaixo um endereço público para ter o QR code.",
                "This page runs from disk or from localhost, so the link opens on this computer alone. Send the file, or give a public address below to get the QR code.",
            ))
        } else if url.len() > SCANNABLE_BYTES {
            offer_file(t(
                "Isto é longo demais para um QR code legível. Envie o link ou o arquivo.",
                "This is too long for a QR code that scans. Send the link or the file.",
            ))
        } else {
            let (small, large) = (qr_code(&url), url.clone());
            let enlarge = move || {
                let url = large.clone();
                dialog::open(t("Aponte a câmera", "Point your camera"), move || qr_code(&url));
            };
            all([
                small,
                button("expand", t("Ampliar para a sala", "Enlarge for the room"))
                    .class("primary")
                    .id("qr-enlarge")
                    .on(enlarge),
            ])
        };
        let copied = url.clone();
        let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
        view! {
            {code}
            <input type="text" readonly data-testid="share-link" aria-label="Link" prop:value=url
                on:focus=select />
            {group("row", vec![copy_button(t("Copiar o link", "Copy the link"), move || copied.clone())])}
        }
        .into_any()
    };
    group("stack share", vec![live(content), all(is_local().then(address_form))])
}

fn fragment(session: Session) -> Result<String, Text> {
    let visit = match session.lesson().filter(|_| !session.detour.get()) {
        Some(run) => run.visit(),
        None => Visit::Link(link::write(session.kind, &session.read(|history| history.log()))?),
    };
    Ok(route::fragment(session.kind, &visit))
}

fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    let from_disk = window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"));
    from_disk
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}

fn without_fragment(url: &str) -> String {
    url.split('#').next().unwrap_or_default().to_owned()
}

fn address_form() -> AnyView {
    let address = RwSignal::new(untrack(|| PUBLIC_ADDRESS.get()));
    let label = t("Endereço público de uma cópia do Fliperama", "Public address of a copy of Fliperama");
    form(
        vec![field(label, "public-address", "url", address)],
        t("Usar este endereço", "Use this address"),
        move || {
            let typed = without_fragment(address.get_untracked().trim());
            let url = web_sys::Url::new(&typed)
                .ok()
                .filter(|url| url.protocol().starts_with("http"))
                .map(|url| url.href());
            let url = url
                .or(typed.is_empty().then(String::new))
                .ok_or(t("O endereço começa com https://", "The address starts with https://"))?;
            PUBLIC_ADDRESS.set(&url);
            Ok(())
        },
    )
}

fn qr_code(url: &str) -> AnyView {
    all(QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok().map(|code| {
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let path: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let side = code.size() + 2 * QUIET_ZONE;
        view! {
            <svg class="qr" data-testid="qr" role="img" aria-label="QR code" viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
                <path d=path />
            </svg>
        }
        .into_any()
    }))
}
