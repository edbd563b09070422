//! Lessons that run a Java program in the workshop. `docs/teaching.md` describes the format.

use include_dir::{Dir, include_dir};

use super::model::{Step, Stop, at_line};
use super::parse::narration;
use super::verify::{check_question, decide};
use crate::shell::Text;
use crate::workshop::protocol::File;

/// The folders under `lessons/java/`, in the order that they are taught.
pub const JAVA_LESSONS: [&str; 2] = ["references", "errors"];

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons/java");

#[derive(Debug, Clone)]
pub struct JavaLesson {
    pub id: &'static str,
    pub title: Text,
    pub steps: Vec<Step>,
    /// What each step leaves on screen.
    stagings: Vec<Staging>,
}

/// A program, and how much of its run to show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Staging {
    /// The first is the one that is edited.
    pub files: Vec<File>,
    /// A step of the recorded run. With none, the whole run.
    pub moment: Option<u64>,
}

impl JavaLesson {
    /// A question is decided by the replies under its step, which `tests/lessons.rs` holds to the machine's.
    pub fn open(id: &str) -> Result<Self, Text> {
        let id = JAVA_LESSONS.into_iter().find(|known| *known == id).ok_or_else(super::link::missing)?;
        let (title, mut steps) = narration(text_of(id, "lesson.txt").unwrap_or_default())?;
        let (mut staging, mut stagings) = (Staging::default(), Vec::new());
        for step in &mut steps {
            let unknown = || at_line(step.line, &Text::new("comando inválido.", "invalid command."));
            step.commands.iter().try_for_each(|command| staging.obey(id, command)).ok_or_else(unknown)?;
            stagings.push(staging.clone());
            decide(&mut step.choices, &step.replies);
            check_question(step).map_err(|why| at_line(step.line, &why))?;
        }
        Ok(Self { id, title, steps, stagings })
    }

    /// Until a question is answered, nothing of its own step shows.
    pub fn staging(&self, stop: Stop) -> Option<&Staging> {
        self.stagings.get(stop.step_on_display()?)
    }
}

impl Staging {
    fn obey(&mut self, lesson: &str, command: &str) -> Option<()> {
        match command.split_once(' ').unwrap_or((command, "")) {
            ("open", names) => {
                let file = |name: &str| Some(File { path: name.into(), text: text_of(lesson, name)?.into() });
                self.files = names.split(' ').map(file).collect::<Option<_>>()?;
            }
            ("edit", edit) => {
                let ((number, code), file) = (edit.split_once(' ')?, self.files.first_mut()?);
                let mut lines: Vec<String> = file.text.lines().map(str::to_owned).collect();
                let line = lines.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?;
                *line = line.replacen(line.trim_start(), code, 1);
                file.text = lines.join("\n") + "\n";
            }
            ("step", number) => self.moment = Some(number.parse().ok()?),
            ("run", "") => self.moment = None,
            _ => return None,
        }
        Some(())
    }
}

fn text_of(lesson: &str, name: &str) -> Option<&'static str> {
    FOLDERS.get_file(format!("{lesson}/{name}"))?.contents_utf8()
}
