//! The arena's answer has `super` where the model has a `base`, passes characters and not places, and fights no battle.

use super::super::{Call, Dispatch, Ran, Value};
use super::step::{Answer, Step};
use crate::shell::{GameKind, Text, Words};

pub(super) const ANSWER: Answer = Answer { reshape, trim: |_| {}, beyond };

const BATTLE: Text = Text::new("a batalha por turnos", "the battle in turns");

fn reshape(mut calls: Vec<Call>, step: Step<'_>) -> Result<Vec<Call>, Text> {
    let mut words = Words::new(step.line);
    match words.command() {
        "battle" | "auto" | "status" | "retreat" => return Err(BATTLE),
        "edit" | "remove" => return Err(Text::new("editar e remover", "editing and removing")),
        "add" => return construct(calls),
        _ if calls.iter().any(|call| call.class.name == "Battle" && call.failed) => return Err(BATTLE),
        _ => {}
    }
    let names = std::iter::from_fn(|| words.word().ok());
    let characters: Vec<String> = names.filter_map(|name| character(step.objects, &name)).collect();
    for call in calls.iter_mut().filter(|call| call.class.name == "Arena") {
        call.set_arguments(characters.clone());
        call.children.iter_mut().for_each(|child| child.each(&spell_out));
    }
    Ok(calls)
}

/// As a call writes it.
fn character(arena: &Value, name: &str) -> Option<String> {
    let (Value::List(characters), name) = (arena.at("fighters")?, format!("\"{name}\"")) else { return None };
    let found = characters.iter().find(|character| character.text_at("name") == name)?;
    Some(format!("{} {name}", found.brief()))
}

/// The model makes the inherited part first, and hands it to the subclass.
fn construct(mut calls: Vec<Call>) -> Result<Vec<Call>, Text> {
    if calls.iter().any(|call| call.result.as_deref() == Some("ArenaFull")) {
        return Err(Text::new("o limite de personagens", "the limit on characters"));
    }
    if let [base, heir, _] = &mut calls[..] {
        heir.arguments = base.arguments.iter().chain(heir.arguments.iter().skip(1)).cloned().collect();
        base.receiver = base.argument(0).to_owned();
        base.dispatch = Some(Dispatch { declared: base.class, run_time: heir.class, ran: Ran::Super });
        heir.children.push(base.clone());
        calls.remove(0);
    }
    Ok(calls)
}

/// An attack returns nothing, so its sum goes beside it; and a warrior asks `super` for its defense.
fn spell_out(call: &mut Call) {
    if call.method.name == "attack" && !call.failed {
        call.notes.extend(call.result.take().map(|sum| ("damage", sum)));
    } else if call.is("Warrior", "defense") {
        call.children.extend(inherited_defense(call));
    }
}

fn inherited_defense(warrior: &Call) -> Option<Call> {
    let (total, shield): (i64, i64) =
        (warrior.result.as_ref()?.parse().ok()?, warrior.notes.first()?.1.parse().ok()?);
    Some(Call {
        receiver: warrior.receiver.clone(),
        dispatch: Some(Dispatch { ran: Ran::Super, ..warrior.dispatch? }),
        result: Some((total - shield).to_string()),
        ..Call::added(GameKind::Arena, "Character", "defense")?
    })
}

fn beyond(arena: &Value) -> Option<Text> {
    (arena.at("battle") != Some(&Value::Null)).then_some(BATTLE)
}
