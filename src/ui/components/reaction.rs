//! Flourishes that answer a step: a wobble, a flinch, a number that floats up.

use leptos::prelude::*;

/// Follows a key one frame late. Starting an animation is among the dearest things that a click does, and the frame
/// with the step's result need not wait for it.
pub fn use_cue(key: Memo<Option<u64>>) -> Memo<Option<u64>> {
    let late = RwSignal::new(key.get_untracked());
    let catch_up = move || _ = key.try_get_untracked().map(|now| late.set(now));
    Effect::watch(
        move || key.get(),
        move |_, _, _| request_animation_frame(move || request_animation_frame(catch_up)),
        false,
    );
    Memo::new(move |_| late.get())
}

/// `odd` and `even` in turn at each cue, and nothing without one. CSS gives each its own copy of an animation, which
/// thus plays again on an element that stays.
pub fn use_beat(cue: Memo<Option<u64>>) -> Memo<&'static str> {
    Memo::new(move |last| cue.get().map_or("", |_| if last == Some(&"odd") { "even" } else { "odd" }))
}
