//! Whether the team takes six, refuses a seventh, and lists just its members.

use std::collections::BTreeSet;

use super::cast::Cast;
use super::roster::{self, NAMES, Roster, mentions, texts};
use super::trial::{Miss, Tried, code, is_named, is_refusal, returned};
use crate::grade::subject::{Driver, Handle, Value};
use crate::grade::words::{Words, verbatim, words};
use crate::say;

pub struct Team<'a> {
    pub cast: &'a Cast<'a>,
    pub roster: Roster,
    pub trainer: Handle,
    /// How many it should take.
    pub size: usize,
}

impl Team<'_> {
    pub fn judge(&self, start: &Driver) -> Tried<Words> {
        let (mut driver, mut stages) = (start.clone(), vec![start.clone()]);
        // A trainer may be born with a first Pokémon.
        let room = self.size.saturating_sub(self.members(start).len());
        for (number, name) in NAMES.iter().enumerate().take(room + 2) {
            self.add(&mut driver, (name, number))?;
            stages.push(driver.clone());
        }
        let listings = stages.iter().map(|stage| self.list(&mut stage.clone())).collect::<Tried<Vec<_>>>()?;
        // A line for each member, and as many lines for one as for six.
        if let (Some(stage), Some(few), Some(all)) = (stages.get(1), listings.get(1), listings.last()) {
            let named = all.lines().filter(|line| NAMES.iter().any(|name| mentions(line, name))).count();
            if room > 2 && named >= room && few.trim().lines().count() >= all.trim().lines().count() {
                let mut driver = stage.clone();
                self.list(&mut driver)?;
                return Err(self.wrong_listing(&driver, few));
            }
        }
        Ok(words(
            "Seis entraram, o sétimo foi recusado, e a lista foi conferida a cada passo.",
            "Six went in, a seventh was refused, and the list was checked at each step.",
        ))
    }

    pub fn members(&self, driver: &Driver) -> Vec<String> {
        self.roster.members(&**driver, self.trainer)
    }

    /// How many it holds after more have been offered than it should take.
    pub fn capacity(&self, start: &Driver) -> usize {
        let mut driver = start.clone();
        for (number, name) in NAMES.iter().enumerate() {
            roster::add(self.cast, &mut driver, &self.roster.add, self.trainer, (name, number));
        }
        self.members(&driver).len()
    }

    /// Offers one, and holds the outcome to the rule.
    pub fn add(&self, driver: &mut Driver, (name, number): (&str, usize)) -> Tried<()> {
        let mut expected = self.members(driver);
        let has_room = expected.len() < self.size;
        expected.extend(has_room.then(|| name.to_owned()));
        let (before, act, ran) =
            roster::add(self.cast, driver, &self.roster.add, self.trainer, (name, number));
        let answer = if !has_room && is_refusal(&ran) { Value::Void } else { returned(driver, &ran)? };
        let rule = match has_room {
            true => words(
                "Enquanto há menos de seis, o Pokémon entra na equipe.",
                "While there are fewer than six, the Pokémon joins the team.",
            ),
            false => words(
                "Com seis na equipe, o próximo é recusado.",
                "With six on the team, the next is refused.",
            ),
        };
        let found = self.members(driver);
        let sorted = |names: &[String]| {
            let mut names = names.to_vec();
            names.sort();
            names
        };
        if sorted(&found) != sorted(&expected) {
            if let Some(why) = self.doubt(driver, name, has_room) {
                return Err(Miss::Unknown(why, "add"));
            }
            let place = before.blame(&act, |subject| self.roster.members(subject, self.trainer));
            return Err(Miss::wrong(driver, rule, [&expected, &found].map(|it| team_words(it)), place));
        }
        match answer {
            Value::Bool(answer) if answer != has_room => {
                let outcomes = [has_room, answer].map(|it| say!("devolve `{it}`", "it returns `{it}`"));
                let place = before.trace(&act, |_| ()).pop().map(|(step, ())| step.place);
                Err(Miss::wrong(driver, rule, outcomes, place.or(Some(self.roster.add.place.clone()))))
            }
            _ => Ok(()),
        }
    }

    /// Why a Pokémon that seems not to have joined may be no fault.
    fn doubt(&self, driver: &Driver, name: &str, has_room: bool) -> Option<Words> {
        let is_somewhere =
            || texts(&**driver, &Value::Object(self.trainer), 3).iter().any(|it| mentions(it, name));
        let mut own = self.cast.source.within(self.roster.add.owner);
        let is_a_catch = !is_named(&self.roster.add.name, &["adicionarpokemon"])
            && own.any(|it| is_named(it.text, &["random"]));
        let is_nameless =
            self.members(driver).iter().all(|it| !NAMES.contains(&it.as_str())) && self.roster.is_visible();
        let is_hidden = !self.roster.is_visible()
            && (is_somewhere() || !driver.steps().iter().any(|it| it.contains(name)));
        let why = words(
            "Não foi possível ver se o Pokémon entrou na equipe.",
            "Could not see whether the Pokémon joined the team.",
        );
        (has_room && (is_a_catch || is_nameless || is_hidden)).then_some(why)
    }

    /// Lists the team, and holds the listing to its members.
    pub fn list(&self, driver: &mut Driver) -> Tried<String> {
        let (method, members) = (self.roster.list.clone()?, self.members(driver));
        let ran = driver.call(&method, Some(self.trainer), &[]);
        let listing = match returned(driver, &ran)? {
            list @ Value::Object(_) if ran.output.is_empty() => texts(&**driver, &list, 2).join("\n"),
            _ => ran.said(),
        };
        let is_listed = |name: &&str| mentions(&listing, name);
        let is_member = |name: &&str| members.iter().any(|it| it == name);
        let has_null =
            listing.split(|it: char| !it.is_alphabetic()).any(|word| word == "null" || word == "undefined");
        let is_anonymous =
            (listing.contains('@') || listing.contains("[object")) && !NAMES.iter().any(is_listed);
        // A `null` beside a member's name is one of its fields, unless it shares the line with the whole team.
        let is_slot = |line: &str| line.contains("null") && !NAMES.iter().any(|name| mentions(line, name));
        let slots = listing.matches("null").count() + members.len();
        let shows_slots = has_null
            && (listing.lines().any(is_slot)
                && members.len() < self.size
                && !members.is_empty()
                && slots >= self.size
                || listing.contains("null, null"));
        if is_anonymous && !shows_slots {
            let why = words(
                "A lista não mostra os nomes: falta um `toString` ou um `getNome`.",
                "The list shows no names: it lacks a `toString` or a `getNome`.",
            );
            return Err(Miss::Unknown(why, "list"));
        }
        // One member may be named again as the leader, and another as the newest.
        let counts: BTreeSet<usize> = members
            .iter()
            .filter(|it| NAMES.contains(&it.as_str()))
            .map(|it| listing.matches(it).count())
            .collect();
        if shows_slots || counts.len() > 3 || NAMES.iter().any(|name| is_listed(name) != is_member(name)) {
            return Err(self.wrong_listing(driver, &listing));
        }
        Ok(listing)
    }

    fn wrong_listing(&self, driver: &Driver, listing: &str) -> Miss {
        let rule = words(
            "A lista mostra cada membro uma vez, e mais nada.",
            "The list shows each member once, and nothing else.",
        );
        let actual =
            if listing.trim().is_empty() { words("nada", "nothing") } else { verbatim(code(listing)) };
        let place = self.roster.list.as_ref().ok().map(|method| method.place.clone());
        Miss::wrong(driver, rule, [team_words(&self.members(driver)), actual], place)
    }
}

fn team_words(members: &[String]) -> Words {
    let (count, names) = (members.len(), members.join(", ").replace('`', "'"));
    if members.is_empty() {
        words("equipe vazia", "an empty team")
    } else {
        say!("{count} na equipe: {names}", "{count} on the team: {names}")
    }
}
