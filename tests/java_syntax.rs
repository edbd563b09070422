//! The parser by itself: values, shapes, positions and limits. `tests/java/refuse` has its error messages.
#![cfg(test)]

use fliperama::java::library;
use fliperama::java::problem::{Cause, Position, Problem};
use fliperama::java::syntax::ast::{ClassDecl, Constant, Expr, ExprKind, Member, Modifiers, Unit};
use fliperama::java::syntax::{MAX_BRACKETS, parse, parse_outline};
use proptest::prelude::*;

const STACK_BYTES: usize = 256 << 20;

fn unit(text: &str) -> Result<Unit, Problem> {
    parse(&"src/Main.java".into(), text)
}

fn in_method(statements: &str) -> String {
    format!("class Main {{ void run() {{ {statements} }} }}")
}

/// The cause and code of the problem in a file, if it has one.
fn verdict(text: &str) -> Option<(Cause, &'static str)> {
    let judge = || unit(text).err().map(|problem| (problem.cause, problem.message.code));
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES);
    std::thread::scope(|scope| worker.spawn_scoped(scope, judge).unwrap().join().unwrap())
}

/// Looks at an expression whose text starts on line 2.
fn inspect<T>(expression: &str, look: impl FnOnce(&Expr) -> T) -> Result<T, &'static str> {
    let unit = unit(&format!("class Main {{ Object field =\n{expression}; }}"))
        .map_err(|problem| problem.message.code)?;
    let Member::Field(field) = &unit.classes[0].members[0] else { panic!("not a field") };
    Ok(look(field.value.as_ref().unwrap()))
}

fn value(literal: &str) -> Result<Constant, &'static str> {
    inspect(literal, |expression| match &expression.kind {
        ExprKind::Literal(constant) => constant.clone(),
        other => panic!("not a literal: {other:?}"),
    })
}

fn string(text: &str) -> Constant {
    Constant::String(text.encode_utf16().collect())
}

/// The expression with every operation in brackets, and no operators' names.
fn shape(expression: &Expr) -> String {
    match &expression.kind {
        ExprKind::Name(name) => name.to_string(),
        ExprKind::Parenthesized(inner) => shape(inner),
        ExprKind::Select { target, name } => format!("{}.{name}", shape(target)),
        ExprKind::Binary { left, right, .. } => format!("({} {})", shape(left), shape(right)),
        ExprKind::Assign { target, value, .. } => format!("({} = {})", shape(target), shape(value)),
        ExprKind::Unary { operand, .. } => format!("(unary {})", shape(operand)),
        ExprKind::Cast { operand, .. } => format!("(cast {})", shape(operand)),
        ExprKind::InstanceOf { operand, .. } => format!("({} is)", shape(operand)),
        ExprKind::Conditional { condition, then, otherwise } => {
            format!("({} ? {} : {})", shape(condition), shape(then), shape(otherwise))
        }
        ExprKind::MethodReference { target, name } => format!("{}::{name}", shape(target)),
        other => panic!("no shape for {other:?}"),
    }
}

#[test]
fn numbers_have_javas_values() {
    let cases = [
        ("1_000__000", Constant::Int(1_000_000)),
        ("0", Constant::Int(0)),
        ("0_17", Constant::Int(15)),
        ("0b1__01", Constant::Int(5)),
        ("0xFFFF_FFFF", Constant::Int(-1)),
        ("0x1e", Constant::Int(30)),
        ("-2147483648", Constant::Int(i32::MIN)),
        ("-9223372036854775808L", Constant::Long(i64::MIN)),
        ("0x8000000000000000l", Constant::Long(i64::MIN)),
        ("09.5", Constant::Double(9.5)),
        ("1.e+3", Constant::Double(1000.0)),
        ("2d", Constant::Double(2.0)),
        ("0e999", Constant::Double(0.0)),
        ("0x1.8p1", Constant::Double(3.0)),
        ("0x0.0000000000001P-1022", Constant::Double(f64::from_bits(1))),
        ("0x1.fffffffffffffP+1023", Constant::Double(f64::MAX)),
        ("0x1.00000000000008000001p0", Constant::Double(1.0 + f64::EPSILON)),
        (".5f", Constant::Float(0.5)),
        ("0x1.fffffeP+127f", Constant::Float(f32::MAX)),
        // Through a double, this would round to 1.
        ("1.00000005960464477539062501f", Constant::Float(1.0 + f32::EPSILON)),
    ];
    for (literal, expected) in cases {
        assert_eq!(value(literal), Ok(expected), "{literal}");
    }
}

#[test]
fn malformed_literals_are_errors() {
    let cases: [(&str, &[&str]); 8] = [
        ("bad_number", &["1_", "0x_1", "1_.5", "1e", "0b2", "0x", "0x1.8", "1.5L", "1.2.3", "1st"]),
        ("int_too_large", &["2147483648", "-(2147483648)", "0x1_0000_0000"]),
        ("number_out_of_range", &["9223372036854775808L", "1e39f", "1e-400", "0x1p1024"]),
        ("empty_character", &["''"]),
        ("long_character", &["'😀'"]),
        ("bad_unicode_escape", &[r#""C:\users""#, r"1 /* C:\users */"]),
        ("unclosed_string", &[r#""a\u000ab""#]),
        ("text_block_opening", &[r#""""one line""""#]),
    ];
    for (code, literals) in cases {
        for literal in literals {
            assert_eq!(value(literal), Err(code), "{literal}");
        }
    }
}

#[test]
fn escapes_are_decoded() {
    assert_eq!(value(r#""\b\t\n\f\r\s\"\'\\""#), Ok(string("\u{8}\t\n\u{c}\r \"'\\")));
    assert_eq!(value(r#""\0\101\477""#), Ok(string("\0A'7")));
    assert_eq!(value(r#""\uu00e9\\u00e9\uD83D\uDE00""#), Ok(string("é\\u00e9😀")));
    assert_eq!(value(r"'\uD800'"), Ok(Constant::Char(0xd800)));
    assert_eq!(value(r"\u0022a\u005cn\u0022"), Ok(string("a\n")));
}

#[test]
fn text_blocks_lose_their_margin() {
    let block = |lines: &[&str]| value(&format!("\"\"\" \r\n{}\"\"\"", lines.join("\r\n")));
    assert_eq!(block(&["    a  ", "", "      \"b\"", "    "]), Ok(string("a\n\n  \"b\"\n")));
    assert_eq!(block(&["    a", "  "]), Ok(string("  a\n")));
    assert_eq!(block(&["  a \\", "  b\\s", "  \\\"\"\"."]), Ok(string("a b \n\"\"\".")));
}

#[test]
fn operators_bind_as_in_java() {
    let cases = [
        ("a + b * c - d", "((a (b c)) d)"),
        ("a + b * c instanceof T == d", "(((a (b c)) is) d)"),
        ("!a && b instanceof T t || c", "(((unary a) (b is)) c)"),
        ("a < b >> c", "(a (b c))"),
        ("a < b == c > d", "((a b) (c d))"),
        ("(p.x) - a", "(p.x a)"),
        ("(int) -a * b", "((cast (unary a)) b)"),
        ("a ? b : c ? d : e", "(a ? b : (c ? d : e))"),
        ("a = (b) += c", "(a = (b = c))"),
        ("System.out::println", "System.out::println"),
    ];
    for (expression, expected) in cases {
        assert_eq!(inspect(expression, shape).as_deref(), Ok(expected), "{expression}");
    }
}

#[test]
fn expressions_are_where_javac_points() {
    let cases = [
        ("ação + b", 6),
        ("a.b.c", 4),
        ("a.b(c)", 4),
        ("a[0]", 2),
        ("a ? b : c", 3),
        ("a -> b", 3),
        ("a++", 2),
    ];
    for (expression, column) in cases {
        assert_eq!(inspect(expression, |it| it.position), Ok(Position { line: 2, column }), "{expression}");
    }
}

#[test]
fn every_kind_of_line_end_counts_once() {
    let problem = unit("\u{feff}class Main {\r\n\r// \\u000a\n int age\n}").unwrap_err();
    assert_eq!((problem.position.line, problem.message.code), (4, "missing_semicolon"));
}

#[test]
fn odd_but_right_code_is_accepted() {
    let files = [
        "",
        "package a;; import b.C;; import d.E; ; class Main {};",
        "open module course.pet { requires java.base; }",
        "enum Empty { , }",
        "class Main { <T> Main(T value) { <T>this(value, 1); } void run(Main this, int age) {} }\u{1a}",
        &in_method("int[] none = {,}; ((none)) = null; int \\u0061, preço€;"),
        &in_method("int record, var, sealed, non, when, yield; record = non - sealed; yield++;"),
    ];
    for file in files {
        assert_eq!(verdict(file), None, "{file}");
    }
}

#[test]
fn a_long_case_is_not_taken_for_a_lambda() {
    let long = "total = next(total) + 1;".repeat(300);
    let inner = format!("total = switch (kind) {{ case A, B -> {{ {long} yield 1; }} }};");
    assert_eq!(verdict(&in_method(&format!("switch (kind) {{ case C -> {{ {inner} {long} }} }}"))), None);
}

#[test]
fn a_classless_file_is_a_class_named_after_it() {
    let unit = unit("import java.util.List;\nint count;\nrecord Pet() {}\nvoid main() {}").unwrap();
    let [class] = unit.classes.as_slice() else { panic!("{:?}", unit.classes) };
    assert_eq!((&*class.name, class.members.len(), unit.imports.len()), ("Main", 3, 1));
    assert!(class.modifiers.contains(Modifiers::IMPLICIT) && unit.package.is_empty());
}

#[test]
fn newer_java_is_our_gap() {
    let statements = [
        "switch (pet) { case Cat cat -> {} }",
        "switch (pet) { case Cat cat when cat.isAsleep -> {} }",
        "switch (pet) { case List<Cat> cats: break; }",
        "switch (pet) { case null, default -> {} }",
        "if (pet instanceof Cat(var name)) {}",
        "pets.forEach(_ -> count++);",
    ];
    for file in statements.map(in_method).into_iter().chain(["import module java.base;".to_owned()]) {
        assert_eq!(verdict(&file), Some((Cause::Unsupported, "newer_java")), "{file}");
    }
}

#[test]
fn brackets_nest_up_to_the_limit() {
    let nested =
        |depth: usize| in_method(&format!("a = {}1{};", "(".repeat(depth - 2), ")".repeat(depth - 2)));
    assert_eq!(verdict(&nested(MAX_BRACKETS)), None);
    assert_eq!(verdict(&nested(MAX_BRACKETS + 1)), Some((Cause::Limit, "too_many_brackets")));
}

#[test]
fn a_chain_is_accepted_or_past_the_limit_but_never_wrong() {
    let chains = [
        ("a = a", " + a", ";"),
        ("a = a", " + b.next(a, a).size", ";"),
        ("a", ".next(a + a + a)", ";"),
        ("a = ", "- ", "a;"),
        ("a = ", "a > 1 ? 1 : ", "a;"),
        ("if (a) {}", " else if (a) { a++; }", ""),
    ];
    for (start, link, end) in chains {
        let chain = |links| verdict(&in_method(&format!("{start}{}{end}", link.repeat(links))));
        assert_eq!(chain(300), None, "{link}");
        assert!(matches!(chain(600), None | Some((Cause::Limit, _))), "{link}");
        assert_eq!(chain(20_000), Some((Cause::Limit, "too_deep")), "{link}");
    }
}

#[test]
fn long_lists_are_not_deep() {
    assert_eq!(verdict(&"class Pet {}".repeat(5_000)), None);
    assert_eq!(verdict(&in_method(&"a++;".repeat(5_000))), None);
    let missing_comma = format!("List.of({} a b);", "new Pet(1), ".repeat(1_000));
    assert_eq!(verdict(&in_method(&missing_comma)), Some((Cause::Error, "missing_operator")));
}

/// Every method's body, as text.
fn bodies(class: &ClassDecl) -> Vec<String> {
    let within = |member: &Member| match member {
        Member::Method(method) => vec![format!("{} {:?}", method.name.name, method.body())],
        Member::Class(inner) => bodies(inner),
        _ => Vec::new(),
    };
    class.members.iter().flat_map(within).collect()
}

#[test]
fn an_outline_gives_the_same_bodies_as_a_whole_parse() {
    for name in library::classes() {
        let (package, class) = name.rsplit_once('.').unwrap();
        let source = library::find(package, class).unwrap();
        // An outline does not translate Unicode escapes first, so the columns after one differ.
        if !source.text.contains("\\u") {
            let whole = parse(&source.path, source.text).unwrap();
            let outline = parse_outline(&source.path, source.text).unwrap();
            assert!(bodies(&whole.classes[0]) == bodies(&outline.classes[0]), "{name}");
        }
    }
}

#[test]
fn the_index_knows_the_jdk_beyond_our_library() {
    assert!(library::find("java.util", "List").is_some() && library::find("java.util", "ist").is_none());
    assert!(library::jdk_has_package("javax.swing") && !library::jdk_has_package("java"));
    assert!(
        library::jdk_has_class("javax.swing", "JFrame") && !library::jdk_has_class("java.util", "JFrame")
    );
    assert_eq!(library::jdk_packages_with("List"), ["java.awt", "java.util"]);
    assert!(library::lacks_method("java.lang.Class", "getMethod", Some(3)));
    assert!(!library::lacks_method("java.lang.Class", "getMethod", Some(0)));
    assert!(library::lacks_method("java.lang.Integer", "describeConstable", None));
    assert!(!library::lacks_method("java.lang.String", "length", None));
    assert!(
        library::lacks_member("java.lang.System", "Logger")
            && !library::lacks_member("java.lang.System", "out")
    );
}

proptest! {
    #[test]
    fn damaged_code_is_blamed_on_one_of_its_lines(
        start in 0..4_000_usize,
        length in 0..12_usize,
        junk in r#"[ a-c0-9é_{}()\[\]<>;,.:=+*/\\'"@\n-]{0,6}"#,
    ) {
        let original = library::find("java.util", "ArrayList").unwrap().text;
        let before: String = original.chars().take(start).collect();
        let text = before + &junk + &original.chars().skip(start + length).collect::<String>();
        if let Err(problem) = unit(&text) {
            prop_assert_ne!(problem.message.code, "unreadable");
            prop_assert!((1..=text.lines().count()).contains(&(problem.position.line as usize)), "{}", problem);
        }
    }
}
