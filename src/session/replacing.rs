//! One history in the place of another. The one that gives way joins the earlier games, and undo brings it back.

use super::computer::Computer;
use super::event::Effect;
use super::mode::{Direction, Mode, Replaced};
use super::notice::{Notice, Offer, Topic};
use super::transition::Transition;
use crate::shell::{Text, save, text};

impl Transition<'_> {
    pub(super) fn import(&mut self, name: &str, text: &str) {
        // Tried apart first, so that a bad file leaves a link or a lesson on screen.
        if let Err(why) = save::load(text, self.history.kind().history().as_mut()) {
            return self.effects.push(Effect::Say(Notice::not_opened(name, &why)));
        }
        self.leave();
        self.replace_own(text, Computer::default(), &text!("{name} foi aberto.", "{name} is open."));
        if let Some(replaced) = self.state.mode.replaced_mut() {
            replaced.is_only_looked_at = true;
        }
    }

    pub(super) fn keep(&mut self) {
        if !matches!(self.state.mode, Mode::Own { .. }) {
            let (text, computer) = (save::write(self.history), self.state.mode.computer());
            self.leave();
            self.replace_own(
                &text,
                computer,
                &Text::new("Este jogo agora é o seu.", "This game is now yours."),
            );
        }
    }

    pub(super) fn clear(&mut self) {
        if matches!(self.state.mode, Mode::Own { .. }) {
            let mut cleared = self.history.kind().history();
            // The opening is the page's own, and has no step that could be refused.
            let _ = cleared.load(&self.state.opening);
            let told = Text::new("O histórico foi apagado.", "The history is cleared.");
            self.replace_own(&save::write(cleared.as_ref()), Computer::default(), &told);
        } else {
            self.put_away();
            self.load_opening();
            self.seat_computer([false; 2]);
        }
    }

    /// Undo or redo, to the other side of an import.
    pub(super) fn cross(&mut self, to: &Replaced) {
        let computer = Computer::read(&to.save).unwrap_or_default().paused();
        self.hold_as_earlier();
        self.swap(&to.save, computer, to.lies.opposite());
    }

    fn replace_own(&mut self, text: &str, computer: Computer, what: &Text) {
        // Browsing a file's games must not push the visitor's own out of undo's reach, or out of the earlier games.
        let before_browsing = self.state.mode.replaced_mut().filter(|replaced| replaced.is_only_looked_at);
        let before_browsing = before_browsing.map(|replaced| replaced.save.clone());
        if before_browsing.is_none() {
            self.hold_as_earlier();
        }
        self.swap(text, computer, Direction::Back);
        if let Some((replaced, save)) = self.state.mode.replaced_mut().zip(before_browsing) {
            replaced.save = save;
        }
        let told = what
            .then(&Text::new("O jogo anterior volta com Desfazer.", "Undo brings the earlier game back."));
        self.effects.push(Effect::Withdraw(Topic::Opening));
        self.effects.push(Effect::Say(Notice::new(Topic::Replaced, told).offering(Offer::Undo)));
    }

    fn hold_as_earlier(&mut self) {
        if self.state.is_worth_keeping(self.history) {
            self.state.saves.hold_earlier(save::write(self.history));
        }
    }

    fn swap(&mut self, text: &str, computer: Computer, lies: Direction) {
        let save = self.state.text_of(self.history).into();
        if save::load(text, self.history).is_ok() {
            let replaced = Replaced { save, lies, is_fresh: true, is_only_looked_at: false };
            self.enter(Mode::Own { computer, replaced: Some(replaced) });
            self.save_soon();
        }
    }
}
