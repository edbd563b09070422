//! The arena's commands.

use std::fmt;

use super::arena_words::{narrate, not_found, refusal};
use crate::domain::arena::{
    Action, Arena, ArenaError, Battle, Character, Effect, Fighter, Mage, Stance, Team, Thief, Verdict,
    Warrior,
};
use crate::opponent::tactics;
use crate::shell::limits::excerpt;
use crate::shell::{Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};

const MAX_POINTS: i64 = 1_000_000;

/// The classes that `add` can make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Character,
    Thief,
    Mage,
    Warrior,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Character, Self::Thief, Self::Mage, Self::Warrior];

    /// The word in `add`.
    pub fn word(self) -> &'static str {
        ["character", "thief", "mage", "warrior"][self as usize]
    }

    /// The class with that word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.word().eq_ignore_ascii_case(word))
    }

    /// The run-time class of a character.
    pub fn of(fighter: &dyn Fighter) -> Self {
        Self::named(fighter.class()).unwrap_or(Self::Character)
    }

    /// Whether it takes a fourth figure: magic or shield.
    pub fn has_extra(self) -> bool {
        matches!(self, Self::Mage | Self::Warrior)
    }
}

/// A command of the arena. Characters go by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ArenaCommand {
    Init,
    /// A class, a name, then life, attack, defense and the extra figure.
    Add(Class, String, [i64; 4]),
    Attack(String, String),
    Heal(String, String),
    Stance(String),
    Battle([Vec<String>; 2]),
    Auto,
    Retreat,
    Status,
    Show,
}

/// What a change of the arena did.
#[derive(Debug, Clone)]
pub enum ArenaEvent {
    Cleared,
    Added(String),
    Acted(Deed),
    BattleStarted(Option<Verdict>),
    BattleLeft,
}

/// One character's action. A change of stance has the actor as its target.
#[derive(Debug, Clone)]
pub struct Deed {
    pub actor: String,
    pub class: Class,
    pub target: String,
    pub effect: Effect,
    pub shielded: bool,
    pub defeated: bool,
    pub verdict: Option<Verdict>,
}

impl ArenaCommand {
    /// The commands that bring everyone back as they arrived, and start any battle again.
    pub fn restart(arena: &Arena) -> Vec<Self> {
        let arrivals = arena.fighters().iter().zip(arena.starting_lives()).map(|(fighter, &life)| {
            let base = fighter.base();
            let points =
                [life, base.attack_points(), base.defense_points(), extra_of(fighter.as_ref()).unwrap_or(0)];
            Self::Add(Class::of(fighter.as_ref()), base.name().to_owned(), points)
        });
        let names = |team: &Team| team.members().iter().map(|&place| name_at(arena, place)).collect();
        let battle = arena.battle().map(|battle| Self::Battle(battle.teams().each_ref().map(names)));
        [Self::Init].into_iter().chain(arrivals).chain(battle).collect()
    }

    /// The command for an action of the character at a place.
    pub fn of(arena: &Arena, actor: usize, action: Action) -> Self {
        let name = |place: usize| name_at(arena, place);
        match action {
            Action::Attack(target) => Self::Attack(name(actor), name(target)),
            Action::Heal(target) => Self::Heal(name(actor), name(target)),
            Action::SwitchStance => Self::Stance(name(actor)),
        }
    }
}

impl fmt::Display for ArenaCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = |name: &String| Words::quote(name);
        match self {
            Self::Init => f.write_str("init"),
            Self::Add(class, name, [life, attack, defense, extra]) => {
                write!(f, "add {} {} {life} {attack} {defense}", class.word(), quote(name))?;
                if class.has_extra() { write!(f, " {extra}") } else { Ok(()) }
            }
            Self::Attack(actor, target) => write!(f, "attack {} {}", quote(actor), quote(target)),
            Self::Heal(actor, target) => write!(f, "heal {} {}", quote(actor), quote(target)),
            Self::Stance(actor) => write!(f, "stance {}", quote(actor)),
            Self::Battle(teams) => {
                let [first, second] =
                    teams.each_ref().map(|team| team.iter().map(quote).collect::<Vec<_>>().join(" "));
                write!(f, "battle {first} vs {second}")
            }
            Self::Auto => f.write_str("auto"),
            Self::Retreat => f.write_str("retreat"),
            Self::Status => f.write_str("status"),
            Self::Show => f.write_str("show"),
        }
    }
}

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
            "add" => parse_add(words)?,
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
                self.add(recruit(*class, name, *points)).map(|()| ArenaEvent::Added(name.clone()))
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
        result.map(|event| Outcome::Changed(command.clone(), event)).map_err(|error| refusal(error, self))
    }

    fn reply(event: &ArenaEvent) -> Vec<String> {
        match event {
            ArenaEvent::Acted(deed) => {
                let defeat = deed.defeated.then(|| format!("derrotado: {}", deed.target));
                defeat.into_iter().chain(deed.verdict.map(verdict_line)).collect()
            }
            ArenaEvent::BattleStarted(verdict) => verdict.map(verdict_line).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn narrate(event: &ArenaEvent) -> Text {
        narrate(event)
    }
}

/// The name of the character at a place.
pub fn name_at(arena: &Arena, place: usize) -> String {
    arena.fighters().get(place).map(|fighter| fighter.base().name().to_owned()).unwrap_or_default()
}

/// A mage's magic or a warrior's shield.
pub fn extra_of(fighter: &dyn Fighter) -> Option<i64> {
    fighter.as_mage().map(Mage::magic_points).or(fighter.as_warrior().map(Warrior::shield_points))
}

/// Whether a character is a warrior behind a shield.
pub fn is_defending(fighter: &dyn Fighter) -> bool {
    fighter.as_warrior().is_some_and(|warrior| warrior.stance() == Stance::Defense)
}

fn parse_add(words: &mut Words) -> Result<ArenaCommand, Refusal> {
    let word = words.word()?;
    let class = Class::named(&word).ok_or_else(|| {
        let word = excerpt(&word);
        Refusal::argument(text!("Não há a classe “{word}”.", "There is no class “{word}”."))
    })?;
    let (name, life) = (words.name()?, words.number(1..=MAX_POINTS)?);
    let mut points = || words.number(0..=MAX_POINTS);
    Ok(ArenaCommand::Add(
        class,
        name,
        [life, points()?, points()?, if class.has_extra() { points()? } else { 0 }],
    ))
}

fn recruit(class: Class, name: &str, [life, attack, defense, extra]: [i64; 4]) -> Box<dyn Fighter> {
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
    Ok(ArenaEvent::Acted(Deed {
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
