//! Each folder of `src/` uses only those below it.

use std::{fs, path::Path};

/// Lowest first. Folders on one line do not use each other. `docs/architecture.md` says what each is for.
const LAYERS: [&[&str]; 12] = [
    &["base"],
    &["view"],
    &["kit", "rules", "board", "input", "sound"],
    &["storage", "requests", "speech", "ai"],
    &["exchange", "hud", "online"],
    &["play", "live", "study", "practice", "openings", "editor"],
    &["screens"],
    &["launch"],
    &["trace"],
    &["platform"],
    &["lib"],
    &["main"],
];

fn layer_of(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&name))
}

fn code_under(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_under(&entry.unwrap().path())).collect();
    }
    fs::read_to_string(path).unwrap().lines().filter_map(|line| line.split("//").next()).collect()
}

/// The first name of each `crate::` path, also inside `crate::{...}`.
fn folders_used(code: &str) -> Vec<String> {
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let (mut depth, mut outermost) = (0, String::new());
        for c in rest.chars().take_while(|&c| c != ';') {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 && !(c.is_alphanumeric() || c == '_') {
                break;
            }
            outermost.extend((depth <= 1 && c != '{').then_some(c));
        }
        names.extend(
            outermost.split(',').filter_map(|path| path.trim().split("::").next()).map(str::to_owned),
        );
    }
    names
}

#[test]
fn no_folder_uses_one_beside_or_above_it() {
    assert_eq!(folders_used("use crate::{a::{b, c}, d}; crate::e::f(g)"), ["a", "d", "e"]);
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let layer = layer_of(name).unwrap_or_else(|| panic!("{name} has no layer"));
        for used in folders_used(&code_under(&path)).iter().filter(|used| *used != name) {
            assert!(layer_of(used).is_none_or(|other| other < layer), "{name} uses {used}");
        }
    }
}
