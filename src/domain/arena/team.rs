use serde::Serialize;

use super::Fighter;

/// One side of a battle. Its members are places in the arena, and take turns in order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Team {
    #[doc(alias = "membros")]
    members: Vec<usize>,
    #[doc(alias = "daVez")]
    current: usize,
}

impl Team {
    /// The most members that a team may have.
    #[doc(alias = "MAX_MEMBROS")]
    pub const MAX_MEMBERS: usize = 3;

    /// A team of the characters at these places.
    pub(super) fn new(members: &[usize]) -> Self {
        Self { members: members.to_vec(), current: 0 }
    }

    /// Every member, standing or fallen.
    #[doc(alias = "getMembros")]
    pub fn members(&self) -> &[usize] {
        &self.members
    }

    /// The members with life left, starting from the one whose turn is next.
    #[doc(alias = "dePe")]
    pub fn standing(&self, fighters: &[Box<dyn Fighter>]) -> Vec<usize> {
        let in_turn = self.members.iter().cycle().skip(self.current).take(self.members.len());
        in_turn.copied().filter(|&place| fighters.get(place).is_some_and(|one| one.life() > 0)).collect()
    }

    /// Moves the team's turn past the member who has just acted.
    #[doc(alias = "revezar")]
    pub(super) fn rotate(&mut self, fighters: &[Box<dyn Fighter>]) {
        let actor = self.standing(fighters).first().copied();
        let index = self.members.iter().position(|&member| Some(member) == actor);
        self.current = index.map_or(0, |index| (index + 1) % self.members.len());
    }
}
