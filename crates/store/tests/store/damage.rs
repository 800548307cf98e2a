//! Seeded damage to whole files. `FANORONA_SEEDS=200` makes a longer run, and `--nocapture` shows the rates.

use std::{collections::BTreeSet, fs, path::Path};

use fanorona_store::Rescue;

use crate::{
    harm::Harm,
    samples::{Entries, PLAYED, RELEASED, STORE, Sample, contents, entry, folder_with, open},
};

fn seeds() -> u64 {
    std::env::var("FANORONA_SEEDS").map_or(3, |seeds| seeds.parse().unwrap())
}

/// Opens a damaged store, checks that nothing false is said of it, and returns what it holds now.
pub fn rescued(folder: &Path, truth: &Entries, case: &str) -> (Entries, Option<Rescue>) {
    let damaged = fs::read(folder.join(STORE)).unwrap_or_default();
    let (mut store, rescue) = open(folder);
    let found = contents(&store);
    if let Some(rescue) = &rescue {
        assert!(fs::read(&rescue.damaged_file).unwrap() == damaged, "{case}: the damaged file was changed");
        for (key, text) in &found {
            assert!(
                truth.get(key) == Some(text) || rescue.outdated.contains(key),
                "{case}: {key} is wrong unsaid"
            );
        }
        for key in truth.keys().filter(|key| !found.contains_key(*key)) {
            assert!(
                rescue.unreadable.contains(key) || rescue.may_lack_others,
                "{case}: {key} is lost unsaid"
            );
        }
        assert!(rescue.outdated.iter().all(|key| found.contains_key(key)), "{case}");
        assert!(rescue.unreadable.iter().all(|key| !found.contains_key(key)), "{case}");
    } else {
        // Straight after a kill, losing pages of the last write looks just like a kill before its end.
        // The header's tenth byte says how the file was left.
        let was_killed = matches!(damaged.get(9), Some(2 | 3));
        let keys: BTreeSet<_> = truth.keys().chain(found.keys()).collect();
        let changed = keys.into_iter().filter(|key| found.get(*key) != truth.get(*key)).count();
        assert!(changed <= usize::from(was_killed), "{case}: not noticed");
    }
    store.set("probe", &entry("()")).unwrap();
    store.remove("probe").unwrap();
    drop(store);
    let (store, again) = open(folder);
    assert!(again.is_none() && contents(&store) == found, "{case}: the new store is not sound");
    (found, rescue)
}

/// For each harm, the worst share of games, and whether wins and lessons always came back.
fn survey(name: &str, sample: &Sample, with_spare: bool) -> Vec<(Harm, f64, bool)> {
    let games: Vec<&String> = sample.entries.keys().filter(|key| key.starts_with("game/")).collect();
    let mut report = format!("{name}, {} games, {} bytes\n", games.len(), sample.file.len());
    let rows = Harm::ALL.map(|harm| {
        let runs = if harm.is_seeded() { seeds() } else { 1 };
        let (mut total, mut worst, mut vital, mut doubted) = (0, games.len(), 0, 0);
        for seed in 0..runs {
            let folder = folder_with(&sample.file);
            let path = folder.path().join(STORE);
            if with_spare {
                drop(open(folder.path()));
            }
            fs::write(&path, harm.apply(&fs::read(&path).unwrap(), seed)).unwrap();
            let (found, rescue) =
                rescued(folder.path(), &sample.entries, &format!("{name}, {harm:?}, seed {seed}"));
            let is_back = |key: &str| found.get(key) == sample.entries.get(key);
            let back = games.iter().filter(|key| is_back(key)).count();
            (total, worst) = (total + back, worst.min(back));
            vital += u64::from(is_back("progress") && is_back("learning"));
            doubted += rescue.map_or(0, |rescue| rescue.outdated.len());
        }
        let [mean, doubted] = [total, doubted].map(|sum| sum as f64 / runs as f64);
        report += &format!(
            "  {harm:?}: games {mean:.1} on average, {worst} at worst; wins and lessons {vital} of {runs}; \
             {doubted:.1} entries in doubt\n"
        );
        (harm, worst as f64 / games.len() as f64, vital == runs)
    });
    println!("{report}");
    rows.into()
}

fn assert_rates_without_spare(rows: Vec<(Harm, f64, bool)>) {
    for (harm, games, vital) in rows {
        let (least, keeps_vital) = match harm {
            Harm::FlippedBit | Harm::ChangedHeaderByte => (1.0, true),
            Harm::FiveInvertedBytes | Harm::ZeroedHeader | Harm::LastPageCut => (0.9, true),
            Harm::ZeroedPage | Harm::Scribble => (0.9, false),
            Harm::SecondHalfCut | Harm::FirstHalfZeroed => (0.3, false),
        };
        assert!(games >= least && (vital || !keeps_vital), "{harm:?}: {games}, {vital}");
    }
}

#[test]
fn a_store_without_a_spare_gives_back_what_is_left() {
    assert_rates_without_spare(survey("closed", &PLAYED.closed, false));
}

#[test]
fn so_does_one_left_by_a_kill() {
    assert_rates_without_spare(survey("killed", &PLAYED.killed, false));
}

#[test]
fn so_does_the_released_games_own() {
    for (harm, games, vital) in survey("released", &RELEASED, false) {
        // So few games lie in one page that losing it loses most of them.
        if matches!(harm, Harm::FlippedBit | Harm::ChangedHeaderByte | Harm::ZeroedHeader) {
            assert!(games == 1.0 && vital, "{harm:?}: {games}, {vital}");
        }
    }
}

#[test]
fn with_its_spare_a_closed_store_loses_nothing() {
    for (harm, games, vital) in survey("with a spare", &PLAYED.closed, true) {
        assert!(games == 1.0 && vital, "{harm:?}: {games}, {vital}");
    }
}

#[test]
fn every_flipped_bit_among_the_headers_sizes_and_flags_is_harmless() {
    let step = if seeds() > 100 { 1 } else { 3 };
    for bit in (72..80).chain((80..256).step_by(step)) {
        let mut file = RELEASED.file.clone();
        file[bit / 8] ^= 1 << (bit % 8);
        let (found, _) = rescued(folder_with(&file).path(), &RELEASED.entries, &format!("bit {bit}"));
        assert_eq!(found, RELEASED.entries, "bit {bit}");
    }
}
