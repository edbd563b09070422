//! The calls that could be a move or a question, by the shapes of their parameters.

use super::argument::{Argument, Call, Tip};
use super::grid::fields;
use super::route::Holding;
use super::rules::Rules;
use super::table::{Game, Table};
use crate::domain::chess::{Color, Position};
use crate::grade::subject::{ClassId, Kind, Language, Method, Outline, Subject, Value};

/// An argument with its type.
type Typed = (Argument, Kind);
/// The arguments that together say one thing.
type Form = Vec<Typed>;

/// How many parameters may be other than the move itself.
const MOST_EXTRAS: usize = 2;
/// What a plain object may call its two coordinates.
const KEYS: [[&str; 2]; 4] = [["linha", "coluna"], ["row", "col"], ["y", "x"], ["x", "y"]];

pub struct Forms<'a> {
    table: &'a Table,
    outline: &'a Outline,
    piece_class: Option<ClassId>,
    /// The objects of the match, and both players or kings as one.
    pub holders: Vec<(Argument, ClassId)>,
    /// What may be passed beside a move.
    extras: Vec<Typed>,
}

impl<'a> Forms<'a> {
    pub fn of(table: &'a Table) -> Self {
        let (subject, sight) = (&*table.start.driver, &table.sight);
        let piece_class = sight.specimen().and_then(|piece| subject.class_of(piece.object()?));
        let mut forms =
            Self { table, outline: subject.outline(), piece_class, holders: Vec::new(), extras: Vec::new() };
        for holding in &table.holdings {
            let Some(class) = holding.class().filter(|class| !forms.is_piece(*class)) else { continue };
            let same: Vec<&Holding> = table.holdings.iter().filter(|it| it.class() == Some(class)).collect();
            match same[..] {
                [first, ..] if first.object != holding.object => {}
                [one, other] => forms.add_holders([one, other].map(|it| Value::Object(it.object)), class),
                _ => forms.holders.push((Argument::Held(holding.route.clone()), class)),
            }
        }
        if let Some((kings, class)) = kings(table, &table.start) {
            forms.add_holders(kings, class);
        }
        forms.extras = forms.holders.iter().map(|(it, class)| (it.clone(), Kind::Class(*class))).collect();
        let cells = table.holdings.iter().find(|it| it.label == sight.grid.label && it.class().is_none());
        forms
            .extras
            .extend(cells.map(|it| (Argument::Held(it.route.clone()), Kind::Array(Box::new(Kind::Any)))));
        let flags =
            (forms.outline.language == Language::Java).then_some([Value::Bool(true), Value::Bool(false)]);
        for pair in sight.colors.iter().map(|it| it.1.clone()).chain(flags) {
            let kind = kind_of(subject, &pair[0]);
            for sided in both_ways(pair).map(|it| (it, kind.clone())) {
                if !forms.extras.contains(&sided) {
                    forms.extras.push(sided);
                }
            }
        }
        forms
    }

    fn add_holders(&mut self, pair: [Value; 2], class: ClassId) {
        self.holders.extend(both_ways(pair).map(|it| (it, class)));
    }

    fn is_piece(&self, class: ClassId) -> bool {
        let root = |class| self.outline.ancestry(class).last().map(|it| it.id);
        self.piece_class.is_some_and(|piece| root(piece) == root(class))
    }

    /// Each method that can be called, with its receiver.
    fn methods(&self) -> Vec<(&'a Method, Option<Argument>)> {
        let of_holder = |(holder, class): &(Argument, ClassId)| {
            let methods = self.outline.methods_of(*class).into_iter().filter(|it| !it.is_static);
            methods.map(|method| (method, Some(holder.clone()))).collect::<Vec<_>>()
        };
        let all = self.outline.classes.iter().flat_map(|class| &class.methods);
        let statics = all.filter(|it| it.is_static && it.name != "main").map(|method| (method, None));
        self.holders.iter().flat_map(of_holder).chain(statics).collect()
    }

    fn calls(&self, methods: &[(&Method, Option<Argument>)], forms: &[Form], extras: usize) -> Vec<Call> {
        let mut calls = Vec::new();
        for (method, receiver) in methods {
            for form in forms.iter().filter(|form| method.parameters.len() == form.len() + extras) {
                let call =
                    |arguments| Call { method: (*method).clone(), receiver: receiver.clone(), arguments };
                calls.extend(self.fit(&method.parameters, form).into_iter().map(call));
            }
        }
        calls
    }

    /// Each way to pass a form in order, with extras around it.
    fn fit(&self, parameters: &[(String, Kind)], form: &[Typed]) -> Vec<Vec<Argument>> {
        let Some(((_, declared), rest)) = parameters.split_first() else { return vec![Vec::new()] };
        // With no types to go by, only a last parameter is tried as an extra.
        let has_room = parameters.len() > form.len() && (*declared != Kind::Any || rest.is_empty());
        let extras = self.extras.iter().filter(|_| has_room).map(|extra| (extra, form));
        let choices =
            form.split_first().into_iter().chain(extras).filter(|(it, _)| self.takes(declared, &it.1));
        let complete = |((argument, _), form): (&Typed, &[Typed])| -> Vec<_> {
            self.fit(rest, form).into_iter().map(|later| [vec![argument.clone()], later].concat()).collect()
        };
        choices.flat_map(complete).collect()
    }

    fn takes(&self, declared: &Kind, given: &Kind) -> bool {
        match (declared, given) {
            (Kind::Class(base), Kind::Class(class)) => self.outline.is_a(*class, *base),
            (Kind::Array(item), Kind::Array(any)) if **any == Kind::Any => **item != Kind::Int,
            _ => declared == given || *declared == Kind::Any,
        }
    }

    /// The constructors and factories of small classes that could take a form, as forms themselves.
    fn made_of(&self, forms: &[Form], extras: usize) -> Vec<Form> {
        let is_held =
            |class| self.holders.iter().any(|(it, held)| *held == class && matches!(it, Argument::Held(_)));
        let is_java = self.outline.language == Language::Java;
        let classes =
            self.outline.classes.iter().filter(|it| !self.is_piece(it.id) && (is_java || !is_held(it.id)));
        let makers: Vec<_> = classes
            .flat_map(|class| {
                let is_factory = move |it: &&Method| it.is_static && it.returns == Kind::Class(class.id);
                class.constructors.iter().chain(class.methods.iter().filter(is_factory))
            })
            .map(|method| (method, None))
            .collect();
        let form = |call: Call| {
            let kind = Kind::Class(call.method.owner);
            vec![(Argument::Made(Box::new(call)), kind)]
        };
        self.calls(&makers, forms, extras).into_iter().map(form).collect()
    }

    /// Every way to say one square, in the same order for either tip.
    fn squares(&self, tip: Tip) -> Vec<Form> {
        let (line, column) = (Argument::Line(tip), Argument::Column(tip));
        let number = |it: &Argument| (it.clone(), Kind::Int);
        let mut forms = vec![vec![number(&line), number(&column)], vec![number(&column), number(&line)]];
        let is_java = self.outline.language == Language::Java;
        for start in if is_java { "aA" } else { "a" }.chars() {
            let letter = Argument::Letter(tip, start);
            forms.push(vec![(Argument::Joined(vec![letter.clone(), line.clone()]), Kind::Text)]);
            if is_java {
                forms.push(vec![(Argument::Joined(vec![line.clone(), letter.clone()]), Kind::Text)]);
                for letter in [(letter.clone(), Kind::Char), (Argument::Joined(vec![letter]), Kind::Text)] {
                    forms.extend([vec![letter.clone(), number(&line)], vec![number(&line), letter]]);
                }
            }
        }
        forms.extend(self.made_of(&forms, 0));
        let pairs = [vec![line.clone(), column.clone()], vec![column.clone(), line.clone()]];
        forms.extend(pairs.map(|pair| vec![(Argument::List(pair), Kind::Array(Box::new(Kind::Int)))]));
        forms.push(vec![number(&Argument::Index(tip))]);
        let (subject, grid) = (&*self.table.start.driver, &self.table.sight.grid);
        let square = grid.occupant.as_ref().and_then(|_| grid.slots(subject)?.into_iter().next());
        forms.extend(square.map(|it| vec![(Argument::Square(tip), kind_of(subject, &it))]));
        let record = |[first, second]: [String; 2]| {
            vec![(Argument::Record(vec![(first, line.clone()), (second, column.clone())]), Kind::Any)]
        };
        forms.extend(self.record_keys().into_iter().filter(|_| !is_java).map(record));
        forms
    }

    /// Those of a piece's own position, if it is an object.
    fn record_keys(&self) -> Vec<[String; 2]> {
        let subject = &*self.table.start.driver;
        let held = self.table.sight.specimen().map(|piece| fields(subject, piece)).unwrap_or_default();
        let own = held.iter().find_map(|(_, value)| match &fields(subject, value)[..] {
            [(first, Value::Int(_)), (second, Value::Int(_))] => {
                Some(vec![[first.clone(), second.clone()], [second.clone(), first.clone()]])
            }
            _ => None,
        });
        own.unwrap_or_else(|| KEYS.iter().map(|keys| keys.map(String::from)).collect())
    }

    /// Calls that take a whole move, and as many other arguments as `extras`.
    pub fn moves(&self, extras: usize) -> Vec<Call> {
        let (starts, targets) = (self.squares(Tip::From), self.squares(Tip::To));
        let mut forms: Vec<Form> =
            starts.into_iter().zip(targets.clone()).map(|(a, b)| [a, b].concat()).collect();
        for (start, gap) in ['a', 'A'].into_iter().flat_map(|start| ["", " ", "-"].map(|gap| (start, gap))) {
            let name = |tip| [Argument::Letter(tip, start), Argument::Line(tip)];
            let parts = [&name(Tip::From)[..], &[Argument::text(gap)], &name(Tip::To)].concat();
            forms.push(vec![(Argument::Joined(parts), Kind::Text)]);
        }
        let mut own = Vec::new();
        if let Some(class) = self.piece_class {
            forms.extend(
                targets.iter().map(|it| [vec![(Argument::Piece, Kind::Class(class))], it.clone()].concat()),
            );
            // As the base declares them, so that each piece's override runs.
            let inherited = self.outline.ancestry(class).skip(1).flat_map(|it| &it.methods);
            own.extend(inherited.filter(|it| !it.is_static).map(|method| (method, Some(Argument::Piece))));
        }
        let methods = self.methods();
        let mut calls = self.calls(&methods, &forms, extras);
        calls.extend(self.calls(&methods, &self.made_of(&forms, extras), 0));
        calls.extend(self.calls(&own, &[targets, forms].concat(), extras));
        calls
    }

    /// A call that takes the piece's square, then one that takes its target.
    pub fn two_steps(&self) -> Vec<[Call; 2]> {
        let mut methods = self.methods();
        methods.retain(|(_, receiver)| !matches!(receiver, Some(Argument::Sided(_))));
        let mut pairs = Vec::new();
        for (start, target) in self.squares(Tip::From).into_iter().zip(self.squares(Tip::To)) {
            let mut seconds = self.calls(&methods, &[target], 0);
            seconds.retain(|it| it.receiver.is_some());
            for first in self.calls(&methods, &[start], 0) {
                let fellows = seconds.iter().filter(|it| it.receiver == first.receiver);
                pairs.extend(fellows.map(|second| [first.clone(), second.clone()]));
            }
        }
        pairs
    }

    /// Calls that take no square.
    pub fn questions(&self) -> Vec<Call> {
        let methods = self.methods();
        (0..=MOST_EXTRAS).flat_map(|extras| self.calls(&methods, &[Vec::new()], extras)).collect()
    }
}

/// Only a trial tells whether a method wants one side or the other.
pub fn both_ways([one, other]: [Value; 2]) -> [Argument; 2] {
    [Argument::Sided([one.clone(), other.clone()]), Argument::Sided([other, one])]
}

fn kings(table: &Table, game: &Game) -> Option<([Value; 2], ClassId)> {
    let rules = Rules::of(game.layout);
    let king =
        |side| rules.king_of(side).and_then(|square: Position| game.cell(&table.sight, square)).cloned();
    let (white, black) = (king(Color::White)?, king(Color::Black)?);
    let class = game.driver.class_of(white.object()?)?;
    Some(([white, black], class))
}

pub fn kind_of(subject: &dyn Subject, value: &Value) -> Kind {
    match value {
        Value::Bool(_) => Kind::Bool,
        Value::Int(_) => Kind::Int,
        Value::Char(_) => Kind::Char,
        Value::Text(_) => Kind::Text,
        Value::Constant(class, _) => Kind::Class(*class),
        other => other.object().and_then(|object| subject.class_of(object)).map_or(Kind::Any, Kind::Class),
    }
}
