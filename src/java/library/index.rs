//! Names in the real JDK 17, as `scripts/java-index` lists them, so that our gaps never pass for mistakes.
//!
//! Each line of an index is a key and then words. They are searched as text, which needs no preparation.

/// An exported package, and its public top-level classes.
const CLASSES: &str = include_str!("index/classes.txt");

/// A class that we have, and the members that it lacks, inherited or not: `FIELD`, `Nested`, `method/2`, or
/// `method/1+` for one that takes one argument or more.
const GAPS: &str = include_str!("index/gaps.txt");

fn words(index: &'static str, key: &str) -> impl Iterator<Item = &'static str> {
    let line = index.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
    line.into_iter().flat_map(|line| line.split(' '))
}

/// Whether the JDK exports exactly this package.
pub fn jdk_has_package(package: &str) -> bool {
    words(CLASSES, package).next().is_some()
}

/// Whether the JDK has this public top-level class.
pub fn jdk_has_class(package: &str, name: &str) -> bool {
    words(CLASSES, package).any(|class| class == name)
}

/// The JDK's packages that have a public top-level class of this name.
pub fn jdk_packages_with(name: &str) -> Vec<&'static str> {
    let packages = CLASSES.lines().filter_map(|line| line.split_once(' '));
    packages
        .filter(|(_, classes)| classes.split(' ').any(|class| class == name))
        .map(|(key, _)| key)
        .collect()
}

/// Whether the JDK's `class` (a binary name) has a public or protected method that ours lacks.
/// A constructor's name is `<init>`.
pub fn lacks_method(class: &str, name: &str, argument_count: Option<usize>) -> bool {
    let mut arities = words(GAPS, class).filter_map(|word| word.strip_prefix(name)?.strip_prefix('/'));
    arities.any(|arity| argument_count.is_none_or(|count| takes(arity, count)))
}

fn takes(arity: &str, count: usize) -> bool {
    match arity.strip_suffix('+') {
        Some(least) => least.parse().is_ok_and(|least: usize| count >= least),
        None => arity.parse() == Ok(count),
    }
}

/// Whether the JDK's `class` (a binary name) has a public or protected field or nested class that ours lacks.
pub fn lacks_member(class: &str, name: &str) -> bool {
    words(GAPS, class).any(|word| word == name)
}
