//! The accessibility tree, when it is brought up to date, and what is done at its nodes' request.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};
use fanorona_engine::Point;

use super::{board::Grid, builder::Builder};
use crate::{
    base::{Delivery, Device, MenuCommand, MenuInput, NodeAction, Pace, Phase, Shortcut},
    input::{Command, CommandQueue},
    kit::{Canvas, Controls, Role},
};

/// While things move, the tree follows them this often. It follows the focus at once.
const INTERVAL: Duration = Duration::from_millis(300);

/// In `Last`. The platforms read the tree after it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TreeUpdated;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AccessibilityTree>();
    app.add_systems(Update, take_actions.before(Phase::Intend));
    app.add_systems(Last, update.in_set(TreeUpdated));
}

#[derive(Resource, Default, PartialEq)]
pub struct AccessibilityTree {
    /// Set by the platform. Until then there is no tree.
    pub is_wanted: bool,
    /// The screen, the page, or the dialog that takes all input.
    pub root: Option<Node>,
    pub focus: Option<u32>,
    pub(super) targets: HashMap<u32, Target>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub id: u32,
    pub role: NodeRole,
    pub name: String,
    pub description: String,
    /// In the window's logical pixels. It is empty for what is scrolled out of sight, or is never drawn.
    pub rect: Rect,
    pub is_pressable: bool,
    pub takes_focus: bool,
    pub children: Vec<Node>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NodeRole {
    Screen,
    Dialog,
    Control(Role),
    Grid,
    Row,
    /// It is selected while its stone is in hand.
    Cell {
        is_selected: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Target {
    Control(u64),
    Point(Point),
    Shortcut(Shortcut),
    Nothing,
}

impl Node {
    /// This node and all below it, in reading order.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::all)).collect()
    }

    pub fn is_disabled(&self) -> bool {
        !self.is_pressable
            && matches!(&self.role, NodeRole::Control(role) if !matches!(role, Role::Text | Role::Heading))
    }
}

fn update(
    mut tree: ResMut<AccessibilityTree>,
    controls: Res<Controls>,
    canvas: Res<Canvas>,
    grid: Grid,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    mut builder: Local<Builder>,
    mut built_at: Local<Duration>,
    mut last_focus: Local<(Option<u64>, Option<Point>)>,
    mut was_resting: Local<bool>,
) {
    let focus = (controls.focused.as_ref().map(|control| control.id.value()), Some(grid.selection.cursor));
    let was_resting = std::mem::replace(&mut *was_resting, pace.is_resting());
    let is_due = if pace.is_resting() {
        !was_resting || tree.root.is_none()
    } else {
        time.elapsed() >= *built_at + INTERVAL
    };
    if tree.is_wanted && canvas.is_ready() && (is_due || focus != *last_focus) {
        (*built_at, *last_focus) = (time.elapsed(), focus);
        tree.set_if_neq(builder.build(&controls, &canvas, &grid));
    }
}

fn take_actions(
    mut deliveries: MessageReader<Delivery>,
    tree: Res<AccessibilityTree>,
    mut queue: ResMut<CommandQueue>,
    mut menu: ResMut<MenuInput>,
    mut device: ResMut<Device>,
) {
    for delivery in deliveries.read() {
        let Delivery::Node(id, action) = delivery else { continue };
        device.set_if_neq(Device::Keyboard);
        queue.extend(match (tree.targets.get(id).copied(), action) {
            (Some(Target::Control(id)), NodeAction::Focus) => Some(Command::Menu(MenuCommand::Focus(id))),
            (Some(Target::Control(id)), NodeAction::Press) => Some(Command::Menu(MenuCommand::Press(id))),
            (Some(Target::Control(id)), NodeAction::SetText(text)) => {
                menu.typed = Some((id, text.clone()));
                None
            }
            (Some(Target::Point(point)), NodeAction::Focus) => Some(Command::FocusPoint(point)),
            (Some(Target::Point(point)), NodeAction::Press) => Some(Command::ChoosePoint(point)),
            (Some(Target::Shortcut(shortcut)), NodeAction::Press) => Some(Command::Shortcut(shortcut)),
            // It may have gone from the screen since.
            _ => None,
        });
    }
}
