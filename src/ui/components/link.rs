//! The parts of handing a link to others.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{FocusEvent, HtmlInputElement};

use super::button::Button;
use super::copy_button::CopyButton;
use super::dialog::Dialog;
use super::form::{Form, TextField};
use crate::shell::Text;
use crate::ui::context::{DialogHandle, t, use_settings};

/// What QR version 20 holds; a denser code does not scan across a room.
pub const SCANNABLE_BYTES: usize = 858;
/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn LinkField(url: String) -> impl IntoView {
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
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
pub fn RoomCode(url: String) -> impl IntoView {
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
pub fn PublicAddressForm() -> impl IntoView {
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
