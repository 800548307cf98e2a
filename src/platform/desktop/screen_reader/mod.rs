//! Hands the accessibility tree to the system through AccessKit, and brings its actions back.

mod nodes;

use std::{collections::VecDeque, thread, time::Duration};

use accesskit::{Action, ActionData, ActionRequest, Live, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    accessibility::{AccessibilityTree, NodeRole, TreeUpdated},
    base::{Announcement, Delivery, Inbox, Locale, NodeAction, Pace, Waker},
};

/// Enough for a screen reader to finish a turn, its reply and a prompt.
const MAX_SPOKEN_LINES: usize = 8;
/// Bevy queues a screen reader's actions without waking the loop, so a thread looks for them this often.
const POLL: Duration = Duration::from_millis(40);
const SETTLING: Duration = Duration::from_millis(250);
/// Orca 43, which Debian 12 has, ignores announcements. Every Orca reads a new description of what has the focus.
const SPEAKS_BY_DESCRIPTION: bool = cfg!(target_os = "linux");
/// Past the ids of the tree's nodes and of their text.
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

/// What has been announced.
#[derive(Default)]
struct Speech {
    /// They wait for the focus to settle, since a screen reader stops speaking when that moves.
    waiting: Vec<String>,
    waiting_since: Duration,
    /// The latest, each with its node's id.
    lines: VecDeque<(u64, String)>,
    focus: Option<u32>,
    /// The focus has not moved since the last line.
    is_at_focus: bool,
}

impl Speech {
    /// Says whether there is a new line.
    fn take_waiting(&mut self, tree: &AccessibilityTree) -> bool {
        // A dialog's text is read as it opens.
        let dialog =
            tree.root.iter().filter(|root| root.role == NodeRole::Dialog).flat_map(|root| &root.children);
        let read: Vec<&String> = dialog.filter(|node| node.takes_focus).map(|node| &node.name).collect();
        self.waiting.retain(|words| !read.contains(&words));
        if self.waiting.is_empty() {
            return false;
        }
        let id = self.lines.back().map_or(SPOKEN_IDS, |(last, _)| last + 1);
        self.lines.push_back((id, std::mem::take(&mut self.waiting).join(" ")));
        if self.lines.len() > MAX_SPOKEN_LINES {
            self.lines.pop_front();
        }
        self.is_at_focus = true;
        true
    }
}

fn send_tree(
    mut announcements: MessageReader<Announcement>,
    tree: Res<AccessibilityTree>,
    locale: Res<Locale>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
    window: Single<(Entity, &Window)>,
    mut speech: Local<Speech>,
    _main_thread: NonSendMarker,
) {
    let ((entity, window), Some(root)) = (*window, &tree.root) else { return announcements.clear() };
    if std::mem::replace(&mut speech.focus, tree.focus) != tree.focus {
        (speech.is_at_focus, speech.waiting_since) = (false, time.elapsed());
    } else if speech.waiting.is_empty() {
        speech.waiting_since = time.elapsed();
    }
    speech.waiting.extend(announcements.read().map(|Announcement(words)| words.clone()));
    if !speech.waiting.is_empty() {
        pace.keep_time();
    }
    let has_settled = time.elapsed() >= speech.waiting_since + SETTLING;
    if !(has_settled && speech.take_waiting(&tree) || tree.is_changed()) {
        return;
    }

    // Bevy has given the window's node this id.
    let (id, mut frame, mut nodes) =
        (NodeId(entity.to_bits()), accesskit::Node::new(Role::Window), Vec::new());
    frame.set_label(say!(locale, "title"));
    frame.push_child(nodes::convert(root, window.scale_factor(), &locale, &mut nodes));
    for (id, words) in &speech.lines {
        let mut line = accesskit::Node::new(Role::Status);
        line.set_label(words.as_str());
        if !SPEAKS_BY_DESCRIPTION {
            line.set_live(Live::Polite);
        }
        frame.push_child(NodeId(*id));
        nodes.push((NodeId(*id), line));
    }
    nodes.push((id, frame));
    let focus = tree.focus.map_or(id, |focus| NodeId(focus.into()));
    if SPEAKS_BY_DESCRIPTION
        && speech.is_at_focus
        && let Some((number, words)) = speech.lines.back()
        && let Some((_, focused)) = nodes.iter_mut().find(|(id, _)| *id == focus)
    {
        // The same words twice must still be a change.
        focused.set_description(words.clone() + if number % 2 == 0 { "" } else { " " });
    }
    let update = || TreeUpdate { nodes, tree: Some(Tree::new(id)), tree_id: TreeId::ROOT, focus };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters.get_mut(&entity).map(|adapter| adapter.update_if_active(update))
    });
}
