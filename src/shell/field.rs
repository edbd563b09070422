use super::Text;

/// An argument of a command, which a form shows as a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Field {
    Name,
    Class,
    Energy,
    Satiety,
    Cleanliness,
    Width,
    Height,
    Seed,
    Column,
    Row,
    Level,
    Life,
    Attack,
    Defense,
    Magic,
    Shield,
    White,
    Black,
}

impl Field {
    pub fn label(self) -> Text {
        match self {
            Self::Name => Text::new("Nome", "Name"),
            Self::Class => Text::new("Classe", "Class"),
            Self::Energy => Text::new("Energia", "Energy"),
            Self::Satiety => Text::new("Saciedade", "Satiety"),
            Self::Cleanliness => Text::new("Limpeza", "Cleanliness"),
            Self::Width => Text::new("Largura", "Width"),
            Self::Height => Text::new("Altura", "Height"),
            Self::Seed => Text::new("Semente", "Seed"),
            Self::Column => Text::new("Coluna", "Column"),
            Self::Row => Text::new("Linha", "Row"),
            Self::Level => Text::new("Nível", "Level"),
            Self::Life => Text::new("Vida", "Life"),
            Self::Attack => Text::new("Ataque", "Attack"),
            Self::Defense => Text::new("Defesa", "Defense"),
            Self::Magic => Text::new("Magia", "Magic"),
            Self::Shield => Text::new("Escudo", "Shield"),
            Self::White => Text::new("Brancas", "White"),
            Self::Black => Text::new("Pretas", "Black"),
        }
    }
}
