//! Chess.

mod arrows;
mod board;
mod computer;
mod editor;
mod hand;
mod layout;
mod look;
mod marks;
mod move_list;
mod new_game;
mod pgn_dialog;

use std::sync::Arc;

use leptos::prelude::*;

use self::computer::Computer;
use self::hand::Hand;
use super::screen::{Parts, game_screen};
use super::session::Table;
use super::settings::{FLIPPED, say, t, tr};
use super::widgets::{all, art, button, group, live, live_text, span, yes_no};
use crate::domain::chess::{Color, Letters, Match, PieceName};
use crate::shell::games::chess::ChessCommand;
use crate::shell::games::chess_words::{colored_piece_text, ending_text, side_text};
use crate::shell::{Text, Timeline};

#[component]
pub fn ChessBoard() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<Match>::default());
    let table = Table::open(timeline, &[]);
    let computer = Computer::new(table);
    let hand = Hand::new(table, computer);
    let restart = move || {
        let names = table.state(|game| {
            Some(ChessCommand::Players(
                game.player(Color::White).name()?.into(),
                game.player(Color::Black).name()?.into(),
            ))
        });
        [table.last_init()].into_iter().chain(names.map(|names| names.to_string())).collect()
    };
    game_screen(
        table.session,
        Parts {
            scene: Box::new(move || scene(hand)),
            restart: Arc::new(restart),
            invitation: Text::new(
                "Arraste ou clique em uma peça. Sem parceiro? Chame o robô.",
                "Drag or click a piece. Nobody to play? Call the robot.",
            ),
            opener: Some(pgn_dialog::open_if_pgn),
        },
    )
}

fn piece_art(color: Color, name: PieceName) -> AnyView {
    art(
        if color == Color::White { "piece white" } else { "piece black" },
        &format!("piece-{}", Letters::English.of(name)),
    )
}

fn scene(hand: Hand) -> AnyView {
    let Hand { table, computer, .. } = hand;
    let near = move || if FLIPPED.is_on() { Color::Black } else { Color::White };
    let in_play = Memo::new(move |_| table.state(|game| game.ending().is_none()));
    let tool = |sign, label, id| button(sign, label).class("bare").id(id);
    let send = move |command: ChessCommand| move || _ = table.send(&command);
    group(
        "chess-scene",
        vec![
            live(move || player_bar(hand, near().opposite(), "player far")),
            board::board(hand),
            live(move || player_bar(hand, near(), "player near")),
            move_list::move_list(table),
            group(
                "chess-tools extra",
                vec![
                    button("robot", t("Jogar contra…", "Play against…"))
                        .class("roomy primary")
                        .id("chess-new")
                        .on(move || new_game::show(table)),
                    tool("flip", t("Virar o tabuleiro", "Flip the board"), "chess-flip")
                        .on(|| FLIPPED.toggle()),
                    tool("bulb", t("Dica", "Hint"), "chess-hint")
                        .enabled(move || in_play.get())
                        .on(move || computer.ask_for_hint()),
                    tool("draw", t("Empatar", "Draw"), "chess-draw")
                        .enabled(move || in_play.get())
                        .on(send(ChessCommand::Draw)),
                    tool("flag", t("Abandonar", "Resign"), "chess-resign")
                        .enabled(move || in_play.get() && !computer.is_thinking())
                        .on(send(ChessCommand::Resign)),
                    button("", "FEN").id("chess-position").on(move || editor::show(table)),
                    button("", "PGN").id("chess-pgn").on(move || pgn_dialog::show(table)),
                ],
            ),
        ],
    )
}

fn player_bar(hand: Hand, color: Color, class: &'static str) -> AnyView {
    let Hand { table, computer, .. } = hand;
    let player = Memo::new(move |_| table.state(|game| game.player(color).clone()));
    let has_turn = Memo::new(move |_| table.state(|game| game.turn() == color && game.ending().is_none()));
    let name = move || match (player.read().name(), computer.level_as(color)) {
        (Some(name), _) if name != "?" => name.to_owned(),
        (_, Some(level)) => {
            let level = new_game::level_name(level);
            tr!("Computador ({level})", "Computer ({level})")
        }
        _ => say(&side_text(color)),
    };
    let captured = move || {
        let player = player.read();
        let by_worth = PieceName::ALL
            .iter()
            .flat_map(|name| player.captured().iter().filter(move |taken| *taken == name));
        all(by_worth.copied().map(|name| {
            all([
                piece_art(color.opposite(), name),
                span("unseen", &say(&colored_piece_text(name, color.opposite()))),
            ])
        }))
    };
    let news = move || match has_turn.get() {
        false => "",
        _ if computer.is_thinking() => t("pensando…", "thinking…"),
        _ if table.state(Match::is_in_check) => t("xeque!", "check!"),
        _ if table.state(Match::claimable_draw).is_some() => t("pode pedir empate", "may claim a draw"),
        _ => t("a jogar", "to move"),
    };
    let side = if color == Color::White { "white" } else { "black" };
    view! {
        <div class=class data-object=side data-testid=format!("player-{side}") data-turn=live_text(move || yes_no(has_turn.get()).into())>
            {piece_art(color, PieceName::King)}
            <b>{live_text(name)}</b>
            <span class="captured">{live(captured)}</span>
            <span class="turn">{live_text(move || news().into())}</span>
        </div>
    }
    .into_any()
}

fn result_banner(table: Table<Match>) -> AnyView {
    let ending = Memo::new(move |_| table.state(Match::ending));
    live(move || {
        all(ending.get().map(|ending| {
            view! { <p class="result" data-testid="chess-result">{say(&ending_text(ending))}</p> }.into_any()
        }))
    })
}
