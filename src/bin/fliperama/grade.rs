//! `fliperama grade`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use fliperama::grade::class::marks::Marks;
use fliperama::grade::class::row::{Row, Submission};
use fliperama::grade::class::rubric::Rubric;
use fliperama::grade::class::sheet::Sheet;
use fliperama::grade::class::{feedback, spreadsheet};
use fliperama::grade::judge_entry;
use fliperama::grade::protocol::Entry;
use fliperama::grade::report::Report;
use fliperama::grade::words::words;
use fliperama::workshop::protocol::{Cause, Place, Problem};

use crate::yardstick::Yardstick;
use crate::{files, gradebook, handed_in, launch};

#[derive(Args)]
pub struct Options {
    /// pet, map, arena or chess; or any exercise's folder or zip
    exercise: PathBuf,
    /// One submission each: a source file, a folder or a zip
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Each PATH holds a class: Moodle's download, or a folder or a zip of submissions
    #[arg(long)]
    class: bool,
    /// Count the extra cases of the exercise's folder too
    #[arg(long)]
    extras: bool,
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
    let yardstick = Yardstick::read(&options.exercise, options.extras);
    let yardstick = yardstick.map_err(|why| io::Error::other(about(&options.exercise, &why)))?;
    let (Yardstick { rubric, starter, .. }, language) = (&yardstick, files::language());
    let marks =
        options.marks.as_deref().map(|path| read_marks(path, rubric)).transpose()?.unwrap_or_default();
    let sheet = Sheet { rubric, marks: &marks };
    let (mut out, mut rows, mut status) = (io::stdout().lock(), Vec::new(), 0);
    let is_for_people = !options.json && !options.csv;
    for path in &options.paths {
        let submissions = match options.class {
            true => handed_in::by_class(starter, path),
            false => handed_in::by_one(starter, path),
        };
        let Ok(submissions) = submissions.inspect_err(|why| files::warn(&about(path, why))) else {
            status = 2;
            continue;
        };
        for mut submission in submissions {
            submission.student.tell_apart(|key| rows.iter().any(|row: &Row| row.work.student == key));
            let row = submission.judged(judge_one(&yardstick, &submission, &marks, options));
            if is_for_people {
                gradebook::write_account(&mut out, &row, sheet, language)?;
            }
            rows.push(row);
        }
    }
    let rows: Vec<&Row> = rows.iter().collect();
    if options.json {
        gradebook::write_json(&mut out, &rows, sheet)?;
    } else if options.csv {
        out.write_all(spreadsheet::csv(&rows, sheet, language).as_bytes())?;
    } else if rows.len() > 1 {
        gradebook::write_summary(&mut out, &rows, sheet, language)?;
    }
    if let Some(folder) = &options.feedback {
        write_feedback(folder, &rows, sheet)
            .map_err(|error| io::Error::other(about(folder, &error.to_string())))?;
    }
    Ok(status)
}

fn judge_one(yardstick: &Yardstick, submission: &Submission, marks: &Marks, options: &Options) -> Report {
    let files = match &submission.files {
        Ok(files) => files.clone(),
        Err(problem) => return yardstick.rubric.refusal(problem.clone()),
    };
    let mut corrections = marks.corrections(&submission.work());
    corrections.extend(options.bind.iter().cloned());
    let entry =
        Entry { standard: yardstick.standard.clone(), files, main: options.main.clone(), corrections };
    let report = launch::on_own_stack(|| judge_entry(&entry));
    report.ok().flatten().unwrap_or_else(|| yardstick.rubric.refusal(our_fault()))
}

fn our_fault() -> Problem {
    let words = words("O juiz falhou com este programa.", "The judge failed on this program.");
    Problem { cause: Cause::Unsupported, place: Place::default(), column: 0, words }
}

fn read_marks(path: &Path, rubric: &Rubric) -> io::Result<Marks> {
    let parse =
        |text: String| Marks::read(&text, rubric).map_err(|why| why.get(files::language()).to_owned());
    files::read(path).and_then(parse).map_err(|why| io::Error::other(about(path, &why)))
}

fn write_feedback(folder: &Path, rows: &[&Row], sheet: Sheet) -> io::Result<()> {
    for page in feedback::pages(rows, sheet, files::language()) {
        let path = folder.join(page.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, page.text)?;
    }
    Ok(())
}

fn about(path: &Path, why: &str) -> String {
    files::printable(&format!("{}: {why}", path.display()))
}
