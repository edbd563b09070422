//! What a source file declares and mentions, read from its tokens, since it may not even parse.

use rustc_hash::FxHashSet;

use super::files::File;
use super::tokens::{is_name, tokens};

/// More parts than any package has; it keeps a long chain of fields from costing its length squared.
const NAME_PARTS: usize = 16;

/// A method that could start the program.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub class: &'a str,
    /// Whether it is static and takes the arguments, as Java 17 asks.
    pub is_classic: bool,
}

pub(super) struct Outline<'a> {
    pub file: &'a File,
    /// Dotted; empty for the unnamed package.
    pub package: String,
    /// The top-level classes. A file with none stands for the class that it is named after.
    pub classes: Vec<&'a str>,
    pub public_class: Option<&'a str>,
    /// How many classes it declares, at any depth.
    pub class_count: usize,
    pub entries: Vec<Entry<'a>>,
    /// Each dotted name in it, and every start of one: `java`, `java.util`, `java.util.*`.
    mentions: FxHashSet<String>,
    /// Names that mean an imported or a member class throughout the file.
    shadowed: FxHashSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(file: &'a File) -> Self {
        let tokens: Vec<&str> = tokens(&file.text).collect();
        let mut outline = Self {
            file,
            package: String::new(),
            classes: Vec::new(),
            public_class: None,
            class_count: 0,
            entries: Vec::new(),
            mentions: FxHashSet::default(),
            shadowed: FxHashSet::default(),
        };
        outline.read_names(&tokens);
        outline.read_declarations(&tokens);
        if outline.classes.is_empty() {
            outline.classes.push(file.stem());
        }
        outline
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.mentions.contains(name)
    }

    /// Whether it may mean a top-level class. It errs towards yes.
    pub fn uses(&self, package: &str, class: &str) -> bool {
        let by_simple_name = self.mentions(class)
            && !self.shadowed.contains(class)
            && (package == self.package || self.mentions(&format!("{package}.*")));
        by_simple_name || (!package.is_empty() && self.mentions(&format!("{package}.{class}")))
    }

    pub fn declares(&self, package: &str, class: &str) -> bool {
        self.package == package && self.classes.contains(&class)
    }

    fn read_names(&mut self, tokens: &[&'a str]) {
        let mut before = "";
        for chain in tokens.chunk_by(|left, right| *left == "." || (*right == "." && is_name(left))) {
            let mut name = String::new();
            for part in chain.iter().take(2 * NAME_PARTS) {
                name.push_str(part);
                if *part != "." && !self.mentions(&name) {
                    self.mentions.insert(name.clone());
                }
            }
            match before {
                "package" => self.package = name,
                "import" if chain.len() > 1 => self.shadowed.extend(chain.last()),
                _ => {}
            }
            before = chain.last().copied().unwrap_or_default();
        }
    }

    fn read_declarations(&mut self, tokens: &[&'a str]) {
        // For each open brace, the class whose body it is.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut members) = (None, Vec::new());
        for index in 0..tokens.len() {
            let (before, rest) = tokens.split_at(index);
            match *rest {
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_name(name) && before.last() != Some(&".") =>
                {
                    declared = Some(name);
                    self.class_count += 1;
                    match open.len() {
                        0 => self.add_top_level(name, before),
                        1 => members.push(name),
                        _ => {}
                    }
                }
                ["void", "main", "(", ref parameters @ ..] => {
                    let class = open.last().map_or(Some(self.file.stem()), |class| *class);
                    self.entries.extend(class.and_then(|class| entry(class, before, parameters)));
                }
                _ => {}
            }
        }
        if self.classes.len() == 1 {
            self.shadowed.extend(members);
        }
    }

    fn add_top_level(&mut self, name: &'a str, before: &[&str]) {
        self.classes.push(name);
        if has_modifier(before, "public") {
            self.public_class.get_or_insert(name);
        }
    }
}

fn entry<'a>(class: &'a str, before: &[&str], parameters: &[&str]) -> Option<Entry<'a>> {
    let parameters = parameters.get(..parameters.iter().take(NAME_PARTS).position(|token| *token == ")")?)?;
    let is_array = parameters.contains(&"[") || parameters.contains(&".");
    let takes_arguments = is_array && parameters.contains(&"String") && !parameters.contains(&",");
    (takes_arguments || parameters.is_empty())
        .then(|| Entry { class, is_classic: takes_arguments && has_modifier(before, "static") })
}

/// Whether a modifier is among the words just before a declaration.
fn has_modifier(before: &[&str], modifier: &str) -> bool {
    const MOST_MODIFIERS: usize = 6;
    before.iter().rev().take(MOST_MODIFIERS).take_while(|token| is_name(token)).any(|word| *word == modifier)
}
