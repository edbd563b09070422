//! A starter from a solution: the same declarations, with the methods' bodies left to be written.

use std::collections::BTreeSet;
use std::ops::Range;

use super::shape::{Method, Shape};
use crate::workshop::protocol::File;

/// A method that uses one of these reads the commands, which is not what is being taught.
const READS_INPUT: [&str; 7] =
    ["nextLine", "nextInt", "readLine", "readln", "readline", "readFileSync", "stdin"];
/// So does one beside `main` that uses one of these, or another class.
const READS_COMMANDS: [&str; 5] = ["parseInt", "parseDouble", "Number", "split", "case"];

/// Each by its name, and whether its body is kept.
pub fn methods(solution: &[File], toggled: &BTreeSet<String>) -> Vec<(String, bool)> {
    let shapes: Vec<Shape> = solution.iter().map(Shape::of).collect();
    let all = || shapes.iter().flat_map(|shape| shape.methods.iter().map(move |method| (shape, method)));
    let shell =
        all().find(|(shape, method)| shape.text(method.name) == "main").map_or("", |(_, it)| it.class);
    let has_other_classes = all().any(|(_, method)| method.class != shell);
    let serves_the_loop =
        |word| READS_COMMANDS.contains(&word) || word != shell && all().any(|(_, it)| it.class == word);
    let mut methods: Vec<(String, bool)> = Vec::new();
    for (shape, method) in all() {
        let is_given = shape.text(method.name) == "main"
            || method.class == shell
                && has_other_classes
                && method.body.clone().any(|it| serves_the_loop(shape.text(it)))
            || method.body.clone().any(|place| READS_INPUT.contains(&shape.text(place)));
        // Overloads go together.
        let name = name_of(shape, method);
        if methods.iter().all(|(known, _)| *known != name) {
            methods.push((name.clone(), is_given != toggled.contains(&name)));
        }
    }
    methods
}

pub fn derive(solution: &[File], toggled: &BTreeSet<String>) -> Vec<File> {
    let kept: BTreeSet<String> =
        methods(solution, toggled).into_iter().filter(|it| it.1).map(|it| it.0).collect();
    let emptied = |shape: Shape| {
        let others = shape.methods.iter().filter(|method| !kept.contains(&name_of(&shape, method)));
        shape.edited(others.map(|method| empty_body(&shape, method)))
    };
    solution.iter().map(Shape::of).map(emptied).collect()
}

fn name_of(shape: &Shape, method: &Method) -> String {
    [method.class, shape.text(method.name)].join(".").trim_start_matches('.').to_owned()
}

fn empty_body(shape: &Shape, method: &Method) -> (Range<usize>, String) {
    let heading = shape.slice(shape.line_around(method.name));
    let indent = heading.strip_suffix(heading.trim_start()).unwrap_or_default();
    let step = if indent.contains('\t') {
        "\t"
    } else if shape.is_java() {
        "    "
    } else {
        "  "
    };
    let first =
        shape.statements.iter().find(|it| it.first == method.body.start + 1 && shape.delegates(it.first));
    let delegation = first.and_then(|it| Some(shape.slice(shape.start(it.first)..shape.end(it.end?))));
    let lines = delegation
        .into_iter()
        .chain(["// TODO"])
        .chain(shape.is_java().then(|| last_line(shape, method)).flatten());
    let body: String = lines.map(|line| format!("\n{indent}{step}{line}")).collect();
    (shape.end(method.body.start)..shape.start(method.body.end), format!("{body}\n{indent}"))
}

/// What a Java method needs to compile.
fn last_line(shape: &Shape, method: &Method) -> Option<&'static str> {
    if shape.text(method.name) == method.class {
        return has_blank_finals(shape).then_some("throw new UnsupportedOperationException(\"TODO\");");
    }
    match shape.before(method.name) {
        "void" => None,
        "boolean" => Some("return false;"),
        "byte" | "short" | "int" | "long" | "float" | "double" | "char" => Some("return 0;"),
        "String" => Some("return \"\";"),
        _ => Some("return null;"),
    }
}

/// Whether some `final` field is left for a constructor to set.
fn has_blank_finals(shape: &Shape) -> bool {
    let is_in_a_method = |place: &usize| shape.methods.iter().any(|method| method.body.contains(place));
    let mut finals =
        (0..shape.tokens.len()).filter(|place| shape.text(*place) == "final" && !is_in_a_method(place));
    finals.any(|place| {
        let rest = shape.tokens.iter().skip(place).map(|token| token.text);
        rest.into_iter().find(|text| matches!(*text, ";" | "=" | "(" | ")" | "{")) == Some(";")
    })
}
