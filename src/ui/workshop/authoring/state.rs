//! A draft on screen, and what its solution makes of it.

use leptos::ev;
use leptos::prelude::*;

use crate::authoring::difference::differs;
use crate::authoring::draft::{Draft, DraftCase};
use crate::authoring::protocol::{Question, Review};
use crate::editing::draft_file::DraftFile;
use crate::session::Topic;
use crate::shell::Text;
use crate::ui::context::Notices;
use crate::ui::platform::dom::on_window;
use crate::ui::workshop::asking::Asking;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::state::Workshop;
use crate::workshop::protocol::{File, Words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Cases,
    Wording,
    Starter,
    Checks,
    Quality,
    Finishing,
}

#[derive(Clone, Copy)]
pub struct Drafting {
    pub(super) file: RwSignal<DraftFile>,
    pub(super) draft: Memo<Draft>,
    pub(super) solution: Memo<Vec<File>>,
    pub(super) review: Asking<Review>,
    pub(super) step: RwSignal<Step>,
    /// The name and the input of the case that is being typed.
    pub(super) next_case: [RwSignal<String>; 2],
    notices: Notices,
}

impl Drafting {
    pub fn provide(file: RwSignal<DraftFile>, workshop: Workshop) {
        file.write().refresh();
        on_window(ev::storage, move |_| file.write().refresh());
        let draft = Memo::new(move |_| file.read().draft().clone());
        let solution = Memo::new(move |_| workshop.project.read().files.clone());
        let review = Asking::follow(Engine::REVIEWER, move || {
            let unworded =
                Draft { statement: String::new(), pictures: Vec::new(), checks: Vec::new(), ..draft.get() };
            Question::Review { draft: Box::new(unworded), solution: solution.get() }
        });
        provide_context(Self {
            file,
            draft,
            solution,
            review,
            step: RwSignal::new(Step::Cases),
            next_case: Default::default(),
            notices: expect_context(),
        });
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Draft)) {
        // An offer to undo would now lose this change.
        self.notices.dismiss(Topic::Replaced);
        self.file.write().change(change);
    }

    /// The same, and says so, with a way back.
    pub(super) fn change_boldly(self, told: Text, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.get_untracked();
        self.change(change);
        self.notices.offer(Topic::Replaced, told, Text::new("Desfazer", "Undo"), move || {
            self.change(|draft| draft.clone_from(&before));
        });
    }

    /// A copy of an exercise that came with none starts from its starter, which must not pass for one.
    pub(super) fn has_solution(self) -> bool {
        self.draft.read().starter.as_ref() != Some(&*self.solution.read())
    }

    /// What the solution prints in a case, or why it prints nothing of use, unless that is what the case expects.
    pub(super) fn departure(self, DraftCase { example, .. }: &DraftCase) -> Option<Result<String, Words>> {
        if !self.has_solution() {
            return None;
        }
        let output = self.review.answer.read().as_ref()?.outputs.get(&example.input)?.clone();
        Some(output).filter(|output| output.as_ref().map_or(true, |text| differs(&example.output, text)))
    }

    /// How many cases would get another output, and how many none.
    pub(super) fn departures(self) -> (usize, usize) {
        let all: Vec<_> = self.draft.read().cases.iter().filter_map(|case| self.departure(case)).collect();
        let changed = all.iter().filter(|output| output.is_ok()).count();
        (changed, all.len() - changed)
    }

    pub(super) fn accept_outputs(self) {
        let Some(Review { outputs, .. }) = self.review.answer.get_untracked() else { return };
        let told = Text::new("Os casos agora seguem a sua solução.", "The cases now follow your solution.");
        self.change_boldly(told, |draft| draft.take_outputs(|input| outputs.get(input)?.clone().ok()));
    }
}
