//! A program that compiles. All of its files do, as with `javac *.java`.

use std::rc::Rc;

use super::{bench, outline};
use crate::java::check::{self, Source};
use crate::java::machine::{Machine, Settings};
use crate::java::model::MethodId;
use crate::program::{Choice, Files, Origin, messages};
use crate::workshop::protocol::{Cause, Chance, Checked, File, Problem, Trial};

pub struct Compiled {
    sources: Vec<Source>,
    checked: Rc<check::Checked>,
    /// First, the one that a run starts in.
    mains: Vec<MethodId>,
}

impl Compiled {
    /// `main` names a class. Without it, or if that class has no `main`, the likeliest is taken.
    pub fn of(files: &[File], main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let choice = choose(files).map_err(|problem| vec![problem])?;
        let source = |file: &File| Source { path: file.path.as_str().into(), text: file.text.clone() };
        let sources: Vec<Source> =
            files.iter().filter(|file| file.path.ends_with(".java")).map(source).collect();
        let checked =
            check::check(&sources).map_err(|all| Vec::from_iter(all.into_iter().map(Into::into)))?;
        let (world, mut mains) = (checked.world(), checked.main_methods());
        mains.sort_by_key(|method| {
            let class = Some(&**world.class(world.method(*method).owner).name());
            (class != main, class != choice.main().map(|(_, class)| class))
        });
        Ok(Self { sources, checked, mains })
    }

    pub fn summary(&self) -> Checked {
        let world = self.checked.world();
        let class_name = |method: &MethodId| world.show_class(world.method(*method).owner);
        Checked {
            classes: outline::classes(world),
            mains: self.mains.iter().map(class_name).collect(),
            ..Checked::default()
        }
    }

    /// A machine that is about to run `main`.
    pub fn start(&self, chance: Chance, locale: String) -> Result<Machine, Problem> {
        let main =
            self.mains.first().ok_or_else(|| Problem::of_no_file(Cause::Error, messages::no_main()))?;
        let mut machine = Machine::new(Rc::clone(&self.checked), settings(chance, locale));
        machine.start_main(*main);
        Ok(machine)
    }

    pub fn try_lines(&self, lines: &[String], chance: Chance, locale: String) -> Trial {
        bench::try_lines(&self.sources, self.checked.world(), lines, settings(chance, locale))
    }
}

/// It also holds the files against the limits of a program.
fn choose(files: &[File]) -> Result<Choice, Problem> {
    let mut gathered = Files::default();
    for file in files {
        gathered.add(&file.path, file.text.as_bytes(), Origin::Named)?;
    }
    Ok(Choice::of(gathered, None)?)
}

fn settings(chance: Chance, locale: String) -> Settings {
    Settings { locale, seed: chance.seed.into(), clock_millis: chance.clock, ..Settings::default() }
}
