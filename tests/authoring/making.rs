//! Variants of the built-in exercises, and exercises from nothing.

use fliperama::authoring::difference::{Row, differs, rows};
use fliperama::authoring::draft::Draft;
use fliperama::authoring::protocol::{Finished, Question, Review};
use fliperama::exercise::{BuiltIn, Exercise, Rulebook, examples_in, format, javascript_answer};
use fliperama::grade::Examiner;
use fliperama::grade::cases::judge;
use fliperama::grade::play::{Scene, Turn};
use fliperama::grade::protocol::{Entry, Reply, Request, Standard};
use fliperama::grade::report::Verdict;
use fliperama::shell::GameKind::{self, Arena, Chess, Map, Pet};
use fliperama::shell::script::{Example, Format};
use fliperama::workshop::protocol::File;

use super::solutions::{mutate, solution};
use super::{ask, counter, deeply, file};

/// What a QR code holds that scans across a room, less the address before it.
const SCANNABLE_BYTES: usize = 780;

fn answer(game: GameKind) -> Vec<File> {
    if game == Arena { javascript_answer() } else { BuiltIn::solution(game) }
}

fn review(draft: &Draft, solution: &[File]) -> Review {
    ask(&Question::Review { draft: Box::new(draft.clone()), solution: solution.into() }).unwrap()
}

/// As students get it, once the teacher has changed the answer and taken its outputs.
fn variant(game: GameKind, changed: &[File]) -> Exercise {
    let mut draft: Draft =
        ask(&Question::CopyGame { game, is_in_portuguese: true, solution: answer(game) }).unwrap();
    let Review { outputs, starter_passes, .. } = review(&draft, changed);
    draft.take_outputs(|input| Some(outputs[input].clone().unwrap()));
    assert!(starter_passes.unwrap().unwrap() < draft.examples(false).len() / 2, "{game:?}");
    let Finished { exercise: whole, has_old_statement } =
        ask(&Question::Finish { name: "x".into(), draft: Box::new(draft), solution: changed.into() })
            .unwrap();
    assert_eq!(has_old_statement, changed != answer(game), "{game:?}");
    let link = format::write_link(&whole.handout(false)).unwrap();
    format::read_link(&link).unwrap()
}

fn score(exercise: &Exercise, files: &[File]) -> f64 {
    deeply(|| judge(&exercise.exam, files, None)).score().points
}

fn play(exercise: &Exercise, files: &[File], commands: &str) -> Turn {
    let entry = Entry {
        standard: Standard::Cases(exercise.exam.clone()),
        files: files.into(),
        main: None,
        corrections: Default::default(),
    };
    let commands = commands.split("; ").map(String::from).collect();
    match deeply(|| Examiner::default().answer(Request::Play { entry, commands })) {
        Reply::Turn(turn) => *turn,
        other => panic!("{other:?}"),
    }
}

fn departures(turn: &Turn) -> Vec<&str> {
    turn.departures.iter().map(|departure| departure.requirement.as_str()).collect()
}

#[test]
fn an_unchanged_answer_changes_no_case_and_its_rules_are_learned() {
    for game in GameKind::ALL.iter().copied() {
        let draft: Draft =
            ask(&Question::CopyGame { game, is_in_portuguese: false, solution: answer(game) }).unwrap();
        let outputs = review(&draft, &answer(game)).outputs;
        for Example { name, input, output } in draft.cases.iter().map(|case| &case.example) {
            assert!(
                !differs(output, outputs[input].as_ref().unwrap()),
                "{name}: {:?}",
                rows(output, outputs[input].as_ref().unwrap())
            );
        }
        assert_ne!(variant(game, &answer(game)).exam.rules, Some(Rulebook::Unknown(game)));
    }
}

#[test]
fn a_pet_variant_follows_the_teachers_numbers_without_holding_the_answer() {
    let changed = mutate(&answer(Pet), "energy - 2", "energy - 3");
    let exercise = variant(Pet, &changed);
    assert!(!format::write_versioned(&exercise).contains("energy - "));
    assert!(format::write_link(&exercise).unwrap().len() < SCANNABLE_BYTES);
    assert_eq!(score(&exercise, &changed), 10.0);
    let report = deeply(|| judge(&exercise.exam, &answer(Pet), None));
    let failures: Vec<_> = report.findings.iter().filter_map(|finding| finding.evidence()).collect();
    assert!(!failures.is_empty() && failures.iter().all(|evidence| evidence.steps.contains(&"play".into())));

    let exposed = mutate(&changed, "private int age", "int age");
    let report = deeply(|| judge(&exercise.exam, &exposed, None));
    assert_eq!(super::solutions::ids(&report, Verdict::Fail), ["private"]);
    assert!(!exercise.exam.tests[0].text.contains("perder 4"));

    assert_eq!(departures(&play(&exercise, &changed, "play; play; eat; sleep")), [""; 0]);
    let turn = play(&exercise, &answer(Pet), "play");
    let (Scene::Pet(actual), Scene::Pet(expected)) = (&turn.actual, &turn.expected) else { panic!() };
    assert_eq!((departures(&turn), actual.energy.value, expected.energy.value), (vec!["play"], 18, 17));
}

#[test]
fn other_numbers_of_each_game_are_learned_too() {
    let recruits = "add Pingo; add Brasa; add Musgo; add Trovo; add Duna";
    for (game, from, to, commands, requirement) in [
        (Pet, "PERDA_PARA_DORMIR = 5", "PERDA_PARA_DORMIR = 2", "play; sleep", "sleepy"),
        (Pet, "setClean(cleanMax)", "setClean(clean + 4)", "play; play; clean", "clean"),
        (Arena, "2 * (this.attackPts", "3 * (this.attackPts", "attack Ladino Mago", "thief"),
        (Arena, "2 * this.magicPts", "this.magicPts + 5", "heal Mago Ladino", "heal"),
        (Map, "MAX_POKEMONS = 6", "MAX_POKEMONS = 4", recruits, "team"),
    ] {
        let changed = mutate(&answer(game), from, to);
        let exercise = variant(game, &changed);
        assert_eq!(departures(&play(&exercise, &changed, commands)), [""; 0], "{to}");
        assert_eq!(departures(&play(&exercise, &answer(game), commands)), [requirement], "{to}");
    }
}

#[test]
fn a_change_beyond_numbers_is_compared_with_nothing() {
    for (game, from, to, commands) in [
        (Pet, "energy - 2", "energy / 2", "play"),
        (
            Chess,
            "Math.max(linhas, colunas) == 1",
            "linhas + colunas == 1",
            "move e2 e4; move e7 e5; move d2 d3; move d7 d6; move e1 d2",
        ),
    ] {
        let changed = mutate(&answer(game), from, to);
        let exercise = variant(game, &changed);
        assert_eq!(
            (&exercise.exam.rules, score(&exercise, &changed)),
            (&Some(Rulebook::Unknown(game)), 10.0)
        );
        assert_eq!(departures(&play(&exercise, &changed, commands)), [""; 0]);
    }
}

#[test]
fn a_case_is_recorded_only_from_a_run_that_a_right_program_could_repeat() {
    let record = |solution, input: &str| ask::<String>(&Question::Record { solution, input: input.into() });
    assert_eq!(record(counter(), "up\nshow\nend\n").unwrap(), "$up\n$show\nn=1\n$end\n");
    assert!(record(counter(), "up\n").unwrap_err().starts_with("The input ends before the program does."));
    assert!(
        record(mutate(&counter(), "\"n=\" + count", "\"\" + Math.random()"), "show\nend\n")
            .unwrap_err()
            .contains("chance")
    );
    assert!(
        record(mutate(&counter(), "int count", "count"), "end\n")
            .unwrap_err()
            .starts_with("The solution does not compile.")
    );
}

#[test]
fn a_starter_keeps_the_declarations_and_the_loop_of_commands() {
    let starter = |toggled: &[&str]| {
        let draft = Draft { toggled: toggled.iter().map(|it| (*it).into()).collect(), ..Draft::default() };
        review(&draft, &counter()).starter.remove(0).text
    };
    let emptied = "class Counter {\n    private int count;\n\n    void up() {\n        // TODO\n    }\n\n    \
        public String toString() {\n        // TODO\n        return \"\";\n    }\n}\n";
    assert_eq!(starter(&[]), super::COUNTER.split("class Counter").next().unwrap().to_owned() + emptied);
    assert!(starter(&["Counter.up"]).contains("count += 1") && !starter(&["Main.main"]).contains("nextLine"));
}

#[test]
fn a_starter_holds_no_logic_that_stands_beside_the_loop() {
    let starter = |path, text| review(&Draft::default(), &[file(path, text)]).starter.remove(0).text;
    let java = "class Main { public static void main(String[] a) { new Box().put(twice(number(a[0]))); }\n\
        static int number(String text) { return Integer.parseInt(text); } static int twice(int n) { return n + n; } }\n\
        class Box { void put(int n) {} }";
    assert!(starter("Main.java", java).contains("parseInt") && !starter("Main.java", java).contains("n + n"));
    let script = "const twice = (n) => { return n + n; };\n\
        class A { odd(t) { return /[}\"]/.test(t); } half = (n) => { return n / 2; }; last() { return 7; } }";
    assert_eq!(
        (starter("main.js", script).contains("return"), starter("main.js", script).matches("TODO").count()),
        (false, 4)
    );
}

#[test]
fn a_solution_passes_whatever_it_recorded() {
    let echo = "import java.util.*;\nclass Main { public static void main(String[] a) { Scanner in = new Scanner(System.in);\n\
        while (in.hasNextLine()) { String line = in.nextLine(); System.out.println(PRINTED); } } }";
    for printed in [
        r#""$" + line + "\n[" + line + "]""#,
        r#""$ " + line"#,
        r#""total\n   $" + line"#,
        r#""\u001b[31m" + line + "\u00a0! ""#,
    ] {
        let solution = vec![file("Main.java", &echo.replace("PRINTED", printed))];
        let input = "a \n\n  # b\n5\n".to_owned();
        let output: String =
            ask(&Question::Record { solution: solution.clone(), input: input.clone() }).unwrap();
        let example = Example { name: "a".into(), input, output };
        let tests = vec![file("tests.toml", &example.written_as(Format::Toml))];
        assert_eq!(examples_in(&tests).unwrap(), [example]);
        let exercise = Exercise {
            exam: fliperama::exercise::Exam { tests, ..Default::default() },
            ..Exercise::default()
        };
        assert_eq!(
            [score(&exercise, &solution), score(&exercise, &mutate(&solution, printed, "\"$\" + line"))],
            [10.0, 0.0],
            "{printed}"
        );
    }
}

#[test]
fn a_derived_starter_compiles_whatever_the_shape_of_its_solution() {
    let mut tried = 0;
    for game in GameKind::ALL.iter().copied() {
        for folder in std::fs::read_dir(format!("tests/grade/solutions/{}", game.id())).unwrap() {
            let files = solution(game, folder.unwrap().file_name().to_str().unwrap());
            // Some have no `main`.
            let Ok(Review { starter, .. }) =
                ask(&Question::Review { draft: Box::default(), solution: files.clone() })
            else {
                continue;
            };
            let problems = deeply(|| fliperama::grade::cases::Runner::of(&starter, None).err());
            assert_eq!(problems, None, "{starter:?}");
            tried += usize::from(starter != files);
        }
    }
    assert!(tried >= 15, "{tried}");
}

#[test]
fn a_difference_shows_the_changed_lines_after_what_leads_to_them() {
    let shown = rows("a\nb\nc\nd\ne\nf\n", "a\nb\nc\nD\ne\nf\n");
    assert_eq!(
        shown,
        [
            Row::Gap,
            Row::Same("b".into()),
            Row::Same("c".into()),
            Row::Gone("d".into()),
            Row::New("D".into()),
            Row::Gap
        ]
    );
    assert!(!differs("a \nb\n", "a\nb") && differs("a\n\nb", "a\nb"));
}

#[test]
fn cases_reach_tko_and_vpl_as_they_are() {
    let examples = [("say \"hi\" \\", "  a\n\nb\n", "# x  \n\n  '''y\n"), ("no input", "", "z\n")].map(
        |(name, input, output)| Example { name: name.into(), input: input.into(), output: output.into() },
    );
    let written = |format| {
        file(
            &format!("tests.{}", Format::extension(format)),
            &examples.iter().map(|it| it.written_as(format)).collect::<String>(),
        )
    };
    assert_eq!(examples_in(&[written(Format::Toml)]).unwrap(), examples);
    let from_vpl = examples_in(&[written(Format::Vpl)]).unwrap();
    assert_eq!(
        from_vpl.iter().map(|it| &it.output).collect::<Vec<_>>(),
        [&examples[0].output, &examples[1].output]
    );
    assert!(Example { output: "a\ncase=b\n".into(), ..Example::default() }.unfit_for_vpl().is_some());
}
