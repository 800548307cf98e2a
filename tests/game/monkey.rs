//! A seeded player who does everything in the wrong order. `MONKEY_ACTIONS` and `MONKEY_SEED` make a longer run.

use std::{cell::RefCell, collections::HashSet};

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use fanorona::{
    base::{Delivery, Dialog, Inbox, Language, Navigation, NodeAction, Screen},
    board::Choreography,
    editor,
    kit::{Canvas, Controls},
    launch::Launch,
    online::{LiveGame, Online},
    requests::{PlayRequest, ShowClub, ShowLive},
    rules::{GameKind, GameRecord, InPlay},
    screens::{CODE, INVITE, INVITED, SERVER, WALL},
    storage::MemoryStore,
    study,
    view::{BoardUse, BoardView, Lens},
};
use fanorona_engine::{BySide, Game, Level, Rules};
use fanorona_table::{Clock, Seat, Table, TimeControl};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::rig::{CHAIN, ClubNight, FakePlatform, Rig, TestServer, library_in};
use crate::run_length::setting;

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
        (44..48, _) if let Some(node) = rig.nodes().choose(random) => {
            let actions = [
                NodeAction::Press,
                NodeAction::Press,
                NodeAction::Focus,
                NodeAction::SetText("e2 e3".to_owned()),
            ];
            rig.get::<Inbox>().post(Delivery::Node(node.id, actions.choose(random).unwrap().clone()));
        }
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
            ["a", "w", "e", "e", "a", "h", "u", "n", "v", "r", "m", "t", "p", "l", "c", "k"]
                .choose(random)
                .copied()
                .unwrap()
                .into(),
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
                &rig.get::<FakePlatform>().clipboard,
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

/// One action, and what must hold after it. Gives where it has led.
fn act_and_check(rig: &mut Rig, random: &mut Xoshiro256PlusPlus, action: u64) -> (Screen, Option<Dialog>) {
    // The report has a position of its own beside it.
    let has_report = |rig: &Rig| rig.get::<Navigation>().is_open(study::REPORT);
    let had_report = has_report(rig);
    act(rig, random);
    rig.frames(random.random_range(1..3));
    // A button is carried out after its frame is drawn.
    rig.frames(usize::from(had_report && !has_report(rig)));
    let place = (rig.screen(), rig.dialog());
    if rig.get::<Choreography>().is_idle() {
        let of_game = rig
            .shown_game()
            .filter(|_| ![Screen::HOME, Screen::CLUB, WALL, INVITED, editor::SCREEN].contains(&place.0));
        let of_game = of_game.filter(|_| !has_report(rig));
        let view = rig.get::<BoardView>();
        // A turn chosen in the list is shown in place of the game.
        let is_recalled = |game: &&Game| {
            view.usage == BoardUse::Watch
                && (1..=game.turns().len()).any(|turns| view.position == Some(game.position_before(turns)))
        };
        let expected = of_game
            .filter(|game| ![Screen::PLAY, Screen::LIVE].contains(&place.0) || !is_recalled(game))
            .map_or(rig.get::<BoardView>().stones.on_board, |game| {
                BySide::from_fn(|side| game.board().stones(side))
            });
        assert_eq!(rig.shown_stones(), expected, "action {action} in {place:?}");
    }
    let can_go_on = |rig: &Rig| rig.get::<Controls>().all.iter().any(|control| control.pressable);
    rig.run_until(can_go_on);
    assert_eq!(rig.library().error(), None);
    // What it types there could be anyone's address.
    if rig.dialog() == Some(SERVER) {
        rig.get_mut::<Navigation>().close();
    }

    place
}

#[test]
fn the_board_agrees_with_the_rules_and_play_can_always_go_on() {
    let seed = setting("MONKEY_SEED", 1, 1);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    let mut visited = HashSet::new();
    for action in 1..=setting("MONKEY_ACTIONS", 3_000, 10_000) {
        if action.is_multiple_of(ACTIONS_BETWEEN_RESTARTS) {
            println!("seed {seed}: {action} actions, {} games kept", rig.library().game_ids().len());
            rig = Rig::on(&store);
        }
        visited.insert(act_and_check(&mut rig, &mut random, action));
    }
    println!("visited {visited:?}");
    assert!(visited.len() >= 12, "the monkey is stuck in {visited:?}");
}

#[test]
fn in_two_tabs_no_game_doubles_and_none_goes_on_by_itself() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1, 1));
    let store = MemoryStore::default();
    // Each tab's games have seeds of their own.
    let open = |action: u64| Rig::new(library_in(&store), Launch { seed: Some(action << 32), ..default() });
    // A side line that was played just before leaving a tab is still saved, in that tab's next frame.
    let played = || {
        let games = library_in(&store)
            .games()
            .into_iter()
            .map(|record| GameRecord { notes: String::new(), ..record });
        (games.collect::<Vec<_>>(), store.entries().get("progress").cloned())
    };
    let (mut other, mut rig, mut shared) = (open(0), open(1), 0);
    let actions = setting("MONKEY_ACTIONS", 1_500, 10_000);
    for action in 2..=4 * actions {
        // Searches end at different frames from run to run, so it goes on until it has seen enough.
        if action > actions && shared >= 10 {
            break;
        }
        match random.random_range(0..300) {
            0..2 => (other, rig) = (rig, open(action)),
            2..30 => {
                (other, rig) = (rig, other);
                rig.come_to_front();
                rig.frames(1);
            }
            30..34 => {
                let clock = Some(TimeControl::new(1, 1));
                let table = Table::new(
                    BySide::new(Seat::Person, Seat::Computer(Level::Novice)),
                    Game::new(Rules::STANDARD),
                );
                let record = GameRecord::new(GameKind::Ladder, table.with_clock(clock.map(Clock::new)), 0);
                rig.app.world_mut().write_message(PlayRequest::Begin(Box::new(record)));
                rig.frames(2);
            }
            34..70 => {
                let before = played();
                other.skip(random.random_range(0..100));
                other.frames(2);
                assert_eq!(played(), before, "action {action}");
                let [ours, theirs] = [&rig, &other].map(|tab| tab.get::<InPlay>().get());
                if let Some((ours, theirs)) = ours.zip(theirs).filter(|(ours, theirs)| ours.id == theirs.id) {
                    assert_eq!(ours.game(), theirs.game(), "action {action}");
                    shared += 1;
                }
            }
            _ => _ = act_and_check(&mut rig, &mut random, action),
        }
    }
    // A win that is undone is two games, and a file's games share a seed.
    let games = rig.library().games();
    let begun =
        games.iter().filter(|record| ![GameKind::AfterWin, GameKind::Imported].contains(&record.kind));
    let seeds: Vec<u64> = begun.map(|record| record.seed).filter(|&seed| seed != 0).collect();
    assert_eq!(HashSet::<&u64>::from_iter(&seeds).len(), seeds.len());
    assert!(shared >= 10 && seeds.len() >= 10, "{shared} looks at a shared game, of {} games", seeds.len());
}

/// Leads a monkey that has wandered off back to a live game: one that is on, the other's invitation, or a new one.
fn lead_back(rig: &mut Rig, other: &Rig, random: &mut Xoshiro256PlusPlus) {
    let is_on =
        rig.get::<Online>().games().iter().rfind(|game| game.is_playing()).map(|game| game.at().clone());
    let invitation = other.get::<Online>().games().iter().find(|game| game.is_invitation());
    match (is_on, invitation.and_then(|game| Some((game.ticket().code.as_ref()?, &game.at().server)))) {
        (Some(at), _) if random.random_bool(0.9) => _ = rig.app.world_mut().write_message(ShowLive(at)),
        // It may be holding a stick, so the game need not come to rest.
        _ if rig.screen() == INVITED && rig.has("Show me the rules") => rig.strike(Key::Enter),
        (_, Some((code, server))) => {
            rig.get::<Inbox>().post(Delivery::Text(format!("#join={}&at={server}", code.as_str())))
        }
        _ => rig
            .get_mut::<Navigation>()
            .open(*[Dialog::FRIEND, INVITE, CODE, Dialog::ANYONE].choose(random).unwrap()),
    }
}

#[test]
fn two_monkeys_on_a_bad_line_end_up_with_the_same_games() {
    let (mut server, mut random) =
        (TestServer::new(), Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1, 1)));
    let stores = [MemoryStore::default(), MemoryStore::default()];
    let [mut rig, mut other] = [0, 1].map(|index| server.player_on("Maki", &stores[index]));
    other.accept(&rig.invite(&[]));
    other.wait_for(Rig::is_playing_live);
    let (mut visited, mut turn) = (HashSet::new(), 0);
    for action in 1..=setting("MONKEY_ACTIONS", 2_000, 10_000) {
        match random.random_range(0..1000) {
            0 => server.restart("games"),
            1..3 => rig = Rig::on(&stores[turn]),
            3..6 => server.cut(),
            6..60 => server.reconnect(),
            60..200 => (rig, other, turn) = (other, rig, 1 - turn),
            200..260 if !rig.is_playing_live() => lead_back(&mut rig, &other, &mut random),
            _ => _ = visited.insert(act_and_check(&mut rig, &mut random, action)),
        }
    }
    server.reconnect();
    let is_settled = |game: &LiveGame| game.is_gone() || game.is_synced() && game.unsent().count() == 0;
    let played = |game: &LiveGame| game.shown().map(|table| table.game().clone());
    // Either may have input still to read, or news still on its way.
    let other = RefCell::new(other);
    rig.wait_only_for(|rig| {
        other.borrow_mut().frames(1);
        let other = other.borrow();
        let (ours, theirs) = (rig.get::<Online>(), other.get::<Online>());
        let agrees = |game: &LiveGame| theirs.game(game.at()).is_none_or(|same| played(same) == played(game));
        ours.games().iter().chain(theirs.games()).all(is_settled)
            && ours.games().iter().filter(|game| game.is_playing()).all(agrees)
    });
    let mut other = other.into_inner();
    let finished = rig
        .library()
        .games()
        .into_iter()
        .filter(|record| record.kind == GameKind::Live && !record.is_unfinished());
    let finished: Vec<_> = finished.collect();
    for record in &finished {
        // One that was forgotten is kept as far as it went.
        let theirs = other.library().game(record.id).filter(|theirs| !theirs.is_unfinished());
        assert!(
            theirs.is_none_or(|theirs| theirs.game() == record.game()
                && theirs.table.conclusion() == record.table.conclusion())
        );
    }
    println!("{} live games finished; visited {visited:?}", finished.len());
    assert!(
        visited.iter().filter(|(screen, _)| *screen == Screen::LIVE).count() >= 3,
        "stuck in {visited:?}"
    );
}

#[test]
fn an_organiser_and_a_member_who_press_everything_still_see_the_same_club() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1, 1));
    let night = ClubNight::new();
    let (mut other, _guests) = (night.phone("Fara"), ["Koto", "Soa", "Lova"].map(|name| night.guest(name)));
    let (mut rig, mut visited) = (night.host, HashSet::new());
    let mut tickets = [&rig, &other].map(|rig| rig.get::<Online>().club().unwrap().ticket.clone());
    for action in 1..=setting("MONKEY_ACTIONS", 800, 10_000) {
        match random.random_range(0..100) {
            0..4 => {
                (rig, other) = (other, rig);
                tickets.swap(0, 1);
            }
            4..20 if ![Screen::CLUB, WALL].contains(&rig.screen()) => {
                _ = rig.app.world_mut().write_message(ShowClub(tickets[0].clone()))
            }
            _ => _ = visited.insert(act_and_check(&mut rig, &mut random, action)),
        }
        // These would end the evening for both.
        if ["for good", "Nobody can play", "only the organiser can give", "leaves the club"]
            .iter()
            .any(|words| rig.shows(words))
        {
            rig.get_mut::<Navigation>().close_all();
        }
        rig.settings().language = Some(Language::English);
    }
    for (rig, ticket) in [&mut rig, &mut other].into_iter().zip(tickets) {
        rig.app.world_mut().write_message(ShowClub(ticket));
    }
    let other = RefCell::new(other);
    rig.wait_only_for(|rig| {
        other.borrow_mut().frames(1);
        rig.club().zip(other.borrow().club()).is_some_and(|(ours, theirs)| ours.view == theirs.view)
    });
    println!("visited {visited:?}");
    assert!(
        visited.iter().filter(|(screen, _)| *screen == Screen::CLUB).count() >= 4,
        "stuck in {visited:?}"
    );
}
