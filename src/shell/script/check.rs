//! Running a script against the rules, a command at a time, so that a page can pause between commands.

use super::{Case, Format, Script, tidy};
use crate::opponent::Job;
use crate::shell::machine::usage_of;
use crate::shell::{Machine, Response, Status, Text};

/// How many commands before a difference are explained.
const RULES_KEPT: usize = 4;

/// A command that led to a line, and the rule that it followed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    pub command: String,
    pub text: Text,
}

/// The first line where a case departs from the rules. Either side may have no line there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub line: usize,
    /// How many of the case's commands had run.
    pub commands_run: usize,
    /// The script's line.
    pub written: Option<String>,
    /// The line that the rules give.
    pub actual: Option<String>,
    /// The rules applied since the state was last seen to be right.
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
}

/// How a case went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CaseResult {
    /// The case that started the game that this one ran on.
    pub first_case: usize,
    pub failure: Option<Failure>,
}

/// A run of a script.
pub struct Checker<'a> {
    script: &'a Script,
    machine: Box<dyn Machine>,
    results: Vec<CaseResult>,
    current: CaseResult,
    commands_run: usize,
    lines_matched: usize,
    rules: Vec<Rule>,
}

impl<'a> Checker<'a> {
    /// A run that has not begun.
    pub fn new(script: &'a Script) -> Self {
        let current = CaseResult { first_case: 0, failure: None };
        Self {
            script,
            machine: script.game.machine(),
            results: Vec::new(),
            current,
            commands_run: 0,
            lines_matched: 0,
            rules: Vec::new(),
        }
    }

    /// Runs what is left, and gives a result for each case.
    pub fn finish(mut self) -> Vec<CaseResult> {
        while self.step(None) {}
        self.results
    }

    /// How many cases have ended.
    pub fn cases_done(&self) -> usize {
        self.results.len()
    }

    /// The slow work that the next command needs, for a caller that would rather do it elsewhere.
    pub fn job(&self) -> Option<Job> {
        self.machine.job_for(&self.case()?.commands.get(self.commands_run)?.text)
    }

    /// Runs the next command, or takes the answer to its [`job`](Self::job). False when none was left.
    pub fn step(&mut self, answer: Option<String>) -> bool {
        let Some(case) = self.case() else { return false };
        let Some(command) = case.commands.get(self.commands_run) else {
            self.compare(case, None);
            self.close_case(false);
            return true;
        };
        // Before the next command runs, so that a surplus line is laid to the one before.
        self.compare(case, Some(format!("${}", command.text)));
        let response =
            answer.map_or_else(|| self.machine.run(&command.text), |line| Response::answered(vec![line]));
        self.commands_run += 1;
        self.remember(&command.text, &response);
        for line in &response.lines {
            self.compare_reply(case, line);
        }
        if response.status == Status::Ended {
            if self.script.format != Format::Markdown {
                self.compare(case, None);
            }
            self.close_case(true);
        }
        true
    }

    fn case(&self) -> Option<&'a Case> {
        self.script.cases.get(self.results.len())
    }

    fn remember(&mut self, command: &str, response: &Response) {
        let seen_right =
            self.rules.last().is_some_and(|last| last.command.trim().eq_ignore_ascii_case("show"));
        if seen_right {
            self.rules.clear();
        } else if self.rules.len() == RULES_KEPT {
            self.rules.remove(0);
        }
        let meaning = || {
            usage_of(self.script.game, command).first().map(|usage| usage.meaning.clone()).unwrap_or_default()
        };
        let text = if response.note == Text::default() { meaning() } else { response.note.clone() };
        if response.status != Status::Ended {
            self.rules.push(Rule { command: command.to_owned(), text });
        }
    }

    /// A name can make a reply look like a comment or a command, which only a transcript confuses.
    fn compare_reply(&mut self, case: &Case, reply: &str) {
        let reply = tidy(reply).trim_end().to_owned();
        if self.script.format == Format::Markdown {
            let next = case.expected.get(self.lines_matched);
            if reply.trim_start().starts_with('#') {
                return;
            } else if reply.starts_with('$') && next.is_some_and(|line| line.text == reply) {
                self.commands_run += 1;
            }
        }
        self.compare(case, Some(reply));
    }

    fn compare(&mut self, case: &Case, actual: Option<String>) {
        let written = case.expected.get(self.lines_matched);
        if self.current.failure.is_some() {
            return;
        }
        if written.map(|line| &line.text) == actual.as_ref() {
            self.lines_matched += 1;
            return;
        }
        let failure = Failure::at(case, self.lines_matched, actual);
        self.current.failure =
            Some(Failure { commands_run: self.commands_run, rules: self.rules.clone(), ..failure });
    }

    fn close_case(&mut self, ended: bool) {
        self.results
            .push(CaseResult { first_case: self.current.first_case, failure: self.current.failure.take() });
        (self.commands_run, self.lines_matched) = (0, 0);
        if ended || self.case().is_some_and(|case| !case.continues) {
            self.machine = self.script.game.machine();
            self.current.first_case = self.results.len();
            self.rules.clear();
        }
    }
}
