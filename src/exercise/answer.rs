//! The model answer in JavaScript, and any answer without what its methods do.

use include_dir::{Dir, include_dir};

use crate::workshop::protocol::File;

static ARENA: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises/arena/solution/javascript");

/// The arena's, whose handout is in that language.
pub fn javascript_answer() -> Vec<File> {
    let files = ARENA.files().filter_map(|file| {
        Some(File { path: file.path().to_str()?.into(), text: file.contents_utf8()?.replace('\r', "") })
    });
    files.collect()
}

/// The same declarations, with each body left to be written. It still compiles.
///
/// This reads our own answers alone, in which a body ends at the first closing brace that is indented as its heading.
pub fn without_bodies(file: File) -> File {
    let (step, failure) = match file.path.ends_with(".js") {
        true => ("  ", "Error"),
        false => ("    ", "UnsupportedOperationException"),
    };
    let (mut text, mut body_of) = (String::new(), None);
    for line in file.text.split_inclusive('\n') {
        let code = line.trim();
        let indent = &line[..line.len() - line.trim_start().len()];
        match body_of {
            Some(heading) if indent == heading && code.starts_with('}') => {
                text += &format!("{indent}{step}throw new {failure}(\"resposta oculta\");\n");
                body_of = None;
            }
            // A constructor may not compile without these.
            Some(_) if code.starts_with("super(") || code.starts_with("this(") => {}
            Some(_) => continue,
            None if code.ends_with(") {") || code.ends_with("=> {") => body_of = Some(indent),
            None => {}
        }
        text += line;
    }
    File { text, ..file }
}
