//! An answer of the engine's that follows a changing question.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use serde::de::DeserializeOwned;

use super::checker::PAUSE_IN_TYPING;
use super::engine::Engine;
use crate::authoring::protocol::Question;
use crate::shell::Text;

pub struct Asking<T> {
    /// The latest, which stays while the next is awaited.
    pub answer: RwSignal<Option<T>>,
    /// Why there is none.
    pub failure: RwSignal<Text>,
    pub is_busy: RwSignal<bool>,
}

impl<T> Clone for Asking<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Asking<T> {}

impl<T: DeserializeOwned + Send + Sync + 'static> Asking<T> {
    /// Asks now, and at each pause in its changes, for as long as the calling component lives.
    pub fn follow(engine: Engine, question: impl Fn() -> Question + Send + Sync + 'static) -> Self {
        let asking =
            Self { answer: RwSignal::new(None), failure: RwSignal::default(), is_busy: RwSignal::new(true) };
        let question = Memo::new(move |_| question());
        Effect::new(move |earlier: Option<()>| {
            let question = question.get();
            asking.is_busy.set(true);
            spawn_local_scoped_with_cancellation(async move {
                sleep(earlier.map_or(Duration::ZERO, |()| PAUSE_IN_TYPING)).await;
                let answer = engine.answer(&question).await;
                asking.failure.set(answer.as_ref().err().cloned().unwrap_or_default());
                asking.answer.set(answer.ok());
                asking.is_busy.set(false);
            });
        });
        asking
    }
}
