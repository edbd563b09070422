use std::borrow::Cow;

/// A language for people. Protocol replies are never translated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// Brazilian Portuguese.
    Portuguese,
    /// English.
    English,
}

impl Language {
    /// Portuguese for a locale such as `pt-BR` or `pt_PT.UTF-8`, else English.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("pt") { Self::Portuguese } else { Self::English }
    }

    /// The one of two things that belongs to this language.
    pub fn pick<T>(self, portuguese: T, english: T) -> T {
        match self {
            Self::Portuguese => portuguese,
            Self::English => english,
        }
    }
}

/// Words for people. It cannot be made without both languages, so a missing translation does not compile.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Text {
    portuguese: Cow<'static, str>,
    english: Cow<'static, str>,
}

impl Text {
    /// Fixed words.
    pub const fn new(portuguese: &'static str, english: &'static str) -> Self {
        Self { portuguese: Cow::Borrowed(portuguese), english: Cow::Borrowed(english) }
    }

    /// Words put together for each language in turn.
    pub fn from_fn(write: &dyn Fn(Language) -> String) -> Self {
        Self { portuguese: write(Language::Portuguese).into(), english: write(Language::English).into() }
    }

    /// The words in one language.
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.portuguese, &self.english)
    }

    /// This sentence, then another.
    pub fn then(&self, next: &Self) -> Self {
        Self::from_fn(&|language| [self.get(language), next.get(language)].join(" ").trim().to_owned())
    }
}

/// Formats a [`Text`]. Arguments named after the two templates are `Text`s, and follow the language.
macro_rules! text {
    ($portuguese:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = &$value;)*
        $crate::shell::Text::from_fn(&|language| {
            $(let $name = $name.get(language);)*
            match language {
                $crate::shell::Language::Portuguese => format!($portuguese),
                $crate::shell::Language::English => format!($english),
            }
        })
    }};
}
pub(crate) use text;
