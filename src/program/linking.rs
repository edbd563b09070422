//! Finding the files that a file needs, as javac does, but by what they declare and not by where they lie.

use rustc_hash::FxHashSet;

use super::outline::Outline;
use super::ranking;

/// A program's files, and which of their classes each one uses.
pub(super) struct Links<'a> {
    outlines: &'a [Outline<'a>],
    /// For each file, the package and the name of every class of another file that it may use.
    uses: Vec<Vec<(&'a str, &'a str)>>,
}

impl<'a> Links<'a> {
    pub fn of(outlines: &'a [Outline<'a>]) -> Self {
        let mut classes: Vec<(&str, &str)> = outlines.iter().flat_map(classes_of).collect();
        classes.sort_unstable();
        classes.dedup();
        let used_by = |outline: &Outline| {
            let is_used = |&(package, class): &(&str, &str)| outline.uses(package, class);
            classes.iter().copied().filter(is_used).collect()
        };
        Self { outlines, uses: outlines.iter().map(used_by).collect() }
    }

    /// Some files and all that they need, with one version of each class: the nearest to the first file.
    pub fn reach(&self, starts: impl Iterator<Item = usize>) -> Vec<&'a Outline<'a>> {
        let mut reach = Reach::default();
        for start in starts {
            if !reach.clashes(&self.outlines[start]) {
                reach.take(start, &self.outlines[start]);
            }
            while let Some(user) = reach.waiting.pop() {
                for &(package, class) in &self.uses[user] {
                    if let Some(index) = self.provider(package, class, &reach) {
                        reach.take(index, &self.outlines[index]);
                    }
                }
            }
        }
        reach.taken
    }

    /// The best file to bring in for a class that is still missing.
    fn provider(&self, package: &str, class: &str, reach: &Reach) -> Option<usize> {
        let main = reach.taken.first().filter(|_| !reach.classes.contains(&(package, class)))?.file;
        let versions = self.outlines.iter().enumerate().filter(|(_, outline)| {
            // javac opens a class's own file even when that declares another class again.
            outline.declares(package, class) && (outline.file.stem() == class || !reach.clashes(outline))
        });
        versions.max_by_key(|(_, outline)| ranking::of_version(outline, class, main)).map(|(index, _)| index)
    }
}

#[derive(Default)]
struct Reach<'a> {
    taken: Vec<&'a Outline<'a>>,
    classes: FxHashSet<(&'a str, &'a str)>,
    /// The files whose uses have not been followed yet.
    waiting: Vec<usize>,
}

impl<'a> Reach<'a> {
    fn take(&mut self, index: usize, outline: &'a Outline<'a>) {
        self.taken.push(outline);
        self.classes.extend(classes_of(outline));
        self.waiting.push(index);
    }

    fn clashes(&self, outline: &Outline) -> bool {
        classes_of(outline).any(|class| self.classes.contains(&class))
    }
}

fn classes_of<'a>(outline: &'a Outline) -> impl Iterator<Item = (&'a str, &'a str)> {
    outline.classes.iter().map(|class| (outline.package.as_str(), *class))
}
