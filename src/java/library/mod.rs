//! The class library's Java sources, and what the real JDK has beyond them.

mod index;

use std::rc::Rc;

use include_dir::{Dir, DirEntry, include_dir};

pub use index::{jdk_has_class, jdk_has_package, jdk_packages_with, lacks_member, lacks_method};

static ROOTS: [(&str, Dir<'static>); 2] = [
    ("java", include_dir!("$CARGO_MANIFEST_DIR/src/java/library/java")),
    ("jdk", include_dir!("$CARGO_MANIFEST_DIR/src/java/library/jdk")),
];

/// One file of the library.
pub struct Source {
    /// Such as `java/util/ArrayList.java`.
    pub path: Rc<str>,
    /// The Java source.
    pub text: &'static str,
}

/// The source of a top-level class, if we have it.
pub fn find(package: &str, name: &str) -> Option<Source> {
    let path = || format!("{}/{name}.java", package.replace('.', "/"));
    let mut parts = package.split('.');
    let first = parts.next()?;
    let (_, root) = ROOTS.iter().find(|(root, _)| *root == first)?;
    let folder = parts.try_fold(root, |folder, part| entry(folder, part)?.as_dir())?;
    let text = entry(folder, &format!("{name}.java"))?.as_file()?.contents_utf8()?;
    Some(Source { path: path().into(), text })
}

/// Unlike `Dir::get_entry`, looks in one folder only, and does not split every path that it passes.
fn entry(folder: &Dir<'static>, name: &str) -> Option<&'static DirEntry<'static>> {
    folder.entries().iter().find(|entry| {
        let parent = entry.path().as_os_str().as_encoded_bytes().strip_suffix(name.as_bytes());
        matches!(parent, Some([] | [.., b'/']))
    })
}

/// The dotted names of all our top-level classes.
pub fn classes() -> Vec<String> {
    ROOTS.iter().flat_map(|(root, folder)| classes_in(root, folder)).collect()
}

fn classes_in(root: &str, folder: &Dir<'static>) -> Vec<String> {
    let paths = folder.files().filter_map(|file| file.path().to_str()?.strip_suffix(".java"));
    let names = paths.map(|path| format!("{root}.{}", path.replace('/', ".")));
    names.chain(folder.dirs().flat_map(|inner| classes_in(root, inner))).collect()
}
