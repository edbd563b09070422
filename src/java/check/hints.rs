//! Picks the words for a name or a type that is wrong, so that they say what to do.

use super::arguments::Argument;
use super::context::Checker;
use super::invocations::{Failure, Lookup};
use super::messages;
use super::overloads::parameter_at;
use crate::java::model::{ClassId, Meaning, Method, MethodId, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, ExprKind as Written, TypeName, TypeNameKind};
use crate::java::tree::{Expr, Primitive};

pub fn written_name(written: &TypeName) -> String {
    match &written.kind {
        TypeNameKind::Named(segments) => {
            segments.iter().map(|segment| &*segment.name.name).collect::<Vec<_>>().join(".")
        }
        TypeNameKind::Array(element) => written_name(element),
        _ => "?".into(),
    }
}

pub fn written_path(expr: &ast::Expr) -> String {
    match &expr.kind {
        Written::Name(name) => name.to_string(),
        Written::Select { target, name } => format!("{}.{name}", written_path(target)),
        Written::Type(written) => written_name(written),
        _ => "?".into(),
    }
}

/// The candidate that a slip of a letter or two, or of a capital, would have turned into the name.
fn most_like<'c>(name: &str, candidates: impl Iterator<Item = &'c str>) -> Option<&'c str> {
    let (lowercase, allowed) = (name.to_lowercase(), (name.len() / 4).min(2));
    let near = candidates.filter(|candidate| {
        *candidate != name && name.len() <= 60 && candidate.len().abs_diff(name.len()) <= allowed
    });
    let ranked =
        near.map(|candidate| (strsim::osa_distance(&lowercase, &candidate.to_lowercase()), candidate));
    ranked.filter(|(distance, _)| *distance <= allowed).min().map(|(_, candidate)| candidate)
}

impl<'w> Checker<'w> {
    pub fn mismatch(&self, from: &Type, to: &Type) -> Message {
        let world = self.world;
        let (given, wanted) = (self.show(from), self.show(to));
        let is_number = |ty: &Type| {
            self.primitive_of(ty)
                .is_some_and(|primitive| primitive.is_numeric() && primitive != Primitive::Char)
        };
        match (from, to) {
            (Type::Void, _) => messages::void_value(),
            (Type::Primitive(from), Type::Primitive(to)) if from.is_numeric() && to.is_numeric() => {
                messages::lossy_conversion(given, wanted)
            }
            _ if *from == world.string() && is_number(to) => {
                let primitive = self.primitive_of(to).unwrap_or(Primitive::Int);
                let parser = if primitive == Primitive::Int { "Int" } else { primitive.box_name() };
                messages::text_as_number(wanted, format!("{}.parse{parser}", primitive.box_name()))
            }
            _ if *from == world.string() && self.primitive_of(to) == Some(Primitive::Char) => {
                messages::text_as_char()
            }
            _ if *to == world.string() && self.primitive_of(from).is_some() => messages::value_as_text(given),
            (Type::Class(..), Type::Class(..)) if world.is_subtype(to, from) => {
                messages::needs_downcast(given, wanted)
            }
            _ => messages::incompatible_types(given, wanted),
        }
    }

    pub fn impossible_cast(&self, from: &Type, to: &Type) -> Message {
        let involves_text = [from, to].contains(&&self.world.string())
            && [from, to].iter().any(|ty| self.primitive_of(ty).is_some());
        if involves_text {
            self.mismatch(from, to)
        } else {
            messages::impossible_cast(self.show(from), self.show(to))
        }
    }

    pub fn not_an_array(&self, ty: &Type) -> Message {
        let getter =
            ["charAt", "get"].into_iter().find(|name| !self.methods_of(ty, name, Some(1)).is_empty());
        getter.map_or_else(
            || messages::not_an_array(self.show(ty)),
            |getter| messages::index_needs_method(self.show(ty), getter),
        )
    }

    /// A name that stands where a value should, and is a class or nothing at all.
    pub fn not_a_variable(&self, meaning: &Meaning, expr: &ast::Expr) -> Expr {
        let (world, here, path) = (self.world, self.context.class, written_path(expr));
        let (mut first, mut name) = (expr, path.as_str());
        while let Written::Select { target, .. } = &first.kind {
            first = target;
            name = name.rsplit_once('.').map_or(name, |(start, _)| start);
        }
        let imported = || {
            [false, true]
                .map(|on_demand| world.static_imports(world.class(here).file, name, on_demand))
                .concat()
        };
        let may_have =
            |ty: &Type| world.is_open(ty) || ty.class().is_some_and(|class| world.lacks_member(class, name));
        let message = match meaning {
            Meaning::Type(Type::Unknown) => return self.gap(path, Vec::new(), expr.position),
            Meaning::Type(ty) => return self.fail(expr.position, messages::class_as_value(self.show(ty))),
            _ if world.outwards(here).map(Type::raw).chain(imported()).any(|ty| may_have(&ty)) => {
                return self.gap(name, Vec::new(), expr.position);
            }
            _ if path.rsplit_once('.').is_some_and(|(package, _)| world.is_package(package)) => {
                crate::java::model::messages::unknown_class(&path)
            }
            _ => self.unknown_variable(name),
        };
        self.fail(expr.position, message)
    }

    fn unknown_variable(&self, name: &str) -> Message {
        let world = self.world;
        let around = || world.outwards(self.context.class);
        if let Some(field) = around().find_map(|class| self.nearest_field(class, name)) {
            return self.hidden_field(field);
        }
        if let Some(earlier) = self.context.locals.iter().rev().find(|local| &*local.name == name) {
            return messages::variable_out_of_scope(name, earlier.position.line);
        }
        let fields = around()
            .flat_map(|class| world.ancestry(class))
            .flat_map(|class| world.members(class).fields_by_name.keys());
        let known = self
            .context
            .visible
            .keys()
            .chain(fields)
            .map(|name| &**name)
            .chain(["System", "String", "Math", "Integer"]);
        match most_like(name, known) {
            Some(similar) => messages::misspelled(name, similar),
            None if name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) => {
                world.unknown_class_message(name)
            }
            None => messages::unknown_variable(name),
        }
    }

    pub fn no_such_field(&self, object: Option<Expr>, site: &Type, name: &str, position: Position) -> Expr {
        let world = self.world;
        if world.is_open(site) || site.class().is_some_and(|class| world.lacks_member(class, name)) {
            return self.gap(name, object.into_iter().collect(), position);
        }
        let classes = world.classes_above(site);
        let methods = if name == "length" { &["length", "size"][..] } else { &[name] };
        let fields = classes
            .iter()
            .flat_map(|class| &world.members(*class).fields)
            .filter(|field| self.can_use_field(**field, None));
        let message = if site.primitive().is_some() {
            messages::member_of_primitive(self.show(site))
        } else if let Some(method) =
            methods.iter().find(|method| !self.methods_of(site, method, Some(0)).is_empty())
        {
            messages::method_needs_brackets(name, method)
        } else if let Some(heir) = self.heir_with(site, |class| world.find_field(class, name).is_some()) {
            messages::member_of_subclass(name, self.show(site), world.show_class(heir))
        } else if let Some(similar) = most_like(
            name,
            fields.map(|field| &*world.field(*field).name).chain(site.element().map(|_| "length")),
        ) {
            messages::misspelled(name, similar)
        } else {
            messages::unknown_field(name, self.show(site))
        };
        self.fail(position, message)
    }

    /// One of the program's subclasses of a type that has what the type lacks.
    fn heir_with(&self, site: &Type, has: impl Fn(ClassId) -> bool) -> Option<ClassId> {
        let parent = site.class()?;
        self.world
            .program_classes()
            .into_iter()
            .find(|class| *class != parent && self.world.is_subclass(*class, parent) && has(*class))
    }

    fn overloads(&self, site: &Type, name: &str) -> Vec<MethodId> {
        match site.class().filter(|_| name == Method::CONSTRUCTOR) {
            Some(class) => self.world.members(class).constructors.clone(),
            None => self.methods_of(site, name, None),
        }
    }

    pub fn overloads_of(&self, site: &Type, name: &str) -> String {
        const MOST_LISTED: usize = 6;
        let mut overloads = self.overloads(site, name);
        overloads.retain(|id| {
            !self.world.is_library(self.world.method(*id).owner) || self.can_use_method(*id, None)
        });
        let listed: Vec<_> =
            overloads.iter().take(MOST_LISTED).map(|id| self.world.show_method(*id)).collect();
        listed.join(", ") + if overloads.len() > MOST_LISTED { ", ..." } else { "" }
    }

    /// Where just one overload has the right number of parameters, javac points at the argument that is wrong.
    pub fn nothing_fits(&self, lookup: &Lookup, arguments: &[Argument<'_, 'w>]) -> Failure {
        let (world, site) = (self.world, &lookup.callee.site);
        let usable: Vec<_> = lookup
            .candidates
            .iter()
            .filter(|id| self.can_use_method(**id, lookup.through.as_ref()))
            .collect();
        if let [only] = usable[..] {
            let mut choice = self.instantiate(*only, &lookup.callee);
            for (index, argument) in arguments.iter().enumerate() {
                let parameter =
                    parameter_at(&choice.signature.parameters, index, world.method(*only).is_variadic);
                let before = choice.inference.clone();
                if !self.fits(argument, &parameter, true, &mut choice.inference) {
                    return Failure::Error(argument.position(), self.misfit(argument, &parameter, &before));
                }
            }
        }
        let given =
            world.show_all(&arguments.iter().map(|argument| self.type_so_far(argument)).collect::<Vec<_>>());
        let overloads = self.overloads_of(site, lookup.name);
        let message = match lookup.name {
            Method::CONSTRUCTOR => {
                messages::no_constructor_fits(self.show(&world.erasure(site)), given, overloads)
            }
            name if overloads.is_empty() => self.unknown_method(site, name),
            name => messages::no_overload_fits(name, given, overloads),
        };
        Failure::Error(lookup.position, message)
    }

    fn unknown_method(&self, site: &Type, name: &str) -> Message {
        let world = self.world;
        let classes = world.classes_above(site);
        let names =
            classes.iter().flat_map(|class| world.members(*class).methods_by_name.keys()).map(|name| &**name);
        let counterpart = [("length", "size"), ("size", "length")]
            .into_iter()
            .find(|(wrong, right)| *wrong == name && !self.methods_of(site, right, Some(0)).is_empty());
        if site.primitive().is_some() {
            messages::member_of_primitive(self.show(site))
        } else if site.element().is_some() && matches!(name, "length" | "size") {
            messages::array_length()
        } else if let Some(heir) = self.heir_with(site, |class| !world.methods_named(class, name).is_empty())
        {
            messages::member_of_subclass(format!("{name}()"), self.show(site), world.show_class(heir))
        } else if let Some(similar) = counterpart.map(|(_, right)| right).or_else(|| most_like(name, names)) {
            messages::misspelled(name, similar)
        } else {
            messages::unknown_method(name, self.show(site))
        }
    }

    /// The name of the class that we lack, among those that a class inherits from.
    pub fn unknown_parent(&self, class: ClassId) -> String {
        let world = self.world;
        let unknown_in = |class: ClassId| {
            let (declaration, supertypes) = (&world.class(class).declaration, world.supertypes(class));
            let mut parents = declaration
                .extends
                .iter()
                .zip(&supertypes.superclass)
                .chain(declaration.interfaces.iter().zip(&supertypes.interfaces));
            parents.find(|(_, ty)| ty.is_unknown()).map(|(written, _)| written_name(written))
        };
        world.ancestry(class).find_map(unknown_in).unwrap_or_else(|| world.show_class(class))
    }
}
