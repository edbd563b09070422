//! Types that no program writes: captures of wildcards, and the closest bounds of several types.

use std::rc::Rc;

use super::{ClassId, Type, TypeVariable, VariableId, World};

/// The bounds of `Comparable<T>` and its like go on for ever; below this depth they are `?`.
const MAX_NESTING: u32 = 2;

impl World {
    /// Whether it is the wildcard `?`.
    pub fn is_unbounded(&self, ty: &Type) -> bool {
        matches!(ty, Type::Extends(bound) if **bound == self.object())
    }

    fn unbounded(&self) -> Type {
        Type::Extends(Rc::new(self.object()))
    }

    /// Gives each wildcard argument a type variable of its own (JLS 5.1.10).
    pub fn capture(&self, ty: &Type) -> Type {
        let Type::Class(class, arguments) = ty else { return ty.clone() };
        if !arguments.iter().any(Type::is_wildcard) {
            return ty.clone();
        }
        let captured =
            Type::Class(*class, arguments.iter().map(|argument| self.capture_argument(argument)).collect());
        let parameters = &self.class(*class).type_parameters;
        for ((parameter, argument), variable) in
            parameters.iter().zip(arguments.iter()).zip(captured.arguments())
        {
            let (true, Type::Variable(variable)) = (argument.is_wildcard(), variable) else { continue };
            let declared = self.seen_through(&self.upper_bound(*parameter), &captured).without_inferred();
            let bound = match argument {
                Type::Extends(bound) => self.greatest_lower_bound(&[(**bound).clone(), declared]),
                _ => declared,
            };
            self.variable(*variable).upper.get_or_init(|| bound);
        }
        captured
    }

    fn capture_argument(&self, argument: &Type) -> Type {
        match argument {
            // A capture outlives inference, so it cannot be bounded by what is still being inferred.
            Type::Extends(bound) | Type::Super(bound) if !bound.is_proper() => (**bound).clone(),
            Type::Extends(_) | Type::Super(_) => {
                let lower = if let Type::Super(bound) = argument { Some((**bound).clone()) } else { None };
                let capture = TypeVariable {
                    name: "?".into(),
                    upper: Default::default(),
                    lower,
                    is_capture: true,
                    class: None,
                };
                Type::Variable(self.add_variable(capture))
            }
            _ => argument.clone(),
        }
    }

    /// The type whose members a value of this type has.
    pub fn site_of(&self, ty: &Type) -> Type {
        match ty {
            Type::Variable(variable) => self.site_of(&self.upper_bound(*variable)),
            Type::Extends(bound) => self.site_of(bound),
            Type::Super(_) => self.object(),
            Type::Intersection(parts) => {
                Type::Intersection(parts.iter().map(|part| self.site_of(part)).collect())
            }
            _ => self.capture(ty),
        }
    }

    /// The nearest supertype that mentions no capture: what `var` stands for (JLS 4.10.5).
    pub fn without_captures(&self, ty: &Type) -> Type {
        self.project(ty, &mut Vec::new())
    }

    fn is_capture(&self, ty: &Type) -> bool {
        matches!(ty, Type::Variable(variable) if self.variable(*variable).is_capture)
    }

    fn project(&self, ty: &Type, entered: &mut Vec<VariableId>) -> Type {
        match ty {
            _ if !ty.mentions(&|part| self.is_capture(part)) => ty.clone(),
            Type::Variable(variable)
                if entered.contains(variable) || entered.len() > MAX_NESTING as usize =>
            {
                self.object()
            }
            Type::Variable(variable) => {
                entered.push(*variable);
                let bound = self.project(&self.upper_bound(*variable), entered);
                entered.pop();
                bound
            }
            Type::Class(class, arguments) => Type::Class(
                *class,
                arguments.iter().map(|argument| self.project_argument(argument, entered)).collect(),
            ),
            Type::Array(element) => Type::array_of(self.project(element, entered)),
            Type::Intersection(parts) => {
                Type::Intersection(parts.iter().map(|part| self.project(part, entered)).collect())
            }
            Type::Extends(bound) => self.project(bound, entered),
            _ => self.object(),
        }
    }

    fn project_argument(&self, argument: &Type, entered: &mut Vec<VariableId>) -> Type {
        match argument {
            _ if !argument.mentions(&|part| self.is_capture(part)) => argument.clone(),
            Type::Variable(variable) if let Some(lower) = &self.variable(*variable).lower => {
                Type::Super(Rc::new(lower.clone()))
            }
            _ => Type::Extends(Rc::new(self.project(argument, entered))),
        }
    }

    /// The widest type that is a subtype of all of these.
    pub fn greatest_lower_bound(&self, types: &[Type]) -> Type {
        let mut kept: Vec<Type> = Vec::new();
        for ty in types.iter().flat_map(Type::parts) {
            if ty.is_unknown() {
                return Type::Unknown;
            }
            if !kept.iter().any(|other| self.is_plainly_below(other, ty)) {
                kept.retain(|other| !self.is_plainly_below(ty, other));
                kept.push(ty.clone());
            }
        }
        self.intersection(kept)
    }

    /// Of two types of one class, the one that says more is below.
    fn is_plainly_below(&self, sub: &Type, sup: &Type) -> bool {
        match sup.class() {
            Some(class) => self.as_super(sub, class).is_some() && self.is_subtype(sub, sup),
            None => self.is_subtype(sub, sup),
        }
    }

    /// A class comes before the interfaces, since the first part gives the erasure.
    fn intersection(&self, mut parts: Vec<Type>) -> Type {
        parts.sort_by_key(|part| part.class().is_some_and(|class| self.class(class).is_interface()));
        match &parts[..] {
            [] => self.object(),
            [only] => only.clone(),
            _ => Type::Intersection(parts.into()),
        }
    }

    /// The narrowest type that is a supertype of all of these reference types (JLS 4.10.4).
    pub fn least_upper_bound(&self, types: &[Type]) -> Type {
        self.common_supertype(types, 0)
    }

    fn common_supertype(&self, types: &[Type], nesting: u32) -> Type {
        let mut seen = rustc_hash::FxHashSet::default();
        let types: Vec<&Type> = types.iter().filter(|ty| **ty != Type::Null && seen.insert(*ty)).collect();
        let Some(first) = types.first() else { return Type::Null };
        if types.iter().any(|ty| ty.is_unknown()) {
            return Type::Unknown;
        }
        if let Some(widest) =
            types.iter().find(|widest| types.iter().all(|ty| self.is_plainly_below(ty, widest)))
        {
            return (*widest).clone();
        }
        let elements: Option<Vec<Type>> =
            types.iter().map(|ty| ty.element().filter(|element| element.is_reference()).cloned()).collect();
        if let Some(elements) = elements {
            return Type::array_of(self.common_supertype(&elements, nesting));
        }
        if types.iter().any(|ty| self.is_open(ty)) {
            return Type::Unknown;
        }
        let mut shared = self.classes_above(first);
        shared.retain(|class| types.iter().all(|ty| self.as_super(ty, *class).is_some()));
        let is_nearest = |class: &&ClassId| {
            !shared.iter().any(|other| other != *class && self.is_subclass(*other, **class))
        };
        let parameterise = |class: &ClassId| {
            let views: Vec<Type> = types.iter().filter_map(|ty| self.as_super(ty, *class)).collect();
            self.common_parameterisation(*class, &views, nesting)
        };
        self.intersection(shared.iter().filter(is_nearest).map(parameterise).collect())
    }

    /// Every class and interface that a value of this type is an instance of, each once.
    pub fn classes_above(&self, ty: &Type) -> Vec<ClassId> {
        let site = match self.site_of(ty) {
            Type::Array(_) => self.object(),
            site => site,
        };
        let mut classes = Vec::new();
        for part in site.parts() {
            let more = match part {
                Type::Class(class, _) => self.ancestry(*class).collect(),
                Type::Intersection(_) => self.classes_above(part),
                _ => Vec::new(),
            };
            let known = classes.clone();
            classes.extend(more.into_iter().filter(|class| !known.contains(class)));
        }
        classes
    }

    fn common_parameterisation(&self, class: ClassId, views: &[Type], nesting: u32) -> Type {
        let count = views.iter().map(|view| view.arguments().len()).min().unwrap_or(0);
        let common_argument = |index: usize| {
            let column: Vec<Type> =
                views.iter().filter_map(|view| view.arguments().get(index).cloned()).collect();
            match column.first() {
                Some(first) if column.iter().all(|argument| argument == first) => first.clone(),
                _ if nesting >= MAX_NESTING
                    || column.iter().any(|argument| matches!(argument, Type::Super(_))) =>
                {
                    self.unbounded()
                }
                _ => {
                    let bound = |argument: &Type| {
                        if let Type::Extends(bound) = argument { (**bound).clone() } else { argument.clone() }
                    };
                    Type::Extends(Rc::new(
                        self.common_supertype(&column.iter().map(bound).collect::<Vec<_>>(), nesting + 1),
                    ))
                }
            }
        };
        Type::Class(class, (0..count).map(common_argument).collect())
    }
}
