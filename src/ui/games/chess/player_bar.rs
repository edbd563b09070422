use leptos::prelude::*;

use super::engine::{Engine, level, level_name, side_of};
use super::piece::Piece;
use crate::domain::chess::{Color, Match, PieceName};
use crate::session::Activity;
use crate::shell::games::chess_words::{colored_piece_text, side_text};
use crate::ui::context::{say, t, tr, use_settings};

/// Who plays a colour, what they have captured, and how their turn stands.
#[component]
pub(super) fn PlayerBar(engine: Engine, color: Color, class: &'static str) -> impl IntoView {
    let (game, settings) = (engine.game, use_settings());
    let player = Memo::new(move |_| game.state(|state| state.player(color).clone()));
    let has_turn = Memo::new(move |_| game.state(|state| state.turn() == color && state.ending().is_none()));
    let name = move || match player.read().name() {
        _ if game.session.computer.get().sides[side_of(color)] => {
            let level = level_name(level(settings));
            tr!("Computador ({level})", "Computer ({level})")
        }
        Some(name) if name != "?" => name.to_owned(),
        _ => say(&side_text(color)),
    };
    let captured = move || {
        let mut captured = player.read().captured().to_vec();
        captured.sort_by_key(|name| PieceName::ALL.iter().position(|known| known == name));
        captured.into_iter().map(|name| view! { <Captured color=color.opposite() name /> }).collect_view()
    };
    let news = move || match (engine.turn.get(), engine.hint.get().map(|step| (step.from(), step.to()))) {
        _ if !has_turn.get() => String::new(),
        (Some(Activity::Playing), _) => t("pensando…", "thinking…").into(),
        (Some(Activity::Paused), _) => t("em pausa", "paused").into(),
        (Some(Activity::Failed), _) => t("falhou", "failed").into(),
        (None, Some((from, to))) => tr!("dica: {from} → {to}", "hint: {from} → {to}"),
        _ if game.state(Match::is_in_check) => t("xeque!", "check!").into(),
        _ if game.state(Match::claimable_draw).is_some() => t("pode pedir empate", "may claim a draw").into(),
        _ => t("a jogar", "to move").into(),
    };
    let side = if color == Color::White { "white" } else { "black" };
    view! {
        <div
            class=class
            data-object=side
            data-testid=format!("player-{side}")
            data-turn=move || has_turn.get().to_string()
        >
            <Piece color name=PieceName::King />
            <b>{name}</b>
            <span class="captured">{captured}</span>
            <span class="turn">{news}</span>
        </div>
    }
}

#[component]
fn Captured(color: Color, name: PieceName) -> impl IntoView {
    view! {
        <Piece color name />
        <span class="unseen">{say(&colored_piece_text(name, color))}</span>
    }
}
