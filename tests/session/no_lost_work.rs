//! Whatever two tabs do, and whenever storage fails, every step that a user made is on screen, stored, or in a warning.

use std::collections::BTreeSet;
use std::sync::Arc;

use fliperama::session::{Direction, Event, Mode, Offer, ScriptRun, Topic, Visit};
use fliperama::shell::{Log, link, save};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{played, seeded};
use crate::tab::{Fault, KIND, Memory, Tab};

#[derive(Debug, Clone)]
enum Action {
    /// A step that no other is like, so that it can be looked for.
    Step,
    Restart,
    Undo,
    Send(Event),
    ReopenEarlier(usize),
    /// The timer that saves.
    Save,
    HomeAndBack,
    Reload,
    CloseAndOpen,
    Fail(Fault),
    FailTabStorage(Fault),
}

fn any_action() -> impl Strategy<Value = Action> {
    let link = |line: &str| Visit::Link(link::write(KIND, &Log::of(vec![(line.into(), false)])).unwrap());
    let import = |line| Event::Import { name: "file".into(), save: save::write(played(KIND, line).as_ref()) };
    let visits = vec![
        Visit::Own,
        Visit::Unknown,
        link("move e2e4"),
        link("move d2d4"),
        link("move e2e5"),
        Visit::Lesson("chess-1-six-rules".into(), 2),
    ];
    let events = vec![
        import("move a2a3"),
        import("move b2b3"),
        Event::Import { name: "bad".into(), save: "garbage".into() },
        Event::Clear,
        Event::Keep,
        Event::Leave,
        Event::Rejoin,
        Event::OtherTabSaved,
        Event::OtherTabSaved,
        Event::Travel(Direction::Forward),
        Event::Advance(Direction::Back),
        Event::Advance(Direction::Forward),
        Event::Seat([true, false]),
        Event::Follow(ScriptRun { name: "case".into(), commands: ["move h2h3".into()].into(), done: 1 }),
    ];
    let fault = || prop_oneof![3 => Just(Fault::None), 1 => (0..200_usize).prop_map(Fault::Room), 1 => (0..4_usize).prop_map(Fault::Writes)];
    prop_oneof![
        12 => Just(Action::Step),
        4 => Just(Action::Undo),
        8 => Just(Action::Save),
        10 => select(events).prop_map(Action::Send),
        2 => (0..6_usize).prop_map(|cursor| Action::Send(Event::Seek(cursor))),
        3 => (select(visits), any::<bool>()).prop_map(|(visit, is_return)| Action::Send(Event::Visit { visit, is_return })),
        1 => (0..3_usize).prop_map(Action::ReopenEarlier),
        4 => select(vec![Action::Restart, Action::HomeAndBack, Action::Reload, Action::CloseAndOpen]),
        3 => fault().prop_map(Action::Fail),
        1 => fault().prop_map(Action::FailTabStorage),
    ]
}

struct World {
    storage: Arc<Memory>,
    tabs: [Tab; 2],
    steps_made: usize,
    /// The steps that must be found.
    owed: BTreeSet<String>,
    /// Those of them that have been in storage.
    once_stored: BTreeSet<String>,
    /// For each tab, the steps that its last undos took back.
    undone: [BTreeSet<String>; 2],
}

fn holds<'a>(texts: impl IntoIterator<Item = &'a String>, step: &str) -> bool {
    texts.into_iter().any(|text| text.contains(step))
}

impl World {
    fn new() -> Self {
        let storage = Arc::default();
        let tabs = [Tab::open(&storage), Tab::open(&storage)];
        Self {
            storage,
            tabs,
            steps_made: 0,
            owed: BTreeSet::new(),
            once_stored: BTreeSet::new(),
            undone: Default::default(),
        }
    }

    fn act(&mut self, index: usize, action: Action) {
        let (tab, undone) = (&mut self.tabs[index], &mut self.undone[index]);
        let (steps, cursor) = (tab.steps(), tab.history.cursor());
        match action {
            Action::Step => {
                self.steps_made += 1;
                let step = format!("players P{} B", self.steps_made);
                tab.send(Event::Play(vec![step.clone()]));
                assert_eq!(tab.steps().last(), Some(&step));
                // To undo a step and play on is to drop it on purpose. A "what if" says throughout that it is not saved.
                self.owed.retain(|owed| !(undone.contains(owed) && steps[cursor..].contains(owed)));
                self.owed.extend((!matches!(tab.session.mode(), Mode::Detour { .. })).then_some(step));
            }
            Action::Undo => {
                tab.send(Event::Travel(Direction::Back));
                if tab.steps() == steps {
                    undone.extend(steps.into_iter().take(cursor).skip(tab.history.cursor()));
                }
            }
            Action::Restart => tab.send(Event::Play(vec!["init".into()])),
            Action::Send(event) => tab.send(event),
            Action::ReopenEarlier(place) => {
                if let Some(save) = tab.session.saves().earlier().into_iter().nth(place) {
                    tab.send(Event::Import { name: "earlier".into(), save });
                }
            }
            Action::Save => tab.save(),
            Action::HomeAndBack => tab.go_home_and_back(),
            Action::Reload | Action::CloseAndOpen => {
                tab.hide();
                // Closing a tab against its warning loses what that named, unless it had been stored before.
                self.owed.retain(|step| {
                    self.once_stored.contains(step) || !holds(tab.session.saves().unsaved(), step)
                });
                Self::drop_what_was_pushed_out(&mut self.owed, tab);
                if matches!(action, Action::Reload) { tab.reload() } else { *tab = Tab::open(&self.storage) }
            }
            Action::Fail(fault) => self.storage.fail(fault),
            Action::FailTabStorage(fault) => tab.own_storage.fail(fault),
        }
        let tab = &mut self.tabs[index];
        let happened = &tab.steps()[..tab.history.cursor()];
        self.undone[index].retain(|step| !happened.contains(step));
        Self::drop_what_was_pushed_out(&mut self.owed, tab);
    }

    /// The notice of it offers the game as a file.
    fn drop_what_was_pushed_out(owed: &mut BTreeSet<String>, tab: &mut Tab) {
        for notice in tab.notices.drain(..).filter(|notice| notice.topic == Topic::PushedOut) {
            let Some(Offer::Download(text)) = notice.offer else { panic!("nothing to download") };
            owed.retain(|step| !text.contains(step));
        }
    }

    fn check(&mut self) -> Result<(), TestCaseError> {
        let stored = self.storage.texts();
        for step in &self.owed {
            let is_in_a_tab =
                |tab: &Tab| tab.steps().contains(step) || holds(tab.session.saves().unsaved(), step);
            if holds(&stored, step) {
                self.once_stored.insert(step.clone());
            } else {
                prop_assert!(!self.once_stored.contains(step), "{step} has left storage");
                prop_assert!(self.tabs.iter().any(is_in_a_tab), "{step} is nowhere");
            }
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_step_is_lost(actions in vec((prop_oneof![3 => Just(0), 1 => Just(1)], any_action()), 0..120)) {
        let mut world = World::new();
        for (tab, action) in actions {
            world.act(tab, action);
            world.check()?;
        }
        // Once storage works again, all of it is stored and no warning is left.
        world.storage.fail(Fault::None);
        for tab in &mut world.tabs {
            tab.hide();
            World::drop_what_was_pushed_out(&mut world.owed, tab);
            prop_assert_eq!(tab.session.saves().unsaved().count(), 0);
        }
        let stored = world.storage.texts();
        prop_assert_eq!(world.owed.iter().find(|step| !holds(&stored, step)), None);
    }
}
