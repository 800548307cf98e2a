//! Jobs as the browser sends them.

use fanorona_engine::{Game, Position, Rating, Rules, Score, Tables, Variant};
use fanorona_worker::{Job, JobReply, Worker};

fn replies(worker: &mut Worker, job: &Job) -> Vec<JobReply> {
    let (sent, mut replies) = (ron::to_string(job).unwrap(), Vec::new());
    worker.run(&ron::from_str(&sent).unwrap(), &|| false, &mut |reply| replies.push(reply));
    replies
}

#[test]
fn a_rated_turn_is_played_on_every_board() {
    for variant in Variant::ALL {
        let game = Game::new(Rules { variant, ..Rules::STANDARD });
        let job = Job::ChooseRatedTurn { game: game.clone(), rating: Rating::nearest(1234), seed: 1 };
        let replies = replies(&mut Worker::default(), &job);
        assert!(matches!(&replies[..], [JobReply::Turn(turn)] if game.legal_turns().contains(turn)));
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

#[test]
fn an_ending_is_counted_to_the_end_of_the_game() {
    let mut worker = Worker::default();
    worker.set_tables(Tables::from_bytes(include_bytes!("../../../assets/endings.bin").as_slice()).unwrap());
    let game = Game::from_position(Rules::STANDARD, Position::parse("9/4B4/9/7W1/2W1W4 w", None).unwrap());
    let replies = replies(&mut worker, &Job::Analyse(game.unwrap()));
    let [JobReply::ExactScores(scores)] = &replies[..] else { panic!("{replies:?}") };
    let score = |text: &str| scores.iter().find(|(turn, _)| turn.to_string() == text).unwrap().1;
    assert_eq!((scores[0].1, score("h2-g2")), (Score::Win(4), Score::Win(4)));
    assert!(matches!(score("c1-b1"), Score::Win(5..)));
}
