//! The coach: marks the stones in danger, and holds the computer's reply back after a blunder.

use bevy::prelude::*;
use fanorona_coach::{Explanation, stones_in_danger};
use fanorona_worker::{Job, Reply};

use super::{Answer, Thinker, Ticket};
use crate::{
    board::Annotations,
    navigation::Screen,
    rules::{GameEvent, Intent, Session},
    settings::Settings,
};

#[derive(Resource, Debug, Default, PartialEq)]
pub enum Coach {
    #[default]
    Quiet,
    Checking(Ticket),
    /// The turn stands only if the player sends [`PlayOn`].
    Warning(Explanation),
}

#[derive(Message, Debug, Clone, Copy)]
pub struct PlayOn;

fn is_coached(settings: &Settings, session: &Session) -> bool {
    settings.coach && session.opponent().is_some() && session.is_unfinished()
}

pub(super) fn check_turns(
    mut events: MessageReader<GameEvent>,
    mut answers: MessageReader<Answer>,
    mut play_on: MessageReader<PlayOn>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut thinker: ResMut<Thinker>,
    mut coach: ResMut<Coach>,
) {
    for Answer { ticket, reply } in answers.read() {
        if let (true, Reply::Blunder(found)) = (*coach == Coach::Checking(*ticket), reply) {
            *coach = found.clone().map_or(Coach::Quiet, Coach::Warning);
        }
    }
    let last = events.read().filter(|event| event.changes_play()).last();
    let waved_on = play_on.read().count() > 0 || !settings.coach && *coach != Coach::Quiet;
    if (last.is_some() || waved_on)
        && let Coach::Checking(ticket) = std::mem::take(&mut *coach)
    {
        thinker.cancel(ticket);
    }
    if let Some(GameEvent::TurnEnded { side, .. }) = last
        && session.lone_person() == Some(*side)
        && is_coached(&settings, &session)
    {
        *coach = Coach::Checking(thinker.ask(Job::CheckLastTurn(session.game.clone())));
    }
}

pub(super) fn mark_dangers(
    session: Res<Session>,
    settings: Res<Settings>,
    coach: Res<Coach>,
    screen: Res<State<Screen>>,
    mut annotations: ResMut<Annotations>,
    mut intents: MessageWriter<Intent>,
) {
    if !(session.is_changed() || settings.is_changed() || coach.is_changed() || screen.is_changed()) {
        return;
    }
    *annotations = Annotations::default();
    if let Coach::Warning(explanation) = &*coach {
        annotations.arrows.extend(explanation.played.get(1).map(|reply| reply.steps().to_vec()));
    } else if is_coached(&settings, &session) && session.person_to_move() {
        annotations.in_danger.extend(stones_in_danger(&session.game).iter());
        intents.write_batch((!session.helped).then_some(Intent::AcceptHelp));
    }
}
