//! Resolves every name, type and overload of a program, and refuses what javac refuses.

mod access;
mod arguments;
mod arrays;
mod assignments;
mod bodies;
mod build;
mod calls;
mod conditionals;
mod constants;
mod constructors;
mod context;
mod conversions;
mod creation;
mod expressions;
mod folding;
mod hints;
mod implicit;
mod invocations;
mod lambdas;
mod loops;
mod messages;
mod names;
mod operators;
mod overloads;
mod references;
mod shapes;
mod statements;
mod switches;
mod tries;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::java::model::{ClassId, FieldId, FileId, MethodId, Type, World};
use crate::java::problem::{Cause, Problem};
use crate::java::syntax::ast::Modifiers;
use crate::java::tree::{Body, Constant};
use crate::java::{library, rules, syntax};
use context::Checker;

/// One file of a program.
#[derive(Debug, Clone)]
pub struct Source {
    pub path: Rc<str>,
    pub text: String,
}

/// A program that compiles.
#[derive(Debug, Default)]
pub struct Checked {
    world: World,
    bodies: RefCell<FxHashMap<MethodId, Rc<Body>>>,
    constants: RefCell<FxHashMap<FieldId, Option<Constant>>>,
}

/// Gives the problems in javac's order: syntax, then declarations, then the bodies of each class.
pub fn check(sources: &[Source]) -> Result<Rc<Checked>, Vec<Problem>> {
    let checked = Checked::default();
    let (mut files, mut classes, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for source in sources {
        match syntax::parse(&source.path, &source.text) {
            Ok(unit) => {
                let (file, declared) = checked.world.add_source(source.path.clone(), unit);
                files.push(file);
                classes.extend(declared);
            }
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() {
        problems = checked.check_classes(&files, &classes);
    }
    if problems.is_empty() { Ok(Rc::new(checked)) } else { Err(problems) }
}

/// What is wrong in the class library, which a run checks only as far as it uses it.
pub fn check_library() -> Vec<Problem> {
    let checked = Checked::default();
    let classes: Vec<_> =
        library::classes().iter().filter_map(|name| checked.world.find_class(name)).collect();
    let files: Vec<_> = classes.iter().map(|class| checked.world.class(*class).file).collect();
    checked.check_classes(&files, &classes)
}

impl Checked {
    pub fn world(&self) -> &World {
        &self.world
    }

    fn check_classes(&self, files: &[FileId], classes: &[ClassId]) -> Vec<Problem> {
        let world = &self.world;
        files.iter().for_each(|file| world.check_imports(*file));
        classes.iter().for_each(|class| self.resolve_headers(*class));
        classes.iter().for_each(|class| self.resolve_members(*class));
        classes.iter().for_each(|class| rules::check_headings(world, *class));
        let mut problems = world.take_problems_after(0);
        world.check_type_arguments();
        for class in classes {
            Checker::new(self, *class).check_class(*class);
            world.check_type_arguments();
            if problems.is_empty() && world.problem_count() == 0 {
                rules::check_flow(world, *class, &|method| self.bodies.borrow().get(&method).cloned());
            } else {
                let mut found = world.take_problems_after(0);
                found.sort_by_key(|problem| (problem.file.clone(), problem.position.line));
                problems.extend(found);
            }
            problems.extend(world.take_problems_after(0));
        }
        problems.dedup_by(|next, last| (&next.file, next.position) == (&last.file, last.position));
        problems
    }

    fn resolve_headers(&self, class: ClassId) {
        self.world.supertypes(class);
        for variable in self.world.class(class).own_type_parameters() {
            self.world.upper_bound(*variable);
        }
        self.world.member_classes(class).iter().for_each(|member| self.resolve_headers(*member));
    }

    fn resolve_members(&self, class: ClassId) {
        let members = self.world.members(class);
        let mut methods: Vec<_> = members.constructors.iter().chain(&members.methods).collect();
        methods.sort();
        for method in methods {
            self.world.method(*method);
        }
        self.world.member_classes(class).iter().for_each(|member| self.resolve_members(*member));
    }

    /// The body of a method that is neither abstract nor native. A problem here is in our library.
    pub fn body(&self, method: MethodId) -> Result<Rc<Body>, Problem> {
        if let Some(body) = self.bodies.borrow().get(&method) {
            return Ok(body.clone());
        }
        let body = Checker::new(self, self.world.method(method).owner).check_method(method);
        match self.world.take_problems_after(0).into_iter().next() {
            Some(problem) => {
                self.bodies.borrow_mut().remove(&method);
                Err(Problem { cause: Cause::Unsupported, ..problem })
            }
            None => Ok(body),
        }
    }

    /// The value of a field that is a compile-time constant.
    pub fn constant(&self, field: FieldId) -> Option<Constant> {
        Checker::new(self, self.world.field(field).owner).field_constant(field)
    }

    /// Where the program could start: each classic `main`, then those that newer JDKs also launch.
    pub fn main_methods(&self) -> Vec<MethodId> {
        let world = &self.world;
        let arguments = [Type::array_of(world.string())];
        let is_classic = |id: &MethodId| {
            let method = world.method(*id);
            method.modifiers.contains(Modifiers::PUBLIC | Modifiers::STATIC) && method.parameters == arguments
        };
        let can_launch = |id: &MethodId| {
            let method = world.method(*id);
            let class = world.class(method.owner);
            let can_be_built = || {
                !class.is_inner
                    && !class.modifiers.contains(Modifiers::ABSTRACT)
                    && world.find_method(method.owner, "<init>", 0).is_some()
            };
            method.returns == Type::Void
                && !method.is_private()
                && (method.parameters.is_empty() || method.parameters == arguments)
                && (method.is_static() || can_be_built())
        };
        let main_of = |class| {
            let mains = world.methods_named(class, "main").iter().copied().filter(can_launch);
            mains.min_by_key(|id| (!is_classic(id), world.method(*id).parameters.is_empty()))
        };
        let mut mains: Vec<_> = world.program_classes().into_iter().filter_map(main_of).collect();
        mains.sort_by_key(|id| !is_classic(id));
        mains
    }
}
