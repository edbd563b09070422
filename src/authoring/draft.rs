//! An exercise in the making. Its solution is the program in the workshop, and is stored as any other is.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::difference::differs;
use crate::exercise::format::picture_type;
use crate::exercise::{Structure, slug};
use crate::shell::script::{Example, Format};
use crate::shell::{GameKind, Text, text};
use crate::workshop::protocol::{File, Upload};

/// A draft is stored beside the saves, in about 5 MB.
const PICTURE_BYTES: usize = 500 * 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The built-in exercise that it is a variant of.
    pub game: Option<GameKind>,
    pub statement: String,
    pub pictures: Vec<Upload>,
    pub cases: Vec<DraftCase>,
    /// None while it is derived from the solution.
    pub starter: Option<Vec<File>>,
    /// The methods that a derived starter keeps though it would not, or empties though it would keep them.
    pub toggled: BTreeSet<String>,
    pub checks: Vec<Structure>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCase {
    pub example: Example,
    pub is_extra: bool,
}

impl Draft {
    pub fn examples(&self, are_extra: bool) -> Vec<Example> {
        let chosen = self.cases.iter().filter(|case| case.is_extra == are_extra);
        chosen.map(|case| case.example.clone()).collect()
    }

    /// A built-in case's name may tell a number that its new output belies, and then goes.
    pub fn take_outputs(&mut self, output_for: impl Fn(&str) -> Option<String>) {
        for DraftCase { example, .. } in &mut self.cases {
            let Some(output) = output_for(&example.input) else { continue };
            let tells_a_number =
                example.name.contains(" / ") && example.name.contains(|it: char| it.is_ascii_digit());
            if self.game.is_some() && tells_a_number && differs(&example.output, &output) {
                example.name.clear();
            }
            example.output = output;
        }
    }

    /// It goes at the end of the statement.
    pub fn add_picture(&mut self, Upload { path, base64 }: Upload) -> Result<(), Text> {
        let named = path
            .rsplit_once('.')
            .filter(|_| picture_type(&path).is_some() && base64.len() / 4 * 3 <= PICTURE_BYTES);
        let (stem, ending) = named.ok_or_else(|| {
            text!(
                "{path}: uma figura é PNG, JPEG, GIF, WebP ou SVG, de até 500 KB.",
                "{path}: a picture is PNG, JPEG, GIF, WebP or SVG, of up to 500 KB."
            )
        })?;
        let (name, number) = (slug(stem), self.pictures.len() + 1);
        let path = format!("assets/{number}-{name}.{ending}");
        self.statement += &format!("\n![{name}]({path})\n");
        self.pictures.push(Upload { path, base64 });
        Ok(())
    }

    /// A file of those cases, unless there are none.
    pub fn script(&self, are_extra: bool) -> Option<File> {
        let text: String = self.examples(are_extra).iter().map(|it| it.written_as(Format::Toml)).collect();
        let path = if are_extra { "extras.toml" } else { "tests.toml" };
        (!text.is_empty()).then(|| File { path: path.into(), text })
    }
}
