//! The layers of docs/architecture.md.

use std::path::{Path, PathBuf};

/// Lowest first.
const LAYERS: [&[&str]; 8] = [
    &["nim"],
    &["model"],
    &["command", "store"],
    &["bot"],
    &["view"],
    &["discord", "terminal", "health"],
    &["config"],
    &["cli"],
];
/// Libraries that one module keeps to itself.
const OWNERS: [(&str, &str); 4] =
    [("sqlx", "store"), ("serenity", "discord"), ("rustyline", "terminal"), ("axum", "health")];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The word after each `crate::`, or all those in its braces.
fn imports(text: &str) -> impl Iterator<Item = &str> {
    text.split("crate::").skip(1).flat_map(|rest| {
        let words = rest.split(';').next().unwrap().split(|c: char| !c.is_alphanumeric() && c != '_');
        words.take(if rest.starts_with('{') { usize::MAX } else { 1 })
    })
}

#[test]
fn each_module_imports_only_from_layers_below_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let not_below = LAYERS[height..].concat().into_iter().filter(|other| other != module);
            let not_its_own = OWNERS.iter().filter(|(_, owner)| owner != module);
            let libraries: Vec<&str> = not_its_own.map(|&(library, _)| library).collect();
            let modules: Vec<&str> = not_below.collect();
            for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
                let text = std::fs::read_to_string(&file).unwrap();
                let upward = imports(&text).find(|import| modules.contains(import));
                // After a quotation mark it is a log target, and no import.
                let is_used = |library: &&str| {
                    text.matches(&format!("{library}::")).count() > text.matches(&format!("\"{library}::")).count()
                };
                assert_eq!(upward.or(libraries.iter().copied().find(is_used)), None, "in {}", file.display());
            }
        }
    }
}
