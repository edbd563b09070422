//! A source file as written. Nothing here depends on the parser that made it.
//!
//! Every `position` is where javac would point at the node: a declaration's name, a binary operator, the dot
//! of a selection, the opening bracket of a call or an index, the `?`, the `->`, the `::`, else the first token.

use std::rc::Rc;

use super::outline::Body;
use crate::java::problem::{Position, Problem};

pub type Name = Rc<str>;

#[derive(Debug, Clone, PartialEq)]
pub struct Identifier {
    pub name: Name,
    pub position: Position,
}

#[derive(Debug, Default)]
pub struct Unit {
    /// Empty for the unnamed package.
    pub package: Vec<Identifier>,
    pub imports: Vec<Import>,
    /// A classless file has one class, named after the file, with [`Modifiers::IMPLICIT`].
    pub classes: Vec<Rc<ClassDecl>>,
}

#[derive(Debug)]
pub struct Import {
    pub path: Vec<Identifier>,
    pub is_static: bool,
    /// Whether `.*` follows the path.
    pub on_demand: bool,
}

bitflags::bitflags! {
    /// The bits that `java.lang.reflect.Modifier` knows have its values.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Modifiers: u32 {
        const PUBLIC = 1;
        const PRIVATE = 1 << 1;
        const PROTECTED = 1 << 2;
        const STATIC = 1 << 3;
        const FINAL = 1 << 4;
        const SYNCHRONIZED = 1 << 5;
        const VOLATILE = 1 << 6;
        const TRANSIENT = 1 << 7;
        const NATIVE = 1 << 8;
        const ABSTRACT = 1 << 10;
        const STRICTFP = 1 << 11;
        const DEFAULT = 1 << 12;
        const SEALED = 1 << 13;
        const NON_SEALED = 1 << 14;
        /// Provided by the language, not written by anyone.
        const IMPLICIT = 1 << 15;
    }
}

/// An annotation's name. Its arguments are dropped.
#[derive(Debug, Clone)]
pub struct Annotation {
    pub path: Vec<Identifier>,
    pub position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClassKind {
    Class,
    Interface,
    Enum,
    Record,
    Annotation,
}

#[derive(Debug)]
pub struct ClassDecl {
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    pub annotations: Vec<Annotation>,
    /// Empty for an anonymous class.
    pub name: Name,
    /// Where javac reports a fault of the whole class.
    pub position: Position,
    pub type_parameters: Vec<TypeParameter>,
    pub extends: Option<TypeName>,
    /// What a class implements, or an interface extends.
    pub interfaces: Vec<TypeName>,
    pub permits: Vec<TypeName>,
    pub components: Vec<Parameter>,
    pub constants: Vec<EnumConstant>,
    /// In source order. `int a, b;` is two fields.
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub struct TypeParameter {
    pub name: Identifier,
    pub bounds: Vec<TypeName>,
}

#[derive(Debug)]
pub struct EnumConstant {
    pub name: Identifier,
    pub arguments: Vec<Expr>,
    pub body: Option<Rc<ClassDecl>>,
}

#[derive(Debug)]
pub enum Member {
    Field(Rc<Variable>),
    Method(Rc<MethodDecl>),
    Class(Rc<ClassDecl>),
    Initializer { is_static: bool, body: Block },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MethodKind {
    Method,
    Constructor,
    /// A record's constructor without a parameter list.
    CompactConstructor,
}

#[derive(Debug)]
pub struct MethodDecl {
    pub kind: MethodKind,
    pub modifiers: Modifiers,
    pub annotations: Vec<Annotation>,
    pub type_parameters: Vec<TypeParameter>,
    /// `void` for a constructor.
    pub returns: TypeName,
    pub name: Identifier,
    pub parameters: Vec<Parameter>,
    pub throws: Vec<TypeName>,
    pub(super) body: Option<Body>,
}

impl MethodDecl {
    pub fn has_body(&self) -> bool {
        self.body.is_some()
    }

    /// A library method's body is parsed on the first call, so only that can fail.
    pub fn body(&self) -> Result<Option<&Block>, Problem> {
        self.body.as_ref().map(Body::block).transpose()
    }
}

/// A parameter, a record component, or the variable of a `for`, a `catch` or a pattern.
#[derive(Debug, Clone)]
pub struct Parameter {
    pub modifiers: Modifiers,
    /// For `int... xs`, the array type.
    pub ty: TypeName,
    pub name: Identifier,
    pub is_variadic: bool,
}

/// A field or a local variable.
#[derive(Debug)]
pub struct Variable {
    pub modifiers: Modifiers,
    pub annotations: Vec<Annotation>,
    /// With any brackets that follow the name.
    pub ty: TypeName,
    pub name: Identifier,
    pub value: Option<Expr>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Debug, Clone)]
pub struct TypeName {
    pub kind: TypeNameKind,
    pub position: Position,
}

#[derive(Debug, Clone)]
pub enum TypeNameKind {
    Void,
    /// `var`, or the missing type of a lambda's parameter.
    Inferred,
    Primitive(Primitive),
    Named(Vec<Segment>),
    Array(Box<TypeName>),
    Wildcard,
    Extends(Box<TypeName>),
    Super(Box<TypeName>),
    /// `A & B`, in a cast.
    Intersection(Vec<TypeName>),
    /// `A | B`, in a `catch`.
    Union(Vec<TypeName>),
}

/// One part of `java.util.Map.Entry<K, V>`.
#[derive(Debug, Clone)]
pub struct Segment {
    pub name: Identifier,
    /// Empty for the diamond.
    pub arguments: Option<Vec<TypeName>>,
}

#[derive(Debug)]
pub struct Block {
    pub statements: Vec<Stmt>,
    pub position: Position,
    /// The closing brace.
    pub end: Position,
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub position: Position,
}

#[derive(Debug)]
pub enum StmtKind {
    Empty,
    Block(Block),
    /// `int a, b;` is two statements.
    Variable(Variable),
    Class(Rc<ClassDecl>),
    Expr(Expr),
    If {
        condition: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    While {
        condition: Expr,
        body: Box<Stmt>,
    },
    DoWhile {
        body: Box<Stmt>,
        condition: Expr,
    },
    For {
        start: Vec<Stmt>,
        condition: Option<Expr>,
        updates: Vec<Expr>,
        body: Box<Stmt>,
    },
    ForEach {
        variable: Parameter,
        source: Expr,
        body: Box<Stmt>,
    },
    Labeled {
        label: Name,
        body: Box<Stmt>,
    },
    Switch(Switch),
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Try(Box<Try>),
    Synchronized {
        lock: Expr,
        body: Block,
    },
    Assert {
        condition: Expr,
        detail: Option<Expr>,
    },
}

#[derive(Debug)]
pub struct Try {
    pub resources: Vec<Resource>,
    pub body: Block,
    pub catches: Vec<Catch>,
    pub finally: Option<Block>,
}

#[derive(Debug)]
pub enum Resource {
    Declared(Variable),
    Existing(Expr),
}

#[derive(Debug)]
pub struct Catch {
    pub variable: Parameter,
    pub body: Block,
    pub position: Position,
}

#[derive(Debug)]
pub struct Switch {
    pub selector: Box<Expr>,
    pub cases: Vec<Case>,
    /// The closing brace.
    pub end: Position,
}

#[derive(Debug)]
pub struct Case {
    /// Empty for `default`.
    pub labels: Vec<Expr>,
    /// Whether it has an arrow. `-> value;` in a switch expression becomes one `yield` statement.
    pub is_rule: bool,
    pub body: Vec<Stmt>,
    pub position: Position,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub position: Position,
}

/// A literal, or the value of a constant expression. `byte` and `short` constants are `Int`s.
#[derive(Debug, Clone, PartialEq)]
pub enum Constant {
    Boolean(bool),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// UTF-16, since a literal can hold half of a surrogate pair.
    String(Rc<[u16]>),
}

#[derive(Debug)]
pub enum ExprKind {
    Literal(Constant),
    Null,
    Name(Name),
    /// `this`, or `Outer.this`.
    This(Option<TypeName>),
    /// `super`, or `Greeter.super`; only ever the target of a selection, a call or a method reference.
    Super(Option<TypeName>),
    /// A type that cannot be read as a name, such as `int[]` or `List<T>`; only before `::`.
    Type(TypeName),
    ClassLiteral(TypeName),
    Parenthesized(Box<Expr>),
    Select {
        target: Box<Expr>,
        name: Name,
    },
    Index {
        array: Box<Expr>,
        index: Box<Expr>,
    },
    Call(Box<Call>),
    /// `this(...)`, `super(...)` or `outer.super(...)`, wherever it was written.
    ConstructorCall {
        is_super: bool,
        outer: Option<Box<Expr>>,
        arguments: Vec<Expr>,
    },
    New(Box<New>),
    /// `new int[2][3][]`; `ty` is the type of the whole array.
    NewArray {
        ty: TypeName,
        lengths: Vec<Expr>,
    },
    /// `{1, 2}`, or `new int[] {1, 2}`, where `ty` is the type of the whole array.
    ArrayLiteral {
        ty: Option<TypeName>,
        elements: Vec<Expr>,
    },
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
    },
    Increment {
        target: Box<Expr>,
        is_decrement: bool,
        is_prefix: bool,
    },
    Binary {
        operator: BinaryOperator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Assign {
        operator: Option<BinaryOperator>,
        target: Box<Expr>,
        value: Box<Expr>,
    },
    Conditional {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Cast {
        ty: TypeName,
        operand: Box<Expr>,
    },
    InstanceOf {
        operand: Box<Expr>,
        ty: TypeName,
        binding: Option<(Modifiers, Identifier)>,
    },
    Lambda(Box<Lambda>),
    /// `name` is `new` for a constructor.
    MethodReference {
        target: Box<Expr>,
        name: Name,
    },
    Switch(Switch),
}

#[derive(Debug)]
pub struct Call {
    pub target: Option<Expr>,
    pub type_arguments: Vec<TypeName>,
    /// Its position is the dot's, when there is a target.
    pub name: Identifier,
    pub arguments: Vec<Expr>,
}

#[derive(Debug)]
pub struct New {
    pub outer: Option<Expr>,
    pub ty: TypeName,
    pub arguments: Vec<Expr>,
    pub body: Option<Rc<ClassDecl>>,
}

#[derive(Debug)]
pub struct Lambda {
    pub parameters: Vec<Parameter>,
    pub body: LambdaBody,
}

#[derive(Debug)]
pub enum LambdaBody {
    Expr(Expr),
    Block(Block),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
