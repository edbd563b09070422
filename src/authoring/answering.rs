//! Answers the page's questions about exercises.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;

use super::protocol::{Description, Finished, Found, Question};
use super::{coverage, mutation, review, variant};
use crate::exercise::format::at;
use crate::exercise::{Exercise, Folder, Overview, Tree};
use crate::grade::cases::rubric;
use crate::shell::{Text, text};
use crate::workshop::protocol::Upload;
use crate::workshop::write_zip;

/// Nothing, for JSON that is no [`Question`].
pub fn answer_json(question: &str) -> Option<String> {
    match serde_json::from_str(question).ok()? {
        Question::Find(uploads) => json(find(&uploads)),
        Question::Describe(exercise) => json(describe(&exercise)),
        Question::Pack(uploads) => json(pack(&uploads)),
        Question::CopyGame { game, is_in_portuguese, solution } => {
            json(variant::of_game(game, is_in_portuguese, &solution))
        }
        Question::CopyExercise(exercise) => json(variant::of_exercise(*exercise)),
        Question::Record { solution, input } => json(review::record(&solution, &input)),
        Question::Review { draft, solution } => json(review::review(&draft, &solution)),
        Question::Finish { name, draft, solution } => {
            let has_old_statement = variant::has_old_statement(&draft);
            json(
                review::finish(name, *draft, solution)
                    .map(|exercise| Finished { exercise, has_old_statement }),
            )
        }
        Question::Survey(trial) => json(coverage::survey(&trial)),
        Question::TryMutant { trial, mutant, steps } => json(Ok(mutation::fate(&trial, &mutant, steps))),
    }
}

fn json(answer: Result<impl Serialize, Text>) -> Option<String> {
    serde_json::to_string(&answer).ok()
}

fn find(uploads: &[Upload]) -> Result<Found, Text> {
    let mut tree = Tree::default();
    for upload in uploads {
        tree.add(&upload.path, bytes_of(upload)?)?;
    }
    let folders = Folder::all_in(&tree)?;
    let mut found = Found { is_students_work: folders.iter().all(Folder::holds_work), ..Found::default() };
    for folder @ Folder { path, .. } in &folders {
        match folder.read() {
            Ok(exercise) => found.exercises.push(exercise),
            Err(why) if path.is_empty() => found.refusals.push(why),
            Err(why) => found.refusals.push(at(path, &why)),
        }
    }
    Ok(found)
}

fn describe(exercise: &Exercise) -> Result<Description, Text> {
    Ok(Description { overview: Overview::of(exercise)?, rubric: rubric(exercise)? })
}

fn pack(uploads: &[Upload]) -> Result<String, Text> {
    let files = uploads.iter().map(|upload| Ok((upload.path.as_str(), bytes_of(upload)?)));
    let zipped = write_zip(files.collect::<Result<Vec<_>, Text>>()?);
    let failed = |cause| text!("O zip não pôde ser feito ({cause}).", "The zip could not be made ({cause}).");
    Ok(STANDARD.encode(zipped.map_err(failed)?))
}

fn bytes_of(Upload { path, base64 }: &Upload) -> Result<Vec<u8>, Text> {
    STANDARD.decode(base64).map_err(|_| text!("{path} está danificado.", "{path} is damaged."))
}
