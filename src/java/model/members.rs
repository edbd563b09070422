//! The fields, methods and constructors of a class: those written, and those that the language adds.

use std::rc::Rc;

use super::{
    Capture, ClassId, Field, FieldId, FieldOrigin, LocalType, Members, Method, MethodEntry, MethodId,
    MethodOrigin, Nesting, Type, TypeScope, VariableId, World,
};
use crate::java::library;
use crate::java::problem::Position;
use crate::java::syntax::ast::{
    ClassKind, Expr, ExprKind, Identifier, Member, MethodDecl, MethodKind, Modifiers, Name, Parameter,
};

const ACCESS: Modifiers = Modifiers::PUBLIC.union(Modifiers::PROTECTED).union(Modifiers::PRIVATE);
const CONSTANT: Modifiers = Modifiers::PUBLIC.union(Modifiers::STATIC).union(Modifiers::FINAL);

impl World {
    pub fn members(&self, class: ClassId) -> &Members {
        self.class(class).members.get_or_init(|| {
            let mut builder = Builder { world: self, owner: class, members: Members::default() };
            builder.add_all();
            builder.members
        })
    }

    pub fn methods_named(&self, class: ClassId, name: &str) -> &[MethodId] {
        let members = self.members(class);
        if name == Method::CONSTRUCTOR {
            return &members.constructors;
        }
        members.methods_by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn find_method(&self, class: ClassId, name: &str, parameter_count: usize) -> Option<MethodId> {
        let mut methods = self.methods_named(class, name).iter().copied();
        methods.find(|method| self.parameter_count(*method) == parameter_count)
    }

    pub fn find_field(&self, class: ClassId, name: &str) -> Option<FieldId> {
        self.members(class).fields_by_name.get(name).copied()
    }

    /// Whether the real JDK gives the class a method or constructor of this name that ours lacks.
    pub fn lacks_method(&self, class: ClassId, name: &str, argument_count: Option<usize>) -> bool {
        let depth = if name == Method::CONSTRUCTOR { 1 } else { usize::MAX };
        self.ancestry(class).take(depth).any(|ancestor| {
            self.is_library(ancestor)
                && library::lacks_method(&self.class(ancestor).binary_name, name, argument_count)
        })
    }

    fn parameter_count(&self, method: MethodId) -> usize {
        self.written_parameters(method).map_or_else(|| self.method(method).parameters.len(), <[_]>::len)
    }

    /// Whether a call with this many arguments could be to the method. It leaves the signature unresolved.
    pub fn takes(&self, method: MethodId, count: usize) -> bool {
        let is_variadic = match self.written_parameters(method) {
            Some(written) => written.last().is_some_and(|last| last.is_variadic),
            None => self.method(method).is_variadic,
        };
        let declared = self.parameter_count(method);
        count == declared || (is_variadic && count + 1 >= declared)
    }

    fn written_parameters(&self, method: MethodId) -> Option<&[Parameter]> {
        let MethodEntry::Declared { owner, declaration, .. } = self.method_entry(method) else { return None };
        Some(self.parameters_of(*owner, declaration))
    }

    /// A compact constructor's are the record's components.
    pub fn parameters_of<'a>(&'a self, owner: ClassId, declaration: &'a MethodDecl) -> &'a [Parameter] {
        match declaration.kind {
            MethodKind::CompactConstructor => &self.class(owner).declaration.components,
            _ => &declaration.parameters,
        }
    }

    /// It leaves the signature unresolved.
    pub(super) fn is_abstract(&self, method: MethodId) -> bool {
        matches!(self.method_entry(method), MethodEntry::Declared { owner, declaration, .. }
            if self.method_modifiers(*owner, declaration).contains(Modifiers::ABSTRACT))
    }

    fn method_modifiers(&self, owner: ClassId, declaration: &MethodDecl) -> Modifiers {
        let class = self.class(owner);
        let mut modifiers = declaration.modifiers;
        if class.is_interface() && !modifiers.contains(Modifiers::PRIVATE) {
            modifiers |= Modifiers::PUBLIC;
            if !modifiers.intersects(Modifiers::STATIC | Modifiers::DEFAULT) {
                modifiers |= Modifiers::ABSTRACT;
            }
        }
        if class.kind() == ClassKind::Enum && declaration.kind != MethodKind::Method {
            modifiers |= Modifiers::PRIVATE;
        }
        modifiers
    }

    pub fn type_parameters_in_scope(&self, variables: &[VariableId]) -> Vec<(Name, LocalType)> {
        variables.iter().map(|id| (self.variable(*id).name.clone(), LocalType::Variable(*id))).collect()
    }

    pub(super) fn resolve_method(&self, owner: ClassId, declaration: &Rc<MethodDecl>) -> Method {
        let modifiers = self.method_modifiers(owner, declaration);
        let type_parameters = self.add_type_parameters(&declaration.type_parameters, None);
        let local_types = self.type_parameters_in_scope(&type_parameters);
        let is_static = modifiers.contains(Modifiers::STATIC);
        let scope = TypeScope { local_types: &local_types, ..TypeScope::body(self, owner, is_static) };
        self.resolve_bounds(&type_parameters, &declaration.type_parameters, &scope);
        let written = self.parameters_of(owner, declaration);
        Method {
            owner,
            name: match declaration.kind {
                MethodKind::Method => declaration.name.name.clone(),
                _ => Method::CONSTRUCTOR.into(),
            },
            modifiers,
            type_parameters,
            parameters: written
                .iter()
                .map(|parameter| self.resolve_value_type(&parameter.ty, &scope))
                .collect(),
            is_variadic: written.last().is_some_and(|last| last.is_variadic),
            returns: self.resolve_type(&declaration.returns, &scope),
            throws: declaration.throws.iter().map(|thrown| self.resolve_type(thrown, &scope)).collect(),
            position: declaration.name.position,
            origin: MethodOrigin::Declared(declaration.clone()),
        }
    }

    /// The hidden field in which a local class keeps its copy of a variable.
    pub fn capture_local(
        &self,
        class: ClassId,
        local: u32,
        name: &str,
        ty: &Type,
        first_use: Position,
    ) -> FieldId {
        let mut captures = self.class(class).captures.borrow_mut();
        if let Some(capture) = captures.iter().find(|capture| capture.local == local) {
            return capture.field;
        }
        let field = self.add_hidden_field(class, &format!("val${name}"), ty.clone());
        captures.push(Capture { local, field, first_use });
        field
    }

    fn add_hidden_field(&self, owner: ClassId, name: &str, ty: Type) -> FieldId {
        let position = self.class(owner).declaration.position;
        let modifiers = Modifiers::FINAL | Modifiers::IMPLICIT;
        self.add_field(Field {
            owner,
            name: name.into(),
            ty,
            modifiers,
            position,
            origin: FieldOrigin::Hidden,
        })
    }
}

fn is_literal(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Unary { operand, .. } => is_literal(operand),
        kind => matches!(kind, ExprKind::Literal(_)),
    }
}

struct Builder<'w> {
    world: &'w World,
    owner: ClassId,
    members: Members,
}

impl Builder<'_> {
    fn add_all(&mut self) {
        let class = self.world.class(self.owner);
        if let Some(enclosing) = class.enclosing.filter(|_| class.is_inner) {
            let outer = self.world.add_hidden_field(self.owner, "this$0", self.world.this_type(enclosing));
            self.members.fields.push(outer);
            self.members.outer = Some(outer);
        }
        for (ordinal, constant) in (0..).zip(&class.declaration.constants) {
            self.add_field(
                &constant.name,
                Type::raw(self.owner),
                CONSTANT,
                FieldOrigin::EnumConstant(ordinal),
            );
        }
        let scope = TypeScope::body(self.world, self.owner, false);
        let components: Vec<FieldId> = (class.declaration.components.iter())
            .map(|component| {
                let ty = self.world.resolve_value_type(&component.ty, &scope);
                self.add_field(
                    &component.name,
                    ty,
                    Modifiers::PRIVATE | Modifiers::FINAL,
                    FieldOrigin::Component,
                )
            })
            .collect();
        if !class.declaration.constants.is_empty() {
            self.need_initializer(true);
        }
        for member in &class.declaration.members {
            self.add_written(member);
        }
        match class.kind() {
            ClassKind::Enum => self.add_enum_methods(),
            ClassKind::Record => self.add_record_methods(&components),
            _ => {}
        }
        if self.members.constructors.is_empty() && !class.is_interface() {
            self.add_default_constructor();
        }
    }

    fn add_written(&mut self, member: &Member) {
        match member {
            Member::Field(variable) => {
                let implied =
                    if self.world.class(self.owner).is_interface() { CONSTANT } else { Modifiers::empty() };
                let modifiers = variable.modifiers | implied;
                let is_static = modifiers.contains(Modifiers::STATIC);
                let ty = self
                    .world
                    .resolve_value_type(&variable.ty, &TypeScope::body(self.world, self.owner, is_static));
                // Reads of a constant are folded, and a class with no initialiser is quicker to use.
                let is_plain_constant = self.world.is_library(self.owner)
                    && modifiers.contains(Modifiers::STATIC | Modifiers::FINAL)
                    && ty.primitive().is_some()
                    && variable.value.as_ref().is_some_and(is_literal);
                self.add_field(&variable.name, ty, modifiers, FieldOrigin::Declared(variable.clone()));
                if variable.value.is_some() && !is_plain_constant {
                    self.need_initializer(is_static);
                }
            }
            Member::Method(declaration) => {
                let entry = MethodEntry::Declared {
                    owner: self.owner,
                    declaration: declaration.clone(),
                    resolved: Default::default(),
                };
                let id = self.world.add_method(entry);
                match declaration.kind {
                    MethodKind::Method => self.list_method(declaration.name.name.clone(), id),
                    _ => self.members.constructors.push(id),
                }
            }
            Member::Initializer { is_static, .. } => self.need_initializer(*is_static),
            Member::Class(_) => {}
        }
    }

    fn add_field(
        &mut self,
        name: &Identifier,
        ty: Type,
        modifiers: Modifiers,
        origin: FieldOrigin,
    ) -> FieldId {
        let field = Field {
            owner: self.owner,
            name: name.name.clone(),
            ty,
            modifiers,
            position: name.position,
            origin,
        };
        let id = self.world.add_field(field);
        self.members.fields.push(id);
        self.members.fields_by_name.entry(name.name.clone()).or_insert(id);
        id
    }

    fn list_method(&mut self, name: Name, id: MethodId) {
        self.members.methods.push(id);
        self.members.methods_by_name.entry(name).or_default().push(id);
    }

    /// A method with no parameters and no result, for its maker to adjust.
    fn implicit(&self, name: &str, modifiers: Modifiers, origin: MethodOrigin) -> Method {
        Method {
            owner: self.owner,
            name: name.into(),
            modifiers: modifiers | Modifiers::IMPLICIT,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            is_variadic: false,
            returns: Type::Void,
            throws: Vec::new(),
            position: self.world.class(self.owner).declaration.position,
            origin,
        }
    }

    /// Adds a method or a constructor, unless one with its parameters is written.
    fn add_implicit(&mut self, method: Method) {
        let world = self.world;
        let erased = |types: &[Type]| types.iter().map(|ty| world.erasure(ty)).collect::<Vec<_>>();
        let rivals = match method.is_constructor() {
            true => &self.members.constructors[..],
            false => self.members.methods_by_name.get(&method.name).map_or(&[][..], Vec::as_slice),
        };
        if rivals.iter().any(|rival| erased(&world.method(*rival).parameters) == erased(&method.parameters)) {
            return;
        }
        let (name, is_constructor) = (method.name.clone(), method.is_constructor());
        let id = world.add_method(MethodEntry::Implicit(method));
        if is_constructor { self.members.constructors.push(id) } else { self.list_method(name, id) }
    }

    fn need_initializer(&mut self, is_static: bool) {
        let method = match is_static {
            true => self.implicit(
                "<clinit>",
                Modifiers::PRIVATE | Modifiers::STATIC,
                MethodOrigin::ClassInitializer,
            ),
            false => self.implicit("<fields>", Modifiers::PRIVATE, MethodOrigin::InstanceInitializer),
        };
        let slot = if is_static {
            &mut self.members.class_initializer
        } else {
            &mut self.members.instance_initializer
        };
        slot.get_or_insert_with(|| self.world.add_method(MethodEntry::Implicit(method)));
    }

    fn add_default_constructor(&mut self) {
        let class = self.world.class(self.owner);
        let access =
            if class.kind() == ClassKind::Enum { Modifiers::PRIVATE } else { class.modifiers & ACCESS };
        let mut constructor = self.implicit(Method::CONSTRUCTOR, access, MethodOrigin::DefaultConstructor);
        if let Some(target) = class.forwards_to.get().filter(|_| class.nesting == Nesting::Anonymous) {
            let forwarded = self.world.method(*target);
            constructor.parameters = forwarded.parameters.iter().map(|ty| self.world.erasure(ty)).collect();
            constructor.origin = MethodOrigin::Forwarding(*target);
        }
        self.add_implicit(constructor);
    }

    fn add_enum_methods(&mut self) {
        let (modifiers, own) = (Modifiers::PUBLIC | Modifiers::STATIC, Type::raw(self.owner));
        let values = self.implicit("values", modifiers, MethodOrigin::EnumValues);
        self.add_implicit(Method { returns: Type::array_of(own.clone()), ..values });
        let value_of = self.implicit("valueOf", modifiers, MethodOrigin::EnumValueOf);
        self.add_implicit(Method { parameters: vec![self.world.string()], returns: own, ..value_of });
    }

    fn add_record_methods(&mut self, components: &[FieldId]) {
        let (world, class) = (self.world, self.world.class(self.owner));
        self.add_implicit(Method {
            parameters: components.iter().map(|field| world.field(*field).ty.clone()).collect(),
            is_variadic: class.declaration.components.last().is_some_and(|last| last.is_variadic),
            ..self.implicit(Method::CONSTRUCTOR, class.modifiers & ACCESS, MethodOrigin::RecordConstructor)
        });
        for id in components {
            let field = world.field(*id);
            let accessor = self.implicit(&field.name, Modifiers::PUBLIC, MethodOrigin::RecordAccessor(*id));
            self.add_implicit(Method { returns: field.ty.clone(), ..accessor });
        }
        for (name, parameters, returns, origin) in [
            ("toString", vec![], world.string(), MethodOrigin::RecordToString),
            ("hashCode", vec![], Type::INT, MethodOrigin::RecordHashCode),
            ("equals", vec![world.object()], Type::BOOLEAN, MethodOrigin::RecordEquals),
        ] {
            self.add_implicit(Method {
                parameters,
                returns,
                ..self.implicit(name, Modifiers::PUBLIC | Modifiers::FINAL, origin)
            });
        }
    }
}
