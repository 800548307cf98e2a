//! Writes every sound as a WAV file, and prints its levels and what it cost to make: `record <folder>`

#[path = "../tests/sound/measure.rs"]
mod measure;

use std::{env, error::Error, fs, path::Path};

use cpu_time::ThreadTime;
use fanorona_sound::{Ambience, Music, RATE, Soundscape, effect};
use measure::{CHAINS, EFFECTS, chain, decibels, loudest, offset, peak, rms, samples};

type Result = std::result::Result<(), Box<dyn Error>>;

const SEEDS: u64 = 20;
const STREAM_SECONDS: f32 = 600.0;

fn main() -> Result {
    let folder = env::args_os().nth(1).ok_or("usage: record <folder>")?;
    let folder = Path::new(&folder);
    fs::create_dir_all(folder)?;
    effects(folder)?;

    println!(
        "\n| Stream | Peak | Loudest 0.1 s | RMS | Offset | Share of a core |\n|---|---|---|---|---|---|"
    );
    stream(folder, "Music", Music::new(1))?;
    for soundscape in Soundscape::ALL {
        stream(folder, &format!("{soundscape:?}"), Ambience::new(soundscape, 1))?;
    }

    println!("\n| Seconds between steps | Highest peak of a chain |\n|---|---|");
    for pace in [0.5, 0.15, 0.04] {
        let mut highest = 0.0_f32;
        for soundscape in Soundscape::ALL {
            write(folder, &format!("{soundscape:?}-chain-{pace}"), &chain(soundscape, CHAINS[0], pace, 1))?;
            for (links, seed) in CHAINS.iter().flat_map(|links| (0..SEEDS).map(move |seed| (links, seed))) {
                highest = highest.max(peak(&chain(soundscape, links, pace, seed)));
            }
        }
        println!("| {pace} | {:.1} |", decibels(highest));
    }
    Ok(())
}

/// Each figure is the highest of any soundscape and seed, but the time is the mean on the slowest soundscape.
fn effects(folder: &Path) -> Result {
    println!("| Effect | Seconds | Peak | Loudest 0.1 s | Milliseconds to make |\n|---|---|---|---|---|");
    for kind in EFFECTS {
        let name = format!("{kind:?}");
        let mut most = [0.0_f32; 4];
        for soundscape in Soundscape::ALL {
            let start = ThreadTime::now();
            let takes: Vec<_> =
                (0..SEEDS).map(|seed| effect(kind, soundscape.timbre(seed % 2 == 1), seed)).collect();
            let cost = start.elapsed().as_secs_f32() * 1000.0 / SEEDS as f32;
            for take in &takes {
                let figures = [take.len() as f32 / RATE as f32, peak(take), loudest(take), cost];
                most = std::array::from_fn(|index| most[index].max(figures[index]));
            }
            write(
                folder,
                &format!("{soundscape:?}-{}", name.replace(|c: char| !c.is_alphanumeric(), "")),
                &takes[0],
            )?;
        }
        let [seconds, peak, loudest, cost] = most;
        println!(
            "| `{name}` | {seconds:.2} | {:.0} | {:.0} | {cost:.2} |",
            decibels(peak),
            decibels(loudest)
        );
    }
    Ok(())
}

fn stream(folder: &Path, name: &str, stream: impl Iterator<Item = f32>) -> Result {
    let start = ThreadTime::now();
    let sound: Vec<f32> = stream.take(samples(STREAM_SECONDS)).collect();
    let percent = 100.0 * start.elapsed().as_secs_f32() / STREAM_SECONDS;
    let [peak, loudest, rms, offset] = [peak, loudest, rms, offset].map(|measure| decibels(measure(&sound)));
    println!("| {name} | {peak:.0} | {loudest:.0} | {rms:.0} | {offset:.0} | {percent:.2}% |");
    write(folder, name, &sound)
}

fn write(folder: &Path, name: &str, sound: &[f32]) -> Result {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), format)?;
    for &sample in sound {
        file.write_sample(sample)?;
    }
    Ok(file.finalize()?)
}
