//! Text for people, in both languages.

pub use crate::workshop::protocol::Words;

pub fn words(portuguese: impl Into<String>, english: impl Into<String>) -> Words {
    Words { pt: portuguese.into(), en: english.into() }
}

/// Code, a number or a program's output, which reads alike in both.
pub fn verbatim(text: impl Into<String>) -> Words {
    let text = text.into();
    words(text.clone(), text)
}

/// Whether it is a program's own text, in which a backtick marks nothing.
pub fn is_verbatim(words: &Words) -> bool {
    words.pt == words.en && !words.en.starts_with('`')
}

/// [`words`] from two templates, which may name variables as `format!` lets them.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    ($portuguese:literal, $english:literal $(,)?) => {
        $crate::workshop::protocol::Words { pt: format!($portuguese), en: format!($english) }
    };
}
