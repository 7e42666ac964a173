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

#[test]
fn each_module_imports_only_from_layers_below_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let not_below = LAYERS[height..].concat().into_iter().filter(|other| other != module);
            let not_its_own = OWNERS.iter().filter(|(_, owner)| owner != module);
            let forbidden: Vec<String> = not_below
                .map(|other| format!("crate::{other}"))
                .chain(not_its_own.map(|(library, _)| format!("{library}::")))
                .collect();
            for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
                let text = std::fs::read_to_string(&file).unwrap();
                // A library's name in a string, such as a log target, is no import.
                let code: String = text.split('"').step_by(2).collect();
                assert_eq!(forbidden.iter().find(|&path| code.contains(path)), None, "in {}", file.display());
            }
        }
    }
}
