//! A game with its side lines and comments, to walk and to add to.

use std::iter::successors;

use fanorona_engine::{Game, Position, Refusal, Rules, Turn};

/// Turns that branch. A node's first child goes on with its line; the others begin side lines.
#[derive(Clone, Debug)]
pub struct MoveTree {
    rules: Rules,
    start: Position,
    nodes: Vec<Node>,
}

/// The position after a turn, or the start. It belongs to one tree, and stays valid as that tree changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);
}

/// A judgement written after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// In the order of PGN's `$1` to `$6`.
    pub const ALL: [Mark; 6] =
        [Mark::Good, Mark::Mistake, Mark::Brilliant, Mark::Blunder, Mark::Interesting, Mark::Dubious];

    pub const fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The parent, and the turn played there.
    origin: Option<(NodeId, Turn)>,
    children: Vec<NodeId>,
    comment: String,
    mark: Option<Mark>,
}

impl MoveTree {
    /// The caller has checked that every turn is legal from there.
    pub(crate) fn move_start(&mut self, start: Position) {
        self.start = start;
    }

    /// A tree whose main line is the game's finished turns.
    pub fn new(game: &Game) -> MoveTree {
        let mut tree = MoveTree { rules: game.rules(), start: game.start(), nodes: vec![Node::default()] };
        game.turns().iter().fold(NodeId::ROOT, |node, turn| tree.push(node, turn.clone()));
        tree
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// The turn that leads to `node`. The root has none.
    pub fn turn(&self, node: NodeId) -> Option<&Turn> {
        self.node(node).origin.as_ref().map(|(_, turn)| turn)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).origin.as_ref().map(|&(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    /// The turns tried in the same position as `node`'s, that one included.
    pub fn siblings(&self, node: NodeId) -> &[NodeId] {
        self.parent(node).map_or(&[NodeId::ROOT], |parent| self.children(parent))
    }

    /// The nodes that go on from `node`, by first children. From the root, the main line.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.children(node).first().copied()).skip(1)
    }

    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.line_after(node).last().unwrap_or(node)
    }

    /// The nodes from the first turn to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The game as it stands at `node`, replayed from the start.
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut game = Game::from_position(self.rules, self.start).expect("a game began here");
        for turn in self.path_to(node).into_iter().filter_map(|node| self.turn(node)) {
            game.play_turn(turn).expect("turns are checked as they are added");
        }
        game
    }

    /// Plays `turn` at `node`, and gives the node it leads to: a new one, unless it was tried before.
    pub fn add(&mut self, node: NodeId, turn: Turn) -> Result<NodeId, Refusal> {
        if let Some(&known) = self.children(node).iter().find(|&&child| self.turn(child) == Some(&turn)) {
            return Ok(known);
        }
        self.game_at(node).play_turn(&turn)?;
        Ok(self.push(node, turn))
    }

    /// Cuts off `node` and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.node_mut(parent).children.retain(|&child| child != node);
        }
    }

    /// Makes the way to `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        let mut parent = NodeId::ROOT;
        for node in self.path_to(node) {
            self.node_mut(parent).children.sort_by_key(|&child| child != node);
            parent = node;
        }
    }

    /// What is said after `node`'s turn, or at the root before the game. Empty if nothing is.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.node(node).comment
    }

    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.node_mut(node).comment = comment.replace('\0', "").trim().to_owned();
    }

    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.node(node).mark
    }

    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.node_mut(node).mark = mark;
    }

    /// Adds a turn that the caller has checked.
    pub(crate) fn push(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let node = self.next_id();
        self.nodes.push(Node { origin: Some((parent, turn)), ..Node::default() });
        self.node_mut(parent).children.push(node);
        node
    }

    pub(crate) fn next_id(&self) -> NodeId {
        NodeId(self.nodes.len() as u32)
    }

    /// Takes back `first` and every node pushed since.
    pub(crate) fn drop_from(&mut self, first: NodeId) {
        while self.nodes.len() > first.0 as usize {
            if let Some((parent, _)) = self.nodes.pop().and_then(|node| node.origin) {
                self.node_mut(parent).children.pop();
            }
        }
    }

    pub(crate) fn comment_mut(&mut self, node: NodeId) -> &mut String {
        &mut self.node_mut(node).comment
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
