//! Ratings and scores are the same on every device, in whatever order their copies meet.

use std::fmt::Debug;

use chrono::TimeDelta;
use fanorona::{
    base::Calendar,
    rules::{GameKind, GameRecord, Progress, Score},
    storage::{Learning, Merge, MistakeId},
};
use fanorona_engine::{Level, Side, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::samples::{puzzles, resigned};

const GAMES: u64 = 6;

fn some_day(random: &mut Xoshiro256PlusPlus) -> Calendar {
    Calendar { shift: TimeDelta::days(random.random_range(-3..3)) }
}

fn assert_merges_in_any_order<T: Merge + Clone + PartialEq + Debug>(copies: [T; 3]) -> T {
    let sum = |a: &T, b: &T| {
        let mut sum = a.clone();
        sum.merge(b);
        sum
    };
    let all = sum(&sum(&copies[0], &copies[1]), &copies[2]);
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let [a, b, c] = order.map(|index| &copies[index]);
        assert_eq!([&sum(&sum(a, b), c), &sum(a, &sum(b, c)), &sum(&all, a)], [&all; 3]);
        assert_eq!(sum(a, a), *a);
    }
    all
}

/// Each device ends some of the same few games, in its own way. Checks each rating that its player is shown.
fn play(random: &mut Xoshiro256PlusPlus) -> Progress {
    let mut progress = Progress::default();
    for _ in 0..8 {
        let (seed, loser) = (random.random_range(0..GAMES), Side::ALL[random.random_range(0..2)]);
        let record = resigned(GameKind::Ladder, seed, loser);
        let record =
            GameRecord { helped: random.random_bool(0.3), started: record.started - seed as i64, ..record };
        if random.random_bool(0.2) {
            progress.note_saved(&record);
            continue;
        }
        let shown = progress.rating_history().map_or(Vec::new(), |(_, ratings)| ratings);
        if let Some((before, after)) = progress.credit(&record, some_day(random)).rating {
            assert!(if loser == Side::Black { after > before } else { after <= before });
            let (_, graph) = progress.rating_history().unwrap();
            assert!(
                graph.starts_with(&shown)
                    && graph.ends_with(&[before, after].map(|rating| rating.get().into()))
            );
        }
    }
    progress
}

#[test]
fn results_follow_the_order_of_their_ends_and_each_game_counts_once() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut all = assert_merges_in_any_order([(); 3].map(|()| play(&mut random)));
        for seed in 0..GAMES {
            all.note_saved(&resigned(GameKind::Ladder, seed, Side::Black));
        }
        let counts = [Score::Won, Score::Drawn, Score::Lost]
            .map(|score| all.games(Variant::Tsivy, Level::Novice, score));
        assert_eq!(counts.iter().sum::<usize>(), GAMES as usize);
    }
}

#[test]
fn puzzles_and_mistakes_merge_in_any_order() {
    let (mut random, puzzles) = (Xoshiro256PlusPlus::seed_from_u64(1), puzzles());
    let mut practise = || {
        let version_1 = format!("(rating: (points: {}, attempts: 3))", random.random_range(800..1000));
        let mut learning: Learning = ron::from_str(&version_1).unwrap();
        for _ in 0..100 {
            let (puzzle, day, solved) =
                (puzzles.all()[..200].choose(&mut random).unwrap(), some_day(&mut random), random.random());
            learning.puzzles.note_seen(puzzle.id(), day);
            learning.puzzles.record(puzzle, solved, day);
            learning.notebook.miss_puzzle(puzzle.id(), day.today());
            learning.notebook.note_retry(MistakeId::Puzzle(puzzle.id()), day.today(), solved);
        }
        learning
    };
    for _ in 0..5 {
        assert_merges_in_any_order([practise(), practise(), practise()]);
    }
}
