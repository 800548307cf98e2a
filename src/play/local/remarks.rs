//! What a character says and feels. It speaks only of turns already played, so it never gives a move away.

use bevy::prelude::*;
use fanorona_engine::Level;
use fanorona_portraits::Expression;
use fanorona_table::Event;

use crate::{
    base::{Announcement, Locale, Navigation, Pace, Phase, Phrase, Screen, Settings, Tab},
    board::Choreography,
    rules::{Amendment, Entrance, GameEvent, GameRecord, InPlay, Intent, Progress, Score},
    view::{Computer, Cue, GREAT_CHAIN, NOTABLE_CHAIN},
};

/// A turn that takes this many shows on the opponent's face.
const FELT: usize = 3;
const TURNS_BETWEEN_REMARKS: usize = 4;
const SECONDS_OF_MOOD: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.07;
/// The loop wakes once a second while a remark is timed. In a longer frame the player may have seen nothing.
const LONGEST_FRAME: f32 = 1.1;
const FRAMES_TO_APPEAR: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remarks>().add_systems(Update, (notice, speak).chain().in_set(Phase::React));
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reaction {
    pub mood: Expression,
    pub remark: Option<Phrase>,
}

/// Something to speak of. Each character has its `lines` for it, as the messages `remark-NAME-1` and so on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Occasion {
    name: &'static str,
    pub lines: &'static [&'static str],
}

macro_rules! occasion {
    ($name:literal: $($number:literal)+) => {
        Occasion { name: $name, lines: &[$(concat!("remark-", $name, "-", $number)),+] }
    };
}

impl Occasion {
    const HELLO: Self = occasion!("hello": 1);
    const AGAIN: Self = occasion!("again": 1 2 3 4);
    const YOUR_CHAIN: Self = occasion!("your-chain": 1 2 3 4);
    const OWN_CHAIN: Self = occasion!("own-chain": 1 2 3 4);
    const TRAP: Self = occasion!("trap": 1 2 3 4);
    const BEATEN: Self = occasion!("beaten": 1 2 3 4);
    const WINNING: Self = occasion!("winning": 1 2 3 4);
    const DRAW: Self = occasion!("draw": 1 2);
    pub const ALL: [Self; 8] = [
        Self::HELLO,
        Self::AGAIN,
        Self::YOUR_CHAIN,
        Self::OWN_CHAIN,
        Self::TRAP,
        Self::BEATEN,
        Self::WINNING,
        Self::DRAW,
    ];

    /// A game has half of the lines at most, so that the next has others.
    fn is_spent_in(self, record: &GameRecord) -> bool {
        self.lines.iter().filter(|&&line| record.said.contains(line)).count() >= self.lines.len().div_ceil(2)
    }
}

#[derive(Resource, Default)]
pub struct Remarks {
    pub shown: Reaction,
    seconds_left: f32,
    /// Frames that must pass before it is surely on the screen.
    frames_unseen: u32,
    /// Its mood and what it might speak of, once the stones have shown why.
    waiting: Option<(Expression, Option<Occasion>)>,
    /// How many turns had been played at its last remark, other than its greeting.
    spoke_at: Option<usize>,
}

fn greeting(record: &GameRecord, level: Level, progress: &Progress) -> Occasion {
    let played = |score| progress.games(record.game().rules().variant, level, score) > 0;
    if [Score::Won, Score::Drawn, Score::Lost].into_iter().any(played) {
        Occasion::AGAIN
    } else {
        Occasion::HELLO
    }
}

/// How the computer takes the last turn.
fn about_last_turn(record: &GameRecord) -> Option<(Expression, Option<Occasion>)> {
    let last = record.game().turns().len().checked_sub(1)?;
    let taken = |back| last.checked_sub(back).map(|index| record.taken_by(index));
    let count = record.taken_by(last);
    // It stepped where it had to be taken, and has now taken back more.
    let is_trap = taken(2) == Some(0) && taken(1).is_some_and(|bait| bait > 0 && count > bait);
    let is_notable = count >= NOTABLE_CHAIN;
    Some(match record.lone_person() == Some(record.table.side_of_turn(last)) {
        false if is_trap => (Expression::Pleased, Some(Occasion::TRAP)),
        _ if count < FELT => return None,
        false => (Expression::Pleased, is_notable.then_some(Occasion::OWN_CHAIN)),
        true => (Expression::Dismayed, is_notable.then_some(Occasion::YOUR_CHAIN)),
    })
}

fn about_result(score: Score) -> (Expression, Option<Occasion>) {
    match score {
        Score::Won => (Expression::Dismayed, Some(Occasion::BEATEN)),
        Score::Drawn => (Expression::Calm, Some(Occasion::DRAW)),
        Score::Lost => (Expression::Pleased, Some(Occasion::WINNING)),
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
                Some((Expression::Pleased, Some(greeting(record, level, &progress))))
            }
            GameEvent::Table(Event::TurnEnded { .. }) => about_last_turn(record),
            GameEvent::Table(Event::Ended(_)) => record.score().map(about_result),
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
    tab: Res<Tab>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut remarks: ResMut<Remarks>,
    mut progress: ResMut<Progress>,
    mut cues: MessageWriter<Cue>,
    mut pace: ResMut<Pace>,
    mut intents: MessageWriter<Intent>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some(record) = in_play.get().filter(|_| navigation.screen() == Screen::PLAY) else { return };
    if *tab == Tab::Following {
        remarks.waiting = None;
    }
    // Only time in which it can be read counts, and its last words stay.
    if remarks.frames_unseen > 0 {
        remarks.frames_unseen -= 1;
    } else if remarks.seconds_left > 0.0 && record.is_unfinished() && navigation.dialog().is_none() {
        remarks.seconds_left -= time.delta_secs().min(LONGEST_FRAME);
        pace.count_seconds();
    }
    if remarks.shown != Reaction::default() && remarks.seconds_left <= 0.0 {
        remarks.shown = Reaction::default();
        pace.keep_drawing();
    }
    // The stones hear of this frame's turn only later in the frame.
    if in_play.is_changed() || choreography.is_behind() {
        return;
    }
    let Some((mood, occasion)) = remarks.waiting.take() else { return };
    let turns = record.game().turns().len();
    let is_owed_praise =
        mood == Expression::Dismayed && turns > 0 && record.taken_by(turns - 1) >= GREAT_CHAIN;
    let is_rested = remarks.spoke_at.is_none_or(|then| turns >= then + TURNS_BETWEEN_REMARKS)
        || !record.is_unfinished()
        || is_owed_praise;
    let speaker = record.opponent().and_then(Computer::level).filter(|_| settings.remarks && is_rested);
    pace.keep_drawing();
    (remarks.shown.mood, remarks.seconds_left) = (mood, remarks.seconds_left.max(SECONDS_OF_MOOD));
    remarks.frames_unseen = FRAMES_TO_APPEAR;
    if let Some((level, occasion)) = speaker.zip(occasion.filter(|occasion| !occasion.is_spent_in(record))) {
        let line =
            occasion.lines[progress.count_remark(level, occasion.name) as usize % occasion.lines.len()];
        let taken = turns.checked_sub(1).map_or(0, |last| record.taken_by(last));
        let remark = Phrase::new(line).with("level", level).with("count", taken);
        intents.write(Intent::Amend(Amendment::Said(line)));
        cues.write(Cue::Voice(level, mood));
        let name = Computer::Character(level).name();
        announcements.write(Announcement(say!(locale, "spoken-remark", name = name, words = remark.clone())));
        remarks.seconds_left = SECONDS_OF_MOOD + locale.say(&remark).len() as f32 * SECONDS_PER_LETTER;
        (remarks.shown.remark, remarks.spoke_at) =
            (Some(remark), Some(turns).filter(|_| record.has_own_move()));
    } else if !record.is_unfinished() {
        remarks.shown.remark = None;
    }
}
