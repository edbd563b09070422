//! Infers type arguments from bounds (JLS 18.3 and 18.4).
//!
//! A variable that must equal a type is replaced by it at once, which spares the closure over equalities.

use std::collections::BTreeMap;

use super::{Type, VariableId, World};

/// Subtyping with wildcards is undecidable. Past either limit the answer is yes, so no right program is refused.
const MAX_DEPTH: u32 = 60;
const MAX_STEPS: u32 = 200_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
}

#[derive(Debug, Clone, Default)]
struct Variable {
    lower: Vec<Type>,
    upper: Vec<Type>,
    instance: Option<Type>,
    is_thrown: bool,
}

#[derive(Clone)]
pub struct Inference<'w> {
    pub(super) world: &'w World,
    variables: BTreeMap<u32, Variable>,
    depth: u32,
    steps: u32,
}

fn collect_variables(ty: &Type, found: &mut Vec<u32>) {
    match ty {
        Type::Inferred(variable) if !found.contains(variable) => found.push(*variable),
        _ => ty.children().iter().for_each(|child| collect_variables(child, found)),
    }
}

impl<'w> Inference<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, variables: BTreeMap::new(), depth: 0, steps: 0 }
    }

    /// Starts to infer these type parameters, whose bounds are seen through `site`.
    pub fn introduce(&mut self, parameters: &[VariableId], site: &Type) -> Vec<Type> {
        let ids: Vec<u32> = parameters.iter().map(|_| self.world.next_inferred()).collect();
        self.variables.extend(ids.iter().map(|id| (*id, Variable::default())));
        let inferred: Vec<Type> = ids.into_iter().map(Type::Inferred).collect();
        for (parameter, variable) in parameters.iter().zip(&inferred) {
            let bound = self.world.upper_bound(*parameter).substitute(parameters, &inferred);
            self.subtype(variable, &self.world.seen_through(&bound, site));
        }
        inferred
    }

    /// Takes in the variables of a nested call, which are inferred together with these.
    pub fn merge(&mut self, other: &Self) {
        self.variables.extend(other.variables.iter().map(|(id, variable)| (*id, variable.clone())));
    }

    /// A variable in a `throws` clause that nothing else bounds becomes an unchecked exception.
    pub fn mark_thrown(&mut self, ty: &Type) {
        if let Type::Inferred(id) = ty {
            self.variables.entry(*id).or_default().is_thrown = true;
        }
    }

    pub(super) fn step(&mut self, reduce: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.depth >= MAX_DEPTH || self.steps >= MAX_STEPS {
            return true;
        }
        self.steps += 1;
        self.depth += 1;
        let holds = reduce(self);
        self.depth -= 1;
        holds
    }

    /// The type, or what it has been found to be if it is a variable.
    pub fn shallow(&self, ty: &Type) -> Type {
        let mut current = ty;
        while let Type::Inferred(id) = current
            && let Some(instance) = self.variables.get(id).and_then(|variable| variable.instance.as_ref())
        {
            current = instance;
        }
        current.clone()
    }

    /// The type with all that is known so far filled in.
    pub fn current(&self, ty: &Type) -> Type {
        if ty.is_proper() {
            return ty.clone();
        }
        let filled = ty.map(&|part| match part {
            Type::Inferred(id) => {
                self.variables.get(id)?.instance.as_ref().map(|instance| self.current(instance))
            }
            _ => None,
        });
        filled.within_size()
    }

    pub(super) fn add_bound(&mut self, id: u32, kind: Bound, bound: &Type) -> bool {
        let bound = self.current(bound);
        if kind == Bound::Upper && bound == self.world.object() {
            return true;
        }
        let variable = self.variables.entry(id).or_default();
        if let Some(instance) = variable.instance.clone() {
            return if kind == Bound::Upper {
                self.subtype(&instance, &bound)
            } else {
                self.subtype(&bound, &instance)
            };
        }
        let (same_side, other_side) = match kind {
            Bound::Lower => (&mut variable.lower, &variable.upper),
            Bound::Upper => (&mut variable.upper, &variable.lower),
        };
        if same_side.contains(&bound) {
            return true;
        }
        let siblings = if kind == Bound::Upper { same_side.clone() } else { Vec::new() };
        same_side.push(bound.clone());
        let holds = other_side.clone().iter().all(|other| match kind {
            Bound::Lower => self.subtype_unchecked(&bound, other),
            Bound::Upper => self.subtype_unchecked(other, &bound),
        });
        holds && siblings.iter().all(|sibling| self.agree_on_arguments(sibling, &bound))
    }

    /// Two upper bounds that share a generic supertype must give it the same arguments.
    fn agree_on_arguments(&mut self, left: &Type, right: &Type) -> bool {
        let world = self.world;
        let Some(class) = left.class().filter(|_| right.class().is_some()) else { return true };
        world.ancestry(class).all(|shared| {
            let (Some(ours), Some(theirs)) = (world.as_super(left, shared), world.as_super(right, shared))
            else {
                return true;
            };
            let mut pairs = ours.arguments().iter().zip(theirs.arguments());
            pairs.all(|(our, their)| {
                our.mentions(&Type::is_wildcard)
                    || their.mentions(&Type::is_wildcard)
                    || self.same(our, their)
            })
        })
    }

    pub(super) fn instantiate(&mut self, id: u32, instance: &Type) -> bool {
        let instance = self.current(instance);
        if instance.mentions(&|part| *part == Type::Inferred(id)) {
            return instance == Type::Inferred(id);
        }
        let variable = self.variables.entry(id).or_default();
        variable.instance = Some(instance.clone());
        let (lower, upper) = (std::mem::take(&mut variable.lower), std::mem::take(&mut variable.upper));
        lower.iter().all(|bound| self.subtype_unchecked(bound, &instance))
            && upper.iter().all(|bound| self.subtype_unchecked(&instance, bound))
    }

    /// What meets an unknown type is unknown too, and anything holds of it.
    pub fn give_up_on(&mut self, ty: &Type) -> bool {
        for id in self.open_variables(ty) {
            self.variables.entry(id).or_default().instance = Some(Type::Unknown);
        }
        true
    }

    /// The variables in a type that are not yet known.
    pub fn open_variables(&self, ty: &Type) -> Vec<u32> {
        let mut found = Vec::new();
        collect_variables(&self.current(ty), &mut found);
        found
    }

    /// The given variables, and every open one that their bounds lead to.
    pub fn dependencies(&self, mut found: Vec<u32>) -> Vec<u32> {
        let mut next = 0;
        while let Some(id) = found.get(next) {
            for bound in self
                .variables
                .get(id)
                .into_iter()
                .flat_map(|variable| variable.lower.iter().chain(&variable.upper))
            {
                collect_variables(&self.current(bound), &mut found);
            }
            next += 1;
        }
        found
    }

    /// The bounds of a variable that mention no other.
    pub fn proper_bounds(&self, ty: &Type) -> Vec<Type> {
        let Type::Inferred(id) = ty else { return Vec::new() };
        [Bound::Lower, Bound::Upper].into_iter().flat_map(|kind| self.proper(*id, kind)).collect()
    }

    fn proper(&self, id: u32, kind: Bound) -> Vec<Type> {
        let Some(variable) = self.variables.get(&id) else { return Vec::new() };
        let bounds = if kind == Bound::Lower { &variable.lower } else { &variable.upper };
        bounds.iter().map(|bound| self.current(bound)).filter(Type::is_proper).collect()
    }

    /// Chooses a type for each variable in `ty`, and gives the result.
    pub fn solve(&mut self, ty: &Type) -> Type {
        while let Some(wanted) = self.open_variables(ty).first() {
            let group = self.smallest_group(*wanted);
            self.solve_some(&group);
        }
        self.current(ty)
    }

    /// Among what a variable depends on, a set that depends on nothing else.
    fn smallest_group(&self, wanted: u32) -> Vec<u32> {
        let mut group = self.dependencies(vec![wanted]);
        while let Some(smaller) = (group.iter().skip(1).rev())
            .map(|member| self.dependencies(vec![*member]))
            .find(|other| other.len() < group.len())
        {
            group = smaller;
        }
        group
    }

    /// Instantiates at least one of the variables: from below if any can be, else from above.
    fn solve_some(&mut self, group: &[u32]) {
        let world = self.world;
        let choose = |kind, combine: &dyn Fn(&[Type]) -> Type| -> Vec<(u32, Type)> {
            let bounded =
                group.iter().map(|id| (*id, self.proper(*id, kind))).filter(|(_, bounds)| !bounds.is_empty());
            bounded.map(|(id, bounds)| (id, combine(&bounds))).collect()
        };
        let mut choices = choose(Bound::Lower, &|bounds| world.least_upper_bound(bounds));
        if choices.is_empty() {
            choices = choose(Bound::Upper, &|bounds| world.greatest_lower_bound(bounds));
            for (id, choice) in &mut choices {
                let is_thrown = self.variables.get(id).is_some_and(|variable| variable.is_thrown);
                if is_thrown && world.is_subtype(&world.lang("RuntimeException"), choice) {
                    *choice = world.lang("RuntimeException");
                }
            }
        }
        if choices.is_empty() {
            choices = group.iter().map(|id| (*id, self.unconstrained(*id))).collect();
        }
        for (id, choice) in choices {
            if matches!(self.shallow(&Type::Inferred(id)), Type::Inferred(open) if open == id) {
                self.instantiate(id, &choice);
            }
        }
    }

    /// For a variable whose only bounds mention variables, such as `T extends Comparable<T>`.
    fn unconstrained(&self, id: u32) -> Type {
        let bounds = self.variables.get(&id).into_iter().flat_map(|variable| &variable.upper);
        let classes: Vec<Type> =
            bounds.map(|bound| self.current(bound)).filter(|bound| bound.class().is_some()).collect();
        self.world.greatest_lower_bound(&classes.iter().map(Type::without_inferred).collect::<Vec<_>>())
    }
}

impl Type {
    /// The type with Unknown in place of whatever is still being inferred.
    pub fn without_inferred(&self) -> Self {
        self.map(&|part| matches!(part, Self::Inferred(_)).then_some(Self::Unknown))
    }
}
