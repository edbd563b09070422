//! Runs a checked program on a call stack and a heap of its own, so that it can be paused and looked into.
//!
//! A run depends only on its [`Settings`] and its input. A clone is a snapshot, which goes on as the original
//! would.

mod arrays;
mod collector;
mod console;
mod exceptions;
mod frames;
mod heap;
mod inspection;
mod interpreter;
mod invocation;
mod messages;
mod natives;
mod services;
mod stepping;
mod strings;
mod traces;
mod values;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::console::Console;
pub use self::console::Stream;
use self::exceptions::Fault;
use self::frames::{Purpose, Stack};
use self::heap::Heap;
pub use self::inspection::{Activation, Dispatch, Parts, Variable, View};
pub use self::invocation::Misuse;
use self::natives::Native;
use self::services::Initialization;
pub use self::stepping::{Crossing, Spot};
use self::strings::Strings;
pub use self::values::{Object, Value};
use super::check::Checked;
use super::compile::{Image, Origin, Reference, Slot, TypeId};
use super::model::{MethodId, World};
use super::problem::{Cause, Problem};

/// How many steps go by between two chances to show output.
const SLICE: u64 = 4_000_000;

/// Whose code may run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Anywhere,
    Library,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// `en-US` or `pt-BR`.
    pub locale: String,
    /// Every unseeded `Random` draws from it.
    pub seed: u64,
    /// When the run starts, in milliseconds since 1970.
    pub clock_millis: i64,
    /// How much work the run may do. An instruction is one step, and costlier work counts as more.
    pub steps: u64,
    /// A terminal gives a line at a time. A pipe gives all that it has, so a second `Scanner` finds nothing.
    pub is_input_piped: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { locale: "en-US".into(), seed: 0, clock_millis: 0, steps: 2_000_000_000, is_input_piped: false }
    }
}

/// Why the machine gave control back.
#[derive(Debug, Clone, PartialEq)]
pub enum Pause {
    NeedsInput,
    /// Comes now and then, so that output shows while the program runs.
    HasOutput,
    /// [`Machine::step`] is at the start of a line.
    Stepped,
    /// The call begun by [`Machine::start_call`] is over. The machine holds the objects of these two.
    Returned(Value),
    Raised(Object),
    Ended(Ending),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Exited(i32),
    /// Nothing caught an exception, whose trace is already on [`Stream::Err`].
    Threw,
    /// Our gap or a limit, at the innermost line of the student's code.
    Stopped(Problem),
}

#[derive(Clone)]
pub struct Machine {
    image: Rc<Image>,
    settings: Settings,
    stack: Stack,
    heap: Heap,
    statics: Vec<Slot>,
    /// By class.
    initializations: Vec<Initialization>,
    strings: Strings,
    class_objects: FxHashMap<TypeId, Reference>,
    /// What Rust keeps alive, and how many times over.
    held: FxHashMap<Reference, u32>,
    /// By method.
    natives: Vec<Option<Native>>,
    console: Console,
    steps_used: u64,
    slept_millis: i64,
    seeds_drawn: u64,
    has_read_clock: bool,
    /// Takes the blame for a stop when none of the student's code is running.
    entry: MethodId,
    uncaught: Option<Object>,
    ending: Option<Ending>,
}

impl Machine {
    pub fn new(program: Rc<Checked>, settings: Settings) -> Self {
        let image = Rc::new(Image::new(program));
        Self {
            strings: Strings::new(&image),
            image,
            settings,
            stack: Stack::default(),
            heap: Heap::default(),
            statics: Vec::new(),
            initializations: Vec::new(),
            class_objects: FxHashMap::default(),
            held: FxHashMap::default(),
            natives: Vec::new(),
            console: Console::default(),
            steps_used: 0,
            slept_millis: 0,
            seeds_drawn: 0,
            has_read_clock: false,
            entry: MethodId(0),
            uncaught: None,
            ending: None,
        }
    }

    /// The classes, fields and methods that the ids in this interface stand for.
    pub fn world(&self) -> &World {
        self.image.world()
    }

    pub fn start_main(&mut self, main: MethodId) {
        self.start(main, Origin::Main(main), Purpose::Main, &[]);
    }

    /// A run that has ended leaves its frames to be looked at, until something else starts.
    fn start(&mut self, method: MethodId, origin: Origin, purpose: Purpose, arguments: &[Slot]) {
        if self.ending.take().is_some() {
            self.stack.frames.clear();
        }
        self.entry = method;
        self.push_frame(origin, purpose, arguments);
    }

    /// Runs until there is something to tell.
    pub fn run(&mut self) -> Pause {
        loop {
            if let Some(pause) = self.run_briefly() {
                return pause;
            }
            if self.console.has_output() {
                return Pause::HasOutput;
            }
        }
    }

    /// Runs for some milliseconds, or until it cannot go on.
    pub fn run_briefly(&mut self) -> Option<Pause> {
        self.advance(SLICE, Reach::Anywhere).err()
    }

    /// Runs for at least so many steps, and leaves the innermost function compiled.
    fn advance(&mut self, count: u64, reach: Reach) -> Result<(), Pause> {
        let image = Rc::clone(&self.image);
        let until = self.steps_used.saturating_add(count);
        loop {
            if let Some(ending) = &self.ending {
                return Err(Pause::Ended(ending.clone()));
            }
            let outcome = self.prepare_frame(&image).and_then(|()| self.proceed(&image, until, reach));
            match outcome {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(fault) => self.handle(fault)?,
            }
        }
    }

    /// Tells whether it had already gone as far as it may.
    fn proceed(&mut self, image: &Image, until: u64, reach: Reach) -> Result<bool, Fault> {
        if self.steps_used >= self.settings.steps {
            return Err(Fault::stop(Cause::Limit, messages::too_many_steps(self.settings.steps)));
        }
        if self.steps_used >= until || (reach == Reach::Library && self.spot().is_some()) {
            return Ok(true);
        }
        if let Some(op) = self.interpret(image, until.min(self.settings.steps) - self.steps_used, reach) {
            self.serve(image, op)?;
        }
        Ok(false)
    }

    fn charge(&mut self, steps: usize) {
        self.steps_used = self.steps_used.saturating_add(steps as u64);
    }

    pub fn steps_used(&self) -> u64 {
        self.steps_used
    }

    /// What its objects take, dead ones too, and so about what a snapshot costs.
    pub fn heap_bytes(&self) -> usize {
        self.heap.size
    }

    /// Lets the machine take this many more steps, whatever it was allowed before.
    pub fn allow_steps(&mut self, count: u64) {
        self.settings.steps = self.steps_used.saturating_add(count);
    }

    /// Whether the run so far would be the same with another seed and another clock.
    pub fn is_repeatable(&self) -> bool {
        self.seeds_drawn == 0 && !self.has_read_clock
    }

    pub fn give_input(&mut self, bytes: &[u8]) {
        self.console.input.extend(bytes);
    }

    pub fn close_input(&mut self) {
        self.console.is_input_closed = true;
    }

    /// What was written since the last time, in order.
    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        self.console.take_output()
    }
}
