//! What a character says and feels. It speaks only of turns already played, so it never gives a move away.

use bevy::prelude::*;
use fanorona_engine::Level;
use fanorona_portraits::Expression;
use fanorona_table::Event;

use crate::{
    base::{Announcement, Locale, Navigation, Pace, Phase, Phrase, Screen, Settings},
    board::Choreography,
    rules::{Amendment, Entrance, GameEvent, GameRecord, InPlay, Intent, Progress, Score},
    view::{Computer, GREAT_CHAIN, NOTABLE_CHAIN},
};

/// A turn that takes this many shows on the opponent's face.
const FELT: usize = 3;
const TURNS_BETWEEN_REMARKS: usize = 4;
const SECONDS_OF_MOOD: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remarks>().add_systems(Update, (notice, speak).chain().in_set(Phase::React));
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reaction {
    pub mood: Expression,
    pub remark: Option<Phrase>,
}

#[derive(Resource, Default)]
pub struct Remarks {
    pub shown: Reaction,
    seconds_left: f32,
    /// Its mood and what it might say, once the stones have shown why.
    waiting: Option<(Expression, Vec<Phrase>)>,
    /// How many turns had been played at its last remark, other than its greeting.
    spoke_at: Option<usize>,
}

fn greetings(record: &GameRecord, level: Level, progress: &Progress) -> Vec<Phrase> {
    let played = |score| progress.games(record.game().rules().variant, level, score) > 0;
    match [Score::Won, Score::Drawn, Score::Lost].into_iter().any(played) {
        true => vec![phrase!("remark-again", level = level), phrase!("remark-ready", level = level)],
        false => vec![phrase!("remark-hello", level = level)],
    }
}

/// How the computer takes the last turn, and each way in which it might say so.
fn about_last_turn(record: &GameRecord, level: Level) -> Option<(Expression, Vec<Phrase>)> {
    let last = record.game().turns().len().checked_sub(1)?;
    let taken = |back| last.checked_sub(back).map(|index| record.taken_by(index));
    let count = record.taken_by(last);
    // It stepped where it had to be taken, and has now taken back more.
    let is_trap = taken(2) == Some(0) && taken(1).is_some_and(|bait| bait > 0 && count > bait);
    let chain = |options: Vec<Phrase>| if count >= NOTABLE_CHAIN { options } else { Vec::new() };
    Some(match record.lone_person() == Some(record.table.side_of_turn(last)) {
        false if is_trap => (
            Expression::Pleased,
            vec![phrase!("remark-trap", level = level), phrase!("remark-bait", level = level)],
        ),
        _ if count < FELT => return None,
        false => {
            (Expression::Pleased, chain(vec![phrase!("remark-own-chain", level = level, count = count)]))
        }
        true => {
            let praise = phrase!("remark-your-chain", level = level, count = count);
            (Expression::Dismayed, chain(vec![praise, phrase!("remark-your-sweep", level = level)]))
        }
    })
}

fn about_result(score: Score, level: Level) -> (Expression, Vec<Phrase>) {
    match score {
        Score::Won => (Expression::Dismayed, vec![phrase!("remark-beaten", level = level)]),
        Score::Drawn => (Expression::Calm, vec![phrase!("remark-draw", level = level)]),
        Score::Lost => (Expression::Pleased, vec![phrase!("remark-winning", level = level)]),
    }
}

fn notice(
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    progress: Res<Progress>,
    mut remarks: ResMut<Remarks>,
) {
    let Some((record, computer)) = in_play.get().and_then(|record| Some((record, record.opponent()?))) else {
        *remarks = Remarks::default();
        return events.clear();
    };
    // The sparring partner has moods, and no words.
    let level = computer.level().unwrap_or(Level::Novice);
    for event in events.read() {
        if matches!(event, GameEvent::Opened(_) | GameEvent::Table(Event::TakenBack)) {
            *remarks = Remarks::default();
        }
        let reaction = match event {
            GameEvent::Opened(Entrance::New) => {
                Some((Expression::Pleased, greetings(record, level, &progress)))
            }
            GameEvent::Table(Event::TurnEnded { .. }) => about_last_turn(record, level),
            GameEvent::Table(Event::Ended(_)) => record.score().map(|score| about_result(score, level)),
            _ => None,
        };
        remarks.waiting = reaction.or(remarks.waiting.take());
    }
}

fn speak(
    in_play: Res<InPlay>,
    choreography: Res<Choreography>,
    navigation: Res<Navigation>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut remarks: ResMut<Remarks>,
    mut pace: ResMut<Pace>,
    mut intents: MessageWriter<Intent>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some(record) = in_play.get().filter(|_| navigation.screen() == Screen::PLAY) else { return };
    // Its last words stay. A frame spent loading is not time spent reading.
    remarks.seconds_left -= time.delta_secs().min(1.1) * f32::from(record.is_unfinished());
    if remarks.shown != Reaction::default() && remarks.seconds_left <= 0.0 {
        remarks.shown = Reaction::default();
        pace.keep_drawing();
    }
    // The stones hear of this frame's turn only later in the frame.
    if in_play.is_changed() || choreography.is_behind() {
        return;
    }
    let Some((mood, mut options)) = remarks.waiting.take() else { return };
    let turns = record.game().turns().len();
    let is_owed_praise =
        mood == Expression::Dismayed && turns > 0 && record.taken_by(turns - 1) >= GREAT_CHAIN;
    let is_rested = remarks.spoke_at.is_none_or(|then| turns >= then + TURNS_BETWEEN_REMARKS)
        || !record.is_unfinished()
        || is_owed_praise;
    let speaker =
        record.opponent().filter(|computer| computer.level().is_some() && settings.remarks && is_rested);
    options.retain(|remark| !record.said.contains(remark.key));
    pace.keep_drawing();
    (remarks.shown.mood, remarks.seconds_left) = (mood, remarks.seconds_left.max(SECONDS_OF_MOOD));
    if let Some(name) = speaker.filter(|_| !options.is_empty()).map(Computer::name) {
        let remark = options.swap_remove((record.seed % options.len() as u64) as usize);
        intents.write(Intent::Amend(Amendment::Said(remark.key)));
        announcements.write(Announcement(say!(locale, "spoken-remark", name = name, words = remark.clone())));
        remarks.seconds_left = SECONDS_OF_MOOD + locale.say(&remark).len() as f32 * SECONDS_PER_LETTER;
        (remarks.shown.remark, remarks.spoke_at) =
            (Some(remark), Some(turns).filter(|_| record.has_own_move()));
    } else if !record.is_unfinished() {
        remarks.shown.remark = None;
    }
}
