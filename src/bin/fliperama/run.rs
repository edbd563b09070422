//! `fliperama run`.

use std::cell::RefCell;
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::rc::Rc;

use fliperama::java::machine::{Ending, Machine, Pause, Stream};
use fliperama::javascript::{Console, Outcome};
use fliperama::program::messages;

use crate::launch::{self, Options, Runnable};

/// How many bytes of one line of input are read at once.
const LONGEST_LINE: u64 = 4 * 1024 * 1024;

/// The status: the program's own, 2 when it does not compile, 3 at our gap or a limit.
pub fn run(paths: &[PathBuf], options: &Options) -> io::Result<u8> {
    launch::with_program(paths, options, |program, sources| {
        let settings = options.settings();
        let replay = messages::replay(settings.seed, settings.clock_millis);
        let Outcome { ending, is_repeatable } = match program {
            Runnable::Java(program) => {
                let mut machine = program.start(settings);
                Outcome { ending: converse(&mut machine), is_repeatable: machine.is_repeatable() }
            }
            Runnable::JavaScript(program) => program.run(&settings, Rc::new(RefCell::new(Standard))),
        };
        let status = match ending {
            Ending::Finished => 0,
            // The system keeps the low byte, as it does of the JDK's.
            Ending::Exited(status) => status as u8,
            Ending::Threw => 1,
            Ending::Stopped(problem) => launch::report(&[problem], sources),
        };
        if options.seed.is_none() && !is_repeatable {
            launch::note(&replay);
        }
        Ok(status)
    })
}

/// This process's own streams.
struct Standard;

impl Console for Standard {
    fn write(&mut self, stream: Stream, bytes: &[u8]) {
        // As on the JDK, a program runs on when nobody reads its output any more.
        let _ = match stream {
            Stream::Out => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Err => io::stderr().write_all(bytes),
        };
    }

    fn read(&mut self) -> Option<String> {
        let mut input = io::stdin().lock();
        let mut bytes = input.fill_buf().ok().filter(|bytes| !bytes.is_empty())?.to_vec();
        input.consume(bytes.len());
        // The rest of a line that came in part, which may end inside a character.
        if !bytes.ends_with(b"\n") {
            let _ = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes);
        }
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Runs a machine on the standard streams, showing all that it has printed before each wait for input.
fn converse(machine: &mut Machine) -> Ending {
    loop {
        let pause = machine.run();
        for (stream, bytes) in machine.take_output() {
            Standard.write(stream, &bytes);
        }
        match pause {
            Pause::NeedsInput => pass_input(machine),
            Pause::Ended(ending) => return ending,
            _ => {}
        }
    }
}

fn pass_input(machine: &mut Machine) {
    let mut input = io::stdin().lock();
    match input.fill_buf() {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
        Ok([]) | Err(_) => machine.close_input(),
        Ok(bytes) => {
            machine.give_input(bytes);
            let count = bytes.len();
            input.consume(count);
        }
    }
}
