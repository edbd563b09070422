//! How much of a history goes into a link.

use super::{GameKind, History, Log, Text, Words};

/// What is on screen and no more: for chess the position, without moves or names; else the steps that led there.
pub fn position(history: &dyn History) -> Log {
    if history.kind() == GameKind::Chess {
        let fen = history.machine_at(history.cursor()).run("fen").lines.concat();
        return Log::of(vec![(format!("init {fen}"), true)]);
    }
    let Log { mut steps, cursor } = history.log();
    steps.truncate(cursor);
    Log::of(steps.split_off(steps.iter().rposition(|(line, _)| is(line, "init")).unwrap_or(0)))
}

/// What a link to the whole history shows beyond [`position`], to tell whoever shares it; nothing if nothing.
pub fn beyond_position(history: &dyn History) -> Option<Text> {
    let Log { steps, cursor } = history.log();
    let has = |command| history.kind() == GameKind::Chess && steps.iter().any(|(line, _)| is(line, command));
    let start = steps[..cursor].iter().rposition(|(line, _)| is(line, "init")).unwrap_or(0);
    let parts = [
        (has("move"), Text::new("os lances", "the moves")),
        (cursor < steps.len(), Text::new("os passos desfeitos", "the undone steps")),
        (start > 0, Text::new("os jogos anteriores", "earlier games")),
        (has("players"), Text::new("os nomes dos jogadores", "the players' names")),
    ];
    let parts: Vec<Text> = parts.into_iter().filter_map(|(applies, part)| applies.then_some(part)).collect();
    let list = |language| parts.iter().map(|part| part.get(language)).collect::<Vec<_>>().join(", ") + ".";
    (!parts.is_empty())
        .then(|| Text::new("O link leva também:", "The link also carries:").then(&Text::from_fn(&list)))
}

fn is(line: &str, command: &str) -> bool {
    Words::new(line).command() == command
}
