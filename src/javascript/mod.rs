//! Students' JavaScript, run by QuickJS as Node would run it.
//!
//! All that a program sees is in `runtime/`, which the page runs too. This is that runtime's native host. It needs a
//! thread whose stack is larger than 8 MB.

mod engine;
mod host;
mod loader;

use std::cell::RefCell;
use std::rc::Rc;

use rquickjs::{Ctx, Function, Module, Object};

use crate::java::check::Source;
use crate::java::machine::{Ending, Settings};
use crate::java::problem::{Cause, Message, Problem};
use engine::{Engine, fault};
pub use host::Console;
use host::{message_of, problem_of};

/// Sources whose syntax is sound, and the one that starts them.
pub struct Program {
    sources: Vec<Source>,
    main: String,
}

/// What came of looking at the files that were handed in.
pub struct Prepared {
    pub program: Result<Program, Vec<Problem>>,
    /// Under the paths that problems give.
    pub sources: Vec<Source>,
    /// Where it starts, when that took a choice.
    pub notes: Vec<Message>,
}

/// How a run went.
pub struct Outcome {
    pub ending: Ending,
    /// Whether it used neither chance nor the clock.
    pub is_repeatable: bool,
}

impl Program {
    /// Takes the file that is asked for or else the likeliest, of sources that each say whether the user named them.
    pub fn prepare(files: &[(Source, bool)], main: Option<&str>) -> Prepared {
        let prepared = Engine::with(Settings::default().steps, None, |engine| prepare(engine, files, main));
        prepared.unwrap_or_else(|error| Prepared {
            program: Err(vec![fault(files.first().map_or("", |(source, _)| &source.path), &error)]),
            sources: Vec::new(),
            notes: Vec::new(),
        })
    }

    /// Runs it to its end, in a QuickJS of its own.
    pub fn run(&self, settings: &Settings, console: Rc<RefCell<dyn Console>>) -> Outcome {
        let outcome = Engine::with(settings.steps, Some(console), |engine| {
            let setup = Object::new(engine.ctx.clone())?;
            let files = self.sources.iter().map(|source| file(&engine.ctx, source, false));
            setup.set("files", files.collect::<Result<Vec<_>, _>>()?)?;
            setup.set("main", self.main.as_str())?;
            setup.set("seed", (settings.seed ^ (settings.seed >> 32)) as u32)?;
            setup.set("clock", settings.clock_millis as f64)?;
            setup.set("isInputPiped", settings.is_input_piped)?;
            let ending = engine.run(setup)?;
            Ok(Outcome { ending, is_repeatable: engine.call("isRepeatable", ())? })
        });
        outcome.unwrap_or_else(|error| Outcome {
            ending: Ending::Stopped(fault(&self.main, &error)),
            is_repeatable: true,
        })
    }
}

fn prepare<'js>(
    engine: &Engine<'js>,
    files: &[(Source, bool)],
    main: Option<&str>,
) -> rquickjs::Result<Prepared> {
    let given = files.iter().map(|(source, is_named)| file(&engine.ctx, source, *is_named));
    let given = given.collect::<Result<Vec<_>, _>>()?;
    let compile_module = Function::new(engine.ctx.clone(), |ctx: Ctx<'js>, path: String, text: String| {
        Module::declare(ctx, path, text).map(drop)
    })?;
    let found: Object = engine.call("prepare", (engine.host.clone(), given, main, compile_module))?;
    let sources = found.get::<_, Vec<String>>("paths")?.into_iter().zip(files);
    let sources: Vec<Source> =
        sources.map(|(path, (source, _))| Source { path: path.into(), text: source.text.clone() }).collect();
    let problems = found.get::<_, Vec<Object>>("problems")?;
    let mut problems = problems.iter().map(problem_of).collect::<Result<Vec<_>, _>>()?;
    problems.sort_by_key(|problem| problem.cause != Cause::Error);
    let program = Program { sources: sources.clone(), main: found.get("main")? };
    Ok(Prepared {
        program: if problems.is_empty() { Ok(program) } else { Err(problems) },
        sources,
        notes: found.get::<_, Vec<Object>>("notes")?.iter().map(message_of).collect::<Result<_, _>>()?,
    })
}

fn file<'js>(ctx: &Ctx<'js>, source: &Source, is_named: bool) -> rquickjs::Result<Object<'js>> {
    let file = Object::new(ctx.clone())?;
    file.set("path", &*source.path)?;
    // QuickJS takes its sources as C strings.
    file.set("text", source.text.replace('\0', "\\x00"))?;
    file.set("isNamed", is_named)?;
    Ok(file)
}
