//! The You page and My mistakes, over weeks of play.

use std::collections::{BTreeMap, BTreeSet};

use fanorona::{
    base::{Calendar, Delivery, Dialog, Locale, Phrase, Screen},
    kit::UiAction,
    practice::{Attempt, AttemptState, FINISH},
    requests::{PlayRequest, PracticeRequest},
    rules::{GameKind, GameRecord},
    storage::{KeptReview, Learning, MemoryStore},
    view::Computer,
};
use fanorona_coach::Grade;
use fanorona_engine::{BySide, Engine, Game, Level, Rating, Rules, Side};
use fanorona_table::{Seat, Table};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    puzzles::{pass_days, play_wrongly},
    rig::Rig,
    teaching::solve,
};

/// What was done, noted down beside the game's own accounts.
#[derive(Default)]
pub struct Diary {
    days: BTreeSet<u32>,
    daily: BTreeSet<u32>,
    /// The difficulty and the outcome of each first try.
    puzzles: Vec<(i32, bool)>,
}

fn today(rig: &Rig) -> u32 {
    rig.get::<Calendar>().today()
}

fn open_you(rig: &mut Rig) {
    rig.act(UiAction::go(Screen::HOME));
    rig.act(UiAction::open(Dialog::YOU));
}

/// Most of it is played beforehand, and its end on the board.
fn play_a_game(rig: &mut Rig, random: &mut Xoshiro256PlusPlus) {
    let opponents = [Level::Novice, Level::Apprentice].map(Computer::Character);
    let against =
        [opponents[0], opponents[1], Computer::Sparring(Rating::nearest(900))][random.random_range(0..3)];
    let (own, seed) = (Side::ALL[random.random_range(0..2)], random.random());
    let (mut game, mut engine) = (Game::new(Rules::STANDARD), Engine::new(1));
    while game.outcome().is_none() {
        let rating =
            if game.position().side_to_move() == own { Rating::nearest(750) } else { against.rating() };
        let turn = engine.think(&game, rating, seed, &|| false).unwrap();
        game.play_turn(&turn).unwrap();
    }
    let last =
        (0..game.turns().len()).rfind(|&index| game.position_before(index).side_to_move() == own).unwrap();
    game.truncate(last);
    let table = Table::new(BySide::seen_by(own, Seat::Person, against.seat()), game);
    let kind = if against.level().is_some() { GameKind::Ladder } else { GameKind::Free };
    let (started, helped) = (rig.get::<Calendar>().now().timestamp(), random.random_ratio(1, 5));
    rig.send(PlayRequest::Begin(Box::new(GameRecord { started, helped, ..GameRecord::new(kind, table, 0) })));
    rig.play_out(Level::Apprentice);
    let record = rig.record();
    if random.random_ratio(2, 3) {
        let review =
            fanorona_coach::review(&mut engine, record.game(), 1_000, &|| false, &mut |_, _| {}).unwrap();
        rig.library().save_review(record.id, &KeptReview { game: record.game().clone(), review });
    }
}

pub fn play_for_days(rig: &mut Rig, days: usize, seed: u64) -> Diary {
    let (mut random, mut diary) = (Xoshiro256PlusPlus::seed_from_u64(seed), Diary::default());
    rig.settings().reduced_motion = Some(true);
    for days_left in (0..days).rev() {
        pass_days(rig, 1);
        if random.random_ratio(2, 3) {
            play_a_game(rig, &mut random);
            diary.days.insert(today(rig));
        }
        if days_left < 3 || random.random_ratio(1, 2) {
            rig.send(PracticeRequest::DailyPuzzle);
            let (difficulty, is_solved) =
                (rig.get::<Attempt>().puzzle.as_ref().unwrap().rating, random.random_ratio(2, 3));
            if !is_solved {
                play_wrongly(rig);
                rig.press("Try again");
            }
            solve(rig);
            diary.puzzles.push((difficulty, is_solved));
            diary.days.insert(today(rig));
            diary.daily.insert(today(rig));
        }
    }
    // The reviews were stored as an earlier release would have left them.
    rig.library().ask_for_recount();
    rig.settle();
    diary
}

fn expected(ours: f32, theirs: f32) -> f32 {
    1.0 / (1.0 + 10_f32.powf((theirs - ours) / 400.0))
}

fn own_side(game: &GameRecord) -> Side {
    game.lone_person().unwrap()
}

fn winner(game: &GameRecord) -> Option<Side> {
    game.game().outcome().unwrap().winner
}

fn assert_ratings(rig: &mut Rig, games: &[GameRecord], diary: &Diary) {
    let rated: Vec<_> = games.iter().filter(|game| !game.helped).collect();
    assert!(rated.len() < games.len(), "some games were helped");
    let rating = rated.iter().zip(1_u8..).fold(600.0, |rating: f32, (game, number)| {
        let scored = winner(game).map_or(0.5, |winner| f32::from(winner == own_side(game)));
        let theirs = f32::from(game.opponent().unwrap().rating().get());
        (rating + ((32.0 + 128.0 / f32::from(number)) * (scored - expected(rating, theirs))).round())
            .max(500.0)
    });
    let since = Calendar::date_of(Calendar::day_of(rated[0].started));
    let course = format!("From 600 on {since}, in {} games", rated.len());
    assert!(rig.label_with(&format!("{rating} against the computer")).ends_with(&course));

    let rating =
        diary.puzzles.iter().zip(0_u8..).fold(900.0, |rating: f32, (&(difficulty, solved), tries)| {
            let change = (120.0 - 5.0 * f32::from(tries)).max(32.0)
                * (f32::from(solved) - expected(rating, difficulty as f32));
            rating + if solved { change.max(1.0) } else { change.min(-1.0) }.round()
        });
    rig.press(&format!("Puzzles · {rating}"));
    let since = Calendar::date_of(*diary.daily.first().unwrap());
    let course = format!("From 900 on {since}, in {} puzzles", diary.puzzles.len());
    assert!(rig.label_with(&format!("{rating} in puzzles")).ends_with(&course));
    rig.press("Games · ");
}

fn assert_results(rig: &Rig, games: &[GameRecord]) {
    let results = rig.label_with("Your results");
    for (name, level) in [
        ("Sokina", Some(Level::Novice)),
        ("Maki", Some(Level::Apprentice)),
        ("Fosa", Some(Level::Master)),
        ("Omby", None),
    ] {
        let count = |end: &dyn Fn(Side) -> Option<Side>| {
            games
                .iter()
                .filter(|game| {
                    game.opponent().unwrap().level() == level && winner(game) == end(own_side(game))
                })
                .count()
        };
        let record = format!(
            "{name}: {} won, {} drawn, {} lost",
            count(&Some),
            count(&|_| None),
            count(&|own| Some(own.other()))
        );
        assert!(results.contains(&record), "{record} is not in {results}");
    }
}

fn assert_faults(rig: &mut Rig, games: &[GameRecord]) {
    let reviews: Vec<_> =
        games.iter().filter_map(|game| Some((own_side(game), rig.library().review(game)?))).collect();
    let mut costs: BTreeMap<_, u32> = BTreeMap::new();
    for (own, KeptReview { game, review }) in &reviews {
        for index in (0..review.turns.len()).filter(|&index| review.turns[index].side == *own) {
            if review.grade(index) >= Some(Grade::Inaccuracy) {
                *costs.entry(review.illustrate(game, index).unwrap().fault).or_default() +=
                    review.cost(index);
            }
        }
    }
    let (all, mut costs) = (costs.values().sum::<u32>(), Vec::from_iter(costs));
    costs.sort_by_key(|&(_, cost)| std::cmp::Reverse(cost));
    let name = |key| rig.get::<Locale>().say(&Phrase::new(key));
    let share = |cost| (100.0 * f64::from(cost) / f64::from(all)).round();
    let rows: String = costs[..3]
        .iter()
        .map(|&(fault, cost)| format!(" {}: {}%.", name(fault.key()), share(cost)))
        .collect();
    let whole = format!("What costs you most.{rows} From your last {} reviewed games", reviews.len());
    assert_eq!(rig.label_with("What costs you most"), whole);
}

#[test]
fn a_month_of_play_gives_a_page_whose_every_figure_is_recounted() {
    let mut rig = Rig::at_home();
    let diary = play_for_days(&mut rig, 31, 1);
    open_you(&mut rig);
    let (games, today) = (rig.library().games(), today(&rig));
    assert!(games.len() >= 15);
    assert_ratings(&mut rig, &games, &diary);
    assert_results(&rig, &games);
    assert_faults(&mut rig, &games);

    let takings = games.iter().flat_map(|record| {
        let (game, foe) = (record.game(), own_side(record).other());
        (0..game.turns().len()).map(move |index| {
            game.position_before(index).stones(foe).len() - game.position_before(index + 1).stones(foe).len()
        })
    });
    let streak = (0..).take_while(|back| diary.daily.contains(&(today - back))).count();
    rig.label_with(&format!("best chain: {}. best rush: 0. daily streak: {streak}", takings.max().unwrap()));
    let lately = diary.days.iter().filter(|&day| today - day < 28).count();
    rig.label_with(&format!("Days played. {} in all. {lately} of the last 28", diary.days.len()));
    assert!(rig.has("Retry 5 of your mistakes"));
}

#[test]
fn two_devices_merge_to_the_same_page_and_nothing_counts_twice() {
    let (mut phone, mut desktop) = (Rig::at_home(), Rig::at_home());
    play_for_days(&mut phone, 4, 2);
    // Two of the days are shared, and so are their puzzles.
    pass_days(&mut desktop, 2);
    play_for_days(&mut desktop, 4, 3);
    pass_days(&mut phone, 2);
    let send = |from: &mut Rig, to: &mut Rig| {
        to.deliver(Delivery::File {
            name: "backup.ron".to_owned(),
            bytes: from.backup().to_text().into_bytes(),
        });
        open_you(to);
        to.labels()
    };
    let page = send(&mut phone, &mut desktop);
    assert_eq!(send(&mut desktop, &mut phone), page);
    assert_eq!(send(&mut phone, &mut desktop), page);
    let learning = desktop.get::<Learning>();
    assert_eq!(learning, phone.get::<Learning>());
    assert_eq!(learning.puzzles.rating().attempts as usize, learning.days_solved.len());
}

#[test]
fn two_tabs_both_add_to_the_puzzle_rating() {
    let store = MemoryStore::default();
    let mut tabs = [Rig::on(&store), Rig::on(&store)];
    for (tab, request) in tabs.iter_mut().zip([PracticeRequest::Puzzle(None), PracticeRequest::DailyPuzzle]) {
        tab.send(request);
        solve(tab);
    }
    assert_eq!(Rig::on(&store).get::<Learning>().puzzles.rating().attempts, 2);
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_solved_for_good() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Puzzle(None));
    play_wrongly(&mut rig);
    let (missed, rating) = (rig.get::<Attempt>().puzzle.clone(), rig.get::<Learning>().puzzles.rating());
    for (is_solved, gap) in [(true, 3), (false, 1), (true, 3), (true, 7), (true, 1000)] {
        open_you(&mut rig);
        rig.press("Retry 1 of your mistakes");
        assert_eq!(
            (&rig.get::<Attempt>().puzzle, &rig.get::<Attempt>().state),
            (&missed, &AttemptState::Trying)
        );
        if !is_solved {
            rig.press("Hint");
        }
        solve(&mut rig);
        rig.press("Finish");
        assert_eq!(rig.dialog(), Some(FINISH));
        pass_days(&mut rig, gap - 1);
        open_you(&mut rig);
        assert!(!rig.has("Retry"));
        assert_eq!(rig.label_with("My mistakes").contains("comes back tomorrow"), gap < 1000);
        pass_days(&mut rig, 1);
    }
    assert_eq!(rig.get::<Learning>().puzzles.rating(), rating);

    let today = today(&rig);
    rig.get_mut::<Learning>().notebook.miss_puzzle(missed.unwrap().id(), today);
    open_you(&mut rig);
    assert!(rig.label_with("My mistakes").contains("comes back tomorrow"));
}

#[test]
fn key_moments_come_back_unless_their_game_is_deleted() {
    let mut rig = Rig::at_home();
    crate::review::lose_and_review(&mut rig);
    open_you(&mut rig);
    rig.press("Retry");
    assert!(rig.get::<Attempt>().puzzle.is_none());
    solve(&mut rig);
    rig.press_all(&["Menu", "Home", "Games", "You – Sokina", "Delete"]);
    open_you(&mut rig);
    assert!(!rig.has("Retry"));
}
