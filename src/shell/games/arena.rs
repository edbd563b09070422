//! The arena behind the protocol.

pub use super::arena_commands::ArenaCommand;
pub use super::arena_events::{ActionReport, ArenaEvent};
pub use super::arena_fighters::{Class, extra_of, is_defending, name_at};
use super::arena_words::{narrate, not_found, refusal};
use crate::domain::arena::{
    Action, Arena, ArenaError, Battle, Character, Fighter, Mage, Thief, Verdict, Warrior,
};
use crate::opponent::tactics;
use crate::shell::limits::excerpt;
use crate::shell::{Field, Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};

const MAX_POINTS: i64 = 1_000_000;

impl Game for Arena {
    const KIND: GameKind = GameKind::Arena;
    const DEFAULT_INIT: &'static str = "init";
    const USAGE: &'static [Usage] = &[
        Usage::new("init", "esvazia a arena", "empties the arena"),
        Usage::new(
            "add character|thief NAME LIFE ATTACK DEFENSE",
            "cria um personagem ou ladino",
            "makes a character or a thief",
        ),
        Usage::new(
            "add mage|warrior NAME LIFE ATTACK DEFENSE EXTRA",
            "EXTRA é a magia ou o escudo",
            "EXTRA is the magic or the shield",
        ),
        Usage::new(
            "edit A CLASS NAME LIFE ATTACK DEFENSE [EXTRA]",
            "põe outro personagem no lugar de A",
            "puts another character in the place of A",
        ),
        Usage::new("remove A", "tira A da arena", "takes A out of the arena"),
        Usage::new("attack A B", "A ataca B", "A attacks B"),
        Usage::new("heal A B", "o mago A cura B", "the mage A heals B"),
        Usage::new("stance A", "o guerreiro A muda de posição", "the warrior A switches stance"),
        Usage::new(
            "show",
            "lista todos por ordem de chegada; D nunca inclui o escudo",
            "lists everyone in order of arrival; D never includes the shield",
        ),
        Usage::new(
            "battle A [B [C]] vs D [E [F]]",
            "começa uma batalha por turnos",
            "starts a battle in turns",
        ),
        Usage::new("auto", "o computador joga o turno", "the computer plays the turn"),
        Usage::new("status", "diz de quem é a vez, ou o resultado", "tells whose turn it is, or the result"),
        Usage::new("retreat", "sai da batalha", "leaves the battle"),
    ];

    type Command = ArenaCommand;
    type Event = ArenaEvent;

    fn parse(&self, words: &mut Words) -> Result<ArenaCommand, Refusal> {
        Ok(match words.command() {
            "init" => ArenaCommand::Init,
            "add" => parse_character(words, ArenaCommand::Add)?,
            "edit" => {
                let old = words.word()?;
                parse_character(words, |class, name, points| ArenaCommand::Edit(old, class, name, points))?
            }
            "remove" => ArenaCommand::Remove(words.word()?),
            "attack" => ArenaCommand::Attack(words.word()?, words.word()?),
            "heal" => ArenaCommand::Heal(words.word()?, words.word()?),
            "stance" => ArenaCommand::Stance(words.word()?),
            "battle" => {
                let mut teams = [Vec::new(), Vec::new()];
                while !words.keyword("vs") {
                    teams[0].push(words.word()?);
                }
                while words.left() > 0 {
                    teams[1].push(words.word()?);
                }
                ArenaCommand::Battle(teams)
            }
            "auto" => ArenaCommand::Auto,
            "retreat" => ArenaCommand::Retreat,
            "status" => ArenaCommand::Status,
            "show" => ArenaCommand::Show,
            other => return Err(Refusal::unknown(other)),
        })
    }

    fn apply(&mut self, command: &ArenaCommand) -> Result<Outcome<Self>, Refusal> {
        let place = |name: &String| self.place_of(name).ok_or_else(|| not_found(name));
        let result = match command {
            ArenaCommand::Init => {
                *self = Self::default();
                Ok(ArenaEvent::Cleared)
            }
            ArenaCommand::Add(class, name, points) => {
                Words::check_name(name)?;
                self.add(new_fighter(*class, name, *points)).map(|()| ArenaEvent::Added(name.clone()))
            }
            ArenaCommand::Edit(old, class, name, points) => {
                Words::check_name(name)?;
                self.replace(place(old)?, new_fighter(*class, name, *points))
                    .map(|()| ArenaEvent::Edited(name.clone()))
            }
            ArenaCommand::Remove(name) => {
                self.remove(place(name)?).map(|()| ArenaEvent::Removed(name.clone()))
            }
            ArenaCommand::Attack(actor, target) => act(place(actor)?, Action::Attack(place(target)?), self),
            ArenaCommand::Heal(actor, target) => act(place(actor)?, Action::Heal(place(target)?), self),
            ArenaCommand::Stance(actor) => act(place(actor)?, Action::SwitchStance, self),
            ArenaCommand::Battle(teams) => {
                let [first, second] =
                    teams.each_ref().map(|team| team.iter().map(place).collect::<Result<Vec<_>, _>>());
                self.start_battle(&first?, &second?).map(|()| ArenaEvent::BattleStarted(verdict(self)))
            }
            ArenaCommand::Auto => match tactics::choose(self) {
                Some((actor, action)) => return self.apply(&ArenaCommand::of(self, actor, action)),
                None => {
                    Err(if self.battle().is_some() { ArenaError::BattleOver } else { ArenaError::NoBattle })
                }
            },
            ArenaCommand::Retreat => self.end_battle().map(|()| ArenaEvent::BattleLeft),
            ArenaCommand::Status => return Ok(Outcome::Answered(vec![status(self)])),
            ArenaCommand::Show if self.fighters().is_empty() => {
                return Ok(Outcome::Answered(vec!["arena vazia".into()]));
            }
            ArenaCommand::Show => {
                return Ok(Outcome::Answered(self.fighters().iter().map(|one| show(one.as_ref())).collect()));
            }
        };
        result
            .map(|event| Outcome::Changed(command.clone(), event))
            .map_err(|error| refusal(error, self, command))
    }

    fn reply(event: &ArenaEvent) -> Vec<String> {
        match event {
            ArenaEvent::Acted(report) => {
                let defeat = report.defeated.then(|| format!("derrotado: {}", report.target));
                defeat.into_iter().chain(report.verdict.map(verdict_line)).collect()
            }
            ArenaEvent::BattleStarted(verdict) => verdict.map(verdict_line).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn narrate(event: &ArenaEvent) -> Text {
        narrate(event)
    }
}

fn parse_character(
    words: &mut Words,
    command: impl FnOnce(Class, String, [i64; 4]) -> ArenaCommand,
) -> Result<ArenaCommand, Refusal> {
    let class = words.field(Field::Class, |words| {
        let word = words.word()?;
        Class::named(&word).ok_or_else(|| {
            let word = excerpt(&word);
            Refusal::argument(text!("Não há a classe “{word}”.", "There is no class “{word}”."))
        })
    })?;
    let name = words.field(Field::Name, Words::name)?;
    let mut points = |field, least| words.field(field, |words| words.number(least..=MAX_POINTS));
    let (life, attack, defense) =
        (points(Field::Life, 1)?, points(Field::Attack, 0)?, points(Field::Defense, 0)?);
    let extra = match class {
        Class::Mage => points(Field::Magic, 0)?,
        Class::Warrior => points(Field::Shield, 0)?,
        Class::Character | Class::Thief => 0,
    };
    Ok(command(class, name, [life, attack, defense, extra]))
}

/// Takes life, attack, defense and the extra figure.
pub(crate) fn new_fighter(
    class: Class,
    name: &str,
    [life, attack, defense, extra]: [i64; 4],
) -> Box<dyn Fighter> {
    let base = Character::new(name, life, attack, defense);
    match class {
        Class::Character => Box::new(base),
        Class::Thief => Box::new(Thief::new(base)),
        Class::Mage => Box::new(Mage::new(base, extra)),
        Class::Warrior => Box::new(Warrior::new(base, extra)),
    }
}

fn act(actor: usize, action: Action, arena: &mut Arena) -> Result<ArenaEvent, ArenaError> {
    let effect = arena.act(actor, action)?;
    let target = match action {
        Action::Attack(target) | Action::Heal(target) => arena.fighters()[target].as_ref(),
        Action::SwitchStance => arena.fighters()[actor].as_ref(),
    };
    Ok(ArenaEvent::Acted(ActionReport {
        actor: name_at(arena, actor),
        class: Class::of(arena.fighters()[actor].as_ref()),
        target: target.base().name().to_owned(),
        effect,
        shielded: is_defending(target),
        defeated: arena.battle().is_some() && target.life() <= 0,
        verdict: verdict(arena),
    }))
}

fn verdict(arena: &Arena) -> Option<Verdict> {
    arena.battle().and_then(Battle::verdict)
}

fn verdict_line(verdict: Verdict) -> String {
    match verdict {
        Verdict::Victory(team) => format!("vitoria: time {}", team + 1),
        Verdict::Draw => "empate: ninguem pode vencer".into(),
    }
}

fn status(arena: &Arena) -> String {
    match arena.battle().and_then(|battle| battle.actor(arena.fighters())) {
        Some(actor) => format!("vez de {}", name_at(arena, actor)),
        None => verdict(arena).map_or("sem batalha".into(), verdict_line),
    }
}

fn show(fighter: &dyn Fighter) -> String {
    let base = fighter.base();
    let extra = match (fighter.as_mage(), fighter.as_warrior()) {
        (Some(mage), _) => format!(", M:{}", mage.magic_points()),
        (_, Some(warrior)) => format!(
            ", E:{}, P:{}",
            warrior.shield_points(),
            if is_defending(fighter) { "defesa" } else { "ataque" }
        ),
        _ => String::new(),
    };
    format!(
        "{} ({}) V:{}, A:{}, D:{}{extra}",
        base.name(),
        fighter.class(),
        fighter.life(),
        base.attack_points(),
        base.defense_points()
    )
}
