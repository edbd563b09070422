//! Running a script against the rules.

use super::failure::UnseenRules;
use super::pattern::VPL_OUTPUT_BYTES;
use super::{Case, Failure, Format, Rule, Script, tidy};
use crate::opponent::Job;
use crate::shell::limits::LINE_CHARS;
use crate::shell::machine::usage_of;
use crate::shell::{Machine, Response, Status, Text};

/// Only so many failures list their rules, so that the memory for a long report stays small.
const FAILURES_EXPLAINED: usize = 1_000;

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
    unseen: UnseenRules,
    failures: usize,
    /// The end of what the case has printed, if it is judged as a whole.
    output: String,
    judge_whole: fn(&Case, &str) -> Option<Failure>,
}

impl<'a> Checker<'a> {
    /// A run that has not begun.
    pub fn new(script: &'a Script) -> Self {
        Self { judge_whole: Failure::of_patterns, ..Self::of_transcript(script) }
    }

    /// A transcript has no patterns, and this keeps their matcher out of the page's first download.
    pub(crate) fn of_transcript(script: &'a Script) -> Self {
        let current = CaseResult { first_case: 0, failure: None };
        Self {
            script,
            machine: script.game.machine(),
            results: Vec::new(),
            current,
            commands_run: 0,
            lines_matched: 0,
            unseen: UnseenRules::default(),
            failures: 0,
            output: String::new(),
            judge_whole: |_, _| None,
        }
    }

    /// Runs what is left, and gives a result for each case.
    pub fn finish(mut self) -> Vec<CaseResult> {
        while self.step(None) {}
        self.results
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
        let shown_by = self.machine.probes_for(&command.text);
        let response =
            answer.map_or_else(|| self.machine.run(&command.text), |line| Response::answered(vec![line]));
        self.commands_run += 1;
        self.remember(&command.text, &response, shown_by);
        for line in &response.lines {
            self.compare_reply(case, line);
        }
        if response.status == Status::Ended {
            // A transcript may close with `$end` after another way out, but anything else there never ran.
            let left = case.expected.get(self.lines_matched..).unwrap_or_default();
            if case.format != Format::Markdown || !matches!(left, [only] if only.text == "$end") {
                self.compare(case, None);
            }
            self.close_case(true);
        }
        true
    }

    fn case(&self) -> Option<&'a Case> {
        self.script.cases.get(self.results.len())
    }

    fn remember(&mut self, command: &str, response: &Response, shown_by: &'static [&'static str]) {
        let meaning = || {
            usage_of(self.script.game, command).first().map(|usage| usage.meaning.clone()).unwrap_or_default()
        };
        let text = if response.note == Text::default() { meaning() } else { response.note.clone() };
        if response.status != Status::Ended {
            let shown_by = if response.status == Status::Changed { shown_by } else { &[] };
            self.unseen.add(Rule { command: command.chars().take(LINE_CHARS).collect(), text }, shown_by);
        }
    }

    /// A name can make a reply look like a comment or a command, which only a transcript confuses.
    fn compare_reply(&mut self, case: &Case, reply: &str) {
        let reply = tidy(reply).trim_end().to_owned();
        if case.format == Format::Markdown {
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
        if !case.patterns.is_empty() {
            return self.compare_whole(case, actual);
        }
        if written.map(|line| &line.text) == actual.as_ref() {
            self.lines_matched += 1;
            return;
        }
        self.fail(Failure::at(case, self.lines_matched, actual));
    }

    /// Gathers a case's lines, and judges them when no more come.
    fn compare_whole(&mut self, case: &Case, line: Option<String>) {
        if let Some(line) = line {
            self.output.extend([&line, "\n"]);
            if self.output.len() > 2 * VPL_OUTPUT_BYTES {
                self.output.drain(..self.output.floor_char_boundary(self.output.len() - VPL_OUTPUT_BYTES));
            }
        } else if let Some(failure) = (self.judge_whole)(case, &std::mem::take(&mut self.output)) {
            self.fail(failure);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.failures += 1;
        let rules = if self.failures <= FAILURES_EXPLAINED { self.unseen.rules() } else { Vec::new() };
        self.current.failure = Some(Failure { commands_run: self.commands_run, rules, ..failure });
    }

    fn close_case(&mut self, ended: bool) {
        self.results
            .push(CaseResult { first_case: self.current.first_case, failure: self.current.failure.take() });
        (self.commands_run, self.lines_matched) = (0, 0);
        if ended || self.case().is_some_and(|case| !case.continues) {
            self.machine = self.script.game.machine();
            self.current.first_case = self.results.len();
            self.unseen = UnseenRules::default();
        }
    }
}
