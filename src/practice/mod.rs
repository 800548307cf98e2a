//! Lessons, puzzles, drills and retried mistakes: an exercise on a board of its own, judged turn by turn.

mod attempt;
mod learn;
mod screen;
mod syllabus;

use bevy::prelude::*;
use fanorona_coach::{Theme, lessons};

pub use self::{
    attempt::{Attempt, Source, Standing},
    learn::{BASICS_DONE, LEARN, WELCOME},
    syllabus::today,
};
use crate::{
    base::{Navigation, Opening, Phase, Publishing, Screen, on_screen},
    storage::{Learning, Library},
    view::{BoardCommand, BoardCommands, BoardUse, BoardView, Refused},
};

pub const SCREEN: Screen = Screen("Practice");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PracticeRequest>().add_plugins((screen::plugin, learn::plugin));
    app.add_systems(Update, syllabus::take_requests.in_set(Opening));
    app.add_systems(
        Update,
        (take_commands.in_set(Phase::Direct), publish.in_set(Publishing))
            .distributive_run_if(on_screen(SCREEN)),
    );
}

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum PracticeRequest {
    /// From its first exercise not yet solved.
    Lesson(usize),
    Puzzle(Option<Theme>),
    DailyPuzzle,
    Drill(usize),
    /// Whatever follows the exercise on show.
    Next,
}

fn take_commands(
    commands: Res<BoardCommands>,
    mut attempt: ResMut<Attempt>,
    mut learning: ResMut<Learning>,
    mut refusals: MessageWriter<Refused>,
) {
    for command in commands.iter() {
        match command {
            BoardCommand::Move(played) => {
                _ = refusals.write_batch(attempt.play(played, &mut learning).err().map(Refused))
            }
            BoardCommand::Hint => attempt.ask_for_hint(&mut learning),
            BoardCommand::Undo => attempt.undo(),
            _ => {}
        }
    }
}

fn publish(
    navigation: Res<Navigation>,
    mut attempt: ResMut<Attempt>,
    mut library: ResMut<Library>,
    mut view: ResMut<BoardView>,
) {
    if attempt.is_changed() || navigation.is_changed() {
        library.set_bookmark(SCREEN, &attempt.bookmark());
    }
    let attempt = attempt.bypass_change_detection();
    let usage = if attempt.standing == Standing::Trying { BoardUse::Play } else { BoardUse::Watch };
    *view = BoardView { near: attempt.exercise.player(), ..attempt.board.take_view(usage) };
    view.players[attempt.exercise.player()].is_you = true;
    let game = attempt.board.game();
    view.marks.arrows.extend(
        attempt.hint.as_ref().and_then(|turn| turn.steps().get(game.chain().len()..)).map(<[_]>::to_vec),
    );
    view.marks.is_hint = attempt.hint.is_some();
    if let Source::Lesson { lesson, task } = attempt.source
        && game == attempt.exercise.start()
    {
        view.marks.named.clone_from(&lessons()[lesson].tasks[task].marks);
    }
}
