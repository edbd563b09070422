//! The programs that a student starts from.

use crate::editing::project::Project;
use crate::ui::context::t;
use crate::workshop::protocol::File;

/// None if there are no files.
pub fn of_files(files: &[File]) -> Option<Project> {
    (!files.is_empty()).then(|| Project::unwrapped(files.to_vec()))
}

/// The course's loop of commands, for a teacher's solution.
pub fn shell() -> Project {
    one_file("Main.java", include_str!("command_loop.txt").replace('\r', ""))
}

pub fn java() -> Project {
    let print = format!("System.out.println(\"{}\");", greeting());
    one_file(
        "Main.java",
        format!(
            "public class Main {{\n    public static void main(String[] args) {{\n        {print}\n    }}\n}}\n"
        ),
    )
}

pub fn javascript() -> Project {
    one_file("main.js", format!("console.log(\"{}\");\n", greeting()))
}

fn greeting() -> &'static str {
    t("Olá, mundo!", "Hello, world!")
}

fn one_file(path: &str, text: String) -> Project {
    Project::new(vec![File { path: path.to_owned(), text }])
}
