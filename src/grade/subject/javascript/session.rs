//! One QuickJS serves every subject in turn. It cannot be copied, so a subject is the events that led to it, and
//! QuickJS replays them when it stands anywhere else.

use std::cell::RefCell;
use std::rc::Rc;

use super::host;

/// QuickJS polls after 10,000 calls and jumps, each of which is worth about 20 of Java's steps.
pub const STEPS_PER_POLL: u64 = 200_000;
/// Enough to read 2 MB of source.
const POLLS_TO_OPEN: u32 = 10_000;
const POLLS_TO_RESTART: u32 = 100;

/// An event as JSON, and how often it may be polled.
#[derive(Clone, PartialEq)]
pub struct Event {
    pub json: Rc<str>,
    pub polls: u32,
}

#[derive(Default)]
struct Standing {
    /// The question that opened the program.
    opening: Option<Rc<str>>,
    events: Vec<Event>,
}

thread_local! {
    static STANDING: RefCell<Standing> = RefCell::default();
}

pub fn open(opening: &Rc<str>) -> Option<String> {
    let answer = host::ask(opening, POLLS_TO_OPEN, true);
    STANDING.set(Standing { opening: answer.as_ref().map(|_| Rc::clone(opening)), events: Vec::new() });
    answer
}

/// The answer to an event that follows some others. `read` also tells whether the event changed anything, and so
/// joins them.
pub fn ask<T>(
    opening: &Rc<str>,
    earlier: &mut Vec<Event>,
    event: Event,
    read: impl FnOnce(&str) -> Option<(T, bool)>,
) -> Option<T> {
    if !STANDING
        .with_borrow(|standing| standing.opening.as_ref().is_some_and(|open| Rc::ptr_eq(open, opening)))
    {
        open(opening)?;
    }
    let done = STANDING.with_borrow_mut(|standing| std::mem::take(&mut standing.events));
    let restart = Event { json: "\"restart\"".into(), polls: POLLS_TO_RESTART };
    let behind: Vec<&Event> = match earlier.strip_prefix(&done[..]) {
        Some(rest) => rest.iter().collect(),
        None => std::iter::once(&restart).chain(earlier.iter()).collect(),
    };
    let answer =
        if behind.is_empty() { Some(String::new()) } else { send(&behind) }.and_then(|_| send(&[&event]));
    let Some((value, lasts)) = answer.and_then(|answer| read(&answer)) else {
        // QuickJS may have been left in no state to go on.
        STANDING.take();
        return None;
    };
    earlier.extend(lasts.then_some(event));
    STANDING.with_borrow_mut(|standing| standing.events = earlier.clone());
    Some(value)
}

fn send(events: &[&Event]) -> Option<String> {
    let list: Vec<&str> = events.iter().map(|event| &*event.json).collect();
    let polls = events.iter().fold(0_u32, |sum, event| sum.saturating_add(event.polls));
    host::ask(&format!("[{}]", list.join(",")), polls, false)
}
