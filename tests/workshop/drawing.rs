//! What is drawn of memory.

use super::*;

fn at_the_end(statements: &str) -> Memory {
    Workshop::recorded(&format!("{statements}\nint done = 1;")).go(Motion::Last).memory
}

#[test]
fn an_object_is_drawn_once_with_its_fields_under_their_classes() {
    let memory =
        at_the_end("Dog rex = new Dog(\"Rex\"); Animal same = rex; rex.friend = rex; Dog none = null;");
    assert_eq!(objects(&memory), ["Dog: Animal(name=\"Rex\" energy=10) | Dog(friend=->Dog)"]);
    let slots = &memory.frames[0].slots;
    assert_eq!(written(slots), "rex=->Dog same=->Dog none=null done=1*");
    assert_eq!((&slots[0].value, slots[1].declared_type.as_str()), (&slots[1].value, "Animal"));
    assert_eq!(
        (memory.statics[0].class.as_str(), written(&memory.statics[0].slots)),
        ("Animal", "count=1".into())
    );
    let Body::Fields { groups } = &memory.objects[0].body else { panic!() };
    assert_eq!((groups[0].slots[0].is_private, groups[1].slots[0].is_private), (true, false));
}

#[test]
fn collections_show_their_contents() {
    let statements = r#"var list = new LinkedList<>(List.of(1, 2)); var map = new TreeMap<>(Map.of("b", 'x', "a", '\n'));
        var set = new HashSet<>(List.of(java.time.Month.MAY)); var text = new StringBuilder("oi"); var any = new Object();"#;
    let expected = [
        "LinkedList: 0=1 1=2",
        r#"TreeMap: ="a" ='\n' | ="b" ='x'"#,
        "HashSet: =MAY",
        "StringBuilder: oi",
        "Object: ",
    ];
    assert_eq!(objects(&at_the_end(statements)), expected);
}

#[test]
fn an_array_of_arrays_is_a_grid_whose_rows_can_be_referred_to() {
    let memory = at_the_end("int[] row = {1, 2}; int[][] grid = {row, {3}};");
    assert_eq!(objects(&memory), ["int[][]: 0=1 1=2 | 0=3"]);
    let Body::Grid { rows } = &memory.objects[0].body else { panic!() };
    assert_eq!(memory.frames[0].slots[0].value, Value::Reference { id: rows[0].id, class: "int[]".into() });
    assert_eq!(
        objects(&at_the_end("int[] row = {1}; int[][] twice = {row, row};")),
        ["int[]: 0=1", "int[][]: 0=->int[] 1=->int[]"]
    );
}

#[test]
fn what_a_step_changed_stands_out() {
    let mut workshop = Workshop::recorded("Animal rex = new Dog(\"Rex\");\nrex.play();");
    let moment = workshop.go_to_line("Animal.java", 8);
    assert_eq!(objects(&moment.memory), ["Dog: Animal(name=\"Rex\" energy=8*) | Dog(friend=null)"]);
    assert_eq!(moment.previous.unwrap().line, 7);
    let titles: Vec<_> = moment.memory.frames.iter().map(|frame| frame.title.as_str()).collect();
    assert_eq!(titles, ["Main.main(String[])", "Dog.play()", "Animal.play()"]);
}

#[test]
fn an_object_is_garbage_at_the_step_that_lost_it() {
    let mut workshop = Workshop::recorded("int[] marks = {7};\nmarks = null;\nint next = 1;");
    assert_eq!(objects(&workshop.go_to_line("Main.java", 4).memory), ["garbage int[]: 0=7"]);
    assert_eq!(objects(&workshop.go(Motion::Last).memory), [""; 0]);
}

#[test]
fn what_only_an_unfinished_statement_holds_is_no_garbage() {
    let mut workshop =
        Workshop::recorded("for (Dog dog : List.of(new Dog(\"A\"), new Dog(\"B\"))) {\ndog.play();\n}");
    let last = workshop.go(Motion::Last).number;
    for number in 0..last {
        assert!(
            workshop.go(Motion::Step { number }).memory.objects.iter().all(|object| !object.is_garbage),
            "{number}"
        );
    }
}

#[test]
fn too_much_to_draw_is_counted() {
    let memory = at_the_end(
        "int[] big = new int[5000]; Dog first = null;\nfor (int i = 0; i < 300; i++) { Dog dog = new Dog(\"\"); dog.friend = first; first = dog; }",
    );
    assert_eq!((memory.objects.len(), memory.hidden_objects, memory.objects[0].hidden_items), (200, 1, 4900));
}
