//! The map's commands.

use std::fmt;

use crate::domain::map::{Direction, Map, MapError, MapGame, Pokemon};
use crate::shell::characters::isolated;
use crate::shell::limits::excerpt;
use crate::shell::{Field, Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};

/// A command of the map game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MapCommand {
    /// The trainer's name, then the width, the height and the seed.
    Init(String, Option<(i32, i32, Option<i64>)>),
    Move(Direction),
    GoTo(i32, i32),
    Add(String, i32),
    /// A member, counted from 1.
    Release(i32),
    Catch,
    List,
    Show,
}

/// What a change of the map game did.
#[derive(Debug, Clone)]
pub enum MapEvent {
    Started,
    Walked { direction: Direction, x: i32, y: i32, met: Option<Pokemon> },
    Placed(i32, i32),
    Added(Pokemon),
    Released(Pokemon),
    Caught(Pokemon),
    Fled(Pokemon),
}

/// Each direction's words; history keeps the first.
const DIRECTIONS: [(Direction, &[&str]); 4] = [
    (Direction::Up, &["cima", "up"]),
    (Direction::Down, &["baixo", "down"]),
    (Direction::Left, &["esq", "esquerda", "left"]),
    (Direction::Right, &["dir", "direita", "right"]),
];

/// The word that history keeps for a direction.
pub fn direction_word(direction: Direction) -> &'static str {
    DIRECTIONS[direction as usize].1[0]
}

fn direction_named(word: &str) -> Option<Direction> {
    DIRECTIONS
        .iter()
        .find(|(_, words)| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
        .map(|found| found.0)
}

impl fmt::Display for MapCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Init(name, None) => write!(f, "init {}", Words::quote(name)),
            Self::Init(name, Some((width, height, None))) => {
                write!(f, "init {} {width} {height}", Words::quote(name))
            }
            Self::Init(name, Some((width, height, Some(seed)))) => {
                write!(f, "init {} {width} {height} {seed}", Words::quote(name))
            }
            Self::Move(direction) => write!(f, "move {}", direction_word(*direction)),
            Self::GoTo(x, y) => write!(f, "goto {x} {y}"),
            Self::Add(name, level) => write!(f, "add {} {level}", Words::quote(name)),
            Self::Release(number) => write!(f, "release {number}"),
            Self::Catch => f.write_str("catch"),
            Self::List => f.write_str("list"),
            Self::Show => f.write_str("show"),
        }
    }
}

impl Game for MapGame {
    const KIND: GameKind = GameKind::Map;
    const DEFAULT_INIT: &'static str = "init Ana";
    const USAGE: &'static [Usage] = &[
        Usage::new(
            "init NAME [WIDTH HEIGHT [SEED]]",
            "novo jogo; sem semente não há grama",
            "new game; no grass without a seed",
        ),
        Usage::new(
            "move cima|baixo|esq|dir",
            "dá um passo; basta a direção",
            "takes a step; the direction alone will do",
        ),
        Usage::new(
            "goto X Y",
            "põe o treinador na coluna X, linha Y",
            "places the trainer at column X, row Y",
        ),
        Usage::new("add NAME [LEVEL]", "põe um Pokemon na equipe", "adds a Pokemon to the team"),
        Usage::new("release N", "solta o N-ésimo da equipe", "releases the Nth member"),
        Usage::new("catch", "tenta capturar o Pokemon selvagem", "tries to catch the wild Pokemon"),
        Usage::new("list", "lista a equipe, sem as vagas vazias", "lists the team, without its empty slots"),
        Usage::new(
            "show",
            "desenha o mapa, com T na coluna x e linha y",
            "draws the map, with T at column x and row y",
        ),
        Usage::new("sair", "o mesmo que end", "the same as end"),
    ];

    type Command = MapCommand;
    type Event = MapEvent;

    fn parse(&self, words: &mut Words) -> Result<MapCommand, Refusal> {
        Ok(match words.command() {
            "init" if words.left() <= 1 => MapCommand::Init(words.field(Field::Name, Words::name)?, None),
            "init" => {
                let name = words.field(Field::Name, Words::name)?;
                let (width, height) =
                    (words.field(Field::Width, Words::integer)?, words.field(Field::Height, Words::integer)?);
                let any_number = |words: &mut Words| words.number(i64::MIN..=i64::MAX);
                let seed = (words.left() > 0).then(|| words.field(Field::Seed, any_number)).transpose()?;
                MapCommand::Init(name, Some((width, height, seed)))
            }
            "move" => {
                let word = words.word()?;
                words.finish()?;
                MapCommand::Move(direction_named(&word).ok_or_else(|| {
                    let word = excerpt(&word);
                    Refusal::new(
                        "direcao invalida",
                        text!(
                            "“{word}” não é uma direção: use cima, baixo, esq ou dir.",
                            "“{word}” is no direction: use up, down, left or right."
                        ),
                    )
                })?)
            }
            "goto" => MapCommand::GoTo(
                words.field(Field::Column, Words::integer)?,
                words.field(Field::Row, Words::integer)?,
            ),
            "add" if words.left() <= 1 => {
                MapCommand::Add(words.field(Field::Name, Words::name)?, *Pokemon::LEVELS.start())
            }
            "add" => MapCommand::Add(
                words.field(Field::Name, Words::name)?,
                words.field(Field::Level, Words::integer)?,
            ),
            "release" => MapCommand::Release(words.integer()?),
            "catch" => MapCommand::Catch,
            "list" => MapCommand::List,
            "show" => MapCommand::Show,
            other => MapCommand::Move(direction_named(other).ok_or_else(|| Refusal::unknown(other))?),
        })
    }

    fn apply(&mut self, command: &MapCommand) -> Result<Outcome<Self>, Refusal> {
        if let MapCommand::Init(name, _) | MapCommand::Add(name, _) = command {
            Words::check_name(name)?;
        }
        perform(self, command).map_err(|error| refusal(error, self).about_any(field_at_fault(error, command)))
    }

    fn reply(event: &MapEvent) -> Vec<String> {
        match event {
            MapEvent::Walked { met: Some(wild), .. } => vec![format!("encontro: {}", describe(wild))],
            MapEvent::Caught(wild) => vec![format!("capturou: {}", describe(wild))],
            MapEvent::Fled(wild) => vec![format!("fugiu: {}", describe(wild))],
            _ => Vec::new(),
        }
    }

    fn narrate(event: &MapEvent) -> Text {
        let about = |pokemon: &Pokemon| {
            let (name, level) = (isolated(pokemon.name()), pokemon.level());
            text!("{name} (nível {level})", "{name} (level {level})")
        };
        match event {
            MapEvent::Started => Text::new(
                "Novo jogo: o treinador começa em (0, 0), no canto de cima à esquerda.",
                "New game: the trainer starts at (0, 0), the top left.",
            ),
            MapEvent::Walked { direction, x, y, met } => {
                let change = ["y − 1", "y + 1", "x − 1", "x + 1"][*direction as usize];
                let walked = text!(
                    "Andou ({change}) para a coluna {x}, linha {y}.",
                    "Walked ({change}) to column {x}, row {y}."
                );
                met.iter().fold(walked, |told, wild| {
                    told.then(&text!(
                        "Apareceu {wild} na grama!",
                        "{wild} appeared in the grass!",
                        wild = about(wild)
                    ))
                })
            }
            MapEvent::Placed(x, y) => text!(
                "Foi posto na coluna {x}, linha {y}, sem encontro.",
                "Placed at column {x}, row {y}, with no encounter."
            ),
            MapEvent::Added(who) => text!(
                "{who} ocupou a primeira vaga livre.",
                "{who} took the first empty slot.",
                who = about(who)
            ),
            MapEvent::Released(who) => text!(
                "{who} foi solto, e os seguintes subiram uma vaga.",
                "{who} was released, and those after it moved up.",
                who = about(who)
            ),
            MapEvent::Caught(who) => text!("{who} foi capturado!", "{who} was caught!", who = about(who)),
            MapEvent::Fled(who) => {
                text!("{who} escapou e fugiu.", "{who} broke free and fled.", who = about(who))
            }
        }
    }

    fn probes(command: &MapCommand) -> &'static [&'static str] {
        match command {
            MapCommand::Add(..) | MapCommand::Release(_) | MapCommand::Catch => &["list"],
            _ => &["show"],
        }
    }
}

fn perform(game: &mut MapGame, command: &MapCommand) -> Result<Outcome<MapGame>, MapError> {
    let event = match *command {
        MapCommand::Init(ref name, size) => {
            *game = match size {
                Some((width, height, seed)) => MapGame::start(name, Map::new(width, height)?, seed),
                None => MapGame::new(name),
            };
            MapEvent::Started
        }
        MapCommand::Move(direction) => {
            game.walk(direction)?;
            MapEvent::Walked {
                direction,
                x: game.trainer().x(),
                y: game.trainer().y(),
                met: game.wild().cloned(),
            }
        }
        MapCommand::GoTo(x, y) => game.go_to(x, y).map(|()| MapEvent::Placed(x, y))?,
        MapCommand::Add(ref name, level) => {
            let pokemon = Pokemon::new(name, level)?;
            game.add(pokemon.clone()).map(|()| MapEvent::Added(pokemon))?
        }
        MapCommand::Release(number) => MapEvent::Released(
            game.release(usize::try_from(number.saturating_sub(1)).or(Err(MapError::EmptySlot))?)?,
        ),
        MapCommand::Catch => {
            let wild = game.wild().cloned();
            let outcome = if game.catch()? { MapEvent::Caught } else { MapEvent::Fled };
            wild.map(outcome).ok_or(MapError::NothingToCatch)?
        }
        MapCommand::List => {
            let team = (1..)
                .zip(game.trainer().list())
                .map(|(number, pokemon)| format!("{number}. {}", describe(pokemon)));
            let lines: Vec<String> = team.collect();
            return Ok(Outcome::Answered(if lines.is_empty() { vec!["equipe vazia".into()] } else { lines }));
        }
        MapCommand::Show => {
            let (mut lines, trainer) = (game.draw(), game.trainer());
            lines.push(format!("{} ({}, {})", trainer.name(), trainer.x(), trainer.y()));
            return Ok(Outcome::Answered(lines));
        }
    };
    Ok(Outcome::Changed(command.clone(), event))
}

fn field_at_fault(error: MapError, command: &MapCommand) -> Option<Field> {
    match (error, command) {
        (MapError::InvalidSize, MapCommand::Init(_, Some((width, ..)))) if !Map::SIDES.contains(width) => {
            Some(Field::Width)
        }
        (MapError::InvalidSize, _) => Some(Field::Height),
        (MapError::InvalidLevel, _) => Some(Field::Level),
        _ => None,
    }
}

fn describe(pokemon: &Pokemon) -> String {
    format!("{} (nivel {})", pokemon.name(), pokemon.level())
}

fn refusal(error: MapError, game: &MapGame) -> Refusal {
    let (last_x, last_y) = (game.map().width() - 1, game.map().height() - 1);
    let members = game.trainer().pokemons().iter().flatten().count();
    match error {
        MapError::InvalidSize => Refusal::argument(Text::new(
            "Cada lado do mapa vai de 1 a 100.",
            "Each side of the map is from 1 to 100.",
        )),
        MapError::InvalidLevel => {
            Refusal::argument(Text::new("O nível vai de 1 a 100.", "A level is from 1 to 100."))
        }
        MapError::EmptySlot => Refusal::argument(text!(
            "Não há ninguém nessa vaga: a equipe tem {members}, contados a partir de 1.",
            "Nobody is in that slot: the team has {members}, counted from 1."
        )),
        MapError::InvalidPosition => Refusal::new(
            "posicao invalida",
            text!(
                "Fora do mapa: x vai de 0 a {last_x}, e y de 0 a {last_y}. O treinador fica onde está.",
                "Off the map: x is from 0 to {last_x}, and y from 0 to {last_y}. The trainer stays put."
            ),
        ),
        MapError::TeamFull => Refusal::new(
            "equipe cheia",
            text!(
                "Equipe cheia: só cabem {members}. Solte alguém antes.",
                "Team full: only {members} fit. Release someone first."
            ),
        ),
        MapError::NothingToCatch => Refusal::new(
            "nenhum pokemon por perto",
            Text::new(
                "Nenhum Pokemon por perto. Ande pela grama para encontrar um.",
                "No Pokemon is near. Walk through the grass to meet one.",
            ),
        ),
    }
}
