//! The built-in exercises: their statements are true of our games, and their starters run.
#![cfg(test)]

mod support;

use std::fs::read_to_string;

use fliperama::exercise::{BuiltIn, mermaid};
use fliperama::shell::{GameKind, Language};
use fliperama::workshop::protocol::{Access, ClassKind};
use support::{fliperama, outcome};

/// The diagram, and the example of commands.
fn fenced_blocks(game: GameKind, file: &str) -> Vec<String> {
    let text = read_to_string(format!("exercises/{}/{file}", game.id())).unwrap();
    text.split("```").skip(1).step_by(2).map(str::to_owned).collect()
}

fn commands_of(example: &str) -> String {
    example.lines().filter_map(|line| line.strip_prefix('$')).flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn both_languages_have_one_diagram_and_an_example_that_our_game_prints() {
    for game in GameKind::ALL.iter().copied() {
        let blocks = fenced_blocks(game, "README.md");
        assert_eq!(blocks, fenced_blocks(game, "README.en.md"));
        let printed = outcome(fliperama().arg(game.id()), commands_of(&blocks[1]).as_bytes()).out;
        assert_eq!(printed, blocks[1].trim_start());
    }
}

#[test]
fn a_starter_reads_every_command_and_leaves_the_work_to_do() {
    for game in GameKind::ALL.iter().copied() {
        // The arena's starter has no such method yet.
        let example = fenced_blocks(game, "README.md").remove(1).replace("$stance Rui\n", "");
        let starter = format!("exercises/{}/starter", game.id());
        let ran = outcome(fliperama().args(["run", &starter]), commands_of(&example).as_bytes());
        assert_eq!((ran.status, commands_of(&ran.out)), (0, commands_of(&example)), "{}", ran.err);
        assert!(!ran.out.contains("comando invalido") && ran.out != example.trim_start(), "{}", ran.out);
    }
}

#[test]
fn a_statement_is_html_around_its_diagram() {
    let statement = BuiltIn::of(GameKind::Pet).statement(Language::English);
    assert_eq!(statement.title, "Virtual pet");
    assert!(statement.introduction.contains("<strong>encapsulation</strong>"));
    assert!(statement.details.starts_with("<h3>Requirements</h3>") && statement.details.contains("<table>"));
}

#[test]
fn a_diagram_gives_members_inheritance_and_associations() {
    let chess = mermaid::classes(BuiltIn::of(GameKind::Chess).diagram);
    let class = |name| chess.iter().find(|class| class.name == name).unwrap();
    assert_eq!((class("Peca").kind, class("Peca").methods[0].is_abstract), (ClassKind::Abstract, true));
    assert_eq!(class("Peca").methods[0].parameters[1], ("tabuleiro".into(), "Tabuleiro".into()));
    assert_eq!(chess.iter().filter(|class| class.extends.as_deref() == Some("Peca")).count(), 6);
    assert_eq!(class("Rei").methods[0].overrides.as_deref(), Some("Peca"));
    let squares = &class("Tabuleiro").fields[0];
    assert_eq!(
        (&squares.refers_to, squares.holds_many, squares.access),
        (&vec!["Peca".into()], true, Access::Private)
    );

    let game = &mermaid::classes(BuiltIn::of(GameKind::Map).diagram)[0];
    assert!(
        game.fields[0].is_static && game.fields[0].refers_to.is_empty() && game.methods[0].is_constructor
    );
}
