//! What each item is called: as the Java answer has it; or, for Rust, as the code does in English and the exercise in Portuguese.

use super::{Binding, Class, Dialect, Field, Method};
use crate::shell::{GameKind, Language, Text};

/// Parameters and local values, which cannot carry an alias of their own.
const GLOSSARY: [(&str, &str); 34] = [
    ("action", "acao"),
    ("actor", "ator"),
    ("amount", "quantia"),
    ("asked", "pedido"),
    ("attack", "ataque"),
    ("attacker", "atacante"),
    ("black", "pretas"),
    ("damage", "dano"),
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
    pub dialect: Dialect,
}

impl Names {
    /// The classes on display: the exercise's own first.
    pub fn classes(self) -> impl Iterator<Item = &'static Class> + Clone {
        self.dialect.classes(self.kind)
    }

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
        if self.dialect == Dialect::Java {
            return code.to_owned();
        }
        let mut renamed = String::new();
        for (index, part) in code.split('"').enumerate() {
            renamed.extend((index > 0).then_some('"'));
            if index % 2 == 1 {
                renamed += part;
                continue;
            }
            for piece in part.split_inclusive(is_separator) {
                let word = piece.trim_end_matches(is_separator);
                renamed.extend([&self.word(word, piece.ends_with('(')), &piece[word.len()..]]);
            }
        }
        renamed
    }

    /// A lesson's code. Its Portuguese form has the Java answer's names.
    pub fn lesson_code(self, code: &Text) -> String {
        code.get(if self.dialect == Dialect::Java { Language::Portuguese } else { self.language }).to_owned()
    }

    /// A lesson's prose. In English it has the Rust model's names between backticks, and Java's take their place.
    pub fn lesson_prose(self, prose: &str) -> String {
        if (self.dialect, self.language) != (Dialect::Java, Language::English) {
            return prose.to_owned();
        }
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(is_separator);
            let classes = self.classes().map(|class| (class.name, class.alias));
            let methods = self.classes().flat_map(|class| class.methods).map(|it| (it.name, it.alias));
            let mut known = classes.chain(methods.filter(|(name, _)| *name != "new")).chain(GLOSSARY);
            let java = known.find(|(name, _)| camel_case(name) == word).map_or(word, |(_, java)| java);
            [java, &piece[word.len()..]].concat()
        };
        let part = |(index, part): (usize, &str)| match index % 2 {
            0 => part.to_owned(),
            _ => part.split_inclusive(is_separator).map(rename).collect(),
        };
        prose.split('`').enumerate().map(part).collect::<Vec<_>>().join("`")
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
            _ if self.dialect == Dialect::Java => alias.to_owned(),
            Language::English => name.to_owned(),
            Language::Portuguese if alias.is_empty() && name.starts_with(char::is_lowercase) => {
                camel_case(name)
            }
            Language::Portuguese => if alias.is_empty() { name } else { alias }.to_owned(),
        }
    }
}

fn is_separator(symbol: char) -> bool {
    !symbol.is_alphanumeric() && symbol != '_'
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
