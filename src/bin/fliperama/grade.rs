//! `fliperama grade`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use fliperama::grade::class::marks::Marks;
use fliperama::grade::class::row::{Row, Submission};
use fliperama::grade::class::sheet::read;
use fliperama::grade::class::{feedback, spreadsheet};
use fliperama::grade::judge;
use fliperama::grade::report::Report;
use fliperama::grade::subject::Program;
use fliperama::grade::words::words;
use fliperama::shell::GameKind;
use fliperama::workshop::protocol::{Cause, Place, Problem};

use crate::{files, gradebook, handed_in, launch, scripts};

#[derive(Args)]
pub struct Options {
    /// pet, map, arena or chess, or the folder of one of those exercises
    exercise: PathBuf,
    /// One submission each: a source file, a folder or a zip
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Each PATH holds a class: Moodle's download, or a folder or a zip of submissions
    #[arg(long)]
    class: bool,
    /// Print a line of JSON for each submission
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a spreadsheet, as Excel reads it in Brazil
    #[arg(long)]
    csv: bool,
    /// Weights, overrides and comments, as the page saves them
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
    /// Write a page of feedback for each submission into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// Correct the binding, such as play='Pet.brincar()'
    #[arg(long, value_name = "ROLE=NAME", value_parser = correction)]
    bind: Vec<(String, String)>,
    /// The class or the file whose main to run, when there are several
    #[arg(long, value_name = "NAME")]
    main: Option<String>,
}

fn correction(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(role, name)| (role.into(), name.into())).ok_or("write it as ROLE=NAME")
}

/// The status: 0 whatever the marks, and 2 when a PATH cannot be read at all.
pub fn run(options: &Options) -> io::Result<u8> {
    let (game, language) = (game_of(&options.exercise)?, files::language());
    let marks = options.marks.as_deref().map(|path| read_marks(path, game)).transpose()?.unwrap_or_default();
    let (mut out, mut rows, mut status) = (io::stdout().lock(), Vec::new(), 0);
    let is_for_people = !options.json && !options.csv;
    for path in &options.paths {
        let submissions = match options.class {
            true => handed_in::by_class(game, path),
            false => handed_in::by_one(game, path),
        };
        let Ok(submissions) = submissions.inspect_err(|why| files::warn(&about(path, why))) else {
            status = 2;
            continue;
        };
        for mut submission in submissions {
            submission.student.tell_apart(|key| rows.iter().any(|row: &Row| row.student.key() == key));
            let row = mark(game, &submission, &marks, options);
            if is_for_people {
                gradebook::write_account(&mut out, &row, &marks, language)?;
            }
            rows.push(row);
        }
    }
    let rows: Vec<&Row> = rows.iter().collect();
    if options.json {
        gradebook::write_json(&mut out, &rows, &marks)?;
    } else if options.csv {
        out.write_all(spreadsheet::csv(game, &rows, &marks, language).as_bytes())?;
    } else if rows.len() > 1 {
        gradebook::write_summary(&mut out, game, &rows, &marks, language)?;
    }
    if let Some(folder) = &options.feedback {
        write_feedback(folder, &rows, &marks)
            .map_err(|error| io::Error::other(about(folder, &error.to_string())))?;
    }
    Ok(status)
}

fn mark(game: GameKind, submission: &Submission, marks: &Marks, options: &Options) -> Row {
    let files = match &submission.files {
        Ok(files) => files,
        Err(problem) => return submission.refused(game, problem.clone()),
    };
    let remark = marks.remark(&submission.student.key(), &submission.version);
    let mut corrections = remark.map(|remark| remark.binding.clone()).unwrap_or_default();
    corrections.extend(options.bind.iter().cloned());
    let report = launch::on_own_stack(|| match Program::of(files, options.main.as_deref()) {
        Ok(program) => judge(game, &program, &corrections),
        Err(problems) => Report::refused(game, problems),
    });
    match report {
        Ok(Some(report)) => submission.judged(report),
        _ => submission.refused(game, our_fault()),
    }
}

fn our_fault() -> Problem {
    let words = words("O juiz falhou com este programa.", "The judge failed on this program.");
    Problem { cause: Cause::Unsupported, place: Place::default(), column: 0, words }
}

/// A folder is the exercise whose commands its tests use, and whose replies they expect.
fn game_of(exercise: &Path) -> io::Result<GameKind> {
    let mut game = exercise.to_str().and_then(GameKind::from_id);
    if game.is_none() && exercise.is_dir() {
        scripts::visit(exercise, None, &mut |_, script| {
            game = game.or_else(|| script.ok().filter(scripts::fits_our_game).map(|script| script.game));
            Ok(())
        })?;
    }
    let why = "the exercises are pet, map, arena and chess, or a folder with the tests of one. \
        For any other tests, use check --program.";
    game.ok_or_else(|| io::Error::other(about(exercise, why)))
}

fn read_marks(path: &Path, game: GameKind) -> io::Result<Marks> {
    let parse =
        |text: String| Marks::read(&text, game).map_err(|why| read(&why, files::language()).to_owned());
    files::read(path).and_then(parse).map_err(|why| io::Error::other(about(path, &why)))
}

fn write_feedback(folder: &Path, rows: &[&Row], marks: &Marks) -> io::Result<()> {
    for page in feedback::pages(rows, marks, files::language()) {
        let path = folder.join(page.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, page.text)?;
    }
    Ok(())
}

fn about(path: &Path, why: &str) -> String {
    files::printable(&format!("{}: {why}", path.display()))
}
