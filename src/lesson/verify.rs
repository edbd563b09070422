//! Runs a lesson: its replies must be the game's, and the game decides each question whose answer is not keyed.

use super::model::at_line;
use super::{Choice, Lesson, Panel, Step};
use crate::shell::limits::excerpt;
use crate::shell::script::{Checker, Script, header, marker_name, tidy};
use crate::shell::{Entry, GameKind, History, Language, Status, Text, text};
use crate::xray::{Binding, Dialect, Names, Trace};

/// Each stop replays the lesson from its start, which must stay instant.
const MAX_COMMANDS: usize = 2_000;

pub(super) fn verify(lesson: &mut Lesson, text: &str) -> Result<(), Text> {
    let mut history = lesson.game.history();
    let mut commands = lesson.setup.len();
    for command in lesson.setup.iter().take(MAX_COMMANDS) {
        require_quick(command, history.as_ref()).map_err(|why| at_line(1, &why))?;
        history.run(command);
    }
    for step in &mut lesson.steps {
        commands += step.commands.len();
        if commands > MAX_COMMANDS {
            return Err(at_line(
                step.line,
                &text!(
                    "a aula passa do limite de {MAX_COMMANDS} comandos.",
                    "the lesson is past the limit of {MAX_COMMANDS} commands."
                ),
            ));
        }
        let exchanges = run(step, history.as_mut()).map_err(|why| at_line(step.line, &why))?;
        // Rust first, so that what only Java has gives no second right choice to a lesson that was written for Rust.
        for dialect in [Dialect::Rust, Dialect::Java] {
            if !step.choices.is_empty() && !step.choices.iter().any(|choice| choice.is_right) {
                decide(&mut step.choices, &facts(history.as_ref(), &exchanges, dialect));
            }
        }
    }
    if commands > 0 {
        check_replies(lesson.game, text)?;
    }
    lesson.steps.iter().try_for_each(|step| check_question(step).map_err(|why| at_line(step.line, &why)))
}

/// Gives the step's exchanges.
fn run(step: &mut Step, history: &mut dyn History) -> Result<Vec<Entry>, Text> {
    let mut exchanges = Vec::new();
    for command in &step.commands {
        require_quick(command, history)?;
        let is_report = history.run(command).status == Status::Answered && step.panel == Panel::Calls;
        let is_marked = |entry: &Entry| !Trace::of(history, entry).marked_rows(&step.focus).is_empty();
        let shown = history.shown();
        let is_closing = is_report && !shown.as_ref().is_some_and(is_marked);
        step.closing_reports = if is_closing { step.closing_reports + 1 } else { 0 };
        exchanges.extend(shown);
    }
    if step.closing_reports == step.commands.len() {
        step.closing_reports = 0;
    }
    Ok(exchanges)
}

/// All that is true of a step: its replies, and its calls and the classes' members in both languages' names.
fn facts(history: &dyn History, exchanges: &[Entry], dialect: Dialect) -> Vec<String> {
    let kind = history.kind();
    let names = [Language::English, Language::Portuguese].map(|language| Names { kind, language, dialect });
    let mut facts: Vec<String> = names.into_iter().flat_map(class_facts).collect();
    for entry in exchanges {
        let trace = Trace::shown(history, entry, dialect);
        facts.extend(entry.response.lines.iter().cloned());
        for names in names {
            facts.extend(trace.all().iter().map(|call| call.line(names)));
            facts.extend(trace.refuser().map(|call| format!("refused by {}", names.class(call.class))));
        }
    }
    facts
}

fn require_quick(command: &str, history: &dyn History) -> Result<(), Text> {
    match history.machine().job_for(command) {
        Some(_) => Err(Text::new(
            "perft e best são lentos demais para uma aula.",
            "perft and best are too slow for a lesson.",
        )),
        None => Ok(()),
    }
}

fn class_facts(names: Names) -> Vec<String> {
    let visibility = |sign: char| match sign {
        '+' => "public",
        '#' if names.dialect == Dialect::Java => "protected",
        _ => "private",
    };
    let mut facts = Vec::new();
    for class in names.classes() {
        let name = names.class(class);
        facts.push(format!("{} {name}", if class.is_abstract { "abstract" } else { "concrete" }));
        for field in class.fields {
            let member = format!("field {name}.{}", names.field(field));
            let binding = if field.constant.is_empty() { "instance" } else { "static" };
            facts.extend([
                format!("{} {member}", visibility(field.visibility)),
                format!("{binding} {member}"),
            ]);
        }
        for method in class.methods {
            let member = names.qualified(class, method);
            facts.push(format!("{} {member}", visibility(method.visibility)));
            facts.extend((method.binding == Binding::Override).then(|| format!("overrides {member}")));
        }
        facts.extend(class.inherited().map(|method| format!("inherits {}", names.qualified(class, method))));
    }
    facts
}

/// A choice is right if some fact states its evidence.
pub(super) fn decide(choices: &mut [Choice], facts: &[String]) {
    for choice in choices {
        if let Some(evidence) = &choice.evidence {
            choice.is_right = facts.iter().any(|fact| states(fact, evidence));
        }
    }
}

/// Whole words only, so that `I:1` is not found in `I:10`, nor `xeque` in `xeque-mate`.
fn states(fact: &str, evidence: &str) -> bool {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    let joins =
        |edge: Option<char>, beyond: Option<char>| edge.is_some_and(in_word) && beyond.is_some_and(in_word);
    fact.match_indices(evidence).any(|(start, found)| {
        !joins(found.chars().next(), fact[..start].chars().next_back())
            && !joins(found.chars().next_back(), fact[start + found.len()..].chars().next())
    })
}

fn check_replies(game: GameKind, text: &str) -> Result<(), Text> {
    // In place of all that is above the first command or step, two lines that make a case of the set-up.
    let text = tidy(text);
    let prose = text
        .lines()
        .take_while(|line| !line.trim_start().starts_with('$') && marker_name(line).is_none())
        .count();
    let rest = text.lines().skip(prose).collect::<Vec<_>>().join("\n");
    let marked = format!("{}\n#TEST_CASE\n{rest}", header::write(game));
    let script = Script::read_transcript(&marked, game)?;
    let Some(failure) =
        Checker::of_transcript(&script).finish().into_iter().find_map(|result| result.failure)
    else {
        return Ok(());
    };
    let quote = |line: Option<String>| {
        line.map_or(Text::new("nada", "nothing"), |line| Text::from_fn(&|_| format!("“{}”", excerpt(&line))))
    };
    let line = failure.line + prose - 2;
    if let (None, Some(reply)) = (&failure.written, &failure.actual) {
        return Err(at_line(
            line,
            &text!(
                "falta a resposta “{reply}”, que vai embaixo do comando que a causa.",
                "the reply “{reply}” is missing: it goes under the command that causes it."
            ),
        ));
    }
    let why = text!(
        "a aula espera {written}, mas o jogo responde {actual}.",
        "the lesson expects {written}, but the game replies {actual}.",
        written = quote(failure.written),
        actual = quote(failure.actual)
    );
    Err(at_line(line, &why))
}

pub(super) fn check_question(step: &Step) -> Result<(), Text> {
    let right = step.choices.iter().filter(|choice| choice.is_right).count();
    let keyed = step.choices.iter().filter(|choice| choice.evidence.is_none()).count();
    match step.choices.len() {
        0 => Ok(()),
        count if keyed > 0 && keyed < count => Err(Text::new(
            "ou todas as opções começam com [x] ou [ ], ou nenhuma.",
            "either every choice starts with [x] or [ ], or none does.",
        )),
        2..=5 if right == 1 => Ok(()),
        2..=5 if keyed > 0 => Err(text!(
            "há {right} opções com [x], e deve haver exatamente uma.",
            "{right} of the choices have [x], and exactly one must."
        )),
        2..=5 => Err(text!(
            "o jogo confirma {right} das opções, e deve confirmar exatamente uma. Se executar não mostra a resposta, comece a certa com [x] e as outras com [ ].",
            "the game bears out {right} of the choices, and must bear out exactly one. If running cannot show the answer, start the right one with [x] and the others with [ ]."
        )),
        _ => Err(Text::new("uma pergunta tem de 2 a 5 opções.", "a question has 2 to 5 choices.")),
    }
}
