//! With `--trace-layout`, logs where every point and control is each time the screen comes to rest.
//!
//! Scripts wait for that line instead of a clock, and click where it says.

use bevy::{input::gamepad::GamepadEvent, prelude::*, window::WindowEvent};

use crate::{
    accessibility::TreeUpdated,
    ai::Thinker,
    base::{Delivery, Navigation, Pace},
    kit::{Canvas, Controls},
    launch::Launch,
    view::{BoardView, Choices, Lens, Viewport},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, log_layout.after(TreeUpdated).run_if(|launch: Res<Launch>| launch.trace_layout));
}

fn log_layout(
    pace: Res<Pace>,
    thinker: Res<Thinker>,
    lens: Res<Lens>,
    canvas: Res<Canvas>,
    controls: Res<Controls>,
    view: Res<BoardView>,
    navigation: Res<Navigation>,
    viewport: Res<Viewport>,
    (mut window, mut gamepad, mut deliveries): (
        MessageReader<WindowEvent>,
        MessageReader<GamepadEvent>,
        MessageReader<Delivery>,
    ),
    mut was_resting: Local<bool>,
    mut last_line: Local<String>,
) {
    // Input is always answered by a line. A redraw of the game's own that changes nothing is not, or a script would
    // take it for that answer.
    if window.read().count() + gamepad.read().count() + deliveries.read().count() > 0 {
        last_line.clear();
    }
    let resting = pace.is_resting() && thinker.is_idle() && !canvas.expects_second_tap;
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
    let placed = seen.map(|control| (&control.label, canvas.to_window(control.rect).center()));
    let buttons = placed.filter(|(_, at)| !viewport.is_covered_at(*at)).map(|(label, at)| entry(label, at));
    let steps = view.choices.iter().flat_map(Choices::steps);
    let steps = steps.map(|step| format!("[\"{}\",\"{}\"]", step.from, step.to));
    let line = format!(
        r#"layout {{"screen":"{}","dialog":"{}","board":"{}","points":[{}],"buttons":[{}],"focus":{},"steps":[{}]}}"#,
        canvas.page.map_or(navigation.screen().0, |page| page.name),
        canvas.dialog.filter(|dialog| !dialog.is_page()).map_or("", |dialog| dialog.name),
        view.position.map(|position| position.to_string()).unwrap_or_default(),
        points.collect::<Vec<_>>().join(","),
        buttons.collect::<Vec<_>>().join(","),
        entry(controls.focused.as_ref().map_or("", |control| &control.label), Vec2::ZERO),
        steps.collect::<Vec<_>>().join(","),
    );
    if *last_line != line {
        info!("{line}");
        *last_line = line;
    }
}
