//! Short ways to put a checked tree together.

use super::context::Checker;
use crate::java::model::{FieldId, MethodId, Type};
use crate::java::problem::Position;
use crate::java::tree::{
    BinaryOperator, Call, Constant, Expr, ExprKind, LocalId, Place, Primitive, Stmt, StmtKind,
};

impl Expr {
    pub(super) fn new(kind: ExprKind, ty: Type, position: Position) -> Self {
        Self { kind, ty, position }
    }

    pub(super) fn error(position: Position) -> Self {
        Self::new(ExprKind::Error, Type::Unknown, position)
    }

    pub(super) fn int(value: i32, position: Position) -> Self {
        Self::new(ExprKind::Constant(Constant::Int(value)), Type::INT, position)
    }

    pub(super) fn constant_value(&self) -> Option<&Constant> {
        if let ExprKind::Constant(constant) = &self.kind { Some(constant) } else { None }
    }

    pub(super) fn binary(
        operator: BinaryOperator,
        left: Self,
        right: Self,
        ty: Type,
        position: Position,
    ) -> Self {
        Self::new(ExprKind::Binary { operator, left: Box::new(left), right: Box::new(right) }, ty, position)
    }

    /// Puts a node around this one, at the same position.
    pub(super) fn wrap(self, kind: impl FnOnce(Box<Self>) -> ExprKind, ty: Type) -> Self {
        let position = self.position;
        Self::new(kind(Box::new(self)), ty, position)
    }

    pub(super) fn statement(self) -> Stmt {
        Stmt { position: self.position, kind: StmtKind::Expr(self) }
    }

    pub(super) fn returned(self) -> Stmt {
        Stmt { position: self.position, kind: StmtKind::Return(Some(self)) }
    }

    pub(super) fn stored_in(self, place: Place, position: Position) -> Self {
        let ty = self.ty.clone();
        Self::new(ExprKind::Assign { place, value: Box::new(self) }, ty, position)
    }
}

impl Checker<'_> {
    pub fn literal(&self, constant: Constant, position: Position) -> Expr {
        let ty = match constant {
            Constant::Boolean(_) => Type::BOOLEAN,
            Constant::Char(_) => Type::Primitive(Primitive::Char),
            Constant::Int(_) => Type::INT,
            Constant::Long(_) => Type::Primitive(Primitive::Long),
            Constant::Float(_) => Type::Primitive(Primitive::Float),
            Constant::Double(_) => Type::Primitive(Primitive::Double),
            Constant::String(_) => self.world.string(),
        };
        Expr::new(ExprKind::Constant(constant), ty, position)
    }

    pub fn text(&self, text: &str, position: Position) -> Expr {
        self.literal(Constant::String(text.encode_utf16().collect()), position)
    }

    pub fn this(&self, position: Position) -> Expr {
        Expr::new(ExprKind::This, self.world.this_type(self.context.class), position)
    }

    pub fn read_local(&self, local: LocalId, position: Position) -> Expr {
        Expr::new(ExprKind::Read(Place::Local(local)), self.context.local(local).ty.clone(), position)
    }

    pub fn read_field(&self, object: Expr, field: FieldId) -> Expr {
        object
            .wrap(|object| ExprKind::Read(Place::Field { object, field }), self.world.field(field).ty.clone())
    }

    /// A call that no override can take.
    pub fn direct_call(
        &self,
        method: MethodId,
        receiver: Option<Expr>,
        arguments: Vec<Expr>,
        position: Position,
    ) -> Expr {
        let call = Call { method, receiver, is_virtual: false, arguments, throws: Vec::new() };
        Expr::new(
            ExprKind::Call(Box::new(call)),
            self.world.erasure(&self.world.method(method).returns),
            position,
        )
    }

    /// Calls a static method of the library that the language relies on: the overload with these erased parameters.
    pub fn library_call(
        &self,
        class: &str,
        name: &str,
        parameters: &[Type],
        arguments: Vec<Expr>,
        position: Position,
    ) -> Expr {
        let world = self.world;
        let overloads =
            world.find_class(class).map(|class| world.methods_named(class, name)).unwrap_or_default();
        let method = overloads.iter().copied().filter(|method| world.takes(*method, parameters.len())).find(
            |method| {
                world
                    .method(*method)
                    .parameters
                    .iter()
                    .map(|ty| world.erasure(ty))
                    .eq(parameters.iter().cloned())
            },
        );
        match method {
            Some(method) => self.direct_call(method, None, arguments, position),
            None => self.gap(format!("{class}.{name}"), arguments, position),
        }
    }

    /// Evaluates one expression for its effects, and then gives another.
    pub fn after(&mut self, first: Option<Expr>, then: Expr) -> Expr {
        let Some(first) = first else { return then };
        let (local, ty) = (self.temporary(first.ty.clone(), first.position), then.ty.clone());
        then.wrap(|then| ExprKind::Let { local, value: Box::new(first), then }, ty)
    }

    pub fn not_null(&self, value: Expr) -> Expr {
        let (ty, position) = (value.ty.clone(), value.position);
        Expr {
            ty,
            ..self.library_call(
                "java.util.Objects",
                "requireNonNull",
                &[self.world.object()],
                vec![value],
                position,
            )
        }
    }
}
