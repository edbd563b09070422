use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::single_file::watch_single_file_download;
use crate::lesson::is_lesson;
use crate::session::{Address, Notice, Visit};
use crate::shell::checking::Question;
use crate::ui::components::use_file_reader;
use crate::ui::context::{Notices, Sessions, use_settings};
use crate::ui::panels::open_lesson;
use crate::ui::platform::address;
use crate::ui::platform::dom::{on_window, target_within};
use crate::ui::platform::files::TextFile;
use crate::ui::platform::host::{self, Worker};

const WORKER: Worker = Worker("file");

/// The home screen is written once, in `index.html`, where it shows before this module has arrived.
#[component]
pub fn Home() -> impl IntoView {
    let (sessions, notices): (Sessions, _) = (expect_context(), expect_context());
    let read_dropped = use_file_reader(Callback::new(move |file| open_in_its_game(file, sessions, notices)));
    on_window(ev::drop, move |event| match event.data_transfer() {
        Some(transfer) if host::hold_drop(&transfer) => address::go(&Address::Catalogue),
        other => read_dropped(other.and_then(|transfer| transfer.files())),
    });
    watch_single_file_download();
    let tab = use_settings().tab;
    // A link to a game may name the tab to open there.
    let follow_tab = move |event: ev::MouseEvent| {
        if let Some(id) = target_within(&event, "[data-tab]").and_then(|link| link.get_attribute("data-tab"))
        {
            tab.set(id);
            sessions.is_panel_wanted.set_value(true);
        }
    };
    view! { <main class="home bilingual" on:click=follow_tab inner_html=host::home_markup() /> }
}

fn open_in_its_game(file: TextFile, sessions: Sessions, notices: Notices) {
    if is_lesson(&file.text) {
        return open_lesson(file, notices);
    }
    let question = Question::GameOfFile { name: file.name.clone(), text: file.text.clone() };
    spawn_local(async move {
        match WORKER.ask(&question).await.flatten() {
            Ok(kind) => {
                sessions.arriving_file.set_value(Some(file));
                address::go(&Address::Game(kind, Visit::Own));
            }
            Err(why) => notices.post(Notice::not_opened(&file.name, &why)),
        }
    });
}
