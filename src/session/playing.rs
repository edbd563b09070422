//! Playing on the history on screen, and moving through it.

use super::computer::{Activity, Computer};
use super::event::Effect;
use super::mode::Direction;
use super::notice::{Notice, Topic};
use super::transition::Transition;
use crate::shell::{Response, Status, Text, Words, save};

impl Transition<'_> {
    /// Several lines are tried on a copy first, so that half of a form never lands.
    pub(super) fn play(&mut self, lines: &[String]) {
        if lines.len() > 1 {
            let mut copy = self.history.machine_at(self.history.cursor());
            if let Some(refusal) =
                lines.iter().map(|line| copy.run(line)).find(|response| response.is_refusal())
            {
                return self.effects.push(refuse(&refusal));
            }
        }
        for (index, line) in lines.iter().enumerate() {
            self.run(line, index > 0);
        }
    }

    /// A position that is typed in is there to be looked at, so the computer waits.
    pub(super) fn type_line(&mut self, line: &str) {
        if self.run(line, false) && starts_a_game(line) {
            self.set_activity(Activity::Paused);
        }
    }

    /// Undo takes its move back together with the person's. With nobody else playing, each is a step of its own.
    pub(super) fn play_for_computer(&mut self, line: &str) {
        let computer = self.state.mode.computer();
        let has_turn = computer.plays_any_side() && computer.activity == Activity::Playing;
        if has_turn && !self.run(line, computer.sides.contains(&false)) {
            self.set_activity(Activity::Failed);
        }
    }

    pub(super) fn seat_computer(&mut self, sides: [bool; 2]) {
        self.touch();
        if let Some(computer) = self.state.mode.computer_mut() {
            *computer = Computer { sides, activity: Activity::Playing };
        }
    }

    pub(super) fn seek(&mut self, cursor: usize) {
        self.state.is_rest_undone = false;
        self.move_cursor(cursor);
    }

    pub(super) fn travel(&mut self, direction: Direction) {
        if let Some(cursor) = direction.target(self.history) {
            self.state.is_rest_undone |= !self.has_rest();
            self.move_cursor(cursor);
        }
    }

    fn move_cursor(&mut self, cursor: usize) {
        self.history.seek(cursor);
        self.touch();
        self.set_activity(Activity::Paused);
    }

    fn has_rest(&self) -> bool {
        self.history.cursor() < self.history.length()
    }

    /// Says whether the model changed. That drops the steps past the cursor, so they first join the earlier games.
    fn run(&mut self, line: &str, is_joined: bool) -> bool {
        let would_lose_steps = self.has_rest()
            && (!self.state.is_rest_undone || starts_a_game(line))
            && self.state.is_worth_keeping(self.history);
        let whole = would_lose_steps.then(|| save::write(self.history));
        let response = self.history.run(line);
        self.touch();
        if response.is_refusal() {
            self.effects.push(refuse(&response));
        }
        if response.status != Status::Changed {
            return false;
        }
        if is_joined {
            self.history.join_last();
        }
        if let Some(whole) = whole {
            self.state.saves.hold_earlier(whole);
            self.effects.extend(starts_a_game(line).then(say_where_the_rest_is));
        }
        if let Some(replaced) = self.state.mode.replaced_mut() {
            replaced.is_only_looked_at = false;
        }
        self.set_activity(Activity::Playing);
        true
    }
}

fn refuse(response: &Response) -> Effect {
    Effect::Refuse(response.cause().clone())
}

fn starts_a_game(line: &str) -> bool {
    Words::new(line).command() == "init"
}

fn say_where_the_rest_is() -> Effect {
    let told = Text::new(
        "O jogo anterior continua inteiro no menu Arquivo.",
        "The earlier game is still whole, in the File menu.",
    );
    Effect::Say(Notice::new(Topic::Earlier, told))
}
