//! The explorer, and practice from it.

use fanorona::{
    base::{Delivery, Download, Downloaded, Host},
    board::Mark,
    openings, practice,
    requests::ExploreRequest,
    rules::{GameKind, Score},
    storage::MemoryStore,
};
use fanorona_engine::{Game, Level, Rules};
use fanorona_table::Seat;

use crate::{fit::SMALLEST, puzzles::play_wrongly, review::lose_and_review, rig::Rig, teaching::solve};

fn explore(rig: &mut Rig) {
    rig.press_all(&["Learn", "Openings", "Explore from the start"]);
}

#[test]
fn every_turn_has_its_name_and_value_and_the_place_outlives_a_reload() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press("Skip");
    explore(&mut rig);
    assert!(rig.label_with("Kobaka lava · d3-e3W").contains("for White"));
    rig.press("Havanana");
    let rows =
        rig.labels().into_iter().filter(|label| label.contains("for Black") || label.contains("level"));
    assert_eq!((rig.turns(), rows.count() >= 2), (vec!["d2-e3A".to_owned()], true));
    rig.play(&rig.game().legal_turns()[0]);

    let mut rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.turns().len()), (openings::SCREEN, 2));
    rig.press("Previous turn");
    assert_eq!(rig.turns(), ["d2-e3A"]);
    while rig.has("Practise this opening") {
        rig.play(&rig.game().legal_turns().pop().unwrap());
    }
    assert!(rig.has("Analyse") && !rig.marks(Mark::HintHead).is_empty());
}

#[test]
fn a_proved_result_takes_the_place_of_the_engines_opinion_and_a_bound_stands_beside_it() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().downloaded = Downloaded(|_| {
        let set_up = "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0 1; 9;";
        let turns = "e2-e3A 50/L, d3-e3A 21/D, f2-e3A 1, d2-e3A -48/DL, d3-e3W -300/DL";
        Some(format!("{set_up} {turns}\n").into_bytes().into())
    });
    explore(&mut rig);
    assert_eq!(
        rig.labels().into_iter().filter(|label| label.contains(" · ")).collect::<Vec<_>>(),
        [
            "Kobaka fohy · d3-e3A. Proved: a draw",
            "Havia · f2-e3A. About level",
            "Havanana · d2-e3A. A little worse for White. Proved: Black can at least draw",
            "Kobaka lava · d3-e3W. Losing for White",
            "Vaky loha · e2-e3A. Proved: Black wins",
        ]
    );
    rig.assert_fits_in(&SMALLEST);
}

#[test]
fn practice_says_whether_a_turn_is_proved_also_after_a_reload() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press("Skip");
    explore(&mut rig);
    rig.press_all(&["Practise this opening", "As White"]);
    rig.click("f2 e3");
    rig.assert_said("Proved: a draw. Now answer the reply.");
    let mut rig = Rig::on(&store);
    rig.assert_said("Proved: a draw.");
    rig.press("Undo");
    assert!(!rig.has_said("Proved"));
}

#[test]
fn a_turn_says_how_the_players_games_with_it_went() {
    let mut rig = Rig::at_home();
    lose_and_review(&mut rig);
    assert_eq!(rig.record().score(), Some(Score::Lost));
    let turns: Vec<_> = rig.record().game().turns().iter().map(ToString::to_string).collect();
    rig.press("Done");
    explore(&mut rig);
    let own_results: Vec<_> = rig.labels().into_iter().filter(|label| label.contains(" won, ")).collect();
    assert!(own_results.len() == 1 && own_results[0].contains(&turns[0]), "{own_results:?}");
    assert!(own_results[0].ends_with("With it: 0 won, 0 drawn, 1 lost"));
    rig.press(&own_results[0]);
    assert!(rig.labels().iter().any(|label| label.ends_with("Against it: 0 won, 0 drawn, 1 lost")));
}

#[test]
fn practice_refutes_a_wrong_turn_and_comes_to_an_end() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Learn", "Openings", "Kobaka lava", "Practise this opening", "As Black"]);
    assert_eq!(rig.screen(), practice::SCREEN);
    play_wrongly(&mut rig);
    assert!(!rig.marks(Mark::HurtHead).is_empty());
    rig.press("Show me");
    assert_eq!(rig.turns().len(), 3);
    rig.press_all(&["Close", "Try again"]);
    solve(&mut rig);
    rig.press_all(&["Another line", "Menu", "Openings"]);
    assert_eq!((rig.screen(), rig.turns()), (openings::SCREEN, vec!["d3-e3W".to_owned()]));
}

#[test]
fn a_tree_that_cannot_be_fetched_can_be_asked_for_again() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().downloaded = Downloaded(|_| None);
    explore(&mut rig);
    rig.deliver(Delivery::Fetched(Download::Openings));
    rig.label_with("That could not be downloaded");
    rig.press("Try again");
    assert_eq!(rig.platform().fetches, [Download::Puzzles, Download::Openings, Download::Openings]);
    rig.get_mut::<Host>().downloaded = Downloaded::default();
    rig.deliver(Delivery::Fetched(Download::Openings));
    assert!(rig.has("Havia"));
}

#[test]
fn looking_up_the_game_in_play_counts_as_help() {
    let mut rig = Rig::at_home();
    rig.press("Play Sokina");
    rig.click("f2 e3");
    let reply = rig.record().game().turns()[1].clone();
    rig.press_all(&["Menu", "Home", "Learn", "Openings", "Havia"]);
    assert!(!rig.record().helped);
    rig.play(&reply);
    assert!(rig.record().helped);
}

#[test]
fn a_turn_that_only_leads_to_the_same_position_gets_no_results() {
    let mut rig = Rig::at_home();
    let mut game = Game::new(Rules::STANDARD);
    for turn in "d2-e3A e5-f4A h1-h2A f4-g5W-h4A".split(' ') {
        game.play_turn(&turn.parse().unwrap()).unwrap();
    }
    rig.begin(GameKind::Free, Seat::Computer(Level::Novice), game.clone());
    rig.resign();
    for (line, has_results) in [("d2-e3A e5-f4A h1-h2A", true), ("d2-e3A e5-f4A-g5W h1-h2A", false)] {
        game.truncate(0);
        for turn in line.split(' ') {
            game.play_turn(&turn.parse().unwrap()).unwrap();
        }
        rig.send(ExploreRequest(Box::new(game.clone())));
        assert_eq!((rig.shows("h4A"), rig.shows(" won, ")), (true, has_results), "{line}");
    }
}
