//! The tree's nodes as AccessKit's.

use accesskit::{Action, NodeId, Role as SystemRole};

use crate::{
    accessibility::{Node, NodeRole},
    base::Locale,
    kit::Role,
};

/// Past the tree's own ids, for the text in its fields.
const TEXT_IDS: u64 = 1 << 40;

/// Adds the node and all below it.
pub(super) fn convert(
    node: &Node,
    scale: f32,
    locale: &Locale,
    nodes: &mut Vec<(NodeId, accesskit::Node)>,
) -> NodeId {
    let mut converted = accesskit::Node::new(match &node.role {
        NodeRole::Screen => SystemRole::Pane,
        NodeRole::Dialog => SystemRole::Dialog,
        NodeRole::Grid => SystemRole::Grid,
        NodeRole::Row => SystemRole::Row,
        NodeRole::Cell { .. } => SystemRole::GridCell,
        NodeRole::Control(Role::Button | Role::Choice { .. } | Role::Fold { .. }) => SystemRole::Button,
        NodeRole::Control(Role::Switch { .. }) => SystemRole::Switch,
        NodeRole::Control(Role::TextField { .. }) => SystemRole::TextInput,
        NodeRole::Control(Role::Text) => SystemRole::Label,
        NodeRole::Control(Role::Heading) => SystemRole::Heading,
    });
    let (min, max) = ((node.rect.min * scale).as_dvec2(), (node.rect.max * scale).as_dvec2());
    converted.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    converted.set_label(node.name.as_str());
    match &node.role {
        NodeRole::Dialog => converted.set_modal(),
        NodeRole::Cell { is_selected } => converted.set_selected(*is_selected),
        NodeRole::Control(
            Role::Choice { is_chosen: is_on } | Role::Switch { is_on } | Role::Fold { is_open: is_on },
        ) => {
            converted.set_toggled((*is_on).into());
        }
        NodeRole::Control(Role::Text) => converted.set_value(node.name.as_str()),
        NodeRole::Control(Role::TextField { value }) => {
            let (id, mut run) =
                (NodeId(TEXT_IDS + u64::from(node.id)), accesskit::Node::new(SystemRole::TextRun));
            run.set_value(value.as_str());
            run.set_character_lengths(
                value.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<_>>(),
            );
            nodes.push((id, run));
            converted.push_child(id);
            converted.add_action(Action::SetValue);
        }
        _ => {}
    }
    if !node.description.is_empty() {
        converted.set_description(node.description.as_str());
    }
    if node.is_pressable {
        converted.add_action(Action::Click);
    } else if node.is_disabled() {
        converted.set_disabled();
        // On Linux, AccessKit reports a disabled button as enabled.
        if cfg!(target_os = "linux") {
            converted.set_description(say!(locale, "spoken-unavailable"));
        }
    }
    if node.takes_focus {
        converted.add_action(Action::Focus);
        converted.add_action(Action::ScrollIntoView);
    }
    for child in &node.children {
        converted.push_child(convert(child, scale, locale, nodes));
    }
    nodes.push((NodeId(node.id.into()), converted));
    NodeId(node.id.into())
}
