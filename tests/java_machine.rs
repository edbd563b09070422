//! The machine as the page and the grader use it: paused, stepped, looked into, copied and driven from Rust.
#![cfg(test)]

use fliperama::java::check::{Source, check};
use fliperama::java::machine::{Ending, Machine, Misuse, Object, Parts, Pause, Settings, Stream, Value};
use fliperama::java::model::{FieldId, MethodId, Type};
use fliperama::java::problem::Cause;

const PETS: &str = r#"class Main {
    public static void main(String[] args) {
        Animal pet = new Dog("Rex");
        int laps;
        for (laps = 0; laps < 2; laps++) {
            pet.run();
        }
        pet = null;
    }
}
abstract class Animal {
    static final String KINGDOM = "Animalia";
    static int count;
    private final String name;
    protected int energy = 10;
    Animal(String name) { this.name = name; count++; }
    abstract void run();
    private long spend(long amount) {
        if (amount > energy) throw new IllegalStateException("tired");
        return energy -= amount;
    }
    static int sum(int[] numbers) { return numbers[0] + numbers[1]; }
    static void litter() { for (int i = 0; i < 100_000; i++) new Dog("stray"); }
}
class Dog extends Animal {
    int[] paws = {1, 2};
    Dog(String name) { super(name); }
    void run() {
        energy--;
    }
}"#;

const ECHO: &str = r#"class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNextLine()) {
            System.out.println(in.nextLine() + " " + Math.random() + " " + new Object() + " " + System.nanoTime());
        }
    }
}"#;

fn load_with(text: &str, settings: Settings) -> Machine {
    let program = check(&[Source { path: "Main.java".into(), text: text.into() }]).unwrap();
    let main = program.main_methods().first().copied();
    let mut machine = Machine::new(program, settings);
    main.into_iter().for_each(|main| machine.start_main(main));
    machine
}

fn load(text: &str) -> Machine {
    load_with(text, Settings::default())
}

/// The statements start on line 2.
fn in_main(statements: &str) -> String {
    format!("class Main {{ public static void main(String[] args) throws Exception {{\n{statements}\n}} }}")
}

fn run(machine: &mut Machine) -> Pause {
    std::iter::repeat_with(|| machine.run()).find(|pause| *pause != Pause::HasOutput).unwrap()
}

fn printed(machine: &mut Machine, wanted: Stream) -> String {
    let chunks = machine.take_output().into_iter().filter(|(stream, _)| *stream == wanted);
    String::from_utf8(chunks.flat_map(|(_, bytes)| bytes).collect()).unwrap()
}

fn line(machine: &Machine) -> u32 {
    machine.frames().last().unwrap().line
}

fn stepped_lines(machine: &mut Machine) -> Vec<u32> {
    std::iter::from_fn(|| (machine.step() == Pause::Stepped).then(|| line(machine))).collect()
}

fn step_to(machine: &mut Machine, wanted: u32) {
    loop {
        assert_eq!(machine.step(), Pause::Stepped);
        if line(machine) == wanted {
            return;
        }
    }
}

fn variables(machine: &Machine) -> Vec<(String, Value)> {
    machine.frames().pop().unwrap().variables.into_iter().map(|it| (it.name.to_string(), it.value)).collect()
}

fn names(machine: &Machine) -> Vec<String> {
    variables(machine).into_iter().map(|(name, _)| name).collect()
}

fn method(machine: &Machine, class: &str, name: &str, parameter_count: usize) -> MethodId {
    machine.world().find_method(machine.world().find_class(class).unwrap(), name, parameter_count).unwrap()
}

fn constructor(machine: &Machine, class: &str) -> MethodId {
    machine.world().members(machine.world().find_class(class).unwrap()).constructors[0]
}

fn field(machine: &Machine, class: &str, name: &str) -> FieldId {
    machine.world().find_field(machine.world().find_class(class).unwrap(), name).unwrap()
}

fn new_dog(machine: &mut Machine) -> Object {
    match machine.call(constructor(machine, "Dog"), None, &[Value::Text("Bidu".into())]) {
        Ok(Pause::Returned(Value::Object(dog))) => dog,
        other => panic!("{other:?}"),
    }
}

/// The cause, the message's code and the line of the stop, which a `catch` and a `finally` must not see.
fn stop_of(statements: &str, steps: u64) -> (Cause, &'static str, u32) {
    let guarded =
        format!("try {{ {statements} }} catch (Throwable t) {{}} finally {{ System.err.print(1); }}");
    let mut machine = load_with(&in_main(&guarded), Settings { steps, ..Settings::default() });
    let Pause::Ended(Ending::Stopped(problem)) = run(&mut machine) else { panic!("{statements} went on") };
    assert_eq!(printed(&mut machine, Stream::Err), "");
    (problem.cause, problem.message.code, problem.position.line)
}

#[test]
fn a_second_scanner_gets_a_typed_line_but_not_a_piped_one() {
    let twice = in_main(&"System.out.print(new java.util.Scanner(System.in).hasNextLine());".repeat(2));
    for (is_input_piped, expected) in [(false, "truetrue"), (true, "truefalse")] {
        let mut machine = load_with(&twice, Settings { is_input_piped, ..Settings::default() });
        machine.give_input(b"one\ntwo\n");
        machine.close_input();
        run(&mut machine);
        assert_eq!(printed(&mut machine, Stream::Out), expected);
    }
}

#[test]
fn a_step_is_a_line_of_the_students_code() {
    assert_eq!(
        stepped_lines(&mut load(PETS)),
        [3, 12, 27, 16, 15, 26, 4, 5, 6, 29, 30, 5, 6, 29, 30, 5, 8, 9]
    );
}

#[test]
fn stepping_skips_the_library_but_not_its_calls_back() {
    let source = in_main("java.util.List.of(1, 2).forEach(n -> {\nSystem.out.println(n);\n});");
    assert_eq!(stepped_lines(&mut load(&source)), [2, 3, 4, 3, 4, 5]);
}

#[test]
fn each_turn_of_a_loop_on_one_line_is_a_step() {
    let source = in_main("int n = 0;\nwhile (n < 2) n++;\nfor (int x : new int[2]) n++;");
    assert_eq!(stepped_lines(&mut load(&source)), [2, 3, 3, 3, 4, 4, 4, 5]);
}

#[test]
fn a_variable_shows_while_it_is_in_scope_and_has_a_value() {
    let statements =
        "int later;\nObject o = \"s\";\nif (o instanceof String s) {\nlater = 1;\n}\n{ int gone = 2; }";
    let mut machine = load(&in_main(statements));
    step_to(&mut machine, 5);
    assert_eq!(names(&machine), ["args", "o", "s"]);
    step_to(&mut machine, 8);
    assert_eq!(names(&machine), ["args", "later", "o"]);
    assert_eq!(variables(&machine)[1].1, Value::Int(1));
}

#[test]
fn a_lambda_shows_what_it_captured() {
    let mut machine = load(&in_main(
        "double rate = args.length + 0.5;\nRunnable r = () -> {\nMath.abs(rate);\n};\nr.run();",
    ));
    step_to(&mut machine, 4);
    assert!(machine.frames()[1].is_lambda);
    assert_eq!(variables(&machine), [("rate".into(), Value::Double(0.5))]);
}

#[test]
fn a_virtual_call_tells_the_declared_method_from_the_actual_one() {
    let mut machine = load(PETS);
    step_to(&mut machine, 29);
    let frames = machine.frames();
    let dispatch = frames[1].dispatch.clone().unwrap();
    assert_eq!((frames[0].line, frames[1].method), (6, method(&machine, "Dog", "run", 0)));
    assert_eq!(dispatch.declared_method, method(&machine, "Animal", "run", 0));
    assert_eq!(machine.world().show(&dispatch.declared_type), "Animal");
    assert_eq!(dispatch.actual_class, machine.world().find_class("Dog"));
}

#[test]
fn objects_and_statics_show_their_fields() {
    let mut machine = load(PETS);
    step_to(&mut machine, 8);
    let view = machine.view(variables(&machine)[1].1.object().unwrap()).unwrap();
    let Parts::Fields(fields) = view.parts else { panic!("{view:?}") };
    let names: Vec<&str> = fields.iter().map(|(field, _)| &*machine.world().field(*field).name).collect();
    assert_eq!((&*view.type_name, names), ("Dog", vec!["name", "energy", "paws"]));
    assert_eq!((machine.text(&fields[0].1), &fields[1].1), (Some("Rex".into()), &Value::Int(8)));
    let paws = machine.view(fields[2].1.object().unwrap()).unwrap();
    assert_eq!(
        (&*paws.type_name, paws.parts),
        ("int[]", Parts::Elements(vec![Value::Int(1), Value::Int(2)]))
    );
    let statics: Vec<Value> = machine.statics().into_iter().map(|(_, value)| value).collect();
    assert_eq!(statics, [Value::Text("Animalia".into()), Value::Int(1)]);
}

#[test]
fn an_object_that_nothing_refers_to_is_no_longer_reachable() {
    let mut machine = load(PETS);
    step_to(&mut machine, 8);
    let dog = variables(&machine)[1].1.object().unwrap();
    assert!(machine.reachable_objects().contains(&dog));
    machine.step();
    assert!(!machine.reachable_objects().contains(&dog));
}

#[test]
fn a_held_object_outlives_collections_and_its_identity_is_never_reused() {
    let mut machine = load(PETS);
    let (kept, dropped) = (new_dog(&mut machine), new_dog(&mut machine));
    machine.release(dropped);
    assert_eq!(
        machine.call(method(&machine, "Animal", "litter", 0), None, &[]),
        Ok(Pause::Returned(Value::Void))
    );
    let name = machine.field(kept, field(&machine, "Animal", "name")).unwrap();
    assert_eq!(machine.text(&name).unwrap(), "Bidu");
    assert_eq!(machine.view(dropped), None);
    assert!(!machine.hold(dropped));
    assert!(new_dog(&mut machine).identity() > dropped.identity() + 100_000);
}

#[test]
fn rust_calls_private_methods_and_sets_private_fields() {
    let mut machine = load(PETS);
    let (dog, spend) = (new_dog(&mut machine), method(&machine, "Animal", "spend", 1));
    machine.set_field(Some(dog), field(&machine, "Animal", "energy"), &Value::Int(50)).unwrap();
    machine.call(method(&machine, "Animal", "run", 0), Some(dog), &[]).unwrap();
    assert_eq!(machine.call(spend, Some(dog), &[Value::Int(9)]), Ok(Pause::Returned(Value::Long(40))));
    let Ok(Pause::Raised(exception)) = machine.call(spend, Some(dog), &[Value::Long(41)]) else { panic!() };
    assert_eq!(machine.view(exception).unwrap().type_name, "IllegalStateException");
    let numbers = machine.array_of(&Type::INT, &[Value::Int(3), Value::Char(4)]).unwrap();
    let sum = machine.call(method(&machine, "Animal", "sum", 1), None, &[Value::Object(numbers)]);
    assert_eq!(sum, Ok(Pause::Returned(Value::Int(7))));
}

#[test]
fn rust_is_refused_what_java_would_refuse() {
    let mut machine = load(PETS);
    let (dog, spend) = (new_dog(&mut machine), method(&machine, "Animal", "spend", 1));
    assert_eq!(machine.call(spend, Some(dog), &[]), Err(Misuse::ArgumentCount));
    assert_eq!(machine.call(spend, Some(dog), &[Value::Double(1.0)]), Err(Misuse::Value));
    assert_eq!(machine.call(spend, None, &[Value::Int(1)]), Err(Misuse::Receiver));
    assert_eq!(machine.call(constructor(&machine, "Dog"), None, &[Value::Object(dog)]), Err(Misuse::Value));
    assert_eq!(
        machine.call(constructor(&machine, "Animal"), None, &[Value::Null]),
        Err(Misuse::NotInstantiable)
    );
    assert_eq!(machine.set_field(None, field(&machine, "Dog", "paws"), &Value::Null), Err(Misuse::Receiver));
}

#[test]
fn a_call_from_rust_leaves_a_paused_run_where_it_was() {
    let mut machine = load(PETS);
    step_to(&mut machine, 6);
    new_dog(&mut machine);
    assert_eq!(stepped_lines(&mut machine), [29, 30, 5, 6, 29, 30, 5, 8, 9]);
}

#[test]
fn calls_go_on_after_one_was_stopped() {
    let mut machine = load(PETS);
    machine.allow_steps(1000);
    let stopped = machine.call(method(&machine, "Animal", "litter", 0), None, &[]);
    assert!(matches!(stopped, Ok(Pause::Ended(Ending::Stopped(_)))));
    machine.allow_steps(1000);
    let dog = new_dog(&mut machine);
    assert_eq!(machine.field(dog, field(&machine, "Animal", "energy")), Some(Value::Int(10)));
}

#[test]
fn a_run_is_the_same_however_its_input_arrives() {
    let mut at_once = load(ECHO);
    at_once.give_input("ação\nfim\n".as_bytes());
    at_once.close_input();
    let mut bit_by_bit = load(ECHO);
    for byte in "ação\nfim\n".bytes() {
        assert_eq!(run(&mut bit_by_bit), Pause::NeedsInput);
        assert_eq!(line(&bit_by_bit), 4);
        bit_by_bit.give_input(&[byte]);
    }
    bit_by_bit.close_input();
    let [first, second] =
        [at_once, bit_by_bit].map(|mut it| (run(&mut it), printed(&mut it, Stream::Out), it.steps_used()));
    assert!(first.1.starts_with("ação 0."));
    assert_eq!(first, second);
}

#[test]
fn another_seed_gives_another_run() {
    let [first, second] = [1, 2].map(|seed| {
        let mut machine =
            load_with(&in_main("System.out.print(Math.random());"), Settings { seed, ..Settings::default() });
        assert!(machine.is_repeatable());
        run(&mut machine);
        assert!(!machine.is_repeatable());
        printed(&mut machine, Stream::Out)
    });
    assert_ne!(first, second);
}

#[test]
fn a_snapshot_goes_on_as_the_original_did_whether_run_or_stepped() {
    let statements = "String all = \"\";\nfor (int i = 0; i < 2000; i++) {\nall += i;\n}\n\
        System.out.print(new Object() + \" \" + all.hashCode() + \" \" + System.nanoTime());";
    let mut original = load(&in_main(statements));
    (0..100).for_each(|_| step_to(&mut original, 4));
    let (mut snapshot, frames) = (original.clone(), original.frames());
    assert_eq!(run(&mut original), Pause::Ended(Ending::Finished));
    assert_eq!(snapshot.frames(), frames);
    stepped_lines(&mut snapshot);
    assert_eq!(printed(&mut snapshot, Stream::Out), printed(&mut original, Stream::Out));
    assert_eq!(snapshot.steps_used(), original.steps_used());
}

#[test]
fn no_endless_loop_escapes_the_count_of_steps() {
    for endless in [
        "while (true) {}",
        "while (true) new int[1_000_000].clone();",
        "while (true) try { args[0] = null; } catch (RuntimeException e) {}",
        "while (true) Thread.sleep(1000);",
        "new Object() { void dive() { try { dive(); } finally { dive(); } } }.dive();",
        "java.util.stream.Stream.iterate(1, n -> n).count();",
    ] {
        assert_eq!(stop_of(endless, 3_000_000), (Cause::Limit, "too_many_steps", 2), "{endless}");
    }
}

#[test]
fn memory_is_limited_to_what_is_alive() {
    for greedy in [
        "long[] all = new long[Integer.MAX_VALUE];",
        "int[][][] all = new int[2000][2000][2000];",
        "String s = \"x\"; while (true) s += s;",
        "Object[] chain = null; while (true) chain = new Object[] {chain, new int[100]};",
    ] {
        assert_eq!(stop_of(greedy, u64::MAX), (Cause::Limit, "too_much_memory", 2), "{greedy}");
    }
    let wasteful = in_main("int[] big; for (int i = 0; i < 9; i++) big = new int[6_000_000];");
    assert_eq!(run(&mut load(&wasteful)), Pause::Ended(Ending::Finished));
}

#[test]
fn output_is_limited() {
    let flood = "while (true) System.out.print(\"x\".repeat(9999));";
    assert_eq!(stop_of(flood, u64::MAX), (Cause::Limit, "too_much_output", 2));
}

#[test]
fn a_gap_stops_the_run_when_it_is_reached() {
    let (cause, _, line) =
        stop_of("if (args.length > 0) new javax.swing.JButton();\nnew javax.swing.JFrame();", u64::MAX);
    assert_eq!((cause, line), (Cause::Unsupported, 3));
}

#[test]
fn exit_skips_finally() {
    let mut machine = load(&in_main("try { System.exit(7); } finally { System.out.print(1); }"));
    assert_eq!(run(&mut machine), Pause::Ended(Ending::Exited(7)));
    assert_eq!(machine.take_output(), []);
}

#[test]
fn an_uncaught_exception_is_reported_and_kept() {
    let mut machine = load(&in_main("Runnable r = () -> {\nargs[0] = null;\n};\nr.run();"));
    assert_eq!(run(&mut machine), Pause::Ended(Ending::Threw));
    let expected = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
        Index 0 out of bounds for length 0\n\tat Main.lambda$main$0(Main.java:3)\n\tat Main.main(Main.java:5)\n";
    assert_eq!(printed(&mut machine, Stream::Err), expected);
    let exception = machine.view(machine.uncaught_exception().unwrap()).unwrap();
    assert_eq!(exception.type_name, "ArrayIndexOutOfBoundsException");
}

#[test]
fn every_native_method_of_the_library_is_implemented() {
    let machine = load("class Empty {}");
    let world = machine.world();
    let classes =
        fliperama::java::library::classes().into_iter().map(|name| world.find_class(&name).unwrap());
    let methods = classes.flat_map(|class| world.members(class).methods.iter().copied());
    let missing: Vec<String> =
        methods.filter(|&it| machine.lacks_native(it)).map(|it| world.show_method(it)).collect();
    assert_eq!(missing, Vec::<String>::new());
}
