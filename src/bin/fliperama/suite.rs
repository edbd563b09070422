//! `fliperama suite`.

use std::io::{self, Write};

use fliperama::shell::GameKind;
use fliperama::shell::script::Format;
use fliperama::shell::suite::{Bath, Suite};

use crate::files::english;

#[derive(clap::Args)]
#[group(id = "SuiteOptions")]
pub struct Options {
    /// Add the cases that go beyond the handout
    #[arg(long)]
    extras: bool,
    /// The word for the pet's bath: clean or shower
    #[arg(long, default_value = "clean", value_parser = bath)]
    bath: Bath,
    /// md, tio, vpl or toml. Save VPL's as vpl_evaluate.cases
    #[arg(long, default_value = "md", value_parser = format)]
    format: Format,
}

fn bath(word: &str) -> Result<Bath, &'static str> {
    Bath::ALL.into_iter().find(|bath| bath.word() == word).ok_or("the words are clean and shower")
}

fn format(word: &str) -> Result<Format, &'static str> {
    Format::ALL.into_iter().find(|one| one.extension() == word).ok_or("the formats are md, tio, vpl and toml")
}

pub fn run(game: GameKind, options: &Options) -> io::Result<u8> {
    let suite = Suite { game, extras: options.extras, bath: options.bath };
    let export = suite.export(options.format).map_err(|why| io::Error::other(english(&why)))?;
    io::stdout().write_all(export.text.as_bytes()).map(|()| 0)
}
