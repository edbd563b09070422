//! Answers the page's questions about a Java program.

use super::java::{Compiled, Recording, Run};
use super::protocol::{Answer, Ask, Cause, Checked, Input, Problem};
use super::{messages, packing};
use crate::java::problem::Message;

/// Holds the program that was last checked, and its run.
#[derive(Default)]
pub struct Engine {
    program: Option<Compiled>,
    run: Option<Running>,
}

enum Running {
    Plain(Box<Run>),
    Recorded(Box<Recording>),
}

fn refusal(message: Message) -> Problem {
    Problem::of_no_file(Cause::Error, message)
}

impl Engine {
    /// Answers the JSON of an [`Ask`] with that of an [`Answer`].
    pub fn answer_json(&mut self, question: &str) -> String {
        let answer = match serde_json::from_str(question) {
            Ok(ask) => self.answer(ask),
            Err(error) => Answer::Refused {
                problem: Problem::of_no_file(Cause::Unsupported, messages::unreadable_question(error)),
            },
        };
        serde_json::to_string(&answer).unwrap_or_default()
    }

    pub fn answer(&mut self, ask: Ask) -> Answer {
        self.try_to_answer(ask).unwrap_or_else(|problem| Answer::Refused { problem })
    }

    fn try_to_answer(&mut self, ask: Ask) -> Result<Answer, Problem> {
        match ask {
            Ask::Check { files, main } => {
                let compiled = Compiled::of(&files, main.as_deref());
                let checked = match &compiled {
                    Ok(program) => program.summary(),
                    Err(problems) => Checked { problems: problems.clone(), ..Checked::default() },
                };
                *self = Self { program: compiled.ok(), run: None };
                Ok(Answer::Checked(checked))
            }
            Ask::Start { chance, locale, is_recorded } => {
                let machine = self.program()?.start(chance, locale)?;
                self.run = Some(if is_recorded {
                    Running::Recorded(Box::new(Recording::new(machine)))
                } else {
                    Running::Plain(Box::new(Run::new(machine)))
                });
                self.proceed(None)
            }
            Ask::Proceed { input } => self.proceed(input),
            Ask::Go { motion } => {
                let moment = match &mut self.run {
                    Some(Running::Recorded(recording)) => recording.go(&motion),
                    _ => None,
                };
                moment.map(Box::new).map(Answer::Moment).ok_or_else(|| refusal(messages::no_steps()))
            }
            Ask::Try { lines, chance, locale } => {
                Ok(Answer::Tried(Box::new(self.program()?.try_lines(&lines, chance, locale))))
            }
            Ask::Open { uploads } => packing::open(&uploads),
            Ask::Zip { files } => packing::zip(&files),
        }
    }

    fn program(&self) -> Result<&Compiled, Problem> {
        self.program.as_ref().ok_or_else(|| refusal(messages::no_program()))
    }

    fn proceed(&mut self, input: Option<Input>) -> Result<Answer, Problem> {
        Ok(Answer::Ran(match self.run.as_mut().ok_or_else(|| refusal(messages::no_run()))? {
            Running::Plain(run) => run.proceed(input.as_ref()),
            Running::Recorded(recording) => recording.proceed(input),
        }))
    }
}
