use super::address::Visit;
use super::guide::ScriptRun;
use super::mode::Direction;
use super::notice::{Notice, Topic};
use crate::shell::{Response, Text};

/// All that can happen to the history on screen.
#[derive(Debug, Clone)]
pub enum Event {
    /// The game's screen has opened, with an empty history.
    Open,
    /// The address asks for this. A return, by Back, Forward or a reload, goes on from what was played there.
    Visit {
        visit: Visit,
        is_return: bool,
    },
    /// Back to the visitor's own game.
    Leave,
    /// Another tab has written this game's save.
    OtherTabSaved,

    /// A click or a form: these lines as one action, all or none.
    Play(Vec<String>),
    /// A line from the console.
    Type(String),
    /// A line from the console that was answered elsewhere: by the worker, or as code.
    Answer {
        line: String,
        response: Response,
    },
    Seek(usize),
    /// Undo, or redo.
    Travel(Direction),
    /// A clicker's step, through whatever is on screen.
    Advance(Direction),

    /// A save takes the place of the visitor's own game.
    Import {
        name: String,
        save: String,
    },
    /// What a link or a "what if" has on screen becomes the visitor's own game.
    Keep,
    /// Clears the history on screen.
    Clear,

    /// Steps through a case of a script.
    Follow(ScriptRun),
    /// An answer to the lesson's question, counted from 0.
    Pick(usize),
    /// Back from a "what if" to the step that was left.
    Rejoin,

    /// The computer takes these sides, from where the game stands.
    Seat([bool; 2]),
    Pause,
    Resume,
    ComputerMoved(String),
    ComputerFailed,
}

/// What the page is to do after an event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Call [`Session::save`](super::Session::save) soon.
    Save,
    /// Make the address tell what is on screen.
    Address(Visit),
    Say(Notice),
    Withdraw(Topic),
    /// The action changed nothing, for this reason.
    Refuse(Text),
}
