//! A pet's numbers and actions, apart from any program.

use std::ops::{Index, IndexMut};

use crate::domain::pet::Edition;
use crate::grade::words::{Words, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stat {
    Energy,
    Satiety,
    Cleanliness,
    Diamonds,
    Age,
}

impl Stat {
    pub const ALL: [Self; 5] = [Self::Energy, Self::Satiety, Self::Cleanliness, Self::Diamonds, Self::Age];

    pub fn of(edition: Edition) -> impl Iterator<Item = Self> + Clone {
        let is_dropped = |stat: &Self| matches!(stat, Self::Satiety | Self::Diamonds);
        Self::ALL.into_iter().filter(move |stat| edition == Edition::ThreeGauges || !is_dropped(stat))
    }

    /// In the order in which `init` takes their maxima.
    pub fn gauges(edition: Edition) -> impl Iterator<Item = Self> + Clone {
        Self::of(edition).filter(|stat| stat.is_gauge())
    }

    pub fn is_gauge(self) -> bool {
        self < Self::Diamonds
    }

    /// Of its role, and of its part of the scene.
    pub fn id(self) -> &'static str {
        PerStat(["energy", "satiety", "cleanliness", "diamonds", "age"])[self]
    }

    pub fn name(self) -> Words {
        words(PerStat(["energia", "saciedade", "limpeza", "diamantes", "idade"])[self], self.id())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PerStat<T>(pub [T; 5]);

impl<T> PerStat<T> {
    pub fn from_fn(value: impl FnMut(Stat) -> T) -> Self {
        Self(Stat::ALL.map(value))
    }
}

impl<T> Index<Stat> for PerStat<T> {
    type Output = T;

    fn index(&self, stat: Stat) -> &T {
        &self.0[stat as usize]
    }
}

impl<T> IndexMut<Stat> for PerStat<T> {
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        &mut self.0[stat as usize]
    }
}

/// Those of diamonds and age mean nothing.
pub type Maxima = PerStat<i64>;

pub const fn maxima(energy: i64, satiety: i64, cleanliness: i64) -> Maxima {
    PerStat([energy, satiety, cleanliness, 0, 0])
}

/// The pet of the handout's examples.
pub const USUAL: Maxima = maxima(20, 10, 15);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Play,
    Eat,
    Clean,
    Sleep,
}

impl Action {
    pub const ALL: [Self; 4] = [Self::Play, Self::Eat, Self::Clean, Self::Sleep];

    pub fn of(edition: Edition) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |action| edition == Edition::ThreeGauges || *action != Self::Eat)
    }

    /// Of its requirement, of its role and of its command.
    pub fn id(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Eat => "eat",
            Self::Clean => "clean",
            Self::Sleep => "sleep",
        }
    }

    pub fn name(self) -> Words {
        match self {
            Self::Play => words("brincar", "play"),
            Self::Eat => words("comer", "eat"),
            Self::Clean => words("o banho", "the bath"),
            Self::Sleep => words("dormir", "sleep"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vitals {
    pub edition: Edition,
    pub values: PerStat<i64>,
    pub maxima: Maxima,
}

impl Vitals {
    pub fn empty_gauges(&self) -> Vec<Stat> {
        Stat::gauges(self.edition).filter(|gauge| self.values[*gauge] <= 0).collect()
    }

    pub fn is_dead(&self) -> bool {
        !self.empty_gauges().is_empty()
    }

    pub fn overflows(&self) -> bool {
        Stat::gauges(self.edition).any(|gauge| self.lack(gauge) < 0)
    }

    /// How far a gauge is from full.
    pub fn lack(&self, gauge: Stat) -> i64 {
        self.maxima[gauge] - self.values[gauge]
    }

    /// A value, brought into its range.
    pub fn bounded(&self, stat: Stat) -> i64 {
        if stat.is_gauge() { self.values[stat].min(self.maxima[stat]).max(0) } else { self.values[stat] }
    }

    /// "energy 18/20".
    pub fn tell(&self, stat: Stat) -> Words {
        let (Words { pt, en }, value) = (stat.name(), self.values[stat]);
        let out_of = if stat.is_gauge() { format!("/{}", self.maxima[stat]) } else { String::new() };
        crate::say!("{pt} {value}{out_of}", "{en} {value}{out_of}")
    }
}
