//! A binding in plain words.

use super::choosing::{DOOR_ROLE, Found, PET_ROLE};
use super::vitals::{Action, Stat};
use crate::grade::report::{Corrections, Role};
use crate::grade::subject::Outline;
use crate::grade::words::{Words, words};
use crate::say;

pub fn roles(found: &Found, outline: &Outline, corrections: &Corrections) -> Vec<Role> {
    let role = |id: &str, title, chosen: Option<&String>, candidates| Role {
        id: id.into(),
        title,
        is_corrected: chosen.is_some() && chosen == corrections.get(id),
        chosen: chosen.cloned(),
        candidates,
    };
    let class = found.class.and_then(|class| outline.class(class)).map(|class| &class.name);
    let classes = outline.classes.iter().map(|class| class.name.clone()).collect();
    let mut roles = vec![role(PET_ROLE, words("o pet", "the pet"), class, classes)];
    let Some(best) = found.bindings.first() else { return roles };
    let title = words("onde o jogo começa", "where the game starts");
    roles.push(role(DOOR_ROLE, title, Some(&best.door.label), found.labels.clone()));
    for stat in Stat::of(best.edition) {
        let chosen = best.layout[stat].and_then(|cell| best.cells.get(cell)).map(|(label, _)| label);
        let labels = best.cells.iter().map(|(label, _)| label.clone()).collect();
        roles.push(role(stat.id(), title_of(stat), chosen, labels));
    }
    for action in Action::of(best.edition) {
        let labels = best.door.moves.iter().map(|step| step.label.clone()).collect();
        roles.push(role(action.id(), action.name(), best.move_for(action).map(|step| &step.label), labels));
    }
    roles
}

pub fn title_of(stat: Stat) -> Words {
    let Words { pt, en } = stat.name();
    if stat == Stat::Diamonds {
        say!("o número de {pt}", "the count of {en}")
    } else {
        say!("a {pt}", "the {en}")
    }
}

/// Why something cannot be judged or played, for want of some roles.
pub fn not_found(titles: impl IntoIterator<Item = Words>) -> Words {
    let (portuguese, english): (Vec<_>, Vec<_>) =
        titles.into_iter().map(|title| (title.pt, title.en)).unzip();
    let (portuguese, english) = (portuguese.join(", "), english.join(", "));
    say!(
        "O Fliperama não encontrou no programa: {portuguese}.",
        "Fliperama did not find in the program: {english}."
    )
}

pub fn no_pet() -> Words {
    words(
        "O Fliperama não conseguiu criar um pet e achar os seus níveis.",
        "Fliperama could not make a pet and find its gauges.",
    )
}
