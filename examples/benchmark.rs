//! Measures the real game: frames during a long chain, the processor at rest, and memory over many games.
//! `scripts/benchmark` runs it. It reads `/proc`, so it needs Linux.

use std::{
    fs,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use fanorona::{
    base::{Pace, Phase, Place, Quality, Settings, View},
    board::Choreography,
    requests::PlayRequest,
    rules::{GameKind, GameRecord, InPlay, Intent, Progress},
};
use fanorona_engine::{BySide, Engine, Game, Level, Position, Rules, Side};
use fanorona_table::{Action, Concession, Move, Seat, Table};

/// The position with the most legal turns known.
const CROWDED: &str = "BB2B1BWB/2BB1BB1W/B2B3B1/WB2B3B/1BB1BBBWB w";
const REST: Duration = Duration::from_secs(10);
const GAMES: u64 = 100;
const SCENES: [(View, Place, Quality); 5] = [
    (View::Solid, Place::Veranda, Quality::High),
    (View::Solid, Place::Rock, Quality::High),
    (View::Solid, Place::Palace, Quality::High),
    (View::Solid, Place::Veranda, Quality::Low),
    (View::Flat, Place::Veranda, Quality::High),
];

#[derive(Debug, Clone, Copy)]
enum Part {
    /// These three for each of the scenes.
    SetUp(usize),
    Settle(usize),
    Chain(usize),
    /// Until the loop has slept, since the last frame is still being rendered when it begins to rest.
    FallAsleep,
    Rest {
        since: Instant,
        ticks: u64,
    },
    Games {
        played: u64,
    },
}

#[derive(Resource)]
struct Benchmark {
    part: Part,
    frames: Vec<Duration>,
    own_time: Duration,
    lap: Instant,
}

fn main() -> AppExit {
    let Ok(mut app) = fanorona::platform::app() else { return AppExit::error() };
    app.insert_resource(Benchmark {
        part: Part::SetUp(0),
        frames: Vec::new(),
        own_time: Duration::ZERO,
        lap: Instant::now(),
    });
    win_every_place(&mut app.world_mut().resource_mut());
    let start = |mut benchmark: ResMut<Benchmark>| benchmark.lap = Instant::now();
    let stop =
        |mut benchmark: ResMut<Benchmark>| benchmark.own_time = benchmark.own_time + benchmark.lap.elapsed();
    app.add_systems(Update, (start.before(Phase::Intend), stop.after(Phase::Show)));
    // The interface's systems run inside this set.
    app.add_systems(
        PostUpdate,
        (
            start.before(EguiPostUpdateSet::EndPass),
            stop.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        ),
    );
    app.add_systems(Last, conduct).run()
}

fn win_every_place(progress: &mut Progress) {
    for level in Level::ALL {
        let table = Table::new(BySide::new(Seat::Person, Seat::Computer(level)), Game::new(Rules::STANDARD));
        let won = table.with_concession(Some(Concession::Resigned(Side::Black)));
        progress.credit(&GameRecord::new(GameKind::Ladder, won, 0), default());
    }
}

/// A field of `/proc/self/stat`, counted from 1.
fn process_figure(field: usize) -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("this is Linux");
    stat.split(' ').nth(field - 1).and_then(|figure| figure.parse().ok()).expect("this is Linux")
}

/// Hundredths of a second.
fn processor_ticks() -> u64 {
    process_figure(14) + process_figure(15)
}

fn conduct(
    mut benchmark: ResMut<Benchmark>,
    mut requests: MessageWriter<PlayRequest>,
    mut intents: MessageWriter<Intent>,
    mut settings: ResMut<Settings>,
    mut pace: ResMut<Pace>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
    choreography: Res<Choreography>,
    in_play: Res<InPlay>,
    time: Res<Time<Real>>,
) {
    let mut begin = |game, opponent| {
        let table = Table::new(BySide::new(Seat::Person, opponent), game);
        requests.write(PlayRequest::Begin(Box::new(GameRecord::new(GameKind::Free, table, 0))));
    };
    let game = in_play.get().map_or(Game::new(Rules::STANDARD), |record| record.game().clone());
    let play = |turn| Intent::Act(game.position().side_to_move(), Action::Move(Move::Turn(turn)));
    benchmark.part = match benchmark.part {
        Part::SetUp(scene) => {
            let (view, place, quality) = SCENES[scene];
            (settings.view, settings.place, settings.quality) = (view, Some(place), quality);
            let position = Position::parse(CROWDED, None).expect("it is a position");
            begin(
                Game::from_position(Rules::STANDARD, position).expect("it is a position"),
                Seat::Computer(Level::Novice),
            );
            Part::Settle(scene)
        }
        Part::Settle(scene) if pace.is_resting() => {
            let longest = game.legal_turns().into_iter().max_by_key(|turn| turn.steps().len());
            intents.write_batch(longest.map(play));
            (benchmark.frames, benchmark.own_time) = default();
            Part::Chain(scene)
        }
        Part::Chain(scene) if !choreography.is_idle() => {
            benchmark.frames.push(time.delta());
            Part::Chain(scene)
        }
        Part::Chain(scene) => {
            benchmark.frames.sort();
            let (frames, steps) = (&benchmark.frames, game.turns()[0].steps().len());
            let (median, own) = (frames[frames.len() / 2], benchmark.own_time / frames.len() as u32);
            println!(
                "{:?}, {steps} steps, {} frames: median {median:.1?}, own systems {own:.2?}",
                SCENES[scene],
                frames.len()
            );
            if scene + 1 < SCENES.len() {
                Part::SetUp(scene + 1)
            } else {
                settings.muted = true;
                Part::FallAsleep
            }
        }
        Part::Rest { .. } if !pace.is_resting() => Part::FallAsleep,
        Part::FallAsleep if pace.is_resting() && time.delta() > Duration::from_millis(500) => {
            Part::Rest { since: Instant::now(), ticks: processor_ticks() }
        }
        Part::Rest { since, ticks } if since.elapsed() > REST => {
            println!(
                "At rest, in silence: {:.1}% of a core",
                (processor_ticks() - ticks) as f32 / since.elapsed().as_secs_f32()
            );
            // Small, so that a hundred games are soon drawn.
            window.resolution.set(320.0, 320.0);
            begin(Game::new(Rules::STANDARD), Seat::Person);
            Part::Games { played: 0 }
        }
        Part::Games { played } => {
            pace.keep_drawing();
            if let Some(turn) = Engine::new(0).think(&game, Level::Novice, played, &|| false) {
                intents.write(play(turn));
                return;
            }
            if (played + 1).is_multiple_of(GAMES / 5) {
                println!("After {} games: {} MiB resident", played + 1, process_figure(24) / 256);
            }
            exit.write_batch((played + 1 == GAMES).then_some(AppExit::Success));
            begin(Game::new(Rules::STANDARD), Seat::Person);
            Part::Games { played: played + 1 }
        }
        waiting @ (Part::Settle(_) | Part::FallAsleep | Part::Rest { .. }) => waiting,
    };
}
