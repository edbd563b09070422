//! Finds the match, its board and the way to move, by trying each candidate.

use super::argument::{Argument, Call, Occasion};
use super::console::{mains, prompts, typings};
use super::exam::{self, Marks, spellings};
use super::forms::Forms;
use super::naming;
use super::opening::{Opener, Opening, match_classes};
use super::route::holdings;
use super::rules::moves;
use super::sight::Sight;
use super::table::{Action, Game, Mover, Table};
use crate::domain::chess::Color;
use crate::grade::report::{Corrections, Role, explain};
use crate::grade::subject::{Class, Driver, Kind, Outline, Program, Value};
use crate::grade::words::{Words, words};
use crate::workshop::protocol::Problem;

/// Of the subject's steps, for calls and then again for the console.
const BUDGET: u64 = 15_000_000;
/// An attempt counts as at least this many, for the copy that it runs in.
const STEPS_PER_CANDIDATE: u64 = 4_000;
/// Likewise, for the search of its heap.
const STEPS_PER_OPENING: u64 = 50_000;
/// Looking for a mate by brute force takes some millions.
const STEPS_PER_MOVE: u64 = 10_000_000;
const MAIN: &str = "main";

/// What was found.
#[derive(Default)]
pub struct Binding {
    /// With a mover if there are marks, and else only to look at.
    pub table: Option<Table>,
    pub marks: Option<Marks>,
    /// The program's own loop, if it could be played.
    pub console: Option<Table>,
    /// What stopped a run that might have been a move.
    stop: Option<Problem>,
    /// The labels of all that moved a piece.
    pub movers: Vec<String>,
    opener: String,
}

struct Search<'a> {
    found: Binding,
    corrections: &'a Corrections,
    fresh: Driver,
    /// The class whose openings are being tried.
    opener: String,
    limit: u64,
    waiting: Vec<Driver>,
}

impl Binding {
    pub fn of(program: &Program, corrections: &Corrections) -> (Self, Vec<Role>) {
        let fresh = program.start();
        let outline = fresh.outline().clone();
        let classes = match_classes(&outline);
        let mut openers: Vec<String> = classes.iter().map(|it| it.name.clone()).collect();
        openers.extend(outline.has_main.then(|| MAIN.into()));
        let wanted = corrections.get("match").filter(|it| openers.contains(it));
        let (limit, opener) = (fresh.steps_spent() + BUDGET, String::new());
        let mut search =
            Search { found: Self::default(), corrections, fresh, opener, limit, waiting: Vec::new() };
        for class in classes.into_iter().filter(|class| wanted.is_none_or(|it| *it == class.name)) {
            search.try_class(&outline, class);
        }
        search.try_consoles(wanted.is_none_or(|it| it == MAIN));
        let mut found = search.found;
        for table in found.table.iter_mut().filter(|_| found.marks.is_some()).chain(&mut found.console) {
            table.start.driver.allow_steps(STEPS_PER_MOVE);
            naming::settle(table);
        }
        let roles = found.roles(openers, corrections);
        (found, roles)
    }

    pub fn playable(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.marks.is_some())
    }

    /// What keeps the program from being played, and the role that would settle it.
    pub fn lack(&self, program: &Program) -> (Words, &'static str) {
        match (&self.table, self.stop.as_ref().or(program.problems.first())) {
            (None, Some(problem)) => (explain(problem), "match"),
            (None, _) => {
                let why = words(
                    "Não foi possível criar uma partida com as peças no tabuleiro.",
                    "Could not make a match with the pieces on its board.",
                );
                (why, "match")
            }
            (_, Some(stop)) => (explain(stop), "move"),
            _ => {
                let why = words(
                    "O tabuleiro foi encontrado, mas nenhum método nem comando moveu uma peça nele.",
                    "The board was found, but no method or command moved a piece on it.",
                );
                (why, "move")
            }
        }
    }

    fn roles(&self, openers: Vec<String>, corrections: &Corrections) -> Vec<Role> {
        let (opener, mover) = (self.table.as_ref().map(|_| self.opener.clone()), self.playable().map(label));
        let board = self.table.as_ref().map(|table| table.sight.grid.label.clone());
        vec![
            role(("match", words("a partida", "the match")), opener, openers, corrections),
            role(("board", words("o tabuleiro", "the board")), board, Vec::new(), corrections),
            role(("move", words("o lance", "the move")), mover, self.movers.clone(), corrections),
        ]
    }
}

pub fn role(
    (id, title): (&str, Words),
    chosen: Option<String>,
    candidates: Vec<String>,
    corrections: &Corrections,
) -> Role {
    let is_corrected = chosen.is_some() && corrections.get(id) == chosen.as_ref();
    Role { id: id.into(), title, chosen, candidates, is_corrected }
}

/// The methods that it calls, or what it types for e2 to e4.
pub fn label(table: &Table) -> String {
    let mut driver = table.start.driver.clone();
    let mut occasion =
        Occasion { spelling: table.mover.spelling, ..Occasion::of_side(&table.sight, Color::White) };
    occasion.step = moves("e2e4").next().unwrap_or(occasion.step);
    let part = |action: &Action| match action {
        Action::Call(call) => Some(driver.outline().label(&call.method)),
        Action::Type(line) => Some(line.value(&mut driver, &occasion).ok()?.text()?.to_owned()),
        Action::Set(..) => None,
    };
    let parts: Vec<String> = table.mover.actions.iter().filter_map(part).collect();
    parts.join(if table.mover.is_typed() { " ⏎ " } else { " + " })
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        self.fresh.steps_spent() > self.limit
    }

    /// With a correction, all is tried, so that the other choices stay on offer.
    fn is_done(&self) -> bool {
        self.is_spent()
            || (self.found.marks.is_some_and(|it| it.keeps_turns) && !self.corrections.contains_key("move"))
    }

    fn try_class(&mut self, outline: &Outline, class: &Class) {
        self.opener.clone_from(&class.name);
        let mut opener = Opener { outline, colors: None };
        // Players that we make must be given the pieces' own words for the colours, which only a board can tell.
        for _ in 0..2 {
            let colors = self.found.table.as_ref().and_then(|table| {
                let (_, values) = table.sight.colors.as_ref()?;
                let [white, black] =
                    [Color::White, Color::Black].map(|it| values.get(table.sight.frame.end_of(it)));
                Some([white?.clone(), black?.clone()])
            });
            if self.is_done() || (opener.colors.is_some() && opener.colors == colors) {
                return;
            }
            opener.colors = colors;
            for made in opener.made(&self.fresh, class) {
                self.try_starting(&opener, &made, 2);
            }
            if self.found.table.is_none() {
                return;
            }
        }
    }

    /// A board may need one call to be set up, and the players another.
    fn try_starting(&mut self, opener: &Opener, opening: &Opening, calls_left: usize) {
        if opening.is_waiting {
            return self.waiting.push(opening.driver.clone());
        }
        self.limit = self.limit.saturating_sub(STEPS_PER_OPENING);
        let has_board = self.try_opening(opening, Self::try_calls);
        if calls_left == 0 || self.is_done() {
            return;
        }
        let fingerprint =
            |it: &Opening| holdings(&*it.driver, &it.roots).into_iter().map(|it| it.view).collect::<Vec<_>>();
        let before = fingerprint(opening);
        for started in opener.started(opening) {
            let sets_up = !has_board && table_of(&started).is_some();
            if !self.is_done() && (started.is_waiting || sets_up || fingerprint(&started) != before) {
                self.try_starting(opener, &started, if has_board { 0 } else { calls_left - 1 });
            }
        }
    }

    fn try_opening(&mut self, opening: &Opening, try_movers: fn(&mut Self, &mut Table)) -> bool {
        let Some(mut table) = table_of(opening) else { return false };
        if self.found.table.is_none() {
            (self.found.table, self.found.opener) = (Some(table.clone()), self.opener.clone());
        }
        try_movers(self, &mut table);
        true
    }

    fn try_calls(&mut self, table: &mut Table) {
        let model = table.clone();
        let forms = Forms::of(&model);
        let alone = |calls: Vec<Call>| calls.into_iter().map(|it| vec![Action::Call(it)]).collect::<Vec<_>>();
        let mut all = Vec::new();
        for (extras, are_rare) in [(0, false), (1, false), (2, false), (0, true)] {
            if !self.is_done() {
                let calls = forms.moves(extras);
                self.try_each(table, alone(calls.clone()), are_rare);
                all.extend(calls.into_iter().filter(|_| !are_rare));
            }
        }
        if !self.is_done() {
            self.try_each(
                table,
                forms.two_steps().into_iter().map(|it| it.map(Action::Call).into()).collect(),
                false,
            );
        }
        // The caller may be meant to ask before it moves.
        if self.found.marks.is_some_and(|it| !it.keeps_turns && !it.knows_shapes)
            && let Some(carry) = self.found.table.as_ref().map(|it| it.mover.actions.clone())
        {
            all.retain(|it| matches!(it.method.returns, Kind::Bool | Kind::Any) && self.is_guard(table, it));
            let guarded = all.into_iter().map(|guard| [vec![Action::Call(guard)], carry.clone()].concat());
            self.try_each(table, guarded.collect(), false);
        }
    }

    /// Whether a call says yes to legal moves and no to misshapen ones.
    fn is_guard(&self, table: &mut Table, call: &Call) -> bool {
        let spelling = self.found.table.as_ref().map(|it| it.mover.spelling).unwrap_or_default();
        table.mover = Mover { actions: vec![Action::Call(call.clone())], spelling, handover: None };
        let answer = |step| table.attempt(&table.start, step).ran.value() == Some(&Value::Bool(true));
        moves("b1c3 c2c3 b1b4 c2c5").map(answer).eq([true, true, false, false])
    }

    fn try_consoles(&mut self, tries_main: bool) {
        self.limit = self.fresh.steps_spent() + BUDGET;
        let mains = if tries_main { mains(&self.fresh) } else { Vec::new() };
        if !mains.is_empty() {
            self.opener = MAIN.into();
        }
        for opening in mains.into_iter().chain(std::mem::take(&mut self.waiting)).flat_map(prompts) {
            if self.is_spent() || self.found.console.is_some() {
                return;
            }
            self.try_opening(&opening, |search, table| search.try_each(table, typings(), false));
        }
    }

    fn try_each(&mut self, table: &mut Table, candidates: Vec<Vec<Action>>, are_rare: bool) {
        for actions in candidates {
            for spelling in spellings(are_rare) {
                table.mover = Mover { actions: actions.clone(), spelling, handover: None };
                let is_typed = table.mover.is_typed();
                let is_named =
                    table.mover.has(&|it| matches!(it, Argument::Joined(parts) if parts.len() > 1));
                if self.is_spent() || (is_typed && self.found.console.is_some()) {
                    return;
                } else if is_named && table.mover.is_lettered() && spelling.first == 0 && !is_typed {
                    continue;
                }
                self.limit = self.limit.saturating_sub(STEPS_PER_CANDIDATE);
                match exam::open(table) {
                    Ok(opened) => self.weigh(table, &opened),
                    Err(None) => continue,
                    Err(stop) => self.found.stop = self.found.stop.take().or(stop),
                }
                break;
            }
        }
    }

    fn weigh(&mut self, table: &mut Table, opened: &Game) {
        let (marks, name) = (exam::examine(table, opened), label(table));
        let found = &mut self.found;
        if table.mover.is_typed() && marks.is_referee() {
            found.console = Some(table.clone());
        }
        let wanted = self.corrections.get("move");
        let held = found.playable().map(|it| (Some(&label(it)) == wanted, found.marks));
        if Some((Some(&name) == wanted, Some(marks))) > held {
            (found.table, found.marks, found.opener) =
                (Some(table.clone()), Some(marks), self.opener.clone());
        }
        if !found.movers.contains(&name) {
            found.movers.push(name);
        }
    }
}

fn table_of(Opening { driver, roots, .. }: &Opening) -> Option<Table> {
    let holdings = holdings(&**driver, roots);
    let sight = Sight::find(&**driver, &holdings)?;
    let start = Game::begin(driver.clone(), &sight, Color::White);
    // A main that has played some moves of its own shows no start.
    let has_begun = [Color::White, Color::Black]
        .iter()
        .flat_map(|it| start.layout.men_of(*it))
        .any(|it| (2..6).contains(&it.0.rank()));
    (!has_begun).then(|| Table { sight, holdings, mover: Mover::default(), start })
}
