//! What the opponents say, and the climb to the last of them.

use fanorona::{
    base::{Language, Locale, Screen},
    hud,
    play::{EPILOGUE, Occasion, RESULT},
    rules::GameKind,
    storage::MemoryStore,
    study,
    view::{BoardView, Cue},
};
use fanorona_coach::lessons;
use fanorona_engine::{Level, Side};
use fanorona_portraits::Expression;
use fanorona_table::Seat;

use crate::rig::Rig;

/// a3-b3 takes five, and Black's last stone is far away.
const FIVE_IN_A_ROW: &str = "8B/9/W1BBBBB2/9/W8 w";

fn remarks(rig: &mut Rig) -> Vec<String> {
    let speech = std::mem::take(&mut rig.platform().speech);
    speech
        .into_iter()
        .filter(|line| ["Sokina: ", "Maki: ", "Fosa: ", "Omby: "].iter().any(|name| line.starts_with(name)))
        .collect()
}

#[test]
fn a_character_greets_and_praises_a_chain_but_never_in_the_same_words_twice() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, FIVE_IN_A_ROW, "apprentice");
    assert_eq!(remarks(&mut rig), ["Maki: Hello! Watch me leap."]);
    let mut heard = Vec::new();
    for _ in 0..3 {
        rig.click("a3 b3");
        heard.extend(remarks(&mut rig));
        rig = Rig::on(&store);
        rig.press("Undo");
    }
    heard.sort();
    assert_eq!(heard, ["Maki: 5 in one turn! Teach me that!", "Maki: Not that many! Oh, but it was pretty."]);
}

#[test]
fn the_next_game_does_not_repeat_the_last_even_after_a_reload() {
    let store = MemoryStore::default();
    let games = [(); 4].map(|()| {
        let mut rig = Rig::playing_on(&store, "9/9/W1BBBBB2/9/W8 w", "apprentice");
        rig.click("a3 b3");
        remarks(&mut rig).pop().unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from(games.clone()).len(), 4, "{games:?}");
}

#[test]
fn a_remark_has_a_voice_and_outlasts_slow_frames() {
    let mut rig = Rig::playing(FIVE_IN_A_ROW, "novice");
    assert!(rig.platform().cues.contains(&Cue::Voice(Level::Novice, Expression::Pleased)));
    for _ in 0..2 {
        rig.skip(20);
        assert!(rig.get::<BoardView>().players[Side::Black].remark.is_some());
    }
}

#[test]
fn the_opponent_looks_at_the_stone_in_the_players_hand() {
    let mut rig = Rig::playing("4B4/9/9/9/W7W w", "novice");
    let mut gaze_after = |points| {
        rig.click(points);
        rig.app.world_mut().run_system_cached(|seat: hud::Seat| seat.gaze()).unwrap()
    };
    assert_eq!(["", "a1", "i1"].map(&mut gaze_after), [None, Some(-1.0), Some(1.0)]);
}

#[test]
fn a_remark_goes_by_itself_and_can_be_switched_off_leaving_the_face() {
    let mut rig = Rig::playing(FIVE_IN_A_ROW, "novice");
    assert!(rig.get::<BoardView>().players[Side::Black].remark.is_some());
    rig.run_until(|rig| rig.get::<BoardView>().players[Side::Black].remark.is_none());
    rig.press_all(&["Menu", "Settings", "Play", "Opponents speak", "Back"]);
    remarks(&mut rig);
    rig.click("a3");
    rig.click_at(rig.place("b3"));
    rig.run_until(|rig| rig.get::<BoardView>().players[Side::Black].mood == Expression::Dismayed);
    rig.settle();
    assert_eq!(remarks(&mut rig), [""; 0]);
}

#[test]
fn a_trap_is_spoken_of_only_once_it_has_sprung() {
    let (mut rig, mut spoken) = (Rig::at_home(), 0);
    for task in &lessons().iter().find(|lesson| lesson.id == "sacrifice").unwrap().tasks {
        let mut game = task.exercise.start().clone();
        game.play_turn(&task.exercise.hint(&game).unwrap()).unwrap();
        rig.begin(GameKind::Free, Seat::Computer(Level::Master), game);
        let is_of_a_trap = |remark: &String| {
            ["bite first", "bait", "limp", "easy meal"].iter().any(|words| remark.contains(words))
        };
        assert!(!remarks(&mut rig).iter().any(is_of_a_trap));
        rig.play(&rig.turn_of(Level::Master));
        let has_sprung = rig.record().is_unfinished() && rig.record().taken_by(2) > rig.record().taken_by(1);
        assert_eq!(remarks(&mut rig).iter().any(is_of_a_trap), has_sprung);
        spoken += usize::from(has_sprung);
    }
    assert!(spoken > 0);
}

#[test]
fn in_a_whole_game_a_character_speaks_only_now_and_then() {
    let mut rig = Rig::at_home();
    rig.press("Play Sokina");
    let mut heard = remarks(&mut rig);
    while rig.record().is_unfinished() {
        rig.play(&rig.turn_of(Level::Master));
        heard.extend(remarks(&mut rig));
    }
    assert!((2..=4 + rig.turns().len() / 4).contains(&heard.len()), "{heard:?}");
    assert!(heard.last().unwrap().starts_with("Sokina: You won!"), "{heard:?}");
}

#[test]
fn each_character_has_its_own_words_in_every_language() {
    for language in Language::ALL {
        let locale = Locale::if_downloaded(language, &Default::default()).unwrap();
        let lines = Occasion::ALL.iter().flat_map(|occasion| occasion.lines).copied();
        let keys: Vec<&str> = lines.chain(["character-introduction"]).collect();
        let say =
            |key, level| locale.say(&fanorona::base::Phrase::new(key).with("level", level).with("count", 5));
        let lines: std::collections::BTreeSet<String> =
            keys.iter().flat_map(|key| Level::ALL.map(|level| say(*key, level))).collect();
        assert_eq!(lines.len(), keys.len() * Level::ALL.len(), "{language:?}");
    }
}

#[test]
fn a_win_stamps_its_star_and_reveals_who_is_next_and_the_last_has_an_ending() {
    let mut rig = Rig::at_home();
    rig.win_against(Level::Novice);
    rig.assert_said("A star, for no hint and no undo. Maki will see you now");
    assert_eq!((rig.dialog(), rig.platform().cues.last()), (Some(RESULT), Some(&Cue::Star)));
    assert_eq!(rig.focused(), "Climb on");
    assert!(!rig.has("Undo") && !rig.has("Play a vela"));
    rig.press("More");
    assert!(rig.has("Share") && rig.has("Undo") && rig.has("Play a vela"));
    Level::ALL[1..].iter().for_each(|&level| rig.win_against(level));
    rig.press("The end of the story");
    rig.assert_said("The falcon folds its wings");
    assert!(rig.platform().cues.contains(&Cue::Ending));
    rig.press_all(&["Home", "The climb", "The end of the story"]);
    assert_eq!(rig.dialog(), Some(EPILOGUE));
    rig.win_against(Level::Sovereign);
    assert!(!rig.has("The end of the story"));
}

#[test]
fn after_a_loss_the_main_button_is_review_and_home_keeps_the_score() {
    let mut rig = Rig::at_home();
    rig.press("Play Sokina");
    rig.click("f2 e3");
    rig.resign();
    assert_eq!(rig.focused(), "Review");
    rig.press("Home");
    assert!(rig.has("Sokina. Novice. You: 0 won, 1 lost"));
}

/// White shuffles in its corner, far behind, until it is asked.
fn long_lost(store: &MemoryStore) -> Rig {
    let mut rig = Rig::playing_on(store, "5BBBB/5BBBB/8B/9/W8 w", "novice");
    for turn in 0..3 {
        assert!(!rig.has("Resign and review"), "after {turn} turns");
        rig.play(&rig.turn_of(Level::Master));
    }
    rig.assert_said("8 stones behind");
    rig
}

#[test]
fn a_long_lost_game_offers_once_to_resign_and_review() {
    let mut rig = long_lost(&MemoryStore::default());
    rig.press("Resign and review");
    assert_eq!((rig.screen(), rig.dialog()), (study::SCREEN, Some(study::REPORT)));
    assert_eq!(rig.record().table.conclusion().unwrap().winner(), Some(Side::Black));

    let store = MemoryStore::default();
    long_lost(&store).press("Keep playing");
    let mut rig = Rig::on(&store);
    rig.press("Undo");
    rig.play(&rig.turn_of(Level::Master));
    assert!(rig.screen() == Screen::PLAY && rig.record().is_unfinished() && !rig.has("Resign and review"));
}
