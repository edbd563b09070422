//! Runs the library's parser on the tokens' spellings, and keeps the parts of its tree that carry meaning.

use std::rc::Rc;
use std::sync::LazyLock;

use rezel_common::{NodeType, ParseErrorKind, TreeChild};
use rezel_lang_java::{JavaParser, terms};
use rezel_lr::ParseLimits;

use super::token::Token;
use super::{Fault, MAX_DEPTH, messages};
use crate::java::problem::Position;

/// Somewhat past this, both in its stack and in its tree, the parser flattens code instead of failing.
const MAX_PARSER_DEPTH: usize = 2_400;

/// How much text the parser packs into one buffer. A long list takes time in proportion to this, and our text
/// is far denser than the source that its default suits.
const PACKED_BYTES: u32 = 128;

static UNIT_PARSER: LazyLock<JavaParser> = LazyLock::new(|| {
    let limits = ParseLimits { max_stack_depth: MAX_PARSER_DEPTH, ..ParseLimits::default() };
    rezel_lang_java::parser().with_strict(true).with_limits(limits).with_buffer_length(PACKED_BYTES.into())
});

static MEMBERS_PARSER: LazyLock<Option<JavaParser>> =
    LazyLock::new(|| UNIT_PARSER.clone().with_top("ClassContent").ok());

/// For each term, whether its nodes are kept.
static KEPT: LazyLock<Vec<bool>> =
    LazyLock::new(|| UNIT_PARSER.node_set().types().iter().map(is_kept).collect());

/// Keywords, punctuation and operators are read from the tokens, and a mere wrapper gives way to its children.
fn is_kept(node: &NodeType) -> bool {
    const WRAPPERS: [&str; 18] = [
        "AnnotatedType",
        "ArrayCreationType",
        "CatchAlternativeType",
        "CompilationUnit",
        "CreatedClassType",
        "EnumBodyDeclarations",
        "ExceptionType",
        "ForSpec",
        "ImportDeclaration",
        "InterfaceTypeList",
        "LocalVariableDeclaration",
        "StatementExpression",
        "SwitchBlockStatementGroupBody",
        "SwitchCaseLabelRest",
        "SwitchExpressionBlock",
        "SwitchGroupStatements",
        "SwitchStatementBlock",
        "TopLevelDeclaration",
    ];
    let name = node.name();
    name == "void"
        || name.starts_with(char::is_uppercase) && !name.ends_with("Op") && !WRAPPERS.contains(&name)
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Goal {
    Unit,
    /// What a class's braces can hold.
    Members,
}

/// Why the parser gave no tree, and the index of the token where it stopped; past the last if it ran out.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stop {
    Refused(usize),
    TooDeep(usize),
}

impl Stop {
    /// The stop as it is, with no search for its reason.
    pub fn fault(self, tokens: &[Token]) -> Fault {
        let (Self::Refused(index) | Self::TooDeep(index)) = self;
        let token = tokens.get(index).or(tokens.last());
        let (text, position) = token.map_or(("", Position::default()), |token| (token.text, token.position));
        match self {
            Self::Refused(_) => Fault::error(position, messages::unexpected(text)),
            Self::TooDeep(_) => Fault::limit(position, messages::too_deep()),
        }
    }
}

pub(super) fn parse<'t>(goal: Goal, tokens: &'t [Token<'t>], path: &'t Rc<str>) -> Result<Tree<'t>, Stop> {
    let spelled = Spelled::new(tokens);
    let parsed = spelled.parse(goal)?;
    let mut builder = Builder { spelled: &spelled, entries: Vec::new() };
    builder.children(&parsed, 0, Place::default())?;
    Ok(Tree { entries: builder.entries, tokens, path })
}

/// Whether some file starts with these tokens.
pub(super) fn can_start_unit(tokens: &[Token]) -> bool {
    !matches!(Spelled::new(tokens).parse(Goal::Unit), Err(Stop::Refused(index)) if index < tokens.len())
}

/// The text that the parser reads.
struct Spelled {
    text: String,
    /// The token that each byte belongs to, and then one past the last. A space belongs to the next token.
    owners: Vec<usize>,
}

impl Spelled {
    fn new(tokens: &[Token]) -> Self {
        let (mut text, mut owners) = (String::new(), Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            if let (Some(last), Some(first)) = (text.bytes().next_back(), token.spelling.bytes().next())
                && would_join(last, first)
            {
                text.push(' ');
            }
            text.push_str(token.spelling);
            owners.resize(text.len(), index);
        }
        owners.push(tokens.len());
        Self { text, owners }
    }

    fn token_at(&self, offset: usize) -> usize {
        self.owners.get(offset).or(self.owners.last()).copied().unwrap_or_default()
    }

    fn parse(&self, goal: Goal) -> Result<rezel_common::Tree, Stop> {
        let parser = match goal {
            Goal::Unit => &UNIT_PARSER,
            Goal::Members => MEMBERS_PARSER.as_ref().ok_or(Stop::Refused(0))?,
        };
        parser.parse(&self.text).map_err(|error| {
            let index = self.token_at(error.position().map_or(0, usize::from));
            if error.kind() == ParseErrorKind::Syntax { Stop::Refused(index) } else { Stop::TooDeep(index) }
        })
    }
}

fn would_join(last: u8, first: u8) -> bool {
    let is_word = |byte: u8| byte.is_ascii_alphabetic() || byte == b'"';
    let is_operator = |byte: u8| !is_word(byte) && !matches!(byte, b'(' | b')' | b'{' | b'}' | b';' | b',');
    is_word(last) && is_word(first) || is_operator(last) && is_operator(first)
}

/// A node, in a list where each is followed by its descendants.
#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    term: u16,
    first_token: usize,
    end_token: usize,
    descendants: usize,
}

#[derive(Debug, Clone, Copy, Default)]
struct Place {
    depth: usize,
    /// Counts the nodes that are not kept too.
    parser_depth: usize,
    in_modifiers: bool,
}

struct Builder<'a> {
    spelled: &'a Spelled,
    entries: Vec<Entry>,
}

impl Builder<'_> {
    fn children(&mut self, tree: &rezel_common::Tree, start: usize, place: Place) -> Result<(), Stop> {
        for (child, offset) in tree.children().iter().zip(tree.positions()) {
            let start = start + usize::from(*offset);
            match child {
                TreeChild::Tree(child) => {
                    let span = (start, start + usize::from(child.len()));
                    self.node(child.node_type().id(), span, place, |this, place| {
                        this.children(child, start, place)
                    })?;
                }
                TreeChild::Buffer(buffer) => {
                    let records = buffer.data().as_chunks().0;
                    self.packed(records, 0..records.len(), start, place)?;
                }
            }
        }
        Ok(())
    }

    /// Small subtrees come as records: the term, the span, and where the next sibling's record is.
    fn packed(
        &mut self,
        records: &[[u16; 4]],
        mut siblings: std::ops::Range<usize>,
        start: usize,
        place: Place,
    ) -> Result<(), Stop> {
        while let Some(&[term, from, to, next]) = siblings.next().and_then(|index| records.get(index)) {
            let inner = siblings.start..usize::from(next) / 4;
            siblings.start = inner.end.max(inner.start);
            let span = (start + usize::from(from), start + usize::from(to));
            self.node(term, span, place, |this, place| this.packed(records, inner, start, place))?;
        }
        Ok(())
    }

    fn node(
        &mut self,
        term: u16,
        (from, to): (usize, usize),
        place: Place,
        add_children: impl FnOnce(&mut Self, Place) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let first_token = self.spelled.token_at(from);
        // Term 0 marks where the parser cut a chain short, which it does even when strict.
        if term == 0 || place.depth > MAX_DEPTH || place.parser_depth > MAX_PARSER_DEPTH {
            return Err(Stop::TooDeep(first_token));
        }
        let mut inner = Place { parser_depth: place.parser_depth + 1, ..place };
        let is_annotation = matches!(term, terms::Annotation | terms::MarkerAnnotation);
        if is_annotation && !place.in_modifiers {
            return Ok(());
        }
        if !KEPT.get(usize::from(term)).is_some_and(|kept| *kept) {
            return add_children(self, inner);
        }
        let index = self.entries.len();
        let end_token = self.spelled.token_at(to.saturating_sub(1)) + 1;
        self.entries.push(Entry { term, first_token, end_token, descendants: 0 });
        inner.depth += 1;
        inner.in_modifiers =
            matches!(term, terms::Modifiers | terms::LocalTypeModifiers | terms::PatternModifiers);
        add_children(self, inner)?;
        let descendants = self.entries.len() - index - 1;
        if let Some(entry) = self.entries.get_mut(index) {
            entry.descendants = descendants;
        }
        Ok(())
    }
}

pub(super) struct Tree<'t> {
    entries: Vec<Entry>,
    tokens: &'t [Token<'t>],
    path: &'t Rc<str>,
}

impl Tree<'_> {
    pub fn root(&self) -> Node<'_> {
        Node {
            tree: self,
            entry: &Entry { term: 0, first_token: 0, end_token: 0, descendants: 0 },
            inner: &self.entries,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    tree: &'t Tree<'t>,
    entry: &'t Entry,
    inner: &'t [Entry],
}

impl<'t> Node<'t> {
    /// One of [`terms`].
    pub fn term(self) -> u16 {
        self.entry.term
    }

    pub fn path(self) -> &'t Rc<str> {
        self.tree.path
    }

    pub fn children(self) -> Children<'t> {
        Children { parent: self, rest: self.inner }
    }

    pub fn tokens(self) -> &'t [Token<'t>] {
        self.tree.tokens.get(self.entry.first_token..self.entry.end_token).unwrap_or_default()
    }

    fn token(self, index: Option<usize>) -> Token<'t> {
        let token = index.and_then(|index| self.tree.tokens.get(index));
        token.copied().unwrap_or_else(|| Token::inserted("", Position::default()))
    }

    pub fn first(self) -> Token<'t> {
        self.token(Some(self.entry.first_token))
    }

    pub fn last(self) -> Token<'t> {
        self.token(self.entry.end_token.checked_sub(1))
    }

    /// The token just before the node.
    pub fn before(self) -> Token<'t> {
        self.token(self.entry.first_token.checked_sub(1))
    }

    /// The token just after the node.
    pub fn after(self) -> Token<'t> {
        self.token(Some(self.entry.end_token))
    }

    pub fn position(self) -> Position {
        self.first().position
    }

    /// For a shape that the grammar allows and we do not expect.
    pub fn unreadable(self) -> Fault {
        Fault::unsupported(self.position(), messages::unreadable())
    }
}

#[derive(Clone)]
pub(super) struct Children<'t> {
    parent: Node<'t>,
    rest: &'t [Entry],
}

impl<'t> Children<'t> {
    /// The next child, which the grammar requires.
    pub fn required(&mut self) -> Result<Node<'t>, Fault> {
        self.next().ok_or_else(|| self.parent.unreadable())
    }

    /// The next child, if it is of this term.
    pub fn optional(&mut self, term: u16) -> Option<Node<'t>> {
        if self.rest.first()?.term == term { self.next() } else { None }
    }

    /// The next children, while they are of this term.
    pub fn repeated(&mut self, term: u16) -> impl Iterator<Item = Node<'t>> {
        std::iter::from_fn(move || self.optional(term))
    }
}

impl<'t> Iterator for Children<'t> {
    type Item = Node<'t>;

    fn next(&mut self) -> Option<Node<'t>> {
        let (entry, rest) = self.rest.split_first()?;
        let (inner, rest) = rest.split_at_checked(entry.descendants)?;
        self.rest = rest;
        Some(Node { tree: self.parent.tree, entry, inner })
    }
}
