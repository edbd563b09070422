//! Loading a Java program, and driving it.

use fliperama::grade::report::{Replay, Score, Verdict};
use fliperama::grade::search::shrink;
use fliperama::grade::subject::{Act, ClassId, Driver, End, Method, Program, Value, View};
use fliperama::shell::GameKind;
use fliperama::workshop::protocol::{Cause, File};

use crate::support::{grade, ids};

const BAG: &str = r#"import java.util.*;
enum Size { SMALL, LARGE }
class Bag {
    static final int MOST = 6;
    private Integer count;
    private Size size;
    private List<String> items;
    private Map<String, Integer> prices = new TreeMap<>(Map.of("a", 1));
    Bag(Integer count, Size size, List<String> items) { this.count = count; this.size = size; this.items = items; }
    private int twice() { return count * 2; }
    void grow() {
        System.out.println("growing");
        count = twice();
        size = Size.LARGE;
    }
    void burst() { throw new IllegalStateException("full"); }
    void spin() { while (true) {} }
    void ask(Scanner in) { count = in.nextInt(); }
    public static void main(String[] args) {
        Bag bag = new Bag(0, null, null);
        for (Scanner in = new Scanner(System.in); ; ) bag.ask(in);
    }
}"#;

fn file(path: &str, text: &str) -> File {
    File { path: path.into(), text: text.into() }
}

fn method(driver: &Driver, name: &str) -> Method {
    let bag = &driver.outline().classes[1];
    bag.constructors.iter().chain(&bag.methods).find(|method| method.name == name).unwrap().clone()
}

#[test]
fn values_go_in_and_come_out_and_a_snapshot_stays_as_it_was() {
    let mut driver = Program::of(&[file("Bag.java", BAG)], None).unwrap().start();
    let (small, items) = (Value::Constant(ClassId(0), "SMALL".into()), vec![Value::Text("x".into())]);
    let arguments = [Value::Int(3), small.clone(), Value::List(items.clone())];
    let bag = driver.call(&method(&driver, "Bag"), None, &arguments).object().unwrap();
    let before = driver.clone();
    assert_eq!(driver.call(&method(&driver, "grow"), Some(bag), &[]).output, "growing\n");
    assert_eq!((before.get(bag, "count"), before.get(bag, "size")), (Some(Value::Int(3)), Some(small)));
    assert_eq!(driver.get(bag, "count"), Some(Value::Int(6)));
    let inside = |name| driver.view(driver.get(bag, name).unwrap().object().unwrap());
    assert_eq!(inside("items"), Some(View::Items(items)));
    assert_eq!(inside("prices"), Some(View::Entries(vec![(Value::Text("a".into()), Value::Int(1))])));
    assert_eq!(driver.statics(), [(ClassId(1), "MOST".into(), Value::Int(6))]);

    let grow = Driver::call_of(&method(&driver, "grow"), Some(bag), &[]);
    assert_eq!(before.blame(&grow, |subject| subject.get(bag, "count")).unwrap().line, 13);
    assert_eq!(driver.call(&method(&driver, "ask"), Some(bag), &[Value::Scanner]).end, End::NeedsInput);
    assert_eq!(driver.run(Act::Line("9".into())).end, End::Returned(Value::Void));
    assert_eq!(driver.get(bag, "count"), Some(Value::Int(9)));
}

#[test]
fn an_exception_is_the_programs_and_an_endless_loop_is_our_limit() {
    let mut driver = Program::of(&[file("Bag.java", BAG)], None).unwrap().start();
    let bag = driver.call(&method(&driver, "Bag"), None, &[Value::Int(3), Value::Null, Value::Null]).object();
    let End::Threw { class, message, place, .. } = driver.call(&method(&driver, "burst"), bag, &[]).end
    else {
        panic!()
    };
    assert_eq!((&*class, &*message, place.unwrap().line), ("IllegalStateException", "full", 16));
    let lines = vec!["var bag = new Bag(3, null, null)".into(), "bag.burst()".into()];
    assert_eq!(driver.replay(), Some(Replay::Bench { lines }));
    let spun = driver.call(&method(&driver, "spin"), bag, &[]).end;
    assert!(matches!(spun, End::Stopped(problem) if problem.cause == Cause::Limit));
    assert_eq!(driver.call(&method(&driver, "twice"), bag, &[]).value(), Some(&Value::Int(6)));
    assert_eq!(driver.replay(), None);
}

#[test]
fn the_objects_of_a_waiting_main_can_be_read() {
    let mut driver = Program::of(&[file("Bag.java", BAG)], None).unwrap().start();
    assert_eq!(driver.run(Act::Main).end, End::NeedsInput);
    driver.run(Act::Line("7".into()));
    let [(bag, _)] = driver.objects()[..] else { panic!() };
    assert_eq!(driver.get(bag, "count"), Some(Value::Int(7)));
    assert_eq!(driver.replay(), Some(Replay::Input { lines: vec!["7".into()] }));
}

#[test]
fn a_broken_file_costs_itself_and_its_users() {
    let broken = file("Shop.java", "class Shop { Bag bag = 1; }");
    let files = [file("Bag.java", BAG), broken.clone(), file("Town.java", "class Town { Shop shop; }")];
    let program = Program::of(&files, None).unwrap();
    assert_eq!(Vec::from_iter(program.left_out.iter().map(|it| &it.path)), ["Shop.java", "Town.java"]);
    assert_eq!(program.problems.len(), 1);
    assert!(program.lacks_a_user_of("Bag") && !program.lacks_a_user_of("Size"));

    let report = grade(GameKind::Chess, &[broken]);
    assert_eq!((ids(&report, Verdict::Unknown).len(), report.problems[0].cause), (7, Cause::Error));
    assert_eq!(report.score(), Score { points: 0.0, is_provisional: true });
}

#[test]
fn shrinking_keeps_only_the_steps_that_matter() {
    assert_eq!(shrink((0..40).collect(), |steps| steps.contains(&7) && steps.contains(&31)), [7, 31]);
}
