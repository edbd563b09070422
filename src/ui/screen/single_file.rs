use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::session::{Notice, Topic};
use crate::shell::Text;
use crate::ui::context::{Dialogs, Notices};
use crate::ui::platform::dom::{on_window, target_within};
use crate::ui::platform::host;

/// The single file is not kept for offline use, and a browser may not say that its download failed.
pub(super) fn watch_single_file_download() {
    let (notices, dialogs): (Notices, Dialogs) = (expect_context(), expect_context());
    on_window(ev::click, move |event| {
        if target_within(&event, "a[href='fliperama.html']").is_none() {
            return;
        }
        notices.dismiss(Topic::Browser);
        spawn_local(async move {
            if !host::is_reachable("fliperama.html").await {
                let told = Text::new(
                    "Baixar o Fliperama em um arquivo precisa de conexão, e o site não respondeu. Esta página continua funcionando sem rede.",
                    "Downloading Fliperama as one file needs a connection, and the site did not answer. This page still works offline.",
                );
                dialogs.close();
                notices.post(Notice::new(Topic::Browser, told));
            }
        });
    });
}
