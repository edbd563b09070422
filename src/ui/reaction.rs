//! Flourishes that answer a step: a wobble, a flinch, a number that floats up.

use std::cell::Cell;

use leptos::prelude::*;

use super::widgets::{effect, keyed, live_text, set_if_new};

/// Changes each time that a reaction is due, and is `None` when there is none.
pub type Cue = Memo<Option<u64>>;

/// Follows a key one frame late. Starting an animation is among the dearest things that a click does, and the frame
/// with the step's result need not wait for it.
pub fn cue(key: Memo<Option<u64>>) -> Cue {
    let late = RwSignal::new(key.get_untracked());
    let catch_up = move || key.try_get_untracked().into_iter().for_each(|now| set_if_new(late, now));
    effect(move || {
        if key.get() != late.get_untracked() {
            request_animation_frame(move || request_animation_frame(catch_up));
        }
    });
    Memo::new(move |_| late.get())
}

/// A view that is made anew at each cue, so that its entrance animation plays again.
pub fn replayed(cue: Cue, build: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    keyed(move || cue.get().into_iter().collect(), move |_| build())
}

/// `odd` and `even` in turn at each cue, and nothing without one. CSS gives each its own copy of an animation, which
/// thus plays again on an element that stays.
pub fn beat(cue: Cue) -> Box<dyn Fn() -> String + Send> {
    let is_odd = Cell::new(false);
    live_text(move || {
        cue.get().map_or("", |_| if is_odd.replace(!is_odd.get()) { "odd" } else { "even" }).into()
    })
}
