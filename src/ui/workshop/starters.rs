//! The programs that a student starts from.

use crate::editing::project::Project;
use crate::exercise::Exercise;
use crate::shell::GameKind;
use crate::ui::context::t;
use crate::workshop::protocol::File;

pub fn of(game: Option<GameKind>) -> Project {
    game.map_or_else(java, |game| Project::new(Exercise::of(game).starter()))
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
