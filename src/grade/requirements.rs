//! What each handout requires.

use super::words::{Words, words};
use crate::shell::GameKind;

/// One thing that a handout asks for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Requirement {
    pub id: &'static str,
    pub weight: f64,
    /// In Portuguese and in English, as the rule is.
    title: [&'static str; 2],
    rule: [&'static str; 2],
}

impl Requirement {
    /// A game's requirements, in the handout's order.
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Pet => PET,
            GameKind::Map => MAP,
            GameKind::Arena => ARENA,
            _ => CHESS,
        }
    }

    /// Short enough to head a column.
    pub fn title(&self) -> Words {
        words(self.title[0], self.title[1])
    }

    /// When it holds.
    pub fn rule(&self) -> Words {
        words(self.rule[0], self.rule[1])
    }
}

macro_rules! requirements {
    ($($id:literal, $weight:literal, $title:expr, $rule:expr;)*) => {
        &[$(Requirement { id: $id, weight: $weight, title: $title, rule: $rule }),*]
    };
}

const PET: &[Requirement] = requirements! {
    "private", 1.0, ["Atributos privados", "Private fields"],
        ["Todos os atributos do pet são privados.", "All of the pet's fields are private."];
    "init", 1.0, ["Nascer", "Birth"],
        ["O pet nasce com os níveis no máximo, sem diamantes e com idade 0.",
         "The pet is born with full gauges, no diamonds and an age of 0."];
    "play", 1.0, ["Brincar", "Play"],
        ["Brincar: −2 de energia, −1 de saciedade, −3 de limpeza, +1 diamante, +1 de idade.",
         "Playing: −2 energy, −1 satiety, −3 cleanliness, +1 diamond, +1 age."];
    "eat", 1.0, ["Comer", "Eat"],
        ["Comer: −1 de energia, +4 de saciedade, −2 de limpeza, +1 de idade.",
         "Eating: −1 energy, +4 satiety, −2 cleanliness, +1 age."];
    "clean", 1.0, ["Banho", "Bath"],
        ["Banho: −3 de energia, −1 de saciedade, limpeza no máximo, +2 de idade.",
         "A bath: −3 energy, −1 satiety, full cleanliness, +2 age."];
    "sleep", 1.0, ["Dormir", "Sleep"],
        ["Dormir: energia no máximo, −1 de saciedade, e a idade aumenta da energia recuperada.",
         "Sleeping: full energy, −1 satiety, and age grows by the energy regained."];
    "sleepy", 1.0, ["Só com sono", "Only when sleepy"],
        ["O pet se recusa a dormir exatamente quando perdeu menos de 5 de energia.",
         "The pet refuses to sleep exactly when it has lost fewer than 5 energy."];
    "bounds", 1.0, ["Limites", "Bounds"],
        ["Nenhum nível passa do máximo nem fica abaixo de 0.", "No gauge goes past its maximum or below 0."];
    "death", 1.0, ["Morrer", "Death"],
        ["Quando um nível chega a 0, a ação se completa, o pet morre, diz de quê, e recusa qualquer ação.",
         "When a gauge reaches 0, the action completes, and the pet dies, says of what, and refuses any action."];
};

const MAP: &[Requirement] = requirements! {
    "private", 1.0, ["Atributos privados", "Private fields"],
        ["Todos os atributos de Mapa, Treinador e Jogo são privados.",
         "All fields of Mapa, Treinador and Jogo are private."];
    "constants", 1.0, ["Constantes", "Constants"],
        ["Os tamanhos da equipe e do mapa são private static final.",
         "The team's and the map's sizes are private static final."];
    "position", 1.0, ["Posição válida", "Valid position"],
        ["posicaoValida é verdadeiro exatamente dentro do mapa.", "posicaoValida is true exactly inside the map."];
    "display", 1.0, ["Exibir o mapa", "Drawing the map"],
        ["exibirMapa desenha uma grade de largura por altura, com o treinador só na coluna x, linha y.",
         "exibirMapa draws a width by height grid, with the trainer at column x, row y, and nowhere else."];
    "move", 1.0, ["Mover", "Moving"],
        ["setPosicao e as quatro direções de mover mudam getX e getY corretamente.",
         "setPosicao and the four directions of mover change getX and getY rightly."];
    "team", 1.0, ["Equipe", "Team"],
        ["adicionarPokemon aceita seis e recusa o sétimo; listar mostra só os membros.",
         "adicionarPokemon takes six and refuses a seventh; listar shows just the members."];
};

const ARENA: &[Requirement] = requirements! {
    "inherit", 1.0, ["Herança", "Inheritance"],
        ["Ladrão, mago e guerreiro estendem a classe base.", "The thief, the mage and the warrior extend the base class."];
    "attack", 1.0, ["Ataque", "Attack"],
        ["O dano é o ataque de quem ataca menos a defesa do alvo.",
         "The damage is the attacker's attack minus the target's defense."];
    "thief", 1.0, ["Ladrão", "Thief"],
        ["O ladrão causa o dobro da diferença entre seu ataque e a defesa do alvo.",
         "The thief deals twice the difference between its attack and the target's defense."];
    "mage", 1.0, ["Mago", "Mage"],
        ["O mago causa ataque mais magia, menos a defesa do alvo.",
         "The mage deals attack plus magic, minus the target's defense."];
    "heal", 1.0, ["Cura", "Healing"],
        ["O mago cura o alvo no dobro da sua magia.", "The mage heals its target by twice its magic."];
    "warrior", 1.0, ["Guerreiro", "Warrior"],
        ["O guerreiro só ataca na posição de ataque, e então pela fórmula comum.",
         "The warrior attacks in attack stance only, and then by the common formula."];
    "stance", 1.0, ["Posição", "Stance"],
        ["A posição muda nos dois sentidos, e o escudo só conta na defesa.",
         "The stance switches both ways, and the shield counts in defense only."];
};

const CHESS: &[Requirement] = requirements! {
    "board", 1.0, ["Tabuleiro", "Board"],
        ["A partida começa na posição inicial padrão.", "A match starts from the standard position."];
    "inherit", 2.0, ["Herança", "Inheritance"],
        ["Seis classes de peça estendem uma base e sobrescrevem sua regra de movimento.",
         "Six piece classes extend one base and override its move rule."];
    "turns", 2.5, ["Turnos", "Turns"],
        ["As brancas começam, os lados se alternam, e um lance recusado mantém a vez.",
         "White goes first, the sides alternate, and a refused move keeps the turn."];
    "moves", 2.0, ["Movimentos", "Moves"],
        ["Cada peça segue sua regra, não salta outras (salvo o cavalo) e não sai do tabuleiro.",
         "Each piece follows its rule, jumps no other (but for the knight), and stays on the board."];
    "captures", 1.0, ["Capturas", "Captures"],
        ["Nunca se captura a própria peça, e a capturada sai do tabuleiro.",
         "One's own piece is never captured, and the victim leaves the board."];
    "check", 0.5, ["Xeque", "Check"],
        ["O xeque é percebido, e um lance que deixa o próprio rei em xeque é recusado.",
         "Check is noticed, and a move that leaves one's own king in check is refused."];
    "mate", 1.0, ["Xeque-mate", "Checkmate"],
        ["O mate é percebido só quando é mate, e encerra a partida.",
         "Mate is noticed only when it is mate, and ends the match."];
};
