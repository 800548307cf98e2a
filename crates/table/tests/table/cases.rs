//! One worked case of each thing that a table does.

use std::time::Duration;

use fanorona_engine::{BySide, Game, Level, Rules, Side};
use fanorona_table::{
    Action, Actor, Clock, Concession, Conclusion, Denial, Event, Move, Offer, Seat, Table, TakeBacks,
    TimeControl, TurnDeadline,
};

const WHITE: Actor = Actor::Player(Side::White);
const BLACK: Actor = Actor::Player(Side::Black);

fn table(black: Seat) -> Table {
    Table::new(BySide::new(Seat::Person, black), Game::new(Rules::STANDARD))
}

fn timed() -> Table {
    let mut table = table(Seat::Person).with_clock(Some(Clock::new(TimeControl::new(1, 1))));
    act(&mut table, Actor::Host, Action::Resume, 0);
    table
}

fn turn(text: &str) -> Action {
    Action::Move(Move::Turn(text.parse().unwrap()))
}

#[track_caller]
fn act(table: &mut Table, actor: Actor, action: Action, second: u64) -> Vec<Event> {
    table.apply(actor, &action, Duration::from_secs(second)).unwrap()
}

fn seconds(table: &Table, second: u64) -> BySide<u64> {
    table.time_left(Duration::from_secs(second)).unwrap().map(|left| left.as_secs())
}

#[test]
fn a_take_back_restores_both_clocks() {
    let mut table = timed();
    for round in [0, 10, 20] {
        act(&mut table, WHITE, turn("f2-e3A"), round);
        assert_eq!(seconds(&table, round + 2), BySide::new(61, 58));
        act(&mut table, WHITE, Action::TakeBack, round + 2);
    }
    assert_eq!(seconds(&table, 30), BySide::new(60, 60));

    act(&mut table, WHITE, turn("f2-e3A"), 30);
    act(&mut table, BLACK, turn("d5-d4A"), 50);
    act(&mut table, BLACK, Action::TakeBack, 55);
    assert_eq!(seconds(&table, 55), BySide::new(61, 40), "Black's own thinking stays spent");
}

#[test]
fn a_pause_is_free_and_a_late_turn_loses_on_time() {
    let mut table = timed();
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    act(&mut table, Actor::Host, Action::Pause, 10);
    act(&mut table, Actor::Host, Action::Resume, 1000);
    assert_eq!(seconds(&table, 1001), BySide::new(61, 49));
    let on_time = Conclusion::Conceded(Concession::OutOfTime(Side::Black));
    assert_eq!(act(&mut table, BLACK, turn("d5-d4A"), 1050), [Event::Ended(on_time)]);
    assert_eq!(table.game().turns().len(), 1);
    assert!(!table.allowed(WHITE).take_back && !table.allowed(BLACK).take_back);
}

#[test]
fn a_draw_offer_goes_with_its_makers_turn_and_lapses_with_the_reply() {
    let mut table = table(Seat::Remote);
    act(&mut table, WHITE, Action::OfferDraw, 0);
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    assert_eq!(table.apply(WHITE, &Action::Accept, Duration::ZERO), Err(Denial::NoOffer));
    assert_eq!(act(&mut table.clone(), BLACK, Action::Accept, 0).len(), 1);
    act(&mut table, BLACK, turn("d5-d4A"), 0);
    assert_eq!(table.offer(), None);
}

#[test]
fn the_computer_gives_turns_back_but_takes_no_offer() {
    let mut table = table(Seat::Computer(Level::Novice));
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    act(&mut table, BLACK, turn("d5-d4A"), 0);
    assert_eq!(table.apply(WHITE, &Action::OfferDraw, Duration::ZERO), Err(Denial::NobodyToAsk));
    act(&mut table, WHITE, Action::TakeBack, 0);
    assert!(table.game().turns().is_empty());
}

#[test]
fn someone_elsewhere_is_asked_for_a_take_back() {
    let mut table = table(Seat::Remote);
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    assert_eq!(act(&mut table, WHITE, Action::TakeBack, 0), [Event::Offered(Offer::TakeBack(Side::White))]);
    assert_eq!(table.game().turns().len(), 1);
    assert_eq!(act(&mut table, BLACK, Action::Accept, 0), [Event::TakenBack]);
    assert!(table.game().turns().is_empty());
}

#[test]
fn a_turn_that_has_been_sent_stands() {
    let mut table = table(Seat::Remote).with_take_backs(TakeBacks::UntilSent { unsent: false });
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    assert!(table.allowed(WHITE).take_back);
    act(&mut table, Actor::Host, Action::MarkSent, 0);
    assert!(!table.allowed(WHITE).take_back);
    act(&mut table, BLACK, turn("d5-d4A"), 0);
    assert!(!table.allowed(WHITE).take_back && !table.allowed(BLACK).take_back);
}

#[test]
fn velas_repeat_until_the_eater_wins() {
    let resigned = |mut table: Table, loser| {
        act(&mut table, loser, Action::Resign, 0);
        table
    };
    let first = resigned(table(Seat::Remote), BLACK).vela().unwrap();
    let second = resigned(first, BLACK).vela().unwrap();
    assert_eq!(second.game().rules().vela, Some(Side::Black));
    let freed = resigned(second, WHITE);
    assert_eq!(freed.vela(), None);
    let next = freed.rematch();
    let score = next.score().unwrap();
    assert_eq!(
        (next.seats()[Side::Black], score.wins(Side::Black), score.wins(Side::White)),
        (Seat::Person, 2, 1)
    );
}

#[test]
fn a_gift_of_time_outlasts_a_take_back() {
    let mut table = timed();
    act(&mut table, WHITE, turn("f2-e3A"), 0);
    assert_eq!(act(&mut table, WHITE, Action::GiveTime, 10), [Event::TimeGiven { to: Side::Black }]);
    assert_eq!(seconds(&table, 10), BySide::new(61, 65));
    act(&mut table, WHITE, Action::TakeBack, 10);
    assert_eq!(seconds(&table, 10), BySide::new(60, 75));
    assert_eq!(table.with_clock(None).apply(WHITE, &Action::GiveTime, Duration::ZERO), Err(Denial::NoClock));
}

#[test]
fn only_the_side_kept_waiting_may_claim_and_each_turn_begins_a_new_wait() {
    let mut table = table(Seat::Remote).with_turn_deadline(Some(TurnDeadline::new(Duration::from_secs(100))));
    act(&mut table, Actor::Host, Action::Resume, 1000);
    act(&mut table, WHITE, turn("f2-e3A"), 1200);
    act(&mut table, BLACK, Action::OfferDraw, 1250);
    assert_eq!(table.time_to_claim(Duration::from_secs(1260)), Some(Duration::from_secs(40)));
    assert_eq!(table.apply(WHITE, &Action::Claim, Duration::from_secs(1299)), Err(Denial::NothingToClaim));

    act(&mut table, Actor::Host, Action::Tick, 1300);
    assert!(table.allowed(WHITE).claim && !table.allowed(BLACK).claim);
    act(&mut table, WHITE, Action::Claim, 1300);
    assert_eq!(table.concession(), Some(Concession::OutOfTime(Side::Black)));
    assert_eq!(table.rematch().time_to_claim(Duration::MAX), Some(Duration::from_secs(100)));
}

#[test]
fn a_clock_may_be_set_in_seconds() {
    assert_eq!(TimeControl::new(0, 2).and_seconds(180), TimeControl::new(3, 2));
    let short = TimeControl::new(1, 0).and_seconds(5);
    assert_eq!((short.to_string().as_str(), short.time().as_secs()), ("1:05+0", 65));
}
