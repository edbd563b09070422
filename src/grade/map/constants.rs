//! Follows the team's and the map's sizes back to where they are written.

use super::cast::Cast;
use super::source::{Expression, Token, method_around};
use super::trial::{Miss, Tried, code};
use crate::grade::subject::{Class, Field, Kind, Language};
use crate::grade::words::{Words, verbatim, words};
use crate::say;
use crate::workshop::protocol::{Access, Place};

pub const TEAM_SIZE: usize = 6;
/// How many variables and calls a size is followed through.
const FARTHEST: usize = 4;

/// Where a size comes from.
#[derive(Clone)]
pub enum Origin<'a> {
    Field(&'a Field, Option<i32>),
    Literal(Place, i32),
    /// Nothing in the class states it.
    Nowhere(Place),
    Unclear,
}

impl Origin<'_> {
    pub fn value(&self) -> Option<i32> {
        match self {
            Self::Field(_, value) => *value,
            Self::Literal(_, value) => Some(*value),
            Self::Nowhere(_) | Self::Unclear => None,
        }
    }
}

/// What the game passes to the map's constructor, or else the lengths of the map's array.
pub fn map_sizes<'a>(cast: &Cast<'a>) -> Vec<Origin<'a>> {
    let Ok(map) = cast.map else { return Vec::new() };

    let own = cast.source.after(&["this", "("]).into_iter().filter(|(at, _)| at.class == Some(map.id));
    let passed =
        passed_to(cast, map).into_iter().chain(own.map(|(_, arguments)| arguments)).find(|it| !it.is_empty());
    let sizes = passed.unwrap_or_else(|| array_lengths(cast, map, 2));
    let is_text = |it: &Expression| {
        it.first().is_some_and(|token| token.text.starts_with(['"', '\'']) || token.text == "new")
    };
    sizes.into_iter().filter(|it| !is_text(it)).take(2).map(|size| origin(cast, size, 0)).collect()
}

/// The arguments of a `new`, in the game if it has one.
fn passed_to<'a>(cast: &Cast<'a>, class: &Class) -> Option<Vec<Expression<'a>>> {
    let game = cast.game.as_ref().ok().map(|class| class.id);
    let calls = cast.source.after(&["new", &class.name, "("]).into_iter();
    calls.min_by_key(|(at, _)| at.class != game).map(|(_, arguments)| arguments)
}

/// The numbers that the program gives a class's constructor, since they may be limits. One that is worked out is 0.
pub fn numbers_passed<'a>(cast: &Cast<'a>, class: &Class) -> Vec<i32> {
    let passed = passed_to(cast, class).unwrap_or_default();
    let constructor = class.constructors.iter().find(|it| it.parameters.len() == passed.len());
    let kinds = constructor.into_iter().flat_map(|it| &it.parameters).map(|(_, kind)| kind);
    let number = |(index, (kind, argument)): (usize, (&Kind, Expression<'a>))| {
        let is_plain = argument.iter().all(|it| !["+", "-", "*", "/"].contains(&it.text));
        let value = origin(cast, argument, 0).value().filter(|_| is_plain).unwrap_or(0);
        (*kind == Kind::Int || (*kind == Kind::Any && index > 0)).then_some(value)
    };
    kinds.zip(passed).enumerate().filter_map(number).collect()
}

/// Of the first `new T[..]` in a class that has so many lengths.
fn array_lengths<'a>(cast: &Cast<'a>, class: &Class, count: usize) -> Vec<Expression<'a>> {
    let all: &'a [Token<'a>] = &cast.source.tokens;
    let lengths = |at: usize| {
        let (mut found, mut rest) = (Vec::new(), all.get(at + 2..)?);
        while let [Token { text: "[", .. }, inside @ ..] = rest {
            let end = inside.iter().position(|token| token.text == "]")?;
            found.extend(inside.get(..end).filter(|length| !length.is_empty()));
            rest = inside.get(end + 1..)?;
        }
        Some(found).filter(|found| found.len() == count)
    };
    let starts = all.iter().enumerate().filter(|(_, it)| it.text == "new" && it.class == Some(class.id));
    starts.filter_map(|(at, _)| lengths(at)).next().unwrap_or_default()
}

fn origin<'a>(cast: &Cast<'a>, size: Expression<'a>, depth: usize) -> Origin<'a> {
    let is_call =
        size.windows(2).any(|pair| matches!(pair, [name, next] if name.is_name() && next.text == "("));
    let Some(name) = size.iter().rfind(|token| token.is_name()) else {
        let literal = |token: &Token| Some(Origin::Literal(token.place(), token.number()?));
        return size.iter().find_map(literal).unwrap_or(Origin::Unclear);
    };
    if is_call || depth > FARTHEST {
        return Origin::Unclear;
    }
    let is_qualified = size.iter().any(|token| token.text == ".");
    if let Some(method) = method_around(cast.outline, name).filter(|_| !is_qualified)
        && let Some(index) = method.parameters.iter().position(|(it, _)| it == name.text)
    {
        let start =
            if method.is_constructor { vec!["new", &method.name, "("] } else { vec![&method.name, "("] };
        let calls = cast.source.after(&start).into_iter().filter(|(at, _)| at.place() != method.place);
        let mut passed = calls.filter_map(|(_, arguments)| arguments.get(index).copied());
        return passed.next().map_or(Origin::Unclear, |size| origin(cast, size, depth + 1));
    }
    let fields = cast.outline.classes.iter().flat_map(|class| &class.fields);
    let is_in_reach = |it: &&Field| Some(it.owner) == name.class || is_qualified || it.is_static;
    let named = fields.filter(|it| it.name.trim_start_matches('#') == name.text).filter(is_in_reach);
    let field = named.min_by_key(|it| (Some(it.owner) == name.class) == (is_qualified && !is_own(size)));
    let home = field.map_or(name.class, |field| Some(field.owner));
    let mut values = cast.source.assigned(name.text);
    values.retain(|value| value.first().is_some_and(|first| first.class == home));
    let value = values.first().map_or(Origin::Unclear, |value| origin(cast, value, depth + 1));
    match (field, value) {
        (Some(field), value) if field.is_static && field.is_final => Origin::Field(field, value.value()),
        _ if values.len() > 1 => Origin::Unclear,
        (Some(field), Origin::Literal(_, number)) => Origin::Field(field, Some(number)),
        // JavaScript's `const` is as near as it comes.
        (None, Origin::Literal(..)) if cast.outline.language == Language::JavaScript => Origin::Unclear,
        (_, value) => value,
    }
}

fn is_own(size: Expression) -> bool {
    size.first().is_some_and(|first| first.text == "this")
}

/// `holder` is the class that keeps the team, and `capacity` how many it was seen to take.
pub fn team_size<'a>(cast: &Cast<'a>, holder: &'a Class, capacity: Option<usize>) -> Origin<'a> {
    let is_size = |number: i32| [Some(TEAM_SIZE), capacity].contains(&usize::try_from(number).ok());
    let tokens = || cast.source.within(holder.id);
    let fields = cast.outline.classes.iter().flat_map(|class| &class.fields);
    let mentions =
        |field: &Field| tokens().filter(|it| it.text == field.name.trim_start_matches('#')).count();
    let sized = fields.filter(|field| field.owner == holder.id || (field.is_static && mentions(field) > 0));
    let sized = sized.filter_map(|field| {
        let mut values = cast.source.assigned(field.name.trim_start_matches('#'));
        values.retain(|value| value.first().is_some_and(|first| first.class == Some(field.owner)));
        let [value] = values[..] else { return None };
        origin(cast, value, 0).value().filter(|it| is_size(*it)).map(|value| (field, value))
    });
    let is_used = |field: &Field| mentions(field) > usize::from(field.owner == holder.id);
    let field = sized.min_by_key(|(field, _)| (!is_used(field), !is_constant(cast, field)));
    let is_declaration = |token: &Token| field.is_some_and(|(field, _)| field.place == token.place());
    let literal = tokens().find(|token| token.number().is_some_and(is_size) && !is_declaration(token));
    let length = array_lengths(cast, holder, 1).first().map(|length| origin(cast, length, 0));
    match (field, literal, length) {
        (_, _, Some(Origin::Field(field, value))) if value.is_some_and(is_size) => {
            Origin::Field(field, value)
        }
        (Some((field, value)), literal, _) if is_used(field) || literal.is_none() => {
            Origin::Field(field, Some(value))
        }
        (_, Some(literal), _) => Origin::Literal(literal.place(), literal.number().unwrap_or_default()),
        (_, _, Some(length)) => length,
        _ if holder.fields.iter().any(|field| field.is_static) || capacity.is_none() => Origin::Unclear,
        _ if cast.outline.language == Language::JavaScript => Origin::Unclear,
        _ => Origin::Nowhere(holder.place.clone()),
    }
}

fn is_constant(cast: &Cast, field: &Field) -> bool {
    let is_final = field.is_final || cast.outline.language == Language::JavaScript;
    field.access == Access::Private && field.is_static && is_final
}

/// As the program's language writes it, less its type.
pub fn declaration(cast: &Cast, field: &Field) -> Words {
    let word = |is_there: bool, word| if is_there { word } else { "" };
    let (scope, name) = (word(field.is_static, "static "), field.name.trim_start_matches('#'));
    if cast.outline.language == Language::JavaScript {
        return verbatim(code(&format!("{scope}{}{name}", word(field.access == Access::Private, "#"))));
    }
    let access = match field.access {
        Access::Public => "public ",
        Access::Protected => "protected ",
        Access::Package => "",
        Access::Private => "private ",
    };
    verbatim(code(&format!("{access}{scope}{}{name}", word(field.is_final, "final "))))
}

pub fn judge(cast: &Cast, team: &Origin, map: &[Origin]) -> Tried<Words> {
    let of_team = (team, words("o tamanho da equipe", "the team's size"));
    let of_map = map.iter().chain(map.is_empty().then_some(&Origin::Unclear));
    let sizes = of_map.map(|size| (size, words("o tamanho do mapa", "the map's size")));
    let (mut names, mut doubt) = (Vec::new(), None);
    for (origin, Words { pt, en }) in [of_team].into_iter().chain(sizes) {
        let rule = say!(
            "Declare {pt} como uma constante `private static final`.",
            "Declare {en} as a `private static final` constant."
        );
        let constant = words("uma constante com nome", "a named constant");
        let (outcomes, place) = match origin {
            Origin::Field(field, _) if is_constant(cast, field) => {
                names.push(code(&field.name));
                continue;
            }
            Origin::Unclear => {
                doubt =
                    Some(say!("Não ficou claro de onde vem {pt}.", "It is not clear where {en} comes from."));
                continue;
            }
            Origin::Field(field, _) => {
                let expected =
                    Field { access: Access::Private, is_static: true, is_final: true, ..(*field).clone() };
                ([&expected, *field].map(|it| declaration(cast, it)), &field.place)
            }
            Origin::Literal(place, number) => {
                ([constant, say!("o número `{number}`", "the number `{number}`")], place)
            }
            Origin::Nowhere(place) => ([constant, words("nenhuma", "none")], place),
        };
        return Err(Miss::written(rule, outcomes, place));
    }
    for class in [&cast.map, &cast.trainer] {
        class.clone()?;
    }
    names.dedup();
    let names = names.join(", ");
    match doubt {
        Some(why) => Err(Miss::Unknown(why, "")),
        None => {
            Ok(say!("São `private static final`: {names}.", "These are `private static final`: {names}."))
        }
    }
}
