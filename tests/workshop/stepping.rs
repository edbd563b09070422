//! Moving through a recorded run.

use super::*;

const PLAY: &str = "Animal rex = new Dog(\"Rex\");\nrex.play();\nint left = rex.play();\nrex = null;";

fn place(moment: &Moment) -> (&str, u32) {
    (&moment.place.path, moment.place.line)
}

#[test]
fn into_over_and_out_go_both_ways() {
    let mut workshop = Workshop::recorded(PLAY);
    let mut go = |motion| workshop.go(motion).place.line;
    assert_eq!(go(Motion::Step { number: 0 }), 2);
    assert_eq!(go(Motion::Over { backwards: false }), 3);
    assert_eq!(go(Motion::Into { backwards: false }), 16);
    assert_eq!(go(Motion::Out { backwards: true }), 3);
    assert_eq!(go(Motion::Into { backwards: false }), 16);
    assert_eq!(go(Motion::Out { backwards: false }), 4);
    assert_eq!(go(Motion::Into { backwards: true }), 8);
    assert_eq!(go(Motion::Last), 6);
    assert_eq!(go(Motion::Into { backwards: false }), 6);
    assert_eq!(go(Motion::Over { backwards: true }), 5);
}

#[test]
fn a_breakpoint_is_a_line_of_one_file() {
    let mut workshop = Workshop::recorded(PLAY);
    assert_eq!(place(&workshop.go_to_line("Main.java", 5)), ("Main.java", 5));
    let places = vec![Place { path: "Animal.java".into(), line: 7 }];
    let moment = workshop.go(Motion::Breakpoint { backwards: true, places });
    assert_eq!((place(&moment), moment.printed), (("Animal.java", 7), "woof\nwoof\n".len()));
}

#[test]
fn a_field_leads_back_to_each_line_that_changed_it() {
    let mut workshop =
        Workshop::recorded(&PLAY.replace("rex = null;", "for (int i = 0; i < 3000; i++) left++;"));
    let mut moment = workshop.go(Motion::Last);
    let mut changes = Vec::new();
    for _ in 0..4 {
        let Body::Fields { groups } = &moment.memory.objects[0].body else { panic!() };
        moment = workshop.go(Motion::LastChange { slot: groups[0].slots[1].id.clone() });
        changes.push((moment.place.line, objects(&moment.memory).remove(0).contains("energy=8")));
    }
    assert_eq!(changes, [(7, true), (7, false), (4, false), (4, false)]);
}

#[test]
fn a_call_says_which_override_ran_and_why() {
    let calls = Workshop::recorded(PLAY).go_to_line("Main.java", 4).calls;
    let names: Vec<_> =
        calls.iter().map(|call| format!("{} {}.{}", call.level, call.class, call.method)).collect();
    assert_eq!(names, ["0 Main.main", "1 Dog.Dog", "2 Animal.Animal", "1 Dog.play", "2 Animal.play"]);
    assert_eq!(calls[1].arguments, [("name".into(), "\"Rex\"".into())]);
    let why = |is_override, is_super| {
        Some(Dispatch {
            declared_type: Some("Animal".into()),
            actual_class: "Dog".into(),
            is_override,
            is_super,
        })
    };
    assert_eq!((&calls[3].dispatch, &calls[4].dispatch), (&why(true, false), &why(false, true)));
    assert_eq!(
        (&calls[0].outcome, &calls[3].outcome),
        (&None, &Some(Outcome::Returned { text: "8".into() }))
    );
}

#[test]
fn a_call_that_threw_says_so() {
    let calls = Workshop::recorded("try { new Dog(\"Rex\").sleep(); }\ncatch (RuntimeException e) {}")
        .go(Motion::Last)
        .calls;
    assert!(matches!(calls.last().unwrap().outcome, Some(Outcome::Threw { .. })), "{calls:?}");
}

#[test]
fn a_replay_has_the_input_and_the_chance_that_the_run_had() {
    let statements = "var in = new Scanner(System.in); double sum = 0;\nwhile (in.hasNextInt()) {\nsum += in.nextInt() + Math.random();\nfor (int i = 0; i < 400; i++) sum++;\n}\nSystem.out.print(sum);";
    let mut workshop = Workshop::recorded(statements);
    let (printed, _) = ["1", "2 3", "4", "fim"].map(|line| workshop.enter(line))[3].clone();
    assert_eq!(
        written(&workshop.go(Motion::Last).memory.frames[0].slots),
        format!("in=->Scanner sum={printed}")
    );
}

#[test]
fn the_last_hundred_thousand_steps_are_kept() {
    let mut workshop =
        Workshop::recorded("int turn = 0;\nwhile (turn < 150_000) {\nturn += new int[9].length / 9;\n}");
    let Moment { first, last, .. } = workshop.go(Motion::Last);
    assert!(last > 300_000 && (100_000..120_000).contains(&(last - first)), "{first} to {last}");
    for number in [first, last - 100_000, last - 7] {
        let moment = workshop.go(Motion::Step { number });
        assert_eq!(
            written(&moment.memory.frames[0].slots).trim_end_matches('*'),
            format!("turn={}", (number - 1) / 2)
        );
    }
    assert_eq!(workshop.go(Motion::Step { number: 0 }).number, first);
}

#[test]
fn endless_recursion_shows_its_first_and_its_latest_frames() {
    let moment = Workshop::recorded("main(args);").go(Motion::Last);
    assert!(moment.memory.hidden_frames > 5_000);
    assert_eq!((moment.memory.frames.len(), moment.calls.len()), (20, 40));
}
