//! What the words for directions mean, where they mean anything.

use crate::domain::map::Direction::{self, Down, Left, Right, Up};
use crate::grade::words::{Words, words};

pub const DIRECTIONS: [Direction; 4] = [Up, Down, Left, Right];

/// In the order of [`DIRECTIONS`].
const WORDS: [&[&str]; 4] = [
    &["cima", "acima", "subir", "sobe", "norte", "up", "north", "arriba"],
    &["baixo", "abaixo", "descer", "desce", "sul", "down", "south", "abajo"],
    &["esquerda", "esq", "oeste", "left", "west", "izquierda"],
    &["direita", "dir", "leste", "right", "east", "derecha"],
];
/// A letter means something only among its fellows: `d` is down, or direita.
const ALPHABETS: [&str; 6] = ["wsad", "cbed", "nsol", "nswe", "nsoe", "udlr"];

/// Words to try even where the source does not spell them out.
pub fn usual_words() -> impl Iterator<Item = &'static str> {
    WORDS.into_iter().filter_map(|words| words.first().copied())
}

/// `fellows` are all the words that the same code answers to.
pub fn meaning(word: &str, fellows: &[&str]) -> Option<Direction> {
    let parts = parts_of(word);
    let named = |(words, direction): (&[&str], Direction)| {
        parts.iter().any(|part| words.contains(&part.as_str())).then_some(direction)
    };
    match WORDS.into_iter().zip(DIRECTIONS).filter_map(named).collect::<Vec<_>>()[..] {
        [direction] => Some(direction),
        [] => meaning_of_letter(letter_of(word)?, fellows),
        _ => None,
    }
}

fn meaning_of_letter(letter: char, fellows: &[&str]) -> Option<Direction> {
    let letters: Vec<char> = fellows.iter().filter_map(|word| letter_of(word)).collect();
    let is_in_use = |alphabet: &&str| alphabet.chars().all(|it| letters.contains(&it));
    let mut meanings = ALPHABETS.into_iter().filter(is_in_use).filter_map(|alphabet| {
        alphabet.chars().zip(DIRECTIONS).find(|(it, _)| *it == letter).map(|(_, direction)| direction)
    });
    let first = meanings.next()?;
    meanings.all(|other| other == first).then_some(first)
}

fn letter_of(word: &str) -> Option<char> {
    let mut letters = word.chars();
    letters.next().filter(|_| letters.next().is_none()).map(|letter| letter.to_ascii_lowercase())
}

/// `moverParaCima` and `PARA_CIMA` both end in `cima`.
pub fn parts_of(name: &str) -> Vec<String> {
    let (mut spaced, mut was_lower) = (String::new(), false);
    for letter in name.chars() {
        if letter.is_uppercase() && was_lower {
            spaced.push(' ');
        }
        was_lower = letter.is_lowercase();
        spaced.extend(if letter.is_alphabetic() { letter } else { ' ' }.to_lowercase());
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

pub fn direction_words(direction: Direction) -> Words {
    match direction {
        Up => words("para cima", "up"),
        Down => words("para baixo", "down"),
        Left => words("para a esquerda", "left"),
        Right => words("para a direita", "right"),
    }
}
