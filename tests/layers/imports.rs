//! Which file of `src` imports from which. A name leads to the file that defines it, past any re-export.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// A module's path from the crate's root, such as `["shell", "script"]`.
pub type Module = Vec<String>;

/// What one file says of others.
#[derive(Default)]
struct File {
    /// The paths that it uses.
    uses: Vec<Vec<String>>,
    /// The names that its `use` items bring in, each with its path.
    bindings: BTreeMap<String, Vec<String>>,
}

#[derive(Default)]
pub struct Crate(BTreeMap<Module, File>);

impl Crate {
    pub fn read(folder: &Path) -> Self {
        let mut found = Self::default();
        found.add_folder(folder, &[]);
        found
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let child = [module, std::slice::from_ref(&name)].concat();
            if path.is_dir() {
                self.add_folder(&path, &child);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let own = if ["mod", "lib"].contains(&name.as_str()) { module.to_vec() } else { child };
                self.add(own, &std::fs::read_to_string(path).unwrap());
            }
        }
    }

    pub fn add(&mut self, module: Module, source: &str) {
        let mut file = File::default();
        file.visit_file(&syn::parse_file(source).unwrap());
        self.0.insert(module, file);
    }

    /// Each file, with a file that it imports from.
    pub fn imports(&self) -> BTreeSet<(Module, Module)> {
        let mut pairs = BTreeSet::new();
        for (from, file) in &self.0 {
            let targets = file.uses.iter().filter_map(|path| self.resolve(from, path));
            pairs.extend(targets.filter(|to| to != from).map(|to| (from.clone(), to)));
        }
        pairs
    }

    /// The file that defines what a path names; nothing for another crate's item or a local one.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ => {
                    let binding = self.0.get(&module)?.bindings.get(name);
                    return binding.map_or(Some(module.clone()), |path| self.resolve(&module, path));
                }
            }
        }
        Some(module)
    }
}

impl File {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_used: bool) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(step) => return self.add_use(&with(&step.ident), &step.tree, is_used),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|one| self.add_use(prefix, one, is_used));
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), with(&leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), with(&leaf.ident)),
            UseTree::Glob(_) => ("*".to_owned(), prefix.to_vec()),
        };
        self.uses.extend(is_used.then(|| path.clone()));
        // `use text;` only makes a macro of this file reachable.
        if path.len() > 1 {
            self.bindings.insert(name, path);
        }
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) => self.add_use(&[], &item.tree, matches!(item.vis, Visibility::Inherited)),
            // The only inline modules are tests.
            Item::Mod(_) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
