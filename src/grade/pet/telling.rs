//! A fault in words.

use super::binding::Trial;
use super::faults::{DEATH, Fault, Flaw};
use super::hearing::{Ear, causes};
use super::rules::Refusal;
use super::vitals::Stat;
use crate::grade::requirements::Requirement;
use crate::grade::words::{Words, verbatim, words};
use crate::say;
use crate::shell::GameKind;

const LONGEST_QUOTE: usize = 300;

/// The part of the rule that a fault breaks.
pub fn rule(fault: Fault, trial: &Trial) -> Words {
    match fault.flaw {
        Flaw::Wrong(_) if fault.requirement == DEATH && trial.expected.is_ok_and(|it| it.is_dead()) => words(
            "A ação que mata o pet se completa, com todos os seus efeitos.",
            "The action that kills the pet completes, with all its effects.",
        ),
        Flaw::Wrong(_) | Flaw::Refused | Flaw::FalseDeath if fault.requirement == DEATH => words(
            "O pet age normalmente até um nível chegar a 0, e só então morre.",
            "The pet acts as usual until a gauge reaches 0, and only then dies.",
        ),
        Flaw::Unannounced => words("Ao morrer, o pet diz de quê.", "When it dies, the pet says of what."),
        Flaw::Unrefused(Refusal::Dead) | Flaw::Unexplained => words(
            "Um pet morto recusa qualquer ação, e diz que está morto.",
            "A dead pet refuses any action, and says that it is dead.",
        ),
        _ => whole_rule(fault.requirement),
    }
}

pub fn whole_rule(id: &str) -> Words {
    Requirement::of(GameKind::Pet).iter().find(|it| it.id == id).map(Requirement::rule).unwrap_or_default()
}

/// What was expected, and what happened.
pub fn contrast(flaw: Flaw, trial: &Trial, ear: &Ear) -> (Words, Words) {
    let (before, after) = (&trial.before, &trial.after);
    let expected = trial.expected.unwrap_or(*before);
    let Words { pt, en } = before.tell(Stat::Energy);
    match flaw {
        Flaw::Wrong(stat) | Flaw::OutOfRange(stat) => {
            let was = before.values[stat];
            let told = |Words { pt, en }| say!("{pt} (era {was})", "{en} (it was {was})");
            (told(expected.tell(stat)), told(after.tell(stat)))
        }
        Flaw::Refused => {
            let Words { pt: said_pt, en: said_en } = message(trial, ear);
            let actual = say!("nada muda: {said_pt}", "nothing changes: {said_en}");
            (say!("com {pt}, a ação acontece", "with {en}, the action takes place"), actual)
        }
        Flaw::Unrefused(Refusal::NotSleepy) => (
            say!(
                "com {pt}, nada muda: `fail: nao esta com sono`",
                "with {en}, nothing changes: `fail: nao esta com sono`"
            ),
            changes(trial),
        ),
        Flaw::Unrefused(Refusal::Dead) => (
            words("nada muda: `fail: pet esta morto`", "nothing changes: `fail: pet esta morto`"),
            changes(trial),
        ),
        Flaw::Unannounced => {
            let line = |gauge| format!("fail: pet morreu de {}", causes(gauge)[0]);
            (
                verbatim(after.empty_gauges().into_iter().map(line).collect::<Vec<_>>().join("\n")),
                message(trial, ear),
            )
        }
        Flaw::FalseDeath => (words("o pet continua vivo", "the pet lives on"), message(trial, ear)),
        Flaw::Unexplained => (verbatim("fail: pet esta morto"), message(trial, ear)),
    }
}

fn changes(trial: &Trial) -> Words {
    let changed =
        Stat::ALL.into_iter().filter(|stat| trial.before.values[*stat] != trial.after.values[*stat]);
    let (portuguese, english): (Vec<_>, Vec<_>) =
        changed.map(|stat| trial.after.tell(stat)).map(|Words { pt, en }| (pt, en)).unzip();
    let (portuguese, english) = (portuguese.join(", "), english.join(", "));
    say!("o pet age: {portuguese}", "the pet acts: {english}")
}

fn message(trial: &Trial, ear: &Ear) -> Words {
    let said = ear.quote(&trial.ran);
    if said.is_empty() { words("nenhuma mensagem", "no message") } else { quote(&said) }
}

pub fn quote(said: &str) -> Words {
    verbatim(said.trim().chars().take(LONGEST_QUOTE).collect::<String>())
}
