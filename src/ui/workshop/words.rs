//! The engines' words, and ours for what they cannot say themselves.

use crate::shell::Text;
use crate::ui::context::language;
use crate::workshop::protocol::{Cause, Place, Problem, Words};

pub fn say_words(words: &Words) -> String {
    words.get(language::current()).to_owned()
}

pub fn text_of(words: &Words) -> Text {
    words.clone().into()
}

/// Something that is no fault of the program's.
pub fn our_problem(portuguese: &str, english: &str) -> Problem {
    let words = Words { pt: portuguese.to_owned(), en: english.to_owned() };
    Problem { cause: Cause::Unsupported, place: Place::default(), column: 0, words }
}

pub fn crashed() -> Problem {
    our_problem(
        "O Fliperama falhou e reiniciou o motor. A culpa é nossa, não do seu programa, que continua como estava.",
        "Fliperama failed, and restarted its engine. The fault is ours, not your program's, which is as you left it.",
    )
}

pub fn unloaded() -> Problem {
    our_problem(
        "O Fliperama não conseguiu baixar o motor desta linguagem. Na primeira vez, ele precisa de conexão.",
        "Fliperama could not download this language's engine. The first time, it needs a connection.",
    )
}
