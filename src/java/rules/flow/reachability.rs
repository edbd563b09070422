//! Which statements can be reached, and which can complete normally (JLS 14.22).

use std::mem;

use rustc_hash::FxHashSet;

use super::messages;
use super::walk::Visitor;
use crate::java::model::{Method, MethodOrigin, Type};
use crate::java::problem::Position;
use crate::java::rules::Fault;
use crate::java::tree::{Block, Constant, Expr, ExprKind, Stmt, StmtKind, Switch, Target, Try};

/// Whether running the statement can go on to the one after it.
pub fn completes_normally(statement: &Stmt) -> bool {
    Reachability::default().statement_from(Reach::Live, statement) != Reach::Dead
}

/// Ordered so that the greater of two paths is what holds where they meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Dead,
    /// Dead, and reported already: one mistake earns one error.
    Excused,
    Live,
}

impl Reach {
    fn when(is_live: bool) -> Self {
        if is_live { Self::Live } else { Self::Dead }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Jump {
    Break(Target),
    Continue(Target),
}

#[derive(Default)]
pub struct Reachability {
    pub faults: Vec<Fault>,
    /// The closing brace of each `finally` block that never gets there.
    pub abrupt_finally_blocks: FxHashSet<Position>,
    jumps: FxHashSet<Jump>,
}

impl Reachability {
    /// Analyses a method's body, with the lambdas and switch expressions in it.
    pub fn of(method: &Method, body: &Block) -> Self {
        let mut analysis = Self::default();
        if matches!(method.origin, MethodOrigin::ClassInitializer | MethodOrigin::InstanceInitializer) {
            body.statements.iter().for_each(|part| analysis.initializer(part));
        } else if analysis.block_from(Reach::Live, body) == Reach::Live && method.returns != Type::Void {
            analysis.faults.push((body.end, messages::missing_return(&method.name)));
        }
        analysis.block(body);
        analysis.faults.sort_by_key(|(position, _)| *position);
        analysis
    }

    fn initializer(&mut self, part: &Stmt) {
        if self.statement_from(Reach::Live, part) == Reach::Dead {
            self.faults.push((part.position, messages::initializer_never_ends()));
        }
    }

    fn block_from(&mut self, reach: Reach, block: &Block) -> Reach {
        block.statements.iter().fold(reach, |reach, statement| self.statement_from(reach, statement))
    }

    fn statement_from(&mut self, mut reach: Reach, statement: &Stmt) -> Reach {
        if reach == Reach::Dead {
            self.faults.push((statement.position, messages::unreachable_statement()));
            reach = Reach::Excused;
        }
        match &statement.kind {
            StmtKind::Empty
            | StmtKind::Declare { .. }
            | StmtKind::Class(_)
            | StmtKind::Expr(_)
            | StmtKind::Assert { .. } => reach,
            StmtKind::Block(body) | StmtKind::Synchronized { body, .. } => self.block_from(reach, body),
            StmtKind::If { then, otherwise: None, .. } => {
                self.statement_from(reach, then);
                Reach::Live
            }
            StmtKind::If { then, otherwise: Some(otherwise), .. } => {
                self.statement_from(reach, then).max(self.statement_from(Reach::Live, otherwise))
            }
            StmtKind::Loop { target, condition, tests_first, body, .. } => {
                let constant = condition.as_ref().map_or(Some(true), constant_condition);
                let is_entered = !tests_first || constant != Some(false);
                let end = self.statement_from(Reach::when(is_entered), body);
                let test = end.max(self.arrivals(Jump::Continue(*target))).max(Reach::when(*tests_first));
                test.min(Reach::when(constant != Some(true))).max(self.arrivals(Jump::Break(*target)))
            }
            StmtKind::ForEach(each) => {
                self.statement_from(reach, &each.body);
                self.arrivals(Jump::Continue(each.target));
                self.arrivals(Jump::Break(each.target));
                Reach::Live
            }
            StmtKind::Labeled { target, body } => {
                self.statement_from(reach, body).max(self.arrivals(Jump::Break(*target)))
            }
            StmtKind::Switch(switch) => self.switch_statement(switch),
            StmtKind::Try(attempt) => self.attempt(reach, attempt),
            StmtKind::Break(target) => self.jump(Jump::Break(*target)),
            StmtKind::Continue(target) => self.jump(Jump::Continue(*target)),
            StmtKind::Yield { .. } | StmtKind::Return(_) | StmtKind::Throw(_) => Reach::Dead,
        }
    }

    fn jump(&mut self, jump: Jump) -> Reach {
        self.jumps.insert(jump);
        Reach::Dead
    }

    fn arrivals(&mut self, jump: Jump) -> Reach {
        Reach::when(self.jumps.remove(&jump))
    }

    fn switch_statement(&mut self, switch: &Switch) -> Reach {
        let mut after = Reach::when(switch.cases.iter().all(|case| !case.labels.is_empty()));
        let mut last = Reach::Dead;
        for case in &switch.cases {
            last = self.block_from(Reach::Live, &case.body);
            if case.is_rule {
                after = after.max(last);
            }
        }
        after.max(last).max(self.arrivals(Jump::Break(switch.target)))
    }

    fn switch_expression(&mut self, switch: &Switch) {
        let mut falls_out = false;
        for case in &switch.cases {
            let completes = self.block_from(Reach::Live, &case.body) == Reach::Live;
            if completes && case.is_rule {
                self.faults.push((case.body.end, messages::missing_yield()));
            }
            falls_out = completes && !case.is_rule;
        }
        if falls_out {
            self.faults.push((switch.end, messages::missing_yield()));
        }
    }

    fn attempt(&mut self, reach: Reach, attempt: &Try) -> Reach {
        let earlier_jumps = mem::take(&mut self.jumps);
        let mut after = self.block_from(reach, &attempt.body);
        for catch in &attempt.catches {
            after = after.max(self.block_from(Reach::Live, &catch.body));
        }
        let jumps_out = mem::replace(&mut self.jumps, earlier_jumps);
        if let Some(finally) = &attempt.finally
            && self.block_from(Reach::Live, finally) == Reach::Dead
        {
            self.abrupt_finally_blocks.insert(finally.end);
            return Reach::Dead;
        }
        self.jumps.extend(jumps_out);
        after
    }
}

/// Finds the statements that hide in expressions. No jump leaves an expression, so each is analysed apart.
impl Visitor for Reachability {
    fn expression(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Lambda(lambda) => {
                self.block_from(Reach::Live, &lambda.body);
            }
            ExprKind::Switch(switch) => self.switch_expression(switch),
            _ => {}
        }
        self.parts_of_expression(expression);
    }
}

fn constant_condition(condition: &Expr) -> Option<bool> {
    if let ExprKind::Constant(Constant::Boolean(value)) = condition.kind { Some(value) } else { None }
}
