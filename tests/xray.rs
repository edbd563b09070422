//! The X-ray's three sources, on all four games.
#![cfg(test)]

mod common;

use std::collections::BTreeSet;

use common::{played, source_in, state};
use fliperama::shell::GameKind::{Arena, Chess, Map, Pet};
use fliperama::shell::{GameKind, Language};
use fliperama::xray::{Binding, Class, Dialect, Names, Ran, RowKind, Trace, Value, changes};

const CAST: &str =
    "add character P 100 20 10;add thief L 140 22 8;add mage M 90 4 2 14;add warrior G 200 14 12 4";
const PIN: &str = "init 4r2k/8/8/8/8/3p4/4B3/4K3 w - -;move e2d3";

/// Commands that between them reach every traced method.
fn tour(kind: GameKind) -> String {
    match kind {
        Pet => "init 9 9;init 20 10 15;play;eat;clean;sleep".into(),
        Map => format!(
            "init Ana;init Ana 10 5 42;add A;list;show;release 1;{}",
            "goto 0 0;baixo;catch;".repeat(6)
        ),
        Arena => format!(
            "{CAST};attack P L;attack L M;attack M G;attack G P;heal M P;stance G;battle L vs M;auto;auto;retreat;add thief X 1 1 1;edit X mage Y 1 1 1 1;remove Y"
        ),
        _ => format!(
            "init;players A B;move e4;move d5;move exd5;move Qxd5;move Nf3;move Bg4;move Rg1;move Kd7;draw;{PIN};resign;resign white;init 8/p7/8/4k3/8/4K3/P7/8 w - -;move e3e4;init 7k/8/8/3p4/8/3K4/8/8 w - -;move d3d4"
        ),
    }
}

fn trace(kind: GameKind, commands: &str) -> Trace {
    let history = played(kind, commands);
    Trace::of(history.as_ref(), &history.shown().unwrap())
}

fn lines(kind: GameKind, language: Language, commands: &str) -> Vec<String> {
    trace(kind, commands)
        .all()
        .iter()
        .map(|call| call.line(Names { kind, language, dialect: Dialect::Rust }))
        .collect()
}

fn class(kind: GameKind, name: &str) -> &'static Class {
    Class::of(kind).find(|class| class.name == name).unwrap()
}

#[test]
fn every_traced_method_resolves_to_its_own_source() {
    for &kind in GameKind::ALL {
        let (mut history, mut seen) = (kind.history(), BTreeSet::new());
        for line in tour(kind).split(';') {
            history.run(line);
            // It panics on a type or a field that the catalogue lacks.
            state(kind, history.machine());
            for call in Trace::of(history.as_ref(), &history.shown().unwrap()).all() {
                let file = std::fs::read_to_string(format!("src/domain/{}/{}", kind.id(), call.method.file))
                    .unwrap();
                let source = source_in(&file, call.class, call.method);
                assert!(!source.contains("#["), "{source}");
                assert!(source.contains(&format!("fn {}(", call.method.name)), "{source}");
                assert!(source.lines().all(|line| file.contains(line)), "{source}");
                seen.insert((call.class.name, call.method.name));
            }
        }
        let traced = Class::of(kind).flat_map(|class| {
            class.methods.iter().filter(|method| method.is_traced).map(|method| (class.name, method.name))
        });
        assert_eq!(traced.collect::<BTreeSet<_>>(), seen);
        let sources = std::fs::read_dir(format!("src/domain/{}", kind.id())).unwrap();
        let attributes: usize = sources
            .map(|entry| {
                std::fs::read_to_string(entry.unwrap().path()).unwrap().matches("#[instrument").count()
            })
            .sum();
        assert_eq!(attributes, seen.len());
    }
}

#[test]
fn objects_nest_by_ownership_with_their_run_time_types() {
    let at =
        |kind, commands: &str, path| state(kind, played(kind, commands).machine()).at(path).unwrap().brief();
    assert_eq!(at(Pet, "play", "pet/energy"), "18");
    assert_eq!(at(Map, "add Pingo 3", "trainer/pokemons"), "[Pokemon, null, null, null, null, null]");
    assert_eq!(at(Map, "init A 10 5 42", "map/layout/0/5"), "'w'");
    assert_eq!(at(Arena, CAST, "fighters"), "[Character, Thief, Mage, Warrior]");
    assert_eq!(at(Arena, CAST, "fighters/3/stance"), "Attack");
    assert_eq!(at(Chess, "move Nf3", "board/cells/5/5"), "Knight");
    assert_eq!(at(Chess, "move Nf3", "board/cells/5/5/position"), "f3");
    let arena = state(Arena, played(Arena, CAST).machine());
    let Some(Value::Object(_, slots)) = arena.at("fighters/2") else { panic!("no mage") };
    assert_eq!(
        slots.iter().map(|slot| slot.owner.name).collect::<Vec<_>>(),
        ["Character", "Character", "Character", "Character", "Mage"]
    );
}

#[test]
fn an_object_that_moves_is_the_same_object() {
    let origin = |kind, commands: &str, path| {
        let history = played(kind, commands);
        state(kind, history.machine())
            .origin(path, &state(kind, history.machine_at(history.cursor() - 1).as_ref()))
    };
    assert_eq!(origin(Chess, "move Nf3", "board/cells/5/5").unwrap(), "board/cells/7/6");
    assert_eq!(origin(Chess, "move Nf3", "board/cells/7/1").unwrap(), "board/cells/7/1");
    assert_eq!(origin(Chess, "move e4;move d5;move exd5", "board/cells/3/3").unwrap(), "board/cells/4/4");
    assert_eq!(origin(Map, "add A;add B;release 1", "trainer/pokemons/0").unwrap(), "trainer/pokemons/1");
    assert_eq!(origin(Map, "add A;add A", "trainer/pokemons/1"), None);
    assert_eq!(origin(Arena, &format!("{CAST};attack L M"), "fighters/2").unwrap(), "fighters/2");
    assert_eq!(origin(Pet, "play", "pet").unwrap(), "pet");
}

#[test]
fn calls_show_the_figures_that_teach() {
    assert!(
        lines(Pet, Language::English, "play;eat")
            .contains(&"Pet.set_satiety(13) [asked 13, stored 10]".into())
    );
    assert!(
        lines(Pet, Language::Portuguese, "play;eat")
            .contains(&"Pet.setHungry(13) [pedido 13, guardado 10]".into())
    );
    assert_eq!(
        lines(Map, Language::Portuguese, "esq"),
        ["Jogo.mover(Esquerda) -> PosicaoInvalida", "Mapa.posicaoValida(-1, 0) -> false"]
    );
    assert!(
        lines(Arena, Language::English, &format!("{CAST};attack L M"))
            .contains(&"Thief.attack(Mage \"M\") -> 2 x (22 - 2) = 40".into())
    );
    assert!(
        lines(Chess, Language::Portuguese, "move Nf3").contains(&"Cavalo.movimentoValido(f3) -> true".into())
    );
}

#[test]
fn a_name_is_never_taken_for_code() {
    let found = lines(
        Arena,
        Language::Portuguese,
        "add thief \"Hit {) name: x\" 9 9 0;add thief B 9 9 0;attack B \"Hit {) name: x\"",
    );
    assert_eq!(found[1], "Thief.atacar(Thief \"Hit {) name: x\") -> 2 x (9 - 0) = 18");
}

#[test]
fn dispatch_names_both_types_and_whose_body_ran() {
    let dispatches = |command: &str| {
        let trace = trace(Arena, &format!("{CAST};{command}"));
        let attacks = trace
            .all()
            .into_iter()
            .filter(|call| call.method.name == "attack")
            .filter_map(|call| call.dispatch);
        attacks
            .map(|dispatch| (dispatch.declared.name, dispatch.run_time.name, dispatch.ran))
            .collect::<Vec<_>>()
    };
    assert_eq!(dispatches("attack L M"), [("Character", "Thief", Ran::Override)]);
    assert_eq!(dispatches("attack P M"), [("Character", "Character", Ran::Default)]);
    assert_eq!(
        dispatches("attack G M"),
        [("Character", "Warrior", Ran::Override), ("Character", "Warrior", Ran::Super)]
    );
}

#[test]
fn a_refusal_names_the_class_that_refused() {
    let refuser = |kind, commands: &str| trace(kind, commands).refuser().map(|call| call.class.name);
    assert_eq!(refuser(Pet, "sleep"), Some("Pet"));
    assert_eq!(refuser(Pet, "dance"), None);
    assert_eq!(refuser(Map, "esq"), Some("Map"));
    assert_eq!(refuser(Map, "add A;add A;add A;add A;add A;add A;add A"), Some("Trainer"));
    assert_eq!(refuser(Arena, &format!("{CAST};stance G;attack G P")), Some("Warrior"));
    assert_eq!(refuser(Arena, &format!("{CAST};battle L vs M;attack M L")), Some("Battle"));
    for (step, class) in
        [("h1i1", "Board"), ("e7e5", "Player"), ("a1b1", "Match"), ("g1g3", "Knight"), ("a1a3", "Rook")]
    {
        assert_eq!(refuser(Chess, &format!("move {step}")), Some(class));
    }
    for pin in [PIN.to_owned(), PIN.replace("e2d3", "Bxd3")] {
        let pin = trace(Chess, &pin);
        assert_eq!(
            (pin.overruled().unwrap().class.name, pin.refuser().unwrap().class.name),
            ("Bishop", "Match")
        );
    }
}

#[test]
fn repeats_fold_so_that_a_mate_fits_a_screen() {
    for short in [trace(Pet, "eat"), trace(Map, "dir"), trace(Arena, &format!("{CAST};attack G M"))] {
        assert_eq!(short.rows(&[]).len(), short.all().len());
    }
    let mate = trace(Chess, "move f3;move e5;move g4;move d8h4");
    let rows = mate.rows(&[]);
    let counted = rows.iter().map(|row| if let RowKind::Folded(count) = row.kind { count } else { 1 });
    assert_eq!(counted.sum::<usize>(), mate.all().len());
    assert!(mate.all().len() > 90 && rows.len() <= 22, "{} rows for {} calls", rows.len(), mate.all().len());
    let every_fold: Vec<usize> = (0..mate.all().len()).collect();
    assert_eq!(mate.rows(&every_fold).len(), mate.all().len());
}

#[test]
fn classes_have_visibility_constants_inheritance_and_multiplicity() {
    let own = |kind| {
        Class::of(kind)
            .filter(|class| !class.is_helper)
            .map(|class| Names { kind, language: Language::Portuguese, dialect: Dialect::Rust }.class(class))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [Pet, Map, Arena].map(own),
        ["Jogo Pet", "Jogo Mapa Treinador Pokemon", "Arena Character Thief Mage Warrior"]
    );
    assert_eq!(own(Chess), "Partida Jogador Tabuleiro Peca Rei Rainha Torre Bispo Cavalo Peao");
    assert_eq!(class(Pet, "Pet").method("set_energy").unwrap().visibility, '-');
    let limit = class(Map, "Trainer").field("MAX_POKEMONS").unwrap();
    assert_eq!((limit.visibility, limit.constant), ('-', "6"));
    let relation = |kind, name| {
        class(kind, name)
            .relations()
            .map(|(field, held)| format!("{} {}", field.multiplicity, held.name))
            .collect::<Vec<_>>()
    };
    assert_eq!(relation(Map, "Trainer"), ["0..6 Pokemon"]);
    assert_eq!(relation(Arena, "Arena"), ["0..* Character"]);
    assert_eq!(relation(Chess, "Board"), ["0..64 Piece"]);
    assert_eq!(class(Arena, "Thief").method("attack").unwrap().binding, Binding::Override);
    assert!(class(Arena, "Thief").inherited().any(|method| method.name == "defense"));
    assert!(class(Chess, "Piece").is_abstract && !class(Arena, "Character").is_abstract);
    assert_eq!(class(Chess, "Piece").method("is_valid_move").unwrap().binding, Binding::Abstract);
}

#[test]
fn a_field_lists_the_public_methods_that_can_change_it() {
    let writers = |kind, name, field| class(kind, name).field(field).unwrap().writers.join(" ");
    assert_eq!(writers(Pet, "Pet", "energy"), "play eat shower sleep");
    assert_eq!(writers(Pet, "Pet", "cleanliness"), "play eat shower");
    assert_eq!(writers(Pet, "Pet", "diamonds"), "play");
    assert_eq!(writers(Pet, "Pet", "energy_max"), "");
    assert_eq!(writers(Map, "Trainer", "x"), "set_position walk");
    assert_eq!(writers(Map, "Trainer", "pokemons"), "add_pokemon release");
    assert_eq!(writers(Map, "Map", "layout"), "");
    assert_eq!(writers(Arena, "Character", "life_points"), "take_damage take_healing");
    assert_eq!(writers(Arena, "Warrior", "stance"), "switch_stance");
    assert_eq!(writers(Chess, "Match", "ending"), "play resign resign_as draw");
}

/// A lesson's evidence quotes these lines, so they are part of what teachers have stored.
#[test]
fn calls_read_as_they_did_in_the_first_release() {
    let mut seen = BTreeSet::new();
    for &kind in GameKind::ALL {
        let mut history = kind.history();
        for line in format!("{};{}", tour(kind), REFUSALS[kind as usize]).split(';') {
            history.run(line);
            for call in Trace::of(history.as_ref(), &history.shown().unwrap()).all() {
                let receiver = call.dispatch.map(|to| format!(" on {} {}", to.run_time.name, call.receiver));
                let line = call.line(Names { kind, language: Language::English, dialect: Dialect::Rust });
                seen.insert(line + &receiver.unwrap_or_default());
            }
        }
    }
    for line in std::fs::read_to_string("tests/fixtures/v1/calls.txt").unwrap().lines() {
        // An error may add its details.
        assert!(seen.iter().any(|now| now == line || now.starts_with(&format!("{line} {{"))), "{line}");
    }
}

const REFUSALS: [&str; 4] = [
    "init 0 1 1;init 1 1 1;play;play",
    "init A 0 0;init A 2 2;esq;add A 0;release 1;catch",
    "heal P P;stance P;attack G P;attack P P;retreat;battle P vs P;add thief Z 1 0 0;battle P vs Z;auto",
    "init;move f3;move e5;move g4;move Qh4;resign;init;move a1a3",
];

#[test]
fn a_variant_takes_the_name_that_its_own_enum_gives_it() {
    let names = Names { kind: Arena, language: Language::Portuguese, dialect: Dialect::Rust };
    assert_eq!(names.code("Attack, Defense, Attack(1)"), "Ataque, Defesa, Atacar(1)");
}

#[test]
fn a_refusal_of_the_domain_is_a_standard_error() {
    let error: Box<dyn std::error::Error> =
        fliperama::domain::pet::PetGame::default().sleep().unwrap_err().into();
    assert_eq!(error.to_string(), "the pet is not sleepy");
}

#[test]
fn a_step_lists_its_changes_by_field_and_index() {
    let last = |kind, commands: &str| {
        let history = played(kind, commands);
        let old = state(kind, history.machine_at(history.cursor() - 1).as_ref());
        let names = Names { kind, language: Language::English, dialect: Dialect::Rust };
        let found = changes(&old, &state(kind, history.machine()), names);
        found.iter().map(|it| format!("{} {} {}", it.name, it.old, it.now)).collect::<Vec<_>>()
    };
    assert_eq!(last(Arena, "add mage M 9 1 1 1;add thief T 9 3 1;attack T M"), ["life_points 9 5"]);
    assert_eq!(last(Map, "add A;add B"), ["pokemons[1] null Pokemon"]);
}
