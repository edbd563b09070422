//! `fliperama run`.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use fliperama::java::machine::{Ending, Machine, Pause, Stream};
use fliperama::program::messages;

use crate::launch::{self, Options};

/// The status: the program's own, 2 when it does not compile, 3 at our gap or a limit.
pub fn run(paths: &[PathBuf], options: &Options) -> io::Result<u8> {
    launch::with_program(paths, options, |program, sources| {
        let settings = options.settings();
        let replay = messages::replay(settings.seed, settings.clock_millis);
        let mut machine = program.start(settings);
        let status = match converse(&mut machine) {
            Ending::Finished => 0,
            // The system keeps the low byte, as it does of the JDK's.
            Ending::Exited(status) => status as u8,
            Ending::Threw => 1,
            Ending::Stopped(problem) => launch::report(&[problem], sources),
        };
        if options.seed.is_none() && !machine.is_repeatable() {
            launch::note(&replay);
        }
        Ok(status)
    })
}

/// Runs a machine on the standard streams, showing all that it has printed before each wait for input.
fn converse(machine: &mut Machine) -> Ending {
    loop {
        let pause = machine.run();
        for (stream, bytes) in machine.take_output() {
            // As on the JDK, a program runs on when nobody reads its output any more.
            let _ = match stream {
                Stream::Out => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()),
                Stream::Err => io::stderr().write_all(&bytes),
            };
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
