//! Learning a variant's numbers by playing on its solution. They stand only if the judge, holding the solution to
//! them, finds no departure.

use crate::exercise::{ArenaRules, Change, Formula, PetRules, Rulebook};
use crate::grade::play::{Live, MapScene, PetScene, Scene};
use crate::grade::report::{Corrections, Verdict};
use crate::grade::search::Dice;
use crate::grade::subject::Program;
use crate::grade::{judge_by, start_playing};
use crate::shell::GameKind;
use crate::workshop::protocol::File;

/// The requirements that no play can show, and the map's team, whose size is taken as it is.
const BESIDE_THE_PLAY: [&str; 4] = ["private", "constants", "inherit", "team"];
const PET_ACTIONS: [&str; 4] = ["play", "eat", "clean", "sleep"];
const PET_LIVES: usize = 40;
const ACTIONS_IN_A_LIFE: usize = 8;
/// No pet dies of so few actions.
const PET_MAXIMUM: i64 = 500;
const FIGHTERS: [&str; 4] = ["character", "thief", "mage", "warrior"];
/// An attack, magic or a shield, the target's defense, and its shield: a blow gets through.
const USUAL_NUMBERS: [i64; 4] = [300, 30, 20, 10];
const LIFE: i64 = 9_000;

pub fn learn(game: GameKind, solution: &[File]) -> Rulebook {
    let learned = || {
        let program = Program::of(solution, None).ok()?;
        let live = &mut *start_playing(&Rulebook::Handout(game), &program, &Corrections::new()).ok()?;
        let rules = match game {
            GameKind::Pet => Rulebook::Pet(Box::new(pet_rules(live)?)),
            GameKind::Map => Rulebook::Map { team_size: team_size(live)? },
            GameKind::Arena => Rulebook::Arena(Box::new(arena_rules(live)?)),
            _ => Rulebook::Handout(game),
        };
        let mut findings = judge_by(&rules, &program, &Corrections::new()).findings.into_iter();
        findings
            .all(|it| it.verdict() == Verdict::Pass || BESIDE_THE_PLAY.contains(&it.id.as_str()))
            .then_some(rules)
    };
    learned().unwrap_or(Rulebook::Unknown(game))
}

/// A pet's numbers before an action, and after it.
type Sample = [[i64; 5]; 2];

fn pet_rules(live: &mut dyn Live) -> Option<PetRules> {
    let mut act = |command: &str| match live.act(command).ok()?.actual {
        Scene::Pet(PetScene { energy, satiety, cleanliness, diamonds, age, .. }) => {
            Some([energy.value, satiety?.value, cleanliness.value, diamonds?, age?])
        }
        _ => None,
    };
    let (mut samples, mut dice): ([Vec<Sample>; 4], _) = (Default::default(), Dice::new(1));
    for life in 0..PET_LIVES {
        let mut before = act(&format!("init {PET_MAXIMUM} {PET_MAXIMUM} {PET_MAXIMUM}"))?;
        // Some lives go long without sleep or food, and lack much by their end.
        for turn in 0..ACTIONS_IN_A_LIFE * if life % 8 == 0 { 3 } else { 1 } {
            let action =
                if life % 8 == 0 && turn < 2 * ACTIONS_IN_A_LIFE { 0 } else { dice.below(PET_ACTIONS.len()) };
            let after = act(PET_ACTIONS.get(action)?)?;
            samples.get_mut(action)?.push([before, after]);
            before = after;
        }
    }
    let [.., sleeps] = &mut samples;
    sleeps.retain(|[before, after]| before != after);
    let sleepy_after = sleeps.iter().map(|[before, _]| PET_MAXIMUM - before[0]).min()?.try_into().ok()?;
    let effects = samples.iter().map(|samples| array_of((0..5).map(|stat| change(samples, stat))));
    Some(PetRules { effects: array_of(effects)?, sleepy_after })
}

fn change(samples: &[Sample], stat: usize) -> Option<Change> {
    let lack = |before: &[i64; 5]| PET_MAXIMUM - before[0];
    let growth = |[before, after]: &Sample| Some(after.get(stat)? - before.get(stat)?);
    // A gauge that meets its maximum shows less than the whole change.
    let most = samples.iter().filter_map(growth).max_by_key(|amount| amount.abs())?;
    let beyond_the_lack = samples.first().and_then(|sample| Some(growth(sample)? - lack(&sample[0])))?;
    let candidates = [
        Some(Change::Add(0)),
        Some(Change::Fill),
        most.try_into().ok().map(Change::Add),
        beyond_the_lack.try_into().ok().map(Change::AddLack),
    ];
    let maximum = (stat < 3).then_some(PET_MAXIMUM);
    let explains = |change: &Change, [before, after]: &Sample| {
        before.get(stat).map(|value| change.applied(*value, maximum, lack(before)))
            == after.get(stat).copied()
    };
    candidates.into_iter().flatten().find(|change| samples.iter().all(|sample| explains(change, sample)))
}

fn team_size(live: &mut dyn Live) -> Option<u8> {
    let mut turns = MapScene::RECRUITS.iter().map(|name| live.act(&format!("add {name}")).ok());
    let last = turns.try_fold(None, |_, turn| turn.map(Some))??;
    if let Scene::Map(scene) = last.actual { scene.team.len().try_into().ok() } else { None }
}

fn arena_rules(live: &mut dyn Live) -> Option<ArenaRules> {
    let attacks = array_of(FIGHTERS.iter().map(|actor| formula(live, actor, "attack")))?;
    Some(ArenaRules { attacks, heal: formula(live, "mage", "heal")? })
}

/// Each factor is what one more of its number changes.
fn formula(live: &mut dyn Live, actor: &str, action: &str) -> Option<Formula> {
    let usual = life_gained(live, actor, action, USUAL_NUMBERS)?;
    let mut factor = |place: usize| {
        let mut numbers = USUAL_NUMBERS;
        *numbers.get_mut(place)? += 1;
        Some(life_gained(live, actor, action, numbers)? - usual)
    };
    let factors: [i64; 4] = array_of((0..4).map(&mut factor))?;
    let constant =
        usual - factors.iter().zip(USUAL_NUMBERS).map(|(factor, number)| factor * number).sum::<i64>();
    array_of(factors.into_iter().chain([constant]).map(|number| number.try_into().ok()))
}

/// The target is a warrior who defends, and who has been hurt, in case healing has a ceiling.
fn life_gained(
    live: &mut dyn Live,
    actor: &str,
    action: &str,
    [attack, extra, defense, shield]: [i64; 4],
) -> Option<i64> {
    let extra = if matches!(actor, "mage" | "warrior") { extra.to_string() } else { String::new() };
    let commands = [
        "init".to_owned(),
        format!("add {actor} A {LIFE} {attack} 1 {extra}"),
        format!("add warrior B {LIFE} 1 {defense} {shield}"),
        "add character C 10 1000 1".to_owned(),
        "stance B".to_owned(),
        "attack C B".to_owned(),
    ];
    let mut life_after = |command: &str| match live.act(command).ok()?.actual {
        Scene::Arena(scene) => Some(scene.fighters.get(1).map_or(0, |target| target.life.value)),
        _ => None,
    };
    let before = commands.iter().try_fold(0, |_, command| life_after(command))?;
    life_after(&format!("{action} A B"))?.checked_sub(before).filter(|gain| gain.abs() < i32::MAX.into())
}

fn array_of<T, const LENGTH: usize>(items: impl Iterator<Item = Option<T>>) -> Option<[T; LENGTH]> {
    items.collect::<Option<Vec<T>>>()?.try_into().ok()
}
