use super::{GameKind, Machine, Response, Text};

/// A history as plain lines: what saves and links hold.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Log {
    /// Each change's command, and whether undo takes it back together with the one before.
    pub steps: Vec<(String, bool)>,
    /// How many of the steps have happened; the rest wait for redo.
    pub cursor: usize,
}

impl Log {
    /// A history with its cursor at the end.
    pub fn of(steps: Vec<(String, bool)>) -> Self {
        Self { cursor: steps.len(), steps }
    }
}

/// One exchange, as the console shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Tells this exchange from every other of the same history.
    pub serial: u64,
    /// How many steps came before it.
    pub at: usize,
    /// The command, without its `$`.
    pub line: String,
    /// What came back.
    pub response: Response,
}

/// A [`Timeline`](super::Timeline) of any game, so that panels need no code per game.
pub trait History: Send + Sync {
    /// Which game this is.
    fn kind(&self) -> GameKind;

    /// How many steps there are, undone ones included.
    fn length(&self) -> usize;

    /// How many steps have happened.
    fn cursor(&self) -> usize;

    /// Whether undo takes this step, counted from 0, back together with the one before.
    fn is_joined(&self, step: usize) -> bool;

    /// Moves the cursor, no further than the end.
    fn seek(&mut self, cursor: usize);

    /// Carries out a line at the cursor. A change drops the undone steps.
    fn run(&mut self, line: &str) -> Response;

    /// Joins the last step to the one before it.
    fn join_last(&mut self);

    /// Records an exchange that changed nothing, such as an answer worked out elsewhere.
    fn note(&mut self, line: &str, response: Response);

    /// The last exchanges up to the cursor, oldest first.
    fn entries(&self, most: usize) -> Vec<Entry>;

    /// The exchange on display: the latest one, or the step under the cursor after that has moved.
    fn shown(&self) -> Option<Entry>;

    /// The reply to a step, counted from 0.
    fn reply_to(&self, step: usize) -> Vec<String>;

    /// The game at the cursor.
    fn machine(&self) -> &dyn Machine;

    /// A copy of the game as it was after so many steps.
    fn machine_at(&self, cursor: usize) -> Box<dyn Machine>;

    /// The `init` that gives what the game holds at step 0.
    fn default_init(&self) -> &'static str;

    /// The whole history as lines.
    fn log(&self) -> Log;

    /// Replaces the history with one replayed from lines; on an error it stays as it was.
    fn load(&mut self, log: &Log) -> Result<(), Text>;

    /// The lines that a rule refused, each after so many steps, those past the cursor included.
    #[doc(hidden)]
    fn refusals(&self) -> Vec<(usize, String)> {
        Vec::new()
    }

    /// Where undo would go.
    fn undo_target(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&step| !self.is_joined(step))
    }

    /// Where redo would go.
    fn redo_target(&self) -> Option<usize> {
        (self.cursor() + 1..=self.length()).find(|&step| !self.is_joined(step))
    }

    /// Takes back the last action, if there is one.
    fn undo(&mut self) {
        self.seek(self.undo_target().unwrap_or(self.cursor()));
    }

    /// Brings back the last action undone, if there is one.
    fn redo(&mut self) {
        self.seek(self.redo_target().unwrap_or(self.cursor()));
    }
}
