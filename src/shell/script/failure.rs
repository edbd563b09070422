//! Where a case went wrong, and the rules that led there.

use super::Case;
use super::pattern::Mismatch;
use crate::shell::{Text, Words};

/// How many rules a failure lists, unless more kinds of command than that led to it.
const RULES_KEPT: usize = 12;

/// A command that led to a line, and the rule that it followed.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rule {
    pub command: String,
    pub text: Text,
}

/// The first line where a case departs from the rules. Either side may have no line there.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Failure {
    pub line: usize,
    /// How many of the case's commands had run.
    pub commands_run: usize,
    /// The script's line.
    pub written: Option<String>,
    /// The line that the rules give.
    pub actual: Option<String>,
    /// The rules whose effect had not yet been seen to be right.
    pub rules: Vec<Rule>,
    /// Whether a program's output ended there, so that it lacks lines but has no wrong one.
    pub ran_out: bool,
}

impl Failure {
    /// The difference between one of a case's expected lines and the line that came instead.
    pub(super) fn at(case: &Case, index: usize, actual: Option<String>) -> Self {
        let written = case.expected.get(index);
        // An echo opposite a reply means that one side has a line that the other lacks.
        let is_echo = |text: &str| text.starts_with('$');
        let (written_echo, actual_echo) =
            (written.is_some_and(|line| is_echo(&line.text)), actual.as_deref().is_some_and(is_echo));
        Self {
            line: written.or(case.expected.last()).or(case.commands.first()).map_or(0, |line| line.number),
            commands_run: 0,
            written: written
                .filter(|_| !written_echo || actual_echo || actual.is_none())
                .map(|line| line.text.clone()),
            actual: actual.filter(|_| !actual_echo || written_echo || written.is_none()),
            rules: Vec::new(),
            ran_out: false,
        }
    }

    /// How a whole output differs from a case's first pattern, when it fits none of them.
    pub(super) fn of_patterns(case: &Case, output: &str) -> Option<Self> {
        let mut mismatches = case.patterns.iter().map(|pattern| pattern.mismatch(output));
        let Mismatch { line, written, actual } = mismatches.next()??;
        mismatches.all(|other| other.is_some()).then(|| Self {
            line,
            commands_run: case.commands.len(),
            written,
            actual,
            rules: Vec::new(),
            ran_out: false,
        })
    }
}

/// The rules applied whose effect nothing has shown yet, oldest first.
#[derive(Default)]
pub(super) struct UnseenRules(Vec<Unseen>);

struct Unseen {
    rule: Rule,
    word: String,
    /// The commands that show its effect; none when it changed nothing.
    shown_by: &'static [&'static str],
}

impl UnseenRules {
    /// Adds the next command's rule. The command before it is taken to have got the right reply.
    pub(super) fn add(&mut self, rule: Rule, shown_by: &'static [&'static str]) {
        if let Some(last) = self.0.last().map(|last| last.word.clone()) {
            self.0.retain(|one| {
                !one.shown_by.is_empty() && !one.shown_by.contains(&last.as_str()) && one.rule != rule
            });
        }
        self.0.push(Unseen { word: Words::new(&rule.command).command().to_owned(), rule, shown_by });
        if self.0.len() > RULES_KEPT {
            // The last rule of each kind stays, since any of them may be the broken one.
            let is_spare =
                |&index: &usize| self.0[index + 1..].iter().any(|later| later.word == self.0[index].word);
            if let Some(index) = (0..self.0.len() - 1).find(is_spare) {
                self.0.remove(index);
            }
        }
    }

    pub(super) fn rules(&self) -> Vec<Rule> {
        self.0.iter().map(|one| one.rule.clone()).collect()
    }
}
