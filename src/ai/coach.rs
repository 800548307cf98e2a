//! The coach: holds the computer's reply back after a blunder.

use bevy::prelude::*;
use fanorona_coach::Explanation;
use fanorona_worker::{Job, JobReply};

use super::{Answer, JobId, Thinker};
use crate::{
    base::Settings,
    rules::{GameEvent, GameRecord, InPlay},
};

/// Its view of the last turn. It follows from the game alone, so a warning comes back after a reload.
#[derive(Resource, Debug, Default, PartialEq)]
pub enum Coach {
    Checking(JobId),
    /// The turn stands only if the player sends [`PlayOn`].
    Warning(Explanation),
    /// The computer may reply.
    #[default]
    Content,
}

#[derive(Message, Debug, Clone, Copy)]
pub struct PlayOn;

pub fn is_coached(settings: &Settings, record: &GameRecord) -> bool {
    settings.coach && record.opponent().is_some() && record.is_unfinished()
}

pub(super) fn check_turns(
    mut events: MessageReader<GameEvent>,
    mut answers: MessageReader<Answer>,
    mut play_on: MessageReader<PlayOn>,
    in_play: Res<InPlay>,
    settings: Res<Settings>,
    mut thinker: ResMut<Thinker>,
    mut coach: ResMut<Coach>,
) {
    for Answer { id, reply } in answers.read() {
        if let (true, JobReply::Blunder(found)) = (*coach == Coach::Checking(*id), reply) {
            *coach = found.clone().map_or(Coach::Content, Coach::Warning);
        }
    }
    let awaits_reply = |record: &&GameRecord| {
        is_coached(&settings, record)
            && record.table.to_move() != record.lone_person()
            && !record.game().turns().is_empty()
    };
    let (has_changed, is_waved_on) = (events.read().count() > 0, play_on.read().count() > 0);
    let next = match in_play.get().filter(awaits_reply) {
        Some(record) if has_changed => {
            Coach::Checking(thinker.ask(Job::CheckLastTurn(record.game().clone())))
        }
        Some(_) if !is_waved_on => return,
        _ => Coach::Content,
    };
    if let Some(Coach::Checking(id)) = coach.replace_if_neq(next) {
        thinker.cancel(id);
    }
}
