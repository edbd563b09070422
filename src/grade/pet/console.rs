//! The doors of a program that reads its input: a command loop, or a menu.

use super::door::{Door, Layer, Move, Order, PET_NAME, PRIMES, Piece, fullest};
use super::names::{COMMANDS, asks_for_a_name, suggests_birth};
use crate::grade::subject::{Driver, End, Program};
use crate::program::tokens;

const MOST_WORDS: usize = 40;
const LONGEST_WORD: usize = 16;

/// A birth, and how many numbers it takes.
type Birth = (Vec<Order>, usize);

/// `waiting` has just shown `prompt`. The first door knows only the handout's words, which is quicker.
pub fn doors(program: &Program, waiting: &Driver, prompt: &str) -> Vec<Door> {
    let quoted = quoted_words(program);
    let by_command =
        ["", "$"].into_iter().find_map(|sign| Some((sign, inline(waiting, &format!("{sign}init"))?)));
    // Then the word is the pet's name, and no command.
    let takes_any_word = || inline(waiting, PET_NAME).is_some();
    let (layer, sign, (birth, numbers)) = match by_command.filter(|_| !takes_any_word()) {
        Some((sign, birth)) => (Layer::Commands, sign, birth),
        None => (Layer::Menu, "", by_menu(waiting, prompt, &quoted)),
    };
    let mut words: Vec<String> =
        COMMANDS.iter().chain(&["show"]).map(|word| format!("{sign}{word}")).collect();
    // Of the two words for a bath, the program's own comes first.
    words.sort_by_key(|word| !quoted.contains(word));
    let others: Vec<String> = digits().chain(quoted).filter(|word| !words.contains(word)).collect();
    let door = |words: &[String]| {
        let typed = |word: &String| Move { name: word.clone(), label: word.clone(), order: line(word) };
        let (start, birth, moves) = (waiting.clone(), birth.clone(), words.iter().map(typed).collect());
        Door { label: "main()".into(), layer, start, birth, numbers, moves }
    };
    vec![door(&words), door(&[words.clone(), others].concat())]
}

fn line(word: &str) -> Order {
    Order::Line(vec![Piece::text(word)])
}

fn digits() -> impl Iterator<Item = String> {
    (0..10).map(|digit| digit.to_string())
}

/// The source's texts that could be commands.
fn quoted_words(program: &Program) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for token in program.sources.iter().flat_map(|file| tokens(&file.text)) {
        let word = token.trim_matches(['"', '\'']);
        let is_word = (1..=LONGEST_WORD).contains(&word.len())
            && word.chars().all(|letter| letter.is_alphabetic() || letter == '$');
        if is_word && word != token && words.len() < MOST_WORDS && !words.iter().any(|known| known == word) {
            words.push(word.into());
        }
    }
    words
}

/// How many of the primes one object holds.
fn held(driver: &Driver) -> usize {
    fullest(driver, &driver.objects(), &PRIMES).map_or(0, |(_, count)| count)
}

/// A word, if it is not empty, and the maxima, on one line.
fn inline(waiting: &Driver, word: &str) -> Option<Birth> {
    let tried = |count: usize| {
        let word = (!word.is_empty()).then(|| Piece::text(word));
        let order = Order::Line(word.into_iter().chain((0..count).map(Piece::Number)).collect());
        let mut driver = waiting.clone();
        let goes_on = driver.run(order.act(&PRIMES, &[])).end == End::NeedsInput;
        (if goes_on { held(&driver) } else { 0 }, (vec![order], count))
    };
    let usual = [tried(3), tried(2)].into_iter().max_by_key(|(held, _)| *held);
    usual.into_iter().chain((4..=PRIMES.len()).map(tried)).find(|(held, _)| *held > 0).map(|(_, birth)| birth)
}

/// Answers to questions, at the start or after an option. Failing that, the program makes a pet by itself.
fn by_menu(waiting: &Driver, prompt: &str, quoted: &[String]) -> Birth {
    let after = |option: String| {
        let mut driver = waiting.clone();
        let prompt = driver.run(line(&option).act(&[], &[])).output;
        let answered =
            prompted(driver, prompt).map(|(answers, it)| ([vec![line(&option)], answers].concat(), it));
        answered.or_else(|| inline(waiting, &option))
    };
    let mut options = quoted.iter().filter(|word| suggests_birth(word)).cloned().chain(digits());
    let named = || (asks_for_a_name(last_line(prompt)).then(|| line(PET_NAME)).into_iter().collect(), 0);
    prompted(waiting.clone(), prompt.into())
        .or_else(|| inline(waiting, ""))
        .or_else(|| options.find_map(after))
        .unwrap_or_else(named)
}

fn last_line(output: &str) -> &str {
    output.trim_end().lines().last().unwrap_or_default()
}

/// The fewest answers that leave most numbers in one object.
fn prompted(mut driver: Driver, mut prompt: String) -> Option<Birth> {
    let (mut answers, mut numbers, mut best, mut most) = (Vec::new(), 0, None, 1);
    for _ in PRIMES {
        let is_name = asks_for_a_name(last_line(&prompt));
        let answer = if is_name { line(PET_NAME) } else { Order::Line(vec![Piece::Number(numbers)]) };
        let ran = driver.run(answer.act(&PRIMES, &[]));
        if ran.end != End::NeedsInput {
            break;
        }
        answers.push(answer);
        (numbers, prompt) = (numbers + usize::from(!is_name), ran.output);
        let held = held(&driver);
        if held > most {
            (most, best) = (held, Some((answers.clone(), numbers)));
        }
    }
    best
}
