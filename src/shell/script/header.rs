//! The optional line `# fliperama v1 pet`, which names a file's format version and its game.

use crate::shell::limits::excerpt;
use crate::shell::{GameKind, Text, text};

/// The version of scripts, saves, links and lessons that this build writes.
pub const VERSION: u32 = 1;

/// The header line for a game.
pub fn write(kind: GameKind) -> String {
    format!("# fliperama v{VERSION} {}", kind.id())
}

/// The game that a text's header names, if it has a header.
pub fn read(text: &str) -> Result<Option<GameKind>, Text> {
    let Some((version, game)) = text.lines().find_map(parts) else { return Ok(None) };
    if version > VERSION {
        return Err(newer_version(version));
    }
    let unknown = |game: &str| {
        let game = excerpt(game);
        text!(
            "O cabeçalho cita o jogo “{game}”, que não existe aqui.",
            "The header names the game “{game}”, which is not here."
        )
    };
    game.map(|game| GameKind::from_id(game).ok_or_else(|| unknown(game))).transpose()
}

/// The refusal for something written by a later release.
pub fn newer_version(version: u32) -> Text {
    text!(
        "Isto vem de um Fliperama mais novo: formato v{version}, e este lê até v{VERSION}.",
        "This comes from a newer Fliperama: format v{version}, and this one reads up to v{VERSION}."
    )
}

/// Refuses what belongs to another game, and names that game.
pub fn check_game(found: GameKind, wanted: GameKind) -> Result<(), Text> {
    let (found_id, wanted_id) = (found.id(), wanted.id());
    if found == wanted {
        return Ok(());
    }
    Err(text!(
        "Isto é de outro jogo: {found_id}, e não {wanted_id}.",
        "This is for another game: {found_id}, not {wanted_id}."
    ))
}

pub(super) fn is_header(line: &str) -> bool {
    parts(line).is_some()
}

fn parts(line: &str) -> Option<(u32, Option<&str>)> {
    let mut words = line.trim_start().strip_prefix('#')?.split_whitespace();
    words.next().filter(|word| word.eq_ignore_ascii_case("fliperama"))?;
    let digits = words
        .next()?
        .strip_prefix(['v', 'V'])
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))?;
    Some((digits.split('.').next()?.parse().unwrap_or(u32::MAX), words.next()))
}
