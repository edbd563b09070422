//! The pet as a character: its mood follows its gauges, and its size its age.

use leptos::prelude::*;

use super::gauge::Gauge;
use crate::domain::pet::{Death, Pet, PetGame};
use crate::shell::games::pet::PetCommand;
use crate::ui::reaction::{beat, cue, replayed};
use crate::ui::session::Table;
use crate::ui::settings::t;
use crate::ui::widgets::{all, art, live, live_text, nothing, span};

/// A gauge at or under this percentage shows on the pet's face.
const LOW: i32 = 40;
/// The ages at which it becomes a youngster, then an adult.
const GROWS_AT: [i32; 2] = [10, 30];

/// The name of a face in `art/pet.svg`, and the mood in words.
fn mood(pet: &Pet) -> (&'static str, &'static str) {
    let lowest = Gauge::of(pet.edition())
        .min_by_key(|gauge| gauge.percent(pet))
        .filter(|gauge| gauge.percent(pet) <= LOW);
    match (pet.deaths().first(), lowest) {
        (Some(Death::Weakness), _) => ("dead-weak", t("Morreu de fraqueza", "Died of weakness")),
        (Some(Death::Hunger), _) => ("dead-hungry", t("Morreu de fome", "Died of hunger")),
        (Some(Death::Dirt), _) => ("dead-dirty", t("Morreu de sujeira", "Died of dirt")),
        (None, Some(Gauge::Energy)) => ("tired", t("Cansado", "Tired")),
        (None, Some(Gauge::Satiety)) => ("hungry", t("Com fome", "Hungry")),
        (None, Some(Gauge::Cleanliness)) => ("dirty", t("Sujo", "Dirty")),
        (None, None) => ("happy", t("Feliz", "Happy")),
    }
}

pub(super) fn figure(table: Table<PetGame>, pet: Memo<Pet>) -> AnyView {
    let look = Memo::new(move |_| {
        (mood(&pet.read()), GROWS_AT.iter().filter(|&&age| pet.read().age() >= age).count())
    });
    let step = cue(Memo::new(move |_| table.session.shown_serial()));
    let layers = move || {
        let ((face, _), stage) = look.get();
        let body = if face.starts_with("dead") { "pet-ghost".into() } else { format!("pet-body-{stage}") };
        all([art("layer", &body), art("layer", &format!("pet-{face}"))])
    };
    let action = move || {
        step.get().and(untrack(|| table.last_event())).map_or("", |event| match event.command {
            PetCommand::Play => "play",
            PetCommand::Eat => "eat",
            PetCommand::Clean | PetCommand::Shower => "clean",
            PetCommand::Sleep => "sleep",
            PetCommand::Init(..) | PetCommand::Show => "",
        })
    };
    let acting = move || match untrack(action) {
        "" => nothing(),
        action => art("acting", &format!("prop-{action}")),
    };
    view! {
        {art("backdrop", "pet-room")}
        <div class="pet" data-object="pet" data-testid="pet-figure" data-action=live_text(move || action().into())
            data-mood=live_text(move || look.get().0.0.into()) data-stage=live_text(move || look.get().1.to_string())>
            {replayed(step, acting)}
            <div class="body" data-beat=beat(step)>{live(layers)}</div>
        </div>
        {live(move || span("mood", look.get().0.1))}
    }
    .into_any()
}
