//! Imports point one way.
#![cfg(test)]

use std::path::Path;

/// Each layer, and the only ones that it may use.
const ALLOWED: [(&str, &[&str]); 8] = [
    ("domain", &[]),
    ("opponent", &["domain"]),
    ("shell", &["domain", "opponent"]),
    ("program", &["java", "shell"]),
    ("java", &[]),
    ("xray", &["shell"]),
    ("lesson", &["shell", "xray"]),
    ("ui/panels", &["shell", "xray", "lesson", "ui"]),
];

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { sources(&path) } else { vec![std::fs::read_to_string(path).unwrap()] }
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (layer, allowed) in ALLOWED {
        for source in sources(&Path::new("src").join(layer)) {
            for used in source.split("crate::").skip(1).filter_map(|path| path.split([':', ';']).next()) {
                assert!(used == layer || allowed.contains(&used), "{layer} uses {used}");
            }
        }
    }
}

#[test]
fn the_domain_has_no_browser_no_io_and_hides_no_field_from_the_x_ray() {
    for source in sources(Path::new("src/domain")) {
        for word in ["leptos", "web_sys", "std::io", "std::fs", "println!", "#[serde(", "macro_rules!"] {
            assert!(!source.contains(word), "{word}");
        }
    }
}
