//! A run at full speed, and what any run tells the page.

use crate::java::machine::{Ending, Machine, Pause, Stream};
use crate::workshop::protocol::{Input, Output, Progress, State};

pub struct Run {
    machine: Machine,
}

impl Run {
    pub fn new(machine: Machine) -> Self {
        Self { machine }
    }

    pub fn proceed(&mut self, input: Option<&Input>) -> Progress {
        input.into_iter().for_each(|input| give(&mut self.machine, input));
        let state = self.machine.run_briefly().map_or(State::Running, state_after);
        Progress { output: take_output(&mut self.machine), state }
    }
}

pub fn give(machine: &mut Machine, input: &Input) {
    match input {
        Input::Line(line) => machine.give_input(format!("{line}\n").as_bytes()),
        Input::End => machine.close_input(),
    }
}

pub fn take_output(machine: &mut Machine) -> Vec<Output> {
    let output = |(stream, bytes): (Stream, Vec<u8>)| Output {
        is_error: stream == Stream::Err,
        text: String::from_utf8_lossy(&bytes).into_owned(),
    };
    machine.take_output().into_iter().map(output).collect()
}

pub fn state_after(pause: Pause) -> State {
    match pause {
        Pause::NeedsInput => State::NeedsInput,
        Pause::Ended(Ending::Finished) => State::Exited { status: 0 },
        Pause::Ended(Ending::Exited(status)) => State::Exited { status },
        Pause::Ended(Ending::Threw) => State::Threw,
        Pause::Ended(Ending::Stopped(problem)) => State::Stopped { problem: problem.into() },
        Pause::HasOutput | Pause::Stepped | Pause::Returned(_) | Pause::Raised(_) => State::Running,
    }
}
