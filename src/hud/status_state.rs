//! Shows a screen's status in the form that its layout has room for, and has it read out.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hud, Layout, Legend, Status, layout::STATUS_LINES};
use crate::{
    base::{Announcement, Navigation, Screen, join_sentences},
    kit::{self, Item, WindowShape, theme},
    view::{Arrangement, BoardEvent},
};

/// One more line, for a screen with more to say.
const EXTRA_LINE: f32 = 20.0;

/// What was on show when a status was last read out.
#[derive(Resource, Default)]
pub(super) struct Announced {
    screen: Option<Screen>,
    heading: String,
    words: String,
    stones: Arrangement,
}

#[derive(SystemParam)]
pub(super) struct StatusState<'w, 's> {
    navigation: Res<'w, Navigation>,
    announcements: MessageWriter<'w, Announcement>,
    announced: ResMut<'w, Announced>,
    /// The screen's title.
    pub heading: Local<'s, String>,
    /// Those that wait for a place among the tools.
    pub buttons: Local<'s, Vec<Item>>,
    usual_height: Local<'s, f32>,
    /// In the last frame.
    needed_height: Local<'s, f32>,
}

impl StatusState<'_, '_> {
    /// The room for the words under a board on end.
    pub fn line_height(&mut self, wordy: bool) -> f32 {
        *self.usual_height = STATUS_LINES + if wordy { EXTRA_LINE } else { 0.0 };
        self.usual_height.max(*self.needed_height)
    }
}

impl Hud<'_, '_> {
    pub fn status(&mut self, layout: &Layout, status: Status) {
        self.status_with(layout, status, None);
    }

    pub fn status_with(&mut self, layout: &Layout, status: Status, legend: Option<&Legend>) {
        let spoken = status.spoken();
        let mut ui = self.canvas.region("status", layout.status);
        kit::describe(&ui, "status", layout.status, spoken.clone());
        let pressed = if layout.on_end {
            let row = layout.status.with_min_y(layout.status.bottom() - theme::TOUCH - theme::GAP);
            let words =
                if layout.shares_tool_row { layout.status } else { layout.status.with_max_y(row.top()) };
            let needed = status.paint_line(&ui, words, *self.status.usual_height, legend).round();
            if std::mem::replace(&mut *self.status.needed_height, needed) != needed {
                ui.ctx().request_repaint();
            }
            if layout.shares_tool_row {
                *self.status.buttons = status.buttons;
                None
            } else {
                kit::show_row(&mut ui, row.with_max_y(row.top() + theme::TOUCH), status.buttons)
            }
        } else {
            let is_fitted = self.canvas.shape() == WindowShape::Upright
                && layout.status.width() <= 520.0
                && legend.is_none();
            let card = if is_fitted { status.fitted_card(&ui, layout.status) } else { layout.status };
            status.show(&mut ui, card, legend)
        };
        self.send(pressed);
        self.announce(spoken);
    }

    /// The same words are news under another title, or of another position that no step has led to.
    fn announce(&mut self, words: String) {
        let (state, stones) = (&mut self.status, self.view.stones);
        let (screen, heading) = (Some(state.navigation.screen()), std::mem::take(&mut *state.heading));
        let last = &state.announced;
        let is_stepped = self.view.happened.iter().any(|event| matches!(event, BoardEvent::Stepped(_)));
        if (last.screen, &last.heading) != (screen, &heading) && !heading.is_empty() {
            state.announcements.write(Announcement(join_sentences([&heading, &words])));
        } else if last.screen != screen || last.words != words || last.stones != stones && !is_stepped {
            state.announcements.write(Announcement(words.clone()));
        }
        *state.announced = Announced { screen, heading, words, stones };
    }
}
