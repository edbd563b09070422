//! The calls of the model answers that a game has a command for.

use super::scope::Scope;
use super::syntax::Argument;
use crate::shell::GameKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Runs,
    /// The method checks less than the command does, so they agree only where the command is accepted.
    Unchecked,
    /// The method tells whether the command would be accepted.
    Asks,
}

/// A line for each: the call with its arguments' types, and the command that takes the arguments in that order.
/// `!` marks [`Way::Unchecked`], and `?` [`Way::Asks`].
fn table(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Pet => {
            "Pet.play() play
Pet.eat() eat
Pet.shower() shower
Pet.sleep() sleep
Pet.toString() show
Jogo.play() play
Jogo.eat() eat
Jogo.shower() shower
Jogo.sleep() sleep
Jogo.show() show
Jogo.iniciar(Pet(int,int,int)) init"
        }
        GameKind::Map => {
            "Jogo.mover(String) move
Jogo.irPara(int,int) goto
Jogo.adicionar(Pokemon(String)) add
Jogo.adicionar(Pokemon(String,int)) add
Jogo.mostrar() show
Mapa.posicaoValida(int,int) ?goto
Treinador.mover(String) !move
Treinador.setPosicao(int,int) !goto
Treinador.adicionarPokemon(Pokemon(String)) add
Treinador.adicionarPokemon(Pokemon(String,int)) add
Treinador.listar() list"
        }
        GameKind::Arena => {
            "Character.atacar(Character) attack
Mage.curar(Character) heal
Warrior.mudarPosicao() stance
Arena.atacar(Character,Character) attack
Arena.curar(Character,Character) heal
Arena.mudarPosicao(Character) stance
Arena.mostrar() show
Arena.adicionar(Character(String,int,int,int)) add character
Arena.adicionar(Thief(String,int,int,int)) add thief
Arena.adicionar(Mage(String,int,int,int,int)) add mage
Arena.adicionar(Warrior(String,int,int,int,int)) add warrior"
        }
        GameKind::Chess => {
            "Partida.mover(Posicao,Posicao) move
Partida.iniciarJogo() init
Partida.situacao() status
Partida.mostrar() show
Tabuleiro.mostrar() show"
        }
    }
}

/// The command word for a call such as `Jogo.irPara(int,int)`.
pub(super) fn command(kind: GameKind, call: &str) -> Option<(Way, &'static str)> {
    let command = table(kind).lines().find_map(|line| line.strip_prefix(call)?.strip_prefix(' '))?;
    Some(match command.split_at_checked(1) {
        Some(("!", command)) => (Way::Unchecked, command),
        Some(("?", command)) => (Way::Asks, command),
        _ => (Way::Runs, command),
    })
}

/// The arguments' types, as the table writes them. Their values are added to `words`, as a command takes them.
/// The error is a name that no variable has.
pub(super) fn describe<'a>(
    arguments: &[Argument<'a>],
    scope: &Scope,
    words: &mut String,
) -> Result<String, &'a str> {
    let mut types = Vec::new();
    for argument in arguments {
        let (kind, word) = match argument {
            Argument::Int(number) => ("int", number.to_string()),
            Argument::Text(text) if text.is_empty() || text.contains(char::is_whitespace) => {
                ("String", format!("\"{text}\""))
            }
            Argument::Text(text) => ("String", (*text).to_owned()),
            Argument::Variable(name) => match &scope.find(name).ok_or(*name)?.fighter {
                Some(fighter) => ("Character", fighter.clone()),
                None => ("Object", String::new()),
            },
            Argument::Made(maker, inner) if let Some(square) = square(maker, inner) => ("Posicao", square),
            Argument::Made(maker, inner) => {
                types.push(format!("{maker}({})", describe(inner, scope, words)?));
                continue;
            }
        };
        types.push(kind.to_owned());
        words.extend([" ", &word]);
    }
    Ok(types.join(","))
}

fn square(maker: &str, arguments: &[Argument]) -> Option<String> {
    match (maker, arguments) {
        ("Posicao.de", [Argument::Text(name)]) if name.len() == 2 => Some((*name).to_owned()),
        ("Posicao", &[Argument::Int(row @ 0..9), Argument::Int(column @ 0..26)]) => {
            Some(format!("{}{}", char::from(b'a' + column as u8), row + 1))
        }
        _ => None,
    }
}
