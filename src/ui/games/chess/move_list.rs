//! The moves of the match, in the page's language. A click jumps to one.

use leptos::prelude::*;

use crate::domain::chess::{Color, Match};
use crate::session::{Activity, Event};
use crate::shell::games::chess::ChessEvent;
use crate::shell::games::chess_words::letters_of;
use crate::shell::{History, Timeline};
use crate::ui::components::{Button, Look};
use crate::ui::context::{GameHandle, language, t, use_session};
use crate::ui::platform::dom::{after_render, reveal};
use crate::ui::screen::ResumeButton;

/// On each side of the cursor; a longer match is reached by the scrubber.
const PLIES_SHOWN: usize = 150;

/// All of it is the row's key: after undo, another move may take the same place.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ListedMove {
    /// The cursor that follows it.
    after: usize,
    number: Option<String>,
    is_white: bool,
    written: String,
}

#[component]
pub(super) fn MoveList(game: GameHandle<Match>, computer_turn: Memo<Option<Activity>>) -> impl IntoView {
    let moves = Memo::new(move |_| moves_around_cursor(&game.timeline.read()));
    let cursor = Memo::new(move |_| game.timeline.read().cursor());
    Effect::watch(move || cursor.get(), |_, _, _| after_render(".moves [aria-current=true]", reveal), true);
    let step =
        move |by: isize| move || game.session.send(Event::Seek(cursor.get().saturating_add_signed(by)));
    view! {
        <div class="move-bar extra">
            <Button
                icon="previous"
                label=t("Lance anterior", "Previous move")
                look=Look::Bare
                test_id="move-previous"
                on_click=step(-1)
            />
            <div
                class="moves scrolls"
                data-testid="move-list"
                role="group"
                aria-label=t("Lances", "Moves")
                data-empty=t("Sem lances", "No moves")
            >
                <For each=move || moves.get() key=ListedMove::clone let:listed>
                    <MoveButton listed cursor />
                </For>
            </div>
            <ResumeButton turn=computer_turn />
            <Button
                icon="next"
                label=t("Próximo lance", "Next move")
                look=Look::Bare
                test_id="move-next"
                on_click=step(1)
            />
        </div>
    }
}

#[component]
fn MoveButton(listed: ListedMove, cursor: Memo<usize>) -> impl IntoView {
    let session = use_session();
    let ListedMove { after, number, is_white, written } = listed;
    view! {
        {number
            .map(|number| {
                view! { <span class="number">{number}</span> }
            })}
        <button
            type="button"
            class=if is_white { "by-white" } else { "by-black" }
            aria-current=move || (cursor.get() == after).to_string()
            on:click=move |_| session.send(Event::Seek(after))
        >
            {written}
        </button>
    }
}

/// The moves of the match that the cursor is in.
fn moves_around_cursor(timeline: &Timeline<Match>) -> Vec<ListedMove> {
    let (steps, cursor) = (timeline.steps(), timeline.cursor());
    let starts_a_match = |index: &usize| matches!(steps[*index].event(), ChessEvent::Started(_));
    let earliest = cursor.saturating_sub(PLIES_SHOWN);
    let first = (earliest..cursor).rfind(starts_a_match).map_or(earliest, |start| start + 1);
    let mut moves = Vec::new();
    for index in (first..steps.len().min(cursor + PLIES_SHOWN)).take_while(|index| !starts_a_match(index)) {
        if let ChessEvent::Moved(ply) = steps[index].event() {
            let is_white = ply.color == Color::White;
            let number = ply.number_label(moves.is_empty());
            moves.push(ListedMove {
                after: index + 1,
                number,
                is_white,
                written: ply.san.write(letters_of(language::current())),
            });
        }
    }
    moves
}
