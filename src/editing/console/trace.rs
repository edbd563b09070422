//! Finds the student's line in a line of a stack trace, such as `at shop.Cart.add(Cart.java:12)` or `at f (a/b.js:3:7)`.

use std::ops::Range;

use crate::workshop::protocol::{File, Place};

pub fn place_in(line: &str, files: &[File]) -> Option<(Range<usize>, Place)> {
    let frame = line.trim().strip_prefix("at ")?;
    let (caller, spot) = frame.strip_suffix(')').and_then(|rest| rest.split_once('(')).unwrap_or(("", frame));
    // The class library has files of the same names as a student's.
    if caller.starts_with("java.") {
        return None;
    }
    let mut parts = spot.split(':');
    let (name, number) =
        (parts.next()?.trim_start_matches("./").trim_start_matches('/'), parts.next()?.parse().ok()?);
    let named = files.iter().filter_map(|file| Some((file, file.path.strip_suffix(name)?)));
    let (file, _) = named.filter(|(_, folder)| folder.is_empty() || folder.ends_with('/')).min_by_key(
        |(_, folder)| {
            // Java gives only the file's name, so its folder is told by the package.
            let last = folder.rsplit('/').nth(1);
            (!last.is_some_and(|last| caller.split('.').any(|part| part == last)), folder.len())
        },
    )?;
    let start = line.rfind(spot)?;
    Some((start..start + spot.len(), Place { path: file.path.clone(), line: number }))
}
