//! Answers the page's requests to judge a program and to play on it.

use super::entries::judge_entry;
use super::judging::start_playing;
use super::play::{Live, Turn};
use super::protocol::{Entry, Reply, Request};
use super::report::explain;
use super::subject::Program;
use super::words::{Words, words};
use crate::workshop::Engine;

/// Holds the game that is being played, and the workshop's engine for all other questions.
#[derive(Default)]
pub struct Examiner {
    game: Option<Box<dyn Live>>,
    engine: Engine,
}

impl Examiner {
    /// Answers the JSON of a [`Request`], or else that of a question of the workshop's.
    pub fn answer_json(&mut self, question: &str) -> String {
        match serde_json::from_str(question) {
            Ok(request) => serde_json::to_string(&self.answer(request)).unwrap_or_default(),
            Err(_) => self.engine.answer_json(question),
        }
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        let turn = match request {
            Request::Grade(entry) => return Reply::Report(Box::new(judge_entry(&entry))),
            Request::Play { entry, commands } => self.start(&entry, &commands),
            Request::Act { command } => {
                self.game.as_mut().ok_or_else(no_game).and_then(|it| it.act(&command))
            }
        };
        turn.map(Box::new).map_or_else(Reply::Unplayable, Reply::Turn)
    }

    fn start(&mut self, entry: &Entry, commands: &[String]) -> Result<Turn, Words> {
        self.game = None;
        let program = Program::of(&entry.files, entry.main.as_deref());
        let program = program.map_err(|problems| problems.first().map(explain).unwrap_or_default())?;
        // A class that is missing because it does not compile is best told by its error.
        let game = start_playing(&entry.standard.rules().ok_or_else(no_game)?, &program, &entry.corrections);
        let game = self.game.insert(game.map_err(|why| program.problems.first().map_or(why, explain))?);
        let first = game.look();
        Ok(commands.iter().fold(first, |last, command| game.act(command).unwrap_or(last)))
    }
}

fn no_game() -> Words {
    words("Nenhum jogo foi começado.", "No game has been started.")
}
