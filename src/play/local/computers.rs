//! What the computer adds to the board: the hint, the coach's marks, and an opponent's face and words.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_coach::{Illustration, stones_in_danger};
use fanorona_engine::Side;

use super::remarks::Remarks;
use crate::{
    ai::{AskedTurn, Coach, ComputerTurn, Hint, is_coached},
    base::{Phase, Screen, Settings, on_screen},
    rules::{Amendment, GameRecord, InPlay, Intent},
    view::{BoardUse, BoardView, Marks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_coach_as_help.run_if(on_screen(Screen::PLAY)).in_set(Phase::React));
}

fn count_coach_as_help(in_play: Res<InPlay>, settings: Res<Settings>, mut intents: MessageWriter<Intent>) {
    if in_play.get().is_some_and(|record| is_coached(&settings, record) && !record.helped) {
        intents.write(Intent::Amend(Amendment::Helped));
    }
}

#[derive(SystemParam)]
pub struct Computers<'w> {
    in_play: Res<'w, InPlay>,
    settings: Res<'w, Settings>,
    coach: Res<'w, Coach>,
    hint: Res<'w, Hint>,
    turn: Res<'w, ComputerTurn>,
    remarks: Res<'w, Remarks>,
}

impl Computers<'_> {
    /// `before` is the last frame's view.
    pub fn add_to(&self, view: &mut BoardView, record: &GameRecord, before: &BoardView) {
        let game = record.game();
        if let Some(hint) = self.hint.turn() {
            view.marks.is_hint = true;
            view.marks.arrows.extend(hint.steps().get(game.chain().len()..).map(<[_]>::to_vec));
        }
        if let Coach::Warning(explanation) = &*self.coach {
            (view.usage, view.choices) = (BoardUse::Watch, None);
            let mut earlier = game.clone();
            earlier.truncate(game.turns().len().saturating_sub(1));
            // The warning keeps the better turn to itself.
            if let Some(illustration) = explanation.illustrate(&earlier).filter(Illustration::shows_answer) {
                view.marks = Marks { arrows: Vec::new(), ..(&illustration.diagram).into() };
            }
        } else if is_coached(&self.settings, record) && view.choices.is_some() {
            let is_same =
                before.position == view.position && !self.settings.is_changed() && !self.in_play.is_changed();
            view.marks.in_danger = if is_same {
                before.marks.in_danger.clone()
            } else {
                stones_in_danger(game).iter().collect()
            };
        }
        for side in Side::ALL {
            let player = &mut view.players[side];
            player.thinking = view.to_move == Some(side) && **self.turn != AskedTurn::Unasked;
            if player.computer.is_some() {
                (player.mood, player.remark) = (self.remarks.shown.mood, self.remarks.shown.remark.clone());
            }
        }
    }
}
