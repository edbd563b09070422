//! The lessons on offer, and a teacher's own.

use leptos::prelude::*;

use crate::lesson::{BUILT_IN, Lesson};
use crate::shell::link;
use crate::ui::browser::host;
use crate::ui::notices;
use crate::ui::route::{self, Visit};
use crate::ui::session::Session;
use crate::ui::settings::{say, t};
use crate::ui::widgets::{all, button, file_button, group, heading, note, prose};

/// Starts a teacher's file. It travels in the address, so a reload and a link both keep it.
pub fn open_lesson(name: &str, text: &str) {
    match link::pack(text).and_then(|packed| Ok((Lesson::read(text)?.game, packed))) {
        Ok((game, packed)) => route::go(game, &Visit::Lesson(packed, 1)),
        Err(why) => notices::complain(name, &why),
    }
}

pub(super) fn lessons(session: Session) -> AnyView {
    let offer = |&(id, text): &'static (&'static str, &'static str)| {
        let (kind, title) = Lesson::heading(text).filter(|(kind, _)| *kind == session.kind)?;
        let start =
            button("lessons", &say(&title)).class("lesson-start grow").id("lesson-start").on(move || {
                route::go(kind, &Visit::Lesson(id.into(), 1));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            });
        let file = button("save", t("Baixar o arquivo desta aula", "Download this lesson's file"))
            .class("bare")
            .on(move || host::download(&format!("{id}.txt"), text));
        Some(group("lesson-offer", vec![start, file]))
    };
    group(
        "stack",
        vec![
            all(BUILT_IN.iter().filter_map(offer)),
            prose(
                "tip",
                t(
                    "`PageDown` avança. A aula para antes de cada ação e pergunta à turma. Jogue à vontade no meio: `R` ou `PageDown` volta ao passo.",
                    "`PageDown` steps. The lesson stops before each action and asks the room. Play freely in between: `R` or `PageDown` returns to the step.",
                ),
            ),
            heading(t("A sua própria aula", "A lesson of your own")),
            note(
                "tip",
                t(
                    "Baixe uma das aulas, edite-a como texto e abra-a aqui.",
                    "Download one of the lessons, edit it as text, and open it here.",
                ),
            ),
            group(
                "row",
                vec![file_button(t("Abrir aula", "Open a lesson"), "lesson-file", |name, text| {
                    open_lesson(&name, &text)
                })],
            ),
        ],
    )
}
