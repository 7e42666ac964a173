//! The layers of docs/architecture.md.

use std::collections::BTreeSet;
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
const OWNERS: [(&str, &str); 6] = [
    ("rusqlite", "store"),
    ("sqlx", "store"),
    ("serenity", "discord"),
    ("rustyline", "terminal"),
    ("axum", "health"),
    ("fluent_bundle", "view"),
];

pub fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

pub fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first word of every path that leaves a file's top-level module, which is `depth` modules up.
fn imports(text: &str, depth: usize) -> Vec<&str> {
    let by_super = "super::".repeat(depth);
    // Inside a test module, `super` is the file itself.
    let outside_tests = text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let paths = text.split("crate::").skip(1).chain(outside_tests.split(by_super.as_str()).skip(1));
    paths.flat_map(first_words).collect()
}

/// Of `a::b` or of `{a::{b, c}, d}`.
fn first_words(path: &str) -> Vec<&str> {
    fn word(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_' && c != '*').next().unwrap()
    }
    let mut words = vec![word(path)];
    let mut nesting = 0;
    for (index, c) in path.char_indices() {
        nesting += i32::from(c == '{') - i32::from(c == '}');
        match (nesting, c) {
            (0, _) => break,
            (1, '{' | ',') => words.push(word(&path[index + 1..])),
            _ => {}
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Anything but a lower module's name fails, so neither a new module nor a re-export of `lib.rs` slips through.
#[test]
fn each_module_imports_only_from_layers_below_it() {
    for file in sources(&source_folder()) {
        let path = file.strip_prefix(source_folder()).unwrap().with_extension("");
        let parts: Vec<&str> = path.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        let module = parts[0];
        let text = std::fs::read_to_string(&file).unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let height =
            LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("{module} has no layer"));
        let allowed: BTreeSet<&str> = LAYERS[..height].concat().into_iter().chain([module]).collect();
        let upward = imports(&text, parts.len()).into_iter().find(|import| !allowed.contains(import));
        // After a quotation mark it is a log target, and no import.
        let is_used = |library: &str| {
            text.matches(&format!("{library}::")).count() > text.matches(&format!("\"{library}::")).count()
        };
        let borrowed =
            OWNERS.iter().find(|&&(library, owner)| owner != module && is_used(library)).map(|&(library, _)| library);
        assert_eq!(upward.or(borrowed), None, "in {}", file.display());
        assert!(!text.contains("pub use crate::"), "{} passes another module's item on", file.display());
    }
}

#[test]
fn every_way_out_of_a_module_is_seen() {
    let text =
        "use crate::{bot::{A, B}, Store};\nuse super::super::view::C;\nuse super::D;\nfn f() { crate::cli::main() }";
    assert_eq!(imports(text, 2), ["bot", "Store", "cli", "view"]);
}
