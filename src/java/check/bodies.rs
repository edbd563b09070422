//! Checks each body of a class: methods, constructors and initialisers.

use std::rc::Rc;

use super::context::{Checker, Context, Outcome};
use super::messages;
use crate::java::model::{ClassId, FieldId, FieldOrigin, LocalType, Method, MethodId, MethodOrigin};
use crate::java::rules;
use crate::java::syntax::ast::{self, ClassDecl, Identifier, Member, MethodKind, Modifiers};
use crate::java::tree::{Block, Body, LocalId, LocalKind, Place, Stmt, StmtKind};

impl Checker<'_> {
    /// Checks a class with its member classes, and keeps the bodies.
    pub fn check_class(&mut self, class: ClassId) {
        let members = self.world.members(class);
        rules::check_declarations(self.world, class);
        for field in &members.fields {
            self.field_constant(*field);
        }
        // Members are numbered as they were written, and so are the anonymous classes in them.
        let initializers = members.class_initializer.iter().chain(&members.instance_initializer);
        let mut methods: Vec<_> =
            initializers.chain(&members.constructors).chain(&members.methods).copied().collect();
        methods.sort();
        for method in methods {
            if self.world.method(method).declaration().is_none_or(|declaration| declaration.has_body()) {
                self.check_method(method);
            }
        }
        for member in self.world.member_classes(class) {
            self.check_class(*member);
        }
    }

    pub fn check_local_class(&mut self, class: ClassId) {
        rules::check_headings(self.world, class);
        self.check_class(class);
    }

    /// Declares a local class in the current block. None while a lambda is only being tried out.
    pub fn local_class(&mut self, declaration: &Rc<ClassDecl>) -> Option<ClassId> {
        let name = &declaration.name;
        let is_class =
            |(other, ty): &(ast::Name, LocalType)| other == name && matches!(ty, LocalType::Class(_));
        if self.context.local_types.iter().any(is_class)
            || self.world.is_name_of_enclosing(self.context.class, name)
        {
            self.error(declaration.position, crate::java::model::messages::duplicate_class(name));
        }
        let class = (!self.is_probing)
            .then(|| self.world.add_local_class(declaration, self.context.class, &self.type_scope()));
        self.context.local_types.push((name.clone(), class.map_or(LocalType::Unknown, LocalType::Class)));
        self.check_local_class(class?);
        class
    }

    pub fn check_method(&mut self, id: MethodId) -> Rc<Body> {
        let method = self.world.method(id);
        let mut context = Context::new(self.world, method.owner, method.is_static());
        context.method = Some(id);
        context.local_types = self.world.type_parameters_in_scope(&method.type_parameters);
        context.outcome = Outcome::new(self.world, method.returns.clone());
        let body = Rc::new(self.within(context, |this| {
            let parameters = this.declare_parameters(method);
            let block = match &method.origin {
                MethodOrigin::Declared(declaration) => this.written_body(declaration, &parameters),
                origin => Block {
                    statements: this.implicit_body(origin, &parameters, method.position),
                    end: method.position,
                },
            };
            Body { locals: std::mem::take(&mut this.context.locals), parameters, block }
        }));
        self.checked.bodies.borrow_mut().insert(id, body.clone());
        body
    }

    fn declare_parameters(&mut self, method: &Method) -> Vec<LocalId> {
        let written = match &method.origin {
            MethodOrigin::Declared(declaration) => self.world.parameters_of(method.owner, declaration),
            MethodOrigin::RecordConstructor => &self.world.class(method.owner).declaration.components,
            _ => &[],
        };
        let declare = |(index, ty)| match written.get(index) {
            Some(ast::Parameter { name, modifiers, .. }) => {
                self.declare(name, ty, LocalKind::Parameter, *modifiers)
            }
            None => {
                let name = Identifier { name: format!("arg{index}").into(), position: method.position };
                self.add_local(&name, ty, LocalKind::Parameter, Modifiers::empty())
            }
        };
        method.parameters.iter().cloned().enumerate().map(declare).collect()
    }

    fn written_body(&mut self, declaration: &ast::MethodDecl, parameters: &[LocalId]) -> Block {
        let written = match declaration.body() {
            Ok(Some(written)) => written,
            failure => {
                let position = declaration.name.position;
                self.error(
                    position,
                    failure.err().map_or_else(
                        || messages::missing_from_library(&declaration.name.name),
                        |problem| problem.message,
                    ),
                );
                return Block { statements: Vec::new(), end: position };
            }
        };
        if declaration.kind == MethodKind::Method {
            return self.block(written);
        }
        let (mut statements, rest) = self.constructor_start(written);
        statements.extend(rest.iter().map(|statement| self.statement(statement)));
        if declaration.kind == MethodKind::CompactConstructor {
            statements.extend(self.store_components(parameters, written.end));
        }
        Block { statements, end: written.end }
    }

    /// The values of the static or the instance fields, and the blocks between them, in order.
    pub fn initializers(&mut self) -> Vec<Stmt> {
        let (world, class, is_static) = (self.world, self.context.class, self.context.is_static);
        let mut fields = world
            .members(class)
            .fields
            .iter()
            .filter(|field| matches!(world.field(**field).origin, FieldOrigin::Declared(_)));
        let mut statements = Vec::new();
        for member in &world.class(class).declaration.members {
            match member {
                Member::Field(variable) => {
                    let field = fields.next().filter(|field| world.field(**field).is_static() == is_static);
                    statements.extend(field.and_then(|field| self.initialize_field(*field, variable)));
                }
                Member::Initializer { is_static: is_static_block, body } if *is_static_block == is_static => {
                    self.context.initializing = Some(body.position);
                    statements
                        .push(Stmt { kind: StmtKind::Block(self.block(body)), position: body.position });
                }
                _ => {}
            }
        }
        statements
    }

    fn initialize_field(&mut self, field: FieldId, variable: &ast::Variable) -> Option<Stmt> {
        let position = variable.name.position;
        self.context.initializing = Some(position);
        let value = self.initial_value(variable.value.as_ref()?, &self.world.field(field).ty);
        let place = match self.context.is_static {
            true => Place::Static(field),
            false => Place::Field { object: Box::new(self.this(position)), field },
        };
        Some(value.stored_in(place, position).statement())
    }
}
