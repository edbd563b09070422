//! The Java view's classes are the answer's, it has nothing of Rust, and it says what it leaves out.

use std::collections::BTreeSet;

use fliperama::exercise::BuiltIn;
use fliperama::lesson::{BUILT_IN, Lesson, Panel, Stop};
use fliperama::shell::GameKind::{Arena, Chess, Map, Pet};
use fliperama::shell::{GameKind, History, Language};
use fliperama::workshop::Engine;
use fliperama::workshop::protocol::{Answer, Ask};
use fliperama::xray::uml::mermaid;
use fliperama::xray::{ClassCard, Dialect, Focus, Names, Trace, Value, game_card, game_cards, program_cards};
use proptest::prelude::*;

use crate::common::{any_play, english, played, seeded, source_in, state};

fn java(kind: GameKind) -> Names {
    Names { kind, language: Language::English, dialect: Dialect::Java }
}

fn shown(history: &dyn History) -> Trace {
    Trace::shown(history, &history.shown().unwrap(), Dialect::Java)
}

/// Without what only our own diagram adds: a constant's value, and the mark of an extra.
fn members(card: &ClassCard) -> BTreeSet<(&str, bool, bool, bool)> {
    let all = card.fields.iter().chain(&card.methods).chain(&card.more_methods);
    all.map(|member| {
        let text = member.text.split(['=', '{']).next().unwrap().trim_end();
        let overrides = member.is_override && card.extends.is_some();
        (text, member.is_static, member.is_abstract, overrides)
    })
    .collect()
}

#[test]
fn the_diagram_has_what_the_java_checker_finds_and_the_source_is_the_files() {
    for &kind in GameKind::ALL {
        let files = BuiltIn::solution(kind);
        let ask = serde_json::to_string(&Ask::Check { files: files.clone(), main: None }).unwrap();
        let Answer::Checked(mut checked) =
            serde_json::from_str(&Engine::default().answer_json(&ask)).unwrap()
        else {
            panic!("{kind:?} is not checked")
        };
        // The checker adds those that the language implies.
        let is_written = |name: &str| {
            files.iter().any(|file| {
                file.text.lines().any(|line| {
                    line.starts_with("    p") && line.contains(&format!(" {name}(")) && !line.contains('=')
                })
            })
        };
        checked.classes.iter_mut().for_each(|class| class.methods.retain(|method| is_written(&method.name)));
        let mut real = program_cards(&checked.classes);
        real.retain(|card| !card.name.starts_with("Main"));
        assert_eq!(real.len(), java(kind).classes().count());
        for class in java(kind).classes() {
            let real = real.iter().find(|card| card.name == class.alias).unwrap();
            let card = game_card(class, java(kind), &Focus::default());
            assert_eq!(members(&card), members(real));
            assert_eq!(class.parent().map(|parent| parent.alias), real.extends.as_deref());
            assert_eq!(card.stereotype, real.stereotype);
            for method in class.methods {
                let file = &files.iter().find(|file| file.path == method.file).unwrap().text;
                let lines = file.lines().take(method.lines.1 as usize).skip(method.lines.0 as usize - 1);
                let source = source_in(file, class, method);
                assert!(
                    source.starts_with("/** ") && source.contains(&format!(" {}(", method.alias)),
                    "{source}"
                );
                assert!(source.lines().map(str::trim).eq(lines.map(str::trim)), "{source}");
            }
        }
    }
}

#[test]
fn the_diagram_has_the_statements_multiplicities() {
    for kind in [Pet, Map, Chess] {
        let drawn = mermaid(&game_cards(java(kind), &Focus::default()));
        let statement = std::fs::read_to_string(format!("exercises/{}/README.md", kind.id())).unwrap();
        let stated = Vec::from_iter(statement.lines().filter(|line| line.contains(" --> ")));
        assert!(!stated.is_empty() && stated.iter().all(|line| drawn.contains(line)), "{drawn}");
    }
}

#[test]
fn a_field_lists_the_public_methods_that_can_change_it() {
    let writers = |kind, class, field| {
        let class = java(kind).classes().find(|known| known.alias == class).unwrap();
        let writers = class.fields.iter().find(|known| known.alias == field).unwrap().writers;
        Vec::from_iter(writers.iter().map(|name| class.method(name).unwrap().alias)).join(" ")
    };
    assert_eq!(writers(Pet, "Pet", "clean"), "play eat shower");
    assert_eq!(writers(Pet, "Pet", "alive"), "play eat shower sleep");
    assert_eq!(writers(Pet, "Pet", "energyMax"), "");
    assert_eq!(writers(Map, "Treinador", "x"), "setPosicao mover");
    assert_eq!(writers(Map, "Treinador", "pokemons"), "adicionarPokemon");
    assert_eq!(writers(Map, "Mapa", "layout"), "");
    assert_eq!(writers(Arena, "Character", "vida"), "receberDano receberCura");
    assert_eq!(writers(Arena, "Arena", "personagens"), "adicionar");
    assert_eq!(writers(Chess, "Partida", "vez"), "iniciarJogo mover");
    assert_eq!(writers(Chess, "Tabuleiro", "tabuleiro"), "inicializar colocar mover ameacaApos");
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let unquoted = code.split('"').step_by(2);
    let words = unquoted.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let is_square = |word: &str| word.get(1..).is_some_and(|rank| rank.parse::<u8>().is_ok());
    words.filter(move |word| word.starts_with(char::is_alphabetic) && !is_square(word))
}

fn object_texts(value: &Value, names: Names) -> Vec<String> {
    match value {
        Value::List(items) => items.iter().flat_map(|item| object_texts(item, names)).collect(),
        Value::Object(class, slots) => {
            let inner = slots.iter().flat_map(|slot| object_texts(&slot.value, names));
            inner
                .chain(slots.iter().map(|slot| names.field(slot.field)))
                .chain([names.class(class), value.brief()])
                .collect()
        }
        plain => vec![names.code(&plain.brief())],
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Whatever is played, within the handout or beyond it.
    #[test]
    fn every_word_of_the_java_view_is_in_the_answer((kind, lines) in any_play()) {
        let (names, mut history) = (java(kind), kind.history());
        let answer: String = BuiltIn::solution(kind).into_iter().map(|file| file.text).collect();
        let code = String::from_iter(answer.lines().filter(|line| !line.trim_start().starts_with('/')).flat_map(|line| [line, "\n"]));
        let known: BTreeSet<&str> = words(&code).chain(["true", "false", "null"]).collect();
        for line in lines {
            history.run(&line);
            let mut texts = object_texts(&state(kind, history.machine()).in_java(kind), names);
            for call in shown(history.as_ref()).all() {
                texts.extend([call.title(names), call.arguments_text(names), call.receiver.clone()]);
                texts.extend(call.result.clone());
                texts.extend(call.dispatch.iter().flat_map(|it| [it.declared, it.run_time]).map(|it| names.class(it)));
            }
            for text in &texts {
                prop_assert!(words(text).all(|word| known.contains(word)), "{line}: {text}");
            }
        }
    }
}

#[test]
fn what_the_answer_lacks_is_named_and_no_call_is_made_up_for_it() {
    let cast = "add thief A 9 9 0;add thief B 9 9 0";
    let beyond = [
        (Pet, "init 9 9;play".to_owned(), "the two-gauge pet"),
        (Map, "catch".into(), "grass and wild Pokemon"),
        (Map, "add A;release 1".into(), "releasing a Pokemon"),
        (Arena, format!("{cast};remove A"), "editing and removing"),
        (Arena, format!("{cast};battle A vs B;attack B A"), "the battle in turns"),
        (
            Arena,
            Vec::from_iter((0..13).map(|it| format!("add thief N{it} 1 1 1"))).join(";"),
            "the limit on characters",
        ),
        (Chess, "init 4k3/8/8/8/8/8/8/4K2R w K -;move O-O".into(), "castling"),
        (Chess, "init 4k3/P7/8/8/8/8/8/4K3 w - -;move a7a8q".into(), "promotion"),
        (Chess, "init 4k3/P7/8/8/8/8/8/4K3 w - -;move a7a8".into(), "promotion"),
        (Chess, "move e4;move a6;move e5;move d5;move exd6".into(), "en passant"),
        // A mate, but for that capture.
        (Chess, "init 8/8/R7/6pk/7p/7P/6P1/K7 w - -;move g2g4".into(), "en passant"),
        (Chess, "resign;move e2e4".into(), "this way of ending the match"),
        (Chess, "moves".into(), "this command"),
    ];
    for (kind, commands, what) in beyond {
        let trace = shown(played(kind, &commands).as_ref());
        assert_eq!((trace.beyond.as_ref().map(english), trace.calls.len()), (Some(what), 0), "{commands}");
    }
}

#[test]
fn a_member_that_the_handout_does_not_ask_for_says_so() {
    let pokemon = java(Map).classes().find(|class| class.alias == "Pokemon").unwrap();
    let card = game_card(pokemon, java(Map), &Focus::default());
    assert_eq!(card.methods[0].text, "+ Pokemon(nome: String)");
    assert_eq!(card.methods[1].text, "+ Pokemon(nome: String, nivel: int) {beyond the handout}");
}

#[test]
fn the_built_in_lessons_keep_their_marked_calls_in_java() {
    for (id, text) in BUILT_IN {
        let lesson = Lesson::read(text).unwrap();
        for (index, step) in lesson.steps.iter().enumerate() {
            assert!(!step.focus.needs_rust(), "{id}:{}", step.line);
            let mut history = lesson.game.history();
            lesson.stage(Stop { step: index, revealed: true }, history.as_mut());
            let Some(entry) = history.shown().filter(|_| step.panel == Panel::Calls) else { continue };
            let [java, rust] = [Dialect::Java, Dialect::Rust].map(|dialect| {
                let trace = Trace::shown(history.as_ref(), &entry, dialect);
                (trace.marked_rows(&step.focus).len(), trace.refuser().map(|call| call.class.name))
            });
            assert!(java.0 >= rust.0 && java.1 == rust.1, "{id}:{}: {java:?}, {rust:?}", step.line);
        }
    }
}

#[test]
fn a_step_about_what_java_lacks_is_shown_in_rust() {
    let needs_rust = |kind, marks| Focus::parse(kind, marks).unwrap().needs_rust();
    assert!(
        needs_rust(Arena, "Battle")
            && needs_rust(Map, "Trainer.x MapGame.catch")
            && needs_rust(Pet, "Pet.edition")
    );
    assert!(!needs_rust(Map, "Map.width Map.GRASS") && !needs_rust(Chess, "Partida.jogar"));
}

#[test]
fn a_lesson_in_english_names_what_the_java_view_shows() {
    let prose = "The Match asks a `Piece`: `new Knight().isValidMove(to)`.";
    assert_eq!(
        java(Chess).lesson_prose(prose),
        "The Match asks a `Peca`: `new Cavalo().movimentoValido(to)`."
    );
    assert_eq!(Names { dialect: Dialect::Rust, ..java(Chess) }.lesson_prose(prose), prose);
}

#[test]
fn the_built_in_lessons_quote_no_name_that_only_rust_has() {
    let plain = |word: &str| word.replace('_', "").to_lowercase();
    for (id, text) in BUILT_IN {
        let lesson = Lesson::read(text).unwrap();
        let answer: String = BuiltIn::solution(lesson.game).into_iter().map(|file| file.text).collect();
        let in_java: BTreeSet<&str> = words(&answer).collect();
        let in_rust = Dialect::Rust.classes(lesson.game).flat_map(|class| {
            let methods =
                class.methods.iter().flat_map(|method| words(method.parameters).chain([method.name]));
            class.fields.iter().map(|field| field.name).chain(methods).chain([class.name])
        });
        let in_rust: BTreeSet<String> = in_rust.map(plain).collect();
        for names in
            [Language::Portuguese, Language::English].map(|language| Names { language, ..java(lesson.game) })
        {
            for step in &lesson.steps {
                let texts = step.choices.iter().map(|choice| &choice.label).chain([&step.say, &step.why]);
                let prose: String = texts.map(|text| names.lesson_prose(text.get(names.language))).collect();
                let code = names.lesson_code(&step.code);
                for word in prose.split('`').skip(1).step_by(2).chain([code.as_str()]).flat_map(words) {
                    assert!(
                        in_java.contains(word) || !in_rust.contains(&plain(word)),
                        "{id}:{}: {word}",
                        step.line
                    );
                }
            }
        }
    }
}
