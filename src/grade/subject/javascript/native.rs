//! The command line's host for `guest/subject.js`, on rquickjs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use include_dir::{Dir, include_dir};
use rquickjs::context::EvalOptions;
use rquickjs::loader::{BuiltinLoader, ImportAttributes, Resolver};
use rquickjs::{Context, Ctx, Function, Module, Object, Result, Runtime, Value};

static FOLDERS: [Dir; 2] = [
    include_dir!("$CARGO_MANIFEST_DIR/src/javascript/runtime"),
    include_dir!("$CARGO_MANIFEST_DIR/src/grade/subject/javascript/guest"),
];
const PREFIX: &str = "fliperama:";
const MEMORY_BYTES: usize = 72 * 1024 * 1024;
/// Fits in any thread's stack.
const STACK_BYTES: usize = 512 * 1024;
/// A call of the library is one step however long it takes, so time stops the loops that steps would not.
const MOST_TIME: Duration = Duration::from_secs(10);

thread_local! {
    static QUICKJS: RefCell<Option<QuickJs>> = const { RefCell::new(None) };
}

struct QuickJs {
    context: Context,
    /// The polls that are left, and since when.
    allowance: Rc<Cell<(u32, Instant)>>,
}

/// No two of our files share a name, whatever their folders.
struct ByName;

impl Resolver for ByName {
    fn resolve<'js>(
        &mut self,
        _: &Ctx<'js>,
        _: &str,
        path: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<String> {
        Ok(format!("{PREFIX}{}", path.rsplit('/').next().unwrap_or(path)))
    }
}

impl QuickJs {
    fn new() -> Result<Self> {
        let (runtime, mut loader) = (Runtime::new()?, BuiltinLoader::default());
        for file in FOLDERS.iter().flat_map(Dir::files) {
            loader.add_module(format!("{PREFIX}{}", file.path().display()), file.contents());
        }
        let allowance = Rc::new(Cell::new((0_u32, Instant::now())));
        let polled = Rc::clone(&allowance);
        runtime.set_memory_limit(MEMORY_BYTES);
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_loader(ByName, loader);
        runtime.set_interrupt_handler(Some(Box::new(move || {
            let (polls, began) = polled.get();
            polled.set((polls.saturating_sub(1), began));
            polls == 0 || began.elapsed() > MOST_TIME
        })));
        Ok(Self { context: Context::full(&runtime)?, allowance })
    }

    fn ask(&self, question: &str, polls: u32) -> Option<String> {
        self.allowance.set((polls, Instant::now()));
        self.context.with(|ctx| answer(&ctx, question).inspect_err(|_| drop(ctx.catch())).ok())
    }
}

fn answer<'js>(ctx: &Ctx<'js>, question: &str) -> Result<String> {
    const KEPT: &str = "__subject";
    if !ctx.globals().contains_key(KEPT)? {
        ctx.globals().set(KEPT, Module::import(ctx, "subject.js")?.finish::<Object>()?)?;
    }
    let answer: Function = ctx.globals().get::<_, Object>(KEPT)?.get("answer")?;
    answer.call((Function::new(ctx.clone(), evaluate)?, question))
}

fn evaluate<'js>(ctx: Ctx<'js>, path: String, text: String) -> Result<Value<'js>> {
    let mut options = EvalOptions::default();
    (options.strict, options.filename) = (false, Some(path));
    ctx.eval_with_options(text, options)
}

/// Puts a question to this thread's QuickJS, or to a fresh one. There is no answer if it is polled too often.
pub fn ask(question: &str, polls: u32, is_fresh: bool) -> Option<String> {
    QUICKJS.with_borrow_mut(|quickjs| {
        if is_fresh {
            *quickjs = QuickJs::new().ok();
        }
        quickjs.as_ref()?.ask(question, polls)
    })
}
