//! Nothing that has just appeared under a finger takes the second tap of a double tap.

use std::time::Duration;

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Event, Id, Pos2, Rect, Ui};

use crate::base::{Dialog, RecentTap};

#[derive(Clone, PartialEq)]
struct Target {
    dialog: Option<Dialog>,
    name: String,
    rect: Rect,
}

#[derive(Clone, Default)]
struct Taps {
    dialog: Option<Dialog>,
    targets: Vec<Target>,
    first: Option<RecentTap>,
    /// What there was to press when the first tap fell.
    first_targets: Vec<Target>,
    /// Where the latest press fell, if it repeats the first.
    second: Option<Pos2>,
}

fn with_taps<R>(context: &Context, act: impl FnOnce(&mut Taps) -> R) -> R {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Says whether a second tap may still come.
pub(super) fn begin(context: &Context, dialog: Option<Dialog>, elapsed: Duration) -> bool {
    let button = |event: &Event| match event {
        Event::PointerButton { pos, pressed, .. } => Some((*pos, *pressed)),
        _ => None,
    };
    let buttons: Vec<_> = context.input(|input| input.events.iter().filter_map(button).collect());
    with_taps(context, |taps| {
        let targets = std::mem::take(&mut taps.targets);
        taps.dialog = dialog;
        for &(position, pressed) in &buttons {
            let place = Vec2::new(position.x, position.y);
            if pressed {
                taps.second = taps.first.filter(|first| first.is_repeated_at(place)).map(|_| position);
            } else if taps.second.is_none() {
                (taps.first, taps.first_targets) = (Some(RecentTap::at(place)), targets.clone());
            }
        }
        if buttons.is_empty() {
            taps.first = taps.first.and_then(|first| first.aged(elapsed));
        }
        taps.first.is_some()
    })
}

/// Call on every frame for anything that can be pressed. Says whether the latest press can have been meant for it.
pub fn is_meant(ui: &Ui, name: &str, rect: Rect) -> bool {
    with_taps(ui.ctx(), |taps| {
        let dialog = taps.dialog;
        if ui.is_enabled() {
            taps.targets.push(Target { dialog, name: name.to_owned(), rect });
        }
        let was_there = |place| {
            taps.first_targets
                .iter()
                .any(|then| then.dialog == dialog && then.name == name && then.rect.contains(place))
        };
        taps.second.is_none_or(was_there)
    })
}
