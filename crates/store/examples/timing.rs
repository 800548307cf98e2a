//! Times a large store: `cargo run -p fanorona-store --example timing [GAMES]`.

use std::{error::Error, fs, time::Instant};

use fanorona_store::DiskStore;

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = work();
    println!("{what}: {:.1?}", start.elapsed());
    outcome
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(30_000), |games| games.parse())?;
    let folder = tempfile::tempdir()?;
    let open = || DiskStore::open(folder.path(), 1).map(|(store, _)| store);
    let text = "x".repeat(500);
    let keys: Vec<String> =
        (0..games).map(|game| format!("game/{}", game.wrapping_mul(0x9E37_79B9_7F4A_7C15))).collect();
    let entries: Vec<(&str, &str)> = keys.iter().map(|key| (key.as_str(), text.as_str())).collect();

    let mut store = open()?;
    timed("write all, 500 at a time", || entries.chunks(500).try_for_each(|batch| store.set_all(batch)))?;
    timed("write one", || store.set("current", "1"))?;
    timed("close", || drop(store));
    drop(timed("open", open)?);
    for name in ["saves.redb", "saves.log"] {
        let path = folder.path().join(name);
        println!("{name}: {:.1} MB", fs::metadata(&path)?.len() as f64 / 1e6);
        fs::remove_file(path)?;
        drop(timed("open without it", open)?);
    }
    Ok(())
}
