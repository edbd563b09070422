//! Chess.

mod arrows;
pub mod board;
pub mod board_input;
mod cause;
mod editor;
mod engine;
pub mod highlights;
pub mod layout;
mod match_board;
mod menu;
mod move_list;
mod new_game;
mod pgn;
mod piece;
mod player_bar;
mod promotion;

use leptos::prelude::*;

use self::engine::Engine;
use self::match_board::MatchBoard;
use self::menu::Menu;
use self::move_list::MoveList;
use self::new_game::NewGame;
use self::pgn::PgnImport;
use self::player_bar::PlayerBar;
use crate::domain::chess::{Color, Match};
use crate::shell::games::chess::ChessCommand;
use crate::shell::games::chess_words::ending_text;
use crate::shell::{Text, Timeline};
use crate::ui::components::{Button, Look};
use crate::ui::context::{GameHandle, say, t, use_settings};
use crate::ui::platform::files::TextFile;
use crate::ui::screen::GameScreen;

#[component]
pub fn ChessBoard() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<Match>::default());
    let game = GameHandle::open(timeline, &[]);
    let engine = Engine::new(game);
    let import = PgnImport::new();
    let is_flipped = use_settings().board_flipped;
    let near = move || if is_flipped.get() { Color::Black } else { Color::White };
    let invitation = Text::new(
        "Arraste ou clique em uma peça. Sem parceiro? Chame o robô.",
        "Drag or click a piece. Nobody to play? Call the robot.",
    );
    let restart = move || [game.last_init()].into_iter().chain(game.state(players_line)).collect::<Vec<_>>();
    view! {
        <GameScreen invitation restart on_file=move |file: TextFile| import.take(file)>
            <div class="chess-scene">
                {move || view! { <PlayerBar engine color=near().opposite() class="player far" /> }}
                <Outcome game /> <MatchBoard engine />
                {move || view! { <PlayerBar engine color=near() class="player near" /> }}
                <MoveList game computer_turn=engine.turn /> <Tools engine import />
            </div>
        </GameScreen>
    }
}

/// Above the board and never on it, since the last move may be on any rank.
#[component]
fn Outcome(game: GameHandle<Match>) -> impl IntoView {
    let ending = Memo::new(move |_| game.state(Match::ending));
    view! {
        <ShowLet some=ending let:ending>
            <p class="outcome" data-testid="chess-result">
                {say(&ending_text(ending))}
            </p>
        </ShowLet>
    }
}

#[component]
fn Tools(engine: Engine, import: PgnImport) -> impl IntoView {
    let (game, is_flipped) = (engine.game, use_settings().board_flipped);
    let is_over = Memo::new(move |_| game.state(|state| state.ending().is_some()));
    view! {
        <div class="chess-tools extra">
            <NewGame game />
            <Button
                icon="flip"
                label=t("Virar o tabuleiro", "Flip the board")
                look=Look::Bare
                test_id="chess-flip"
                on_click=move || is_flipped.set(!is_flipped.get())
            />
            <Button
                icon="bulb"
                label=t("Dica", "Hint")
                look=Look::Bare
                test_id="chess-hint"
                disabled=is_over
                on_click=move || engine.ask_for_hint()
            />
            <Menu engine import />
        </div>
    }
}

fn players_line(state: &Match) -> Option<String> {
    let name = |color| state.player(color).name().map(str::to_owned);
    Some(ChessCommand::Players(name(Color::White)?, name(Color::Black)?).to_string())
}
