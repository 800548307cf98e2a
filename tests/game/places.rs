//! The three places, the bowls, and Home.

use std::{collections::BTreeSet, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use fanorona::{
    base::{BoardMaterial, Place, Screen, Settings},
    board::{Home, Stone},
    kit::UiAction,
    practice,
    storage::Learning,
    view::{
        BoardLook, BoardView, Lens, Surroundings,
        place_data::{Ground, Shape},
    },
};
use fanorona_engine::{Level, Side};

use crate::rig::{BOTH_WAYS, Rig};

fn shown(rig: &Rig) -> (Place, BoardLook) {
    (rig.get::<Surroundings>().place, rig.get::<Surroundings>().board)
}

#[test]
fn every_places_data_is_valid() {
    assert_eq!(BTreeSet::from(Level::ALL.map(Place::of)), Place::ALL.into(), "each can be won");
    for place in Place::ALL {
        let data = place.data();
        let (mut materials, mut profiles) = (BTreeSet::new(), BTreeSet::new());
        for part in data.things.iter().flat_map(|thing| &thing.parts) {
            materials.insert(&part.material);
            if let Shape::Lathe { profile, .. } | Shape::Row { profile, .. } = &part.shape {
                profiles.insert(profile);
            }
        }
        if let Ground::Hilltop { grass, slope, .. } = &data.ground {
            materials.insert(grass);
            assert!(slope.len() >= 2, "{place:?}");
        }
        assert_eq!(materials, data.materials.keys().collect(), "{place:?}: materials used and defined");
        assert_eq!(profiles, data.profiles.keys().collect(), "{place:?}: profiles used and defined");
        for (name, (sides, section)) in &data.profiles {
            assert!(*sides >= 3 && section.len() >= 2, "{place:?}: {name} has no surface");
        }
        for thing in &data.things {
            let beyond = |axis: usize| {
                thing.anchor[axis].abs() >= 1.0 && thing.anchor[axis] * thing.offset[axis] > 0.0
            };
            assert!(beyond(0) || beyond(1), "{place:?}: the thing at {:?} is on the board", thing.offset);
        }

        let pairs = data.materials.values().map(|material| material.colours);
        let colours = pairs.chain([data.white.colours, data.black.colours, [data.background, data.dust.0]]);
        assert!(
            colours.flatten().all(|rgb| (1..=0xffffff).contains(&rgb)),
            "{place:?}: a colour is missing or too long"
        );
        assert!(data.light.towards[1] > 0.0, "{place:?}: the light is under the ground");
        for entry_point in ["ground", "backdrop", "bowl"] {
            let opening = format!("@fragment\nfn {entry_point}(");
            assert!(place.shader().1.replace('\r', "").contains(&opening), "{place:?} has no {entry_point}");
        }
    }
}

#[test]
fn a_place_is_won_on_the_ladder_and_then_free_to_choose() {
    let mut rig = Rig::playing(BOTH_WAYS, "sovereign");
    assert_eq!(shown(&rig), (Place::Veranda, BoardLook::Pale));
    rig.press_all(&["Menu", "Settings", "Granite"]);
    assert!(!rig.has("The rock"));
    assert_eq!(shown(&rig), (Place::Veranda, BoardLook::Granite));
    rig.press("The place’s own");
    rig.win_against(Level::Novice);
    rig.win_against(Level::Apprentice);
    rig.assert_said("New place: The rock at dawn");
    rig.press_all(&["Climb on", "Play Tanalahy"]);
    assert_eq!(shown(&rig), (Place::Rock, BoardLook::Bedrock));
    rig.press_all(&["Menu", "Home", "Sokina"]);
    assert_eq!(shown(&rig).0, Place::Veranda);
    rig.press_all(&["Settings", "The rock at dawn", "Rosewood", "Home", "Play Sokina"]);
    assert_eq!(shown(&rig), (Place::Rock, BoardLook::Rosewood));
}

#[test]
fn the_first_releases_usual_board_becomes_the_places_own_and_a_chosen_one_stays() {
    let read = |text: &str| ron::from_str::<Settings>(text).unwrap().material;
    assert_eq!(
        [read("(material:Rosewood)"), read("(material:Granite)")],
        [BoardMaterial::OfThePlace, BoardMaterial::Granite]
    );
    let chosen = Settings { material: BoardMaterial::Rosewood, ..default() };
    assert_eq!(read(&ron::to_string(&chosen).unwrap()), BoardMaterial::Rosewood);
}

#[test]
fn taken_stones_lie_in_the_takers_bowl_which_is_in_sight_in_both_views() {
    let mut rig = Rig::playing(BOTH_WAYS, "human");
    rig.click("c3 d3");
    rig.press("Withdraw");
    for size in [(320.0, 568.0), (568.0, 320.0), (390.0, 844.0), (844.0, 390.0), (1920.0, 1080.0)].repeat(2) {
        rig.settings().switch_view();
        rig.resize(size.0, size.1);
        rig.settle();
        let lens = *rig.get::<Lens>();
        let stones: Vec<_> = rig.app.world_mut().query::<&Stone>().iter(rig.app.world()).collect();
        let taken: Vec<_> = stones.iter().filter(|stone| matches!(stone.home, Home::Bowl(_))).collect();
        assert_eq!(taken.len(), 2);
        assert!(
            taken
                .iter()
                .all(|stone| stone.position.distance(lens.bowls.centre(Side::White)) < lens.bowls.radius)
        );
        let window = Rect::new(0.0, 0.0, size.0, size.1);
        assert!(lens.bowls.outline().all(|rim| window.contains(lens.project(rim))), "{size:?}");
    }
}

#[test]
fn quality_is_lowered_on_a_slow_device_and_only_there() {
    for (frame, is_plain) in [(16, false), (33, false), (70, true)] {
        let mut rig = Rig::first_launch();
        rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(frame)));
        rig.app.insert_resource(fanorona::board::FrameRate::default());
        rig.press_all(&["Skip", "Play Sokina"]);
        rig.click("f2 e3");
        assert_eq!(rig.get::<Surroundings>().is_plain, is_plain, "{frame} ms");
        rig.press_all(&["Menu", "Settings", "General", "High"]);
        assert!(!rig.get::<Surroundings>().is_plain);
    }
}

#[test]
fn the_board_behind_home_plays_a_few_turns_and_rests_unless_motion_is_reduced() {
    let stones = |rig: &Rig| Side::ALL.map(|side| rig.get::<BoardView>().stones.on_board[side].len());
    let mut rig = Rig::at_home();
    assert!(stones(&rig).iter().all(|&count| count < 22));
    rig.press("Play Sokina");
    rig.click("f2 e3");
    let in_play = stones(&rig);
    rig.act(UiAction::go(Screen::HOME));
    assert_eq!(stones(&rig), in_play, "it ends where the game to be continued stands");

    let mut rig = Rig::at_home();
    rig.settings().reduced_motion = Some(true);
    rig.press_all(&["Play Sokina", "Menu", "Home"]);
    assert_eq!(stones(&rig), [22, 22]);
}

#[test]
fn home_leads_to_the_days_puzzle_and_to_a_friend_who_is_waiting() {
    let (mut rig, mut friend) = (Rig::at_home(), Rig::at_home());
    rig.get_mut::<Learning>()
        .days_solved
        .extend([1, 2, 4].map(|back| fanorona::base::Calendar::default().today() - back));
    rig.settle();
    rig.press("Puzzle of the day. 2 days running");
    assert_eq!(rig.screen(), practice::SCREEN);

    friend.press_all(&["Play a friend", "By link", "Start"]);
    friend.click("f2 e3");
    rig.paste(&friend.copy_link());
    rig.press_all(&["Menu", "Home", "Play Sokina", "Menu", "Home", "Play a friend. Your turn. in 1 game"]);
    rig.press("Your friend · By link");
    assert_eq!(rig.turns(), ["f2-e3A"]);
}
