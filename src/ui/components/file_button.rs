use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{FileList, HtmlInputElement};

use super::art::Icon;
use crate::session::Notice;
use crate::ui::context::{Dialogs, Notices};
use crate::ui::platform::files::{self, TextFile};

/// Gives a function that reads the first of some files and hands it on, or posts why it cannot.
pub fn use_file_reader(on_open: Callback<TextFile>) -> impl Fn(Option<FileList>) + Copy {
    let (notices, dialogs): (Notices, Dialogs) = (expect_context(), expect_context());
    move |chosen| {
        let Some(file) = chosen.and_then(|chosen| chosen.get(0)) else { return };
        spawn_local(async move {
            let name = file.name();
            match files::read(file).await {
                Ok(file) => _ = on_open.try_run(file),
                Err(why) => {
                    dialogs.close();
                    notices.post(Notice::not_opened(&name, &why));
                }
            }
        });
    }
}

#[component]
pub fn FileButton(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] on_open: Callback<TextFile>,
) -> impl IntoView {
    let read = use_file_reader(on_open);
    let open = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        read(input.files());
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
    };
    view! {
        <label class="button">
            <Icon name="open" />
            <span>{label}</span>
            <input class="unseen" type="file" data-testid=test_id on:change=open />
        </label>
    }
}
