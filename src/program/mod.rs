//! A student's program, from the files that they hand in to a machine that runs it. It reads no disk.
//!
//! [`Files`] gathers the sources, [`Choice`] picks the `main` and the files that it needs, and compiling that
//! gives a [`Program`].

mod archive;
mod cases;
mod choice;
mod explain;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod javascript;
pub mod limits;
mod linking;
pub mod messages;
mod outline;
mod ranking;
mod tokens;

use std::rc::Rc;

pub use cases::{Run, Stop, Verdict, check_runs};
pub use choice::Choice;
pub use explain::{explain, words};
pub use files::{Files, Origin, refusal};
#[cfg(not(target_arch = "wasm32"))]
pub use javascript::{check_javascript, run_javascript};
pub use tokens::tokens;

use crate::java::check::Checked;
use crate::java::machine::{Machine, Settings};
use crate::java::model::MethodId;

/// A program that compiles, and the method that starts it.
pub struct Program {
    checked: Rc<Checked>,
    main: MethodId,
}

impl Program {
    /// A fresh machine, about to run `main`.
    pub fn start(&self, settings: Settings) -> Machine {
        let mut machine = Machine::new(Rc::clone(&self.checked), settings);
        machine.start_main(self.main);
        machine
    }
}
