//! Tasks as the browser sends them.

use fanorona_engine::{Game, Rating, Rules, Variant};
use fanorona_worker::{Reply, Task, Worker};

fn replies(worker: &mut Worker, task: &Task) -> Vec<Reply> {
    let (sent, mut replies) = (ron::to_string(task).unwrap(), Vec::new());
    worker.perform(&ron::from_str(&sent).unwrap(), &|| false, &mut |reply| replies.push(reply));
    replies
}

#[test]
fn a_rated_turn_is_played_on_every_board() {
    for variant in Variant::ALL {
        let game = Game::new(Rules { variant, ..Rules::STANDARD });
        let task = Task::ChooseRatedTurn { game: game.clone(), rating: Rating::nearest(1234), seed: 1 };
        let replies = replies(&mut Worker::default(), &task);
        assert!(matches!(&replies[..], [Reply::Turn(turn)] if game.legal_turns().contains(turn)));
    }
}

#[test]
fn a_rating_is_a_bare_number_within_the_scale() {
    assert_eq!(ron::to_string(&Rating::nearest(9000)).unwrap(), "2200");
    assert_eq!(ron::from_str("500"), Ok(Rating::MIN));
    for outside in ["499", "2201", "-1", "0"] {
        assert!(ron::from_str::<Rating>(outside).is_err(), "{outside}");
    }
}
