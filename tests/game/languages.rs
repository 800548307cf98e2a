//! Every message exists in every language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fanorona::base::{Download, Language, Place};
use fanorona_coach::{DRILLS, Fault, Grade, Theme, lessons};
use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};

fn words_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !(c.is_ascii_alphanumeric() || c == '-')).next())
}

/// Each message, with the variables it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = parser::parse(str::from_utf8(Download::Words(language).built_in()).unwrap())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let key = message.id.name.to_owned();
        let text = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let variables = words_after(&text, "$").map(str::to_owned).collect();
        assert!(messages.insert(key.clone(), variables).is_none(), "{language:?} has {key} twice");
    }
    messages
}

fn keys_in(folder: &Path, keys: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            keys_in(&path, keys);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .flat_map(str::split_whitespace)
            .collect();
        for opening in ["phrase!(\"", "locale,\"", "Message::new(\""] {
            keys.extend(words_after(&code, opening).map(str::to_owned));
        }
    }
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let mut keys = BTreeSet::new();
    for folder in ["src", "crates/coach/src", "crates/records/src"] {
        keys_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut keys);
    }
    let tasks =
        lessons().iter().flat_map(|lesson| &lesson.tasks).flat_map(|task| [task.prompt, task.success]);
    let listed =
        lessons().iter().map(|lesson| lesson.title).chain(tasks).chain(DRILLS.iter().map(|drill| drill.key));
    keys.extend(
        listed
            .chain(Fault::ALL.iter().map(|fault| fault.key()))
            .chain(Grade::ALL.map(Grade::key))
            .chain(Theme::ALL.map(Theme::key))
            .chain(Place::ALL.map(|place| place.name().key))
            .map(str::to_owned),
    );
    assert!(keys.len() > 400, "the search has stopped finding keys");
    let english = messages(Language::English);
    assert_eq!(keys.iter().filter(|key| !english.contains_key(*key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_language_has_every_message_and_no_unknown_variable() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        for (key, variables) in &english {
            let used = translated.get(key).unwrap_or_else(|| panic!("{language:?} lacks {key}"));
            let selectors = ["side", "level", "opponent", "who", "name", "count"];
            let unknown: Vec<_> =
                used.difference(variables).filter(|name| !selectors.contains(&name.as_str())).collect();
            assert!(unknown.is_empty(), "{language:?} {key}: {unknown:?}");
        }
    }
}

#[test]
fn the_systems_first_known_language_is_chosen() {
    let best = |tags: &[&str]| Language::best_of(tags.iter().map(ToString::to_string));
    assert_eq!(best(&["de-DE", "mg-MG", "fr"]), Language::Malagasy);
    assert_eq!(best(&["fr-MG"]), Language::French);
    assert_eq!(best(&["ja"]), Language::English);
}

#[test]
fn every_file_of_words_has_its_language() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales")).unwrap();
    let files: BTreeSet<_> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, Language::ALL.map(|language| format!("{}.ftl", language.code())).into());
}
