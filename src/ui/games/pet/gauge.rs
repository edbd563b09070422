//! The pet's three gauges, treated alike.

use leptos::prelude::*;

use crate::domain::pet::{Edition, Pet};
use crate::ui::components::{Due, Icon};
use crate::ui::context::t;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gauge {
    Energy,
    Satiety,
    Cleanliness,
}

impl Gauge {
    pub(super) fn of(edition: Edition) -> impl Iterator<Item = Self> {
        [Self::Energy, Self::Satiety, Self::Cleanliness]
            .into_iter()
            .filter(move |&gauge| gauge != Self::Satiety || edition == Edition::ThreeGauges)
    }

    /// The name of its field, its icon and its colour.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Energy => "energy",
            Self::Satiety => "satiety",
            Self::Cleanliness => "cleanliness",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Energy => t("Energia", "Energy"),
            Self::Satiety => t("Saciedade", "Satiety"),
            Self::Cleanliness => t("Limpeza", "Cleanliness"),
        }
    }

    pub(super) fn value(self, pet: &Pet) -> i32 {
        match self {
            Self::Energy => pet.energy(),
            Self::Satiety => pet.satiety(),
            Self::Cleanliness => pet.cleanliness(),
        }
    }

    pub(super) fn level(self, pet: &Pet) -> Level {
        let maximum = match self {
            Self::Energy => pet.energy_max(),
            Self::Satiety => pet.satiety_max(),
            Self::Cleanliness => pet.cleanliness_max(),
        };
        Level { gauge: self, value: self.value(pet).into(), maximum: maximum.into(), due: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level {
    pub gauge: Gauge,
    pub value: i64,
    pub maximum: i64,
    /// What the rules say, where a student's pet has something else.
    pub due: Option<i64>,
}

impl Level {
    pub(super) fn percent(self) -> i64 {
        (self.value.saturating_mul(100) / self.maximum.max(1)).clamp(0, 100)
    }

    fn style(self) -> String {
        let due = Self { value: self.due.unwrap_or(self.value), ..self };
        format!("--fill: {}%; --due: {}%", self.percent(), due.percent())
    }
}

/// All that the scene draws of a pet, ours or a student's.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Vitals {
    pub levels: Vec<Level>,
    pub age: i64,
    pub is_alive: bool,
}

impl Vitals {
    pub(super) fn of(pet: &Pet) -> Self {
        let levels = Gauge::of(pet.edition()).map(|gauge| gauge.level(pet)).collect();
        Self { levels, age: pet.age().into(), is_alive: pet.is_alive() }
    }
}

#[component]
pub fn Gauges(vitals: Memo<Vitals>) -> impl IntoView {
    // The characters in the longest `value/maximum`, so that the bars line up and keep still.
    let widest = move || vitals.read().levels.iter().map(|it| it.maximum.to_string().len() * 2 + 1).max();
    let gauges = Memo::new(move |_| Vec::from_iter(vitals.read().levels.iter().map(|level| level.gauge)));
    view! {
        <div class="gauges" style=move || format!("--widest: {}ch", widest().unwrap_or(0))>
            {move || gauges.get().into_iter().map(|gauge| view! { <Meter gauge vitals /> }).collect_view()}
        </div>
    }
}

#[component]
fn Meter(gauge: Gauge, vitals: Memo<Vitals>) -> impl IntoView {
    let id = gauge.id();
    let level = move || {
        let found = vitals.read().levels.iter().copied().find(|level| level.gauge == gauge);
        found.unwrap_or(Level { gauge, value: 0, maximum: 0, due: None })
    };
    let value = move || level().value.to_string();
    let maximum = move || level().maximum.to_string();
    view! {
        <div
            class=format!("gauge {id}")
            data-object=format!("pet/{id}")
            data-testid=format!("pet-{id}")
            role="meter"
            aria-label=gauge.label()
            aria-valuemin="0"
            aria-valuenow=value
            aria-valuemax=maximum
        >
            <Icon name=id />
            <span class="gauge-name">{gauge.label()}</span>
            <span class="bar" style=move || level().style() />
            <b>{move || format!("{}/{}", value(), maximum())}</b>
            <Due value=Signal::derive(move || level().due.map(|due| due.to_string())) />
        </div>
    }
}
