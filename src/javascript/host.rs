//! The functions that the runtime is given, as `runtime/host.js` describes them, and what they keep count of.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::context::EvalOptions;
use rquickjs::{Ctx, Function, Object, Promise, Result, Value};

use crate::java::machine::{Ending, Stream};
use crate::java::problem::{Cause, Message, Position, Problem};

const OUTPUT_BYTES: usize = 4 * 1024 * 1024;
/// QuickJS polls after 10,000 calls and jumps. Each counts as 20 steps, which is about what it costs in Java's.
const STEPS_PER_POLL: u64 = 200_000;
/// A call of the library counts as one call however long it takes, so time stops the loops that steps would not.
const NANOS_PER_STEP: u64 = 5;
const LEAST_TIME: Duration = Duration::from_secs(10);

/// A program's standard streams.
pub trait Console {
    fn write(&mut self, stream: Stream, bytes: &[u8]);
    /// Waits for whole lines, or for the last of the input. None at its end.
    fn read(&mut self) -> Option<String>;
}

pub struct State {
    console: Option<Rc<RefCell<dyn Console>>>,
    /// Standard output that the console has not had yet.
    unwritten: Vec<u8>,
    printed: usize,
    steps_left: u64,
    allowed: Duration,
    /// Moved on by each wait for the console.
    began: Instant,
    is_cut: bool,
    is_concluded: bool,
    ending: Option<Ending>,
}

impl State {
    pub fn new(steps: u64, console: Option<Rc<RefCell<dyn Console>>>) -> Self {
        Self {
            console,
            unwritten: Vec::new(),
            printed: 0,
            steps_left: steps,
            allowed: Duration::from_nanos(steps.saturating_mul(NANOS_PER_STEP)).max(LEAST_TIME),
            began: Instant::now(),
            is_cut: false,
            is_concluded: false,
            ending: None,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.is_cut && self.ending.is_none()
    }

    pub fn should_interrupt(&mut self) -> bool {
        self.flush();
        self.is_cut |= self.steps_left < STEPS_PER_POLL || self.began.elapsed() > self.allowed;
        self.steps_left = self.steps_left.saturating_sub(STEPS_PER_POLL);
        !self.is_running() && !self.is_concluded
    }

    /// Lets the runtime answer questions again. There is no ending if the run used up its steps.
    pub fn conclude(&mut self) -> Option<Ending> {
        self.is_concluded = true;
        self.ending.clone()
    }

    pub fn flush(&mut self) {
        let bytes = std::mem::take(&mut self.unwritten);
        if !bytes.is_empty() {
            self.wait_for(|console| console.write(Stream::Out, &bytes));
        }
    }

    fn wait_for<T>(&mut self, action: impl FnOnce(&mut dyn Console) -> T) -> Option<T> {
        let before = Instant::now();
        let result = action(&mut *self.console.as_ref()?.borrow_mut());
        self.began += before.elapsed();
        Some(result)
    }

    fn write(&mut self, is_error: bool, text: &str) -> bool {
        self.printed = self.printed.saturating_add(text.len());
        if !self.is_running() || self.printed > OUTPUT_BYTES {
            return false;
        } else if is_error {
            self.flush();
            self.wait_for(|console| console.write(Stream::Err, text.as_bytes()));
        } else {
            self.unwritten.extend(text.as_bytes());
        }
        true
    }

    fn read(&mut self) -> Option<String> {
        self.flush();
        if self.is_running() { self.wait_for(|console| console.read())? } else { None }
    }
}

pub fn object<'js>(ctx: &Ctx<'js>, state: &Rc<RefCell<State>>) -> Result<Object<'js>> {
    let host = Object::new(ctx.clone())?;
    let [writer, reader, ender] = [(); 3].map(|()| Rc::clone(state));
    let write = move |is_error: bool, text: String| writer.borrow_mut().write(is_error, &text);
    let end = move |ending: Object<'js>| -> Result<()> {
        let ending = ending_of(&ending)?;
        let mut state = ender.borrow_mut();
        if state.is_running() {
            state.ending = Some(ending);
        }
        Ok(())
    };
    host.set("write", Function::new(ctx.clone(), write)?)?;
    host.set("read", Function::new(ctx.clone(), move || reader.borrow_mut().read())?)?;
    host.set("end", Function::new(ctx.clone(), end)?)?;
    host.set("evaluate", Function::new(ctx.clone(), evaluate)?)?;
    host.set("settled", Function::new(ctx.clone(), settled)?)?;
    Ok(host)
}

fn evaluate<'js>(ctx: Ctx<'js>, path: String, text: String) -> Result<Value<'js>> {
    let mut options = EvalOptions::default();
    options.strict = false;
    options.filename = Some(path);
    ctx.eval_with_options(text, options)
}

fn settled<'js>(ctx: Ctx<'js>, promise: Promise<'js>) -> Vec<Value<'js>> {
    match promise.result() {
        None => Vec::new(),
        Some(Ok(value)) => vec![Value::new_bool(ctx, false), value],
        Some(Err(_)) => vec![Value::new_bool(ctx.clone(), true), ctx.catch()],
    }
}

fn ending_of(ending: &Object) -> Result<Ending> {
    Ok(match ending.get::<_, String>("state")?.as_str() {
        "exited" => Ending::Exited(ending.get("status")?),
        "threw" => Ending::Threw,
        _ => Ending::Stopped(problem_of(&ending.get("problem")?)?),
    })
}

pub fn problem_of(problem: &Object) -> Result<Problem> {
    let place: Object = problem.get("place")?;
    Ok(Problem {
        cause: match problem.get::<_, String>("cause")?.as_str() {
            "error" => Cause::Error,
            "limit" => Cause::Limit,
            _ => Cause::Unsupported,
        },
        file: place.get::<_, String>("path")?.into(),
        position: Position { line: place.get("line")?, column: problem.get("column")? },
        message: message_of(&problem.get("words")?)?,
    })
}

pub fn message_of(words: &Object) -> Result<Message> {
    let is_about_steps = words.get::<_, Option<String>>("code")?.is_some_and(|code| code == "too_many_steps");
    let code = if is_about_steps { "too_many_steps" } else { "javascript" };
    Ok(Message { code, portuguese: words.get("pt")?, english: words.get("en")? })
}
