//! What is left of a program without its names, comments and layout, and the order of its files and members.

use std::collections::BTreeSet;

use crc::{CRC_64_XZ, Crc};

use crate::program::tokens;
use crate::workshop::protocol::File;

use super::row::Likeness;

pub static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// Java's and JavaScript's. Any other word is a name.
const KEYWORDS: &str = "abstract async await boolean break byte case catch char class const continue default do \
    double else enum export extends false final finally float for function if implements instanceof int interface \
    let long new null of private protected public record return short static super switch this throw throws true \
    try typeof undefined var void while yield";
/// With fewer tokens than this beyond the starter, two programs may well agree by chance.
const LEAST_OWN_TOKENS: usize = 60;

/// A field, a method, the head of a class or a statement outside one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    sum: u64,
    tokens: usize,
}

pub fn likeness(files: &[File], starter: &[File]) -> Likeness {
    let (own, given) = (parts(files), parts(starter));
    let added: usize =
        own.iter().filter(|part| given.binary_search(part).is_err()).map(|part| part.tokens).sum();
    if own == given {
        Likeness::Starter
    } else if added < LEAST_OWN_TOKENS {
        Likeness::Slight
    } else {
        let sums: Vec<u8> = own.iter().flat_map(|part| part.sum.to_be_bytes()).collect();
        Likeness::Shape(format!("{:016x}", CHECKSUM.checksum(&sums)))
    }
}

/// Sorted.
fn parts(files: &[File]) -> Vec<Part> {
    let keywords: BTreeSet<&str> = KEYWORDS.split(' ').collect();
    let is_name = |token: &str| {
        token.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
            && !keywords.contains(token)
    };
    let mut parts = Vec::new();
    for file in files {
        let (mut part, mut depth, mut previous) = (Vec::new(), 0_usize, ["", ""]);
        for token in without_imports(&file.text) {
            // A module's path is a name too.
            let is_path = previous == ["require", "("];
            previous = [previous[1], token];
            part.push(if is_path || is_name(token) { "_" } else { token });
            match token {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if matches!((token, depth), (";" | "}", 0 | 1) | ("{", 1)) {
                parts.push(part_of(&std::mem::take(&mut part)));
            }
        }
        parts.extend((!part.is_empty()).then(|| part_of(&part)));
    }
    parts.sort();
    parts
}

fn part_of(tokens: &[&str]) -> Part {
    Part { sum: CHECKSUM.checksum(tokens.join(" ").as_bytes()), tokens: tokens.len() }
}

/// These say only where files lie. One ends at a semicolon, or at JavaScript's quoted path.
fn without_imports(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_import = false;
    tokens(text).filter(move |token| {
        let is_skipped = is_in_import || matches!(*token, "import" | "package");
        is_in_import = is_skipped && *token != ";" && !token.starts_with(['"', '\'']);
        !is_skipped
    })
}
