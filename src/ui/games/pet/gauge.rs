//! The pet's three gauges, treated alike.

use leptos::prelude::*;

use crate::domain::pet::{Edition, Pet};
use crate::ui::components::Icon;
use crate::ui::context::t;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Gauge {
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

    pub(super) fn label(self) -> &'static str {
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

    fn maximum(self, pet: &Pet) -> i32 {
        match self {
            Self::Energy => pet.energy_max(),
            Self::Satiety => pet.satiety_max(),
            Self::Cleanliness => pet.cleanliness_max(),
        }
    }

    pub(super) fn percent(self, pet: &Pet) -> i32 {
        self.value(pet) * 100 / self.maximum(pet).max(1)
    }
}

#[component]
pub(super) fn Gauges(pet: Memo<Pet>, edition: Memo<Edition>) -> impl IntoView {
    // The characters in the longest `value/maximum`, so that the bars line up and keep still.
    let widest = move || {
        Gauge::of(edition.get()).map(|gauge| gauge.maximum(&pet.read()).to_string().len() * 2 + 1).max()
    };
    view! {
        <div class="gauges" style=move || format!("--widest: {}ch", widest().unwrap_or(0))>
            {move || Gauge::of(edition.get()).map(|gauge| view! { <Meter gauge pet /> }).collect_view()}
        </div>
    }
}

#[component]
fn Meter(gauge: Gauge, pet: Memo<Pet>) -> impl IntoView {
    let id = gauge.id();
    let value = move || gauge.value(&pet.read()).to_string();
    let maximum = move || gauge.maximum(&pet.read()).to_string();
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
            <span class="bar" style=move || format!("--fill: {}%", gauge.percent(&pet.read())) />
            <b>{move || format!("{}/{}", value(), maximum())}</b>
        </div>
    }
}
