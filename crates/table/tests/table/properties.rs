//! What holds after any sequence of actions by anyone, at tables of every kind.

use std::time::Duration;

use fanorona_engine::{BySide, Game, Level, Rules, Side, Variant};
use fanorona_table::{
    Action, Actor, Allowed, Clock, Concession, Denial, Event, Move, Offer, Seat, Table, TakeBacks,
    TimeControl,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const CONTROL: TimeControl = TimeControl::new(1, 2);

/// One attempt, with the table before and after it.
struct Attempt {
    before: Table,
    actor: Actor,
    action: Action,
    now: Duration,
    answer: Result<Vec<Event>, Denial>,
    after: Table,
}

fn any_table(random: &mut Xoshiro256PlusPlus) -> Table {
    let seats = [Seat::Person, Seat::Person, Seat::Remote, Seat::Computer(Level::Novice)];
    let take_backs = [TakeBacks::Free, TakeBacks::ByConsent, TakeBacks::UntilSent { unsent: false }];
    let rules = Rules { variant: *Variant::ALL.choose(random).unwrap(), ..Rules::STANDARD };
    Table::new(BySide::from_fn(|_| *seats.choose(random).unwrap()), Game::new(rules))
        .with_take_backs(*take_backs.choose(random).unwrap())
        .with_clock(Some(Clock::new(CONTROL)))
}

fn any_action(game: &Game, random: &mut Xoshiro256PlusPlus) -> Action {
    let step = game.legal_steps().choose(random).copied().map_or(Move::EndTurn, Move::Step);
    let turn = game.legal_turns().choose(random).cloned().map_or(Move::EndTurn, Move::Turn);
    match random.random_range(0..100) {
        0..35 => Action::Move(step),
        35..50 => Action::Move(turn),
        50..55 => Action::Move(Move::EndTurn),
        55..67 => Action::TakeBack,
        67 => Action::Resign,
        68..72 => Action::OfferDraw,
        72..79 => Action::Accept,
        79..85 => Action::Decline,
        85..93 => Action::Resume,
        93..95 => Action::Pause,
        95..98 => Action::Tick,
        _ => Action::MarkSent,
    }
}

fn sequences() -> impl Iterator<Item = Vec<Attempt>> {
    (0..300).map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut table, mut now) = (any_table(&mut random), Duration::ZERO);
        let actors = [Actor::Player(Side::White), Actor::Player(Side::Black), Actor::Host];
        let attempt = |_| {
            now += Duration::from_millis(random.random_range(0..2500));
            let (before, actor) = (table.clone(), *actors.choose(&mut random).unwrap());
            let action = any_action(table.game(), &mut random);
            let answer = table.apply(actor, &action, now);
            Attempt { before, actor, action, now, answer, after: table.clone() }
        };
        (0..200).map(attempt).collect()
    })
}

fn covers(allowed: Allowed, action: &Action) -> bool {
    match action {
        Action::Move(_) => allowed.play,
        Action::TakeBack => allowed.take_back,
        Action::Resign => allowed.resign,
        Action::OfferDraw => allowed.offer_draw,
        Action::Accept | Action::Decline => allowed.answer,
        _ => allowed.keep_table,
    }
}

#[test]
fn allowed_foretells_apply_and_a_denial_changes_nothing() {
    for Attempt { before, actor, action, answer, after, .. } in sequences().flatten() {
        let permitted = matches!(answer, Ok(_) | Err(Denial::Illegal(_)));
        assert_eq!(covers(before.allowed(actor), &action), permitted, "{actor:?} {action:?} at {before:?}");
        assert!(answer.is_ok() || after == before);
    }
}

#[test]
fn no_actor_does_anothers_part() {
    let mut seen = [0; 5];
    for Attempt { before, actor, action, now, after, .. } in sequences().flatten() {
        let acted = |side| actor == Actor::Player(side);
        let progress = |table: &Table| (table.game().turns().len(), table.game().chain().len());
        let context = || format!("{actor:?} {action:?} at {before:?}");
        if progress(&after) > progress(&before) {
            seen[0] += 1;
            assert!(before.to_move().is_some_and(acted), "{}", context());
        }
        if after.game().turns().len() < before.game().turns().len() {
            seen[1] += 1;
            let owner = before.side_of_turn(after.game().turns().len());
            let is_fair = match before.take_backs() {
                TakeBacks::ByConsent => {
                    before.offer() == Some(Offer::TakeBack(owner)) && acted(owner.other())
                }
                TakeBacks::UntilSent { unsent } => {
                    unsent && acted(owner) && before.seats()[owner] == Seat::Person
                }
                _ => acted(owner),
            };
            assert!(is_fair, "{}", context());
        }
        if let Some(offer) = after.offer().filter(|&offer| before.offer() != Some(offer)) {
            assert!(acted(offer.made_by()), "{}", context());
        }
        let (kind, is_fair) = match (before.concession(), after.concession()) {
            (None, Some(Concession::Resigned(side))) => (2, acted(side)),
            (None, Some(Concession::DrawAgreed)) => {
                (3, matches!(before.offer(), Some(Offer::Draw(side)) if acted(side.other())))
            }
            (None, Some(Concession::OutOfTime(side))) => (4, before.time_left(now).unwrap()[side].is_zero()),
            (Some(Concession::Resigned(side)), None) => {
                (2, acted(side) && before.take_backs() == TakeBacks::Free)
            }
            (Some(Concession::DrawAgreed), None) => (3, before.take_backs() == TakeBacks::Free),
            (earlier, later) => {
                assert_eq!(earlier, later);
                continue;
            }
        };
        seen[kind] += 1;
        assert!(is_fair, "{}", context());
    }
    assert!(seen.iter().all(|&count| count >= 10), "too few of some kind to judge by: {seen:?}");
}

/// Each side has its first time, plus an increment for each of its turns that stands, less all the time for which it
/// has thought about those turns and the present one, on whichever visit to them.
#[test]
fn no_sequence_gains_time() {
    for sequence in sequences() {
        let (mut thought, mut then) = (vec![Duration::ZERO], Duration::ZERO);
        for Attempt { before, now, after, .. } in sequence {
            let turns = before.game().turns().len();
            if before.on_the_clock().is_some() && !before.clock().unwrap().is_paused() {
                thought[turns] += now - then;
            }
            then = now;
            let turns = after.game().turns().len();
            thought.resize(turns + 1, Duration::ZERO);
            let expected = BySide::from_fn(|side| {
                let own = |index: &usize| after.side_of_turn(*index) == side;
                let earned = 60 + u64::from(CONTROL.increment) * (0..turns).filter(own).count() as u64;
                Duration::from_secs(earned)
                    .saturating_sub((0..=turns).filter(own).map(|index| thought[index]).sum())
            });
            assert_eq!(after.time_left(now), Some(expected), "{after:?}");
        }
    }
}
