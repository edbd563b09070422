//! The program on screen as the judges get it: with its exercise, and the user's corrections to its binding.

use leptos::prelude::*;

use super::state::Workshop;
use crate::editing::project::Project;
use crate::grade::protocol::Entry;
use crate::grade::report::Corrections;
use crate::shell::GameKind;
use crate::ui::context::stored;

#[derive(Clone, Copy)]
pub struct Judged {
    pub game: GameKind,
    pub corrections: RwSignal<Corrections>,
    pub entry: Memo<Entry>,
}

impl Judged {
    /// The corrections that come with a loan are not the user's own, and are not stored as such.
    pub fn new(game: GameKind, Workshop { project, loan, .. }: Workshop) -> Self {
        let corrections = match loan.get_untracked() {
            Some(loan) => RwSignal::new(loan.corrections),
            None => stored(
                &format!("binding-{}", game.id()),
                |text| serde_json::from_str(&text).unwrap_or_default(),
                |corrections: &Corrections| serde_json::to_string(corrections).unwrap_or_default(),
            ),
        };
        let entry = Memo::new(move |_| {
            let Project { files, main, .. } = project.get();
            Entry { game, files, main, corrections: corrections.get() }
        });
        Self { game, corrections, entry }
    }
}
