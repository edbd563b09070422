//! The pet's judge, and its scene.

use fliperama::exercise::Rulebook;
use fliperama::grade::play::{Live, PetScene, Scene};
use fliperama::grade::report::{Corrections, Outcome, Replay, Report, Verdict};
use fliperama::grade::start_playing;
use fliperama::grade::subject::Program;
use fliperama::shell::GameKind::Pet;
use fliperama::workshop::protocol::File;

use crate::support::{assert_fails, grade, grade_with, ids, mutate, solution};

fn mutant(name: &str, from: &str, to: &str) -> Report {
    grade(Pet, &mutate(&solution(Pet, name), from, to))
}

/// The same solution with no `main`, so that its methods must be found by trial.
fn classes_alone(mut files: Vec<File>) -> Vec<File> {
    files.retain(|file| file.path != "Laco.java");
    files
}

fn chosen<'a>(report: &'a Report, role: &str) -> Option<&'a str> {
    report.binding.iter().find(|it| it.id == role)?.chosen.as_deref()
}

fn missing<'a>(report: &'a Report, id: &str) -> &'a [String] {
    let Outcome::Unknown { missing, .. } = &report.finding(id).unwrap().outcome else {
        panic!("{report:#?}")
    };
    missing
}

#[test]
fn right_solutions_of_every_shape_pass() {
    for name in ["commands", "keeper", "menu", "record", "setters", "script", "two-gauges"] {
        let report = grade(Pet, &solution(Pet, name));
        assert_fails(&report, &[]);
        assert_eq!(report.findings.len(), if name == "two-gauges" { 8 } else { 9 });
    }
}

const MISTAKES: &[(&str, &str, &str)] = &[
    ("private int pedras;", "int pedras;", "private"),
    ("private int idade;", "private int idade = 1;", "init"),
    ("private int idade;", "private static int idade;", "init"),
    ("topoAsseio = a;", "topoAsseio = a + b;", "init"),
    ("barriga = b;", "barriga = b - 1;", "init"),
    ("somar(-2, -1, -3)", "somar(-3, -1, -3)", "play"),
    ("somar(-2, -1, -3)", "somar(-2, -3, -1)", "play"),
    ("pedras++;", "", "play"),
    ("somar(-1, 4, -2)", "somar(-1, topoBarriga, -2)", "eat"),
    ("topoAsseio - asseio", "6", "clean"),
    ("idade += 2", "idade += 1", "clean"),
    ("idade += falta", "idade += 5", "sleep"),
    ("somar(falta, -1, 0)", "somar(falta, 0, 0)", "sleep"),
    ("falta < 5", "falta < 4", "sleepy"),
    ("falta < 5", "falta <= 5", "sleepy"),
    ("falta < 5", "energia > 15", "sleepy"),
    ("return 0;", "return valor;", "bounds"),
    ("Math.min(valor, topo)", "valor", "bounds"),
    ("barriga + b, topoBarriga", "barriga + b, topoAsseio", "bounds"),
    ("valor <= 0", "valor < 0", "death"),
    ("valor <= 0", "valor <= 1", "death"),
    ("vivo = false;", "", "death"),
    ("if (partiu()) { return; }", "", "death"),
    ("morreu de \" + causa", "morreu\"", "death"),
    ("\"fome\"", "\"sujeira\"", "death"),
    ("pedras++;", "if (!vivo) return; pedras++;", "death"),
    ("somar(falta, -1, 0);", "somar(falta, 0, 0); barriga--;", "death"),
    (
        "if (partiu()) return;\n        if (falta",
        "if (falta >= 5 && partiu()) return;\n        if (falta",
        "death",
    ),
    ("if (!vivo) System.out.println(\"fail: pet esta morto\");", "", "death"),
];

fn assert_each_mistake_fails_alone(files: &[File]) {
    let misjudged = MISTAKES.iter().filter_map(|(from, to, id)| {
        let report = grade(Pet, &mutate(files, from, to));
        let found = (ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown));
        let has_line = report.finding(id).unwrap().evidence().is_some_and(|it| !it.source.is_empty());
        (found != (vec![*id], vec![]) || !has_line).then(|| format!("{from} -> {to}: {found:?} {has_line}"))
    });
    assert_eq!(misjudged.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn one_mistake_fails_one_requirement_through_commands() {
    assert_each_mistake_fails_alone(&solution(Pet, "commands"));
}

#[test]
fn one_mistake_fails_one_requirement_through_calls() {
    assert_each_mistake_fails_alone(&classes_alone(solution(Pet, "commands")));
}

#[test]
fn mistakes_are_found_in_every_shape() {
    assert_fails(&mutant("keeper", "spend(-1, 4, -2, 1)", "spend(-1, 5, -2, 1)"), &["eat"]);
    assert_fails(&mutant("menu", "m.falta(1) <= 4", "m.falta(1) <= 3"), &["sleepy"]);
    assert_fails(&mutant("menu", "acabou = true;", ""), &["death"]);
    assert_fails(&mutant("record", "next(4, -1, -2, 0, 1)", "next(4, -1, -1, 0, 1)"), &["eat"]);
    assert_fails(&mutant("two-gauges", "chick.pass(-2, -3, 1)", "chick.pass(-2, -2, 1)"), &["play"]);
    assert_fails(&mutant("script", "Infinity], 0, 2", "Infinity], 1, 2"), &["clean"]);
    assert_fails(&mutant("script", "#tops;", "#tops; mood = 3;"), &["private"]);
    let body = "requireLife(); energy--; hungry += 4; clean -= 2; age++; settle();";
    assert_fails(&mutant("setters", body, ""), &["eat"]);
    assert_fails(
        &mutant("commands", "case \"eat\" -> bicho.lanchar()", "case \"eat\" -> bicho.correr()"),
        &["eat"],
    );
}

#[test]
fn a_birth_may_take_extra_numbers_or_an_object_of_options() {
    let files = mutate(
        &solution(Pet, "commands"),
        "Bicho(int e, int b, int a) {",
        "Bicho(int e, int b, int a, int i) { idade = i;",
    );
    let files = mutate(&files, "in.nextInt());", "in.nextInt(), in.nextInt());");
    assert_fails(&grade(Pet, &files), &[]);
    assert_fails(&grade(Pet, &classes_alone(files)), &[]);
    assert_fails(&mutant("script", "(vigour, belly, shine)", "({ name, shine, vigour, belly })"), &[]);
}

#[test]
fn only_the_handouts_init_has_a_set_order() {
    let swapped = mutate(
        &solution(Pet, "commands"),
        "(int e, int b, int a) {\n        topo",
        "(int b, int e, int a) {\n        topo",
    );
    assert_fails(&grade(Pet, &swapped), &["init"]);
    assert_fails(&grade(Pet, &classes_alone(swapped)), &[]);
}

#[test]
fn a_pet_that_is_born_dead_fails_its_birth_and_nothing_else() {
    let report = mutant("setters", "energy * hungry * clean == 0", "age == 0");
    assert_eq!((ids(&report, Verdict::Fail), ids(&report, Verdict::Pass)), (vec!["init"], vec!["private"]));
}

#[test]
fn a_menu_with_fixed_maxima_is_judged_but_for_its_birth() {
    let asked = "ler(\"Saciedade\"), ler(\"Energia\"), ler(\"Limpeza\")";
    let fixed = mutate(&solution(Pet, "menu"), asked, "30, 40, 50");
    let report = grade(Pet, &mutate(&fixed, "m.mudar(0, 4)", "m.mudar(0, 3)"));
    assert_eq!((ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown)), (vec!["eat"], vec!["init"]));
}

#[test]
fn evidence_is_shortest_and_points_at_the_line() {
    let files = mutate(&solution(Pet, "commands"), "idade += falta", "idade += 5");
    let report = grade(Pet, &files);
    let evidence = report.finding("sleep").unwrap().evidence().unwrap();
    assert_eq!(evidence.steps[1..], ["shower", "shower", "sleep"]);
    assert_eq!((&*evidence.expected.en, &*evidence.actual.en), ("age 10 (it was 4)", "age 9 (it was 4)"));
    assert_eq!(evidence.source, "idade += 5;");
    assert_eq!(evidence.replay, Some(Replay::Input { lines: evidence.steps.clone() }));

    let report = grade(Pet, &classes_alone(mutate(&files, "somar(-2, -1, -3)", "somar(-2, -1, -4)")));
    let evidence = report.finding("play").unwrap().evidence().unwrap();
    let lines = vec!["var bicho = new Bicho(20, 10, 15)".into(), "bicho.correr()".into()];
    assert_eq!((&evidence.replay, &*evidence.source), (&Some(Replay::Bench { lines }), "somar(-2, -1, -4);"));

    let report = mutant("setters", "energy -= 3;", "energy -= 30;");
    assert!(report.finding("clean").unwrap().evidence().unwrap().source.starts_with("energy -= 30;"));

    let report = mutant("commands", "falta < 5", "falta < 4");
    assert_eq!(report.finding("sleepy").unwrap().evidence().unwrap().source, "if (falta < 4) {");
}

#[test]
fn the_binding_names_each_part() {
    let report = grade(Pet, &solution(Pet, "keeper"));
    let found = ["pet", "energy", "diamonds", "clean"].map(|role| chosen(&report, role).unwrap());
    assert_eq!(found, ["Critter", "Critter.legs.now", "Critter.gems", "Keeper.scrub()"]);
}

#[test]
fn an_unknown_asks_for_the_missing_role_and_a_correction_settles_it() {
    let files = mutate(&solution(Pet, "keeper"), "spend(-1, 4, -2, 1)", "spend(0, 0, 0, 7)");
    let report = grade(Pet, &files);
    assert_eq!((ids(&report, Verdict::Fail), missing(&report, "eat")), (vec![], &["eat".to_owned()][..]));
    assert_eq!(ids(&report, Verdict::Unknown), ["eat", "bounds", "death"]);

    let report = grade_with(Pet, &files, &Corrections::from([("eat".into(), "Keeper.munch()".into())]));
    assert_fails(&report, &["eat"]);
    assert!(report.binding.iter().all(|role| role.is_corrected == (role.id == "eat")));
}

#[test]
fn a_counter_that_is_too_wrong_to_be_known_passes_no_action() {
    let report = mutant("script", "this.#gems += gems;", "this.#gems += 1;");
    assert_eq!(ids(&report, Verdict::Pass), ["private", "sleepy", "bounds", "death"]);
    assert_eq!(missing(&report, "eat"), ["diamonds"]);
}

#[test]
fn a_rule_that_may_be_in_code_that_we_cannot_run_is_unknown() {
    let unguarded = mutate(&solution(Pet, "commands"), "vivo = false;", "");
    let report = grade(Pet, &mutate(&unguarded, "Bicho bicho = null;", "Bicho bicho = null"));
    assert_eq!((ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown)), (vec![], vec!["death"]));
}

#[test]
fn an_endless_action_is_our_limit_and_spares_the_others() {
    let report = mutant("commands", "idade += falta;", "while (falta > 0) idade++;");
    assert_eq!(ids(&report, Verdict::Fail), Vec::<&str>::new());
    assert_eq!(ids(&report, Verdict::Pass), ["private", "init", "play", "eat", "clean"]);
}

fn playing(files: &[File]) -> Box<dyn Live> {
    start_playing(&Rulebook::Handout(Pet), &Program::of(files, None).unwrap(), &Corrections::new()).unwrap()
}

fn pet(scene: &Scene) -> &PetScene {
    let Scene::Pet(pet) = scene else { panic!() };
    pet
}

#[test]
fn the_scene_follows_the_students_code_and_shows_a_mistake_once() {
    let files = mutate(&solution(Pet, "commands"), "somar(-2, -1, -3)", "somar(-4, -1, -3)");
    let mut live = playing(&classes_alone(files));
    assert_eq!((pet(&live.look().actual).energy.max, live.look().departures), (20, vec![]));
    let turn = live.act("play").unwrap();
    assert_eq!((pet(&turn.actual).energy.value, pet(&turn.expected).energy.value), (16, 18));
    let [departure] = &turn.departures[..] else { panic!("{turn:#?}") };
    assert_eq!((&*departure.requirement, &*departure.part), ("play", "energy"));
    assert_eq!((&*turn.calls[0], departure.place.as_ref().unwrap().line), ("bicho.correr()", 39));

    let turn = live.act("eat").unwrap();
    assert_eq!((&turn.actual, turn.departures), (&turn.expected, vec![]));
    assert!(["dance", "init 0 1 1", "play now"].iter().all(|command| live.act(command).is_err()));
    assert_eq!(live.act("show").unwrap().actual, turn.actual);
}

#[test]
fn a_menu_is_played_to_the_death_without_its_prompts() {
    let mut live = playing(&solution(Pet, "menu"));
    assert_eq!(live.act("init 2 5 9").unwrap().calls, ["Rex", "5", "2", "9"]);
    let turn = live.act("play").unwrap();
    assert_eq!((&*turn.output, pet(&turn.actual).is_alive), ("fail: pet morreu de fraqueza", false));
    assert_eq!((turn.calls, turn.departures), (vec!["4".to_owned()], vec![]));
    assert!(playing(&solution(Pet, "two-gauges")).act("eat").is_err());
}
