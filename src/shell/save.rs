//! A saved game: a test script with the cursor in a comment. `docs/formats.md` describes it.

use super::script::header::{self, check_game};
use super::timeline::NON_CHANGES_KEPT;
use super::{GameKind, History, Log, Status, Text};

const JOINED: &str = "# joined";
const REFUSED: &str = "# refused after ";

/// The whole history, undone steps included.
pub fn write(history: &dyn History) -> String {
    let log = history.log();
    let mut text = format!(
        "```\n{}\n#TEST_CASE saved game\n# cursor {} of {}\n",
        header::write(history.kind()),
        log.cursor,
        log.steps.len()
    );
    for (at, line) in history.refusals() {
        text += &format!("{REFUSED}{at}: {line}\n");
    }
    for (index, (line, joined)) in log.steps.iter().enumerate() {
        if *joined {
            text.extend([JOINED, "\n"]);
        }
        text.extend(["$", line, "\n"]);
        for reply in history.reply_to(index) {
            text.extend([&reply, "\n"]);
        }
    }
    text + "$end\n```\n"
}

/// Whether a text claims to be a save, and not just any script.
pub fn is_save(text: &str) -> bool {
    text.lines().any(|line| counts(line).is_some())
}

/// The history in a save. Replies are not compared, so a corrected rule does not cost anyone a game.
pub fn read(text: &str, kind: GameKind) -> Result<Log, Text> {
    let not_a_save =
        || Text::new("Isto não é um jogo salvo do Fliperama.", "This is not a saved game of Fliperama.");
    check_game(header::read(text)?.ok_or_else(not_a_save)?, kind)?;
    let (cursor, length) = text.lines().find_map(counts).ok_or_else(not_a_save)?;
    let (mut steps, mut joined, mut ended) = (Vec::new(), false, false);
    for line in text.lines().map(str::trim) {
        match line.strip_prefix('$') {
            Some("end") => ended = true,
            Some(command) => steps.push((command.to_owned(), std::mem::take(&mut joined))),
            None => joined |= line == JOINED,
        }
    }
    if !ended || steps.len() != length || cursor > length {
        return Err(Text::new(
            "O jogo salvo está cortado ou foi alterado: o número de passos não confere.",
            "The saved game is cut short or was altered: its steps do not add up.",
        ));
    }
    Ok(Log { steps, cursor })
}

/// Replaces a history with a save's, refusals included. On an error it stays as it was.
pub fn load(text: &str, history: &mut dyn History) -> Result<(), Text> {
    let log = read(text, history.kind())?;
    history.load(&log)?;
    for (at, line) in text.lines().filter_map(refusal).take(NON_CHANGES_KEPT) {
        history.seek(at);
        // Tried on a copy, since a corrected rule may allow it now.
        let mut copy = history.machine_at(at);
        if copy.job_for(line).is_none() {
            let response = copy.run(line);
            if response.status == Status::Refused {
                history.note(line, response);
            }
        }
    }
    history.seek(log.cursor);
    Ok(())
}

fn refusal(line: &str) -> Option<(usize, &str)> {
    let (at, line) = line.trim().strip_prefix(REFUSED)?.split_once(": ")?;
    Some((at.parse().ok()?, line))
}

fn counts(line: &str) -> Option<(usize, usize)> {
    let (cursor, length) = line.trim().strip_prefix("# cursor ")?.split_once(" of ")?;
    Some((cursor.parse().ok()?, length.parse().ok()?))
}
