//! Telling prose from play. A turn must never be dropped as prose, so a doubtful line is read as turns.

use super::tag;
use super::words::{is_result, is_separator, looks_like_turn, squeezed, without_number};

/// Where the reader stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineContext {
    BetweenGames,
    AfterTags,
    AmongTurns,
}

/// Whether `line` is a title or a footer. `after` is the rest of the file.
pub fn is_title(line: &str, after: &str, place: LineContext) -> bool {
    let is_damaged_tag = line.contains("\"]");
    if line.starts_with(['{', ';']) || tag::name(line).is_some() || is_damaged_tag {
        return false;
    }
    let is_above_tags = tag::name(after.trim_start_matches(is_separator)).is_some();
    let is_play = |word: String| is_result(&word) || looks_like_turn(without_number(&word));
    let first_word = words(line).find(|word| is_result(word) || !without_number(word).is_empty());
    let begins_with_play = first_word.is_some_and(is_play);
    let has_turn = || words(line).any(|word| looks_like_turn(without_number(&word)));
    match place {
        LineContext::BetweenGames => !begins_with_play && (is_above_tags || !has_turn()),
        LineContext::AfterTags => line.trim_end().ends_with(':') && !has_turn(),
        LineContext::AmongTurns => {
            let is_prose = line.starts_with(char::is_alphabetic) && !line.contains(['(', ')', '{', '}']);
            is_above_tags && is_prose && !begins_with_play && !has_turn()
        }
    }
}

/// Whether `line` goes on with turns, so that the `;` before it is a separator and not a comment.
pub fn is_list_of_turns(line: &str) -> bool {
    let line = line.split(['{', '(']).next().unwrap_or_default();
    words(line).all(|word| {
        let turn = without_number(&word);
        turn.is_empty() || is_result(&word) || looks_like_turn(turn)
    }) && words(line).any(|word| looks_like_turn(without_number(&word)))
}

fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(|c| is_separator(c) || "(){}[];".contains(c)).filter(|word| !word.is_empty()).map(squeezed)
}
