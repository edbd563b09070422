//! Students' programs through the command line, as they hand them in.
#![cfg(test)]

#[path = "program/archives.rs"]
mod archives;
#[path = "program/checking.rs"]
mod checking;
#[path = "program/choosing.rs"]
mod choosing;
#[path = "program/grading.rs"]
mod grading;
#[path = "program/javascript.rs"]
mod javascript;
#[path = "program/running.rs"]
mod running;
mod support;
#[path = "support/zipping.rs"]
mod zipping;

use std::path::PathBuf;
use std::process::Command;

use support::{Outcome, fliperama, outcome, scratch};

/// A folder of files, named after the test that it is for.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Self {
        Self(scratch(&std::thread::current().name().unwrap().replace("::", "-")))
    }

    /// With `Main.java`, whose `main` has these statements, from line 2 on.
    fn of_main(statements: &str) -> Self {
        Self::new().with("Main.java", main("Main", statements))
    }

    fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    /// The binary in this folder, with arguments that are parted by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = fliperama();
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn call(&self, arguments: &str) -> Outcome {
        outcome(&mut self.command(arguments), b"")
    }
}

impl Outcome {
    #[track_caller]
    fn printed(self, expected: &str) -> Self {
        assert_eq!((self.status, self.out.as_str()), (0, expected), "{}", self.err);
        self
    }

    /// Asserts the status, and how stderr starts.
    #[track_caller]
    fn stopped(self, status: i32, start: &str) -> Self {
        assert!(self.status == status && self.err.starts_with(start), "{} {:.600}", self.status, self.err);
        self
    }

    #[track_caller]
    fn saying(self, words: &str) -> Self {
        assert!(self.err.contains(words), "{:.600}", self.err);
        self
    }
}

fn main(class: &str, statements: &str) -> String {
    format!(
        "public class {class} {{ public static void main(String[] args) throws Exception {{\n{statements}\n}} }}\n"
    )
}

fn printing(class: &str, expression: &str) -> String {
    main(class, &format!("System.out.print({expression});"))
}

fn pet(name: &str) -> String {
    format!("public class Pet {{ public static String name() {{ return \"{name}\"; }} }}")
}
