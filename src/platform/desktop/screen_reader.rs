//! Hands the accessibility tree to the system through AccessKit, and brings its actions back.

use std::{collections::VecDeque, thread, time::Duration};

use accesskit::{
    Action, ActionData, ActionRequest, Live, NodeId, Role as SystemRole, Tree, TreeId, TreeUpdate,
};
use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    accessibility::{AccessibilityTree, Node, NodeRole, TreeUpdated},
    base::{Announcement, Delivery, Inbox, Locale, NodeAction, Pace, Waker},
    kit::Role,
};

/// Enough for a screen reader to finish a turn, its reply and a prompt.
const MAX_SPOKEN_LINES: usize = 8;
/// Bevy queues a screen reader's actions without waking the loop, so a thread looks for them this often.
const POLL: Duration = Duration::from_millis(40);
/// Past the tree's own ids: those of the text in its fields, and of announcements.
const TEXT_IDS: u64 = 1 << 40;
const SPOKEN_IDS: u64 = 2 << 40;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Update, (notice_screen_reader, take_actions));
    app.add_systems(Last, send_tree.after(TreeUpdated));
}

fn notice_screen_reader(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
    mut tree: ResMut<AccessibilityTree>,
    mut pace: ResMut<Pace>,
) {
    let Some(queue) = handlers.values().next().filter(|_| requested.get() && !tree.is_wanted) else { return };
    tree.is_wanted = true;
    pace.keep_drawing();
    let (queue, waker) = (queue.clone(), waker.clone());
    thread::spawn(move || {
        while let Ok(is_empty) = queue.lock().map(|actions| actions.is_empty()) {
            if !is_empty {
                waker.wake();
            }
            thread::sleep(POLL);
        }
    });
}

fn take_actions(mut requests: MessageReader<bevy::a11y::ActionRequest>, inbox: Res<Inbox>) {
    for request in requests.read() {
        let ActionRequest { action, target_node, data, .. } = &**request;
        let action = match (action, data) {
            (Action::Click, _) => NodeAction::Press,
            (Action::Focus | Action::ScrollIntoView, _) => NodeAction::Focus,
            (Action::SetValue, Some(ActionData::Value(text))) => NodeAction::SetText(text.to_string()),
            _ => continue,
        };
        if let Ok(id) = u32::try_from(target_node.0) {
            inbox.post(Delivery::Node(id, action));
        }
    }
}

/// Adds the node and all below it.
fn convert(node: &Node, scale: f32, nodes: &mut Vec<(NodeId, accesskit::Node)>) -> NodeId {
    let mut converted = accesskit::Node::new(match &node.role {
        NodeRole::Screen => SystemRole::Main,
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
    } else if matches!(&node.role, NodeRole::Control(role) if role.can_be_pressed()) {
        converted.set_disabled();
    }
    if node.takes_focus {
        converted.add_action(Action::Focus);
        converted.add_action(Action::ScrollIntoView);
    }
    for child in &node.children {
        converted.push_child(convert(child, scale, nodes));
    }
    nodes.push((NodeId(node.id.into()), converted));
    NodeId(node.id.into())
}

fn send_tree(
    mut announcements: MessageReader<Announcement>,
    tree: Res<AccessibilityTree>,
    locale: Res<Locale>,
    window: Single<(Entity, &Window)>,
    mut spoken: Local<VecDeque<(u64, String)>>,
    _main_thread: NonSendMarker,
) {
    let has_news = !announcements.is_empty();
    for Announcement(words) in announcements.read() {
        let id = spoken.back().map_or(SPOKEN_IDS, |(last, _)| last + 1);
        spoken.push_back((id, words.clone()));
        if spoken.len() > MAX_SPOKEN_LINES {
            spoken.pop_front();
        }
    }
    let ((entity, window), Some(root)) = (*window, &tree.root) else { return };
    if !has_news && !tree.is_changed() {
        return;
    }
    let update = || {
        // Bevy has given the window's node this id.
        let (id, mut frame, mut nodes) =
            (NodeId(entity.to_bits()), accesskit::Node::new(SystemRole::Window), Vec::new());
        frame.set_label(say!(locale, "title"));
        frame.push_child(convert(root, window.scale_factor(), &mut nodes));
        for (id, words) in spoken.iter() {
            let mut line = accesskit::Node::new(SystemRole::Status);
            line.set_label(words.as_str());
            line.set_live(Live::Polite);
            frame.push_child(NodeId(*id));
            nodes.push((NodeId(*id), line));
        }
        nodes.push((id, frame));
        let focus = tree.focus.map_or(id, |focus| NodeId(focus.into()));
        TreeUpdate { nodes, tree: Some(Tree::new(id)), tree_id: TreeId::ROOT, focus }
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters.get_mut(&entity).map(|adapter| adapter.update_if_active(update))
    });
}
