//! From a program to its verdicts, or to its scene.

use super::birth::{initialisation, privacy};
use super::choosing::{Found, PET_ROLE, find};
use super::conduct::Conduct;
use super::live::LivePet;
use super::roles::{no_pet, not_found, roles, title_of};
use super::rules::rules_in;
use super::vitals::Action;
use crate::domain::pet::Edition;
use crate::exercise::Rulebook;
use crate::grade::play::Live;
use crate::grade::report::{Corrections, Judgement};
use crate::grade::subject::Program;
use crate::grade::words::{Words, words};
use crate::shell::GameKind;

pub fn judge(rules: &Rulebook, program: &Program, corrections: &Corrections) -> Judgement {
    let (found, start) = (find(program, &rules_in(rules), corrections), program.start());
    let binding = roles(&found, start.outline(), corrections);
    let of_the_pet: Vec<_> = found.bindings.iter().filter(|it| it.class() == found.class).collect();
    let mut findings = vec![privacy(start.outline(), found.class), initialisation(program, &of_the_pet)];
    let has_two_gauges = found.bindings.first().is_some_and(|best| best.edition == Edition::TwoGauges);
    match study(found) {
        Ok(conduct) => findings.extend(conduct.findings(program)),
        Err((why, missing)) => {
            let mut rest = Judgement::unknown(GameKind::Pet, &why, &missing).findings;
            rest.retain(|it| findings.iter().all(|known| known.id != it.id));
            findings.extend(rest.into_iter().filter(|it| !has_two_gauges || it.id != Action::Eat.id()));
        }
    }
    let note = has_two_gauges.then(|| {
        words(
            "Corrigido como a edição de dois níveis: sem saciedade, diamantes nem comer.",
            "Judged as the two-gauge edition: no satiety, no diamonds and no eating.",
        )
    });
    Judgement { findings, binding, notes: note.into_iter().collect() }
}

pub fn start_playing(
    rules: &Rulebook,
    program: &Program,
    corrections: &Corrections,
) -> Result<Box<dyn Live>, Words> {
    let conduct = study(find(program, &rules_in(rules), corrections)).map_err(|(why, _)| why)?;
    Ok(Box::new(LivePet::start(program, conduct)?))
}

/// An error says what is missing, and gives its roles.
fn study(found: Found) -> Result<Conduct, (Words, Vec<&'static str>)> {
    let best = found.bindings.into_iter().next().ok_or_else(|| (no_pet(), vec![PET_ROLE]))?;
    if best.has_gauges() {
        return Ok(Conduct::study(best, found.has_hidden_layer));
    }
    let gauges = best.missing_stats().filter(|stat| stat.is_gauge());
    let (missing, titles): (Vec<_>, Vec<_>) = gauges.map(|gauge| (gauge.id(), title_of(gauge))).unzip();
    Err((not_found(titles), missing))
}
