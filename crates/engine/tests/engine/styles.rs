//! Each style against the same opponent without it. `fanorona-cli ladder` gives the figures.

use std::sync::LazyLock;

use fanorona_engine::{Game, Level, Opponent, Point, Rules, Style, Turn};

use crate::common::{after, engine, level, middle_games, takes};

static POSITIONS: LazyLock<Vec<Game>> = LazyLock::new(|| middle_games(24));

/// A figure's sum over the level's turns, with its style and without.
fn totals(opponent: Level, paikas: bool, figure: impl Fn(&Game, &Turn) -> usize) -> [usize; 2] {
    let mut plain = Opponent::from(opponent);
    plain.style = Style::Plain;
    let games = POSITIONS.iter().filter(|game| (takes(game, &game.legal_turns()[0]) == 0) == paikas);
    [opponent.into(), plain]
        .map(|player| games.clone().map(|game| figure(game, &level(player, 1)(game))).sum())
}

fn neighbours(game: &Game, stone: Point) -> impl Iterator<Item = Point> + use<> {
    game.rules().variant.points().iter().filter(move |point| {
        let (files, ranks) = (point.file().abs_diff(stone.file()), point.rank().abs_diff(stone.rank()));
        files + ranks == 1 || (files, ranks) == (1, 1) && stone.is_strong()
    })
}

#[test]
fn the_novice_takes_more_than_the_apprentice_who_makes_longer_chains_than_it_would() {
    assert!(totals(Level::Novice, false, takes)[0] > totals(Level::Apprentice, false, takes)[0]);
    let [styled, plain] = totals(Level::Apprentice, false, |_, turn| turn.steps().len());
    assert!(100 * styled > 108 * plain, "{styled} steps against {plain}");
}

#[test]
fn the_player_keeps_its_stones_close() {
    let [styled, plain] = totals(Level::Player, true, |game, turn| {
        let own = after(game, turn).position().stones(game.position().side_to_move());
        own.iter().filter(|&stone| neighbours(game, stone).all(|point| !own.contains(point))).count()
    });
    assert!(100 * styled < 85 * plain, "{styled} lone stones against {plain}");
}

#[test]
fn the_expert_opens_lines() {
    let [styled, plain] = totals(Level::Expert, true, |game, turn| {
        let next = after(game, turn).position();
        let reached =
            next.stones(game.position().side_to_move()).iter().flat_map(|stone| neighbours(game, stone));
        reached.filter(|&point| next.at(point).is_none()).count()
    });
    assert!(100 * styled > 103 * plain, "{styled} free steps against {plain}");
}

#[test]
fn the_master_leaves_fewer_safe_replies() {
    let [styled, plain] = totals(Level::Master, true, |game, turn| {
        let next = after(game, turn);
        let is_quiet = |game: &Game| game.legal_steps().iter().all(|step| step.capture.is_none());
        next.legal_turns().iter().filter(|reply| is_quiet(&next) && is_quiet(&after(&next, reply))).count()
    });
    assert!(100 * styled < 95 * plain, "{styled} safe replies against {plain}");
}

#[test]
fn a_favourite_opening_starts_most_games_unless_the_book_is_off() {
    let (mut engine, start) = (engine(), Game::new(Rules::STANDARD));
    let mut favourites = |level: Level, book| {
        engine.set_book(book);
        let openings =
            (0..60).map(|seed| after(&start, &engine.think(&start, level, seed, &|| false).unwrap()));
        openings.filter(|game| Opponent::from(level).openings.contains(&game.opening().unwrap())).count()
    };
    for &level in &Level::ALL[..5] {
        assert!(favourites(level, true) >= 40, "the {level}");
    }
    assert!(favourites(Level::Novice, false) < 35);
}
