//! The two verdicts on the warrior: when it attacks, and when its shield counts.

use std::rc::Rc;

use super::bouts::{Bout, Pairing, Score, fight, pairings};
use super::cast::Cast;
use super::extras::{added_methods, has_a_setter, lacks, require_extra};
use super::formulas::STRIKE;
use super::recipe::{Guard, Move, Recipe};
use super::ring::{Ring, Step, no_switch};
use super::rules::Part;
use super::source::lines_from;
use super::stances::Stances;
use super::telling::Mishap;
use crate::domain::arena::Action;
use crate::grade::search::Dice;
use crate::grade::trial::{Miss, Tried};
use crate::grade::words::{Words, words};
use crate::say;

const SWITCH: Step = Step::Act(0, Action::SwitchStance);
/// The second to arrive attacks the warrior.
const RECEIVE: Step = Step::Act(1, Action::Attack(0));
/// A warrior and an attacker whose blows get through the shield, the second by the least that can.
const SIEGES: [Pairing; 2] = [[[100, 14, 5, 4], [100, 12, 8, 2]], [[100, 9, 3, 7], [100, 11, 6, 1]]];
const SEEDED_STEPS: usize = 12;

pub struct Warrior<'a> {
    pub cast: &'a Cast<'a>,
    pub empty: &'a Ring,
    pub stances: &'a Stances,
    pub target: &'a Rc<Recipe>,
}

fn is_defending(ring: &Ring) -> bool {
    ring.entrant(0).is_ok_and(|warrior| warrior.sheet.is_defending)
}

/// Whether its attack is its parent's, or calls that.
pub fn hands_over(cast: &Cast, warrior: &Recipe) -> bool {
    warrior.strike.as_ref().is_ok_and(|strike| {
        strike.owner != warrior.mould.class
            || lines_from(cast.program, &strike.place).iter().any(|line| line.has(&["super"]))
    })
}

impl Warrior<'_> {
    /// Each stance is tried the first time that it is reached. Coming back to it is for [`stance`](Self::stance).
    pub fn attack(&self, base_mishap: Option<&Mishap>) -> Tried<Words> {
        let (Stances { recipe, forced, .. }, class) = (self.stances, &self.cast.player(Part::Warrior)?.class);
        let moves = forced.clone().map(|it| [it.clone(), it]).or(recipe.guard.moves.clone());
        if moves.is_none()
            && class.methods.iter().all(|it| it.overrides.is_empty())
            && self.cast.descends(class.id)
        {
            return Err(lacks(class, "warrior", words("um ataque sobrescrito", "an override of the attack")));
        }
        let steps =
            if moves.is_some() { &[STRIKE, STRIKE, SWITCH, STRIKE, STRIKE][..] } else { &[STRIKE; 2] };
        let warrior = Rc::new(Recipe { guard: Guard { moves, ..recipe.guard.clone() }, ..recipe.clone() });
        let bouts =
            || pairings().into_iter().map(|it| Bout::between(self.empty, [&warrior, self.target], it, steps));
        let mut score = fight(bouts(), |_, step| step == STRIKE)?;
        if matches!(&score, Score::Faulty(own) if base_mishap.is_some_and(|base| self.follows(base, own))) {
            score = fight(bouts(), |ring, step| step == STRIKE && is_defending(ring))?;
            if let Score::Clean(_) = score {
                let why = words(
                    "O guerreiro usa o ataque da classe base, que está errado. Conserte aquele primeiro.",
                    "The warrior uses the base class's attack, which is wrong. Mend that one first.",
                );
                return Err(Miss::Unknown(why, ""));
            }
        }
        let tried = self.believed(score.verdict(self.cast.program, "warrior"))?;
        let has_both = steps.contains(&SWITCH) && (forced.is_some() || self.leaves_its_stance(&warrior));
        if has_both { Ok(tried) } else { Err(no_switch()) }
    }

    fn leaves_its_stance(&self, warrior: &Rc<Recipe>) -> bool {
        self.empty.with(&[(warrior, SIEGES[0][0])]).is_ok_and(|mut ring| {
            ring.perform(SWITCH).is_ok() && is_defending(&ring) != warrior.guard.starts_defending
        })
    }

    /// Whether it hands over to the base's attack, and goes wrong just as that does.
    fn follows(&self, base: &Mishap, own: &Mishap) -> bool {
        hands_over(self.cast, &self.stances.recipe) && base.gain() == own.gain() && !is_defending(&own.ring)
    }

    /// `attackers` are those whose own formula is right.
    pub fn stance(&self, attackers: &[&Rc<Recipe>], attacks_rightly: bool) -> Tried<Words> {
        let (recipe, class) = (Rc::new(self.stances.recipe.clone()), &self.cast.player(Part::Warrior)?.class);
        let Some([away, back]) = &recipe.guard.moves else {
            let has_none = added_methods(self.cast, &recipe).is_empty() && !has_a_setter(self.cast, class);
            let wanted = words("um método que mude a posição", "a method that switches stance");
            return Err(if has_none { lacks(class, "stance", wanted) } else { no_switch() });
        };
        require_extra(self.cast, &recipe, "stance")?;
        let mut attackers = attackers.to_vec();
        attackers.extend(attacks_rightly.then_some(&recipe).filter(|it| !it.guard.starts_defending));
        let mut choices = vec![RECEIVE];
        choices.extend(attacks_rightly.then_some(STRIKE));
        choices.extend((away != back).then_some(Step::Hold(0)));
        choices.push(SWITCH);
        let score = self.besiege(&recipe, &attackers, &choices)?;
        if attackers.is_empty() && matches!(score, Score::Clean(_)) {
            let why = words(
                "O escudo só pode ser testado com um ataque que esteja certo.",
                "The shield can only be tried with an attack that is right.",
            );
            return Err(Miss::Unknown(why, ""));
        }
        self.believed(score.verdict(self.cast.program, "stance"))
    }

    /// Each attacker in turn, through every choice of step in each stance, and then through seeded ones.
    fn besiege(&self, warrior: &Rc<Recipe>, attackers: &[&Rc<Recipe>], choices: &[Step]) -> Tried<Score> {
        let bouts = |siege: Pairing, steps: &[Step]| -> Vec<Bout> {
            let bout = |attacker: &&Rc<Recipe>| {
                let mut bout = Bout::between(self.empty, [warrior, attacker], siege, steps);
                bout.steps.retain(|step| *step != STRIKE || warrior.can_attack(&self.cast.outline, attacker));
                bout
            };
            attackers.iter().map(bout).collect()
        };
        let mut dice = Dice::new(18);
        let seeded: Vec<Step> = (0..SEEDED_STEPS).filter_map(|_| dice.pick(choices).copied()).collect();
        // Whether the stance changes can be seen with no attacker at all.
        let alone = Bout::between(self.empty, [warrior, self.target], SIEGES[0], &[SWITCH; 3]);
        let all =
            [alone].into_iter().chain(bouts(SIEGES[0], &choices.repeat(4))).chain(bouts(SIEGES[1], &seeded));
        // Its own blows are judged only against a target with no shield.
        let is_on_trial = |ring: &Ring, step| {
            step != STRIKE || ring.entrant(1).is_ok_and(|it| it.sheet.part != Part::Warrior)
        };
        let score = fight(all, is_on_trial)?;
        // Points that the classes give themselves may be too weak ever to get through the shield.
        let shielded = fight(bouts(SIEGES[0], &[RECEIVE, SWITCH, RECEIVE]), |ring, _| is_defending(ring));
        Ok(match (score, shielded) {
            (Score::Clean(_), Ok(Score::Clean(0))) => Score::Clean(0),
            (score, _) => score,
        })
    }

    fn believed(&self, verdict: Tried<Words>) -> Tried<Words> {
        let guard = &self.stances.recipe.guard;
        let how = guard.moves.iter().flatten().find_map(Move::method).map(|it| self.cast.outline.label(it));
        let how = how.unwrap_or_else(|| self.stances.recipe.mould.constructor.name.clone());
        match verdict {
            Err(Miss::Wrong(_)) if !self.stances.is_sure => Err(Miss::Unknown(
                say!(
                    "Não ficou claro o que é ataque e o que é defesa em `{how}`.",
                    "It is not clear what stands for attack and what for defense in `{how}`."
                ),
                "switch",
            )),
            other => other,
        }
    }
}
