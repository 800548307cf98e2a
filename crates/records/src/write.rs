//! Writing records.

use fanorona_engine::Side;

use crate::read::{DOUBLE_QUOTES, after_bracket};
use crate::setup::setup_tags;
use crate::{Mark, MoveTree, NodeId, Record};

const LINE_WIDTH: usize = 80;

/// The text of an `.fgn` file that holds these games.
pub fn write<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    records.into_iter().map(write_one).collect::<Vec<_>>().join("\n")
}

fn write_one(record: &Record) -> String {
    let setup = setup_tags(record);
    let tags = record.tags().chain(setup.iter().map(|(name, value)| (*name, value.as_str())));
    let text = tags.map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect::<String>();
    let mut writer = Writer { tree: &record.tree, text: text + "\n", column: 0, interrupted: true };
    writer.turns();
    writer.word(&record.result.to_string());
    writer.text + "\n"
}

fn escaped(value: &str) -> String {
    let mut text = String::new();
    for (at, c) in value.char_indices() {
        // The reader lets a curly quote end a tag too.
        let would_end_tag =
            DOUBLE_QUOTES.contains(&c) && after_bracket(&value[at + c.len_utf8()..]).is_some();
        if c == '"' || c == '\\' || would_end_tag {
            text.push('\\');
        }
        text.push(c);
    }
    text
}

/// What is left to write. Each `ply` counts turns as if White had begun the game at move 1.
enum Pending {
    After { node: NodeId, ply: u64 },
    SideLine { node: NodeId, ply: u64 },
    Close,
}

struct Writer<'a> {
    tree: &'a MoveTree,
    text: String,
    column: usize,
    /// Whether Black's next turn needs its number.
    interrupted: bool,
}

impl Writer<'_> {
    fn turns(&mut self) {
        let start = self.tree.start();
        let ply = 2 * u64::from(start.move_number() - 1) + u64::from(start.side_to_move() == Side::Black);
        self.comment(NodeId::ROOT);
        let mut pending = vec![Pending::After { node: NodeId::ROOT, ply }];
        while let Some(next) = pending.pop() {
            match next {
                Pending::After { node, ply } => {
                    let Some((&main, others)) = self.tree.children(node).split_first() else { continue };
                    self.turn("", main, ply);
                    pending.push(Pending::After { node: main, ply: ply + 1 });
                    pending.extend(others.iter().rev().map(|&node| Pending::SideLine { node, ply }));
                }
                Pending::SideLine { node, ply } => {
                    self.interrupted = true;
                    self.turn("(", node, ply);
                    pending.extend([Pending::Close, Pending::After { node, ply: ply + 1 }]);
                }
                Pending::Close => {
                    self.text.push(')');
                    self.column += 1;
                    self.interrupted = true;
                }
            }
        }
    }

    fn turn(&mut self, bracket: &str, node: NodeId, ply: u64) {
        let Some(turn) = self.tree.turn(node) else { return };
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if self.interrupted => format!("{}... ", ply / 2 + 1),
            _ => String::new(),
        };
        self.word(&format!("{bracket}{number}{turn}{}", self.tree.mark(node).map_or("", Mark::symbol)));
        self.interrupted = false;
        self.comment(node);
    }

    fn comment(&mut self, node: NodeId) {
        let comment = self.tree.comment(node);
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", comment.replace('\\', "\\\\").replace('}', "\\}")));
            self.interrupted = true;
        }
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() <= LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column += word.len();
    }
}
