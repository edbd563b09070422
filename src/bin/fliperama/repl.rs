//! The shell.

use std::io::{self, BufRead, IsTerminal, Write};

use fliperama::shell::decode::decode;
use fliperama::shell::limits::FILE_BYTES;
use fliperama::shell::{GameKind, Status};

use crate::files;

/// With `echo`, a terminal is treated as a pipe: no prompt, no hint, and each line repeated after a `$`.
pub fn run(kind: GameKind, echo: bool) -> io::Result<()> {
    let interactive = !echo && io::stdin().is_terminal();
    let language = files::language();
    let (mut machine, mut out) = (kind.machine(), io::stdout().lock());
    let mut lines = Lines { input: Box::new(io::stdin().lock()), at_start: true, after_cr: false };
    loop {
        if interactive {
            write!(out, "$")?;
            out.flush()?;
        }
        let Some(line) = lines.read()? else { return Ok(()) };
        if !interactive {
            writeln!(out, "${line}")?;
        }
        let response = machine.run(&line);
        for reply in &response.lines {
            match kind.usage().find(|usage| interactive && usage.syntax == reply) {
                Some(usage) => writeln!(out, "{reply:<34} {}", usage.meaning.get(language))?,
                None => writeln!(out, "{reply}")?,
            }
        }
        if interactive && response.is_refusal() {
            files::warn(response.note.get(language));
        }
        if response.status == Status::Ended {
            return Ok(());
        }
    }
}

/// Lines as they arrive, so that a program can wait for each reply, decoded as files are.
struct Lines {
    input: Box<dyn BufRead>,
    at_start: bool,
    after_cr: bool,
}

impl Lines {
    fn read(&mut self) -> io::Result<Option<String>> {
        if std::mem::take(&mut self.at_start)
            && matches!(self.input.fill_buf()?, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        {
            let text = files::read_all(&mut self.input).map_err(io::Error::other)?;
            self.input = Box::new(io::Cursor::new(text));
        }
        let mut line = Vec::new();
        loop {
            let Some(&byte) = self.input.fill_buf()?.first() else {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            };
            self.input.consume(1);
            match (std::mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => break,
                // A line this long is refused anyway; the rest of it need not fill memory.
                _ if line.len() == FILE_BYTES => {}
                _ => line.push(byte),
            }
        }
        decode(&line).map(Some).map_err(|why| io::Error::other(files::english(&why)))
    }
}
