//! The computer's turns and hints, searched away from the frame loop.

mod coach;
mod thinker;

use bevy::prelude::*;
use fanorona_engine::{Level, Turn};
use fanorona_worker::{Job, Reply};

pub use self::{
    coach::{Coach, PlayOn},
    thinker::{Answer, Outbox, Thinker, Ticket},
};
use crate::{
    Phase,
    board::Choreography,
    navigation::{Dialogs, Screen},
    pacing::Pace,
    rules::{GameEvent, Intent, Seat, Session},
};

const HINT_LEVEL: Level = Level::Master;

pub struct AiPlugin;

impl Plugin for AiPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Answer>().init_resource::<Thinker>();
        app.init_resource::<ComputerTurn>().init_resource::<Hint>();
        app.add_message::<PlayOn>().init_resource::<Coach>();
        app.add_systems(PreUpdate, thinker::deliver_answers);
        app.add_systems(
            Update,
            (
                // Between the player's intents and the rules, so that an undo in this frame is seen.
                play_when_ready.after(Phase::Direct).before(Phase::Apply).run_if(in_state(Screen::Play)),
                (take_answers, follow_game, coach::check_turns, ask_for_turn).chain().in_set(Phase::React),
                coach::mark_dangers
                    .in_set(Phase::React)
                    .after(coach::check_turns)
                    .run_if(in_state(Screen::Play)),
            ),
        );
    }
}

/// A turn that has been asked for.
#[derive(Debug, Default, Clone, PartialEq)]
pub enum Search {
    #[default]
    Idle,
    Running(Ticket),
    Found(Turn),
}

impl Search {
    pub fn turn(&self) -> Option<&Turn> {
        match self {
            Self::Found(turn) => Some(turn),
            Self::Idle | Self::Running(_) => None,
        }
    }

    fn cancel(&mut self, thinker: &mut Thinker) {
        if let Self::Running(ticket) = std::mem::take(self) {
            thinker.cancel(ticket);
        }
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct ComputerTurn(Search);

/// The whole turn suggested to the player. It stays while they follow it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Hint(pub Search);

fn take_answers(
    mut answers: MessageReader<Answer>,
    mut computer: ResMut<ComputerTurn>,
    mut hint: ResMut<Hint>,
) {
    for answer in answers.read() {
        for search in [&mut computer.0, &mut hint.0] {
            if *search == Search::Running(answer.ticket)
                && let Reply::Turn(turn) = &answer.reply
            {
                *search = Search::Found(turn.clone());
            }
        }
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut thinker: ResMut<Thinker>,
    mut computer: ResMut<ComputerTurn>,
    mut hint: ResMut<Hint>,
) {
    for event in events.read() {
        if event.changes_play() {
            computer.cancel(&mut thinker);
            let followed = matches!(event, GameEvent::Stepped(_))
                && hint.turn().is_some_and(|turn| turn.steps().starts_with(session.game.chain()));
            if !followed {
                hint.cancel(&mut thinker);
            }
        } else if hint.0 == Search::Idle {
            hint.0 = Search::Running(thinker.ask(choose_turn(&session, HINT_LEVEL)));
        }
    }
}

fn ask_for_turn(
    session: Res<Session>,
    coach: Res<Coach>,
    mut thinker: ResMut<Thinker>,
    mut computer: ResMut<ComputerTurn>,
) {
    if let (Search::Idle, Some(Seat::Computer(level))) = (&computer.0, session.mover())
        && *coach == Coach::Quiet
    {
        computer.0 = Search::Running(thinker.ask(choose_turn(&session, level)));
    }
}

fn choose_turn(session: &Session, level: Level) -> Job {
    Job::ChooseTurn { game: session.game.clone(), level, seed: session.seed }
}

/// Waits for the stones to settle, so that the player sees one turn at a time.
fn play_when_ready(
    computer: Res<ComputerTurn>,
    choreography: Res<Choreography>,
    session: Res<Session>,
    dialogs: Res<Dialogs>,
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    mut pace: ResMut<Pace>,
) {
    let game_is_changing = intents.p0().read().count() > 0;
    // A game between two computers waits while it is covered.
    let paused = session.lone_person().is_none() && dialogs.top().is_some();
    if let Some(turn) = computer.turn().filter(|_| !paused) {
        pace.keep_drawing();
        if !game_is_changing && choreography.is_idle() {
            intents.p1().write(Intent::PlayTurn(turn.clone()));
        }
    }
}
