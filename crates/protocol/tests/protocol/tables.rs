//! A client's table, made from a state, is the server's.

use std::time::Duration;

use fanorona_engine::{BySide, Game, Rules, Side, Variant};
use fanorona_protocol::{LiveAction, Reply, State, StateError, Terms};
use fanorona_table::{Action, Actor, Move, Seat, Table, TimeControl};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const SEATS: BySide<Seat> = BySide::new(Seat::Person, Seat::Remote);

fn any_action(game: &Game, random: &mut Xoshiro256PlusPlus) -> Action {
    match random.random_range(0..100) {
        0..50 => Action::Move(game.legal_steps().choose(random).copied().map_or(Move::EndTurn, Move::Step)),
        50..60 => Action::Move(game.legal_turns().choose(random).cloned().map_or(Move::EndTurn, Move::Turn)),
        60 => Action::Resign,
        _ => {
            let others = [Action::TakeBack, Action::OfferDraw, Action::Accept, Action::Decline];
            let more = [Action::GiveTime, Action::Claim, Action::Move(Move::EndTurn)];
            [others.as_slice(), &more].concat().choose(random).unwrap().clone()
        }
    }
}

fn sent(terms: Terms, table: &Table, now: Duration) -> State {
    let reply = Reply::State(State::new("game".into(), 0, terms, table, now).into());
    let Ok(Reply::State(state)) = Reply::from_json(&reply.to_json()) else { panic!("{reply:?}") };
    *state
}

#[test]
fn a_state_sets_out_the_same_table_after_any_actions() {
    let mut ends = Vec::new();
    for seed in 0..200 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = Rules { variant: *Variant::ALL.choose(&mut random).unwrap(), ..Rules::STANDARD };
        let mut terms = Terms::new(rules, random.random_bool(0.5).then_some(TimeControl::new(1, 2)));
        (terms.days, terms.is_match) = (1, random.random_bool(0.5));
        let longest_pause = if terms.clock.is_some() { 4_000 } else { 40_000_000 };
        let (mut table, mut now) = (terms.table(SEATS).unwrap(), Duration::from_secs(1_000_000));
        table.apply(Actor::Host, &Action::Resume, now).unwrap();
        while table.conclusion().is_none() {
            now += Duration::from_millis(random.random_range(0..longest_pause));
            let (side, action) =
                (*Side::ALL.choose(&mut random).unwrap(), any_action(table.game(), &mut random));
            let received = LiveAction::from_table(&action, &table).unwrap().at_table(&table).unwrap();
            assert_eq!(received, action);
            if table.apply(Actor::Player(side), &received, now).is_err() {
                continue;
            }

            // The client's own clock began at another moment.
            let (own_now, later) = (Duration::from_secs(5), Duration::from_secs(3));
            let copy = sent(terms.clone(), &table, now).table(SEATS, own_now).unwrap();
            let untimed = |table: &Table| {
                table.clone().with_clock(None).with_turn_deadline(None).with_offer(table.offer())
            };
            assert_eq!(untimed(&copy), untimed(&table));
            assert_eq!(copy.time_left(own_now + later), table.time_left(now + later));
            assert_eq!(copy.time_to_claim(own_now + later), table.time_to_claim(now + later));
            for player in Side::ALL.map(Actor::Player) {
                assert_eq!(copy.allowed(player), table.allowed(player));
            }
            assert_eq!((copy.rematch(), copy.vela()), (table.rematch(), table.vela()));
        }
        ends.push(table.concession());
    }
    ends.sort_by_key(|end| format!("{end:?}"));
    ends.dedup();
    assert_eq!(ends.len(), 6, "every kind of end has been seen");
}

#[test]
fn only_the_server_ends_a_game_on_time() {
    let terms = Terms::new(Rules::STANDARD, Some(TimeControl::new(1, 0)));
    let mut state = sent(terms.clone(), &terms.table(SEATS).unwrap(), Duration::ZERO);
    (state.turns, state.clock) = (vec!["f2-e3A".parse().unwrap()], Some(BySide::new(1, 0)));
    state.clocks_wait = false;
    assert_eq!(state.table(SEATS, Duration::ZERO).unwrap().conclusion(), None);
}

#[test]
fn a_state_with_an_illegal_turn_is_refused() {
    let mut state = sent(Terms::default(), &Terms::default().table(SEATS).unwrap(), Duration::ZERO);
    state.turns.push("a1-a5".parse().unwrap());
    assert!(matches!(state.table(SEATS, Duration::ZERO), Err(StateError::Illegal(_))));
}
