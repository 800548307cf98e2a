//! A seeded player who does everything in the wrong order. `MONKEY_ACTIONS` and `MONKEY_SEED` make a longer run.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use fanorona::{
    base::{Delivery, Inbox, Language, Screen},
    board::Choreography,
    editor,
    kit::{Canvas, Controls},
    storage::MemoryStore,
    view::{BoardUse, BoardView, Lens},
};
use fanorona_engine::{BySide, Game};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::rig::{CHAIN, Outside, Rig};

const KEYS: [Key; 12] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Tab,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
];
const ACTIONS_BETWEEN_RESTARTS: u64 = 2_500;

pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

fn act(rig: &mut Rig, random: &mut Xoshiro256PlusPlus) {
    let lens = *rig.get::<Lens>();
    let size = rig.get::<Canvas>().to_window(rig.get::<Canvas>().rect).size();
    let anywhere = Vec2::new(random.random(), random.random()) * size;
    let point = lens.project_point(lens.variant.points().iter().choose(random).unwrap());
    let control = rig
        .get::<Controls>()
        .all
        .choose(random)
        .map(|control| rig.get::<Canvas>().to_window(control.rect).center());
    let step = rig
        .get::<BoardView>()
        .choices
        .as_ref()
        .and_then(|choices| choices.steps().choose(random))
        .map(|step| [step.from, step.to].map(|point| lens.project_point(point)));
    match (random.random_range(0..100), step) {
        (0..30, Some([from, to])) => rig.drag_between(from, to),
        (..48, _) => rig.click_at(control.unwrap_or(point)),
        (48..52, _) => rig.tap_at(control.unwrap_or(point)),
        (52..57, _) => rig.tap_at(point),
        (57..59, _) => rig.drag_between(point, anywhere),
        (59..62, _) => {
            let phases = [
                TouchPhase::Started,
                TouchPhase::Moved,
                TouchPhase::Ended,
                TouchPhase::Ended,
                TouchPhase::Canceled,
            ];
            rig.finger(random.random_range(0..2), *phases.choose(random).unwrap(), point);
        }
        (62..64, _) => {
            let state = if random.random_bool(0.3) { ButtonState::Pressed } else { ButtonState::Released };
            rig.mouse_button(*[MouseButton::Left, MouseButton::Right].choose(random).unwrap(), state);
            rig.move_mouse(anywhere);
        }
        (64..74, _) => rig.strike(KEYS.choose(random).unwrap().clone()),
        (74..81, _) => rig.strike(Key::Character(
            ["a", "w", "e", "e", "a", "h", "u", "n", "v", "r", "m"].choose(random).copied().unwrap().into(),
        )),
        (81..92, _) => {
            let button = *GamepadButton::all().choose(random).unwrap();
            rig.pad_value(button, 1.0);
            rig.pad_value(button, 0.0);
        }
        (92, _) => rig.plug_pad(random.random_bool(0.8)),
        (93..95, _) => {
            rig.stick(Vec2::from_angle(random.random_range(0.0..6.3)) * f32::from(random.random_bool(0.3)))
        }
        (95, _) => rig.wheel(random.random_range(-3.0..3.0)),
        (96..98, _) => {
            rig.set_size(random.random_range(320..1400) as f32, random.random_range(320..900) as f32)
        }
        (98, _) => rig.settings().language = Language::ALL.choose(random).copied(),
        _ => {
            let link = rig.shown_game().map(fanorona_records::to_fragment).unwrap_or_default();
            let texts = [
                &link,
                &rig.get::<Outside>().clipboard,
                &link[..link.len() / 2],
                CHAIN,
                "1. f2e3 d5d4A 1-0",
                "1. e2e3 *\n\n1. d2e3 *",
                "1. a1a2",
            ];
            rig.get::<Inbox>().post(Delivery::Text(texts.choose(random).unwrap().to_string()));
        }
    }
}

#[test]
fn the_board_agrees_with_the_rules_and_play_can_always_go_on() {
    let seed = setting("MONKEY_SEED", 1);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    let mut visited = Vec::new();
    for action in 1..=setting("MONKEY_ACTIONS", 3_000) {
        if action.is_multiple_of(ACTIONS_BETWEEN_RESTARTS) {
            println!("seed {seed}: {action} actions, {} games kept", rig.library().game_ids().len());
            rig = Rig::on(&store);
        }
        act(&mut rig, &mut random);
        rig.frames(random.random_range(1..3));
        let place = (rig.screen(), rig.dialog());
        if !visited.contains(&place) {
            visited.push(place);
        }
        if rig.get::<Choreography>().is_idle() {
            let of_game = rig.shown_game().filter(|_| ![Screen::HOME, editor::SCREEN].contains(&place.0));
            let view = rig.get::<BoardView>();
            // A turn chosen in the list is shown in place of the game.
            let is_recalled = |game: &&Game| {
                view.usage == BoardUse::Watch
                    && (1..=game.turns().len())
                        .any(|turns| view.position == Some(game.position_before(turns)))
            };
            let expected = of_game
                .filter(|game| place.0 != Screen::PLAY || !is_recalled(game))
                .map_or(rig.get::<BoardView>().stones.on_board, |game| {
                    BySide::from_fn(|side| game.board().stones(side))
                });
            assert_eq!(rig.shown_stones(), expected, "action {action} in {place:?}");
        }
        let can_go_on = |rig: &Rig| rig.get::<Controls>().all.iter().any(|control| control.pressable);
        rig.run_until(can_go_on);
        assert_eq!(rig.library().trouble(), None);
    }
    println!("visited {visited:?}");
    assert!(visited.len() >= 12, "the monkey is stuck in {visited:?}");
}
