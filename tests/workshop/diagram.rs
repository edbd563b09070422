//! A program's class diagram, and what its classes offer on the bench.

use fliperama::workshop::offers::offers;
use fliperama::xray::uml::{Drawing, Lookup, mermaid};
use fliperama::xray::{ClassCard, program_cards};

use super::*;

const ZOO: &str = "interface Loud { void shout(); }
class Cat extends Animal implements Loud, Comparable<Cat> {
    Cat() { super(\"Tom\"); }
    public void shout() {}
    public int compareTo(Cat other) { return 0; }
    private void purr() {}
    static Cat stray(int age) { return new Cat(); }
}
class Zoo { java.util.List<Animal> animals; Cat mascot; Zoo twin; }";

fn zoo() -> Vec<ClassCard> {
    program_cards(&Workshop::check(&[("Animal.java", PETS), ("Zoo.java", ZOO)]).1.classes)
}

#[test]
fn a_program_gives_its_classes_and_what_joins_them() {
    let cards = zoo();
    let text = mermaid(&cards);
    assert_eq!(
        text.lines()
            .filter(|line| line.contains("--") || line.contains(".."))
            .map(str::trim)
            .collect::<Vec<_>>(),
        [
            "Animal <|-- Dog",
            "Animal <|-- Cat",
            "Loud <|.. Cat",
            "Dog --> \"1\" Animal : friend",
            "Zoo --> \"*\" Animal : animals",
            "Zoo --> \"1\" Cat : mascot",
            "Zoo --> \"1\" Zoo : twin",
        ]
    );
    for line in ["<<interface>>", "+shout() void*", "~count: int$", "~animals: List~Animal~"] {
        assert!(text.lines().any(|written| written.trim() == line), "{line} in {text}");
    }
    let card = |name: &str| cards.iter().find(|card| card.name == name).unwrap();
    assert_eq!(card("Cat").note, "implements Comparable");
    let (base, inherited) = &card("Dog").inherited[0];
    assert_eq!(
        (base.as_str(), inherited.len(), inherited[0].text.as_str()),
        ("Animal", 1, "~ sleep(): void")
    );
}

#[test]
fn a_method_is_looked_up_from_the_object_to_its_owner() {
    let cards = zoo();
    let path = |start: &str, owner: &str, is_super| -> Vec<&str> {
        let lookup = Lookup { method: "play".into(), start: start.into(), owner: owner.into(), is_super };
        lookup.path(&cards).into_iter().map(|place| cards[place].name.as_str()).collect()
    };
    assert_eq!(path("Cat", "Animal", false), ["Cat", "Animal"]);
    assert_eq!(path("Cat", "Loud", false), ["Cat", "Loud"]);
    assert_eq!(path("Dog", "Dog", false), ["Dog"]);
    assert_eq!(path("Dog", "Animal", true), ["Animal"]);
    assert!(path("Zoo", "Animal", false).is_empty());
}

#[test]
fn the_svg_marks_what_is_abstract_or_static_and_keeps_text_as_text() {
    let file = Drawing::svg(&zoo());
    for part in [
        "font-style=\"italic\">Animal<",
        "\"underline\">~ count: int<",
        "List&lt;Animal>",
        "stroke-dasharray",
    ] {
        assert!(file.contains(part), "{part} in {file}");
    }
}

#[test]
fn the_bench_offers_what_the_declared_type_has_and_each_line_compiles() {
    let (mut workshop, checked) = Workshop::check(&[("Animal.java", PETS), ("Zoo.java", ZOO)]);
    let mut tried = |line: &str| {
        let lines = vec!["Animal cat1 = new Cat()".into(), line.into()];
        let answer = workshop.ask(Ask::Try { lines, chance: Chance::default(), locale: "en-US".into() });
        let Answer::Tried(trial) = answer else { panic!("{answer:?}") };
        assert_eq!(trial.problem, None, "{line}");
        trial.memory
    };
    let offers = offers(&checked.classes, &tried("").frames[0].slots, true);
    let argument = |(_, kind): &(String, String)| if kind == "int" { " 3" } else { "\"Rex\"" }.to_owned();
    let lines =
        offers.iter().map(|it| it.line(&it.method.parameters.iter().map(argument).collect::<Vec<_>>()));
    let expected = [
        "cat1.play()",
        "cat1.sleep()",
        "Dog dog1 = new Dog(\"Rex\")",
        "Cat cat2 = new Cat()",
        "Cat.stray(3)",
        "Zoo zoo1 = new Zoo()",
    ];
    assert_eq!(lines.inspect(|line| _ = tried(line)).collect::<Vec<_>>(), expected);
}
