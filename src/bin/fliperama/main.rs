//! The command line: a shell for each game, a checker of test scripts, a PGN importer, and a runner and judge of programs.

mod check;
mod files;
mod grade;
mod gradebook;
mod handed_in;
mod import;
mod launch;
mod repl;
mod run;
mod scripts;
mod submission;
mod suite;
mod yardstick;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use fliperama::shell::GameKind;

/// Four classic object-oriented exercises, as a reference to test against.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The game whose shell to start: pet, map, arena or chess
    #[arg(default_value = "pet", value_parser = game)]
    game: GameKind,
    /// Echo each command even on a terminal, as Moodle VPL needs
    #[arg(long)]
    echo: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run test scripts: Markdown, .tio, Moodle VPL, tests.toml, or a folder of .in and .sol files
    #[command(mut_group("Options", |options| options.requires("program")))]
    Check {
        /// Refuse scripts for any other game; without it, each script decides
        #[arg(long, value_parser = game)]
        game: Option<GameKind>,
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The files hold what a student's program printed: judge that by the game's rules
        #[arg(long, conflicts_with = "program")]
        output: bool,
        /// Run them on this Java or JavaScript program instead of on our game: a file, a folder or a zip
        #[arg(long, value_name = "PATH", conflicts_with = "game")]
        program: Option<PathBuf>,
        #[command(flatten)]
        options: launch::Options,
    },
    /// Run a Java or JavaScript program on standard input and output
    Run {
        /// Source files, folders or zips
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        options: launch::Options,
    },
    /// Judge students' solutions by the requirements of an exercise
    Grade(grade::Options),
    /// Print a game's test suite, to hand out
    Suite {
        #[arg(value_parser = game)]
        game: GameKind,
        #[command(flatten)]
        options: suite::Options,
    },
    /// Turn a PGN file into a chess test script
    Import { file: PathBuf },
}

fn game(id: &str) -> Result<GameKind, &'static str> {
    GameKind::from_id(id).ok_or("the games are pet, map, arena and chess")
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let status = match arguments.task {
        Some(Task::Check { game, files, output: true, .. }) => check::run_on_output(game, &files),
        Some(Task::Check { game, files, program: None, .. }) => check::run(game, &files),
        Some(Task::Check { files, program: Some(path), options, .. }) => {
            check::run_on_program(path, &options, &files)
        }
        Some(Task::Run { paths, options }) => run::run(&paths, &options),
        Some(Task::Grade(options)) => grade::run(&options),
        Some(Task::Suite { game, options }) => suite::run(game, &options),
        Some(Task::Import { file }) => import::run(&file),
        None => repl::run(arguments.game, arguments.echo).map(|()| 0),
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, needs no message.
        if error.kind() != io::ErrorKind::BrokenPipe {
            files::warn(&format!("fliperama: {error}"));
        }
        2
    }))
}
