//! Challenges, as they are played. `crates/coach` solves each one.

use fanorona::{
    base::{Delivery, Dialog, StoneSet},
    challenge::{self, ChallengeGame},
    exchange::Outgoing,
    kit::UiAction,
    requests::ChallengeRequest,
    rules::Progress,
    storage::MemoryStore,
    view::Surroundings,
};
use fanorona_coach::{Standing, challenges};
use fanorona_engine::Level;

use crate::{fit::SMALLEST, rig::Rig};

fn open(rig: &mut Rig, id: &str) {
    rig.send(ChallengeRequest(id.to_owned()));
}

fn standing(rig: &Rig) -> Standing {
    rig.get::<ChallengeGame>().standing()
}

fn met(rig: &Rig) -> usize {
    rig.get::<Progress>().challenges_met()
}

fn take_twelve(rig: &mut Rig) {
    open(rig, "twelve");
    let left_by = |turn: &_| {
        let mut game = rig.game().clone();
        game.play_turn(turn).unwrap();
        game.position().stones(game.position().side_to_move()).len()
    };
    let longest = rig.game().legal_turns().into_iter().min_by_key(left_by).unwrap();
    rig.play(&longest);
}

#[test]
fn they_open_with_their_character_and_are_marked_on_the_road() {
    let mut rig = Rig::at_home();
    rig.press_all(&["The climb", "Maki"]);
    assert!(
        rig.has("Maki. Beat Sokina first. 0 of 3") && rig.shows("12 stones") && !rig.has("The great leap")
    );
    rig.win_against(Level::Novice);
    rig.press_all(&["Climb on", "The great leap"]);
    assert_eq!(rig.screen(), challenge::SCREEN);
    take_twelve(&mut rig);
    assert_eq!((standing(&rig), met(&rig)), (Standing::Met, 1));
    assert!(!rig.has("Undo"));
    rig.assert_fits();
    rig.press("The climb");
    assert_eq!(rig.dialog(), Some(Dialog::CLIMB));
    assert!(rig.has("Maki. Not played yet. 1 of 3"));
    take_twelve(&mut rig);
    assert_eq!(met(&rig), 1);
}

#[test]
fn a_miss_says_why_and_can_be_undone_or_begun_again() {
    let mut rig = Rig::at_home();
    open(&mut rig, "twelve");
    let start = rig.game().clone();
    for way_back in ["Undo", "Try again"] {
        rig.play(&start.legal_turns().into_iter().min_by_key(|turn| turn.steps().len()).unwrap());
        assert_eq!((standing(&rig), met(&rig)), (Standing::TooSlow, 0));
        rig.assert_said("12 stones");
        rig.assert_fits();
        rig.press(way_back);
        assert_eq!((rig.game(), standing(&rig)), (&start, Standing::Open));
    }
}

#[test]
fn one_that_is_left_goes_on_after_a_reload_and_leaves_the_game_in_play_alone() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press_all(&["Skip", "Play Sokina"]);
    rig.click("f2 e3");
    let in_play = rig.record();
    open(&mut rig, "short-handed");
    rig.play(&rig.turn_of(Level::Master));
    let turns = rig.turns();
    assert_eq!(turns.len(), 2);
    let mut rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.turns()), (challenge::SCREEN, turns.clone()));
    open(&mut rig, "twelve");
    open(&mut rig, "short-handed");
    assert_eq!((rig.turns(), rig.record()), (turns, in_play));
    assert_eq!(rig.library().game_ids().len(), 1);
}

#[test]
fn a_tab_that_is_come_back_to_has_the_challenge_as_the_other_left_it() {
    let store = MemoryStore::default();
    let mut first = Rig::on(&store);
    open(&mut first, "short-handed");
    first.play(&first.turn_of(Level::Master));
    let mut second = Rig::on(&store);
    second.play(&second.turn_of(Level::Master));
    first.come_to_front();
    first.settle();
    assert_eq!((first.turns().len(), first.game()), (4, second.game()));
}

#[test]
fn those_met_on_two_devices_add_up_through_a_backup_and_win_stones() {
    let (mut phone, mut laptop) = (Rig::at_home(), Rig::at_home());
    phone.get_mut::<Progress>().meet(&challenges()[0]);
    laptop.get_mut::<Progress>().meet(&challenges()[1]);
    phone.settle();
    phone.act(UiAction::send_and_stay(Outgoing::Backup));
    let (name, text) = phone.platform().files.pop().unwrap();
    laptop.deliver(Delivery::File { name, bytes: text.into_bytes() });
    assert_eq!(met(&laptop), 2);
    let first = StoneSet::ALL[0];
    assert!(!laptop.get::<Progress>().has_stones(first));
    take_twelve(&mut laptop);
    laptop.assert_fits();
    laptop.press("Use them");
    assert_eq!(laptop.get::<Surroundings>().stones, Some(first));
    phone.settings().stones = Some(first);
    phone.settle();
    assert_eq!(phone.get::<Surroundings>().stones, None, "they have not been won there");
}

#[test]
fn each_fits_the_smallest_phone() {
    let mut rig = Rig::at_home();
    rig.settings().reduced_motion = Some(true);
    for challenge in challenges() {
        open(&mut rig, challenge.id);
        rig.assert_fits_in(&SMALLEST);
    }
    rig.press_all(&["Menu", "The climb"]);
    for name in ["Sokina", "Maki", "Tanalahy", "Hay-hay", "Fosa", "Voromahery"] {
        rig.press(name);
        rig.assert_fits();
    }
}
