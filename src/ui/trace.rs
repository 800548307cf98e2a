//! With `--trace-layout`, logs where every point and control is each time the screen comes to rest.
//!
//! Scripts wait for that line instead of a clock, and click where it says.

use bevy::prelude::*;

use super::kit::{Canvas, Controls};
use crate::{ai::Thinker, board::Lens, launch::Launch, navigation::Screen, pacing::Pace, rules::Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, log_layout.run_if(|launch: Res<Launch>| launch.trace_layout));
}

fn log_layout(
    pace: Res<Pace>,
    thinker: Res<Thinker>,
    lens: Res<Lens>,
    canvas: Res<Canvas>,
    controls: Res<Controls>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut was_resting: Local<bool>,
) {
    let resting = pace.is_resting() && thinker.is_idle();
    if std::mem::replace(&mut *was_resting, resting) || !resting {
        return;
    }
    let entry = |name: &str, at: Vec2| {
        format!(
            "[{:?},{:.0},{:.0}]",
            name.replace(|c: char| !c.is_alphanumeric() && !c.is_ascii_graphic(), " ").trim(),
            at.x,
            at.y
        )
    };
    let points =
        lens.variant.points().iter().map(|point| entry(&point.to_string(), lens.project_point(point)));
    let seen = controls
        .all
        .iter()
        .filter(|control| control.pressable && control.window.contains(control.rect.center()));
    let buttons = seen.map(|control| entry(&control.label, canvas.to_window(control.rect).center()));
    let steps = session.game.legal_steps().into_iter().filter(|_| session.person_to_move());
    let steps = steps.map(|step| format!("[\"{}\",\"{}\"]", step.from, step.to));
    info!(
        r#"layout {{"screen":"{:?}","dialog":"{}","board":"{}","points":[{}],"buttons":[{}],"focus":{},"steps":[{}]}}"#,
        screen.get(),
        canvas.dialog.map(|dialog| format!("{dialog:?}")).unwrap_or_default(),
        session.game.board(),
        points.collect::<Vec<_>>().join(","),
        buttons.collect::<Vec<_>>().join(","),
        entry(controls.focused.as_ref().map_or("", |control| &control.label), Vec2::ZERO),
        steps.collect::<Vec<_>>().join(","),
    );
}
