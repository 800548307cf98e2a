//! Each folder of `src/` uses only those below it.

use std::{fs, path::Path};

/// Lowest first. Folders on one line do not use each other. `docs/architecture.md` says what each is for.
const LAYERS: [&[&str]; 12] = [
    &["base"],
    &["view"],
    &["kit", "rules", "board", "input", "sound"],
    &["storage", "requests", "accessibility", "ai"],
    &["exchange", "hud", "online"],
    &["play", "study", "practice", "challenge", "openings", "editor"],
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

/// The code of a file or folder that lies this many modules deep, with each path to the root begun by `crate::`.
fn code_under(path: &Path, depth: usize) -> String {
    if path.is_dir() {
        let depth_of = |inner: &Path| depth + usize::from(!inner.ends_with("mod.rs"));
        let inner = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return inner.map(|inner| code_under(&inner, depth_of(&inner))).collect();
    }
    from_the_root(&fs::read_to_string(path).unwrap(), depth)
}

fn from_the_root(code: &str, depth: usize) -> String {
    let code: String = code.lines().filter_map(|line| line.split("//").next()).collect();
    let climbs_inside_braces = |statement: &str| {
        statement
            .split_once("use super::")
            .and_then(|(_, rest)| rest.split_once('{'))
            .is_some_and(|(_, list)| list.contains("super::"))
    };
    assert!(!code.split(';').any(climbs_inside_braces), "a `super::` in a list is not followed: {code}");
    code.replace(&"super::".repeat(depth), "crate::")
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
            if depth <= 1 && c != '{' {
                outermost.push(c);
            }
        }
        names.extend(
            outermost.split(',').filter_map(|path| path.trim().split("::").next()).map(str::to_owned),
        );
    }
    names
}

#[test]
fn every_way_to_name_a_folder_is_seen() {
    assert_eq!(folders_used("use crate::{a::{b, c}, d}; crate::e::f(g)"), ["a", "d", "e"]);
    let code = "use super::a; use super::super::{b, c::d}; // crate::e";
    assert_eq!(folders_used(&from_the_root(code, 2)), ["b", "c"]);
    assert_eq!(folders_used(&from_the_root("super::a::b()", 1)), ["a"]);
    assert!(std::panic::catch_unwind(|| from_the_root("use super::{a, super::b};", 2)).is_err());
}

#[test]
fn no_folder_uses_one_beside_or_above_it() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let layer = layer_of(name).unwrap_or_else(|| panic!("{name} has no layer"));
        for used in folders_used(&code_under(&path, 1)).iter().filter(|used| *used != name) {
            assert!(layer_of(used).is_none_or(|other| other < layer), "{name} uses {used}");
        }
    }
}
