//! Reads the `# key: value` lines that turn a test script into a lesson.

use super::model::at_line;
use super::{Choice, Lesson, Panel, Step};
use crate::shell::limits::excerpt;
use crate::shell::script::{header, marker_name, tidy};
use crate::shell::{GameKind, Text, text};
use crate::xray::Focus;

const KEYS: &str = "title, say, code, choice, why, panel, mark";

pub(super) fn lesson(text: &str) -> Result<Lesson, Text> {
    let text = tidy(text);
    let no_header = || {
        Text::new(
            "falta o cabeçalho, como “# fliperama v1 pet”.",
            "the header is missing, such as “# fliperama v1 pet”.",
        )
    };
    let game =
        header::read(&text).and_then(|game| game.ok_or_else(no_header)).map_err(|why| at_line(1, &why))?;
    let mut lesson = Lesson { game, title: Text::default(), steps: Vec::new() };
    let mut ended = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let command = line.strip_prefix('$');
        if ended && (command.is_some() || marker_name(line).is_some()) {
            return Err(at_line(
                number,
                &Text::new(
                    "nada vem depois de $end; para recomeçar, use $init.",
                    "nothing comes after $end; to start afresh, use $init.",
                ),
            ));
        }
        if marker_name(line).is_some() {
            let panel = lesson.steps.last().map_or(Panel::Objects, |step| step.panel);
            let none = Text::default;
            lesson.steps.push(Step {
                line: number,
                say: none(),
                code: none(),
                choices: Vec::new(),
                why: none(),
                panel,
                focus: Focus::default(),
                commands: Vec::new(),
            });
        } else if let (Some(command), Some(step)) = (command, lesson.steps.last_mut()) {
            ended = command.trim().eq_ignore_ascii_case("end");
            step.commands.extend((!ended).then(|| command.to_owned()));
        } else if let Some((key, value)) = directive(line) {
            set(&mut lesson, key, value).map_err(|why| at_line(number, &why))?;
        }
    }
    if lesson.title == Text::default() {
        return Err(at_line(
            1,
            &Text::new("falta a linha “# title: …”.", "the line “# title: …” is missing."),
        ));
    }
    if lesson.steps.is_empty() {
        return Err(at_line(
            1,
            &Text::new(
                "não há passos; cada um começa com #TEST_CASE.",
                "there is no step; each starts with #TEST_CASE.",
            ),
        ));
    }
    match lesson.steps.iter().find(|step| step.say == Text::default()) {
        Some(step) => {
            Err(at_line(step.line, &Text::new("o passo não tem “# say: …”.", "the step has no “# say: …”.")))
        }
        None => Ok(lesson),
    }
}

/// A comment whose first word ends in a colon. Any other comment is just a comment.
fn directive(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    (!key.trim().contains(' ')).then_some((key.trim(), value.trim()))
}

fn set(lesson: &mut Lesson, key: &str, value: &str) -> Result<(), Text> {
    let lowered = key.to_ascii_lowercase();
    let (name, language) = lowered.split_once('.').unwrap_or((&lowered, ""));
    let (game, key) = (lesson.game, excerpt(key));
    let slot = match (name, lesson.steps.last_mut()) {
        ("title", _) => &mut lesson.title,
        ("say", Some(step)) => &mut step.say,
        ("code", Some(step)) => &mut step.code,
        ("why", Some(step)) => &mut step.why,
        ("choice" | "panel" | "mark", Some(step)) if language.is_empty() => {
            return set_plain(step, game, name, value);
        }
        (_, None) if KEYS.split(", ").any(|known| known == name) => {
            return Err(text!(
                "“{key}” vem antes do primeiro #TEST_CASE.",
                "“{key}” comes before the first #TEST_CASE."
            ));
        }
        _ => return Err(text!("“{key}” não é uma chave. Use: {KEYS}.", "“{key}” is no key. Use: {KEYS}.")),
    };
    if !["", "pt", "en"].contains(&language) {
        return Err(text!("em “{key}”, a língua é pt ou en.", "in “{key}”, the language is pt or en."));
    }
    // Words given in one language serve the other until it has its own.
    *slot = Text::from_fn(&|wanted| {
        let keeps_its_own =
            !language.is_empty() && language != wanted.pick("pt", "en") && !slot.get(wanted).is_empty();
        if keeps_its_own { slot.get(wanted) } else { value }.to_owned()
    });
    Ok(())
}

fn set_plain(step: &mut Step, game: GameKind, name: &str, value: &str) -> Result<(), Text> {
    match (name, value.to_ascii_lowercase().as_str()) {
        ("panel", "console") => step.panel = Panel::Console,
        ("panel", "objects") => step.panel = Panel::Objects,
        ("panel", "calls") => step.panel = Panel::Calls,
        ("panel", "classes") => step.panel = Panel::Classes,
        ("panel", _) => {
            return Err(Text::new(
                "o painel é console, objects, calls ou classes.",
                "the panel is console, objects, calls or classes.",
            ));
        }
        ("mark", _) => {
            step.focus = Focus::parse(game, value).map_err(|mark| {
                let mark = excerpt(mark);
                text!(
                    "“{mark}” não é classe nem membro deste jogo.",
                    "“{mark}” is no class or member of this game."
                )
            })?;
        }
        _ => {
            // Evidence, then a label for both languages or one for each.
            let parts: Vec<&str> = value.split(" :: ").map(str::trim).collect();
            let part = |index: usize| parts[index.min(parts.len() - 1)];
            let label = Text::from_fn(&|language| part(language.pick(1, 2)).to_owned());
            step.choices.push(Choice { evidence: part(0).to_owned(), label, is_right: false });
        }
    }
    Ok(())
}
