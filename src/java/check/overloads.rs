//! Chooses among methods of one name (JLS 15.12.2).

use super::arguments::Argument;
use super::context::Checker;
use crate::java::model::{Inference, MethodId, Signature, Type, VariableId};
use crate::java::syntax::ast::Modifiers;

/// What is being called, apart from which overload.
pub struct Callee {
    /// The type whose member it is.
    pub site: Type,
    pub type_arguments: Vec<Type>,
    /// What a `new` makes.
    pub creates: Option<Type>,
    /// The class's type parameters, where a diamond leaves them to be inferred.
    pub diamond: Vec<VariableId>,
}

/// An overload that takes the arguments.
pub struct Choice<'w> {
    pub method: MethodId,
    /// Its types mention the variables of `inference`.
    pub signature: Signature,
    pub inference: Inference<'w>,
    /// Whether the last arguments are to be gathered into an array.
    pub spreads: bool,
}

pub enum Refusal {
    NoneFits,
    Ambiguous(MethodId, MethodId),
    /// The choice depends on a type that we lack.
    Undecided,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Strict,
    Loose,
    Spread,
}

impl Callee {
    pub fn member_of(site: Type) -> Self {
        Self { site, type_arguments: Vec::new(), creates: None, diamond: Vec::new() }
    }
}

/// The type that the argument at an index is passed as.
pub fn parameter_at(parameters: &[Type], index: usize, spreads: bool) -> Type {
    match parameters.last().and_then(Type::element) {
        Some(element) if spreads && index + 1 >= parameters.len() => element.clone(),
        _ => parameters.get(index).cloned().unwrap_or(Type::Unknown),
    }
}

impl<'w> Checker<'w> {
    /// The methods of a type that have this name and are not overridden in it, whether or not they can be used.
    pub fn methods_of(&self, site: &Type, name: &str, count: Option<usize>) -> Vec<MethodId> {
        let world = self.world;
        let mut found: Vec<MethodId> = Vec::new();
        let own_class = site.parts().iter().find_map(Type::class);
        for class in world.classes_above(site) {
            let named = world.methods_named(class, name).iter().copied();
            for id in named.filter(|id| count.is_none_or(|count| world.takes(*id, count))) {
                if world.method(id).is_static()
                    && world.class(class).is_interface()
                    && Some(class) != own_class
                {
                    continue;
                }
                match found
                    .iter_mut()
                    .find(|earlier| world.stands_for(**earlier, id, own_class.unwrap_or(class)))
                {
                    Some(earlier) if self.says_more(id, *earlier, site) => *earlier = id,
                    Some(_) => {}
                    None => found.push(id),
                }
            }
        }
        found
    }

    /// Of two inherited declarations of one method, whether the first is the one that callers rely on.
    fn says_more(&self, id: MethodId, other_id: MethodId, site: &Type) -> bool {
        let world = self.world;
        let (method, other) = (world.method(id), world.method(other_id));
        let returns = |id| world.erasure(&world.signature_in(id, site).returns);
        let is_narrower =
            || returns(id) != returns(other_id) && world.is_subtype(&returns(id), &returns(other_id));
        let throws_less =
            || method.throws.is_empty() && !other.throws.is_empty() && returns(id) == returns(other_id);
        world.is_subclass(method.owner, other.owner)
            && (world.class(other.owner).is_interface() || !other.modifiers.contains(Modifiers::PUBLIC))
            || (other.is_abstract()
                && !world.is_subclass(other.owner, method.owner)
                && (is_narrower() || throws_less()))
    }

    /// A method's signature, with a variable for each type argument that is to be inferred.
    pub fn instantiate(&self, id: MethodId, callee: &Callee) -> Choice<'w> {
        let (world, method) = (self.world, self.world.method(id));
        let owner = world.owner_in(id, &callee.site);
        let mut signature = world.signature_in(id, &callee.site);
        if let Some(created) = &callee.creates {
            signature.returns = created.clone();
        }
        let own = if world.is_raw(&owner) { &[][..] } else { &method.type_parameters };
        let mut inferred = callee.diamond.clone();
        if callee.type_arguments.len() == own.len() {
            signature = signature.map(|ty| ty.substitute(own, &callee.type_arguments));
        } else {
            inferred.extend(own);
        }
        let mut inference = Inference::new(world);
        if !inferred.is_empty() {
            let variables = inference.introduce(&inferred, &owner);
            signature = signature.map(|ty| ty.substitute(&inferred, &variables));
            signature.throws.iter().for_each(|thrown| inference.mark_thrown(thrown));
        }
        Choice { method: id, signature, inference, spreads: false }
    }

    pub fn choose_overload(
        &self,
        candidates: &[MethodId],
        callee: &Callee,
        arguments: &[Argument<'_, 'w>],
    ) -> Result<Choice<'w>, Refusal> {
        for phase in [Phase::Strict, Phase::Loose, Phase::Spread] {
            let mut choices: Vec<Choice> =
                candidates.iter().filter_map(|id| self.attempt(*id, callee, arguments, phase)).collect();
            if !choices.is_empty() {
                let best = self.best_of(&choices, callee, arguments)?;
                return Ok(choices.swap_remove(best));
            }
        }
        Err(Refusal::NoneFits)
    }

    /// The index of the most specific of the overloads that take the arguments.
    fn best_of(
        &self,
        choices: &[Choice],
        callee: &Callee,
        arguments: &[Argument<'_, 'w>],
    ) -> Result<usize, Refusal> {
        let [first, second, ..] = choices else { return Ok(0) };
        let beats = |one: &Choice, other: &Choice| {
            other.method != one.method && self.is_more_specific(one, other, callee, arguments)
        };
        let is_best =
            |one: &Choice| choices.iter().all(|other| other.method == one.method || beats(one, other));
        let has_unknown_value = arguments
            .iter()
            .any(|argument| matches!(argument, Argument::Typed(value) if value.ty.is_unknown()));
        if let Some(best) = choices.iter().position(is_best).filter(|_| !has_unknown_value) {
            return Ok(best);
        }
        let mut parameters = choices.iter().flat_map(|choice| &choice.signature.parameters);
        if !arguments.iter().any(Argument::is_unknown) && !parameters.any(|ty| ty.mentions(&Type::is_unknown))
        {
            return Err(Refusal::Ambiguous(first.method, second.method));
        }
        // A guess is harmless only if nothing after the call depends on it.
        let effects = |choice: &Choice| (choice.signature.returns.clone(), choice.signature.throws.clone());
        if choices.iter().any(|choice| effects(choice) != effects(first)) {
            return Err(Refusal::Undecided);
        }
        let is_widest = |one: &Choice| {
            one.signature.parameters.iter().all(Type::is_reference)
                && !choices.iter().any(|other| beats(one, other))
        };
        Ok(choices.iter().position(is_widest).unwrap_or(0))
    }

    fn attempt(
        &self,
        id: MethodId,
        callee: &Callee,
        arguments: &[Argument<'_, 'w>],
        phase: Phase,
    ) -> Option<Choice<'w>> {
        let (world, method) = (self.world, self.world.method(id));
        let spreads = phase == Phase::Spread;
        let takes = if spreads {
            method.is_variadic && world.takes(id, arguments.len())
        } else {
            method.parameters.len() == arguments.len()
        };
        let mut choice = Choice { spreads, ..takes.then(|| self.instantiate(id, callee))? };
        let mut is_unchecked = false;
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = parameter_at(&choice.signature.parameters, index, spreads);
            if !self.fits(argument, &parameter, phase != Phase::Strict, &mut choice.inference) {
                return None;
            }
            is_unchecked |= !world.is_reifiable(&parameter)
                && matches!(argument, Argument::Typed(value)
                    if world.needs_unchecked_conversion(&value.ty, &parameter));
        }
        // A raw argument erases the result (JLS 15.12.2.6).
        if is_unchecked && !method.is_constructor() && !method.type_parameters.is_empty() {
            choice.signature.returns = world.erasure(&method.returns);
        } else if is_unchecked && !callee.diamond.is_empty() {
            choice.signature.returns = world.erasure(&choice.signature.returns);
        }
        Some(choice)
    }

    fn is_more_specific(
        &self,
        one: &Choice,
        other: &Choice,
        callee: &Callee,
        arguments: &[Argument<'_, 'w>],
    ) -> bool {
        let ours = self.world.signature_in(one.method, &callee.site).parameters;
        let Choice { signature, mut inference, .. } = self.instantiate(other.method, callee);
        let count = if one.spreads {
            arguments.len().max(ours.len()).max(signature.parameters.len())
        } else {
            arguments.len()
        };
        (0..count).all(|index| {
            let (our, their) = (
                parameter_at(&ours, index, one.spreads),
                parameter_at(&signature.parameters, index, other.spreads),
            );
            let preference = arguments
                .get(index)
                .and_then(|argument| self.prefers_function(argument, &our, &their, &mut inference));
            preference.unwrap_or_else(|| inference.subtype_unchecked(&our, &their))
        })
    }

    /// Whether a lambda's result suits one functional interface better than another that is unrelated to it.
    fn prefers_function(
        &self,
        argument: &Argument<'_, 'w>,
        our: &Type,
        their: &Type,
        inference: &mut Inference<'w>,
    ) -> Option<bool> {
        let gives_primitive = match argument {
            Argument::Lambda(lambda) => lambda
                .parameters
                .as_ref()
                .map(|_| lambda.results.iter().flatten().any(|ty| ty.primitive().is_some()))?,
            Argument::Reference(reference) => {
                reference.exact.map(|method| self.world.method(method).returns.primitive().is_some())?
            }
            _ => return None,
        };
        let (our_class, their_class) = (our.class()?, their.class()?);
        if self.world.is_subclass(our_class, their_class) || self.world.is_subclass(their_class, our_class) {
            return None;
        }
        let (ours, theirs) =
            (self.function_type(our)?.signature.returns, self.function_type(their)?.signature.returns);
        Some(match (&ours, &theirs) {
            (_, Type::Void) => true,
            (Type::Void, _) => false,
            _ if ours.is_reference() != theirs.is_reference() => ours.is_reference() != gives_primitive,
            _ => inference.subtype(&ours, &theirs),
        })
    }
}
