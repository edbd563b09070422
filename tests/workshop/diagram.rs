//! A program's class diagram, and what its classes offer on the bench.

use fliperama::workshop::offers::offers;
use fliperama::xray::{Family, Relative, families, program_cards};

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

/// `Class(relatives)`, with `~` before one that is only named.
fn tree(family: &Family) -> String {
    let one = |relative: &Relative| match relative {
        Relative::Family(family) => tree(family),
        Relative::Again(name) => format!("~{name}"),
    };
    let held = family.held.iter().map(|(words, it)| format!("{words}: {}", one(it)));
    let relatives: Vec<_> = family.heirs.iter().chain(&family.implementers).map(one).chain(held).collect();
    format!("{}({})", family.class.name, relatives.join(", "))
}

#[test]
fn each_class_is_drawn_once_and_a_subclass_under_its_base() {
    let (_, checked) = Workshop::check(&[("Animal.java", PETS), ("Zoo.java", ZOO)]);
    let cards = program_cards(&checked.classes);
    assert_eq!(
        families(&cards).iter().map(tree).collect::<Vec<_>>(),
        [
            "Zoo(animals  *: Animal(Dog(friend  1: ~Animal), Cat()), mascot  1: ~Cat, twin  1: ~Zoo)",
            "Loud(~Cat)"
        ]
    );
    let card = |name: &str| cards.iter().find(|card| card.name == name).unwrap();
    assert_eq!(card("Cat").note, "implements Comparable");
    let (base, inherited) = &card("Dog").inherited[0];
    assert_eq!(
        (base.as_str(), inherited.len(), inherited[0].text.as_str()),
        ("Animal", 1, "~ sleep(): void")
    );
}

#[test]
fn a_long_chain_of_classes_is_drawn_whole_in_several_trees() {
    let chain: String = (1..20).map(|n| format!("class C{n} extends C{} {{}}", n - 1)).collect();
    let (_, checked) = Workshop::check(&[("C.java", &format!("class C0 {{}} {chain}"))]);
    let trees: Vec<_> = families(&program_cards(&checked.classes)).iter().map(tree).collect();
    assert_eq!((trees.len(), trees.concat().matches('(').count()), (4, 20));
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
