//! Modifiers and annotations.

use rezel_lang_java::terms;

use crate::java::syntax::ast::{Annotation, Modifiers};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::token::Token;
use crate::java::syntax::{Fault, messages};

/// What stands before a declaration.
#[derive(Default)]
pub(super) struct Prefix {
    pub modifiers: Modifiers,
    pub annotations: Vec<Annotation>,
}

/// Takes the modifiers that start a declaration, if there are any.
pub(super) fn prefix(parts: &mut Children) -> Result<Prefix, Fault> {
    read(parts, Modifiers::all())
}

/// The same for a declaration within a method, where only some are `allowed`.
pub(super) fn read(parts: &mut Children, allowed: Modifiers) -> Result<Prefix, Fault> {
    let kinds = [terms::Modifiers, terms::LocalTypeModifiers, terms::PatternModifiers];
    let Some(node) = kinds.into_iter().find_map(|term| parts.optional(term)) else {
        return Ok(Prefix::default());
    };
    let mut modifiers = Modifiers::empty();
    for (token, modifier) in keywords(node) {
        if modifiers.contains(modifier) {
            return Err(Fault::error(token.position, messages::repeated_modifier(token.text)));
        }
        if !allowed.contains(modifier) {
            return Err(Fault::error(token.position, messages::modifier_not_allowed(token.text)));
        }
        modifiers |= modifier;
    }
    let annotations =
        node.children().filter(|child| child.term() != terms::NonSealedModifier).map(annotation);
    Ok(Prefix { modifiers, annotations: annotations.collect::<Result<_, _>>()? })
}

fn keywords<'t>(node: Node<'t>) -> impl Iterator<Item = (Token<'t>, Modifiers)> {
    let (mut depth, mut previous) = (0, "");
    node.tokens().iter().filter_map(move |token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        let modifier = match (std::mem::replace(&mut previous, token.text), token.text) {
            ("@" | ".", _) => None,
            ("-", "sealed") => Some(Modifiers::NON_SEALED),
            (_, word) => named(word),
        };
        Some((*token, modifier.filter(|_| depth == 0)?))
    })
}

pub(in crate::java::syntax) fn named(word: &str) -> Option<Modifiers> {
    Some(match word {
        "public" => Modifiers::PUBLIC,
        "private" => Modifiers::PRIVATE,
        "protected" => Modifiers::PROTECTED,
        "static" => Modifiers::STATIC,
        "final" => Modifiers::FINAL,
        "synchronized" => Modifiers::SYNCHRONIZED,
        "volatile" => Modifiers::VOLATILE,
        "transient" => Modifiers::TRANSIENT,
        "native" => Modifiers::NATIVE,
        "abstract" => Modifiers::ABSTRACT,
        "strictfp" => Modifiers::STRICTFP,
        "default" => Modifiers::DEFAULT,
        "sealed" => Modifiers::SEALED,
        _ => return None,
    })
}

fn annotation(node: Node) -> Result<Annotation, Fault> {
    Ok(Annotation { path: super::path(node.children().required()?)?, position: node.position() })
}
