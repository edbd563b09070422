//! Switch statements and switch expressions.

use rustc_hash::FxHashSet;

use super::arguments::Argument;
use super::context::{Checker, Jump, JumpKind};
use super::messages;
use crate::java::model::{ClassId, FieldOrigin, Type};
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, ClassKind};
use crate::java::tree::{Block, Case, Constant, Expr, ExprKind, Primitive, Stmt, StmtKind, Switch, Target};

/// A switch expression that yields numbers of several types, which are promoted only if it has no target.
pub struct Yields {
    switch: Switch,
    pub types: Vec<Type>,
    pub common: Type,
    pub position: Position,
}

/// What the labels of a switch must be.
enum Labels {
    Constants(Type),
    Enum(ClassId),
    Unknown,
}

/// A label in a form that can be hashed.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Default,
    Int(i32),
    String(std::rc::Rc<[u16]>),
}

impl<'w> Checker<'w> {
    pub fn switch_statement(&mut self, written: &ast::Switch) -> StmtKind {
        let (selector, labels) = self.selector(&written.selector);
        let (switch, _) =
            self.jumping(JumpKind::Switch, |this, target| this.cases(written, selector, &labels, target));
        StmtKind::Switch(Box::new(switch))
    }

    /// A switch expression whose results are each converted to this type.
    pub fn switch_value(&mut self, written: &ast::Switch, ty: &Type, position: Position) -> Expr {
        match self.yielding_cases(written, Some(ty), position) {
            Some((switch, _)) => Expr::new(ExprKind::Switch(Box::new(switch)), ty.clone(), position),
            None => Expr::error(position),
        }
    }

    /// A switch expression with no target so far.
    pub fn switch_argument<'a>(&mut self, written: &ast::Switch, position: Position) -> Argument<'a, 'w> {
        let Some((mut switch, has_open_result)) = self.yielding_cases(written, None, position) else {
            return Argument::Typed(Expr::error(position));
        };
        let results: Vec<&Expr> = results_of(&mut switch).into_iter().map(|result| &*result).collect();
        let types: Vec<Type> = results.iter().map(|result| result.ty.clone()).collect();
        let common = match self.common_type(&results) {
            // Its results were inferred with no target, so their type arguments may be too narrow.
            Type::Class(class, arguments) if has_open_result => {
                Type::Class(class, arguments.iter().map(|_| Type::Unknown).collect())
            }
            common => common,
        };
        let is_mixed = common.primitive().is_some() && types.iter().any(|ty| *ty != common);
        let yields = Yields { switch, types, common: common.clone(), position };
        if is_mixed {
            Argument::Yields(Box::new(yields))
        } else {
            Argument::Typed(self.converted(yields, &common))
        }
    }

    pub fn converted(&self, Yields { mut switch, position, .. }: Yields, ty: &Type) -> Expr {
        for result in results_of(&mut switch) {
            *result = self.coerce(std::mem::replace(result, Expr::error(position)), ty);
        }
        Expr::new(ExprKind::Switch(Box::new(switch)), ty.clone(), position)
    }

    /// Also tells whether some result would have liked a target. None if no case gives a value.
    fn yielding_cases(
        &mut self,
        written: &ast::Switch,
        ty: Option<&Type>,
        position: Position,
    ) -> Option<(Switch, bool)> {
        let (selector, labels) = self.selector(&written.selector);
        let kind = JumpKind::Value { ty: ty.cloned(), has_open_result: false };
        let (mut switch, jump) =
            self.jumping(kind, |this, target| this.cases(written, selector, &labels, target));
        if results_of(&mut switch).is_empty() {
            self.error(position, messages::switch_without_value());
            return None;
        }
        if let Some(missing) = self.uncovered(&switch, &labels) {
            self.error(position, messages::switch_not_exhaustive(missing));
        }
        Some((switch, matches!(jump, Some(Jump { kind: JumpKind::Value { has_open_result: true, .. }, .. }))))
    }

    pub fn yield_statement(&mut self, value: &ast::Expr, position: Position) -> StmtKind {
        let found = self.context.jumps.iter().enumerate().rev().find_map(|(index, jump)| match &jump.kind {
            JumpKind::Value { ty, .. } => Some((index, jump.target, ty.clone())),
            _ => None,
        });
        let Some((index, target, ty)) = found else {
            return StmtKind::Expr(self.fail(position, messages::yield_outside_switch()));
        };
        if let Some(ty) = ty {
            return StmtKind::Yield { target, value: self.assigned(value, &ty) };
        }
        let argument = self.argument(value);
        if let Some(Jump { kind: JumpKind::Value { has_open_result, .. }, .. }) =
            self.context.jumps.get_mut(index)
        {
            *has_open_result |= !matches!(argument, Argument::Typed(_));
        }
        let value = self.alone(argument);
        StmtKind::Yield { target, value: self.not_void(value) }
    }

    fn selector(&mut self, written: &ast::Expr) -> (Expr, Labels) {
        let selector = self.value(written);
        let (erased, position) = (self.world.erasure(&selector.ty), selector.position);
        let is_small = |primitive: Primitive| primitive.widens_to(Primitive::Int);
        match erased {
            Type::Unknown => (self.gap("switch", vec![selector], position), Labels::Unknown),
            _ if erased == self.world.string() => (selector, Labels::Constants(erased)),
            _ if self.primitive_of(&erased).is_some_and(is_small) => {
                (self.coerce(selector, &Type::INT), Labels::Constants(erased))
            }
            Type::Class(class, _) if self.world.class(class).kind() == ClassKind::Enum => {
                (self.call_without_arguments(selector, "ordinal"), Labels::Enum(class))
            }
            _ => (
                self.fail(written.position, messages::bad_selector(self.show(&selector.ty))),
                Labels::Unknown,
            ),
        }
    }

    fn cases(&mut self, written: &ast::Switch, selector: Expr, kind: &Labels, target: Target) -> Switch {
        let mut seen = FxHashSet::default();
        let mut case = |this: &mut Self, (index, case): (usize, &ast::Case)| {
            if case.labels.is_empty() && !seen.insert(Key::Default) {
                this.error(case.position, messages::duplicate_case());
            }
            let mut labels = Vec::new();
            for label in &case.labels {
                let constant = this.label(label, kind);
                let key = match &constant {
                    Some(Constant::Int(value)) => Some(Key::Int(*value)),
                    Some(Constant::String(text)) => Some(Key::String(text.clone())),
                    _ => None,
                };
                if key.is_some_and(|key| !seen.insert(key)) {
                    this.error(label.position, messages::duplicate_case());
                }
                labels.push(constant.unwrap_or(Constant::Int(0)));
            }
            let end = match &case.body[..] {
                [ast::Stmt { kind: ast::StmtKind::Block(block), .. }] if case.is_rule => block.end,
                _ => written.cases.get(index + 1).map_or(written.end, |next| next.position),
            };
            let statements = if case.is_rule {
                this.scoped(|this| this.statements(&case.body))
            } else {
                this.statements(&case.body)
            };
            Case { labels, is_rule: case.is_rule, body: Block { statements, end }, position: case.position }
        };
        let cases = self
            .scoped(|this| written.cases.iter().enumerate().map(|numbered| case(this, numbered)).collect());
        Switch { target, selector, cases, end: written.end }
    }

    fn label(&mut self, label: &ast::Expr, kind: &Labels) -> Option<Constant> {
        let fault = match (kind, &label.kind) {
            (Labels::Unknown, _) => return None,
            (Labels::Enum(class), ast::ExprKind::Name(name)) => {
                match self.world.find_field(*class, name).map(|field| &self.world.field(field).origin) {
                    Some(FieldOrigin::EnumConstant(ordinal)) => return Some(Constant::Int(*ordinal as i32)),
                    _ => messages::not_an_enum_constant(self.world.show_class(*class)),
                }
            }
            (Labels::Enum(class), _) => messages::not_an_enum_constant(self.world.show_class(*class)),
            (Labels::Constants(ty), _) => {
                let value = self.value(label);
                let constant = value.constant_value().cloned();
                let is_sound =
                    !value.ty.is_unknown() && !matches!(self.convert(value, ty).kind, ExprKind::Error);
                match constant {
                    _ if !is_sound => return None,
                    Some(Constant::Char(code)) => return Some(Constant::Int(code.into())),
                    Some(constant) => return Some(constant),
                    None => messages::case_not_constant(),
                }
            }
        };
        self.error(label.position, fault);
        None
    }

    /// The first case that a switch expression needs and lacks.
    fn uncovered(&self, switch: &Switch, labels: &Labels) -> Option<String> {
        match labels {
            _ if switch.cases.iter().any(|case| case.labels.is_empty()) => None,
            Labels::Unknown => None,
            Labels::Constants(_) => Some("default".into()),
            Labels::Enum(class) => {
                let ordinal =
                    |label: &Constant| if let Constant::Int(ordinal) = label { Some(*ordinal) } else { None };
                let covered: FxHashSet<i32> =
                    switch.cases.iter().flat_map(|case| &case.labels).filter_map(ordinal).collect();
                let mut constants = (0..).zip(&self.world.class(*class).declaration.constants);
                constants
                    .find(|(ordinal, _)| !covered.contains(ordinal))
                    .map(|(_, constant)| format!("case {}", constant.name.name))
            }
        }
    }
}

fn results_of(switch: &mut Switch) -> Vec<&mut Expr> {
    let mut results = Vec::new();
    for case in &mut switch.cases {
        collect_results(&mut case.body.statements, switch.target, &mut results);
    }
    results
}

/// The values that these statements yield to a switch expression.
fn collect_results<'a>(statements: &'a mut [Stmt], switch: Target, results: &mut Vec<&'a mut Expr>) {
    for statement in statements {
        let mut visit = |statements| collect_results(statements, switch, results);
        match &mut statement.kind {
            StmtKind::Yield { target, value } if *target == switch => results.push(value),
            StmtKind::Block(block) | StmtKind::Synchronized { body: block, .. } => {
                visit(&mut block.statements)
            }
            StmtKind::If { then, otherwise, .. } => {
                std::iter::once(then)
                    .chain(otherwise)
                    .for_each(|branch| visit(std::slice::from_mut(&mut **branch)));
            }
            StmtKind::Loop { body, .. } | StmtKind::Labeled { body, .. } => {
                visit(std::slice::from_mut(&mut **body))
            }
            StmtKind::ForEach(each) => visit(std::slice::from_mut(&mut each.body)),
            StmtKind::Switch(inner) => {
                inner.cases.iter_mut().for_each(|case| visit(&mut case.body.statements))
            }
            StmtKind::Try(attempt) => {
                let handlers =
                    attempt.catches.iter_mut().map(|catch| &mut catch.body).chain(&mut attempt.finally);
                std::iter::once(&mut attempt.body)
                    .chain(handlers)
                    .for_each(|block| visit(&mut block.statements));
            }
            _ => {}
        }
    }
}
