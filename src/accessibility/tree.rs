//! Builds the tree from what the interface listed and from the board's view, and carries out what is asked of its nodes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use bevy::{platform::collections::HashMap, prelude::*};
use fanorona_engine::Point;

use super::board::Grid;
use crate::{
    base::{Delivery, Device, MenuCommand, MenuInput, NodeAction, Pace, Phase, Reading, Shortcut},
    input::{Command, CommandQueue},
    kit::{Canvas, Controls, Listed, Role},
    view::BoardUse,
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
    targets: HashMap<u32, Target>,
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
enum Target {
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
}

impl AccessibilityTree {
    /// A node keeps its id for as long as it keeps its `key`.
    fn node(&mut self, key: impl Hash, target: Target, role: NodeRole, name: String, rect: Rect) -> Node {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let mut id = hasher.finish() as u32;
        while self.targets.contains_key(&id) {
            id = id.wrapping_add(1);
        }
        self.targets.insert(id, target);
        let is_pressable = target != Target::Nothing;
        let rect = Rect { min: rect.min.round(), max: rect.max.round() };
        Node {
            id,
            role,
            name,
            description: String::new(),
            rect,
            is_pressable,
            takes_focus: false,
            children: Vec::new(),
        }
    }

    fn control(&mut self, item: &Listed, controls: &Controls, canvas: &Canvas) -> Node {
        let Listed { control, takes_focus, description } = item;
        let corners = [control.rect.min, control.rect.max].map(|corner| control.window.clamp(corner));
        let rect = canvas.to_window(corners.into());
        // Under another name it is another control, which is read out afresh and takes no press meant for the last.
        let key = (canvas.dialog, control.id, (*takes_focus || control.pressable).then_some(&control.label));
        let role = NodeRole::Control(control.role.clone());
        let node = self.node(key, Target::Control(control.id.value()), role, control.label.clone(), rect);
        if *takes_focus && controls.focused.as_ref().is_some_and(|focused| focused.id == control.id) {
            self.focus = Some(node.id);
        }
        Node {
            description: description.clone(),
            is_pressable: control.pressable,
            takes_focus: *takes_focus,
            ..node
        }
    }

    /// The grid, and a button for each key that reads it, since a phone has no keys.
    fn board(&mut self, grid: &Grid) -> Vec<Node> {
        let (takes_keys, mut rows) = (grid.view.usage.takes_keys(), Vec::new());
        for points in grid.rows() {
            let mut cells = Vec::new();
            for &point in &points {
                let role = NodeRole::Cell { is_selected: grid.selection.held == Some(point) };
                let cell = self.node(point, Target::Point(point), role, grid.name(point), grid.rect(point));
                if takes_keys && self.focus.is_none() && point == grid.selection.cursor {
                    self.focus = Some(cell.id);
                }
                cells.push(Node { is_pressable: takes_keys, takes_focus: takes_keys, ..cell });
            }
            rows.push(self.group(&points, NodeRole::Row, String::new(), cells));
        }
        let board = self.group("board", NodeRole::Grid, say!(grid.locale, "spoken-board"), rows);
        let corner = Rect::from_center_size(board.rect.min, Vec2::ZERO);
        let readings =
            [Reading::Position, Reading::LastTurn, Reading::Captures, Reading::Clocks].map(Shortcut::Read);
        let typing = (grid.view.usage == BoardUse::Play).then_some(Shortcut::TypeTurn);
        let buttons = readings.into_iter().chain(typing).map(|shortcut| {
            let name = grid.locale.say(&shortcut.label());
            self.node(name.clone(), Target::Shortcut(shortcut), NodeRole::Control(Role::Button), name, corner)
        });
        [board].into_iter().chain(buttons).collect()
    }

    fn group(&mut self, key: impl Hash, role: NodeRole, name: String, children: Vec<Node>) -> Node {
        let rect = children.iter().fold(Rect::EMPTY, |rect, child| rect.union(child.rect));
        Node { children, ..self.node(key, Target::Nothing, role, name, rect) }
    }

    fn of(controls: &Controls, canvas: &Canvas, grid: &Grid) -> Self {
        let mut tree = Self { is_wanted: true, ..default() };
        let mut children: Vec<Node> =
            controls.listing.items.iter().map(|item| tree.control(item, controls, canvas)).collect();
        let is_title = |node: &Node| {
            node.role == NodeRole::Control(Role::Heading)
                && controls.listing.title.as_ref().is_none_or(|title| *title == node.name)
        };
        let mut title = controls.listing.title.clone();
        if let Some(index) = children.iter().position(is_title) {
            title = Some(children[index].name.clone());
            // It may have been painted last.
            children[..=index].rotate_right(1);
        }
        if canvas.dialog.is_none() && grid.view.usage != BoardUse::Scenery {
            children.extend(tree.board(grid));
        }
        let role = if canvas.dialog == canvas.page { NodeRole::Screen } else { NodeRole::Dialog };
        let name = title.unwrap_or_else(|| say!(grid.locale, "title"));
        let root = tree.node(canvas.dialog, Target::Nothing, role, name, canvas.to_window(canvas.rect));
        Self { root: Some(Node { children, ..root }), ..tree }
    }
}

fn update(
    mut tree: ResMut<AccessibilityTree>,
    controls: Res<Controls>,
    canvas: Res<Canvas>,
    grid: Grid,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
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
        tree.set_if_neq(AccessibilityTree::of(&controls, &canvas, &grid));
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
