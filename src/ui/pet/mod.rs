//! The virtual pet.

mod chart;
mod figure;
mod gauge;

use std::sync::Arc;

use leptos::prelude::*;

use self::gauge::Gauge;
use super::dialog;
use super::screen::{Parts, game_screen};
use super::session::Table;
use super::settings::{BEST_AGE, BEST_DIAMONDS, Setting, say, t, tr};
use super::tag::tag;
use super::widgets::{
    all, art, button, choice, effect, field, form, group, icon, line_of, live, live_text, nothing, span,
};
use crate::domain::pet::{Edition, Pet, PetGame};
use crate::shell::games::pet::PetCommand;
use crate::shell::{Game, Text, Timeline};

#[component]
pub fn PetCard() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<PetGame>::default());
    let table = Table::open(timeline, &[]);
    let pet = Memo::new(move |_| table.state(|game| game.pet().clone()));
    effect(move || {
        if table.session.guest.with(Option::is_none) {
            raise(BEST_AGE, pet.read().age());
            raise(BEST_DIAMONDS, pet.read().diamonds());
        }
    });
    game_screen(
        table.session,
        Parts {
            scene: Box::new(move || scene(table, pet)),
            restart: Arc::new(move || vec![PetCommand::rebirth(&pet.read()).to_string()]),
            invitation: Text::new(
                "Cuide dele: se um nível chegar a 0, ele morre.",
                "Look after it: if a gauge reaches 0, it dies.",
            ),
            opener: None,
        },
    )
}

fn raise(record: Setting, value: i32) {
    if value > untrack(|| record.number()).unwrap_or(0) {
        record.set_after_paint(value.to_string());
    }
}

fn scene(table: Table<PetGame>, pet: Memo<Pet>) -> AnyView {
    let edition = Memo::new(move |_| pet.read().edition());
    let has_three = move || edition.get() == Edition::ThreeGauges;
    let counter = move |name: &'static str, label: &'static str, read: fn(&Pet) -> i32, record: Setting| {
        let best = move || {
            let best = record.number().unwrap_or(0);
            tr!("recorde {best}", "best {best}")
        };
        view! {
            <div class="counter" data-object=format!("pet/{name}")>
                {icon(name)} {span("", label)}
                <b data-testid=format!("pet-{name}")>{live_text(move || read(&pet.read()).to_string())}</b>
                <small data-testid=format!("pet-best-{name}")>{live_text(best)}</small>
            </div>
        }
        .into_any()
    };
    let actions = move || {
        let bath = if has_three() { PetCommand::Clean } else { PetCommand::Shower };
        all([
            if has_three() { action(table, PetCommand::Eat, "eat", t("Comer", "Feed")) } else { nothing() },
            action(table, PetCommand::Play, "play", t("Brincar", "Play")),
            action(table, bath, "clean", t("Banho", "Bathe")),
            action(table, PetCommand::Sleep, "sleep", t("Dormir", "Sleep")),
        ])
    };
    group(
        "pet-scene",
        vec![
            group(
                "habitat",
                vec![
                    figure::figure(table, pet),
                    group(
                        "counters",
                        vec![
                            counter("age", t("Idade", "Age"), Pet::age, BEST_AGE),
                            live(move || {
                                all(has_three().then(|| {
                                    counter(
                                        "diamonds",
                                        t("Diamantes", "Diamonds"),
                                        Pet::diamonds,
                                        BEST_DIAMONDS,
                                    )
                                }))
                            }),
                        ],
                    ),
                    button("plus", t("Novo pet", "New pet"))
                        .class("corner extra")
                        .id("pet-new")
                        .on(move || new_pet(table, &pet.get_untracked())),
                ],
            ),
            group("vitals", vec![gauges(pet, edition), chart::chart(table)]),
            group("pet-actions", vec![live(actions)]),
        ],
    )
}

fn gauges(pet: Memo<Pet>, edition: Memo<Edition>) -> AnyView {
    view! {
        <div class="gauges" style=live_text(move || format!("--widest: {}ch", Gauge::widest(&pet.read())))>
            {live(move || all(Gauge::of(edition.get()).map(|gauge| gauge.meter(pet))))}
        </div>
    }
    .into_any()
}

fn action(table: Table<PetGame>, command: PetCommand, name: &'static str, label: &'static str) -> AnyView {
    // The preview is the real command, run on a copy.
    let preview = move || {
        let (before, mut copy) = table.state(|game| (game.pet().clone(), game.clone()));
        if let Err(refusal) = copy.apply(&command) {
            let short = if before.is_alive() { t("sem sono", "not sleepy") } else { t("morto", "dead") };
            return tag("span", "idle").with("title", &say(refusal.why())).text(short);
        }
        let changes = Gauge::of(before.edition()).map(|gauge| gauge.change(&before, copy.pet()));
        let fatal = (!copy.pet().is_alive())
            .then(|| group("fatal", vec![icon("warning"), span("", t("Mata!", "Fatal!"))]));
        all([all(changes), all(fatal)])
    };
    view! {
        <button type="button" class="pet-action" data-testid=format!("pet-{name}") on:click=move |_| { table.send(&command); }>
            {art("prop", &format!("prop-{name}"))} <b>{label}</b>
            <span class="preview">{live(preview)}</span>
        </button>
    }
    .into_any()
}

fn new_pet(table: Table<PetGame>, pet: &Pet) {
    let maxima =
        [pet.energy_max(), if pet.satiety_max() > 0 { pet.satiety_max() } else { 10 }, pet.cleanliness_max()];
    let edition = pet.edition();
    dialog::open(t("Novo pet", "New pet"), move || {
        let [energy, satiety, cleanliness] = maxima.map(|maximum| RwSignal::new(maximum.to_string()));
        let edition = RwSignal::new(edition as usize);
        let has_three = move || edition.get() == Edition::ThreeGauges as usize;
        let fields = vec![
            choice(
                t("Edição do exercício", "Edition of the exercise"),
                &[t("Três níveis", "Three gauges"), t("Dois níveis", "Two gauges")],
                edition,
            ),
            group(
                "row",
                vec![
                    field(t("Energia máxima", "Maximum energy"), "energy", "numeric", energy),
                    live(move || {
                        all(has_three().then(|| {
                            field(t("Saciedade máxima", "Maximum satiety"), "satiety", "numeric", satiety)
                        }))
                    }),
                    field(t("Limpeza máxima", "Maximum cleanliness"), "cleanliness", "numeric", cleanliness),
                ],
            ),
        ];
        form(fields, t("Criar", "Create"), move || {
            let values = [Some(energy), untrack(has_three).then_some(satiety), Some(cleanliness)];
            table.session.run_together(&[line_of("init", values.into_iter().flatten())])
        })
    });
}
