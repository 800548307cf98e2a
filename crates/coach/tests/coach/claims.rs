//! Checks what each sentence says, from its key and arguments, against the rules and the tables.

use std::fmt::Debug;
use std::str::FromStr;

use fanorona_coach::Explanation;
use fanorona_engine::{Capture, Game, Limits, Point, Score, Turn, Verdict};
use fanorona_message::{Arg, Message};

use crate::common::{TABLES, after, after_all, can_capture, engine, takes};

/// Far more than the review that made the claim was given.
const PROOF_NODES: u64 = 300_000;

/// A sentence about `played` in `game`.
pub struct Claim<'a> {
    pub game: &'a Game,
    pub played: &'a Turn,
    pub explanation: &'a Explanation,
    pub message: Message,
}

impl Claim<'_> {
    pub fn check(&self) {
        let Claim { game, played, explanation, .. } = *self;
        let (better, answering) = (&explanation.better[0], after(game, played));
        assert_eq!(&explanation.played[0], played);
        assert_ne!(after(game, better).position(), answering.position());
        assert_eq!(
            self.read::<String>("opponent"),
            answering.position().side_to_move().to_string().to_lowercase()
        );
        if !self.message.key.starts_with("explain-warn") {
            assert_eq!(&self.read::<Turn>("better"), better);
        }
        after_all(game, &explanation.played);
        after_all(game, &explanation.better);

        match self.message.key.strip_prefix("explain-").unwrap() {
            "should-approach" => self.parts_from_better_by(Capture::Withdrawal, Capture::Approach),
            "should-withdraw" => self.parts_from_better_by(Capture::Approach, Capture::Withdrawal),
            "warn-wrong-capture" => {
                let way = better.steps().iter().find(|step| step.to == self.read("at")).unwrap().capture;
                let other =
                    if way == Some(Capture::Approach) { Capture::Withdrawal } else { Capture::Approach };
                self.parts_from_better_by(other, way.unwrap());
            }
            key @ ("stop-was-safe" | "stop-was-better") => {
                assert!(played.steps().starts_with(better.steps()));
                assert_eq!((end_of(better), end_of(played)), (self.read("stop"), self.read("end")));
                assert_eq!(can_capture(&after(game, better)), key == "stop-was-better");
                self.turn_takes_stones(&answering);
            }
            key @ ("stopped-short" | "chain-missed" | "capture-missed") => {
                assert_eq!(
                    (takes(game, played), takes(game, better)),
                    (self.read("took"), self.read("stones"))
                );
                assert!(takes(game, better) > takes(game, played));
                assert_eq!(better.steps().len() == 1, key == "capture-missed");
                if key == "stopped-short" {
                    assert!(better.steps().starts_with(played.steps()));
                    assert_eq!(end_of(played), self.read("stop"));
                }
            }
            "warn-take-more" => assert!(takes(game, better) > takes(game, played)),
            "line-open" => {
                self.turn_takes_stones(&answering);
                self.one_step_takes_the_line(answering);
            }
            "stones-open" | "warn-capture" => self.turn_takes_stones(&answering),
            key @ ("trap" | "warn-trap") => {
                let forced = if key == "trap" { self.read("forced") } else { explanation.played[2].clone() };
                self.forced_capture_costs_more(&after(&answering, &self.read("bait")), &forced);
            }
            "sacrifice-missed" => self.forced_capture_costs_more(&after(game, better), &self.read("forced")),
            "no-safe-step" | "warn-no-safe-step" => {
                let cornered = after(&answering, &self.read("turn"));
                assert!(cornered.outcome().is_none());
                assert!(cornered.legal_turns().iter().all(|turn| can_capture(&after(&cornered, turn))));
            }
            "win-missed" => assert!(is_lost(&after(game, better))),
            "win-slipped" | "warn-win-slips" => {
                assert!(is_lost(&after(game, better)) && !is_lost(&answering))
            }
            "loses" | "warn-loses" => assert!(is_lost(&after(&answering, &self.read("turn")))),
            "exchange" | "warn-exchange" => {
                let (start, end) = (game.position(), after_all(game, &explanation.played).position());
                let gone = |side| start.stones(side).len() - end.stones(side).len();
                let side = explanation.side;
                assert_eq!((gone(side), gone(side.other())), (self.read("lost"), self.read("took")));
            }
            // These state only the engine's opinion.
            "weaker" | "warn-weaker" => {}
            key => panic!("nothing checks {key}"),
        }
    }

    fn read<T: FromStr<Err: Debug>>(&self, name: &str) -> T {
        read(&self.message, name)
    }

    fn turn_takes_stones(&self, game: &Game) {
        assert_eq!(takes(game, &self.read("turn")), self.read::<usize>("stones"));
        assert!(self.read::<usize>("stones") > 0);
    }

    fn parts_from_better_by(&self, chosen: Capture, right: Capture) {
        let (played, better) = (self.played.steps(), self.explanation.better[0].steps());
        let index = played.iter().position(|step| step.to == self.read("at")).unwrap();
        assert_eq!((&played[..index], played[index].to), (&better[..index], better[index].to));
        assert_eq!(played[index].from, better[index].from);
        assert_eq!((played[index].capture, better[index].capture), (Some(chosen), Some(right)));
    }

    fn one_step_takes_the_line(&self, mut game: Game) {
        let ends: [Point; 2] = [self.read("from"), self.read("to")];
        let takes_line = |&step: &_| {
            let victims = game.victims(step);
            game.play_step(step).unwrap();
            matches!(victims[..], [near, .., far] if ends == [near, far] || ends == [far, near])
        };
        assert!(self.read::<Turn>("turn").steps().iter().any(takes_line));
    }

    fn forced_capture_costs_more(&self, game: &Game, forced: &Turn) {
        assert!(game.legal_turns().iter().all(|turn| takes(game, turn) > 0));
        self.turn_takes_stones(&after(game, forced));
        assert!(self.read::<usize>("stones") > takes(game, forced));
    }
}

pub fn read<T: FromStr<Err: Debug>>(message: &Message, name: &str) -> T {
    match message.args.iter().find(|(known, _)| *known == name) {
        Some((_, Arg::Text(text))) => text.parse().unwrap(),
        Some((_, Arg::Count(count))) => count.to_string().parse().unwrap(),
        other => panic!("{name} is {other:?}"),
    }
}

pub fn end_of(turn: &Turn) -> Point {
    turn.steps().last().unwrap().to
}

/// Whether the side to move loses by force: by the rules, the tables or a proof found afresh.
pub fn is_lost(game: &Game) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(game.position().side_to_move().other());
    }
    if TABLES.probe(game.rules(), game.position()).is_some_and(|verdict| !matches!(verdict, Verdict::Loss(_)))
    {
        return false;
    }
    let limits = Limits { nodes: Some(PROOF_NODES), ..Limits::default() };
    let is_proved = std::cell::Cell::new(false);
    engine().analyse(game, limits, &|| is_proved.get(), &mut |so_far| {
        is_proved.set(matches!(so_far.lines[0].score, Score::Loss(_)));
    });
    is_proved.get()
}
