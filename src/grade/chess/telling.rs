//! A symptom in words: the rule, what should have happened, and what did.

use super::rules::{Layout, Man, Rules, Ruling};
use super::table::Game;
use super::trial::{Symptom, Trial};
use crate::domain::chess::{Color, PieceName, Position};
use crate::grade::subject::End;
use crate::grade::trial::code;
use crate::grade::words::{Words, words};
use crate::shell::games::chess_words::{colored_piece_text, piece_text, side_text};
use crate::shell::{Language, Text, text};

const LONGEST_QUOTE: usize = 160;

pub fn both(text: &Text) -> Words {
    words(text.get(Language::Portuguese), text.get(Language::English))
}

pub fn man_text(man: Option<Man>) -> Text {
    man.map_or(Text::new("nada", "nothing"), |(side, name)| colored_piece_text(name, side))
}

/// What stands on some squares.
pub fn contents(layout: &Layout, squares: &[Position]) -> Words {
    let one = |square: &Position| {
        text!("{man} em {square}", "{man} on {square}", man = man_text(layout.at(*square)))
    };
    let list =
        |language| squares.iter().map(|it| one(it).get(language).to_owned()).collect::<Vec<_>>().join(", ");
    both(&Text::from_fn(&list))
}

fn rule_of_piece(name: PieceName) -> Text {
    match name {
        PieceName::King => {
            Text::new("O rei anda uma casa, em qualquer direção.", "A king goes one square, any way.")
        }
        PieceName::Queen => {
            Text::new("A dama anda em linha reta ou na diagonal.", "A queen goes straight or diagonally.")
        }
        PieceName::Rook => Text::new("A torre anda em linha reta.", "A rook goes in a straight line."),
        PieceName::Bishop => Text::new("O bispo anda na diagonal.", "A bishop goes diagonally."),
        PieceName::Knight => {
            Text::new("O cavalo anda em L, e pode saltar.", "A knight goes in an L, and may jump.")
        }
        PieceName::Pawn => Text::new(
            "O peão avança uma casa livre (ou duas, da casa inicial) e só captura na diagonal.",
            "A pawn advances one free square (or two, from its first) and captures only diagonally.",
        ),
    }
}

pub fn rule(Trial { facts, .. }: &Trial, symptom: Symptom) -> Words {
    use Symptom::*;
    let (portuguese, english) = match (symptom, facts.ruling) {
        (TurnPassed, Ruling::Still) | (Accepted | Crashed | Misplaced, Ruling::Still) => {
            ("Ficar na mesma casa não é um lance.", "Staying on a square is no move.")
        }
        (Scarred, _) => ("Um lance recusado é desfeito por inteiro.", "A refused move is wholly undone."),
        (TurnPassed, _) => ("Um lance recusado mantém a vez.", "A refused move keeps the turn."),
        (TurnKept | Stuck, _) => {
            ("Depois de um lance, o outro lado pode jogar.", "After a move, the other side can play.")
        }
        (CheckMissed | CheckImagined, _) => (
            "Há xeque exatamente quando o rei está atacado.",
            "It is check exactly when the king is attacked.",
        ),
        (MateMissed | MateImagined, _) => (
            "Só é mate quando nenhum lance, de nenhuma peça, tira o rei do xeque.",
            "It is mate only when no move, by any piece, gets the king out of check.",
        ),
        (PlaysOn | NotEnded, _) => ("O mate encerra a partida.", "Mate ends the match."),
        (Misplaced | Disturbed, Ruling::Legal) => (
            "A peça deixa sua casa e ocupa o destino, e nada mais muda.",
            "The piece leaves its square and takes its target, and nothing else changes.",
        ),
        (Misplaced | Disturbed, _) => {
            ("Um lance proibido não muda o tabuleiro.", "A forbidden move leaves the board as it was.")
        }
        (_, Ruling::OutOfTurn) => (
            "As brancas começam, e cada lado só joga na sua vez.",
            "White starts, and each side plays only in its turn.",
        ),
        (_, Ruling::OffBoard) => {
            ("Um lance para fora do tabuleiro é recusado.", "A move off the board is refused.")
        }
        (_, Ruling::OwnPiece) => {
            ("Não se captura uma peça da mesma cor.", "A piece of one's own colour cannot be captured.")
        }
        (_, Ruling::Exposes) => {
            ("Nenhum lance pode deixar o próprio rei em xeque.", "No move may leave one's own king in check.")
        }
        (_, Ruling::Blocked) if facts.name != PieceName::Pawn || facts.offset().1 == 2 => {
            ("Só o cavalo passa por cima de outras peças.", "Only a knight passes over other pieces.")
        }
        (_, Ruling::Legal) if facts.is_pressed => (
            "Um lance depois do qual o rei não está atacado é permitido.",
            "A move after which the king is not attacked is allowed.",
        ),
        _ => return both(&rule_of_piece(facts.name)),
    };
    words(portuguese, english)
}

/// What should have happened, and what did.
pub fn outcomes(Trial { before, facts, .. }: &Trial, symptom: Symptom, after: &Game) -> [Words; 2] {
    let (from, to, is_legal) = (facts.step.from(), facts.step.to(), facts.ruling == Ruling::Legal);
    let step = match to.is_on_board() {
        true => {
            text!("{name} de {from} para {to}", "{name} from {from} to {to}", name = piece_text(facts.name))
        }
        false => text!(
            "{name} de {from} para fora",
            "{name} from {from} off the board",
            name = piece_text(facts.name)
        ),
    };
    let then = |outcome: Text| {
        both(&text!("{step}: {outcome}", "{step}: {outcome}", step = step, outcome = outcome))
    };
    let turn = |side: Color| text!("é a vez das {side}", "{side} is to move", side = side_text(side));
    let (accepted, refused) = (Text::new("lance aceito", "accepted"), Text::new("lance recusado", "refused"));
    let (right, check) =
        (if is_legal { accepted.clone() } else { refused.clone() }, Text::new("xeque", "check"));
    let (mate, goes_on) =
        (Text::new("xeque-mate", "checkmate"), Text::new("a partida continua", "the match goes on"));
    let (expected, actual) = match symptom {
        Symptom::Misplaced | Symptom::Disturbed => {
            let expected = if is_legal { before.layout.after(facts.step) } else { before.layout };
            let squares: Vec<Position> = expected.differences(&after.layout).take(4).collect();
            return [contents(&expected, &squares), contents(&after.layout, &squares)];
        }
        Symptom::Accepted => (refused, accepted),
        Symptom::Scarred => (
            Text::new("lance recusado, e nada muda", "refused, and nothing changes"),
            Text::new(
                "depois, a peça já não faz um lance que fazia",
                "the piece then cannot make a move that it could",
            ),
        ),
        Symptom::Refused => (accepted, refused.then(&quote(after))),
        Symptom::Crashed => (right, Text::new("exceção", "an exception").then(&quote(after))),
        Symptom::TurnPassed => (turn(before.turn), turn(before.turn.opposite())),
        Symptom::TurnKept => (turn(after.turn), turn(before.turn)),
        Symptom::Stuck => (turn(after.turn), Text::new("nenhum lance é aceito", "no move is accepted")),
        Symptom::CheckMissed => (check, Text::new("o xeque não é percebido", "the check is not noticed")),
        Symptom::CheckImagined => (Text::new("não há xeque", "no check"), check),
        Symptom::MateMissed => (mate, Text::new("o mate não é percebido", "the mate is not noticed")),
        Symptom::MateImagined => (way_out(after), mate),
        Symptom::PlaysOn | Symptom::NotEnded => (Text::new("fim da partida", "the match ends"), goes_on),
    };
    [then(expected), both(&actual)]
}

fn way_out(game: &Game) -> Text {
    let reply = Rules::of(game.layout).legal_moves(game.turn).next();
    let reply = reply.map(|it| format!("{}-{}", it.from(), it.to())).unwrap_or_default();
    text!("não é mate, pois há {reply}", "no mate, since there is {reply}")
}

/// What it threw, or the one line that it said. A longer output holds a drawing.
fn quote(Game { ran, .. }: &Game) -> Text {
    let said = match &ran.end {
        End::Threw { class, message, .. } => format!("{class}: {message}"),
        _ => Some(ran.said()).filter(|it| it.trim().lines().count() == 1).unwrap_or_default(),
    };
    let said: String = said.trim().trim_end_matches(':').chars().take(LONGEST_QUOTE).collect();
    Text::from_fn(&|_| if said.is_empty() { String::new() } else { format!("({})", code(&said)) })
}
