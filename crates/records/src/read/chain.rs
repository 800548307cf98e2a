//! Turns as other programs spell them: `f4e5-,e4+` and `f4-e5W,e5-e4A` are both `f4-e5W-e4A`.

use super::words::{after_number, is_point, is_space, is_square, looks_like_turn, split_word};

/// If `text` begins with a step that has Abstract Play's `+` or `-`: that step with its letter, and what follows.
pub fn split_signed_step(text: &str) -> Option<(String, &str)> {
    let (word, rest) = split_word(text);
    let word = after_number(&word);
    let (step, sign) = word.trim_end_matches(['!', '?', '.']).split_at_checked(4)?;
    // `f4-e5-` is not one: its last dash is where a line was wrapped.
    let is_signed = step.as_bytes().as_chunks().0.iter().all(is_square) && matches!(sign, "+" | "-");
    is_signed.then(|| (lettered(word), rest))
}

/// Adds to `turn` the steps that go on with it after commas. Any other comma parts two turns.
pub fn with_further_steps<'a>(turn: &str, mut rest: &'a str) -> (String, &'a str) {
    let mut turn = if turn.contains('+') && looks_like_turn(turn) { lettered(turn) } else { turn.to_owned() };
    while let Some(after_comma) = rest.trim_start_matches(is_space).strip_prefix(',')
        && let Some(reached) = last_point(&turn)
    {
        let (word, after) = split_word(after_comma.trim_start_matches(|c| is_space(c) || c == '\n'));
        let next = lettered(&word);
        // The other side cannot move the stone that has just moved, and a lone point is no turn after a capture.
        let steps = match next.split_at_checked(2) {
            _ if is_point(&next) && turn.ends_with(['A', 'W', 'a', 'w']) => &next,
            Some((from, steps)) if from.eq_ignore_ascii_case(reached) && !is_point(&next) => steps,
            _ => break,
        };
        turn.push('-');
        turn.push_str(steps.trim_start_matches('-').trim_end_matches('.'));
        rest = after;
    }
    (turn, rest)
}

fn last_point(turn: &str) -> Option<&str> {
    let turn = turn.trim_end_matches(['A', 'W', 'a', 'w']);
    let (earlier, point) = turn.split_at_checked(turn.len().checked_sub(2)?)?;
    (!earlier.is_empty() && point.as_bytes().first_chunk().is_some_and(is_square)).then_some(point)
}

/// With `A` or `W` for the sign that ends it.
fn lettered(word: &str) -> String {
    let (step, mark) = word.split_at(word.trim_end_matches(['!', '?', '.']).len());
    let unsigned = |sign| step.strip_suffix(sign).filter(|step| step.ends_with(|c: char| c.is_ascii_digit()));
    match (unsigned('+'), unsigned('-')) {
        (Some(step), _) => format!("{step}A{mark}"),
        (_, Some(step)) => format!("{step}W{mark}"),
        _ => word.to_owned(),
    }
}
