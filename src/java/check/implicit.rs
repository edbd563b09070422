//! Writes the bodies that the language supplies: default constructors, and the members of enums and records.

use super::context::Checker;
use crate::java::model::{FieldId, FieldOrigin, MethodOrigin, Type};
use crate::java::problem::Position;
use crate::java::tree::{BinaryOperator, Expr, ExprKind, LocalId, Place, Primitive, Stmt};

impl Checker<'_> {
    pub fn implicit_body(
        &mut self,
        origin: &MethodOrigin,
        parameters: &[LocalId],
        position: Position,
    ) -> Vec<Stmt> {
        let arguments: Vec<Expr> = parameters.iter().map(|local| self.read_local(*local, position)).collect();
        let result = match origin {
            MethodOrigin::Declared(_) => return Vec::new(),
            MethodOrigin::DefaultConstructor => return self.implicit_super(position),
            MethodOrigin::Forwarding(constructor) => {
                return self.forward_to(*constructor, arguments, position);
            }
            MethodOrigin::RecordConstructor => {
                return [self.implicit_super(position), self.store_components(parameters, position)].concat();
            }
            MethodOrigin::InstanceInitializer => return self.initializers(),
            MethodOrigin::ClassInitializer => {
                return [self.build_enum_constants(), self.initializers()].concat();
            }
            MethodOrigin::EnumValues => self.enum_values(position),
            MethodOrigin::EnumValueOf => self.enum_value_of(arguments, position),
            MethodOrigin::RecordAccessor(field) => self.read_field(self.this(position), *field),
            MethodOrigin::RecordToString => self.record_text(position),
            MethodOrigin::RecordHashCode => self.record_hash(position),
            MethodOrigin::RecordEquals => self.record_equals(arguments, position),
        };
        vec![result.returned()]
    }

    fn own_fields(&self, wanted: fn(&FieldOrigin) -> bool) -> Vec<FieldId> {
        let fields = self.world.members(self.context.class).fields.iter().copied();
        fields.filter(|field| wanted(&self.world.field(*field).origin)).collect()
    }

    fn enum_constants(&self) -> Vec<FieldId> {
        self.own_fields(|origin| matches!(origin, FieldOrigin::EnumConstant(_)))
    }

    fn components(&self) -> Vec<FieldId> {
        self.own_fields(|origin| matches!(origin, FieldOrigin::Component))
    }

    fn build_enum_constants(&mut self) -> Vec<Stmt> {
        let world = self.world;
        let written = &world.class(self.context.class).declaration.constants;
        let mut statements = Vec::new();
        for ((ordinal, constant), field) in (0..).zip(written).zip(self.enum_constants()) {
            let position = constant.name.position;
            self.context.initializing = Some(position);
            let identity = [
                ("name", self.text(&constant.name.name, position)),
                ("ordinal", Expr::int(ordinal, position)),
            ];
            let presets = identity.into_iter().filter_map(|(name, value)| {
                Some((world.find_field(world.lang("Enum").class()?, name)?, value))
            });
            let value = self.new_enum_constant(constant, presets.collect());
            statements.push(value.stored_in(Place::Static(field), position).statement());
        }
        statements
    }

    fn enum_values(&self, position: Position) -> Expr {
        let own = Type::raw(self.context.class);
        let read = |field| Expr::new(ExprKind::Read(Place::Static(field)), own.clone(), position);
        let constants = self.enum_constants().into_iter().map(read).collect();
        Expr::new(ExprKind::ArrayLiteral(constants), Type::array_of(own), position)
    }

    fn enum_value_of(&self, name: Vec<Expr>, position: Position) -> Expr {
        let (world, class) = (self.world, self.context.class);
        let canonical_name = world.class(class).binary_name.replace('$', ".");
        let arguments =
            [vec![self.enum_values(position), self.text(&canonical_name, position)], name].concat();
        let parameters = [Type::array_of(world.lang("Enum")), world.string(), world.string()];
        self.library_call("jdk.internal.Support", "enumNamed", &parameters, arguments, position)
            .wrap(ExprKind::Cast, Type::raw(class))
    }

    pub fn store_components(&self, parameters: &[LocalId], position: Position) -> Vec<Stmt> {
        let store = |(field, parameter): (FieldId, &LocalId)| {
            let place = Place::Field { object: Box::new(self.this(position)), field };
            self.read_local(*parameter, position).stored_in(place, position).statement()
        };
        self.components().into_iter().zip(parameters).map(store).collect()
    }

    fn record_text(&self, position: Position) -> Expr {
        let mut parts =
            vec![self.text(&format!("{}[", self.world.class(self.context.class).name()), position)];
        for (index, field) in self.components().into_iter().enumerate() {
            let separator = if index == 0 { "" } else { ", " };
            parts.push(self.text(&format!("{separator}{}=", self.world.field(field).name), position));
            parts.push(self.printable(self.read_field(self.this(position), field)));
        }
        parts.push(self.text("]", position));
        Expr::new(ExprKind::Concat(parts), self.world.string(), position)
    }

    /// Calls a static method of a primitive's box, or of `Objects` for any other type.
    fn call_for_type(&self, name: &str, arguments: Vec<Expr>, position: Position) -> Expr {
        let (class, parameter) = match arguments.first().and_then(|first| first.ty.primitive()) {
            Some(primitive) => (format!("java.lang.{}", primitive.box_name()), Type::Primitive(primitive)),
            None => ("java.util.Objects".into(), self.world.object()),
        };
        self.library_call(&class, name, &vec![parameter; arguments.len()], arguments, position)
    }

    fn record_hash(&self, position: Position) -> Expr {
        self.components().into_iter().fold(Expr::int(0, position), |hash, field| {
            let scaled =
                Expr::binary(BinaryOperator::Multiply, hash, Expr::int(31, position), Type::INT, position);
            let own =
                self.call_for_type("hashCode", vec![self.read_field(self.this(position), field)], position);
            Expr::binary(BinaryOperator::Add, scaled, own, Type::INT, position)
        })
    }

    fn record_equals(&mut self, arguments: Vec<Expr>, position: Position) -> Expr {
        let ty = Type::raw(self.context.class);
        let other = arguments.into_iter().next().unwrap_or_else(|| Expr::error(position));
        let is_record = other
            .clone()
            .wrap(|operand| ExprKind::InstanceOf { operand, ty: ty.clone(), binding: None }, Type::BOOLEAN);
        let other = other.wrap(ExprKind::Cast, ty);
        self.components().into_iter().fold(is_record, |so_far, field| {
            let (ours, theirs) =
                (self.read_field(self.this(position), field), self.read_field(other.clone(), field));
            let is_equal = match ours.ty.primitive() {
                None => self.call_for_type("equals", vec![ours, theirs], position),
                Some(Primitive::Float | Primitive::Double) => {
                    let order = self.call_for_type("compare", vec![ours, theirs], position);
                    self.operate(BinaryOperator::Equal, order, Expr::int(0, position), position)
                }
                Some(_) => self.operate(BinaryOperator::Equal, ours, theirs, position),
            };
            Expr::binary(BinaryOperator::And, so_far, is_equal, Type::BOOLEAN, position)
        })
    }
}
