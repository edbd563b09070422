//! One printed drawing, as lines of glyphs.

use std::ops::Range;

/// A character in its terminal colour, since a colour alone may be what marks the trainer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    pub symbol: char,
    style: u32,
}

pub type Line = Vec<Glyph>;

pub fn lines_of(text: &str) -> Vec<Line> {
    let mut style = 0;
    let mut read = |line: &str| {
        let (mut glyphs, mut symbols) = (Vec::new(), line.chars());
        while let Some(symbol) = symbols.next() {
            if symbol != '\u{1b}' {
                glyphs.push(Glyph { symbol, style });
                continue;
            }
            let mut code = 0_u32;
            for part in symbols.by_ref() {
                code = part.to_digit(10).map_or(code, |digit| code.wrapping_mul(10).wrapping_add(digit));
                if part.is_ascii_alphabetic() {
                    style = if part == 'm' { code } else { style };
                    break;
                }
            }
        }
        glyphs
    };
    text.lines().map(&mut read).collect()
}

/// The text as a terminal would show it, less its colours.
pub fn plain(text: &str) -> String {
    let line = |line: &Line| line.iter().map(|glyph| glyph.symbol).collect::<String>();
    lines_of(text).iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The part of a line that is not as in its background.
pub fn difference(line: &[Glyph], background: &[Glyph]) -> Option<Range<usize>> {
    let start = line.iter().zip(background).take_while(|(one, other)| one == other).count();
    let ends = line.iter().skip(start).rev().zip(background.iter().skip(start).rev());
    let same_end = ends.take_while(|(one, other)| one == other).count();
    (line != background).then(|| start..line.len() - same_end)
}
