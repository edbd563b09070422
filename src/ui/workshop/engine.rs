//! The workers that answer the workshop's questions, in the order that they were asked.

use serde::de::DeserializeOwned;
use wasm_bindgen_futures::JsFuture;

use super::{bridge, words};
use crate::authoring::protocol::Question;
use crate::editing::project::Project;
use crate::grade::protocol::{Reply, Request};
use crate::shell::Text;
use crate::workshop::protocol::{Answer, Ask, Chance, Checked, Problem};

/// A check ends the run in its worker, so runs have a worker to themselves.
#[derive(Clone, Copy)]
pub struct Engine {
    language: &'static str,
    job: &'static str,
}

impl Engine {
    /// Opens and makes zips, whatever the language of their files.
    pub const PACKER: Self = Self { language: "java", job: "check" };
    /// Judges a program, whatever its language.
    pub const GRADER: Self = Self { language: "java", job: "grade" };
    /// Holds the objects of the game that is played on a program.
    pub const PLAYER: Self = Self { language: "java", job: "play" };
    /// Runs a draft's solution on its cases.
    pub const REVIEWER: Self = Self { job: "review", ..Self::GRADER };
    /// Runs the changes to it, which takes a while.
    pub const APPRAISER: Self = Self { job: "appraise", ..Self::GRADER };
    /// Judge a class side by side. Each may take a run's whole memory, so more would cost too much.
    pub const MARKERS: [Self; 3] = [
        Self { job: "mark 1", ..Self::GRADER },
        Self { job: "mark 2", ..Self::GRADER },
        Self { job: "mark 3", ..Self::GRADER },
    ];

    pub fn checking(project: &Project) -> Self {
        Self { language: if project.is_java() { "java" } else { "javascript" }, job: "check" }
    }

    pub fn running(project: &Project) -> Self {
        Self { job: "run", ..Self::checking(project) }
    }

    pub fn ask(self, ask: &Ask) -> impl Future<Output = Result<Answer, Problem>> + use<> {
        let reply = self.send(&serde_json::to_string(ask).unwrap_or_default());
        async move {
            match serde_json::from_str(&reply.await?) {
                Ok(Answer::Refused { problem }) => Err(problem),
                Ok(answer) => Ok(answer),
                Err(_) => Err(words::crashed()),
            }
        }
    }

    pub fn request(self, request: &Request) -> impl Future<Output = Result<Reply, Problem>> + use<> {
        let reply = self.send(&serde_json::to_string(request).unwrap_or_default());
        async move { serde_json::from_str(&reply.await?).map_err(|_| words::crashed()) }
    }

    pub fn answer<T: DeserializeOwned>(
        self,
        question: &Question,
    ) -> impl Future<Output = Result<T, Text>> + use<T> {
        let reply = self.send(&serde_json::to_string(question).unwrap_or_default());
        async move {
            let reply = reply.await.map_err(|problem| problem.words)?;
            serde_json::from_str(&reply).map_err(|_| words::crashed().words)?
        }
    }

    /// The question joins the queue at once, and not when the answer is awaited.
    fn send(self, question: &str) -> impl Future<Output = Result<String, Problem>> + use<> {
        let reply = JsFuture::from(bridge::ask(self.language, self.job, question));
        async move {
            let reply = reply.await.map_err(|failure| {
                if failure == "unloaded" { words::unloaded() } else { words::crashed() }
            })?;
            Ok(reply.as_string().unwrap_or_default())
        }
    }

    /// Makes this the worker's program. A failure is told among its problems.
    pub fn check(self, project: &Project) -> impl Future<Output = Checked> + use<> {
        let answer = self.ask(&Ask::Check { files: project.files.clone(), main: project.main.clone() });
        async move {
            match answer.await {
                Ok(Answer::Checked(checked)) => checked,
                other => Checked {
                    problems: vec![other.err().unwrap_or_else(words::crashed)],
                    ..Checked::default()
                },
            }
        }
    }

    /// Ends the worker unless it answers soon.
    pub fn interrupt(self) {
        bridge::interrupt(self.language, self.job);
    }
}

pub fn new_chance() -> Chance {
    Chance { seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32, clock: js_sys::Date::now() as i64 }
}
