//! The games whose positions are examined: some that are written down, and some that are drawn by lot.

use std::rc::Rc;

use super::rules::{Rules, Status, moves};
use super::table::{Effect, Game, Table};
use crate::domain::chess::{Move, PieceName};
use crate::grade::search::Dice;

const SCRIPTS: [&str; 18] = [
    // Mates: by either side, by a protected queen, in the open, and by a knight beside a pinned pawn.
    "f2f3 e7e5 g2g4 d8h4",
    "e2e4 f7f6 d2d4 g7g5 d1h5",
    "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7",
    "e2e4 e7e5 d1h5 e8e7 h5e5",
    "e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 b8d7 d1e2 g8f6 e4d6",
    "e2e4 e7e5 g1e2 b8c6 b1c3 c6d4 g2g3 d4f3",
    // Mates with no friend beside the king, which hold even if it may capture one.
    "d2d4 f7f6 h2h3 e8f7 a2a3 f7g6 a3a4 g6h5 d1d3 a7a6 d3g3 a6a5 g3g4",
    "a2a3 d7d5 f2f3 h7h6 e1f2 a7a6 f2g3 a6a5 g3h4 d8d6 b2b3 d6g6 b3b4 g6g5",
    // Checks that only a block answers, only a capture, and only the king.
    "e2e4 f7f6 d1h5 g7g6 h5f3",
    "g2g4 e7e5 f2f4 a7a6 g1f3 d8h4 f3h4",
    "e2e4 e7e5 f1c4 b8c6 g1f3 g8f6 f3g5 f8c5 c4f7 e8e7 f7b3 c5f2 e1f1 f2b6",
    // A pin, and a check by discovery.
    "e2e4 e7e6 d2d4 f8b4 b1c3 d8h4 a2a3",
    "e2e4 e7e5 g1f3 g8f6 f3e5 f6e4 d1e2 e4f6 e5c6 f8e7 c6d8",
    // Kings that meet, and that meet pawns.
    "e2e4 e7e5 e1e2 e8e7 e2e3 e7e6 e3d3 e6d6 d3c4 d6c6 c4b4 c6b6 a2a4 d7d5 a4a5 b6c6",
    "e2e3 d7d5 e1e2 a7a6 e2d3 a6a5 d3d4 e7e5 d4d3 e5e4 d3e2",
    // Pawns along the edges.
    "h2h4 a7a5 h4h5 a5a4 h5h6 a4a3 h6g7",
    "a2a4 h7h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2",
    // Rooks.
    "a2a4 h7h5 a1a3 h8h6 a3e3 h6d6 e3e7 f8e7 h2h4 d6e6 h1h3 e6e2 g1e2",
];
const DRAWN_GAMES: u64 = 3;
const DRAWN_PLIES: usize = 50;
/// How often another move is drawn when one is refused.
const REDRAWS: usize = 8;

/// The positions that were reached.
#[derive(Default)]
pub struct Walk {
    /// Where the right side is known to be able to move.
    pub open: Vec<Rc<Game>>,
    /// What each move led to.
    pub reached: Vec<Rc<Game>>,
    /// The moves that went wrong, or led to where nothing could be played.
    pub mishaps: Vec<(Rc<Game>, Move)>,
}

impl Walk {
    /// `limit` is of the subject's steps.
    pub fn scripted(table: &Table, limit: u64) -> Self {
        let mut walk = Self::default();
        for script in SCRIPTS.into_iter().take_while(|_| table.start.driver.steps_spent() < limit) {
            let mut steps = moves(script).map(|step| table.adapted(step));
            walk.follow(table, |rules, game| {
                steps
                    .next()
                    .filter(|step| rules.legal_moves(game.turn).any(|it| it == *step))
                    .into_iter()
                    .collect()
            });
        }
        walk
    }

    pub fn wander(&mut self, table: &Table, limit: u64) {
        for seed in 0..DRAWN_GAMES {
            let mut dice = Dice::new(seed);
            self.follow(table, |rules, game| {
                let goes_on = game.history.len() < DRAWN_PLIES && game.driver.steps_spent() < limit;
                if goes_on { draw(rules, game, &mut dice) } else { Vec::new() }
            });
        }
    }

    /// Plays the first of each turn's choices that the program accepts.
    fn follow(&mut self, table: &Table, mut choose: impl FnMut(&Rules, &Game) -> Vec<Move>) {
        let (mut game, mut last) = (Rc::new(table.start.clone()), None);
        loop {
            let choices = choose(&Rules::of(game.layout), &game);
            let Some(first) = choices.first().copied() else { return };
            let play = |game: &Game, step: &Move| {
                Some((*step, table.attempt(game, *step))).filter(|it| it.1.effect == Effect::Played)
            };
            let mut played = play(&game, &first);
            if played.is_none() {
                match table.side_to_move(&game).filter(|it| it.0 == game.turn) {
                    Some((_, ready)) => game = Rc::new(ready),
                    None => return self.mishaps.extend(last),
                }
                self.mishaps.push((Rc::clone(&game), first));
                played = choices.iter().find_map(|step| play(&game, step));
            }
            if self.open.iter().all(|known| known.history != game.history) {
                self.open.push(Rc::clone(&game));
            }
            let Some((step, next)) = played else { return };
            last = Some((std::mem::replace(&mut game, Rc::new(next)), step));
            self.reached.push(Rc::clone(&game));
        }
    }
}

/// Each kind of piece is as likely as another, so that the game opens up.
fn draw(rules: &Rules, game: &Game, dice: &mut Dice) -> Vec<Move> {
    let mut legal: Vec<Move> = rules.legal_moves(game.turn).filter(|it| !game.layout.promotes(*it)).collect();
    legal.retain(|step| rules.after(*step).status(game.turn.opposite()) != Status::Mate);
    let mut one = || {
        let name = *dice.pick(&PieceName::ALL)?;
        let of_kind = legal.iter().filter(|step| game.layout.at(step.from()) == Some((game.turn, name)));
        dice.pick(&of_kind.collect::<Vec<_>>()).map(|step| **step).or_else(|| dice.pick(&legal).copied())
    };
    (0..REDRAWS).filter_map(|_| one()).collect()
}
