use std::collections::VecDeque;

use super::characters::harmless;
use super::limits::{self, excerpt};
use super::machine::read;
use super::{Entry, Game, GameKind, History, Log, Machine, Outcome, Response, Status, Text, text};

/// Steps between snapshots: reaching any step replays fewer than this many.
const SNAPSHOT_EVERY: usize = 64;
/// Answers and refusals kept for the console.
pub(super) const NON_CHANGES_KEPT: usize = 500;

/// One change of a game.
pub struct Step<G: Game> {
    command: G::Command,
    event: G::Event,
    joined: bool,
    serial: u64,
}

impl<G: Game> Step<G> {
    /// The command that made it.
    pub fn command(&self) -> &G::Command {
        &self.command
    }

    /// What it did.
    pub fn event(&self) -> &G::Event {
        &self.event
    }
}

/// A game with its past: a log of commands and a cursor. Undo, saves, links and lessons all derive from it.
pub struct Timeline<G: Game> {
    state: G,
    steps: Vec<Step<G>>,
    cursor: usize,
    snapshots: Vec<G>,
    non_changes: VecDeque<Entry>,
    non_change_is_shown: bool,
    last_serial: u64,
}

impl<G: Game> Default for Timeline<G> {
    fn default() -> Self {
        Self {
            state: G::default(),
            steps: Vec::new(),
            cursor: 0,
            snapshots: vec![G::default()],
            non_changes: VecDeque::new(),
            non_change_is_shown: false,
            last_serial: 0,
        }
    }
}

impl<G: Game> Timeline<G> {
    /// The model at the cursor.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// Every step, undone ones included.
    pub fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    /// The steps up to the cursor.
    pub fn past(&self) -> &[Step<G>] {
        &self.steps[..self.cursor]
    }

    /// Carries out a typed command, as a click does.
    pub fn send(&mut self, command: &G::Command) -> Response {
        self.exchange(&command.to_string(), Ok(command.clone()))
    }

    fn exchange(&mut self, line: &str, command: Result<G::Command, Response>) -> Response {
        match command.and_then(|command| self.advance(line, &command)) {
            Ok(step) => Response::changed::<G>(&step.event),
            Err(response) => {
                self.note(line, response.clone());
                response
            }
        }
    }

    /// The step that a command adds, or the response of one that adds none.
    fn advance(&mut self, line: &str, command: &G::Command) -> Result<&Step<G>, Response> {
        let (command, event) = match self.state.apply(command) {
            Ok(Outcome::Changed(command, event)) => (command, event),
            Ok(Outcome::Answered(lines)) => return Err(Response::answered(lines)),
            Err(refusal) => return Err(Response::refused(refusal, G::KIND, line)),
        };
        if self.cursor == limits::STEPS {
            self.state = self.state_at(self.cursor);
            let why = Text::new(
                "O histórico chegou ao limite de 100.000 passos. Salve-o em um arquivo e apague o histórico.",
                "The history has reached its limit of 100,000 steps. Save it to a file and clear the history.",
            );
            return Err(Response::past_limit("historico com mais de 100000 passos", why));
        }
        self.steps.truncate(self.cursor);
        self.snapshots.truncate(self.cursor / SNAPSHOT_EVERY + 1);
        self.non_changes.retain(|entry| entry.at <= self.cursor);
        self.last_serial += 1;
        self.steps.push(Step { command, event, joined: false, serial: self.last_serial });
        self.cursor += 1;
        self.non_change_is_shown = false;
        if self.cursor.is_multiple_of(SNAPSHOT_EVERY) {
            self.snapshots.push(self.state.clone());
        }
        Ok(&self.steps[self.cursor - 1])
    }

    pub(super) fn state_at(&self, cursor: usize) -> G {
        let mut state = self.snapshots[cursor / SNAPSHOT_EVERY].clone();
        Self::replay(&mut state, &self.steps[cursor - cursor % SNAPSHOT_EVERY..cursor]);
        state
    }

    fn replay(state: &mut G, steps: &[Step<G>]) {
        for step in steps {
            // It changed this very state once, and games are deterministic.
            let _ = state.apply(&step.command);
        }
    }

    fn entry_of(&self, at: usize) -> Entry {
        let step = &self.steps[at];
        Entry {
            serial: step.serial,
            at,
            line: step.command.to_string(),
            response: Response::changed::<G>(&step.event),
        }
    }
}

impl<G: Game> History for Timeline<G> {
    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn length(&self) -> usize {
        self.steps.len()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn is_joined(&self, step: usize) -> bool {
        self.steps.get(step).is_some_and(|step| step.joined)
    }

    fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.steps.len());
        if (self.cursor..self.cursor + cursor % SNAPSHOT_EVERY + 1).contains(&cursor) {
            Self::replay(&mut self.state, &self.steps[self.cursor..cursor]);
        } else {
            self.state = self.state_at(cursor);
        }
        self.cursor = cursor;
        self.non_change_is_shown = false;
    }

    fn run(&mut self, line: &str) -> Response {
        self.exchange(line, read(&self.state, line))
    }

    fn join_last(&mut self) {
        if let Some(step) = self.steps.last_mut() {
            step.joined = true;
        }
    }

    fn note(&mut self, line: &str, response: Response) {
        if self.non_changes.len() == NON_CHANGES_KEPT {
            // A refusal is part of a recorded test, so it outlasts the answers.
            let answer = self.non_changes.iter().position(|entry| entry.response.status != Status::Refused);
            self.non_changes.remove(answer.unwrap_or(0));
        }
        let line = line.trim();
        let line = line.strip_prefix('$').unwrap_or(line).chars().take(limits::LINE_CHARS + 1).collect();
        self.last_serial += 1;
        self.non_changes.push_back(Entry { serial: self.last_serial, at: self.cursor, line, response });
        self.non_change_is_shown = true;
    }

    fn entries(&self, most: usize) -> Vec<Entry> {
        let first = self.cursor.saturating_sub(most);
        let mut entries = Vec::new();
        for at in first..=self.cursor {
            entries.extend(self.non_changes.iter().filter(|entry| entry.at == at).cloned());
            entries.extend((at < self.cursor).then(|| self.entry_of(at)));
        }
        entries.split_off(entries.len().saturating_sub(most))
    }

    fn shown(&self) -> Option<Entry> {
        if self.non_change_is_shown {
            self.non_changes.back().cloned()
        } else {
            Some(self.entry_of(self.cursor.checked_sub(1)?))
        }
    }

    fn reply_to(&self, step: usize) -> Vec<String> {
        self.steps.get(step).map(|step| G::reply(&step.event)).unwrap_or_default()
    }

    fn machine(&self) -> &dyn Machine {
        &self.state
    }

    fn machine_at(&self, cursor: usize) -> Box<dyn Machine> {
        Box::new(if cursor == self.cursor {
            self.state.clone()
        } else {
            self.state_at(cursor.min(self.steps.len()))
        })
    }

    fn refusals(&self) -> Vec<(usize, String)> {
        let refused = self.non_changes.iter().filter(|entry| entry.response.status == Status::Refused);
        refused.map(|entry| (entry.at, entry.line.clone())).collect()
    }

    fn default_init(&self) -> &'static str {
        G::DEFAULT_INIT
    }

    fn log(&self) -> Log {
        Log {
            steps: self.steps.iter().map(|step| (step.command.to_string(), step.joined)).collect(),
            cursor: self.cursor,
        }
    }

    fn load(&mut self, log: &Log) -> Result<(), Text> {
        let mut loaded = Self { last_serial: self.last_serial, ..Self::default() };
        for (number, (line, joined)) in (1_usize..).zip(&log.steps) {
            // The first release let names hold direction controls. Each gets its own sign, so that names stay distinct.
            let line = &line.chars().map(harmless).collect::<String>();
            // A slow question changes nothing, so there is no need to wait for its answer to refuse it.
            let command = read(&loaded.state, line).and_then(|command| match loaded.state.job(&command) {
                Some(_) => Err(Response::answered(Vec::new())),
                None => Ok(command),
            });
            if let Err(response) = command.and_then(|command| loaded.advance(line, &command).map(drop)) {
                let line = excerpt(line);
                return Err(text!(
                    "O passo {number} (“{line}”) não pôde ser refeito.",
                    "Step {number} (“{line}”) could not be replayed."
                )
                .then(&response.note));
            }
            if *joined {
                loaded.join_last();
            }
        }
        loaded.seek(log.cursor);
        *self = loaded;
        Ok(())
    }
}
