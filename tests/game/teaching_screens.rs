//! The review, You, the puzzles and the explorer fit every size and language.

use std::collections::BTreeSet;

use fanorona::{
    requests::{PracticeRequest, StudyRequest},
    storage::KeptReview,
    study::StudyCommand,
};

use crate::{
    fit::SMALLEST,
    puzzles::play_wrongly,
    review::lose_and_review,
    rig::Rig,
    samples::{played, review},
    teaching::solve,
    you::play_for_days,
};

/// Presses each button, and looks at what it brings.
fn inspect_each(rig: &mut Rig, labels: &[&str]) {
    for label in labels {
        rig.press(label);
        rig.assert_fits();
    }
}

#[test]
fn a_review_and_the_you_page_fit() {
    let mut rig = Rig::at_home();
    play_for_days(&mut rig, 8, 1);
    lose_and_review(&mut rig);
    rig.assert_fits();
    inspect_each(&mut rig, &["Where it turned", "Report", "See the", "Show me", "Next", "Close"]);
    while rig.dialog().is_none() {
        inspect_each(&mut rig, &["Try it again"]);
        solve(&mut rig);
        inspect_each(&mut rig, &["Next"]);
    }
    inspect_each(&mut rig, &["Every turn", "Menu", "Home", "You", "Puzzles", "Retry"]);
}

#[test]
fn every_kind_of_key_moment_fits_the_smallest_phone() {
    let (mut rig, mut seen) = (Rig::at_home(), BTreeSet::new());
    for record in (0..12).map(|seed| played(seed, 40)) {
        let game = record.game().clone();
        let review = review(&game, 1_000);
        rig.library().save_review(record.id, &KeptReview { game: game.clone(), review: review.clone() });
        rig.send(StudyRequest::Replay(Box::new(record)));
        for index in review.marked(None) {
            if seen.insert(review.illustrate(&game, index).unwrap().sentence.key) {
                for command in [StudyCommand::LookAt(index), StudyCommand::EveryTurn] {
                    rig.send(command);
                    rig.assert_fits_in(&SMALLEST);
                }
            }
        }
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn runs_the_rush_and_the_explorer_fit() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Run(None));
    play_wrongly(&mut rig);
    rig.assert_fits();
    rig.press("Try again");
    solve(&mut rig);
    rig.assert_fits();
    inspect_each(&mut rig, &["Show why", "Close", "Next", "Skip", "Skip", "Skip", "Skip"]);
    rig.send(PracticeRequest::Rush);
    inspect_each(&mut rig, &["Skip", "Skip", "Skip", "Close"]);
    rig.press_all(&["Menu", "Home", "Learn", "Openings"]);
    inspect_each(&mut rig, &["Explore", "Kobaka lava", "Practise this opening", "As Black"]);
}
