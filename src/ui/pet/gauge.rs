//! The pet's three gauges, treated alike.

use leptos::prelude::*;

use crate::domain::pet::{Edition, Pet};
use crate::ui::settings::t;
use crate::ui::tag::tag;
use crate::ui::widgets::{icon, live_text, nothing, span};

#[derive(Clone, Copy, PartialEq, Eq)]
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
        ["energy", "satiety", "cleanliness"][self as usize]
    }

    fn label(self) -> &'static str {
        [t("Energia", "Energy"), t("Saciedade", "Satiety"), t("Limpeza", "Cleanliness")][self as usize]
    }

    /// The value, then the maximum.
    fn read(self, pet: &Pet) -> (i32, i32) {
        [
            (pet.energy(), pet.energy_max()),
            (pet.satiety(), pet.satiety_max()),
            (pet.cleanliness(), pet.cleanliness_max()),
        ][self as usize]
    }

    /// The characters in the longest `value/maximum`, so that the bars line up and keep still.
    pub(super) fn widest(pet: &Pet) -> usize {
        Self::of(pet.edition()).map(|gauge| gauge.read(pet).1.to_string().len() * 2 + 1).max().unwrap_or(0)
    }

    pub(super) fn percent(self, pet: &Pet) -> i32 {
        let (value, maximum) = self.read(pet);
        value * 100 / maximum.max(1)
    }

    pub(super) fn meter(self, pet: Memo<Pet>) -> AnyView {
        let text = move |write: fn(i32, i32) -> String| {
            live_text(move || {
                let (value, maximum) = self.read(&pet.read());
                write(value, maximum)
            })
        };
        view! {
            <div class=format!("gauge {}", self.id()) data-object=format!("pet/{}", self.id()) data-testid=format!("pet-{}", self.id())
                role="meter" aria-label=self.label() aria-valuemin="0"
                aria-valuenow=text(|value, _| value.to_string()) aria-valuemax=text(|_, maximum| maximum.to_string())>
                {icon(self.id())} {span("gauge-name", self.label())}
                <span class="bar" style=live_text(move || format!("--fill: {}%", self.percent(&pet.read()))) />
                <b>{text(|value, maximum| format!("{value}/{maximum}"))}</b>
            </div>
        }
        .into_any()
    }

    /// By how much an action would move it.
    pub(super) fn change(self, before: &Pet, after: &Pet) -> AnyView {
        let change = self.read(after).0 - self.read(before).0;
        if change == 0 {
            return nothing();
        }
        let amount = format!("{change:+}").replace('-', "−");
        tag("span", self.id()).holding(vec![icon(self.id()), span("unseen", self.label()), amount.into_any()])
    }
}
