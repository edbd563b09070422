//! What each item is called: in English as the Rust code has it, in Portuguese as the exercise does.

use super::{Binding, Class, Field, Method};
use crate::shell::{GameKind, Language};

/// Parameters and local values, which cannot carry an alias of their own.
const GLOSSARY: [(&str, &str); 33] = [
    ("action", "acao"),
    ("actor", "ator"),
    ("amount", "quantia"),
    ("asked", "pedido"),
    ("attack", "ataque"),
    ("attacker", "atacante"),
    ("black", "pretas"),
    ("defense", "defesa"),
    ("destination", "destino"),
    ("direction", "direcao"),
    ("fighter", "personagem"),
    ("first", "primeiro"),
    ("healer", "curador"),
    ("king", "rei"),
    ("life", "vida"),
    ("lost", "perdida"),
    ("loser", "perdedor"),
    ("magic", "magia"),
    ("piece", "peca"),
    ("place", "lugar"),
    ("plies", "lances"),
    ("second", "segundo"),
    ("seed", "semente"),
    ("shield", "escudo"),
    ("slot", "vaga"),
    ("square", "casa"),
    ("step", "lance"),
    ("steps", "passos"),
    ("stored", "guardado"),
    ("target", "alvo"),
    ("trainer_name", "nomeTreinador"),
    ("value", "valor"),
    ("white", "brancas"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Names {
    pub kind: GameKind,
    pub language: Language,
}

impl Names {
    pub fn class(self, class: &Class) -> String {
        self.either(class.name, class.alias)
    }

    pub fn field(self, field: &Field) -> String {
        self.either(field.name, field.alias)
    }

    /// In Portuguese a constructor takes the name of its class, and a getter its `get`.
    pub fn method(self, class: &Class, method: &Method) -> String {
        match (self.language, method.alias, class.field(method.name)) {
            (Language::Portuguese, "", _) if method.name == "new" && method.binding == Binding::Static => {
                self.class(class)
            }
            (Language::Portuguese, "", Some(field)) => camel_case(&format!("get_{}", self.field(field))),
            _ => self.either(method.name, method.alias),
        }
    }

    /// `Class.method`.
    pub fn qualified(self, class: &Class, method: &Method) -> String {
        format!("{}.{}", self.class(class), self.method(class, method))
    }

    /// A piece of code with each identifier renamed. What stands between double quotes is left alone.
    pub fn code(self, code: &str) -> String {
        let mut renamed = String::new();
        for (index, part) in code.split('"').enumerate() {
            renamed.extend((index > 0).then_some('"'));
            if index % 2 == 1 {
                renamed += part;
                continue;
            }
            let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
            for piece in part.split_inclusive(is_separator) {
                let word = piece.trim_end_matches(is_separator);
                renamed.extend([&self.word(word, piece.ends_with('(')), &piece[word.len()..]]);
            }
        }
        renamed
    }

    /// An enum's variant. Two enums may share its English name, and not its Portuguese one.
    pub fn variant(self, (name, alias): (&str, &str)) -> String {
        self.either(name, alias)
    }

    /// Data in brackets tells the action `Attack(1)` from the stance `Attack`.
    fn word(self, word: &str, has_data: bool) -> String {
        if !word.starts_with(char::is_alphabetic) {
            return word.to_owned();
        }
        let classes = || Class::of(self.kind);
        if let Some(class) = Class::named(self.kind, word) {
            return self.class(class);
        } else if self.language == Language::English {
            return word.to_owned();
        }
        let same_shape = classes().filter(|class| class.variants_with_data.contains(&word) == has_data);
        let variants = same_shape.chain(classes()).flat_map(|class| class.variants).copied();
        let fields = classes().flat_map(|class| class.fields).map(|field| (field.name, field.alias));
        let alias = GLOSSARY.into_iter().chain(variants).chain(fields).find(|(name, _)| *name == word);
        self.either(word, alias.map_or("", |(_, alias)| alias))
    }

    fn either(self, name: &str, alias: &str) -> String {
        match self.language {
            Language::English => name.to_owned(),
            Language::Portuguese if alias.is_empty() && name.starts_with(char::is_lowercase) => {
                camel_case(name)
            }
            Language::Portuguese => if alias.is_empty() { name } else { alias }.to_owned(),
        }
    }
}

fn camel_case(snake: &str) -> String {
    let mut camel = String::new();
    for (index, word) in snake.split('_').enumerate() {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| if index > 0 { first.to_ascii_uppercase() } else { first }));
        camel.extend(letters);
    }
    camel
}
