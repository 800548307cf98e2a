//! Fills the computer's seats, and finds hints, away from the frame loop.

mod coach;
mod thinker;

use std::time::Duration;

use bevy::prelude::*;
use fanorona_engine::{Level, Rating, Turn};
use fanorona_table::{Action, Event, Move};
use fanorona_worker::{Job, JobReply};

pub use self::{
    coach::{Coach, PlayOn, is_coached},
    thinker::{Answer, JobId, JobOutbox, Runner, Thinker},
};
use crate::{
    base::{Navigation, Now, Pace, Phase, Screen, Switching, in_active_tab, on_screen},
    board::Choreography,
    rules::{GameEvent, GameRecord, InPlay, Intent},
    view::{BoardUse, BoardView, Computer},
};

/// The strongest who answers at once. It has no style that could colour a hint.
const QUICK_AND_STRONG: Computer = Computer::Sparring(Rating::MAX);
/// The Sovereign thinks for seconds, so with less than this on its clock it gives way.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

/// The launcher supplies its [`Thinker`].
pub struct AiPlugin;

impl Plugin for AiPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Answer>().add_message::<HintWanted>().add_message::<PlayOn>();
        app.init_resource::<ComputerTurn>().init_resource::<Hint>().init_resource::<Coach>();
        app.add_systems(PreUpdate, thinker::deliver_answers);
        app.add_systems(
            Update,
            (
                // Between the player's intents and the table, so that an undo in this frame is seen.
                play_when_ready
                    .after(Switching)
                    .before(Phase::Apply)
                    .run_if(on_screen(Screen::PLAY))
                    .run_if(in_active_tab),
                (take_answers, follow_game, coach::check_turns, ask_for_turns.run_if(in_active_tab))
                    .chain()
                    .in_set(Phase::React),
            ),
        );
    }
}

/// A turn that has been asked of the engine.
#[derive(Debug, Default, Clone, PartialEq)]
pub enum AskedTurn {
    #[default]
    Unasked,
    Awaited(JobId),
    Found(Turn),
}

impl AskedTurn {
    pub fn turn(&self) -> Option<&Turn> {
        match self {
            Self::Found(turn) => Some(turn),
            Self::Unasked | Self::Awaited(_) => None,
        }
    }

    fn ask(&mut self, record: &GameRecord, computer: Computer, thinker: &mut Thinker) {
        if *self == Self::Unasked {
            let (game, seed) = (record.game().clone(), record.seed);
            *self = Self::Awaited(thinker.ask(match computer {
                Computer::Character(level) => Job::ChooseTurn { game, level, seed },
                Computer::Sparring(rating) => Job::ChooseRatedTurn { game, rating, seed },
            }));
        }
    }

    fn cancel(&mut self, thinker: &mut Thinker) {
        if let Self::Awaited(id) = std::mem::take(self) {
            thinker.cancel(id);
        }
    }
}

#[derive(Resource, Default, Deref)]
pub struct ComputerTurn(AskedTurn);

/// The whole turn suggested in the game in play. It stays while the player follows it.
#[derive(Resource, Default, Deref)]
pub struct Hint(AskedTurn);

#[derive(Message, Debug, Clone, Copy)]
pub struct HintWanted;

fn take_answers(
    mut answers: MessageReader<Answer>,
    mut computer: ResMut<ComputerTurn>,
    mut hint: ResMut<Hint>,
) {
    for answer in answers.read() {
        for asked in [&mut computer.0, &mut hint.0] {
            if *asked == AskedTurn::Awaited(answer.id)
                && let JobReply::Turn(turn) = &answer.reply
            {
                *asked = AskedTurn::Found(turn.clone());
            }
        }
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    mut thinker: ResMut<Thinker>,
    mut computer: ResMut<ComputerTurn>,
    mut hint: ResMut<Hint>,
) {
    for event in events.read() {
        computer.0.cancel(&mut thinker);
        let is_on_its_way =
            |(turn, record): (&Turn, &GameRecord)| turn.steps().starts_with(record.game().chain());
        if !(matches!(event, GameEvent::Table(Event::Stepped(_)))
            && hint.turn().zip(in_play.get()).is_some_and(is_on_its_way))
        {
            hint.0.cancel(&mut thinker);
        }
    }
}

fn ask_for_turns(
    mut requests: MessageReader<HintWanted>,
    in_play: Res<InPlay>,
    coach: Res<Coach>,
    now: Res<Now>,
    mut thinker: ResMut<Thinker>,
    mut computer: ResMut<ComputerTurn>,
    mut hint: ResMut<Hint>,
) {
    let wants_hint = requests.read().count() > 0;
    let Some((record, side)) = in_play.get().and_then(|record| Some((record, record.table.to_move()?)))
    else {
        return;
    };
    let is_short_of_time = record.table.time_left(now.0).is_some_and(|left| left[side] < SHORT_OF_TIME);
    match record.computer(side) {
        Some(seated) if *coach == Coach::Content => {
            let must_hurry = is_short_of_time && seated == Computer::Character(Level::Sovereign);
            computer.0.ask(record, if must_hurry { QUICK_AND_STRONG } else { seated }, &mut thinker);
        }
        None if wants_hint => hint.0.ask(record, QUICK_AND_STRONG, &mut thinker),
        _ => {}
    }
}

/// Waits for the stones to settle, so that the player sees one turn at a time.
fn play_when_ready(
    computer: Res<ComputerTurn>,
    choreography: Res<Choreography>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    view: Res<BoardView>,
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    mut pace: ResMut<Pace>,
) {
    let game_is_changing = intents.p0().read().count() > 0;
    // The game waits while an earlier turn is looked at, and one between two computers while it is covered.
    let goes_on = |record: &&GameRecord| {
        view.usage == BoardUse::Play && (record.lone_person().is_some() || navigation.dialog().is_none())
    };
    if let (Some(turn), Some(side)) =
        (computer.turn(), in_play.get().filter(goes_on).and_then(|record| record.table.to_move()))
    {
        pace.keep_drawing();
        if !game_is_changing && choreography.is_idle() {
            intents.p1().write(Intent::Act(side, Action::Move(Move::Turn(turn.clone()))));
        }
    }
}
