//! The computer's turn in an arena battle. It learns what a blow would do by trying it on copies.

use crate::domain::arena::{Action, Arena, Fighter, Stance};

type Anyone = dyn Fighter + 'static;

/// Who acts, and how; nothing when no battle is in play.
pub fn choose(arena: &Arena) -> Option<(usize, Action)> {
    let (battle, fighters) = (arena.battle()?, arena.fighters());
    let place = battle.actor(fighters)?;
    let actor = fighters[place].as_ref();
    let [allies, rivals] =
        [battle.turn(), 1 - battle.turn()].map(|team| battle.teams()[team].standing(fighters));
    let worst_blow = |target: &Anyone| {
        rivals.iter().map(|&rival| damage(fighters[rival].as_ref(), target)).max().unwrap_or(0)
    };
    let in_danger = |target: &Anyone| target.life() <= worst_blow(target);

    // The rival that takes the fewest blows to fall, and among those the one that hits hardest.
    let blows_to_fall =
        |rival: &Anyone| (rival.life() - 1).checked_div(damage(actor, rival)).unwrap_or(i64::MAX);
    let target = *rivals.iter().min_by_key(|&&rival| {
        (blows_to_fall(fighters[rival].as_ref()), -damage(fighters[rival].as_ref(), actor))
    })?;
    let can_finish = blows_to_fall(fighters[target].as_ref()) == 0;

    if let Some(warrior) = actor.as_warrior() {
        // A shield is worth a turn only if it saves him while an ally fights on.
        let has_help = allies.iter().any(|&ally| ally != place && fighters[ally].as_warrior().is_none());
        let should_defend = has_help
            && in_danger(&*standing(actor, Stance::Attack))
            && !in_danger(&*standing(actor, Stance::Defense));
        let defending = warrior.stance() == Stance::Defense;
        if defending || (should_defend && !can_finish) {
            return Some((place, Action::SwitchStance));
        }
    }
    if let Some(mage) = actor.as_mage().filter(|_| !can_finish) {
        let saved_by_healing = |&&ally: &&usize| {
            let mut healed = fighters[ally].clone();
            mage.heal(healed.as_mut());
            in_danger(fighters[ally].as_ref()) && !in_danger(healed.as_ref())
        };
        // A lone mage that only heals itself never wins.
        if let Some(&ally) = allies.iter().find(saved_by_healing).filter(|_| allies.len() > 1) {
            return Some((place, Action::Heal(ally)));
        }
    }
    Some((place, Action::Attack(target)))
}

/// What a blow would take, once the attacker has lowered any shield.
fn damage(attacker: &Anyone, target: &Anyone) -> i64 {
    standing(attacker, Stance::Attack)
        .attack(dyn_clone::clone_box(target).as_mut())
        .map_or(0, |hit| hit.damage())
}

/// A copy of a character; of a warrior, in that stance.
fn standing(fighter: &Anyone, stance: Stance) -> Box<Anyone> {
    let mut copy = dyn_clone::clone_box(fighter);
    if let Some(warrior) = copy.as_warrior_mut().filter(|warrior| warrior.stance() != stance) {
        warrior.switch_stance();
    }
    copy
}
