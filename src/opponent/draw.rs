//! The computer's answer to an offer of a draw.

use super::Level;
use super::search::Search;
use crate::domain::chess::{Color, Match, PieceName};

/// The lead, in hundredths of a pawn, from which it plays on.
const WORTH_PLAYING_ON: i32 = 75;

/// Whether the computer, playing a colour, takes a draw. One that the rules let a player claim needs no consent.
pub fn accepts_draw(game: &Match, computer: Color) -> bool {
    game.claimable_draw().is_some()
        || searched_lead(game, computer).unwrap_or_else(|| material_lead(game, computer)) < WORTH_PLAYING_ON
}

fn searched_lead(game: &Match, color: Color) -> Option<i32> {
    let board = format!("{} 0 1", game.positions().last()?).parse().ok()?;
    let score = Search::new(Level::Club, Vec::new()).score(&board)?;
    Some(if game.turn() == color { score } else { -score })
}

/// For positions that no game can reach, which cozy-chess refuses.
fn material_lead(game: &Match, color: Color) -> i32 {
    let value = |name| match name {
        PieceName::King => 0,
        PieceName::Queen => 900,
        PieceName::Rook => 500,
        PieceName::Bishop | PieceName::Knight => 300,
        PieceName::Pawn => 100,
    };
    let material =
        |side| game.player(side).pieces(game.board()).iter().map(|piece| value(piece.name())).sum::<i32>();
    material(color) - material(color.opposite())
}
