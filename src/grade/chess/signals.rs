//! Learns how a program tells of check and of mate: by what it says then, and never in a calm position.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::argument::Argument;
use super::binding::role;
use super::hints::{CHECK, MATE, OVER, is_hinted, words_in};
use super::rules::{Rules, Status};
use super::source::{Source, is_telling};
use super::table::{Game, Table};
use crate::domain::chess::Color;
use crate::grade::report::{Corrections, Role};
use crate::grade::words::words;

/// How many calm positions a question is put in, if it still seems to tell something.
const MOST_CALM: usize = 30;

/// The subject's steps after which one question is put in no more checks.
const BUDGET: u64 = 15_000_000;

/// A token that a source gives in no calm position.
#[derive(Clone)]
pub struct Clue {
    pub source: Source,
    token: String,
    checks: usize,
    mates: usize,
}

impl Clue {
    pub fn fires(&self, table: &Table, game: &Game) -> bool {
        self.source.read(table, game).is_some_and(|tokens| tokens.contains(&self.token))
    }

    fn says_mate(&self) -> bool {
        is_hinted(&self.token, MATE) || is_hinted(&self.token, OVER)
    }

    fn says_check(&self) -> bool {
        is_hinted(&self.token, CHECK) && !self.says_mate()
    }
}

#[derive(Clone, Default)]
pub struct Signals {
    pub check: Vec<Clue>,
    pub mate: Vec<Clue>,
    /// Whether the clues of mate say so in words, and cannot be taken for those of check.
    pub is_mate_named: bool,
    /// A flag for the match's end that no mate raises, where nothing else records it.
    pub idle_flag: Option<Source>,
    /// The sides that were seen in check.
    pub checked: Vec<Color>,
    /// The names of the questions that were answered.
    pub answered: BTreeSet<String>,
    pub roles: Vec<Role>,
}

struct Samples<'a> {
    calm: Vec<&'a Game>,
    checks: Vec<&'a Game>,
    mates: Vec<&'a Game>,
}

impl<'a> Samples<'a> {
    fn of(reached: &'a [Rc<Game>]) -> Self {
        let mut samples = Self { calm: Vec::new(), checks: Vec::new(), mates: Vec::new() };
        for game in reached {
            let rules = Rules::of(game.layout);
            match rules.status(game.turn) {
                Status::Calm if rules.is_pressed(game.turn) => {}
                Status::Calm => samples.calm.push(game),
                Status::Check => samples.checks.push(game),
                Status::Mate => samples.mates.push(game),
            }
        }
        // Late positions have had captures, checks and moves of the king, which may have left their marks.
        samples.calm.sort_by_key(|game| std::cmp::Reverse(game.history.len()));
        samples
    }

    /// None if the source never answers.
    fn clues(&self, table: &Table, source: &Source) -> Option<Vec<Clue>> {
        let limit = table.start.driver.steps_spent() + BUDGET;
        let read = |game: &&Game| source.read(table, game);
        let usual: BTreeSet<String> = self.calm.iter().take(2).filter_map(read).flatten().collect();
        let first = self.checks.iter().take(2).chain(self.mates.iter().take(2));
        let glimpse = first.filter_map(read).reduce(|all, more| [all, more].concat())?;
        if source.is_question() && !is_telling(source.name()) && glimpse.iter().all(|it| usual.contains(it)) {
            return Some(Vec::new());
        }
        let has_budget = |game: &&&Game| game.driver.steps_spent() < limit;
        let [mates, checks] = [&self.mates, &self.checks]
            .map(|games| games.iter().take_while(has_budget).filter_map(read).collect::<Vec<_>>());
        let mut tokens: BTreeSet<String> = checks.iter().chain(&mates).flatten().cloned().collect();
        // A flag that is always down is a clue that never fires.
        tokens.extend(
            usual.contains(&format!("{} false", source.name())).then(|| format!("{} true", source.name())),
        );
        let stride = if source.is_question() { self.calm.len().div_ceil(MOST_CALM).max(1) } else { 1 };
        for game in self.calm.iter().step_by(stride) {
            if !tokens.is_empty() {
                let said = read(game).unwrap_or_default();
                tokens.retain(|token| !said.contains(token));
            }
        }
        let clue = |token: String| {
            let count = |readings: &[Vec<String>]| readings.iter().filter(|it| it.contains(&token)).count();
            Clue { source: source.clone(), checks: count(&checks), mates: count(&mates), token }
        };
        Some(tokens.into_iter().map(clue).collect())
    }
}

impl Signals {
    pub fn learn(table: &Table, reached: &[Rc<Game>], corrections: &Corrections) -> Self {
        let (samples, sources) = (Samples::of(reached), Source::all(table));
        let mut signals =
            Self { checked: samples.checks.iter().map(|game| game.turn).collect(), ..Self::default() };
        let mut clues = Vec::new();
        for source in &sources {
            let Some(found) = samples.clues(table, source) else { continue };
            signals.answered.insert(source.name().into());
            clues.extend(found);
        }
        let mut labels: Vec<String> = clues.iter().map(|it| it.source.label(table)).collect();
        labels.dedup();
        let allowed = |id: &str| -> Vec<Clue> {
            let wanted = corrections.get(id).filter(|it| labels.contains(it));
            clues
                .iter()
                .filter(|it| wanted.is_none_or(|wanted| *wanted == it.source.label(table)))
                .cloned()
                .collect()
        };
        signals.check = check_clues(&allowed("check"), &samples);
        signals.mate = mate_clues(&allowed("mate"), &samples);
        signals.is_mate_named = signals.mate.iter().any(Clue::says_mate);
        signals.idle_flag = idle_flag(table, &sources, &signals.mate);
        let titles = [
            ("check", words("o aviso de xeque", "the sign of check")),
            ("mate", words("o aviso de mate", "the sign of mate")),
        ];
        for (title, clues) in titles.into_iter().zip([&signals.check, &signals.mate]) {
            let chosen = clues.first().map(|it| it.source.label(table));
            signals.roles.push(role(title, chosen, labels.clone(), corrections));
        }
        signals
    }
}

/// The clues that pass the first test which any passes.
fn first_group(clues: &[Clue], tests: &[&dyn Fn(&Clue) -> bool]) -> Vec<Clue> {
    let groups = tests.iter().map(|test| clues.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>());
    groups.into_iter().find(|group| !group.is_empty()).unwrap_or_default()
}

/// What the program announces counts before what it can be asked.
fn check_clues(clues: &[Clue], samples: &Samples) -> Vec<Clue> {
    let is_named = |it: &Clue| it.says_check() && it.checks > 0;
    let ends_in_check =
        |it: &Clue| words_in(it.source.name()).last().is_some_and(|word| CHECK.contains(&word.as_str()));
    let most = clues.iter().filter(|it| !it.says_mate()).map(|it| it.checks).max().unwrap_or(0);
    first_group(
        clues,
        &[
            &|it| is_named(it) && !it.source.is_question(),
            &|it| is_named(it) && !it.source.is_private_question(),
            &|it| {
                it.says_check()
                    && ends_in_check(it)
                    && !it.source.is_private_question()
                    && samples.checks.len() > 2
            },
            &|it| !it.says_mate() && it.checks == most && most > 2 && most * 4 >= samples.checks.len() * 3,
        ],
    )
}

fn mate_clues(clues: &[Clue], samples: &Samples) -> Vec<Clue> {
    let marks_mates =
        |it: &Clue| (it.mates == samples.mates.len() || it.checks == 0) && it.mates > 1 && !it.says_check();
    let rank = |it: &Clue| (it.mates, std::cmp::Reverse(it.checks));
    let is_sharp = |it: &Clue| marks_mates(it) && it.checks * 3 < samples.checks.len() * 2;
    let best = clues.iter().filter(|it| is_sharp(it)).map(rank).max();
    let is_best = |it: &Clue| is_sharp(it) && Some(rank(it)) == best;
    first_group(clues, &[&|it| it.says_mate() && it.mates > 0, &is_best])
}

fn idle_flag(table: &Table, sources: &[Source], mate: &[Clue]) -> Option<Source> {
    let records_it = |it: &Clue| match &it.source {
        Source::Told => it.token.ends_with(" exit"),
        Source::Field(..) => !it.token.ends_with(" set"),
        Source::Question(_) => is_hinted(&it.token, OVER) && !it.token.ends_with(" set"),
    };
    let is_flag = |it: &&Source| {
        let is_boolean = |token: &String| token.ends_with(" true") || token.ends_with(" false");
        matches!(it, Source::Field(Some(Argument::Held(_)) | None, _))
            && is_hinted(it.name(), OVER)
            && it.read(table, &table.start).is_some_and(|tokens| tokens.iter().any(is_boolean))
    };
    sources.iter().find(is_flag).filter(|_| !mate.iter().any(records_it)).cloned()
}
