use crate::lesson::Panel;
use crate::ui::context::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Objects,
    Calls,
    Classes,
    Console,
    Script,
    Lessons,
}

impl Tab {
    pub(super) const ALL: [Self; 6] =
        [Self::Objects, Self::Calls, Self::Classes, Self::Console, Self::Script, Self::Lessons];

    /// The name of its icon, and its name among the settings.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Objects => "objects",
            Self::Calls => "calls",
            Self::Classes => "classes",
            Self::Script => "script",
            Self::Lessons => "lessons",
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Console => "Console",
            Self::Objects => t("Objetos", "Objects"),
            Self::Calls => t("Chamadas", "Calls"),
            Self::Classes => "Classes",
            Self::Script => t("Testes", "Tests"),
            Self::Lessons => t("Aulas", "Lessons"),
        }
    }
}

impl From<Panel> for Tab {
    fn from(panel: Panel) -> Self {
        match panel {
            Panel::Console => Self::Console,
            Panel::Objects => Self::Objects,
            Panel::Calls => Self::Calls,
            Panel::Classes => Self::Classes,
        }
    }
}
