//! The arena's rules and refusals, in words.

use super::arena_commands::ArenaCommand;
use super::arena_events::{ActionReport, ArenaEvent};
use super::arena_fighters::{Class, name_at};
use crate::domain::arena::{Arena, ArenaError, Effect, Stance, Verdict};
use crate::shell::characters::isolated;
use crate::shell::limits::excerpt;
use crate::shell::{Field, Refusal, Text, text};

/// A name for people to read. Those of our casts have no accents in commands, which are plain ASCII.
pub fn shown_name(name: &str) -> String {
    isolated(match name {
        "Aldeao" => "Aldeão",
        "Bastiao" => "Bastião",
        "Nevoa" => "Névoa",
        _ => name,
    })
}

/// How a battle ended.
pub fn verdict_text(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Victory(0) => Text::new("O time 1 venceu!", "Team 1 wins!"),
        Verdict::Victory(_) => Text::new("O time 2 venceu!", "Team 2 wins!"),
        Verdict::Draw => Text::new("Empate: ninguém consegue vencer.", "A draw: nobody can win."),
    }
}

pub(super) fn narrate(event: &ArenaEvent) -> Text {
    let (told, verdict) = match event {
        ArenaEvent::Cleared => (Text::new("A arena está vazia.", "The arena is empty."), None),
        ArenaEvent::Added(name) => {
            (text!("{name} entrou na arena.", "{name} entered the arena.", name = names([name])), None)
        }
        ArenaEvent::Edited(name) => {
            (text!("{name} tem novos valores.", "{name} has new figures.", name = names([name])), None)
        }
        ArenaEvent::Removed(name) => {
            (text!("{name} saiu da arena.", "{name} left the arena.", name = names([name])), None)
        }
        ArenaEvent::Acted(report) => (narrate_action(report), report.verdict),
        ArenaEvent::BattleStarted(verdict) => (
            Text::new("Começou a batalha: os times se alternam.", "The battle is on: the teams take turns."),
            *verdict,
        ),
        ArenaEvent::BattleLeft => (Text::new("De volta ao treino livre.", "Back to free play."), None),
    };
    told.then(&verdict.map(verdict_text).unwrap_or_default())
}

fn names<'a>(names: impl IntoIterator<Item = &'a String>) -> Text {
    let list = names.into_iter().map(|name| isolated(name)).collect::<Vec<_>>().join(", ");
    Text::from_fn(&|_| list.clone())
}

/// Why a battle cannot start, with the names of the fallen if that is the reason.
fn why_no_battle(arena: &Arena, command: &ArenaCommand) -> Text {
    let members = if let ArenaCommand::Battle(teams) = command { teams.concat() } else { Vec::new() };
    let has_fallen =
        |name: &&String| arena.place_of(name).is_some_and(|place| arena.fighters()[place].life() <= 0);
    let fallen: Vec<&String> = members.iter().filter(has_fallen).collect();
    if fallen.is_empty() {
        return Text::new(
            "Cada time tem de 1 a 3 personagens com vida, sem repetir ninguém.",
            "Each team has 1 to 3 characters with life left, and nobody twice.",
        );
    }
    text!("Sem vida para lutar: {fallen}.", "No life left to fight: {fallen}.", fallen = names(fallen))
}

fn narrate_action(report: &ActionReport) -> Text {
    let (actor, target) = (shown_name(&report.actor), shown_name(&report.target));
    let told = match report.effect {
        Effect::Hit(hit) => {
            let defense = if report.shielded {
                Text::new("defesa − escudo", "defense − shield")
            } else {
                Text::new("defesa", "defense")
            };
            let rule = match report.class {
                Class::Thief => {
                    text!("2 x (ataque − {defense})", "2 x (attack − {defense})", defense = defense)
                }
                Class::Mage => {
                    text!("ataque + magia − {defense}", "attack + magic − {defense}", defense = defense)
                }
                Class::Character | Class::Warrior => {
                    text!("ataque − {defense}", "attack − {defense}", defense = defense)
                }
            };
            text!(
                "{actor} ataca {target}: {hit}. Regra: {rule}.",
                "{actor} attacks {target}: {hit}. Rule: {rule}.",
                rule = rule
            )
        }
        Effect::Healed(amount) => text!(
            "{actor} cura {target}: +{amount}, o dobro da magia.",
            "{actor} heals {target}: +{amount}, twice the magic."
        ),
        Effect::Stance(Stance::Defense) => text!(
            "{actor} defende: o escudo soma à defesa, e não pode atacar.",
            "{actor} defends: the shield adds to defense, and there is no attacking."
        ),
        Effect::Stance(Stance::Attack) => text!(
            "{actor} volta ao ataque: o escudo deixa de contar.",
            "{actor} is back on the attack: the shield no longer counts."
        ),
    };
    if report.defeated { told.then(&text!("{target} caiu.", "{target} has fallen.")) } else { told }
}

pub(super) fn not_found(name: &str) -> Refusal {
    let name = excerpt(name);
    let why = text!(
        "Ninguém se chama “{name}”. Maiúsculas contam, e nomes com espaço vão entre aspas.",
        "Nobody is called “{name}”. Capitals count, and a name with spaces goes in quotes."
    );
    Refusal::new("personagem nao encontrado", why)
}

pub(super) fn refusal(error: ArenaError, arena: &Arena, command: &ArenaCommand) -> Refusal {
    let refuse = |reason, portuguese, english| Refusal::new(reason, Text::new(portuguese, english));
    match error {
        ArenaError::NotFound => not_found("?"),
        ArenaError::NameTaken => {
            refuse("nome repetido", "Já há alguém com esse nome.", "Somebody has that name already.")
                .about(Field::Name)
        }
        ArenaError::ArenaFull => {
            refuse("arena cheia", "A arena está cheia: só cabem 12.", "The arena is full: only 12 fit.")
        }
        ArenaError::SelfAttack => {
            refuse("alvo invalido", "Ninguém ataca a si mesmo.", "Nobody attacks themselves.")
        }
        ArenaError::Defending => refuse(
            "guerreiro em posicao de defesa",
            "Um guerreiro em defesa não ataca. Mude a posição antes.",
            "A defending warrior does not attack. Switch stance first.",
        ),
        ArenaError::NotAMage => refuse(
            "nao e mago",
            "Só a classe Mage tem o método de curar.",
            "Only the class Mage has a method to heal.",
        ),
        ArenaError::NotAWarrior => refuse(
            "nao e guerreiro",
            "Só a classe Warrior tem posição.",
            "Only the class Warrior has a stance.",
        ),
        ArenaError::InvalidTeams => Refusal::new("times invalidos", why_no_battle(arena, command)),
        ArenaError::InBattle => refuse(
            "batalha em curso",
            "Saia da batalha antes de mudar os personagens.",
            "Leave the battle before changing the characters.",
        ),
        ArenaError::WrongTarget => refuse(
            "alvo invalido",
            "Na batalha, ataca-se um rival de pé e cura-se um aliado de pé.",
            "In a battle, you attack a standing rival and heal a standing ally.",
        ),
        ArenaError::BattleOver => refuse(
            "batalha encerrada",
            "A batalha acabou. Comece outra, ou saia dela.",
            "The battle is over. Start another, or leave it.",
        ),
        ArenaError::NoBattle => {
            refuse("sem batalha", "Não há batalha em curso.", "No battle is being fought.")
        }
        ArenaError::OutOfTurn => {
            let actor = arena.battle().and_then(|battle| battle.actor(arena.fighters()));
            let actor = actor.map(|place| shown_name(&name_at(arena, place))).unwrap_or_default();
            Refusal::new("nao e sua vez", text!("É a vez de {actor}.", "It is {actor}’s turn."))
        }
    }
}
