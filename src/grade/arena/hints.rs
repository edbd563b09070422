//! What a name suggests. Trials come first: a name only settles what they leave open.

use crate::grade::subject::Value;

/// A stem of two letters is a whole word, one of three starts a word, and a longer one may be anywhere in it.
pub type Stems = &'static [&'static str];

pub const BASE: Stems = &["char", "chra", "carac", "person", "hero", "player", "jogador", "base"];
pub const THIEF: Stems = &["thie", "thei", "thif", "tief", "ladr", "ladin", "rogue", "assassin", "gatun"];
pub const MAGE: Stems = &["mag", "wizard", "brux", "feitic", "sorcer"];
pub const WARRIOR: Stems = &["war", "guer", "knight", "cavaleir"];

pub const NAME: Stems = &["name", "nome", "nick", "apelido"];
pub const LIFE: Stems = &["life", "live", "vida", "hp", "pv", "lp", "healt", "saude"];
pub const ATTACK: Stems =
    &["atac", "atak", "ataq", "att", "atk", "ap", "forca", "str", "power", "poder", "dano", "damage", "dmg"];
pub const DEFENSE: Stems = &["def", "dp", "armor", "armour", "armadura", "resist"];
pub const MAGIC: Stems = &["mag", "mana", "mp", "spell"];
pub const SHIELD: Stems = &["shie", "shei", "shil", "escud"];
pub const STANCE: Stems = &["stanc", "pos", "mod", "stat", "estado", "attacking", "atacando", "defend"];

pub const STRIKE: Stems = &["atac", "atak", "ataq", "att", "atk", "golp", "strike", "hit", "fight", "bater"];
pub const HEAL: Stems = &["hea", "cur", "regen", "rest", "recup", "aument", "increase", "vida", "life"];
pub const SWITCH: Stems = &["swit", "swap", "tog", "chang", "mud", "troc", "alter", "invert", "stanc", "pos"];
const ACCESSOR: Stems = &["get", "set", "is", "to"];

const ATTACKING: Stems = &["atac", "atak", "ataq", "att", "atk", "offen", "ofen", "agres", "aggres", "a"];
const DEFENDING: Stems = &["def", "guard", "block", "bloq", "prote", "d"];

/// In lower case and without accents.
fn words_in(name: &str) -> Vec<String> {
    let (mut spaced, mut was_lower) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((was_lower && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase().map(secular::lower_lay_char));
        was_lower = letter.is_lowercase();
    }
    spaced.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

pub fn suggests(name: &str, stems: Stems) -> bool {
    let fits = |word: &String, stem: &str| match stem.len() {
        ..=2 => word == stem,
        3 => word.starts_with(stem),
        _ => word.contains(stem),
    };
    words_in(name).iter().any(|word| stems.iter().any(|stem| fits(word, stem)))
}

/// Whether it starts as `getLife` and `toString` do.
pub fn is_accessor(name: &str) -> bool {
    words_in(name).first().is_some_and(|word| ACCESSOR.contains(&word.as_str()))
}

/// Whether a name speaks of defending or of attacking, if of just one.
pub fn says_defending(name: &str) -> Option<bool> {
    let is_defending = suggests(name, DEFENDING);
    (is_defending != suggests(name, ATTACKING)).then_some(is_defending)
}

/// The same, of a value that stands for a stance.
pub fn means_defending(value: &Value) -> Option<bool> {
    match value {
        Value::Text(word) | Value::Constant(_, word) => says_defending(word),
        Value::Char(letter) => says_defending(&letter.to_string()),
        _ => None,
    }
}

/// A part of a score.
pub fn worth(points: usize, holds: bool) -> usize {
    if holds { points } else { 0 }
}
