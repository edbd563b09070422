//! Sharing a class's files out among its students, by their paths alone.

use std::collections::{BTreeMap, BTreeSet};

use super::student::{Student, stem};
use crate::program::Files;

const SOURCES: [&str; 4] = ["java", "js", "mjs", "cjs"];
const ARCHIVES: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "jar"];
/// Names that belong to a program, and to no student.
const PROJECT_FOLDERS: [&str; 16] = [
    "src", "bin", "out", "lib", "test", "tests", "target", "build", "main", "app", "model", "modelo",
    "classes", "entities", "br", "com",
];
const PROJECT_FILES: [&str; 8] = ["main", "index", "app", "principal", "shell", "solver", "jogo", "game"];
/// VPL's name for the folder of one submission.
const VPL_DATE: &str = "0000-00-00-00-00-00";
/// VPL counts its own download in this file.
const VPL_REPORT: &str = "Report.txt";
/// No real class lies under more folders than this.
const MOST_WRAPPERS: usize = 16;

/// One student's share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Portion {
    pub student: Student,
    /// Each file's place in the list of all, and its path within the submission.
    pub files: Vec<(usize, String)>,
    /// How many earlier submissions VPL sent along with this one.
    pub earlier: usize,
}

#[derive(Debug, Default)]
pub struct Roster {
    /// In alphabetical order.
    pub portions: Vec<Portion>,
    /// Loose files that are no program, and so nobody's.
    pub passed_over: Vec<String>,
}

/// A file, or a folder with the paths below it.
struct Node<'a> {
    name: &'a str,
    is_folder: bool,
    /// A file's one entry has an empty path, as has the entry for a folder itself.
    below: Vec<(usize, &'a str)>,
}

impl Roster {
    /// Paths have `/` between their parts, and a folder's ends in one. A lone top folder is the class itself.
    pub fn of(paths: &[String]) -> Self {
        let all = paths.iter().map(String::as_str).enumerate().collect();
        let top = Node { name: "", is_folder: true, below: all };
        let mut roster = Self::default();
        match &top.children()[..] {
            [only] if only.is_folder && !only.is_from_moodle() => roster.add_class(only, 0),
            _ => roster.add_class(&top, 0),
        }
        roster.tell_namesakes_apart();
        roster.portions.sort_by_cached_key(|portion| portion.student.order());
        roster
    }

    /// Whether the paths in a zip are those of a download from Moodle.
    pub fn is_download(entries: &[(usize, String)]) -> bool {
        let below = entries.iter().map(|(index, path)| (*index, path.as_str())).collect();
        Node { name: "", is_folder: true, below }.children().iter().any(Node::is_from_moodle)
    }

    fn add_class(&mut self, class: &Node, depth: usize) {
        if class.is_one_program() {
            return self.add_plain(class);
        }
        let (children, mut from_assignment) = (class.children(), BTreeMap::<String, Portion>::new());
        let is_lone = children.iter().filter(|child| child.is_submission()).count() == 1;
        for child in &children {
            if let Some((student, file)) = Student::of_assignment(child.name) {
                let portion = Portion { student, files: Vec::new(), earlier: 0 };
                let files = &mut from_assignment.entry(portion.student.key()).or_insert(portion).files;
                files.extend(child.files_as(file));
            } else if let Some((latest, earlier)) = child.latest_in_vpl() {
                let (student, files) = (Student::of_vpl(child.name), latest.files_as(""));
                self.portions.push(Portion { student, files, earlier });
            } else if depth < MOST_WRAPPERS && child.holds_a_class(is_lone, depth) {
                self.add_class(child, depth + 1);
            } else if child.is_submission() {
                self.add_plain(child);
            } else if child.name != VPL_REPORT {
                self.passed_over.push(child.name.to_owned());
            }
        }
        self.portions.extend(from_assignment.into_values());
    }

    fn add_plain(&mut self, node: &Node) {
        let student = Student::of_file(node.name, node.is_folder);
        self.portions.push(Portion { student, files: node.files_as(node.name), earlier: 0 });
    }

    /// As when a folder lies beside the zip that it came from.
    fn tell_namesakes_apart(&mut self) {
        let mut taken = BTreeSet::new();
        for Portion { student, .. } in &mut self.portions {
            student.tell_apart(|key| taken.contains(key));
            taken.insert(student.key());
        }
    }
}

impl<'a> Node<'a> {
    fn children(&self) -> Vec<Node<'a>> {
        let mut children = BTreeMap::<_, Vec<_>>::new();
        for &(index, path) in self.below.iter().filter(|(_, path)| !path.is_empty()) {
            let (name, rest) = path.split_once('/').unwrap_or((path, ""));
            if !Files::is_junk(name) {
                children.entry((name, path.contains('/'))).or_default().push((index, rest));
            }
        }
        children.into_iter().map(|((name, is_folder), below)| Node { name, is_folder, below }).collect()
    }

    /// The files in a folder, or a file under a name.
    fn files_as(&self, name: &str) -> Vec<(usize, String)> {
        let named = self.below.iter().map(|&(index, path)| (index, if self.is_folder { path } else { name }));
        let is_kept =
            |path: &str| !path.is_empty() && !path.ends_with('/') && !path.split('/').any(Files::is_junk);
        named.filter(|(_, path)| is_kept(path)).map(|(index, path)| (index, path.to_owned())).collect()
    }

    fn is_source(&self) -> bool {
        !self.is_folder && SOURCES.contains(&extension(self.name).as_str())
    }

    fn is_submission(&self) -> bool {
        self.is_folder || self.is_source() || ARCHIVES.contains(&extension(self.name).as_str())
    }

    fn is_from_moodle(&self) -> bool {
        Student::of_assignment(self.name).is_some() || self.latest_in_vpl().is_some()
    }

    /// VPL gives a student only dated folders: one a submission, and a `.ceg` beside it with its results.
    fn latest_in_vpl(&self) -> Option<(Node<'a>, usize)> {
        let mut dated = self.children();
        if !dated.iter().all(|child| child.is_folder && is_vpl_date(child.name.trim_end_matches(".ceg"))) {
            return None;
        }
        dated.retain(|child| is_vpl_date(child.name));
        Some((dated.pop()?, dated.len()))
    }

    fn is_one_program(&self) -> bool {
        let is_a_part = |child: &Node| match child.is_folder {
            true => PROJECT_FOLDERS.contains(&child.name.to_lowercase().as_str()),
            false => child.is_source() && PROJECT_FILES.contains(&stem(child.name).to_lowercase().as_str()),
        };
        let children = self.children();
        let others = children.iter().filter(|one| one.is_submission() && !one.is_source() && !is_a_part(one));
        children.iter().any(is_a_part) && others.count() < 2 && !children.iter().any(Node::is_from_moodle)
    }

    /// A download from Moodle is a class wherever it lies. So is a folder that only wraps several submissions.
    fn holds_a_class(&self, is_lone: bool, depth: usize) -> bool {
        let mut children = self.children();
        let from_moodle = children.iter().filter(|child| child.is_from_moodle()).count();
        if from_moodle >= if is_lone { 1 } else { 2 } {
            return true;
        }
        children.retain(Node::is_submission);
        is_lone
            && depth < MOST_WRAPPERS
            && !self.is_one_program()
            && match &children[..] {
                [only] => only.holds_a_class(true, depth + 1),
                several => !several.iter().all(Node::is_source),
            }
    }
}

fn is_vpl_date(name: &str) -> bool {
    name.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(VPL_DATE.bytes())
}

pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}
