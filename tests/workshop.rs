//! The workshop's Java engine, asked what the page asks it.
#![cfg(test)]

#[path = "workshop/answers.rs"]
mod answers;
#[path = "workshop/bench.rs"]
mod bench;
#[path = "workshop/diagram.rs"]
mod diagram;
#[path = "workshop/drawing.rs"]
mod drawing;
#[path = "workshop/layout.rs"]
mod layout;
#[path = "workshop/running.rs"]
mod running;
#[path = "workshop/stepping.rs"]
mod stepping;
#[path = "workshop/typed.rs"]
mod typed;
#[path = "workshop/uml.rs"]
mod uml;

use fliperama::workshop::Engine;
use fliperama::workshop::protocol::*;

const PETS: &str = r#"abstract class Animal {
    static int count;
    private final String name;
    private int energy = 10;
    Animal(String name) { this.name = name; count++; }
    int play() {
        energy -= 2;
        return energy;
    }
    void sleep() { throw new IllegalStateException("awake"); }
}
class Dog extends Animal {
    Animal friend;
    Dog(String name) { super(name); }
    int play() {
        System.out.println("woof");
        return super.play();
    }
}"#;

/// An engine that is spoken to in JSON, as in the page.
struct Workshop(Engine);

impl Workshop {
    fn ask(&mut self, ask: Ask) -> Answer {
        serde_json::from_str(&self.0.answer_json(&serde_json::to_string(&ask).unwrap())).unwrap()
    }

    fn check(files: &[(&str, &str)]) -> (Self, Checked) {
        let mut workshop = Self(Engine::default());
        let files = files.iter().map(|&(path, text)| File { path: path.into(), text: text.into() }).collect();
        let Answer::Checked(checked) = workshop.ask(Ask::Check { files, main: None }) else { panic!() };
        (workshop, checked)
    }

    /// With the pets, and a `main` whose statements start on line 2.
    fn of_main(statements: &str) -> Self {
        let main = format!(
            "import java.util.*; class Main {{ public static void main(String[] args) {{\n{statements}\n}} }}"
        );
        let (workshop, checked) = Self::check(&[("Main.java", &main), ("Animal.java", PETS)]);
        assert_eq!(checked.problems, []);
        workshop
    }

    fn recorded(statements: &str) -> Self {
        let mut workshop = Self::of_main(statements);
        workshop.start(true);
        workshop
    }

    fn start(&mut self, is_recorded: bool) -> (String, State) {
        self.until_it_waits(Ask::Start { chance: Chance::default(), locale: "en-US".into(), is_recorded })
    }

    fn enter(&mut self, line: &str) -> (String, State) {
        self.until_it_waits(Ask::Proceed { input: Some(Input::Line(line.into())) })
    }

    fn until_it_waits(&mut self, mut ask: Ask) -> (String, State) {
        let mut printed = String::new();
        loop {
            let answer = self.ask(ask);
            let Answer::Ran(Progress { output, state }) = answer else { panic!("{answer:?}") };
            printed.extend(output.into_iter().map(|chunk| chunk.text));
            if state != State::Running {
                return (printed, state);
            }
            ask = Ask::Proceed { input: None };
        }
    }

    fn go(&mut self, motion: Motion) -> Moment {
        match self.ask(Ask::Go { motion }) {
            Answer::Moment(moment) => *moment,
            other => panic!("{other:?}"),
        }
    }

    fn go_to_line(&mut self, path: &str, line: u32) -> Moment {
        self.go(Motion::Breakpoint { backwards: false, places: vec![Place { path: path.into(), line }] })
    }
}

/// `name=value`, with `*` after what changed, and `->Class` for a reference.
fn written(slots: &[Slot]) -> String {
    let one = |slot: &Slot| {
        let value = match &slot.value {
            Value::Plain { text } => text.clone(),
            Value::Null => "null".into(),
            Value::Reference { class, .. } => format!("->{class}"),
        };
        format!("{}={value}{}", slot.name, if slot.is_changed { "*" } else { "" })
    };
    slots.iter().map(one).collect::<Vec<_>>().join(" ")
}

/// Each object's class and contents.
fn objects(memory: &Memory) -> Vec<String> {
    let one = |object: &Object| {
        let parts: Vec<String> = match &object.body {
            Body::Fields { groups } => {
                groups.iter().map(|it| format!("{}({})", it.class, written(&it.slots))).collect()
            }
            Body::Items { items } => vec![written(items)],
            Body::Entries { entries } => {
                entries.iter().map(|(key, value)| written(&[key.clone(), value.clone()])).collect()
            }
            Body::Grid { rows } => rows.iter().map(|row| written(&row.cells)).collect(),
            Body::Opaque { text } => vec![text.clone()],
        };
        format!("{}{}: {}", if object.is_garbage { "garbage " } else { "" }, object.class, parts.join(" | "))
    };
    memory.objects.iter().map(one).collect()
}
