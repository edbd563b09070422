//! Whether six classes of piece extend one base and override its rule.

use super::hints::{LOOKS, is_hinted, piece_named, words_in};
use super::sight::Sight;
use crate::domain::chess::PieceName;
use crate::grade::report::{Evidence, Finding};
use crate::grade::subject::{Class, Kind, Language, Method, Outline, Program};
use crate::grade::words::{Words, verbatim, words};
use crate::say;
use crate::workshop::protocol::{ClassKind, Place};

const ID: &str = "inherit";

pub fn judge(program: &Program, outline: &Outline, sight: Option<&Sight>) -> Finding {
    let pieces = piece_classes(outline, sight);
    if pieces.len() < PieceName::ALL.len() {
        return too_few(program, outline, sight, &pieces);
    }
    let is_below = |piece: &Class, base: &Class| piece.id != base.id && outline.is_a(piece.id, base.id);
    let heirs = |base: &&Class| pieces.iter().filter(|piece| is_below(piece, base)).count();
    let base = outline
        .classes
        .iter()
        .max_by_key(|it| (heirs(it), it.kind != ClassKind::Interface, outline.ancestry(it.id).count()));
    let base = base.filter(|base| heirs(base) > 0);
    if let Some(stray) = pieces.iter().find(|piece| base.is_none_or(|base| !is_below(piece, base))) {
        let name = &stray.name;
        let expected = match base.map(|it| &it.name) {
            Some(base) => say!("`{name}` estende `{base}`", "`{name}` extends `{base}`"),
            None => words("uma classe base comum", "a base class in common"),
        };
        let rule =
            words("Todas as peças herdam de uma classe base.", "All the pieces inherit from one base class.");
        return fail(rule, expected, say!("`{name}` fica de fora", "`{name}` is left out"), &stray.place);
    }
    let Some(Class { name: base, kind, .. }) = base else { return not_found() };
    if let Some(piece) = pieces.iter().find(|piece| !has_own_rule(outline, piece, &pieces)) {
        let name = &piece.name;
        let rule = words(
            "Cada peça define seu movimento válido, por polimorfismo.",
            "Each piece defines its own valid move, by polymorphism.",
        );
        let expected =
            say!("`{name}` sobrescreve a regra de `{base}`", "`{name}` overrides the rule of `{base}`");
        let actual = words("nenhum método de movimento é sobrescrito", "no method of movement is overridden");
        return fail(rule, expected, actual, &piece.place);
    } else if *kind == ClassKind::Interface {
        let why = say!(
            "`{base}` é uma interface, e o enunciado pede uma classe base: cabe ao professor aceitá-la.",
            "`{base}` is an interface, and the handout asks for a base class: a teacher may accept it or not."
        );
        return Finding::unknown(ID, why, &[]);
    }
    let names = pieces.iter().map(|it| format!("`{}`", it.name)).collect::<Vec<_>>().join(", ");
    Finding::pass(
        ID,
        say!(
            "{names} estendem `{base}` e sobrescrevem sua regra.",
            "{names} extend `{base}` and override its rule."
        ),
    )
}

/// Those on the board; failing that, those with the pieces' names; failing that, a family of six.
fn piece_classes<'a>(outline: &'a Outline, sight: Option<&Sight>) -> Vec<&'a Class> {
    let concrete =
        || outline.classes.iter().filter(|it| matches!(it.kind, ClassKind::Class | ClassKind::Record));
    let on_board = |name| outline.class(sight?.class_of(name)?);
    let named = |name| concrete().filter(|it| is_piece_called(&it.name, name)).min_by_key(|it| it.name.len());
    let pieces: Vec<&Class> =
        PieceName::ALL.into_iter().filter_map(|name| on_board(name).or_else(|| named(name))).collect();
    let family = |base: &Class| -> Vec<&Class> {
        concrete().filter(|it| it.id != base.id && outline.is_a(it.id, base.id)).collect()
    };
    let is_whole = |family: &Vec<&Class>| family.len() == 6 && pieces.iter().all(|it| family.contains(it));
    outline.classes.iter().map(family).find(is_whole).unwrap_or(pieces)
}

/// `Rei` or `KingPiece`, and not `KingRules`.
fn is_piece_called(class: &str, name: PieceName) -> bool {
    let mut words = words_in(class);
    words.retain(|word| !["peca", "peça", "piece"].contains(&word.as_str()));
    words.len() == 1 && piece_named(class) == Some(name)
}

fn too_few(program: &Program, outline: &Outline, sight: Option<&Sight>, pieces: &[&Class]) -> Finding {
    let place = pieces.first().copied().or(outline.classes.first()).map(|it| &it.place);
    let Some(place) = place.filter(|_| sight.is_some() && program.left_out.is_empty()) else {
        return not_found();
    };
    let count = pieces.len();
    let rule = words("Cada peça é uma classe.", "Each piece is a class.");
    fail(rule, words("6 classes de peça", "6 classes of piece"), verbatim(count.to_string()), place)
}

/// It may get it from a class between itself and the base, such as one for the pieces that slide.
fn has_own_rule(outline: &Outline, piece: &Class, pieces: &[&Class]) -> bool {
    let is_shared = |class: &Class| pieces.iter().all(|it| outline.is_a(it.id, class.id));
    // JavaScript has no abstract methods, so the base need not declare it.
    let is_common = |method: &Method| {
        outline.language == Language::JavaScript
            && pieces.iter().all(|it| outline.methods_of(it.id).iter().any(|other| other.name == method.name))
    };
    let mut methods = outline.ancestry(piece.id).take_while(|it| !is_shared(it)).flat_map(|it| &it.methods);
    methods.any(|it| !it.is_static && (!it.overrides.is_empty() || is_common(it)) && may_be_rule(outline, it))
}

/// As a symbol, a value or a copy is not.
fn may_be_rule(outline: &Outline, method: &Method) -> bool {
    match &method.returns {
        Kind::Class(class) if outline.is_a(method.owner, *class) => false,
        Kind::Any | Kind::Void => !is_hinted(&method.name, LOOKS),
        Kind::Array(_) | Kind::Collection(_) | Kind::Library(_) => true,
        _ => !method.parameters.is_empty(),
    }
}

fn fail(rule: Words, expected: Words, actual: Words, place: &Place) -> Finding {
    Finding::fail(ID, Evidence { rule, expected, actual, place: Some(place.clone()), ..Evidence::default() })
}

fn not_found() -> Finding {
    let why = words(
        "Não foi possível encontrar as seis classes de peça.",
        "Could not find the six classes of piece.",
    );
    Finding::unknown(ID, why, &["match"])
}
