//! Runs a lesson: its replies must be the game's, and the game decides each question's answer.

use super::model::at_line;
use super::{Lesson, Step};
use crate::shell::limits::excerpt;
use crate::shell::script::{Checker, Script};
use crate::shell::{GameKind, History, Language, Text, text};
use crate::xray::{Binding, Class, Names, Trace};

/// Each stop replays the lesson from its start, which must stay instant.
const MAX_COMMANDS: usize = 2_000;

pub(super) fn verify(lesson: &mut Lesson, text: &str) -> Result<(), Text> {
    let mut history = lesson.game.history();
    let mut commands = 0;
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
        let facts = run(step, history.as_mut()).map_err(|why| at_line(step.line, &why))?;
        step.choices
            .iter_mut()
            .for_each(|choice| choice.is_right = facts.iter().any(|fact| states(fact, &choice.evidence)));
    }
    if commands > 0 {
        check_replies(lesson.game, text)?;
    }
    lesson.steps.iter().try_for_each(|step| check_question(step).map_err(|why| at_line(step.line, &why)))
}

/// All that is true of a step: its replies, its calls in both languages' names, and the classes' members.
fn run(step: &Step, history: &mut dyn History) -> Result<Vec<String>, Text> {
    let kind = history.kind();
    let is_question = !step.choices.is_empty();
    let names = [Language::English, Language::Portuguese].map(|language| Names { kind, language });
    let mut facts: Vec<String> =
        names.iter().filter(|_| is_question).flat_map(|&names| class_facts(names)).collect();
    for command in &step.commands {
        if history.machine().job_for(command).is_some() {
            return Err(Text::new(
                "perft e best são lentos demais para uma aula.",
                "perft and best are too slow for a lesson.",
            ));
        }
        facts.extend(history.run(command).lines);
        if let Some(trace) = history.shown().filter(|_| is_question).map(|entry| Trace::of(history, &entry)) {
            for names in names {
                facts.extend(trace.all().iter().map(|call| call.line(names)));
                facts.extend(trace.refuser().map(|call| format!("refused by {}", names.class(call.class))));
            }
        }
    }
    Ok(facts)
}

fn class_facts(names: Names) -> Vec<String> {
    let visibility = |sign: char| if sign == '+' { "public" } else { "private" };
    let mut facts = Vec::new();
    for class in Class::of(names.kind) {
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
    let script = Script::read(text, Some(game))?;
    let Some(failure) = Checker::new(&script).finish().into_iter().find_map(|result| result.failure) else {
        return Ok(());
    };
    let quote = |line: Option<String>| {
        line.map_or(Text::new("nada", "nothing"), |line| Text::from_fn(&|_| format!("“{}”", excerpt(&line))))
    };
    let why = text!(
        "a aula espera {written}, mas o jogo responde {actual}.",
        "the lesson expects {written}, but the game replies {actual}.",
        written = quote(failure.written),
        actual = quote(failure.actual)
    );
    Err(at_line(failure.line, &why))
}

fn check_question(step: &Step) -> Result<(), Text> {
    let right = step.choices.iter().filter(|choice| choice.is_right).count();
    match step.choices.len() {
        0 => Ok(()),
        2..=5 if right == 1 => Ok(()),
        2..=5 => Err(text!(
            "o jogo confirma {right} das opções, e deve confirmar exatamente uma.",
            "the game bears out {right} of the choices, and must bear out exactly one."
        )),
        _ => Err(Text::new("uma pergunta tem de 2 a 5 opções.", "a question has 2 to 5 choices.")),
    }
}
