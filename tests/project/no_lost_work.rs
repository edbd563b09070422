//! Whatever two tabs do, and however storage fails, each piece of work is stored or is reported as unsaved.

use std::collections::BTreeSet;
use std::sync::Arc;

use fliperama::editing::project::format;
use fliperama::session::Offer;
use proptest::prelude::*;

use crate::storage::{Fault, Memory};
use crate::{program, tab};

#[derive(Debug, Clone)]
enum Action {
    Type,
    Open,
    Reset,
    Visit(u8),
    Leave,
    Adopt,
    Restore(usize),
    Hear,
    Reload,
    Fail(Fault),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => Just(Action::Type),
        3 => Just(Action::Open),
        1 => Just(Action::Reset),
        2 => (0..2u8).prop_map(Action::Visit),
        1 => Just(Action::Leave),
        1 => Just(Action::Adopt),
        1 => (0..4usize).prop_map(Action::Restore),
        2 => Just(Action::Hear),
        2 => Just(Action::Reload),
        1 => Just(Action::Fail(Fault::None)),
        1 => (0..400usize).prop_map(|bytes| Action::Fail(Fault::Room(bytes))),
        1 => (0..3usize).prop_map(|count| Action::Fail(Fault::Writes(count))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn no_work_is_lost(actions in prop::collection::vec((0..2usize, action()), 1..90)) {
        let lasting = Arc::new(Memory::default());
        let for_tabs = [Arc::new(Memory::default()), Arc::default()];
        let mut tabs = [tab(&lasting, &for_tabs[0]), tab(&lasting, &for_tabs[1])];
        // Each is a word that was written once, and that nobody has deleted.
        let mut work = BTreeSet::new();
        let mut offered = String::new();
        for (number, (which, action)) in actions.into_iter().enumerate() {
            let (workspace, word) = (&mut tabs[which], format!("<{number}>"));
            let shown = workspace.project().clone();
            match action.clone() {
                Action::Type => workspace.edit(program(&format!("{}{word}", shown.files[0].text))),
                Action::Open => workspace.replace(program(&word)),
                Action::Reset => workspace.replace(program("starter")),
                Action::Visit(link) => {
                    workspace.visit(&format::write_link(&program(&format!("link {link}")), None).unwrap()).unwrap();
                }
                Action::Leave => workspace.leave(),
                Action::Adopt => {
                    workspace.leave();
                    workspace.replace(shown);
                }
                Action::Restore(place) => {
                    if let Some(version) = workspace.earlier().get(place) {
                        workspace.replace(format::read(&version.text).unwrap());
                    }
                }
                Action::Hear => workspace.refresh(),
                // With something unsaved, the browser asks first.
                Action::Reload if workspace.unsaved().is_empty() => *workspace = tab(&lasting, &for_tabs[which]),
                Action::Reload => {}
                Action::Fail(fault) => lasting.fail(fault),
            }
            if matches!(action, Action::Type | Action::Open) {
                work.insert(word);
            }
            for notice in workspace.take_notices() {
                if let Some(Offer::Download(text)) = notice.offer {
                    offered += &text;
                }
            }
            let unsaved: Vec<String> = tabs.iter().flat_map(|workspace| workspace.unsaved()).collect();
            let everywhere = [lasting.texts().concat(), unsaved.concat(), offered.clone()].concat();
            for word in &work {
                prop_assert!(everywhere.contains(word), "{word} is lost at action {number}");
            }
        }
        lasting.fail(Fault::None);
        for workspace in &mut tabs {
            workspace.edit(workspace.project().clone());
            prop_assert_eq!(workspace.unsaved(), Vec::<String>::new());
        }
    }
}
