//! Offers, once in a game against the computer that is long lost, to resign and see why.

use bevy::prelude::*;
use fanorona_engine::{Level, Side};
use fanorona_table::{Action, Event};

use crate::{
    base::Phase,
    requests::StudyRequest,
    rules::{Amendment, GameEvent, GameRecord, InPlay, Intent},
};

const OFFER: &str = "give-up";
/// The player's own turns through which the gap has to have stood.
const TURNS_BEHIND: usize = 4;
const LEAST_GAP: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GiveUp>().init_resource::<GivingUp>().add_systems(Update, offer.in_set(Phase::React));
}

/// The player's answer.
#[derive(Message, Debug, Clone, Copy)]
pub(super) struct GiveUp(pub bool);

#[derive(Resource, Debug, Default, PartialEq)]
pub enum GivingUp {
    #[default]
    Unoffered,
    /// Playing on declines it too.
    Offered {
        stones_behind: usize,
    },
    Accepted,
}

/// By how many stones, if the player is far behind at the start of this turn and of the last few.
fn long_behind(record: &GameRecord) -> Option<usize> {
    let (game, own, opponent) = (record.game(), record.lone_person()?, record.opponent()?);
    // The weakest throw a smaller lead away.
    let odds = if opponent.rating() < Level::Player.rating() { 3 } else { 2 };
    let gap = |back: usize| {
        let position = game.position_before(game.turns().len().checked_sub(2 * back)?);
        let stones = |side: Side| position.stones(side).len();
        let gap = stones(own.other()).saturating_sub(stones(own));
        (gap >= LEAST_GAP && stones(own.other()) >= odds * stones(own)).then_some(gap)
    };
    let is_own_turn = record.table.to_move() == Some(own) && game.chain().is_empty();
    gap(0).filter(|_| {
        is_own_turn && game.rules().vela.is_none() && (1..TURNS_BEHIND).all(|back| gap(back).is_some())
    })
}

fn offer(
    mut events: MessageReader<GameEvent>,
    mut answers: MessageReader<GiveUp>,
    in_play: Res<InPlay>,
    mut giving_up: ResMut<GivingUp>,
    mut intents: MessageWriter<Intent>,
    mut study: MessageWriter<StudyRequest>,
) {
    let Some(record) = in_play.get() else { return };
    for event in events.read() {
        let was = std::mem::take(&mut *giving_up);
        match (event, long_behind(record).filter(|_| !record.said.contains(OFFER))) {
            (GameEvent::Table(Event::Ended(_)), _) if was == GivingUp::Accepted => {
                study.write(StudyRequest::Review(Box::new(record.clone())));
            }
            (GameEvent::Table(Event::TurnEnded { .. }), Some(stones_behind)) => {
                *giving_up = GivingUp::Offered { stones_behind };
                intents.write(Intent::Amend(Amendment::Said(OFFER)));
            }
            _ => {}
        }
    }
    for &GiveUp(accepts) in answers.read() {
        let was_offered = std::mem::take(&mut *giving_up) != GivingUp::Unoffered;
        if accepts
            && was_offered
            && let Some(side) = record.lone_person()
        {
            *giving_up = GivingUp::Accepted;
            intents.write(Intent::Act(side, Action::Resign));
        }
    }
}
