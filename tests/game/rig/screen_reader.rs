//! Playing through the accessibility tree alone.

use fanorona::{
    accessibility::{AccessibilityTree, Node},
    base::{Delivery, NodeAction},
};
use fanorona_engine::Turn;

use super::Rig;

impl Rig {
    pub fn with_screen_reader(mut self) -> Self {
        self.get_mut::<AccessibilityTree>().is_wanted = true;
        self.settle();
        self
    }

    pub fn nodes(&self) -> Vec<&Node> {
        self.get::<AccessibilityTree>().root.iter().flat_map(Node::all).collect()
    }

    /// The one with this name, or else the first whose name begins so. One that can be pressed comes before text.
    pub fn find_node(&self, name: &str) -> Option<&Node> {
        let matching = self.nodes().into_iter().filter(|node| node.name.starts_with(name));
        matching.min_by_key(|node| (!node.is_pressable, node.name != name))
    }

    #[track_caller]
    pub fn node(&self, name: &str) -> &Node {
        let names = || self.nodes().iter().map(|node| node.name.clone()).collect::<Vec<_>>();
        self.find_node(name).unwrap_or_else(|| panic!("no {name:?} in {:#?}", names()))
    }

    pub fn focused_node(&self) -> &Node {
        let focus = self.get::<AccessibilityTree>().focus;
        self.nodes().into_iter().find(|node| Some(node.id) == focus).expect("a node has the focus")
    }

    #[track_caller]
    pub fn ask_node(&mut self, name: &str, action: NodeAction) {
        self.deliver(Delivery::Node(self.node(name).id, action));
    }

    #[track_caller]
    pub fn press_nodes(&mut self, names: &[&str]) {
        for name in names {
            self.ask_node(name, NodeAction::Press);
        }
    }

    #[track_caller]
    pub fn type_turn(&mut self, text: &str) {
        self.press_nodes(&["Type a turn"]);
        self.ask_node("Your turn", NodeAction::SetText(text.to_owned()));
        self.press_nodes(&["Play"]);
    }

    #[track_caller]
    pub fn play_by_cells(&mut self, turn: &Turn) {
        self.press_nodes(&[&format!("{}, ", turn.steps()[0].from)]);
        for step in turn.steps().iter().filter(|step| !step.is_placement()) {
            self.press_nodes(&[&format!("{}, ", step.to)]);
            if self.has("Approach") {
                self.press_nodes(&[if step.capture == Some(fanorona_engine::Capture::Approach) {
                    "Approach"
                } else {
                    "Withdraw"
                }]);
            }
        }
        if self.has("End turn") {
            self.press_nodes(&["End turn"]);
        }
    }
}
