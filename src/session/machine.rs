use super::computer::Activity;
use super::event::{Effect, Event};
use super::guide::Guide;
use super::mode::{Direction, Mode};
use super::saves::Saves;
use super::transition::{State, Transition};
use crate::shell::{History, Log};

/// One game in one tab. It lasts as long as the tab, and is lent the history while the game is on screen.
pub struct Session(State);

impl Session {
    /// A session whose first visit begins with these commands.
    pub fn new(saves: Saves, opening: Vec<String>) -> Self {
        // Joined from the first, so that undo stops at the opening.
        let opening = Log::of(opening.into_iter().map(|line| (line, true)).collect());
        Self(State { mode: Mode::default(), saves, opening, is_dirty: false, is_rest_undone: false })
    }

    pub fn mode(&self) -> &Mode {
        &self.0.mode
    }

    pub fn saves(&self) -> &Saves {
        &self.0.saves
    }

    pub fn saves_mut(&mut self) -> &mut Saves {
        &mut self.0.saves
    }

    pub fn handle(&mut self, event: Event, history: &mut dyn History) -> Vec<Effect> {
        let mut transition = Transition { state: &mut self.0, history, effects: Vec::new() };
        transition.take(event);
        transition.effects
    }

    /// Stores what has changed. It only reads the history, so it can still be called during a crash.
    pub fn save(&mut self, history: &dyn History) -> Vec<Effect> {
        self.0.save(history)
    }

    /// The same, when the screen or the tab may be about to close.
    pub fn save_for_good(&mut self, history: &dyn History) -> Vec<Effect> {
        self.0.save_for_good(history)
    }
}

impl Transition<'_> {
    fn take(&mut self, event: Event) {
        match event {
            Event::Open => self.open_own(),
            Event::Visit { visit, is_return } => self.visit(&visit, is_return),
            Event::Leave => self.leave(),
            Event::OtherTabSaved => self.follow_other_tab(),
            Event::Play(lines) => self.play(&lines),
            Event::Type(line) => self.type_line(&line),
            Event::Answer { line, response } => self.history.note(&line, response),
            Event::Seek(cursor) => self.seek(cursor),
            Event::Travel(direction) => match self.state.mode.crossing(direction, self.history).cloned() {
                Some(other) => self.cross(&other),
                None => self.travel(direction),
            },
            Event::Advance(direction) => self.advance(direction),
            Event::Import { name, save } => self.import(&name, &save),
            Event::Keep => self.keep(),
            Event::Clear => self.clear(),
            Event::Follow(run) => self.follow(Guide::Script(run)),
            Event::Pick(choice) => self.pick(choice),
            Event::Rejoin => self.rejoin(),
            Event::Seat(sides) => self.seat_computer(sides),
            Event::Pause => self.set_activity(Activity::Paused),
            Event::Resume => self.set_activity(Activity::Playing),
            Event::ComputerMoved(line) => self.play_for_computer(&line),
            Event::ComputerFailed => self.set_activity(Activity::Failed),
        }
    }

    fn advance(&mut self, direction: Direction) {
        match &self.state.mode {
            Mode::Detour { .. } => self.rejoin(),
            Mode::Guided(guide) => self.follow(guide.clone().moved(direction.sign())),
            Mode::Own { .. } | Mode::Link { .. } => {
                self.seek(self.history.cursor().saturating_add_signed(direction.sign()));
            }
        }
    }

    fn rejoin(&mut self) {
        if let Mode::Detour { from, .. } = &self.state.mode {
            self.follow(from.clone());
        }
    }
}
