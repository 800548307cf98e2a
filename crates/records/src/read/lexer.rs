//! Cutting a record's text into tokens.

use super::chain::{split_signed_step, with_further_steps};
use super::tag;
use super::termination::Termination;
use super::title::{LineContext, is_list_of_turns, is_title};
use super::words::{is_part_of_a_turn, is_separator, split_spaced_word, split_word, without_number};
use crate::{GameResult, Mark, RecordError};

pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    Open(char),
    Close(char),
    Turn(String),
    Mark(Mark),
    Result(GameResult),
    /// `1.` after an empty line, which parts games that have neither tags nor results.
    FreshStart,
    /// `0H.`, which begins a game from Skud Pai Sho.
    HostStart,
    Termination(Termination),
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    depth: usize,
    /// The mark that ended the last turn.
    mark: Option<Mark>,
    // Each line is looked over only once, however many tokens it has.
    not_a_title: usize,
    list_of_turns: usize,
}

impl<'a> Lexer<'a> {
    pub const START: Lexer<'static> =
        Lexer { rest: "", line: 1, depth: 0, mark: None, not_a_title: 0, list_of_turns: 0 };

    /// The same place in a file, with `rest` still to read.
    pub fn before<'b>(self, rest: &'b str) -> Lexer<'b> {
        let Lexer { line, depth, mark, not_a_title, list_of_turns, .. } = self;
        Lexer { rest, line, depth, mark, not_a_title, list_of_turns }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// The next token and the line it begins on.
    pub fn next(&mut self, place: LineContext) -> Result<Option<(usize, Token<'a>)>, RecordError> {
        if let Some(mark) = self.mark.take() {
            return Ok(Some((self.line, Token::Mark(mark))));
        }
        loop {
            let previous_line = self.line;
            self.advance_to(self.rest.trim_start_matches(is_separator));
            let (line, Some(first)) = (self.line, self.rest.chars().next()) else { return Ok(None) };
            if self.skip_title(first, place) {
                continue;
            }
            if line > previous_line + 1 && self.rest.starts_with("1.") && !self.rest.starts_with("1..") {
                self.rest = &self.rest[2..];
                return Ok(Some((line, Token::FreshStart)));
            }
            if let Some(rest) = self.rest.strip_prefix("0H.") {
                self.rest = rest;
                return Ok(Some((line, Token::HostStart)));
            }
            if let Some(token) = self.token(first)? {
                return Ok(Some((line, token)));
            }
        }
    }

    fn skip_title(&mut self, first: char, place: LineContext) -> bool {
        if self.not_a_title == self.line {
            return false;
        }
        let (line, after) = self.split_line();
        let is_note = first == '%' || first == '#' || line.starts_with("//");
        let skips = is_note || is_title(line, after, place);
        if skips {
            self.rest = after;
        } else {
            self.not_a_title = self.line;
        }
        skips
    }

    /// Reads on by at least one character. Move numbers and stray punctuation give no token.
    fn token(&mut self, first: char) -> Result<Option<Token<'a>>, RecordError> {
        let line = self.line;
        if let Some((name, rest)) = tag::name(self.rest) {
            let is_cut = || !rest.trim_end().contains([']', '\n']);
            let error =
                || if is_cut() { RecordError::CutShort { line } } else { RecordError::BadTag { line } };
            let (value, rest) = tag::value(rest).ok_or_else(error)?;
            self.rest = rest;
            return Ok(Some(Token::Tag(name, value)));
        }
        if !"(){}[];$".contains(first) {
            if is_part_of_a_turn(self.rest.trim_end()) {
                return Err(RecordError::CutShort { line });
            }
            return Ok(self.word());
        }
        self.rest = &self.rest[1..];
        Ok(match first {
            '(' | '[' => {
                self.depth += 1;
                Some(Token::Open(first))
            }
            ')' | ']' => {
                self.depth = self.depth.saturating_sub(1);
                Some(Token::Close(first))
            }
            '{' => Some(self.comment().ok_or(RecordError::Unclosed { line, bracket: first })?),
            '}' => return Err(RecordError::Unopened { line, bracket: first }),
            ';' => self.line_comment(),
            _ => self.numbered_mark(),
        })
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let (word, rest) = split_signed_step(self.rest).unwrap_or_else(|| split_spaced_word(self.rest));
        self.advance_to(rest);
        if let Some(result) = GameResult::parse(word.trim_end_matches('.')) {
            self.skip_remark();
            return Some(Token::Result(result));
        }
        let text = without_number(&word);
        if text.is_empty() && self.depth == 0 {
            // `1)` numbers a move.
            self.rest = self.rest.strip_prefix(')').unwrap_or(self.rest);
        }
        if let Some(ending) = Termination::parse(text) {
            return Some(Token::Termination(ending));
        }
        let (text, rest) = with_further_steps(text, self.rest);
        self.advance_to(rest);
        let turn = text.trim_end_matches(['!', '?']);
        let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == &text[turn.len()..]);
        if !turn.contains(|c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER) {
            return mark.map(Token::Mark);
        }
        self.mark = mark;
        Some(Token::Turn(turn.to_owned()))
    }

    /// Passes over what people add to a result: `1-0 (resigned)`, `0-1 on time`.
    fn skip_remark(&mut self) {
        let end = self.rest.find(|c: char| c.is_ascii_digit() || "\n[{*½".contains(c));
        let rest = &self.rest[end.unwrap_or(self.rest.len())..];
        if self.depth == 0 && !rest.starts_with(|c: char| c.is_ascii_digit()) {
            self.rest = rest;
        }
    }

    fn comment(&mut self) -> Option<Token<'a>> {
        let mut text = String::new();
        let mut chars = self.rest.chars();
        loop {
            match chars.next()? {
                '}' => break,
                '\\' if chars.as_str().starts_with(['\\', '}']) => text.extend(chars.next()),
                c => text.push(c),
            }
        }
        self.advance_to(chars.as_str());
        Some(Token::Comment(text.trim().to_owned()))
    }

    fn line_comment(&mut self) -> Option<Token<'a>> {
        if self.list_of_turns == self.line {
            return None;
        }
        let (text, after) = self.split_line();
        if is_list_of_turns(text) {
            self.list_of_turns = self.line;
            return None;
        }
        self.rest = after;
        Some(Token::Comment(text.trim().to_owned()))
    }

    fn numbered_mark(&mut self) -> Option<Token<'a>> {
        let (word, rest) = split_word(self.rest);
        let number: usize = word.parse().ok()?;
        self.rest = rest;
        Mark::ALL.get(number.checked_sub(1)?).copied().map(Token::Mark)
    }

    fn split_line(&self) -> (&'a str, &'a str) {
        self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.rest = rest;
    }
}
