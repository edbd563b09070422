//! `fliperama import`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use fliperama::shell::GameKind;
use fliperama::shell::pgn::{self, PgnReader};
use fliperama::shell::script::header;

use crate::files::{self, english};

/// The status: 0, 1 when a game is bad or there is none, 2 when the file cannot be read.
pub fn run(path: &Path) -> io::Result<u8> {
    let text = files::read(path).map_err(|why| io::Error::other(format!("{}: {why}", path.display())))?;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut good, mut bad) = (0, 0);
    for (number, game) in (1_usize..).zip(PgnReader::new(&text, None)) {
        match game {
            Ok(game) => {
                if good == 0 {
                    writeln!(out, "```\n{}", header::write(GameKind::Chess))?;
                }
                good += 1;
                write!(out, "\n{}", game.to_case())?;
                if let Some(notice) = &game.notice {
                    files::warn(&format!("notice: game {number}: {}", english(notice)));
                }
            }
            Err(error) => {
                bad += 1;
                files::warn(&english(&error.text()));
            }
        }
    }
    if good > 0 {
        writeln!(out, "```")?;
    } else if bad == 0 {
        files::warn(&format!("{}: {}", path.display(), english(&pgn::no_game())));
    }
    out.flush()?;
    Ok(u8::from(bad > 0 || good == 0))
}
