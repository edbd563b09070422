//! The exercises that this copy of the page carries, and those that were opened in this browser.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::bridge;
use super::engine::Engine;
use super::uploads::{nothing_opened, uploads_in};
use crate::authoring::protocol::{Found, Question};
use crate::editing::shelf::name_apart;
use crate::exercise::{Exercise, format};
use crate::session::{Address, Notice, Page, Topic};
use crate::shell::{Text, text};
use crate::ui::context::Notices;
use crate::ui::platform::{address, host};
use crate::workshop::protocol::Upload;

const REFUSALS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub struct Library {
    /// Changes whenever what is kept does.
    pub revision: RwSignal<u32>,
    /// None until they have been fetched.
    published: StoredValue<Option<Vec<Exercise>>>,
    /// Those that storage refused, which last as long as the tab.
    held: StoredValue<Vec<Exercise>>,
    notices: Notices,
}

impl Library {
    pub fn provide(notices: Notices) -> Self {
        let library = Self {
            revision: RwSignal::new(0),
            published: StoredValue::new(None),
            held: StoredValue::default(),
            notices,
        };
        provide_context(library);
        library
    }

    pub async fn published(self) -> Vec<Exercise> {
        if self.published.read_value().is_none() {
            self.published.set_value(self.fetch_published().await);
        }
        self.published.get_value().unwrap_or_default()
    }

    /// In the order of their names.
    pub async fn kept(self) -> Vec<Exercise> {
        let stored =
            JsFuture::from(bridge::kept_exercises()).await.map(|all| js_sys::Array::from(&all).to_vec());
        let stored = stored.into_iter().flatten().filter_map(|text| format::read(&text.as_string()?).ok());
        let mut all: Vec<Exercise> = self.held.get_value().into_iter().chain(stored).collect();
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all.dedup_by(|one, other| one.name == other.name);
        all
    }

    /// And whether it is a published one.
    pub async fn find(self, name: &str) -> Option<(Exercise, bool)> {
        let named = |all: Vec<Exercise>| all.into_iter().find(|exercise| exercise.name == name);
        match named(self.published().await) {
            Some(exercise) => Some((exercise, true)),
            None => Some((named(self.kept().await)?, false)),
        }
    }

    /// Gives them back under the names that they are kept by.
    pub async fn keep(self, mut exercises: Vec<Exercise>) -> Vec<Exercise> {
        let kept = self.kept().await;
        name_apart(&mut exercises, &kept, &self.published().await);
        // A teacher who opens their own link keeps its solution and its extra cases.
        for exercise in &mut exercises {
            let is_its_source = |known: &&Exercise| {
                [false, true].iter().any(|extras| Exercise::clone(known).handout(*extras) == *exercise)
            };
            if let Some(source) = kept.iter().filter(|known| known.name == exercise.name).find(is_its_source)
            {
                exercise.clone_from(source);
            }
        }
        let (names, texts) = exercises
            .iter()
            .map(|exercise| (exercise.name.clone(), format::write_versioned(exercise)))
            .unzip();
        let is_stored = JsFuture::from(bridge::keep_exercises(names, texts)).await.is_ok();
        self.held.write_value().retain(|held| exercises.iter().all(|exercise| exercise.name != held.name));
        if !is_stored {
            self.held.write_value().extend(exercises.iter().cloned());
            let told = Text::new(
                "O navegador não guardou o exercício: o armazenamento está cheio ou bloqueado. Se recarregar a página, abra-o de novo.",
                "The browser did not keep the exercise: storage is full or blocked. After a reload, open it again.",
            );
            self.notices.post(Notice::new(Topic::Browser, told));
        }
        *self.revision.write() += 1;
        exercises
    }

    /// The student's programs stay, and come back with their exercises.
    pub async fn forget(self, exercises: Vec<Exercise>) {
        self.held.write_value().retain(|held| !exercises.contains(held));
        let names = exercises.iter().map(|exercise| exercise.name.clone()).collect();
        let _ = JsFuture::from(bridge::keep_exercises(names, Vec::new())).await;
        *self.revision.write() += 1;
        let told = Text::new(
            "Tirado da lista. O que você escreveu continua salvo.",
            "Taken off the list. What you wrote is still saved.",
        );
        self.notices.offer(Topic::Replaced, told, Text::new("Desfazer", "Undo"), move || {
            let exercises = exercises.clone();
            self.notices.dismiss(Topic::Replaced);
            spawn_local(async move { _ = self.keep(exercises).await });
        });
    }

    /// One exercise goes to its workshop, and several to the catalogue.
    pub async fn receive(self, Found { exercises, refusals, .. }: Found) {
        let kept = self.keep(exercises).await;
        if let Some(notice) = notice_of(&refusals) {
            return self.notices.post(if kept.is_empty() {
                nothing_opened(&notice)
            } else {
                Notice::new(Topic::Opening, notice)
            });
        }
        address::go(&match &kept[..] {
            [only] => Address::Exercise(only.name.clone(), Page::Work(None)),
            _ => Address::Catalogue,
        });
    }

    async fn fetch_published(self) -> Option<Vec<Exercise>> {
        let uploads: Vec<Upload> = serde_json::from_str(&host::read_file("exercises.json").await?).ok()?;
        if uploads.is_empty() {
            return Some(Vec::new());
        }
        let found = Engine::PACKER.answer(&Question::Find(uploads)).await;
        let Found { mut exercises, refusals, .. } =
            found.inspect_err(|why| self.notices.post(nothing_opened(why))).ok()?;
        notice_of(&refusals)
            .into_iter()
            .for_each(|told| self.notices.post(Notice::new(Topic::Opening, told)));
        name_apart(&mut exercises, &[], &[]);
        Some(exercises)
    }
}

/// The exercises in a file input or a drop. It must be called during the event.
pub fn find_in(source: &JsValue) -> impl Future<Output = Result<Found, Text>> + use<> {
    let uploads = uploads_in(bridge::read_exercises(source));
    async move { Engine::PACKER.answer(&Question::Find(uploads.await?)).await }
}

fn notice_of(refusals: &[Text]) -> Option<Text> {
    let count = refusals.len();
    let start = text!("Exercícios que não abriram: {count}.", "Exercises that did not open: {count}.");
    match refusals {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(refusals.iter().take(REFUSALS_SHOWN).fold(start, |all, why| all.then(why))),
    }
}
