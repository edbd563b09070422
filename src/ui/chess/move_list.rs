//! The moves of the match, in the page's language. A click jumps to one.

use leptos::prelude::*;

use crate::domain::chess::{Color, Match};
use crate::shell::History;
use crate::shell::games::chess::{ChessEvent, Ply};
use crate::shell::games::chess_words::letters_of;
use crate::ui::browser::{after_render, reveal};
use crate::ui::session::Table;
use crate::ui::settings::{language, t};
use crate::ui::widgets::{all, button, effect, group, keyed, live_text, span};

/// On each side of the cursor; a longer match is reached by the scrubber.
const PLIES_SHOWN: usize = 150;

pub(super) fn move_list(table: Table<Match>) -> AnyView {
    // Each ply of the match under the cursor, with the cursor that follows it.
    let plies = Memo::new(move |_| {
        let timeline = table.timeline.read();
        let numbered = || timeline.steps().iter().enumerate().map(|(index, step)| (index + 1, step.event()));
        let same_match = |(_, event): &(usize, &ChessEvent)| !matches!(event, ChessEvent::Started(_));
        let cursor = timeline.cursor();
        let first = (cursor.saturating_sub(PLIES_SHOWN)..cursor)
            .rev()
            .find(|&index| matches!(timeline.steps()[index].event(), ChessEvent::Started(_)));
        let first = first.map_or(cursor.saturating_sub(PLIES_SHOWN), |start| start + 1);
        let shown = numbered().skip(first).take(cursor - first + PLIES_SHOWN).take_while(same_match);
        shown
            .filter_map(
                |(after, event)| if let ChessEvent::Moved(ply) = event { Some((after, *ply)) } else { None },
            )
            .collect::<Vec<_>>()
    });
    let cursor = Memo::new(move |_| table.timeline.read().cursor());
    effect(move || {
        cursor.track();
        after_render(".moves [aria-current=true]", reveal);
    });
    // The key holds the move as well as its place: after undo, another move may take the same place.
    let key = |&(after, ply): &(usize, Ply)| {
        let spelling = format!("{}{:?}", ply.number, ply.san)
            .bytes()
            .fold(ply.color as u32, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()));
        (after as u64) << 32 | u64::from(spelling)
    };
    let row = move |key: u64| {
        let after = (key >> 32) as usize;
        all(plies.read_untracked().iter().find(|(place, _)| *place == after).map(|&(_, ply)| {
            let number = (ply.color == Color::White).then(|| span("number", &format!("{}.", ply.number)));
            view! {
                {number}
                <button type="button" class=if ply.color == Color::White { "by-white" } else { "by-black" }
                    aria-current=live_text(move || (cursor.get() == after).to_string()) on:click=move |_| table.session.seek(after)>
                    {ply.san.write(letters_of(language()))}
                </button>
            }
            .into_any()
        }))
    };
    let step = move |by: isize| move || table.session.seek(cursor.get_untracked().saturating_add_signed(by));
    group("move-bar extra", vec![
        button("previous", t("Lance anterior", "Previous move")).class("bare").id("move-previous").on(step(-1)),
        view! {
            <div class="moves scrolls" data-testid="move-list" role="group" aria-label=t("Lances", "Moves") data-empty=t("Sem lances", "No moves")>
                {keyed(move || plies.read().iter().map(key).collect(), row)}
            </div>
        }
        .into_any(),
        button("next", t("Próximo lance", "Next move")).class("bare").id("move-next").on(step(1)),
    ])
}
