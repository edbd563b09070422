use super::limits::LINE_CHARS;
use super::{Field, Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};
use crate::opponent::Job;

/// The outcomes of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The model moved on.
    Changed,
    /// The model was asked something.
    Answered,
    /// A rule of the game said no.
    Refused,
    /// The line never reached the rules: an unknown command, a bad argument, or a limit.
    Malformed,
    /// The line was `end`.
    Ended,
}

/// What a line of the protocol brings back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// What became of the line.
    pub status: Status,
    /// The reply, byte for byte.
    pub lines: Vec<String>,
    /// For people: the rule that applied, or the cause of a refusal.
    pub note: Text,
    /// For a refusal: the argument at fault, and the note without any usage.
    cause: Option<Box<(Option<Field>, Text)>>,
}

impl Response {
    /// An answer, with nothing to add.
    pub fn answered(lines: Vec<String>) -> Self {
        Self { status: Status::Answered, lines, note: Text::default(), cause: None }
    }

    /// Whether the reply is a refusal of either kind.
    pub fn is_refusal(&self) -> bool {
        matches!(self.status, Status::Refused | Status::Malformed)
    }

    /// The note without the console's syntax, for a form.
    #[doc(hidden)]
    pub fn cause(&self) -> &Text {
        self.cause.as_ref().map_or(&self.note, |cause| &cause.1)
    }

    /// The argument that a refusal is about.
    #[doc(hidden)]
    pub fn field(&self) -> Option<Field> {
        self.cause.as_ref()?.0
    }

    pub(super) fn changed<G: Game>(event: &G::Event) -> Self {
        Self { status: Status::Changed, lines: G::reply(event), note: G::narrate(event), cause: None }
    }

    pub(super) fn past_limit(reason: &'static str, why: Text) -> Self {
        Self { status: Status::Malformed, lines: vec![format!("fail: {reason}")], note: why, cause: None }
    }

    /// A refusal; one for a bad argument ends with the command's usage.
    pub(super) fn refused(refusal: Refusal, kind: GameKind, line: &str) -> Self {
        let malformed = [Refusal::UNKNOWN, Refusal::ARGUMENT].contains(&refusal.reason);
        let forms: Vec<&str> = usage_of(kind, line).iter().map(|usage| usage.syntax).collect();
        let cause = Some(Box::new((refusal.field, refusal.why.clone())));
        let mut note = refusal.why;
        if refusal.reason == Refusal::ARGUMENT && !forms.is_empty() {
            let forms = forms.join(" | ");
            note = note.then(&text!("Uso: {forms}", "Usage: {forms}"));
        }
        let status = if malformed { Status::Malformed } else { Status::Refused };
        Self { status, lines: vec![format!("fail: {}", refusal.reason)], note, cause }
    }
}

/// Any game, spoken to in lines of text.
pub trait Machine: erased_serde::Serialize + Send + Sync {
    /// Reads and carries out one line.
    fn run(&mut self, line: &str) -> Response;

    /// The commands that show what a line changes.
    #[doc(hidden)]
    fn probes_for(&self, line: &str) -> &'static [&'static str];

    /// The slow work that a line asks for, if any.
    #[doc(hidden)]
    fn job_for(&self, line: &str) -> Option<Job>;
}

erased_serde::serialize_trait_object!(Machine);

impl<G: Game> Machine for G {
    fn run(&mut self, line: &str) -> Response {
        match read(self, line).map(|command| self.apply(&command)) {
            Ok(Ok(Outcome::Changed(_, event))) => Response::changed::<G>(&event),
            Ok(Ok(Outcome::Answered(lines))) => Response::answered(lines),
            Ok(Err(refusal)) => Response::refused(refusal, G::KIND, line),
            Err(response) => response,
        }
    }

    fn probes_for(&self, line: &str) -> &'static [&'static str] {
        read(self, line).map_or(&[], |command| G::probes(&command))
    }

    fn job_for(&self, line: &str) -> Option<Job> {
        self.job(&read(self, line).ok()?)
    }
}

/// The game's command on a line, or the response to a line that the game need not see.
pub(super) fn read<G: Game>(game: &G, line: &str) -> Result<G::Command, Response> {
    let mut words = split(G::KIND, line)?;
    let command = game.parse(&mut words).and_then(|command| words.finish().map(|()| command));
    command.map_err(|refusal| Response::refused(refusal, G::KIND, line))
}

/// The entries of `help` for a line's command word.
pub(super) fn usage_of(kind: GameKind, line: &str) -> Vec<&'static Usage> {
    let words = Words::new(line);
    kind.usage().filter(|usage| usage.syntax.split(' ').next() == Some(words.command())).collect()
}

fn split(kind: GameKind, line: &str) -> Result<Words, Response> {
    if line.chars().nth(LINE_CHARS).is_some() {
        let why = text!(
            "Uma linha tem no máximo {LINE_CHARS} caracteres.",
            "A line has at most {LINE_CHARS} characters."
        );
        return Err(Response::past_limit("linha com mais de 1000 caracteres", why));
    }
    let words = Words::new(line);
    let response = match (words.command(), kind) {
        ("", _) => Response::answered(Vec::new()),
        ("help", _) => Response::answered(kind.usage().map(|usage| usage.syntax.to_owned()).collect()),
        ("end", _) | ("sair", GameKind::Map) => {
            Response { status: Status::Ended, ..Response::answered(Vec::new()) }
        }
        _ => return Ok(words),
    };
    Err(words.finish().map_or_else(|refusal| Response::refused(refusal, kind, line), |()| response))
}
