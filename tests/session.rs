//! The session, without a browser.
#![cfg(test)]

mod common;
#[path = "session/no_lost_work.rs"]
mod no_lost_work;
#[path = "session/sharing.rs"]
mod sharing;
#[path = "session/storage.rs"]
mod storage;
#[path = "session/tab.rs"]
mod tab;

use std::sync::Arc;

use common::played;
use fliperama::session::{
    Activity, Address, Direction, EARLIER_KEPT, Event, Mode, Offer, Storage, Topic, Visit,
};
use fliperama::shell::{link, save};
use tab::{Fault, KIND, Memory, Tab};

const BLACK: usize = 1;

fn open() -> (Arc<Memory>, Tab) {
    let storage = Arc::default();
    let tab = Tab::open(&storage);
    (storage, tab)
}

fn import(lines: &str) -> Event {
    Event::Import { name: "file".into(), save: save::write(played(KIND, lines).as_ref()) }
}

fn packed(lines: &str) -> String {
    link::write(KIND, &played(KIND, lines).log()).unwrap()
}

fn follow_link(tab: &mut Tab, lines: &str) {
    tab.send(Event::Visit { visit: Visit::Link(packed(lines)), is_return: false });
}

fn as_black(tab: &Tab) -> Option<Activity> {
    tab.session.mode().computer().on_turn_of(BLACK)
}

#[test]
fn play_on_a_link_is_resumed_by_a_return_and_not_by_following_it_again() {
    let (_, mut tab) = open();
    follow_link(&mut tab, "move e2e4");
    tab.play("move e7e5");
    tab.go_home_and_back();
    assert_eq!(tab.steps(), ["move e2e4", "move e7e5"]);
    follow_link(&mut tab, "move e2e4");
    assert_eq!(tab.steps(), ["move e2e4"]);
    assert!(tab.session.saves().earlier()[0].contains("e7e5"));
}

#[test]
fn a_link_ends_a_detour() {
    let (_, mut tab) = open();
    tab.send(Event::Visit { visit: Visit::Lesson("chess-1-six-rules".into(), 1), is_return: false });
    tab.play("players A B");
    assert!(matches!(tab.session.mode(), Mode::Detour { .. }));
    follow_link(&mut tab, "move e2e4");
    assert!(matches!(tab.session.mode(), Mode::Link { .. }));
}

#[test]
fn undo_then_play_adds_no_earlier_game_but_the_slider_does() {
    let (_, mut tab) = open();
    tab.play("move e2e4;move e7e5");
    tab.send(Event::Travel(Direction::Back));
    tab.play("move c7c5");
    assert_eq!(tab.session.saves().earlier().len(), 0);
    tab.send(Event::Seek(1));
    tab.play("move d7d5");
    assert!(tab.session.saves().earlier()[0].contains("c7c5"));
}

#[test]
fn the_oldest_earlier_game_makes_room_and_is_offered() {
    let (_, mut tab) = open();
    for number in 0..=EARLIER_KEPT {
        tab.play(&format!("players P{number} B"));
        tab.send(Event::Clear);
    }
    tab.save();
    assert_eq!(tab.session.saves().earlier().len(), EARLIER_KEPT);
    let offers: Vec<_> = tab.notices.iter().filter(|notice| notice.topic == Topic::PushedOut).collect();
    assert!(
        matches!(offers[..], [notice] if matches!(&notice.offer, Some(Offer::Download(text)) if text.contains("P0 ")))
    );
}

#[test]
fn a_replaced_game_keeps_its_save_until_there_is_room_elsewhere() {
    let (storage, mut tab) = open();
    tab.play("move e2e4");
    storage.fail(Fault::Room(0));
    tab.send(Event::Clear);
    tab.save();
    assert!(storage.get("save:chess").unwrap().contains("e2e4"));
    assert_eq!(tab.session.saves().unsaved().count(), 2);
    let earlier = tab.session.saves().earlier();
    tab.session.saves_mut().forget(&earlier[0]);
    tab.save();
    assert!(!storage.get("save:chess").unwrap().contains("e2e4"));
    assert_eq!(tab.session.saves().unsaved().count(), 0);
}

#[test]
fn the_computer_stays_with_its_own_game() {
    let (_, mut tab) = open();
    tab.send(Event::Seat([false, true]));
    tab.play("move e2e4");
    tab.reload();
    assert_eq!(as_black(&tab), Some(Activity::Playing));
    follow_link(&mut tab, "move d2d4");
    assert_eq!(as_black(&tab), None);
    tab.send(import("move c2c4"));
    assert_eq!(as_black(&tab), None);
    tab.send(Event::Travel(Direction::Back));
    assert_eq!(as_black(&tab), Some(Activity::Paused));
    tab.send(Event::Travel(Direction::Forward));
    tab.reload();
    assert_eq!(as_black(&tab), None);
}

#[test]
fn a_paused_computer_stays_paused_until_it_is_resumed_or_someone_moves() {
    let (_, mut tab) = open();
    tab.send(Event::Seat([false, true]));
    tab.play("move e2e4");
    for pause in [Event::Seek(1), Event::Pause, Event::ComputerFailed] {
        tab.send(pause);
        tab.reload();
        tab.send(Event::ComputerMoved("move e7e5".into()));
        assert_eq!((as_black(&tab), tab.steps().len()), (Some(Activity::Paused), 1));
        tab.send(Event::Resume);
        assert_eq!(as_black(&tab), Some(Activity::Playing));
    }
    tab.send(Event::Type("init".into()));
    assert_eq!(as_black(&tab), Some(Activity::Paused));
    tab.play("move d2d4");
    assert_eq!(as_black(&tab), Some(Activity::Playing));
}

#[test]
fn what_the_first_release_stored_opens() {
    let (storage, mut tab) = open();
    let text = std::fs::read_to_string("tests/fixtures/v1/chess.md").unwrap();
    for (key, text) in
        [("save:chess", &*text), ("earlier:chess:1", &text), ("setting:v1:chess-computer", "1")]
    {
        storage.set(key, text);
    }
    tab.reload();
    assert_eq!(tab.history.log(), save::read(&text, KIND).unwrap());
    assert_eq!(as_black(&tab), Some(Activity::Paused));
    assert_eq!(tab.session.saves().earlier(), [text.as_str()]);
    tab.own_storage.set("visit", &format!("{}\n{text}", packed("move e2e4")));
    follow_link(&mut tab, "move e2e4");
    assert_eq!(tab.history.log(), save::read(&text, KIND).unwrap());
}

#[test]
fn addresses_read_back() {
    for fragment in ["#/", "#/pet", "#/map/share/1.abc", "#/chess/lesson/x/3"] {
        assert_eq!(Address::parse(fragment).to_string(), fragment);
    }
    assert_eq!(Address::parse("#/nowhere"), Address::Unknown);
    assert_eq!(Address::parse("#/chess/lesson/x/y"), Address::Game(KIND, Visit::Unknown));
}
