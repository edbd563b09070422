//! Java typed in a game's console. What it says compiles, or does not, is put to the checker with the model answer.

use fliperama::exercise::BuiltIn;
use fliperama::shell::{GameKind, Status};
use fliperama::xray::code::{command_for, example, is_code};

use super::*;

/// Each case is a line, ` => `, and its `$command` or its reply.
fn holds(game: GameKind, setup: &[&str], variables: &str, cases: &str) {
    let mut history = game.history();
    setup.iter().for_each(|line| assert_eq!(history.run(line).status, Status::Changed));
    assert!(command_for(example(game), history.as_ref()).is_ok());
    let (mut body, mut refused) = (String::new(), Vec::new());
    for (number, (line, expected)) in
        (2..).zip(cases.lines().map(|case| case.trim().split_once(" => ").unwrap()))
    {
        assert!(is_code(line), "{line}");
        let told = match command_for(line, history.as_ref()) {
            Ok(command) => {
                assert!(!history.machine_at(history.cursor()).run(&command).is_refusal(), "{command}");
                format!("${command}")
            }
            Err(response) => response.lines.concat(),
        };
        assert_eq!(told, expected, "{line}");
        refused.extend(told.starts_with("error:").then_some(number));
        body += &format!("void line{number}({variables}) {{ {}; }}\n", line.trim_end_matches(';'));
    }
    let (answer, probe) = (BuiltIn::solution(game), format!("class Probe {{\n{body}}}"));
    let files = answer.iter().map(|file| (file.path.as_str(), file.text.as_str()));
    let (_, checked) = Workshop::check(&files.chain([("Probe.java", probe.as_str())]).collect::<Vec<_>>());
    assert_eq!(checked.problems.iter().map(|problem| problem.place.line).collect::<Vec<_>>(), refused);
}

#[test]
fn the_pet() {
    let cases = "pet.play(); => $play
        jogo.shower ( ) => $shower
        System.out.println(pet) => $show
        jogo.iniciar(new Pet(5, 6, 7)) => $init 5 6 7
        pet.getEnergy() => 18
        pet.isAlive() => true
        pet.energy = 999 => error: energy has private access in Pet
        pet.hungry++ => error: hungry has private access in Pet
        jogo.pet.play() => error: pet has private access in Jogo
        pet.setEnergy(999) => error: setEnergy(int) has private access in Pet
        pet.play(2) => error: method play in class Pet cannot be applied to given types
        pet.fly() => error: cannot find symbol: method fly
        pet.Energy = 1 => error: cannot find symbol: variable Energy
        cat.play() => error: cannot find symbol: variable cat
        pet.hashCode() => not supported
        Math.abs(1) => not supported
        jogo.iniciar(new Pet(1 + 1, 010, 3)) => not supported";
    holds(GameKind::Pet, &["play"], "Jogo jogo, Pet pet", cases);
}

#[test]
fn the_map() {
    let cases = r#"jogo.mover("dir") => $move dir
        treinador.setPosicao(2, 3) => $goto 2 3
        treinador.setPosicao(-1, 3) => not supported
        treinador.adicionarPokemon(new Pokemon("Dom Pingo", 7)) => $add "Dom Pingo" 7
        mapa.posicaoValida(0, 0) => true
        mapa.posicaoValida(10, 4) => false
        treinador.getNome() => "Ana"
        treinador.x = 5 => error: x has private access in Treinador
        Treinador.MAX_POKEMONS++ => error: MAX_POKEMONS has private access in Treinador"#;
    holds(GameKind::Map, &[], "Jogo jogo, Mapa mapa, Treinador treinador", cases);
}

#[test]
fn the_arena() {
    let cast = ["add mage Mago 80 6 4 9", "add thief Ladino 90 9 2", "add warrior \"Dom Rui\" 99 9 2 4"];
    let cases = r#"mago.atacar(ladino) => $attack "Mago" "Ladino"
        arena.curar(mago, dom_rui) => $heal "Mago" "Dom Rui"
        dom_rui.mudarPosicao() => $stance "Dom Rui"
        arena.adicionar(new Thief("Bia", 1, 2, 3)) => $add thief Bia 1 2 3
        mago.getVida() => 80
        mago.vida = 999 => error: vida has private access in Character
        mago.setVida(999) => error: cannot find symbol: method setVida
        ladino.curar(mago) => error: cannot find symbol: method curar
        mago.atacar(ninguem) => error: cannot find symbol: variable ninguem
        mago.receberDano(5) => not supported"#;
    holds(GameKind::Arena, &cast, "Arena arena, Mage mago, Thief ladino, Warrior dom_rui", cases);
}

#[test]
fn chess() {
    let cases = r#"partida.mover(Posicao.de("e2"), new Posicao(3, 4)) => $move e2 e4
        partida.iniciarJogo() => $init
        tabuleiro.mostrar() => $show
        partida.vez = "pretas" => error: vez has private access in Partida
        tabuleiro.tabuleiro[0][0] = null => error: tabuleiro has private access in Tabuleiro
        partida.alternarJogador() => error: alternarJogador() has private access in Partida"#;
    holds(GameKind::Chess, &[], "Partida partida, Tabuleiro tabuleiro", cases);
}

#[test]
fn a_command_is_no_code_and_broken_code_is_refused() {
    assert!(!["play", "$move e2e4", "add Mr. Mime", "1. e4", "", "."].into_iter().any(is_code));
    let deep = format!("pet.play({}", "new A(".repeat(10_000));
    for line in ["pet.", "pet.play(", "pet.play(\"é", "é.é(é", "pet.play(,)", &deep] {
        assert!(command_for(line, GameKind::Pet.history().as_ref()).unwrap_err().is_refusal(), "{line}");
    }
}
