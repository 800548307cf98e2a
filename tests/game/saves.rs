//! Nothing is lost, whatever is wrong with the store.

use std::{collections::BTreeMap, fs, path::Path};

use fanorona::{
    base::{Host, InstallMethod, Persistence, Screen, Settings, View},
    challenge,
    exchange::Backup,
    launch::Launch,
    platform::open_library,
    rules::GameKind,
    storage::{FORMAT_VERSION, Library, MemoryStore},
};
use fanorona_engine::{Level, Side, Variant};

use crate::{
    exchange::file,
    rig::{BOTH_WAYS, CHAIN, Rig, TestServer, WIN_IN_ONE, from_position, library_in},
};

pub fn in_a_chain(library: Library) -> Rig {
    let mut rig = Rig::new(library, from_position(CHAIN, "novice"));
    rig.click("b2 c2");
    rig
}

fn in_folder(folder: &Path) -> Library {
    open_library(Some(folder.to_owned()))
}

#[test]
fn a_game_resumes_in_its_chain_with_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    in_a_chain(in_folder(folder.path())).letter("v");
    let mut rig = Rig::new(in_folder(folder.path()), Launch::default());
    assert_eq!((rig.screen(), rig.get::<Settings>().view), (Screen::PLAY, View::Flat));
    rig.click("c3");
    assert_eq!(rig.turns()[0], "b2-c2A-c3A");
}

#[test]
fn a_second_copy_says_so_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let _first = in_folder(folder.path());
    in_a_chain(in_folder(folder.path())).assert_said("Another copy");
}

#[test]
fn a_folder_that_cannot_be_written_says_so_and_plays() {
    let file = tempfile::NamedTempFile::new().unwrap();
    in_a_chain(in_folder(&file.path().join("saves"))).assert_said("cannot be opened");
}

#[test]
fn a_truncated_or_overwritten_store_is_moved_aside() {
    let folder = tempfile::tempdir().unwrap();
    drop(in_a_chain(in_folder(folder.path())));
    let path = folder.path().join("saves.redb");
    let whole = fs::read(&path).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole[..100], b"not a store"] {
        fs::write(&path, damaged).unwrap();
        in_a_chain(in_folder(folder.path())).assert_said("moved aside");
        let files =
            fs::read_dir(folder.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        assert!(files.into_iter().any(|bytes| bytes.len() == damaged.len()), "the damaged store is kept");
        assert!(in_folder(folder.path()).current_game().is_some(), "a new store has taken its place");
    }
}

#[test]
fn newer_saves_are_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saves.version"), format!("{}\n", FORMAT_VERSION + 1)).unwrap();
    fs::write(folder.path().join("saves.redb"), "of the future").unwrap();
    in_a_chain(in_folder(folder.path())).assert_said("newer Fanorona");
    assert_eq!(fs::read_to_string(folder.path().join("saves.redb")).unwrap(), "of the future");

    let store = MemoryStore::default();
    store.entries().insert("format".to_owned(), format!("(version:{},data:())", FORMAT_VERSION + 1));
    in_a_chain(library_in(&store)).assert_said("newer Fanorona");
    assert_eq!(store.entries().len(), 1);
}

#[test]
fn one_damaged_game_does_not_harm_the_others() {
    let store = MemoryStore::default();
    let good = in_a_chain(library_in(&store)).record();
    let damaged = Rig::playing_on(&store, BOTH_WAYS, "novice").record().id;
    store.entries().insert(format!("game/{}", damaged.0), "(version:1,data:(id".to_owned());
    let mut rig = Rig::on(&store);
    rig.assert_said("1 game was lost to damage");
    assert_eq!(rig.library().games(), [good]);
    assert!(store.entries().values().any(|text| text == "(version:1,data:(id"));
}

#[test]
fn version_1_opens_whole() {
    let backup = open_fixtures("v1");
    assert_eq!(backup.progress.wins(Variant::TeloCapture, Level::Novice), 1);
    assert!(backup.games.iter().any(|kept| kept.table.clock().is_some() && kept.table.score().is_some()));
    assert!(backup.games.iter().any(|kept| kept.game().chain().len() == 1));
    assert_eq!(
        (backup.reviews.len(), backup.learning.puzzles.rating().attempts, backup.settings.view),
        (1, 1, View::Flat)
    );
    assert_eq!(backup.learning.days_solved, [739_975].into());
    assert_eq!(backup.learning.tasks_left(&fanorona_coach::lessons()[0]).collect::<Vec<_>>(), [1]);
    let by_link = backup.games.iter().find(|kept| kept.kind == GameKind::ByLink).unwrap();
    assert_eq!(by_link.friend(), Some(Side::Black));
}

#[test]
fn version_2_opens_whole() {
    let backup = open_fixtures("v2");
    assert_eq!(backup.progress.wins(Variant::TeloCapture, Level::Novice), 1);
    assert_eq!((backup.settings.name.as_str(), backup.settings.vibration), ("Koto", false));
    assert_eq!((backup.reviews.len(), backup.learning.days_solved.len()), (1, 1));
    assert_eq!(backup.learning.tasks_left(&fanorona_coach::lessons()[0]).collect::<Vec<_>>(), [0]);
    let kinds: Vec<GameKind> = backup.games.iter().map(|kept| kept.kind).collect();
    assert_eq!(
        kinds,
        [GameKind::Ladder, GameKind::AfterWin, GameKind::Imported, GameKind::Free, GameKind::ByLink]
    );
    let (timed, by_link) = (&backup.games[3].table, &backup.games[4]);
    assert!(timed.clock().is_some() && timed.score().is_some());
    assert_eq!((by_link.identity, by_link.names[Side::White].as_str()), (Some(0xc0ffee), "Soa é"));
    assert!(by_link.table.offer().is_some());
}

#[test]
fn version_3_opens_whole() {
    let backup = open_fixtures("v3");
    assert_eq!((backup.games.len(), backup.reviews.len()), (6, 1));
    assert_eq!(backup.progress.rating_history().unwrap().1, [600, 500]);
    assert!(backup.to_text().contains("ended: Some(") && backup.to_text().contains("seen: {"));
}

#[test]
fn a_club_and_challenges_of_version_3_open_whole() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    server.cut();
    let entries = include_str!("../fixtures/v3/club-entries.ron")
        .replace("https://club.example", &server.proxy.address);
    *store.entries() = ron::from_str(&entries).unwrap();
    let mut rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.turns().join(" ").as_str()), (challenge::SCREEN, "h2-h1W i5-h4A"));
    let club = rig.library().seats().clubs.remove(0);
    assert_eq!((club.title.as_str(), club.visited), ("Fanorona club", 1_798_802_191));
    assert!(entries.contains(club.ticket.key.as_str()));
    let backup = rig.backup();
    assert_eq!((backup.progress.challenges_met(), backup.learning.tips.len(), backup.games.len()), (1, 1, 1));
    assert!(["\"novice-hello\": 1", "remark-hello-1"].iter().all(|kept| backup.to_text().contains(kept)));
}

/// A version's three fixtures hold the same data: from the desktop, from the web, and as a backup.
fn open_fixtures(version: &str) -> Backup {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let backup: Backup = Backup::read(&fs::read(fixtures.join("backup.ron")).unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for name in
        ["saves.redb", "saves.log", "saves.version"].into_iter().filter(|name| fixtures.join(name).exists())
    {
        fs::copy(fixtures.join(name), folder.path().join(name)).unwrap();
    }
    let web = MemoryStore::default();
    // JSON strings, and a map of them, are also RON.
    let stored: BTreeMap<String, String> =
        ron::from_str(&fs::read_to_string(fixtures.join("local-storage.json")).unwrap()).unwrap();
    *web.entries() = stored
        .iter()
        .map(|(key, json)| (key.replace("fanorona.saves/", ""), ron::from_str(json).unwrap()))
        .collect();
    for mut library in [in_folder(folder.path()), library_in(&web)] {
        assert_eq!(
            (
                [library.take_notices(), library.take_losses()].concat(),
                library.bin().len(),
                library.games_by_link().unwrap().len()
            ),
            (Vec::new(), 1, 1)
        );
        let Backup { settings, progress, learning, games, reviews, .. } =
            Rig::new(library, Launch::default()).backup();
        let mut recounted = backup.progress.clone();
        backup.games.iter().for_each(|record| recounted.note_saved(record));
        let mut noted = backup.learning.clone();
        for record in &backup.games {
            if let Some(kept) = backup.reviews.get(&record.id) {
                noted.notebook.note_review(record, kept);
            }
        }
        assert_eq!((&settings, &progress, &learning), (&backup.settings, &recounted, &noted));
        assert_eq!((&games, &reviews), (&backup.games, &backup.reviews));
    }
    backup
}

#[test]
fn a_loss_is_told_at_every_start_until_it_has_been_read() {
    let store = MemoryStore::default();
    let id = in_a_chain(library_in(&store)).record().id;
    store.entries().remove(&format!("game/{}", id.0));
    // Or the board behind Home would play for long enough to read it.
    let still = Settings { reduced_motion: Some(true), ..Settings::default() };
    library_in(&store).change_settings(Settings::default(), still);
    for _ in 0..2 {
        let mut rig = Rig::on(&store);
        rig.paste("#v9.0");
        rig.assert_said("1 game was lost");
    }
    let mut rig = Rig::on(&store);
    rig.paste("#v9.0");
    rig.run_until(|rig| rig.banner().contains("1 game was lost"));
    rig.run_until(|rig| rig.banner().is_empty());
    rig.frames(2);
    assert_eq!(library_in(&store).losses(), []);
}

#[test]
fn a_game_outlives_the_clearing_of_its_store() {
    let store = MemoryStore::default();
    let mut rig = in_a_chain(library_in(&store));
    store.entries().clear();
    rig.click("c3");
    assert_eq!(library_in(&store).games(), [rig.record()]);
}

#[test]
fn a_damaged_list_of_games_hides_none_of_them() {
    let store = MemoryStore::default();
    let game = in_a_chain(library_in(&store)).record();
    store.entries().insert("games".to_owned(), "(version:1,da".to_owned());
    assert_eq!(library_in(&store).games(), [game]);
}

#[test]
fn any_one_entry_can_be_damaged_and_every_win_and_lesson_is_kept() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.deliver(file("all.ron", include_str!("../fixtures/v1/backup.ron")));
    let (whole, entries) = (rig.backup(), store.entries().clone());
    for key in entries.keys() {
        let damaged = MemoryStore::default();
        *damaged.entries() = entries.clone();
        damaged.entries().insert(key.clone(), "(version:2,da".to_owned());
        let mut rig = Rig::on(&damaged);
        let backup = rig.backup();
        assert_eq!((&backup.progress, &backup.learning), (&whole.progress, &whole.learning), "{key}");
        assert_eq!(backup.games.len() + usize::from(key.starts_with("game/")), whole.games.len(), "{key}");
        let is_called_whole = !rig.has_said("not whole");
        assert_eq!(is_called_whole, backup == whole, "{key}");
    }
}

#[test]
fn a_browser_is_asked_to_keep_the_saves_after_a_game_and_its_refusal_is_told_once() {
    let store = MemoryStore::default();
    for times_told in [1, 0] {
        let mut rig = Rig::playing_on(&store, WIN_IN_ONE, "novice");
        rig.get_mut::<Host>().persistence = Persistence::Unasked;
        rig.click("a1");
        assert_eq!(rig.platform().times_asked_to_keep, 0);
        rig.click("b1");
        assert_eq!(rig.platform().times_asked_to_keep, 1);
        assert_eq!(
            rig.platform().speech.iter().filter(|line| line.contains("save a backup")).count(),
            times_told
        );
        assert_eq!(rig.has("Your saves may be cleared"), times_told == 1);
        if times_told == 1 {
            rig.assert_fits();
            rig.press("Your saves may be cleared");
            assert!(rig.shows("save a backup") && !rig.shows("install the game"));
            rig.get_mut::<Host>().install_method = Some(InstallMethod::ByPrompt);
            rig.press_all(&["Close", "Your saves may be cleared"]);
            assert!(rig.shows("install the game"));
            rig.assert_fits();
            rig.press("Close");
        }
        rig.press_all(&["Home", "Settings", "General"]);
        assert!(rig.shows("save a backup"));
        assert_eq!(rig.shows("install the game"), rig.has("Install the game"));
    }
}
