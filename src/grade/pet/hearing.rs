//! What a program's messages mean. Their wording is free.

use std::collections::{BTreeMap, BTreeSet};

use super::names::mentions;
use super::vitals::Stat;
use crate::grade::subject::{End, Ran, Value};

/// The handout's word for a death by each gauge, and then others that students use.
pub fn causes(gauge: Stat) -> &'static [&'static str; 6] {
    match gauge {
        Stat::Energy => &["fraqueza", "energ", "cansa", "exaust", "weak", "exhaust"],
        Stat::Satiety => &["fome", "saciedade", "famint", "inani", "hung", "starv"],
        _ => &["sujeira", "limpeza", "suj", "higien", "dirt", "filth"],
    }
}

pub fn says_dead(text: &str) -> bool {
    mentions(text, &["morreu", "morto", "morta", "dead", "died"])
}

pub fn announces_death(text: &str) -> bool {
    mentions(text, &["morreu de", "died of"])
}

pub fn says_not_sleepy(text: &str) -> bool {
    mentions(text, &["com sono", "sem sono", "not sleepy", "not tired"])
}

/// Tells a message from the menus, echoes and status lines around it.
#[derive(Default)]
pub struct Ear {
    routine: BTreeSet<String>,
    /// The gauges at whose emptying each message was given.
    obituaries: BTreeMap<String, BTreeSet<Stat>>,
}

impl Ear {
    /// Learns from an action that went through and killed nothing.
    pub fn hear_routine(&mut self, ran: &Ran) {
        self.routine.extend(lines(ran).into_iter().filter(|line| !announces_death(line)));
    }

    pub fn hear_death(&mut self, ran: &Ran, gauge: Stat) {
        self.obituaries.entry(self.news(ran)).or_default().insert(gauge);
    }

    /// What was told that is not told every time.
    pub fn news(&self, ran: &Ran) -> String {
        let mut lines = lines(ran);
        lines.retain(|line| !self.routine.contains(line));
        lines.join("\n")
    }

    /// The news as the program wrote it.
    pub fn quote(&self, ran: &Ran) -> String {
        let said = told(ran);
        let is_news = |line: &&str| !line.trim().is_empty() && !self.routine.contains(&plain(line));
        said.lines().filter(is_news).collect::<Vec<_>>().join("\n")
    }

    /// Whether some news names one of these gauges as the cause, in known words or in words kept for it alone.
    pub fn names_cause(&self, news: &str, empty: &[Stat]) -> bool {
        let is_foreign =
            |gauge: &Stat| !empty.contains(gauge) && news.contains(&format!("de {}", causes(*gauge)[0]));
        let is_its_own = self.obituaries.get(news).is_none_or(|gauges| gauges.len() == 1);
        !news.is_empty()
            && !Stat::ALL.iter().filter(|stat| stat.is_gauge()).any(is_foreign)
            && (is_its_own || says_dead(news) && empty.iter().any(|gauge| mentions(news, causes(*gauge))))
    }
}

/// All that an act said, with the name of what it threw.
pub fn told(ran: &Ran) -> String {
    match &ran.end {
        End::Threw { class, message, .. } => format!("{}{class}: {message}", ran.output),
        _ => ran.said(),
    }
}

/// A value that is returned counts as a line.
fn lines(ran: &Ran) -> Vec<String> {
    let signal = match &ran.end {
        End::Returned(Value::Bool(value)) => value.to_string(),
        End::Returned(Value::Constant(_, name)) => name.clone(),
        _ => String::new(),
    };
    told(ran).lines().chain([signal.as_str()]).map(plain).filter(|line| !line.is_empty()).collect()
}

/// Without numbers, which vary.
fn plain(line: &str) -> String {
    line.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "").trim().to_lowercase()
}
