//! Lessons, puzzles, drills, openings and retried mistakes: an exercise on a board of its own, judged turn by turn.

mod attempt;
mod badge;
mod basics_done;
mod bookmark;
mod credit;
mod exercise_data;
mod finish;
mod learn;
mod rush;
mod screen;
mod sequencer;
mod series;
mod wording;

use std::convert::identity;

use bevy::prelude::*;
use fanorona_coach::lessons;

use self::credit::Credit;
pub use self::{
    attempt::{Attempt, AttemptState, Source},
    basics_done::BASICS_DONE,
    finish::FINISH,
    series::{Series, SeriesKind},
};
use crate::{
    base::{Navigation, Phase, Publishing, Screen, Switching, on_screen},
    kit::add_dialog,
    storage::{Library, add_bookmark},
    view::{BoardCommand, BoardCommands, BoardUse, BoardView, ClockFace, Refused},
};

pub const SCREEN: Screen = Screen("Practice");

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, finish::plugin, learn::plugin));
    app.init_resource::<exercise_data::SharedPuzzles>();
    add_dialog(app, BASICS_DONE, basics_done::draw);
    add_bookmark(app, SCREEN, identity::<bookmark::PracticeBookmark>);
    app.add_systems(Update, sequencer::take_requests.in_set(Switching));
    app.add_systems(Update, bookmark::tell_of_series.in_set(Phase::React));
    let directing = (take_commands, rush::run).chain().in_set(Phase::Direct);
    app.add_systems(Update, (directing, publish.in_set(Publishing)).distributive_run_if(on_screen(SCREEN)));
}

fn take_commands(
    commands: Res<BoardCommands>,
    mut attempt: ResMut<Attempt>,
    mut credit: Credit,
    mut refusals: MessageWriter<Refused>,
) {
    for command in commands.iter() {
        match command {
            BoardCommand::Move(played) => {
                if let Err(refusal) = attempt.play(played, &mut credit) {
                    refusals.write(Refused(refusal));
                }
            }
            BoardCommand::Hint => attempt.ask_for_hint(&mut credit),
            BoardCommand::Undo => attempt.undo(),
            BoardCommand::Browse(way) => attempt.browse(*way),
            BoardCommand::Touch(_) => {}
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
        attempt.keep_place(&mut library);
    }
    let attempt = attempt.bypass_change_detection();
    *view = match &mut attempt.walk {
        Some(walk) => walk.take_view(),
        None => take_marked_view(attempt),
    };
    view.near = attempt.exercise.player();
    view.players[attempt.exercise.player()].is_you = true;
    let left = attempt.series.as_ref().and_then(Series::time_left);
    view.time_left =
        left.map(|left| ClockFace { seconds: ClockFace::seconds_in(left), running: !left.is_zero() });
}

fn take_marked_view(attempt: &mut Attempt) -> BoardView {
    let mut view = attempt.board.take_view(if attempt.is_open() { BoardUse::Play } else { BoardUse::Watch });
    if let Some(diagram) = attempt.diagram() {
        view.draw(&diagram);
    }
    let (game, marks) = (attempt.board.game(), &mut view.marks);
    marks.arrows.extend(
        attempt.hint.as_ref().and_then(|turn| turn.steps().get(game.chain().len()..)).map(<[_]>::to_vec),
    );
    marks.is_hint = attempt.hint.is_some();
    if game == attempt.exercise.start() {
        marks.hurts.extend(attempt.mistake.iter().flat_map(|turn| turn.steps()));
        if let Source::Lesson { lesson, task } = attempt.source {
            marks.named.clone_from(&lessons()[lesson].tasks[task].marks);
        }
    }
    view
}
