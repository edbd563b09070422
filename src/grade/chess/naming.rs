//! Settles, by trying them, the colours and the kinds of piece that no word has told.

use super::rules::{Rules, Ruling};
use super::table::{Game, Table};
use crate::domain::chess::{Color, Move, PieceName, Position};

pub fn settle(table: &mut Table) {
    let (spelling, is_lettered) = (table.mover.spelling, table.mover.is_lettered());
    let (mut turn, frame) = (table.start.turn, &mut table.sight.frame);
    if !table.sight.has_named_sides {
        // White is on the first rank if the squares have names, and else is whoever starts.
        let is_upside_down =
            if is_lettered { frame.flips_ranks != spelling.flips_lines } else { turn == Color::Black };
        if is_upside_down {
            (frame.flips_ranks, turn) = (!frame.flips_ranks, turn.opposite());
        }
    }
    frame.flips_files = is_lettered && spelling.flips_columns;
    table.restart(turn);
    if table.accepted_move(&table.start, Color::White).is_some() {
        turn = Color::White;
    }
    if !table.sight.has_named_kinds
        && let Some(renamed) = officers_by_trial(table)
    {
        for (_, name) in &mut table.sight.kinds {
            *name = renamed.iter().find(|it| it.0 == *name).map_or(*name, |it| it.1);
        }
    }
    table.restart(turn);
}

/// What each kind was taken for, and what it moves like. None unless that tells them all apart.
fn officers_by_trial(table: &Table) -> Option<Vec<(PieceName, PieceName)>> {
    let advance = |file| {
        [(1, 3), (6, 5)].map(|(from, to)| Move::new(Position::new(file, from), Position::new(file, to)))
    };
    let game = table.play((0..8).flat_map(advance).map(|step| table.adapted(step)))?;
    let mut renamed: Vec<(PieceName, PieceName)> = Vec::new();
    for (square, guess) in game.layout.men_of(game.turn).filter(|it| it.0.rank() == game.turn.home_rank()) {
        if renamed.iter().all(|it| it.0 != guess) {
            let name = moves_like(table, &game, square, guess);
            if renamed.iter().any(|it| it.1 == name) {
                return None;
            }
            renamed.push((guess, name));
        }
    }
    Some(renamed)
}

fn moves_like(table: &Table, game: &Game, square: Position, guess: PieceName) -> PieceName {
    let offsets = (-2..=2).flat_map(|files| [1, 2].map(|ranks| (files, ranks * game.turn.forward())));
    let steps =
        offsets.map(|offset| Move::new(square, square.offset(offset))).filter(|it| it.to().is_on_board());
    let seen: Vec<(Move, bool)> = steps.map(|step| (step, table.accepts(game, step))).collect();
    let likeness = |name: &PieceName| {
        let rules = Rules::of(game.layout.with(square, Some((game.turn, *name))));
        let agrees = |(step, is_accepted): &&(Move, bool)| {
            (rules.ruling_of_piece(*step) == Ruling::Legal) == *is_accepted
        };
        (seen.iter().filter(agrees).count(), *name == guess)
    };
    PieceName::ALL.into_iter().filter(|it| *it != PieceName::Pawn).max_by_key(likeness).unwrap_or(guess)
}
