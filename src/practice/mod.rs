//! Lessons, puzzles, drills and retried mistakes: an exercise on a scratch board, judged turn by turn.

mod learning;
mod syllabus;

use bevy::prelude::*;
use fanorona_coach::{DRILLS, Exercise, Judgement, Puzzle, Theme, lessons};
use fanorona_engine::Game;

pub use self::{learning::Learning, syllabus::today};
use crate::{
    Phase,
    ai::{Hint, Search},
    board::Annotations,
    input::Shortcut,
    locale::Phrase,
    navigation::{Dialogs, Screen},
    rules::{GameEvent, GameKind, GameRecord, Intent, Seat, Session, Setup},
    sound::Cue,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PracticeCommand>().init_resource::<Practice>();
    app.add_systems(Update, syllabus::obey.in_set(Phase::Direct));
    let on_screen = (judge_turns, give_help, annotate).chain().run_if(in_state(Screen::Practice));
    app.add_systems(Update, on_screen.after(Phase::React).before(Phase::Show));
}

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum PracticeCommand {
    /// From its first exercise not yet done.
    Lesson(usize),
    Puzzle(Option<Theme>),
    DailyPuzzle,
    Drill(usize),
    /// The turn with this index, in the game being studied.
    Retry(usize),
    Next,
    TryAgain,
}

#[derive(Debug, Clone, Copy)]
pub enum Source {
    Lesson { lesson: usize, task: usize },
    Puzzle { puzzle: &'static Puzzle, theme: Option<Theme>, day: Option<u32> },
    Drill(usize),
    Retry(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Standing {
    Trying,
    Wrong(Phrase),
    Solved,
}

#[derive(Resource, Default)]
pub struct Practice(pub Option<Attempt>);

pub struct Attempt {
    pub source: Source,
    pub exercise: Exercise,
    pub standing: Standing,
    /// What this attempt did to the puzzle rating.
    pub rating_change: Option<i32>,
    /// The game before the player's latest turn.
    before: Game,
}

impl Attempt {
    /// Whether the player has made a right turn, and has more to find.
    pub fn is_under_way(&self) -> bool {
        self.before.turns().len() > self.exercise.start().turns().len()
    }

    fn board(&self) -> GameRecord {
        let setup =
            Setup::against(Seat::Script, self.exercise.player(), self.before.clone(), GameKind::Scratch);
        GameRecord::new(setup, 0)
    }

    /// Only a puzzle's first outcome counts.
    fn rate(&mut self, learning: &mut Learning, solved: bool) {
        if let Source::Puzzle { puzzle, .. } = self.source
            && learning.puzzles_tried.insert(puzzle.id())
        {
            self.rating_change = Some(learning.rating.record(puzzle.rating, solved));
        }
    }

    fn credit(&mut self, learning: &mut Learning) {
        self.rate(learning, true);
        match self.source {
            Source::Lesson { lesson, task } => learning.reach(lessons()[lesson].id, task + 1),
            Source::Puzzle { day, .. } => learning.daily_solved = learning.daily_solved.max(day),
            Source::Drill(drill) => _ = learning.drills_done.insert(DRILLS[drill].key.to_owned()),
            Source::Retry(_) => {}
        }
    }
}

fn judge_turns(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut practice: ResMut<Practice>,
    mut learning: ResMut<Learning>,
    mut intents: MessageWriter<Intent>,
    mut cues: MessageWriter<Cue>,
) {
    // Turns from before the board was set belong to another screen.
    let mover = events.read().fold(None, |mover, event| match event {
        GameEvent::TurnEnded { side, .. } => Some(*side),
        GameEvent::Opened { .. } => None,
        _ => mover,
    });
    let (Some(mover), Some(attempt @ Attempt { standing: Standing::Trying, .. })) = (mover, &mut practice.0)
    else {
        return;
    };
    if mover != attempt.exercise.player() {
        attempt.before = session.game.clone();
        return;
    }
    let answer = match attempt.exercise.judge(&session.game) {
        Judgement::Right { reply } => vec![reply],
        Judgement::Solved { reply } => {
            attempt.standing = Standing::Solved;
            attempt.credit(&mut learning);
            cues.write_batch(session.verdict().is_none().then_some(Cue::Win));
            Vec::from_iter(reply)
        }
        Judgement::Wrong { why, line } => {
            attempt.standing = Standing::Wrong(why);
            attempt.rate(&mut learning, false);
            cues.write(Cue::Refusal);
            line
        }
    };
    intents.write_batch(answer.into_iter().map(Intent::PlayTurn));
}

fn give_help(
    mut shortcuts: MessageReader<Shortcut>,
    session: Res<Session>,
    dialogs: Res<Dialogs>,
    mut practice: ResMut<Practice>,
    mut learning: ResMut<Learning>,
    mut hint: ResMut<Hint>,
    mut commands: MessageWriter<PracticeCommand>,
    mut hint_is_owed: Local<bool>,
) {
    let owed = std::mem::take(&mut *hint_is_owed).then_some(&Shortcut::Hint);
    for shortcut in shortcuts.read().filter(|_| dialogs.top().is_none()).chain(owed) {
        let Some(attempt) = &mut practice.0 else { return };
        match shortcut {
            Shortcut::Hint if attempt.standing == Standing::Trying && session.person_to_move() => {
                hint.0 = attempt.exercise.hint(&session.game).map_or(Search::Idle, Search::Found);
                attempt.rate(&mut learning, false);
                // A hint is of no use in a chain that has already left its path, so it is given again from the start.
                if hint.turn().is_some_and(|turn| !turn.steps().starts_with(session.game.chain())) {
                    commands.write(PracticeCommand::TryAgain);
                    *hint_is_owed = true;
                }
            }
            Shortcut::Undo => _ = commands.write(PracticeCommand::TryAgain),
            _ => {}
        }
    }
}

fn annotate(practice: Res<Practice>, session: Res<Session>, mut annotations: ResMut<Annotations>) {
    let named = match &practice.0 {
        Some(Attempt { source: Source::Lesson { lesson, task }, exercise, .. })
            if session.game == *exercise.start() =>
        {
            lessons()[*lesson].tasks[*task].marks.clone()
        }
        _ => Vec::new(),
    };
    annotations.set_if_neq(Annotations { named, ..default() });
}
