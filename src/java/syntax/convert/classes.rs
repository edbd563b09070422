//! Classes and their members.

use std::rc::Rc;

use rezel_lang_java::terms;

use super::modifiers::{self, Prefix};
use super::statements::block;
use super::{error, expressions, identifier, types, variables};
use crate::java::problem::Position;
use crate::java::syntax::ast::{
    ClassDecl, ClassKind, EnumConstant, Member, MethodDecl, MethodKind, Modifiers, Name, TypeName,
    TypeNameKind,
};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::outline::Body;
use crate::java::syntax::token::Kind;
use crate::java::syntax::{Fault, messages};

/// A class of any kind that has a name.
pub(super) fn declaration(node: Node) -> Result<Rc<ClassDecl>, Fault> {
    let mut parts = node.children();
    let is_local = node.term() == terms::LocalTypeDeclaration;
    let refused = if is_local { Modifiers::STATIC } else { Modifiers::empty() };
    let prefix = modifiers::read(&mut parts, refused.complement())?;
    let core = parts.required()?;
    let mut parts = core.children();
    let mut class = named(core, parts.required()?, prefix)?;
    class.type_parameters = types::type_parameters(&mut parts)?;
    class.components = variables::parameters(parts.optional(terms::RecordHeader), types::type_name)?;
    class.extends = types::type_list(parts.optional(terms::Superclass))?.pop();
    let interfaces =
        parts.optional(terms::SuperInterfaces).or_else(|| parts.optional(terms::ExtendsInterfaces));
    class.interfaces = types::type_list(interfaces)?;
    class.permits = types::type_list(parts.optional(terms::Permits))?;
    with_members(class, parts.required()?)
}

pub(super) fn anonymous(body: Node, position: Position) -> Result<Rc<ClassDecl>, Fault> {
    with_members(empty(ClassKind::Class, "".into(), position, Prefix::default()), body)
}

fn named(core: Node, name: Node, mut prefix: Prefix) -> Result<ClassDecl, Fault> {
    let kind = match core.term() {
        terms::InterfaceDeclarationCore => ClassKind::Interface,
        terms::EnumDeclarationCore => ClassKind::Enum,
        terms::RecordDeclarationCore => ClassKind::Record,
        terms::AnnotationTypeDeclarationCore => ClassKind::Annotation,
        _ => ClassKind::Class,
    };
    let name = match name.first() {
        token if token.kind == Kind::Inserted => {
            prefix.modifiers = Modifiers::IMPLICIT | Modifiers::FINAL;
            let file = core.path().rsplit(['/', '\\']).next().unwrap_or_default();
            file.strip_suffix(".java").unwrap_or(file).into()
        }
        token if matches!(token.text, "var" | "yield" | "record" | "sealed" | "permits") => {
            return Err(error(name, messages::reserved_word(token.text)));
        }
        _ => identifier(name)?.name,
    };
    Ok(empty(kind, name, core.position(), prefix))
}

fn empty(kind: ClassKind, name: Name, position: Position, prefix: Prefix) -> ClassDecl {
    ClassDecl {
        kind,
        modifiers: prefix.modifiers,
        annotations: prefix.annotations,
        name,
        position,
        type_parameters: Vec::new(),
        extends: None,
        interfaces: Vec::new(),
        permits: Vec::new(),
        components: Vec::new(),
        constants: Vec::new(),
        members: Vec::new(),
    }
}

fn with_members(mut class: ClassDecl, body: Node) -> Result<Rc<ClassDecl>, Fault> {
    for node in body.children() {
        match node.term() {
            terms::EnumConstant => class.constants.push(constant(node)?),
            terms::FieldDeclaration | terms::ConstantDeclaration => {
                class.members.extend(variables::fields(node)?.into_iter().map(Rc::new).map(Member::Field));
            }
            _ => class.members.push(member(node, &class.name)?),
        }
    }
    Ok(Rc::new(class))
}

fn constant(node: Node) -> Result<EnumConstant, Fault> {
    let mut parts = node.children();
    modifiers::read(&mut parts, Modifiers::empty())?;
    let name = identifier(parts.required()?)?;
    let arguments = expressions::list(parts.optional(terms::ArgumentList))?;
    let body = parts.next().map(|body| anonymous(body, name.position)).transpose()?;
    Ok(EnumConstant { name, arguments, body })
}

fn member(node: Node, class_name: &str) -> Result<Member, Fault> {
    let kind = match node.term() {
        terms::MethodDeclaration | terms::AnnotationTypeElementDeclaration => MethodKind::Method,
        terms::ConstructorDeclaration => MethodKind::Constructor,
        terms::CompactConstructorDeclaration => MethodKind::CompactConstructor,
        terms::Block => return Ok(Member::Initializer { is_static: false, body: block(node)? }),
        terms::StaticInitializer => {
            return Ok(Member::Initializer { is_static: true, body: block(node.children().required()?)? });
        }
        _ => return declaration(node).map(Member::Class),
    };
    method(node.children(), kind, class_name).map(Rc::new).map(Member::Method)
}

fn method(mut parts: Children, kind: MethodKind, class_name: &str) -> Result<MethodDecl, Fault> {
    let Prefix { modifiers, annotations } = modifiers::prefix(&mut parts)?;
    let type_parameters = types::type_parameters(&mut parts)?;
    let returns = (kind == MethodKind::Method).then(|| types::type_name(parts.required()?)).transpose()?;
    let name = identifier(parts.required()?)?;
    if returns.is_none() && *name.name != *class_name {
        return Err(Fault::error(name.position, messages::missing_return_type(name.name)));
    }
    let returns = returns.unwrap_or(TypeName { kind: TypeNameKind::Void, position: name.position });
    let parameters = variables::parameters(parts.optional(terms::FormalParameters), types::type_name)?;
    let returns = types::with_dimensions(returns, &mut parts)?;
    let throws = types::type_list(parts.optional(terms::Throws))?;
    let body = parts.find(|part| part.term() != terms::DefaultValue).map(body).transpose()?;
    Ok(MethodDecl { kind, modifiers, annotations, type_parameters, returns, name, parameters, throws, body })
}

fn body(node: Node) -> Result<Body, Fault> {
    match node.first() {
        token if token.kind == Kind::Body => Ok(Body::put_off(node.path(), token)),
        _ => block(node).map(Body::Parsed),
    }
}
