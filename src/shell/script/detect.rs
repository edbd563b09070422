//! Telling a script's game from its content.

use super::Case;
use crate::shell::{GameKind, Status, Words};

/// Commands enough to tell a game by.
const SAMPLE: usize = 200;

/// The game that fits the script best; the presumed one on a tie.
pub(super) fn game(cases: &[Case], presumed: GameKind) -> GameKind {
    let mut best = (presumed, score(cases, presumed));
    for &kind in GameKind::ALL {
        let score = score(cases, kind);
        if score > best.1 {
            best = (kind, score);
        }
    }
    best.0
}

/// Points for each command that reaches a game's rules, and more where the script expects its reply.
fn score(cases: &[Case], kind: GameKind) -> usize {
    let mut machine = kind.machine();
    let commands = cases.iter().flat_map(|case| case.commands.iter().map(move |line| (case, &line.text)));
    let points = commands.take(SAMPLE).map(|(case, line)| {
        if machine.job_for(line).is_some() {
            return 2;
        }
        let response = machine.run(line);
        let is_expected = |first: &String| case.expected.iter().take(SAMPLE).any(|line| line.text == *first);
        let for_reply = 2 * usize::from(response.lines.first().is_some_and(is_expected));
        match response.status {
            // Any game rejects what it does not know, and every game has an `init`: neither tells them apart.
            Status::Malformed => 0,
            // Where no reply is written out, an `init` that a game accepts may be all that there is to go by.
            Status::Changed if Words::new(line).command() == "init" => usize::from(!case.patterns.is_empty()),
            _ if Words::new(line).command() == "init" => for_reply,
            Status::Refused => 1 + for_reply,
            _ => 2 + for_reply,
        }
    });
    points.sum()
}
