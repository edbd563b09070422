//! One QuickJS with the runtime loaded, held to the limits of a run.

use std::cell::RefCell;
use std::rc::Rc;

use rquickjs::function::IntoArgs;
use rquickjs::{Context, Ctx, Error, FromJs, Function, Module, Object, Result, Runtime, Value};

use super::host::{self, Console, State, problem_of};
use super::loader::{MAIN, Modules};
use crate::java::machine::Ending;
use crate::java::problem::{Cause, Position, Problem, messages};

/// 64 MB, and room for the runtime itself.
const MEMORY_BYTES: usize = 72 * 1024 * 1024;
/// About as many calls as Node allows.
const STACK_BYTES: usize = 8 * 1024 * 1024;

messages! {
    engine_failed(cause) =>
        "o motor de JavaScript do Fliperama falhou ({cause}). Seu programa pode estar certo.",
        "Fliperama's JavaScript engine failed ({cause}). Your program may well be right.";
}

pub struct Engine<'js> {
    pub ctx: Ctx<'js>,
    pub host: Object<'js>,
    exports: Object<'js>,
    state: Rc<RefCell<State>>,
}

impl<'js> Engine<'js> {
    pub fn with<T>(
        steps: u64,
        console: Option<Rc<RefCell<dyn Console>>>,
        work: impl for<'any> FnOnce(&Engine<'any>) -> Result<T>,
    ) -> Result<T> {
        let runtime = Runtime::new()?;
        let state = Rc::new(RefCell::new(State::new(steps, console)));
        let polled = Rc::clone(&state);
        runtime.set_memory_limit(MEMORY_BYTES);
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_loader(Modules, Modules);
        runtime.set_interrupt_handler(Some(Box::new(move || polled.borrow_mut().should_interrupt())));
        runtime.set_host_promise_rejection_tracker(Some(Box::new(|ctx, promise, reason, is_handled| {
            if Modules::ask::<()>(&ctx, "rejected", (promise, reason, is_handled)).is_err() {
                // Only a limit can make it fail, and that is noticed at the next turn.
                ctx.catch();
            }
        })));
        Context::full(&runtime)?.with(|ctx| {
            let exports = Module::import(&ctx, MAIN)?.finish()?;
            let result =
                work(&Engine { host: host::object(&ctx, &state)?, ctx, exports, state: Rc::clone(&state) });
            state.borrow_mut().flush();
            result
        })
    }

    /// Calls an export of `runtime/main.js`.
    pub fn call<T: FromJs<'js>>(&self, name: &str, arguments: impl IntoArgs<'js>) -> Result<T> {
        self.exports.get::<_, Function>(name)?.call(arguments)
    }

    pub fn run(&self, setup: Object<'js>) -> Result<Ending> {
        self.call::<()>("start", (self.host.clone(), setup))?;
        let mut thrown = None;
        while self.state.borrow().is_running() {
            // What `fail` itself throws comes from a listener of the program's, and is a failure like any other.
            let result = match thrown.take() {
                Some(error) => self.call::<()>("fail", (error,)),
                None => self.call::<()>("turn", ()),
            };
            thrown = match result {
                Err(Error::Exception) => Some(self.ctx.catch()),
                Err(other) => return Err(other),
                Ok(()) => self.ctx.drain_jobs().err().map(|error| error.into_value(&self.ctx)).transpose()?,
            };
        }
        let ending = self.state.borrow_mut().conclude();
        ending.map_or_else(|| self.cut_short(thrown), Ok)
    }

    fn cut_short(&self, interruption: Option<Value<'js>>) -> Result<Ending> {
        Ok(Ending::Stopped(problem_of(&self.call("cutShort", (interruption,))?)?))
    }
}

/// A failure of QuickJS or of the runtime, which is never the program's.
pub fn fault(path: &str, error: &Error) -> Problem {
    let position = Position { line: 1, column: 0 };
    Problem { cause: Cause::Unsupported, file: path.into(), position, message: engine_failed(error) }
}
