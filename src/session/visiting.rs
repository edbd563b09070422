//! Going between the visitor's own game and links, scripts and lessons.

use super::address::{Address, Visit};
use super::computer::Computer;
use super::event::Effect;
use super::guide::{Guide, LessonRun};
use super::mode::Mode;
use super::notice::{Notice, Topic};
use super::transition::Transition;
use crate::shell::{Text, link, save};

impl Transition<'_> {
    /// Loads the visitor's own game, or the opening when there is none that can be read.
    pub(super) fn open_own(&mut self) {
        let mut computer = Computer::default();
        match self.state.saves.take_up_own().map(|text| (save::load(&text, self.history), text)) {
            Some((Ok(()), text)) => computer = self.state.saves.computer_in(&text),
            Some((Err(why), text)) => {
                self.state.saves.reject_own(text, &why);
                self.load_opening();
            }
            None => self.load_opening(),
        }
        self.enter(Mode::Own { computer, replaced: None });
        self.effects.extend(self.state.save(self.history));
    }

    /// What cannot be opened leaves the visitor's own game on screen.
    pub(super) fn visit(&mut self, visit: &Visit, is_return: bool) {
        let opened = match visit {
            Visit::Own => return self.leave(),
            Visit::Link(packed) => self.open_link(packed, is_return),
            Visit::Lesson(id, stop) => {
                LessonRun::open(self.history.kind(), id, *stop).map(|run| self.follow(Guide::Lesson(run)))
            }
            Visit::Unknown => Err(Address::UNKNOWN),
        };
        if let Err(why) = opened {
            self.leave();
            self.effects.extend([Effect::Address(Visit::Own), Effect::Say(Notice::new(Topic::Opening, why))]);
        }
    }

    pub(super) fn leave(&mut self) {
        if !matches!(self.state.mode, Mode::Own { .. }) {
            self.put_away();
            self.open_own();
            self.effects.push(Effect::Address(Visit::Own));
        }
    }

    pub(super) fn follow(&mut self, guide: Guide) {
        self.put_away();
        self.effects.push(Effect::Address(guide.stage(self.history)));
        self.enter(Mode::Guided(guide));
    }

    pub(super) fn pick(&mut self, choice: usize) {
        if let Some(mut answered) = self.state.mode.lesson().cloned()
            && let Some(progress) = answered.progress.answered(choice)
        {
            answered.progress = progress;
            self.follow(Guide::Lesson(answered));
        }
    }

    /// Takes up what another tab played, so that the two go on from one history.
    pub(super) fn follow_other_tab(&mut self) {
        let is_free = matches!(self.state.mode, Mode::Own { .. }) && !self.state.is_dirty;
        if let Some(text) = self.state.saves.news().filter(|_| is_free)
            && save::load(&text, self.history).is_ok()
        {
            // The computer's turns are the other tab's to take.
            self.enter(Mode::Own { computer: self.state.saves.computer_in(&text).paused(), replaced: None });
            self.state.saves.mark_seen(text);
            let told = Text::new(
                "Este jogo também está aberto em outra aba, e acompanha o que se joga lá.",
                "This game is open in another tab too, and follows what is played there.",
            );
            self.effects.push(Effect::Say(Notice::new(Topic::OtherTab, told)));
        }
    }

    fn open_link(&mut self, packed: &str, is_return: bool) -> Result<(), Text> {
        let arrived = link::read(packed, self.history.kind())?;
        self.put_away();
        let saves = &self.state.saves;
        let resumes = saves.migrate_visit(packed) || is_return;
        let resumed = saves.visit(packed).filter(|text| resumes && save::load(text, self.history).is_ok());
        if resumed.is_none() {
            self.history.load(&arrived)?;
            saves.forget_visit(packed);
        }
        let computer = resumed.as_deref().and_then(Computer::read).unwrap_or_default();
        // As replayed, since a link may spell a command another way.
        let arrived = if resumed.is_none() { self.history.log() } else { arrived };
        self.enter(Mode::Link { computer, packed: packed.into(), arrived: arrived.into() });
        self.effects.push(Effect::Address(Visit::Link(packed.to_owned())));
        Ok(())
    }
}
