//! The answer for chess has the basic rules alone, reads no notation, and searches without the model's shortcuts.

use super::super::{Call, Dispatch, Ran, Value};
use super::step::{Answer, Step};
use crate::shell::{GameKind, Text, Words};

pub(super) const ANSWER: Answer = Answer { reshape, trim, beyond };
/// In the model, and in the answer.
pub(super) const BLACK: (&str, &str) = ("Black", "\"pretas\"");

const EN_PASSANT: Text = Text::new("o en passant", "en passant");

fn reshape(mut calls: Vec<Call>, step: Step<'_>) -> Result<Vec<Call>, Text> {
    if let Some(ending) = beyond(step.objects) {
        return Err(ending);
    }
    let words = Words::new(step.line);
    match words.command() {
        "init" if words.left() > 0 => {
            return Err(Text::new("ler uma posição em FEN", "reading a position in FEN"));
        }
        "init" | "status" | "show" | "help" | "end" | "" => {}
        "move" => {
            // Those before the last only worked out what the notation meant.
            calls = calls.pop().and_then(as_play).into_iter().collect();
            if let Some(rule) = calls.first().and_then(|play| special_rule(play, step)) {
                return Err(rule);
            }
        }
        _ => return Err(Text::new("este comando", "this command")),
    }
    calls.iter_mut().for_each(|call| call.each(&simplify));
    Ok(calls)
}

/// The model refuses a written move without playing it.
fn as_play(call: Call) -> Option<Call> {
    if call.is("Match", "play") {
        return Some(call);
    }
    let play = Call::added(GameKind::Chess, "Match", "play")?;
    Some(Call { arguments: call.arguments.clone(), failed: call.failed, children: vec![call], ..play })
}

/// The origin, the destination and any promotion of a move such as `e7e8q`.
fn parts(step: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for symbol in step.chars() {
        match parts.last_mut().filter(|_| symbol.is_ascii_digit()) {
            Some(part) => part.push(symbol),
            None => parts.push(symbol.into()),
        }
    }
    parts
}

/// The rule beyond the basic ones that had a say in a move.
fn special_rule(play: &Call, step: Step<'_>) -> Option<Text> {
    const PROMOTION: Text = Text::new("a promoção", "promotion");
    let written = play.argument(0);
    let [_, to] = &parts(written)[..] else { return Some(PROMOTION) };
    let asked = play.children.first()?.children.iter().find(|call| call.method.name == "is_valid_move")?;
    let agreed = asked.result.as_deref() == Some("true");
    let passed = step.objects.text_at("board/en_passant");
    match asked.class.name {
        "King" if ["e1g1", "e1c1", "e8g8", "e8c8"].contains(&written) => {
            Some(Text::new("o roque", "castling"))
        }
        "Pawn" if agreed && to.ends_with(['1', '8']) => Some(PROMOTION),
        "Pawn" if agreed && is_en_passant(play, to, &passed) => Some(EN_PASSANT),
        // Without that capture, the answer may see a mate or a stalemate.
        "Pawn" if !play.failed && passed != "null" => {
            let replies = step.machine.run("moves").lines.concat();
            replies.split(' ').all(|reply| reply.ends_with(&passed)).then_some(EN_PASSANT)
        }
        _ => None,
    }
}

/// For a pawn's move that its own rule allows. If it was refused, the square that was passed over is still open.
fn is_en_passant(play: &Call, to: &str, passed: &str) -> bool {
    let victim = play.children.iter().find(|call| call.is("Player", "capture"));
    victim.map_or(play.failed && to == passed, |victim| !victim.argument(0).ends_with(to))
}

fn simplify(call: &mut Call) {
    match (call.class.name, call.method.name) {
        ("Match", "new") => {
            call.method = call.class.method("start").unwrap_or(call.method);
        }
        // What it asks of the board, and the other moves that it validates, only tell how the move is written.
        ("Match", "play") => {
            call.children.retain(|child| child.class.name != "Board");
            call.children.dedup_by(|next, first| next.method.name == first.method.name);
        }
        ("Match", "start" | "switch_turn") => call.children.retain(|child| child.is("Match", "find_ending")),
        ("Match", "has_legal_move") => (call.children, call.is_abridged) = (Vec::new(), true),
        // The answer asks every rival, and those that the model spares all say no.
        ("Board", "attacker_of") => call.is_abridged = true,
        // The model also tells where the king stood.
        ("Board", "threat_after") => {
            let attacker = call.result.as_ref().and_then(|pair| pair.strip_prefix('(')?.split_once(','));
            call.result = Some(attacker.map_or("null", |(attacker, _)| attacker).to_owned());
        }
        ("King", "attacks") => *call = inherited_attack(call).unwrap_or_else(|| call.clone()),
        _ => {}
    }
    if call.arguments.first().is_some_and(|(name, _)| *name == "step") {
        call.set_arguments(parts(call.argument(0)));
    }
}

/// A king that never castles captures as it moves, and overrides nothing.
fn inherited_attack(king: &Call) -> Option<Call> {
    let (base, dispatch) = (king.class.parent()?, king.dispatch?);
    Some(Call {
        class: base,
        method: base.method("attacks")?,
        dispatch: Some(Dispatch { ran: Ran::Default, ..dispatch }),
        children: vec![Call { method: king.class.method("is_valid_move")?, ..king.clone() }],
        ..king.clone()
    })
}

fn beyond(game: &Value) -> Option<Text> {
    let ending = game.text_at("ending");
    let is_known = ["null", "Checkmate", "Stalemate"].iter().any(|known| ending.starts_with(known));
    (!is_known).then_some(Text::new("este modo de terminar a partida", "this way of ending the match"))
}

fn trim(game: &mut Value) {
    if let (Some(_), Some(ending)) = (beyond(game), game.field_mut("ending")) {
        *ending = Value::Null;
    }
}
