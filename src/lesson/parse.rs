//! Reads the `# key: value` lines that turn a test script into a lesson.

use super::model::at_line;
use super::{Choice, Lesson, Panel, Step};
use crate::shell::limits::excerpt;
use crate::shell::script::{header, marker_name, tidy};
use crate::shell::{GameKind, Text, text};
use crate::xray::Focus;

const MAX_STEPS: usize = 10_000;
const KEYS: [&str; 7] = ["title", "say", "code", "choice", "why", "panel", "mark"];

/// Whether a text is meant as a lesson, and is not a test script whose comments happen to look like keys.
pub fn is_lesson(text: &str) -> bool {
    let keys =
        || text.lines().filter_map(|line| directive(line.trim())).map(|(key, _)| name_and_language(key).0);
    keys().any(|key| key == "say") && keys().any(|key| key != "say" && KEYS.contains(&key.as_str()))
}

/// The lines given for one key: for both languages, for Portuguese and for English.
#[derive(Default)]
struct Wording([Vec<String>; 3]);

impl Wording {
    /// Words given in one language serve the other until it has its own.
    fn text(&self, separator: &str) -> Text {
        let [both, portuguese, english] = &self.0;
        Text::from_fn(&|language| {
            let choices = language.pick([portuguese, both, english], [english, both, portuguese]);
            choices
                .iter()
                .find(|lines| !lines.is_empty())
                .map(|lines| lines.join(separator))
                .unwrap_or_default()
        })
    }
}

/// A step whose words may still grow by another line.
struct Draft {
    step: Step,
    say: Wording,
    code: Wording,
    why: Wording,
}

struct Reader {
    /// None for a lesson on Java.
    game: Option<GameKind>,
    title: Wording,
    setup: Vec<String>,
    drafts: Vec<Draft>,
    has_ended: bool,
    /// The key of the line before, which an indented comment continues.
    open_key: Option<String>,
}

pub(super) fn lesson(source: &str) -> Result<Lesson, Text> {
    let text = tidy(source);
    let no_header = || {
        Text::new(
            "falta o cabeçalho, como “# fliperama v1 pet”.",
            "the header is missing, such as “# fliperama v1 pet”.",
        )
    };
    let game =
        header::read(&text).and_then(|game| game.ok_or_else(no_header)).map_err(|why| at_line(1, &why))?;
    let (title, setup, steps) = read(&text, Some(game))?;
    Ok(Lesson { game, title, setup, steps, text: source.to_owned() })
}

/// The title and the steps of a lesson that has no game.
pub(super) fn narration(source: &str) -> Result<(Text, Vec<Step>), Text> {
    read(&tidy(source), None).map(|(title, _, steps)| (title, steps))
}

fn read(text: &str, game: Option<GameKind>) -> Result<(Text, Vec<String>, Vec<Step>), Text> {
    let mut reader = Reader {
        game,
        title: Wording::default(),
        setup: Vec::new(),
        drafts: Vec::new(),
        has_ended: false,
        open_key: None,
    };
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        reader.take(number, line).map_err(|why| at_line(number, &why))?;
    }
    let title = reader.title.text(" ");
    if title == Text::default() {
        return Err(at_line(
            1,
            &Text::new("falta a linha “# title: …”.", "the line “# title: …” is missing."),
        ));
    }
    if reader.drafts.is_empty() {
        let why = Text::new(
            "não há passos; cada um começa com #TEST_CASE.",
            "there is no step; each starts with #TEST_CASE.",
        );
        return Err(at_line(1, &why));
    }
    let steps = reader.drafts.into_iter().map(|draft| draft.finish(game)).collect::<Result<_, _>>()?;
    Ok((title, reader.setup, steps))
}

impl Reader {
    fn take(&mut self, number: usize, line: &str) -> Result<(), Text> {
        let (command, is_marker) = (line.strip_prefix('$'), marker_name(line).is_some());
        let is_known = |key: &str| KEYS.contains(&name_and_language(key).0.as_str());
        let continued = self
            .open_key
            .take()
            .filter(|_| line.starts_with("#  ") && directive(line).is_none_or(|(key, _)| !is_known(key)));
        if self.has_ended && (command.is_some() || is_marker) {
            return Err(Text::new(
                "nada vem depois de $end; para recomeçar, use $init.",
                "nothing comes after $end; to start afresh, use $init.",
            ));
        } else if is_marker {
            return self.open_step(number);
        } else if let Some(command) = command {
            self.has_ended = command.trim().eq_ignore_ascii_case("end");
            let commands = self.drafts.last_mut().map_or(&mut self.setup, |draft| &mut draft.step.commands);
            commands.extend((!self.has_ended).then(|| command.to_owned()));
        } else if let Some(key) = continued {
            self.set(&key, &line[1..])?;
        } else if let Some((key, value)) = directive(line) {
            self.set(key, value)?;
        } else if let Some(draft) =
            self.drafts.last_mut().filter(|_| !line.is_empty() && !line.starts_with('#'))
        {
            draft.step.replies.push(line.to_owned());
        }
        Ok(())
    }

    fn open_step(&mut self, line: usize) -> Result<(), Text> {
        if self.drafts.len() == MAX_STEPS {
            return Err(text!(
                "a aula passa do limite de {MAX_STEPS} passos.",
                "the lesson is past the limit of {MAX_STEPS} steps."
            ));
        }
        let step = Step {
            line,
            say: Text::default(),
            code: Text::default(),
            choices: Vec::new(),
            why: Text::default(),
            panel: self.drafts.last().map_or(Panel::Objects, |draft| draft.step.panel),
            focus: Focus::default(),
            commands: Vec::new(),
            replies: Vec::new(),
            closing_reports: 0,
        };
        self.drafts.push(Draft {
            step,
            say: Wording::default(),
            code: Wording::default(),
            why: Wording::default(),
        });
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Text> {
        let ((name, language), shown) = (name_and_language(key), excerpt(key));
        let wording = match (name.as_str(), self.drafts.last_mut()) {
            ("title", _) => &mut self.title,
            ("say", Some(draft)) => &mut draft.say,
            ("code", Some(draft)) => &mut draft.code,
            ("why", Some(draft)) => &mut draft.why,
            ("choice" | "panel" | "mark", Some(draft)) if language.is_empty() => {
                return set_plain(&mut draft.step, self.game, &name, value.trim());
            }
            (name, None) if KEYS.contains(&name) => {
                return Err(text!(
                    "“{shown}” vem antes do primeiro #TEST_CASE.",
                    "“{shown}” comes before the first #TEST_CASE."
                ));
            }
            _ => {
                let keys = KEYS.join(", ");
                return Err(text!(
                    "“{shown}” não é uma chave. Use: {keys}.",
                    "“{shown}” is no key. Use: {keys}."
                ));
            }
        };
        let Some(index) = ["", "pt", "en"].iter().position(|known| *known == language) else {
            return Err(text!(
                "em “{shown}”, a língua é pt ou en.",
                "in “{shown}”, the language is pt or en."
            ));
        };
        // Code keeps its indentation.
        let line = if name == "code" { value.strip_prefix(' ').unwrap_or(value) } else { value.trim() };
        wording.0[index].push(line.to_owned());
        self.open_key = Some(key.to_owned());
        Ok(())
    }
}

impl Draft {
    fn finish(self, game: Option<GameKind>) -> Result<Step, Text> {
        let mut step = Step {
            say: self.say.text(" "),
            code: self.code.text("\n"),
            why: self.why.text(" "),
            ..self.step
        };
        if step.say == Text::default() {
            return Err(at_line(
                step.line,
                &Text::new("o passo não tem “# say: …”.", "the step has no “# say: …”."),
            ));
        }
        // With no question there is no moment at which `why` would take the place of `say`.
        if step.choices.is_empty() {
            step.say = step.say.then(&std::mem::take(&mut step.why));
        }
        if let (Panel::Classes, Some(game)) = (step.panel, game) {
            step.focus.open_lone_class(game);
        }
        Ok(step)
    }
}

/// A comment whose first word ends in a colon. Any other comment is just a comment.
fn directive(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    (!key.trim().contains(' ')).then_some((key.trim(), value))
}

fn name_and_language(key: &str) -> (String, String) {
    let (name, language) = key.split_once('.').unwrap_or((key, ""));
    (name.to_ascii_lowercase(), language.to_ascii_lowercase())
}

fn set_plain(step: &mut Step, game: Option<GameKind>, name: &str, value: &str) -> Result<(), Text> {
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
            let marks = game.ok_or(value).and_then(|game| Focus::parse(game, value)).map_err(|mark| {
                let mark = excerpt(mark);
                text!(
                    "“{mark}” não é classe nem membro deste jogo. Escreva Classe ou Classe.membro, como na aba Classes.",
                    "“{mark}” is no class or member of this game. Write Class or Class.member, as in the Classes tab."
                )
            })?;
            step.focus.add(marks);
        }
        _ => step.choices.push(choice(value)),
    }
    Ok(())
}

/// Evidence or a tick box, then a label for both languages or one for each.
fn choice(value: &str) -> Choice {
    let keyed = [("[x] ", true), ("[X] ", true), ("[ ] ", false)]
        .into_iter()
        .find_map(|(tick_box, is_right)| Some((value.strip_prefix(tick_box)?, is_right)));
    let (evidence, labels) = match keyed {
        Some((labels, _)) => (None, labels),
        None => {
            let (evidence, labels) = value.split_once(" :: ").unwrap_or((value, value));
            (Some(evidence.trim().to_owned()), labels)
        }
    };
    let label = Text::from_fn(&|language| {
        let mut parts = labels.split(" :: ").map(str::trim);
        let first = parts.next().unwrap_or_default();
        language.pick(first, parts.next().unwrap_or(first)).to_owned()
    });
    Choice { evidence, label, is_right: keyed.is_some_and(|(_, is_right)| is_right) }
}
