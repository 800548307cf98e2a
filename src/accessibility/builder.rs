//! Makes the tree's nodes from what the interface listed and from the board's view.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{AccessibilityTree, Node, NodeRole, board::Grid, tree::Target};
use crate::{
    base::{Reading, Shortcut},
    kit::{Canvas, Controls, Listed, Role},
    view::BoardUse,
};

#[derive(Default)]
pub(super) struct Builder {
    /// By their keys' hashes: those of this tree, and of the last.
    ids: HashMap<u64, u32>,
    last_ids: HashMap<u64, u32>,
    latest_id: u32,
    focus: Option<u32>,
    targets: HashMap<u32, Target>,
}

impl Builder {
    /// A node keeps its id for as long as its `key` is in the tree. One that comes back has a new id, since Orca
    /// takes the old one for dead.
    fn node(&mut self, key: impl Hash, target: Target, role: NodeRole, name: String, rect: Rect) -> Node {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let mut hash = hasher.finish();
        while self.ids.contains_key(&hash) {
            hash = hash.wrapping_add(1);
        }
        let id = self.last_ids.get(&hash).copied().unwrap_or_else(|| {
            self.latest_id += 1;
            self.latest_id
        });
        self.ids.insert(hash, id);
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

    pub fn build(&mut self, controls: &Controls, canvas: &Canvas, grid: &Grid) -> AccessibilityTree {
        self.last_ids = std::mem::take(&mut self.ids);
        let mut children: Vec<Node> =
            controls.listing.items.iter().map(|item| self.control(item, controls, canvas)).collect();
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
            children.extend(self.board(grid));
        }
        let role = if canvas.dialog == canvas.page { NodeRole::Screen } else { NodeRole::Dialog };
        let name = title.unwrap_or_else(|| say!(grid.locale, "title"));
        let root = self.node(canvas.dialog, Target::Nothing, role, name, canvas.to_window(canvas.rect));
        AccessibilityTree {
            is_wanted: true,
            root: Some(Node { children, ..root }),
            focus: self.focus.take(),
            targets: std::mem::take(&mut self.targets),
        }
    }
}
