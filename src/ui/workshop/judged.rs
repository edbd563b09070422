//! The program on screen as the judges get it: with its exercise, and the user's corrections to its binding.

use leptos::prelude::*;

use super::state::Workshop;
use crate::editing::project::Project;
use crate::grade::class::rubric::Rubric;
use crate::grade::protocol::Entry;
use crate::grade::report::Corrections;
use crate::ui::context::stored;

#[derive(Clone, Copy)]
pub struct Judged {
    pub rubric: StoredValue<Rubric>,
    pub corrections: RwSignal<Corrections>,
    pub entry: Memo<Entry>,
}

impl Judged {
    /// The corrections that come with a loan are not the user's own, and are not stored as such.
    pub fn new(Workshop { assignment, project, loan, .. }: Workshop) -> Option<Self> {
        let (standard, rubric) = assignment.standard()?;
        let corrections = match loan.get_untracked() {
            Some(loan) => RwSignal::new(loan.corrections),
            None => stored(
                &format!("binding-{}", assignment.key()),
                |text| serde_json::from_str(&text).unwrap_or_default(),
                |corrections: &Corrections| serde_json::to_string(corrections).unwrap_or_default(),
            ),
        };
        let entry = Memo::new(move |_| {
            let Project { files, main, .. } = project.get();
            Entry { standard: standard.clone(), files, main, corrections: corrections.get() }
        });
        Some(Self { rubric: StoredValue::new(rubric), corrections, entry })
    }
}
