//! The stored forms, and storage that fails.

use std::sync::Arc;

use fliperama::editing::ledger::Ledger;
use fliperama::grade::class::group::Group;
use fliperama::grade::class::marks::Marks;
use fliperama::grade::class::row::Work;
use fliperama::grade::class::rubric::Rubric;
use fliperama::grade::report::Verdict;
use fliperama::session::Storage;
use fliperama::shell::GameKind;

use super::storage::{Fault, Memory};

const V1_MARKS: &str = include_str!("../../fixtures/marking/v1-marks.json");
const V1_CLASS: &str = include_str!("../../fixtures/marking/v1-class.json");
const KEY: &str = "marks:pet";

fn tab(storage: &Arc<Memory>) -> Ledger {
    Ledger::new(Rubric::of(GameKind::Pet), storage.clone())
}

fn work(student: &str) -> Work {
    Work { student: student.into(), version: String::new() }
}

fn comment_on(ledger: &mut Ledger, student: &'static str) {
    ledger.change(move |marks| marks.change_remark(&work(student), |remark| remark.comment = "Seen.".into()));
}

fn commented(ledger: &Ledger) -> String {
    ["a", "b", "c"].into_iter().filter(|student| ledger.marks().remark(&work(student)).is_some()).collect()
}

#[test]
fn version_one_is_read_and_written() {
    let rubric = Rubric::of(GameKind::Pet);
    let (marks, group) = (Marks::read(V1_MARKS, &rubric).unwrap(), Group::read(V1_CLASS).unwrap());
    let remark = marks.remark(&group.submissions[0].work()).unwrap();
    assert_eq!(
        (remark.overrides["sleep"], remark.binding["play"].as_str()),
        (Verdict::Pass, "Pet.brincar()")
    );
    assert_eq!((remark.comment.as_str(), marks.weights["death"]), ("Quase lá.\nReveja o sono.", 2.5));
    assert_eq!((marks.write(&rubric), group.write()), (V1_MARKS.trim().into(), V1_CLASS.trim().into()));
    assert_eq!(Group::read(&V1_CLASS.replace("class\":1", "class\":2")), None);
}

#[test]
fn marks_that_do_not_fit_are_refused_with_the_cause() {
    for (from, to, cause) in [
        ("marks\":1", "marks\":2", "newer Fliperama"),
        ("\"pet\"", "\"map\"", "another exercise: map"),
        ("sleep", "nap", "no requirement nap"),
        ("2.5", "-1", "Death: a weight is"),
        ("weights", "pesos", "unknown field `pesos`"),
        ("}]}", "", "damaged"),
    ] {
        let why = Marks::read(&V1_MARKS.replace(from, to), &Rubric::of(GameKind::Pet)).unwrap_err();
        assert!(why.en.contains(cause), "{why:?}");
    }
}

#[test]
fn two_tabs_add_up_even_when_storage_refuses_one_for_a_while() {
    let storage = Arc::new(Memory::default());
    let (mut one, mut other) = (tab(&storage), tab(&storage));
    comment_on(&mut one, "a");
    storage.fail(Fault::Writes(0));
    comment_on(&mut one, "b");
    assert_eq!(
        (one.has_unsaved(), commented(&one), commented(&tab(&storage))),
        (true, "ab".into(), "a".into())
    );
    storage.fail(Fault::None);
    comment_on(&mut other, "c");
    one.refresh();
    assert_eq!((one.has_unsaved(), commented(&tab(&storage))), (false, "abc".into()));
}

#[test]
fn marks_of_a_later_version_are_never_written_over() {
    let (storage, later) = (Arc::new(Memory::default()), r#"{"fliperama_marks":2}"#);
    storage.set(KEY, later);
    let mut ledger = tab(&storage);
    comment_on(&mut ledger, "a");
    assert!(ledger.has_unsaved() && ledger.unreadable().is_some());
    assert_eq!(storage.get(KEY).as_deref(), Some(later));
    assert_eq!(ledger.take_unreadable().as_deref(), Some(later));
    assert_eq!((ledger.take_unreadable(), commented(&tab(&storage))), (None, "a".into()));
}
