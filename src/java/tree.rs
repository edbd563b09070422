//! A checked method body: every name is resolved, every overload chosen, and every conversion written out.
//!
//! Positions are javac's, as in the syntax tree. A constant expression is one [`ExprKind::Constant`].

use std::rc::Rc;

use crate::java::model::{ClassId, FieldId, MethodId, Type};
use crate::java::problem::{Message, Position};
pub use crate::java::syntax::ast::{BinaryOperator, Constant, Name, Primitive, UnaryOperator};

/// An index into [`Body::locals`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LocalId(pub u32);

/// Names the statement or switch expression that a jump leaves. Unique within a body.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target(pub u32);

#[derive(Debug)]
pub struct Body {
    /// Every variable of the method and of the lambdas in it.
    pub locals: Vec<Local>,
    pub parameters: Vec<LocalId>,
    pub block: Block,
}

#[derive(Debug, Clone)]
pub struct Local {
    pub name: Name,
    pub ty: Type,
    pub kind: LocalKind,
    pub is_final: bool,
    pub position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    Parameter,
    /// The variable of a `catch`.
    Exception,
    Resource,
    /// Declared by `instanceof`, with no [`StmtKind::Declare`]; it may outlive the statement that tests it.
    Binding,
    /// Made by the checker, and shown to nobody.
    Temporary,
}

#[derive(Debug, Clone)]
pub struct Block {
    pub statements: Vec<Stmt>,
    /// The closing brace.
    pub end: Position,
}

#[derive(Debug, Clone)]
pub struct Stmt {
    pub kind: StmtKind,
    pub position: Position,
}

#[derive(Debug, Clone)]
pub enum StmtKind {
    Empty,
    Block(Block),
    Declare {
        local: LocalId,
        value: Option<Expr>,
    },
    /// Does nothing when run.
    Class(ClassId),
    Expr(Expr),
    If {
        condition: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    /// `while`, `do` and `for`. The start of a `for` comes before it, in a block of their own.
    Loop {
        target: Target,
        condition: Option<Expr>,
        tests_first: bool,
        updates: Vec<Expr>,
        body: Box<Stmt>,
    },
    ForEach(Box<ForEach>),
    Labeled {
        target: Target,
        body: Box<Stmt>,
    },
    Switch(Box<Switch>),
    Break(Target),
    /// Always names a loop, never its label.
    Continue(Target),
    Yield {
        target: Target,
        value: Expr,
    },
    Return(Option<Expr>),
    Throw(Expr),
    Try(Box<Try>),
    /// Only refuses a null lock, since there are no threads.
    Synchronized {
        lock: Expr,
        body: Block,
    },
    /// Never run: `java` leaves assertions off.
    Assert {
        condition: Expr,
        detail: Option<Expr>,
    },
}

#[derive(Debug, Clone)]
pub struct ForEach {
    pub target: Target,
    /// An array, or an `Iterable`.
    pub source: Expr,
    /// A temporary that takes each element as the array or `next()` gives it.
    pub element: LocalId,
    pub variable: LocalId,
    /// `element`, converted to the variable's type.
    pub value: Expr,
    pub body: Stmt,
}

#[derive(Debug, Clone)]
pub struct Switch {
    pub target: Target,
    /// An `int`, a `String`, or a call of an enum's `ordinal()`, whose labels are then `Int`s.
    pub selector: Expr,
    pub cases: Vec<Case>,
    /// The closing brace.
    pub end: Position,
}

#[derive(Debug, Clone)]
pub struct Case {
    /// `Int`s or `String`s; empty for `default`.
    pub labels: Vec<Constant>,
    /// A rule leaves the switch at its end; any other case falls through.
    pub is_rule: bool,
    pub body: Block,
    pub position: Position,
}

#[derive(Debug, Clone)]
pub struct Try {
    pub resources: Vec<Resource>,
    pub body: Block,
    pub catches: Vec<Catch>,
    pub finally: Option<Block>,
}

#[derive(Debug, Clone)]
pub struct Resource {
    /// A temporary, where the resource is an existing variable.
    pub local: LocalId,
    pub value: Expr,
    /// The call of `close()` on the local.
    pub close: Expr,
}

#[derive(Debug, Clone)]
pub struct Catch {
    /// The alternatives. An unknown one catches nothing.
    pub types: Vec<(Type, Position)>,
    pub local: LocalId,
    pub body: Block,
    pub position: Position,
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    /// What the value is known to be. A conversion that does nothing at run time has no node.
    pub ty: Type,
    pub position: Position,
}

#[derive(Debug, Clone)]
pub enum ExprKind {
    Constant(Constant),
    Null,
    /// The receiver of the method. An enclosing instance is a chain of hidden fields from it.
    This,
    Read(Place),
    /// Its value is the one stored.
    Assign {
        place: Place,
        value: Box<Expr>,
    },
    /// `x += y` and `x++`: evaluates the place once, reads it into `old`, and stores `value`, which uses `old`.
    Update {
        place: Place,
        old: LocalId,
        value: Box<Expr>,
        gives_old: bool,
    },
    Length(Box<Expr>),
    /// The operand already has the result's type.
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
    },
    /// Both operands have one type (`boolean`, `int`, `long`, `float` or `double`) or both are references.
    /// A shift's count is an `int`.
    Binary {
        operator: BinaryOperator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// Each part is a `String`, perhaps null, or a primitive.
    Concat(Vec<Expr>),
    Conditional {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// From the operand's primitive type to this expression's.
    Convert(Box<Expr>),
    /// From a primitive to its own box, by `valueOf`.
    Box(Box<Expr>),
    /// From a box to its own primitive.
    Unbox(Box<Expr>),
    /// Throws unless the operand is null or an instance of this expression's erased type.
    Cast(Box<Expr>),
    InstanceOf {
        operand: Box<Expr>,
        ty: Type,
        binding: Option<LocalId>,
    },
    Call(Box<Call>),
    New(Box<Construction>),
    /// `this(...)` or `super(...)`, on the object being built. Every constructor but `Object`'s starts with one.
    /// After a `super(...)` comes the class's instance initialiser.
    Construct(Box<Construction>),
    /// An array of this expression's erased type, with as many levels filled as there are lengths.
    NewArray(Vec<Expr>),
    ArrayLiteral(Vec<Expr>),
    ClassLiteral(Type),
    /// A lambda, or a method reference written out as one.
    Lambda(Box<Lambda>),
    Switch(Box<Switch>),
    /// Evaluates `value` into a temporary, then gives `then`.
    Let {
        local: LocalId,
        value: Box<Expr>,
        then: Box<Expr>,
    },
    /// Evaluates the operands, then stops the run as our gap. It might throw anything.
    Unsupported {
        operands: Vec<Expr>,
        message: Rc<Message>,
    },
    /// Stands for something that an error has been reported about.
    Error,
}

/// Something that holds a value.
#[derive(Debug, Clone)]
pub enum Place {
    Local(LocalId),
    Static(FieldId),
    Field { object: Box<Expr>, field: FieldId },
    Element { array: Box<Expr>, index: Box<Expr> },
}

#[derive(Debug, Clone)]
pub struct Call {
    /// As the checker chose it. An array's `clone()` is `Object`'s.
    pub method: MethodId,
    /// None for a static method.
    pub receiver: Option<Expr>,
    /// Whether the receiver's class picks the method: false for static, private and `super` calls.
    pub is_virtual: bool,
    /// One for each parameter: variable arguments are already in their array.
    pub arguments: Vec<Expr>,
    pub throws: Vec<Type>,
}

#[derive(Debug, Clone)]
pub struct Construction {
    pub constructor: MethodId,
    /// Hidden fields of the constructor's class, stored before it runs. Evaluated before the arguments.
    pub presets: Vec<(FieldId, Expr)>,
    /// An instance of the same local class, whose captured variables are copied: it builds itself.
    pub captures_from: Option<Expr>,
    pub arguments: Vec<Expr>,
    pub throws: Vec<Type>,
}

#[derive(Debug, Clone)]
pub struct Lambda {
    /// The functional interface first, then any markers.
    pub interfaces: Vec<ClassId>,
    /// The abstract method that it implements.
    pub method: MethodId,
    /// Their types may be narrower than the erased ones of `method`.
    pub parameters: Vec<LocalId>,
    /// `Void`, or what its `return`s give.
    pub returns: Type,
    pub throws: Vec<Type>,
    /// A method reference has no frame in a stack trace.
    pub is_reference: bool,
    /// An expression body is one statement. It reads the enclosing body's locals, and `This`, directly.
    pub body: Block,
}
