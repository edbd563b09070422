//! From the grammar's tree to ours. It refuses what the grammar allows and javac's parser does not.

mod classes;
mod expressions;
mod modifiers;
mod operators;
mod statements;
mod switches;
mod types;
mod variables;

use std::rc::Rc;

use rezel_lang_java::terms;

use super::ast::{Block, Identifier, Import, Unit};
use super::grammar::{self, Goal, Node};
use super::token::{Kind, Token};
use super::{Fault, lexer, messages};
use crate::java::problem::Message;
pub(super) use modifiers::named as modifier_named;

pub(super) fn unit(root: Node) -> Result<Unit, Fault> {
    let mut unit = Unit::default();
    for node in root.children() {
        match node.term() {
            terms::PackageDeclaration => unit.package = path(node.children().required()?)?,
            terms::TypeOrStaticImportDeclaration => unit.imports.push(import(node)?),
            terms::ModuleImportDeclaration => return Err(newer_java(node, "import module")),
            _ => unit.classes.push(classes::declaration(node)?),
        }
    }
    Ok(unit)
}

/// Parses tokens that should be one block.
pub(super) fn lone_block(tokens: &[Token], path: &Rc<str>) -> Result<Block, Fault> {
    let tree = grammar::parse(Goal::Members, tokens, path).map_err(|stop| stop.fault(tokens))?;
    statements::block(tree.root().children().required()?)
}

fn import(node: Node) -> Result<Import, Fault> {
    let mut parts = node.children();
    let name = parts.required()?;
    let import = Import {
        path: path(name)?,
        is_static: name.before().text == "static",
        on_demand: parts.next().is_some(),
    };
    if import.path.len() == 1 && !import.on_demand {
        return Err(error(name, messages::import_without_package(name.first().text)));
    }
    Ok(import)
}

/// The parts of a dotted name; none if it was inserted.
fn path(node: Node) -> Result<Vec<Identifier>, Fault> {
    node.tokens().iter().filter(|token| token.is_name()).map(|token| name_of(*token)).collect()
}

fn identifier(node: Node) -> Result<Identifier, Fault> {
    name_of(node.first())
}

fn name_of(token: Token) -> Result<Identifier, Fault> {
    let name = match token.text {
        "_" => return Err(Fault::unsupported(token.position, messages::newer_java("_"))),
        text if token.kind == Kind::Keyword => {
            return Err(Fault::error(token.position, messages::reserved_word(text)));
        }
        text if text.contains(lexer::is_ignorable) => text.replace(lexer::is_ignorable, "").into(),
        text => text.into(),
    };
    Ok(Identifier { name, position: token.position })
}

/// Converts each child of a node that may be absent.
fn each<T>(list: Option<Node>, convert: impl FnMut(Node) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    list.into_iter().flat_map(Node::children).map(convert).collect()
}

fn error(node: Node, message: Message) -> Fault {
    Fault::error(node.position(), message)
}

fn newer_java(node: Node, example: &str) -> Fault {
    Fault::unsupported(node.position(), messages::newer_java(example))
}
