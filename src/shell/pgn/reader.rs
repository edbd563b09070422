//! Reads a file a game at a time, so that a bad game costs only itself.

use std::fmt;

use super::PgnGame;
use super::lexer::{self, Lexer, Token};
use crate::domain::chess::{Ending, Letters, Match, Move, San};
use crate::shell::characters::is_direction_control;
use crate::shell::games::chess_words::{ending_text, fen_fault, why_not_written};
use crate::shell::limits::{VARIATION_DEPTH, excerpt};
use crate::shell::{Language, Text, text};

const STANDARD_VARIANTS: [&str; 7] = ["", "?", "standard", "chess", "normal", "classical", "from position"];
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

const DOUBTFUL_COMMENT: Text = Text::new(
    "Um comentário contém “{”. Se faltou um “}” antes, há lances lidos como comentário.",
    "A comment holds a “{”. If a “}” is missing before it, some moves were read as comment.",
);

/// Why a game could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PgnError {
    /// Counted from 1.
    pub game: usize,
    /// The ply at fault, from 1; 0 before any move.
    pub ply: usize,
    pub why: Text,
}

impl PgnError {
    /// The place and the cause.
    pub fn text(&self) -> Text {
        let Self { game, ply, .. } = self;
        text!("partida {game}, meio-lance {ply}: {why}", "game {game}, ply {ply}: {why}", why = self.why)
    }
}

/// Whether a text is PGN at all, however damaged: it has a standard tag, or starts or numbers its moves.
pub fn is_pgn(text: &str) -> bool {
    const TAGS: [&str; 9] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];
    // Among the bytes of a picture there will be something that reads as a move.
    let is_text = !text.trim_end_matches('\0').contains('\0');
    let is_move = |word| Letters::BOTH.iter().any(|&letters| San::read(word, letters).is_some());
    let mut previous = None;
    Lexer::new(text).any(|token| match (previous.replace(token.clone()), token) {
        (_, Token::Tag(name, _)) => TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)),
        (None, Token::Number(1)) => is_text,
        (None | Some(Token::Number(1)), Token::Word(word)) => is_text && is_move(word),
        _ => false,
    })
}

/// The games of a decoded file; none when it is not PGN.
pub struct PgnReader<'a> {
    lexer: Lexer<'a>,
    /// The token that ended the last game by opening the next.
    held: Option<Token<'a>>,
    letters: Option<Letters>,
    games_read: usize,
}

/// A game as it is written, before any move is tried.
#[derive(Default)]
struct Written<'a> {
    tags: Vec<(&'a str, String)>,
    words: Vec<&'a str>,
    result: Option<&'static str>,
    has_doubtful_comment: bool,
    /// The first fault of form; no word after it is kept.
    fault: Option<Fault>,
}

type Fault = (usize, Text);

impl<'a> PgnReader<'a> {
    /// With no letters given, each game's own moves decide them.
    pub fn new(text: &'a str, letters: Option<Letters>) -> Self {
        Self { lexer: Lexer::new(if is_pgn(text) { text } else { "" }), held: None, letters, games_read: 0 }
    }

    /// How much of the text is still to be read.
    pub fn bytes_left(&self) -> usize {
        self.lexer.bytes_left()
    }

    fn next_written(&mut self) -> Option<Written<'a>> {
        let mut game = Written::default();
        let (mut depth, mut in_moves, mut any) = (0_usize, false, false);
        while let Some(token) = self.held.take().or_else(|| self.lexer.next()) {
            let opens_next = match &token {
                Token::Tag(name, _) => in_moves || game.repeats(name),
                Token::BrokenTag(line) => in_moves && line[1..].starts_with(|c: char| c.is_ascii_uppercase()),
                Token::Number(1) => depth == 0 && game.words.len() > 1,
                _ => false,
            };
            if opens_next {
                self.held = Some(token);
                break;
            }
            // What trails a result, such as "(time)" or the result again, is no game of its own.
            any |= match token {
                Token::Open | Token::Result(_) | Token::Number(_) | Token::DoubtfulComment => false,
                Token::Word(_) | Token::Close => depth == 0,
                Token::Tag(..) | Token::BrokenTag(_) | Token::UnclosedComment => true,
            };
            in_moves |=
                any && !matches!(token, Token::Tag(..) | Token::BrokenTag(_) | Token::DoubtfulComment);
            match token {
                Token::Tag(name, value) => game.tags.push((name, value)),
                Token::Word(word) if depth == 0 && game.fault.is_none() => game.words.push(word),
                Token::Result(result) if depth == 0 && any => {
                    game.result = Some(result);
                    break;
                }
                Token::Number(2..) if depth == 0 && !any && self.games_read > 0 => {
                    game.fail(Text::new(
                        "há lances depois do resultado da partida anterior.",
                        "there are moves after the result of the game before.",
                    ));
                }
                Token::Word(_) | Token::Result(_) | Token::Number(_) => {}
                Token::DoubtfulComment => game.has_doubtful_comment = true,
                Token::Open => {
                    depth += 1;
                    if depth == VARIATION_DEPTH + 1 {
                        game.fail(text!(
                            "as variantes passam do limite de {VARIATION_DEPTH} níveis.",
                            "variations nest past the limit of {VARIATION_DEPTH}."
                        ));
                    }
                }
                Token::Close if depth == 0 => game.fail(Text::new(
                    "“)” fecha uma variante que não foi aberta.",
                    "“)” closes a variation that was never opened.",
                )),
                Token::Close => depth -= 1,
                Token::UnclosedComment => game.fail(Text::new(
                    "“{” abre um comentário que nunca fecha.",
                    "“{” opens a comment that never closes.",
                )),
                Token::BrokenTag(line) => {
                    let line = excerpt(line);
                    game.fail(text!("“{line}” não se lê como etiqueta.", "“{line}” does not read as a tag."));
                }
            }
        }
        if depth > 0 {
            game.fail(Text::new(
                "“(” abre uma variante que nunca fecha.",
                "“(” opens a variation that never closes.",
            ));
        }
        (any || depth > 0).then_some(game)
    }
}

impl Iterator for PgnReader<'_> {
    type Item = Result<PgnGame, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let written = self.next_written()?;
        self.games_read += 1;
        Some(written.play(self.letters).map_err(|(ply, why)| PgnError { game: self.games_read, ply, why }))
    }
}

impl Written<'_> {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    /// A second tag of the few that every game has once starts another game.
    fn repeats(&self, name: &str) -> bool {
        ["Event", "White"].contains(&name) && self.tag(name).is_some()
    }

    fn fail(&mut self, why: Text) {
        let ply = if self.words.is_empty() { 0 } else { self.words.len() + 1 };
        self.fault.get_or_insert((ply, why));
    }

    fn start(&self) -> Result<Match, Text> {
        let variant = self.tag("Variant").unwrap_or_default();
        if !STANDARD_VARIANTS.iter().any(|known| known.eq_ignore_ascii_case(variant)) {
            let variant = excerpt(variant);
            return Err(text!(
                "a variante “{variant}” não é xadrez padrão.",
                "the variant “{variant}” is not standard chess."
            ));
        }
        match self.tag("FEN").filter(|fen| !fen.is_empty()) {
            Some(fen) => Match::from_fen(fen)
                .map_err(|error| text!("FEN inválido. {why}", "invalid FEN. {why}", why = fen_fault(error))),
            None => Ok(Match::new()),
        }
    }

    fn play(self, letters: Option<Letters>) -> Result<PgnGame, Fault> {
        let start = self.start().map_err(|why| (0, why))?;
        let attempt = |letters: Letters| self.follow(start.clone(), letters).map(|played| (letters, played));
        let (letters, (moves, notice)) = match letters {
            Some(letters) => attempt(letters)?,
            // When neither language fits, the one that got further shows the real fault.
            None => attempt(Letters::English).or_else(|english| {
                attempt(Letters::Portuguese)
                    .map_err(|portuguese| if portuguese.0 > english.0 { portuguese } else { english })
            })?,
        };
        let name = |tag| {
            self.tag(tag)
                .filter(|name| !name.is_empty())
                .unwrap_or("?")
                .replace(|c: char| c.is_control() || is_direction_control(c), " ")
        };
        let game = PgnGame {
            white: name("White"),
            black: name("Black"),
            result: self
                .result
                .filter(|&result| result != "*")
                .or(self.tag("Result").and_then(lexer::result))
                .unwrap_or("*"),
            fen: self.tag("FEN").filter(|fen| !fen.is_empty()).map(|_| start.fen()),
            moves,
            letters,
            notice: notice.or(self.has_doubtful_comment.then_some(DOUBTFUL_COMMENT)),
        };
        self.fault.map_or(Ok(game), Err)
    }

    /// The moves in one language's letters, and a notice if some came after an automatic draw.
    fn follow(&self, mut game: Match, letters: Letters) -> Result<(Vec<Move>, Option<Text>), Fault> {
        let mut moves = Vec::with_capacity(self.words.len());
        for (ply, &word) in (1..).zip(&self.words) {
            if NULL_MOVES.contains(&word) {
                return Err((
                    ply,
                    text!(
                        "“{word}” é um lance nulo, que o xadrez não permite.",
                        "“{word}” is a null move, which chess does not allow."
                    ),
                ));
            }
            let reading = San::read(word, letters);
            if reading.is_some()
                && game.ending().is_some_and(|ending| !matches!(ending, Ending::Checkmate(_)))
            {
                continue;
            }
            let Some(reading) = reading else { return Err((ply, unreadable(word, letters))) };
            // A lone candidate needs no trial of its own: playing it is the trial.
            let step = if let [only] = game.candidates(&reading)[..] {
                Ok(only)
            } else {
                game.find_move(&[reading])
            };
            match step.and_then(|step| game.play(step).map(|_| step)) {
                Ok(step) => moves.push(step),
                Err(error) => {
                    let token = excerpt(word);
                    return Err((
                        ply,
                        text!(
                            "“{token}” foi recusado. {why}",
                            "“{token}” is refused. {why}",
                            why = why_not_written(error, &game, word, &[reading])
                        ),
                    ));
                }
            }
        }
        let dropped = self.words.len() - moves.len();
        let notice = game.ending().filter(|_| dropped > 0).map(|ending| {
            ending_text(ending).then(&text!(
                "{dropped} meio(s)-lance(s) depois disso ficaram de fora.",
                "{dropped} ply(s) after that were dropped."
            ))
        });
        Ok((moves, notice))
    }
}

fn unreadable(word: &str, letters: Letters) -> Text {
    let token = excerpt(word);
    if Letters::BOTH.iter().any(|&other| other != letters && San::read(word, other).is_some()) {
        text!(
            "“{token}” usa as letras de peça de outra língua.",
            "“{token}” uses the piece letters of another language."
        )
    } else {
        text!("“{token}” não se lê como um lance.", "“{token}” does not read as a move.")
    }
}

impl fmt::Display for PgnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().get(Language::English))
    }
}

impl std::error::Error for PgnError {}
