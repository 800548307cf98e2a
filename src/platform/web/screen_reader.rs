//! Hands the accessibility tree and the announcements to the page. `web/page/tree.js` is the other half.

use bevy::prelude::*;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    accessibility::{AccessibilityTree, Node, NodeRole, TreeUpdated},
    base::{Announcement, Delivery, Device, Inbox, NodeAction},
    kit::Role,
};

pub(super) fn plugin(app: &mut App) {
    // A browser does not tell whether a screen reader is in use.
    app.world_mut().resource_mut::<AccessibilityTree>().is_wanted = true;
    let inbox = app.world().resource::<Inbox>().clone();
    let receive = move |id: u32, action: String, text: String| {
        inbox.post(Delivery::Node(
            id,
            match action.as_str() {
                "focus" => NodeAction::Focus,
                "press" => NodeAction::Press,
                _ => NodeAction::SetText(text),
            },
        ));
    };
    page::on_node_action(Closure::<dyn Fn(u32, String, String)>::new(receive).into_js_value());
    app.add_systems(
        Last,
        (send_tree.run_if(resource_changed::<AccessibilityTree>), announce).chain().after(TreeUpdated),
    );
}

/// The ARIA role, and the attribute that holds the node's state.
fn aria(role: &NodeRole) -> (&'static str, Option<(&'static str, bool)>) {
    match *role {
        NodeRole::Screen => ("region", None),
        NodeRole::Dialog => ("dialog", None),
        NodeRole::Grid => ("grid", None),
        NodeRole::Row => ("row", None),
        NodeRole::Cell { is_selected } => ("gridcell", Some(("aria-selected", is_selected))),
        NodeRole::Control(Role::Button) => ("button", None),
        NodeRole::Control(Role::Choice { is_chosen }) => ("button", Some(("aria-pressed", is_chosen))),
        NodeRole::Control(Role::Fold { is_open }) => ("button", Some(("aria-expanded", is_open))),
        NodeRole::Control(Role::Switch { is_on }) => ("switch", Some(("aria-checked", is_on))),
        NodeRole::Control(Role::TextField { .. }) => ("textbox", None),
        NodeRole::Control(Role::Text) => ("paragraph", None),
        NodeRole::Control(Role::Heading) => ("heading", None),
    }
}

/// `origin` is the corner of the node's parent.
fn to_json(node: &Node, origin: Vec2) -> Value {
    let ((role, state), corner) = (aria(&node.role), node.rect.min - origin);
    json!({
        "id": node.id,
        "role": role,
        "state": state,
        "name": node.name,
        "description": node.description,
        "value": if let NodeRole::Control(Role::TextField { value }) = &node.role { value.as_str() } else { "" },
        "box": [corner.x, corner.y, node.rect.width(), node.rect.height()],
        "isDisabled": node.is_disabled(),
        "takesFocus": node.takes_focus,
        "children": node.children.iter().map(|child| to_json(child, node.rect.min)).collect::<Vec<_>>(),
    })
}

fn send_tree(tree: Res<AccessibilityTree>, device: Res<Device>) {
    if let Some(root) = &tree.root {
        page::show_tree(&to_json(root, Vec2::ZERO).to_string(), tree.focus, *device == Device::Keyboard);
    }
}

fn announce(mut announcements: MessageReader<Announcement>) {
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
}
