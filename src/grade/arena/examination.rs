//! Binds and judges a program, in the order that its parts depend on each other: the shield is found, and tried, with
//! attackers who are already known to be right.

use std::rc::Rc;

use super::bouts::Score;
use super::cast::Cast;
use super::common::Common;
use super::extras::{bind_extra, bind_heal, require_extra};
use super::formulas;
use super::recipe::Recipe;
use super::ring::Ring;
use super::rules::{Part, Rules};
use super::stances::{Search, Stances};
use super::telling::{Mishap, attack_requirement};
use super::warrior::{Warrior, hands_over};
use crate::grade::report::Corrections;
use crate::grade::subject::Program;
use crate::grade::trial::{Miss, Roles, Tried};
use crate::grade::words::Words;

pub struct Examination {
    /// Nobody is in it yet.
    pub empty: Ring,
    recipes: Vec<(Part, Tried<Rc<Recipe>>)>,
    pub verdicts: Vec<(&'static str, Tried<Words>)>,
    /// What is wrong in the base's attack.
    base_mishap: Option<Mishap>,
}

impl Examination {
    pub fn of(program: &Program, rules: Rc<dyn Rules>, roles: &mut Roles) -> Self {
        let cast = Cast::of(program, roles);
        let common = Common::bind(&cast, roles);
        let (empty, verdicts) =
            (Ring::new(program.start(), rules), vec![("inherit", formulas::inherit(&cast))]);
        let mut exam = Self { empty, recipes: Vec::new(), verdicts, base_mishap: None };
        for part in [Part::Character, Part::Thief] {
            exam.recipes.push((part, common.recipe(&cast, part).map(Rc::new)));
        }
        exam.examine_healing(&cast, common.recipe(&cast, Part::Mage), roles);
        for part in [Part::Character, Part::Thief, Part::Mage] {
            let verdict = exam.examine_attack(&cast, part);
            exam.verdicts.push((attack_requirement(part), verdict));
        }
        exam.examine_warrior(&cast, common.recipe(&cast, Part::Warrior), roles);
        if exam.recipe(Part::Character).is_err()
            && let Some(tried) = exam.attack_through_warrior(&cast, &common)
        {
            exam.verdicts.retain(|(id, _)| *id != "attack");
            exam.verdicts.push(("attack", Ok(tried)));
        }
        exam
    }

    pub fn recipe(&self, part: Part) -> Tried<&Rc<Recipe>> {
        let found = self.recipes.iter().find(|(it, _)| *it == part).map(|(_, recipe)| recipe.as_ref());
        found.map_or_else(|| Err(Miss::Unknown(Words::default(), "")), |it| it.map_err(Miss::clone))
    }

    pub fn passes(&self, id: &str) -> bool {
        self.verdicts.iter().any(|(it, verdict)| *it == id && verdict.is_ok())
    }

    /// The plainest character that an actor's attack takes, or else another of its own class.
    fn target_for(&self, actor: &Recipe) -> Rc<Recipe> {
        let mut plain = self.recipes.iter().filter_map(|(_, recipe)| recipe.as_ref().ok());
        plain
            .find(|it| actor.can_attack(self.empty.driver.outline(), it))
            .cloned()
            .unwrap_or_else(|| Rc::new(actor.clone()))
    }

    fn examine_attack(&mut self, cast: &Cast, part: Part) -> Tried<Words> {
        let (recipe, id) = (Rc::clone(self.recipe(part)?), attack_requirement(part));
        if part == Part::Mage {
            require_extra(cast, &recipe, id)?;
        }
        let score = formulas::attacks(&self.empty, [&recipe, &self.target_for(&recipe)])?;
        if let (Part::Character, Score::Faulty(mishap)) = (part, &score) {
            self.base_mishap = Some((**mishap).clone());
        }
        score.verdict(cast.program, id)
    }

    fn examine_healing(&mut self, cast: &Cast, mut mage: Tried<Recipe>, roles: &mut Roles) {
        let verdict = mage.as_mut().map_err(|miss| miss.clone()).and_then(|mage| {
            let blow = cast.player(Part::Mage)?.survey.blow.as_ref();
            let boosts = |key: &String| blow.is_some_and(|blow| blow.raisers.contains(key));
            mage.extra = bind_extra(cast, mage, roles, |_, dial| usize::from(boosts(&dial.key)));
            let target = self.target_for(mage);
            mage.heal = Some(bind_heal(cast, &self.empty, [mage, &target], roles)?);
            require_extra(cast, mage, "heal")?;
            formulas::heals(&self.empty, [&Rc::new(mage.clone()), &target])?.verdict(cast.program, "heal")
        });
        self.verdicts.push(("heal", verdict));
        self.recipes.push((Part::Mage, mage.map(Rc::new)));
    }

    fn examine_warrior(&mut self, cast: &Cast, recipe: Tried<Recipe>, roles: &mut Roles) {
        let parts = [Part::Character, Part::Thief, Part::Mage].into_iter();
        let right = parts.filter(|part| self.passes(attack_requirement(*part)));
        let mut attackers: Vec<&Rc<Recipe>> = right.filter_map(|part| self.recipe(part).ok()).collect();
        let outcome = recipe.and_then(|recipe| {
            let (empty, target) = (&self.empty, &self.target_for(&recipe));
            attackers.retain(|it| it.can_attack(&cast.outline, &recipe));
            let stances = bind_stances(
                &Search { cast, empty, target, partner: attackers.first().copied() },
                recipe,
                roles,
            )?;
            let warrior = Warrior { cast, empty, stances: &stances, target };
            let attack = warrior.attack(self.base_mishap.as_ref());
            let stance = warrior.stance(&attackers, attack.is_ok());
            Ok((stances.recipe, [attack, stance]))
        });
        let (recipe, verdicts) = match outcome {
            Ok((recipe, verdicts)) => (Ok(Rc::new(recipe)), verdicts),
            Err(miss) => (Err(miss.clone()), [Err(miss.clone()), Err(miss)]),
        };
        self.verdicts.extend(["warrior", "stance"].into_iter().zip(verdicts));
        self.recipes.push((Part::Warrior, recipe));
    }

    /// The attack of a base that cannot be made is right if it is right when the warrior runs it. A fault could be
    /// either's.
    fn attack_through_warrior(&self, cast: &Cast, common: &Common) -> Option<Words> {
        common.strike_of(cast, cast.player(Part::Character).ok()?).ok()?;
        let warrior = self.recipe(Part::Warrior).ok().filter(|it| hands_over(cast, it))?;
        let mut warrior = Recipe::clone(warrior);
        if warrior.guard.starts_defending {
            warrior.guard.opening = warrior.guard.move_to(false).cloned();
            warrior.guard.starts_defending = false;
        }
        let target = self.target_for(&warrior);
        formulas::attacks(&self.empty, [&Rc::new(warrior), &target])
            .ok()?
            .verdict(cast.program, "attack")
            .ok()
    }
}

/// Each number that could be the shield is tried as it.
fn bind_stances(search: &Search, recipe: Recipe, roles: &mut Roles) -> Tried<Stances> {
    let (with, none) = (|extra| Recipe { extra, ..recipe.clone() }, Corrections::new());
    let has_rivals = recipe.spare_dials().filter(|(_, dial)| dial.is_number()).count() > 1;
    let merit = |index| search.bind(with(Some(index)), &mut Roles::new(&none)).map_or(0, |it| it.merit);
    let shield =
        bind_extra(search.cast, &recipe, roles, |index, _| if has_rivals { merit(index) } else { 0 });
    search.bind(with(shield), roles)
}
