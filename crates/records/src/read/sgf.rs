//! SGF's brackets and properties. Boardspace's names, such as `P0`, are not legal SGF, so no library reads them.

use super::reader::Window;
use crate::RecordError;
use crate::error::excerpt;

pub struct Sgf {
    line: usize,
}

/// The properties along a game's first branch, in order.
#[derive(Default)]
pub struct SgfGame<'a> {
    pub properties: Vec<Property<'a>>,
    /// The line where a second branch begins.
    pub branch: Option<usize>,
}

pub struct Property<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: String,
}

impl Sgf {
    pub const START: Sgf = Sgf { line: 1 };

    /// In an `.fgn` file, `(;` would be a side line that opens with a comment, and no `GM[` would follow it.
    pub fn opens(text: &str) -> bool {
        let Some(start) = first_game(text) else { return false };
        !text[..start].contains(['[', '{'])
            && ["GM[", "P0[", "SU["].iter().any(|name| text[start..].contains(name))
    }

    /// Words before a game, such as a title, are passed over.
    pub fn next_game<'a>(&mut self, window: &mut Window<'a>) -> Result<Option<SgfGame<'a>>, RecordError> {
        let too_large = RecordError::GameTooLarge { line: self.line };
        let game = match first_game(window.rest) {
            Some(start) => {
                self.advance(&mut window.rest, start);
                self.game(&mut window.rest).map(Some)
            }
            None => Ok(None),
        };
        match game {
            Ok(None) | Err(RecordError::Unclosed { .. }) if !window.reaches_end => Err(too_large),
            game => game,
        }
    }

    fn game<'a>(&mut self, rest: &mut &'a str) -> Result<SgfGame<'a>, RecordError> {
        let unclosed = RecordError::Unclosed { line: self.line, bracket: '(' };
        let (mut game, mut name) = (SgfGame::default(), "");
        let (mut depth, mut in_first_branch) = (0_usize, true);
        loop {
            self.advance(rest, rest.len() - rest.trim_start_matches(is_filler).len());
            let line = self.line;
            match rest.chars().next().ok_or_else(|| unclosed.clone())? {
                '(' => {
                    depth += 1;
                    if !in_first_branch {
                        game.branch.get_or_insert(line);
                    }
                }
                ')' if depth == 1 => {
                    self.advance(rest, 1);
                    return Ok(game);
                }
                ')' => (depth, in_first_branch) = (depth - 1, false),
                '[' => {
                    let value = self.value(rest).ok_or(RecordError::Unclosed { line, bracket: '[' })?;
                    if in_first_branch {
                        game.properties.push(Property { line, name, value });
                    }
                    continue;
                }
                _ => {
                    let length =
                        rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(rest.len());
                    name = &rest[..length];
                    let after = rest[length..].trim_start();
                    if !after.is_empty() && !after.starts_with('[') {
                        let text = excerpt(rest.lines().next().unwrap_or_default());
                        return Err(RecordError::Boardspace { line, text });
                    }
                    self.advance(rest, length);
                    continue;
                }
            }
            self.advance(rest, 1);
        }
    }

    fn value(&mut self, rest: &mut &str) -> Option<String> {
        let (mut value, mut chars) = (String::new(), rest[1..].chars());
        loop {
            match chars.next()? {
                ']' => break,
                '\\' => value.extend(chars.next().filter(|&c| c != '\n')),
                c => value.push(c),
            }
        }
        self.advance(rest, rest.len() - chars.as_str().len());
        Some(value)
    }

    fn advance(&mut self, rest: &mut &str, bytes: usize) {
        let passed;
        (passed, *rest) = rest.split_at(bytes);
        self.line += passed.matches('\n').count();
    }
}

/// The `;` between nodes says nothing that the order of the properties does not. Quoted mail brings `>`.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ';' | '>' | '\u{feff}' | '\u{200b}')
}

fn first_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(';'))
}
