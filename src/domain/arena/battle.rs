use serde::Serialize;
use tracing::{instrument, trace};

use super::{Action, ArenaError, Fighter, Stance, Team};

/// How a battle ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Verdict {
    /// This team, 0 or 1, still stands.
    #[doc(alias = "Vitoria")]
    Victory(usize),
    /// Nobody can win.
    #[doc(alias = "Empate")]
    Draw,
}

/// Turns, defeat and victory, on top of classes that know none of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Battle {
    #[doc(alias = "times")]
    teams: [Team; 2],
    #[doc(alias = "vez")]
    turn: usize,
    #[doc(alias = "menoresVidas")]
    lowest_lives: Vec<i64>,
    #[doc(alias = "turnosParados")]
    stalled_turns: u32,
    #[doc(alias = "veredito")]
    verdict: Option<Verdict>,
}

impl Battle {
    /// The turns that may pass with nobody reaching a new low of life. Lows only fall, so every battle ends.
    #[doc(alias = "MAX_TURNOS_PARADOS")]
    pub const MAX_STALLED_TURNS: u32 = 24;

    /// A battle between the characters at these places.
    #[instrument(ret, err(Debug), skip(fighters))]
    pub(super) fn new(
        first: &[usize],
        second: &[usize],
        fighters: &[Box<dyn Fighter>],
    ) -> Result<Self, ArenaError> {
        let teams = [Team::new(first), Team::new(second)];
        let standing = teams.each_ref().map(|team| team.standing(fighters)).concat();
        let distinct = (0..fighters.len()).filter(|place| standing.contains(place)).count();
        let sizes_fit = [first, second].iter().all(|team| (1..=Team::MAX_MEMBERS).contains(&team.len()));
        if !sizes_fit || distinct != first.len() + second.len() {
            return Err(ArenaError::InvalidTeams);
        }
        let lowest_lives = fighters.iter().map(|fighter| fighter.life()).collect();
        let mut battle = Self { teams, turn: 0, lowest_lives, stalled_turns: 0, verdict: None };
        battle.verdict = battle.judge(fighters);
        Ok(battle)
    }

    /// The place of the character who acts next; nobody once there is a verdict.
    #[doc(alias = "quemAge")]
    pub fn actor(&self, fighters: &[Box<dyn Fighter>]) -> Option<usize> {
        self.teams[self.turn].standing(fighters).first().copied().filter(|_| self.verdict.is_none())
    }

    /// The two teams.
    #[doc(alias = "getTimes")]
    pub fn teams(&self) -> &[Team; 2] {
        &self.teams
    }

    /// The team, 0 or 1, that acts next.
    #[doc(alias = "getVez")]
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The result, once there is one.
    #[doc(alias = "getVeredito")]
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Refuses what the battle's rules forbid, before any class is asked.
    #[doc(alias = "permitir")]
    #[instrument(ret, err(Debug), skip(fighters))]
    pub(super) fn allow(
        &self,
        actor: usize,
        action: Action,
        fighters: &[Box<dyn Fighter>],
    ) -> Result<(), ArenaError> {
        if self.actor(fighters).ok_or(ArenaError::BattleOver)? != actor {
            return Err(ArenaError::OutOfTurn);
        }
        let (team, target) = match action {
            Action::Attack(target) => (1 - self.turn, target),
            Action::Heal(target) => (self.turn, target),
            Action::SwitchStance => return Ok(()),
        };
        if self.teams[team].standing(fighters).contains(&target) {
            Ok(())
        } else {
            Err(ArenaError::WrongTarget)
        }
    }

    /// Passes the turn to the other team, and looks for a verdict.
    #[doc(alias = "encerrarTurno")]
    #[instrument(skip(fighters))]
    pub(super) fn end_turn(&mut self, fighters: &[Box<dyn Fighter>]) {
        self.stalled_turns += 1;
        for (lowest, fighter) in self.lowest_lives.iter_mut().zip(fighters) {
            if fighter.life() < *lowest {
                *lowest = fighter.life();
                self.stalled_turns = 0;
            }
        }
        self.teams[self.turn].rotate(fighters);
        self.turn = 1 - self.turn;
        self.verdict = self.judge(fighters);
    }

    /// Victory when one team has fallen; a draw when the fight leads nowhere.
    #[doc(alias = "julgar")]
    #[instrument(skip(fighters))]
    fn judge(&self, fighters: &[Box<dyn Fighter>]) -> Option<Verdict> {
        let [first, second] = self.teams.each_ref().map(|team| team.standing(fighters));
        let can_hurt = |a: usize, b: usize| Self::could_hurt(fighters[a].as_ref(), fighters[b].as_ref());
        let anyone_can = first.iter().any(|&a| second.iter().any(|&b| can_hurt(a, b) || can_hurt(b, a)));
        let verdict = if first.is_empty() {
            Verdict::Victory(1)
        } else if second.is_empty() {
            Verdict::Victory(0)
        } else if !anyone_can || self.stalled_turns >= Self::MAX_STALLED_TURNS {
            Verdict::Draw
        } else {
            return None;
        };
        trace!(found = ?verdict);
        Some(verdict)
    }

    /// Tries an attack on copies, with every shield lowered.
    #[doc(alias = "podeFerir")]
    fn could_hurt(attacker: &(dyn Fighter + 'static), target: &(dyn Fighter + 'static)) -> bool {
        let [attacker, mut target] = [attacker, target].map(|fighter| {
            let mut copy = dyn_clone::clone_box(fighter);
            if let Some(warrior) = copy.as_warrior_mut().filter(|warrior| warrior.stance() == Stance::Defense)
            {
                warrior.switch_stance();
            }
            copy
        });
        attacker.attack(target.as_mut()).is_ok_and(|hit| hit.damage() > 0)
    }
}
