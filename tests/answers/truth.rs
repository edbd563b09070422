//! What the X-ray shows in Java is what the answer does, at every step of a game.

use std::collections::BTreeSet;

use fliperama::shell::{GameKind, Language};
use fliperama::xray::{Call, Dialect, Names, Trace, Value};

use crate::common::state;
use crate::play::{Dice, session};
use crate::watching::{Answer, Heard};

fn line(call: &Call, names: Names) -> String {
    let method = if call.method.name == "new" { "new" } else { call.method.alias };
    let result = call.result.as_ref().map(|result| format!(" -> {result}")).unwrap_or_default();
    format!("{}.{method}({}){result}", call.class.alias, call.arguments_text(names))
}

fn is_same(shown: &Call, heard: &Heard, names: Names) -> bool {
    let dispatch = shown.dispatch.filter(|_| shown.method.name != "new").map(|dispatch| {
        let object = format!("{} {}", dispatch.run_time.alias, shown.receiver);
        (dispatch.declared.alias.to_owned(), object, dispatch.ran)
    });
    line(shown, names) == heard.line
        && (dispatch.is_none() || dispatch == heard.dispatch)
        && are_same(&shown.children, &heard.children, shown.is_abridged, names)
}

/// All of them, in order. Only under a search, which the panel says is abridged, may some be missing.
fn are_same(shown: &[Call], heard: &[Heard], is_abridged: bool, names: Names) -> bool {
    let mut rest = heard.iter();
    (is_abridged || shown.len() == heard.len())
        && shown.iter().all(|call| rest.any(|heard| is_same(call, heard, names)))
}

fn in_full(value: &Value) -> String {
    match value {
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(in_full)).join(", ")),
        Value::Object(class, slots) => {
            let slots = slots.iter().map(|slot| format!("{}: {}", slot.field.alias, in_full(&slot.value)));
            format!("{} {{ {} }}", class.alias, Vec::from_iter(slots).join(", "))
        }
        plain => plain.brief(),
    }
}

/// A line `A|B` is `A` for our game and `B` for the answer. Every method that can be shown must come up.
fn assert_true(kind: GameKind, lines: &[String], never_called: &[&str]) {
    let names = Names { kind, language: Language::Portuguese, dialect: Dialect::Java };
    let (mut history, mut answer, mut seen) = (kind.history(), Answer::start(kind), BTreeSet::new());
    let root = names.classes().next().unwrap().alias;
    for line in lines {
        let (ours, theirs) = line.split_once('|').unwrap_or((line, line));
        history.run(ours);
        let trace = Trace::shown(history.as_ref(), &history.shown().unwrap(), Dialect::Java);
        let heard = if theirs.is_empty() { Vec::new() } else { answer.run(theirs) };
        let is_set_up = kind == GameKind::Chess && ours.starts_with("init ");
        let shown: Vec<_> = trace
            .all()
            .iter()
            .map(|call| (call.line(names), call.dispatch.map(|it| it.declared.alias)))
            .collect();
        assert!(is_set_up || are_same(&trace.calls, &heard, false, names), "{line}\n{shown:#?}\n{heard:#?}");
        assert_eq!(in_full(&state(kind, history.machine()).in_java(kind)), answer.objects(root), "{line}");
        seen.extend(trace.all().iter().map(|call| names.qualified(call.class, call.method)));
    }
    let traced = names.classes().flat_map(|class| {
        class
            .methods
            .iter()
            .filter(|method| method.is_traced)
            .map(move |method| names.qualified(class, method))
    });
    assert_eq!(Vec::from_iter(traced.filter(|method| !seen.contains(method))), never_called);
}

fn and(mut lines: Vec<String>, more: &str) -> Vec<String> {
    lines.extend(more.split(';').map(str::to_owned));
    lines
}

#[test]
fn the_pets_calls_and_objects_are_javas() {
    assert_true(GameKind::Pet, &session(GameKind::Pet), &[]);
}

#[test]
fn the_maps_calls_and_objects_are_javas_on_grass_too() {
    let lines = [session(GameKind::Map), Dice::new(7).play(GameKind::Map, "init Eva 6 6 42", 150)].concat();
    // The one game is made before the first command.
    assert_true(GameKind::Map, &and(lines, "init Ana;right|move dir;move DOWN|move baixo"), &["Jogo.Jogo"]);
}

#[test]
fn the_arenas_calls_and_objects_are_javas_in_a_battle_too() {
    let battle = "init;add mage M 30 9 1 4;add warrior G 30 9 2 3;battle M vs G|;attack G M|;attack M G;stance G;\
                  heal M M;attack G M;stance G;attack M G;attack G M;attack M G;status|;retreat|";
    assert_true(GameKind::Arena, &and(session(GameKind::Arena), battle), &[]);
}

#[test]
fn the_calls_and_objects_of_chess_are_javas_in_notation_and_in_endings_too() {
    let positions = [
        "4r2k/8/8/8/8/3p4/4B3/4K3 w - -;move Bxd3|move e2d3",
        "7k/8/8/3p4/8/3K4/8/8 w - -;move d3d4",
        "8/p7/8/4k3/8/4K3/P7/8 w - -;move e3e4",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        "k7/2Q5/8/8/8/8/8/1R2K1R1 w - -",
        "4k3/pppppppp/8/1P1P1P1P/p1p1p1p1/8/PPPPPPPP/4K3 w - -",
    ];
    let mut dice = Dice::new(7);
    let mut lines = and(
        session(GameKind::Chess),
        "init;move Nf3|move g1f3;move d5|move d7d5;move d3|move d2d3;move e5|move e7e5;move Nbd2|move b1d2",
    );
    for position in positions {
        lines.extend(dice.play(GameKind::Chess, &format!("init {position}"), 40));
    }
    assert_true(GameKind::Chess, &lines, &[]);
}
