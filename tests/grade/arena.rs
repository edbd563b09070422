//! The arena's judge, on right solutions of several shapes and on one-line mistakes in them.

use fliperama::grade::Examiner;
use fliperama::grade::play::{FighterScene, Scene, Turn};
use fliperama::grade::protocol::{Entry, Reply, Request, Standard};
use fliperama::grade::report::{Corrections, Outcome, Replay, Report, Verdict};
use fliperama::shell::GameKind::Arena;
use fliperama::workshop::protocol::File;

use crate::support::{assert_fails, grade, grade_with, ids, mutate, read_folder, solution};

const SHAPES: [&str; 6] = ["common", "modules", "single", "prototypes", "enums", "beans"];
const BASE: &str = "target.life -= this.attack - target.defense;";
const THIEF: &str = "2 * (this.attack - victim.defense)";
const HEAL: &str = "ally.life += 2 * this.magic;";
const GUARD: &str = "if (this.stance !== \"attack\") return;";
const BLOW: &str = "rival.life -= this.attack - rival.defense;";
const RAISE: &str = "this.defense += this.shield;";
const LOWER: &str = "this.defense -= this.shield;";
const FIRST: &str = "this.stance = \"attack\"; // at first";
const AGAIN: &str = "this.stance = \"attack\"; // again";

fn changed(name: &str, changes: &[(&str, &str)]) -> Vec<File> {
    changes.iter().fold(solution(Arena, name), |files, (from, to)| mutate(&files, from, to))
}

fn judged(changes: &[(&str, &str)]) -> Report {
    grade(Arena, &changed("common", changes))
}

/// The failing requirements, then the unknown ones.
fn open(report: &Report) -> [Vec<&str>; 2] {
    [Verdict::Fail, Verdict::Unknown].map(|verdict| ids(report, verdict))
}

#[test]
fn right_solutions_of_any_shape_pass() {
    SHAPES.iter().for_each(|name| assert_fails(&grade(Arena, &solution(Arena, name)), &[]));
}

#[test]
fn what_the_handout_leaves_open_costs_nothing() {
    for change in [
        (BASE, "target.life = Math.max(0, target.life - Math.max(1, this.attack - target.defense));"),
        (
            BASE,
            "if (target.life <= 0) throw new Error('fallen'); target.life -= this.attack - target.defense;",
        ),
        (HEAL, "ally.life = Math.min(100, ally.life + 2 * this.magic);"),
        (HEAL, "ally.life += 2 * this.magic; this.magic -= 1;"),
        (FIRST, "this.stance = 'defense'; this.defense += shield;"),
        (BLOW, "super.hit(rival);"),
        ("this.life = life;", "this.life = 100;"),
        ("this.life = life;", "this.life = Math.min(life, 80);"),
    ] {
        assert_eq!(open(&judged(&[change])), [[""; 0]; 2], "{change:?}");
    }
}

#[test]
fn one_mistake_fails_one_requirement() {
    let copied = "class Thief { constructor(name, life, attack, defense) { Object.assign(this, { name, life, attack, defense }); }";
    let stray = "class Rogue { int health, power, armor; int getPower() { return power; }";
    for (shape, id, from, to) in [
        ("common", "inherit", "class Thief extends Character {", copied),
        ("common", "attack", BASE, "target.life -= this.attack - this.defense;"),
        ("common", "attack", BASE, "target.life = this.attack - target.defense;"),
        ("common", "attack", BASE, "target.life -= target.defense - this.attack;"),
        ("common", "attack", BASE, "target.life -= this.attack - target.defence;"),
        ("common", "thief", THIEF, "2 * this.attack - victim.defense"),
        ("common", "thief", THIEF, "2 * (this.attack - victm.defense)"),
        ("common", "thief", "hit(victim)", "stab(victim)"),
        ("common", "mage", "this.attack + this.magic <=", "this.attack <="),
        ("common", "mage", "-= this.attack + this.magic -", "-= (this.attack += this.magic) -"),
        ("common", "mage", "attack, defense);\n    this.magic", "defense, attack);\n    this.magic"),
        ("common", "heal", HEAL, "this.life += 2 * this.magic;"),
        ("common", "heal", HEAL, "ally.life += this.magic;"),
        ("common", "heal", HEAL, "ally.life -= 2 * this.magic;"),
        ("common", "heal", HEAL, ""),
        ("common", "warrior", GUARD, ""),
        ("common", "warrior", GUARD, "if (this.stance === 'attack') return;"),
        ("common", "warrior", BLOW, ""),
        ("common", "warrior", BLOW, "rival.life -= this.attack + this.shield - rival.defense;"),
        ("common", "warrior", "hit(rival)", "hitt(rival)"),
        ("common", "stance", RAISE, ""),
        ("common", "stance", LOWER, ""),
        ("common", "stance", AGAIN, ""),
        ("common", "stance", AGAIN, "this.stance = 'atack';"),
        ("common", "stance", "this.stance = \"defense\";", "this.stance == \"defense\";"),
        ("common", "stance", "this.shield = shield;", ""),
        ("modules", "thief", "2 * super.impacto", "3 * super.impacto"),
        ("modules", "heal", "somar(2 * this.#brilho)", "somar(this.#brilho)"),
        ("modules", "stance", "this.#recolhido ? this.#placa : 0", "0"),
        ("modules", "warrior", "if (this.#recolhido) throw", "if (false) throw"),
        ("single", "stance", "=== POSTURAS.DEFENSIVA ?", "=== POSTURAS.OFENSIVA ?"),
        ("single", "warrior", "=== POSTURAS.OFENSIVA)", "=== POSTURAS.DEFENSIVA)"),
        ("prototypes", "stance", "if (this.mode === 0) this.def +=", "this.def +="),
        ("prototypes", "inherit", "Rogue.prototype = Object.create(Hero.prototype);", ""),
        ("enums", "mage", "- ataque - magia", "- magia"),
        ("enums", "stance", "postura == Postura.DEFESA ? escudo : 0", "escudo"),
        ("enums", "warrior", "postura != Postura.ATAQUE", "postura == null"),
        ("beans", "stance", "defending = !defending;", "defending = true;"),
        ("beans", "stance", "defending = !defending;", ""),
        ("beans", "inherit", "class Rogue extends Fighter {", stray),
        ("beans", "warrior", "if (!defending) super", "if (defending) super"),
    ] {
        let report = grade(Arena, &changed(shape, &[(from, to)]));
        assert_eq!(open(&report), [vec![id], vec![]], "{shape}: {from} -> {to}\n{report:#?}");
    }
}

#[test]
fn a_shield_that_is_counted_by_an_overload_passes() {
    let overloads = [
        (
            "    int getArmor() { return defending ? super.getArmor() + shield : super.getArmor(); }",
            "int total() { return getArmor() + (defending ? shield : 0); }",
        ),
        (
            "    int getPower()",
            "void strike(Knight it) { it.setHealth(it.getHealth() - power + it.total()); } int getPower()",
        ),
        (
            "class Rogue extends Fighter {",
            "class Rogue extends Fighter { void strike(Knight it) { super.strike(it); super.strike(it); }",
        ),
        (
            "    void mend(",
            "void strike(Knight it) { super.strike(it); it.setHealth(it.getHealth() - mana); } void mend(",
        ),
        ("    void toggle()", "void strike(Knight it) { if (!defending) super.strike(it); } void toggle()"),
    ];
    assert_fails(&grade(Arena, &changed("beans", &overloads)), &[]);
    assert_fails(&grade(Arena, &changed("beans", &overloads[..2])), &["stance"]);
}

#[test]
fn state_that_only_getters_show_is_read_through_them() {
    let hidden = "LIVES.set(this, life); Object.assign(this, { attack, defense }); } get life() { return LIVES.get(this); } set life(value) { LIVES.set(this, value);";
    let changes = [
        ("this.life = life;\n    this.attack = attack;\n    this.defense = defense;", hidden),
        ("module.exports = class Character", "const LIVES = new WeakMap(); module.exports = class Character"),
    ];
    assert_fails(&judged(&changes), &[]);
}

#[test]
fn the_starter_earns_only_its_inheritance() {
    let report = grade(Arena, &read_folder("exercises/arena/starter".as_ref()));
    assert_fails(&report, &["attack", "thief", "mage", "heal", "warrior", "stance"]);
}

#[test]
fn evidence_is_the_shortest_run_and_points_at_the_line() {
    let report = judged(&[(THIEF, "2 * this.attack - victim.defense")]);
    let evidence = report.finding("thief").unwrap().evidence().unwrap();
    let steps = [
        "let thief = new Thief(\"Ana\", 100, 20, 5)",
        "let character = new Character(\"Rui\", 90, 11, 8)",
        "thief.hit(character)",
    ];
    assert_eq!(evidence.replay, Some(Replay::Bench { lines: steps.map(String::from).into() }));
    assert_eq!(evidence.expected.en, "Rui loses 24 life (90 → 66)");
    assert_eq!(evidence.actual.en, "Rui loses 32 life (90 → 58)");
    assert_eq!(evidence.source, "victim.life -= 2 * this.attack - victim.defense;");

    let report = judged(&[(LOWER, "")]);
    let steps = &report.finding("stance").unwrap().evidence().unwrap().steps;
    assert_eq!(steps[2..], ["warrior.switchStance()", "warrior.switchStance()", "character.hit(warrior)"]);
}

#[test]
fn a_warrior_is_not_blamed_for_the_attack_that_it_inherits() {
    let report = judged(&[(BASE, "target.life -= this.attack;"), (BLOW, "super.hit(rival);")]);
    assert_eq!(open(&report), [["attack"], ["warrior"]]);
}

#[test]
fn what_cannot_be_run_is_unknown_and_costs_nothing_else() {
    for (change, unknown) in [
        ((HEAL, "ally.life += ;"), &["inherit", "mage", "heal"][..]),
        ((HEAL, "for (;;);"), &["heal"]),
        ((HEAL, "alert('healed');"), &["heal"]),
        (("heal(ally)", "heal(spell, ally)"), &["heal"]),
    ] {
        assert_eq!(open(&judged(&[change])), [&[], unknown], "{change:?}");
    }
}

#[test]
fn an_unknown_asks_for_its_role_and_a_correction_settles_it() {
    let files = changed(
        "modules",
        &[("benzer(outro) { outro.somar(2 * this.#brilho); }", "benzer(outro) {} ver(outro) {}")],
    );
    let report = grade(Arena, &files);
    assert!(
        matches!(&report.finding("heal").unwrap().outcome, Outcome::Unknown { missing, .. } if *missing == ["heal"])
    );
    let sentences: Vec<String> = report.binding.iter().map(|role| role.sentence().en).collect();
    for sentence in
        ["`Muro` is the warrior", "`Ser.#couro` is the defense", "`Muro.virar()` is switching stance"]
    {
        assert!(sentences.iter().any(|it| it == sentence), "{sentence} in {sentences:?}");
    }
    let corrections = Corrections::from([("heal".into(), "Sabio.benzer(outro)".into())]);
    assert_fails(&grade_with(Arena, &files, &corrections), &["heal"]);
}

fn played(files: Vec<File>, commands: &[&str]) -> Vec<Result<Turn, String>> {
    let mut examiner = Examiner::default();
    let entry =
        Entry { standard: Standard::Handout(Arena), files, main: None, corrections: Corrections::new() };
    let acts = commands.iter().map(|it| Request::Act { command: (*it).into() });
    let answer = |request| match examiner.answer(request) {
        Reply::Turn(turn) => Ok(*turn),
        Reply::Unplayable(why) => Err(why.en),
        Reply::Report(_) => panic!("a report"),
    };
    [Request::Play { entry, commands: Vec::new() }].into_iter().chain(acts).map(answer).collect()
}

fn fighter<'a>(scene: &'a Scene, name: &str) -> &'a FighterScene {
    let Scene::Arena(scene) = scene else { panic!("{scene:?}") };
    scene.fighters.iter().find(|it| it.name == name).unwrap()
}

#[test]
fn a_right_program_plays_with_no_departure() {
    let commands = [
        "attack Ladino Mago",
        "stance Guerreiro",
        "attack Guerreiro Mago",
        "attack Mago Guerreiro",
        "heal Mago Ladino",
    ];
    for name in SHAPES {
        let turns: Vec<Turn> =
            played(solution(Arena, name), &commands).into_iter().map(Result::unwrap).collect();
        assert!(
            turns.iter().all(|it| it.departures.is_empty() && it.actual == it.expected),
            "{name}: {turns:#?}"
        );
        assert_eq!(fighter(&turns[1].actual, "Mago").life.value, 40, "{name}");
        let stances = [1, 2].map(|turn| fighter(&turns[turn].actual, "Guerreiro").is_defending);
        assert_ne!(stances[0], stances[1], "{name}");
    }
}

#[test]
fn a_departure_shows_beside_what_should_have_happened() {
    let commands =
        ["stance Guerreiro", "attack Ladino Guerreiro", "heal Ladino Mago", "attack Ladino Ninguem"];
    let turns = played(changed("common", &[(RAISE, "")]), &commands);
    let turn = turns[2].as_ref().unwrap();
    assert_eq!(turn.calls, ["thief.hit(warrior)"]);
    assert_eq!([&turn.expected, &turn.actual].map(|it| fighter(it, "Guerreiro").life.value), [86, 76]);
    assert_eq!((&*turn.departures[0].requirement, &*turn.departures[0].part), ("stance", "Guerreiro"));
    assert_eq!(turns[3..], [Err("Only the mage heals.".into()), Err("Nobody is called Ninguem.".into())]);
}
