//! Words as word processors and people write them.

use crate::GameResult;

/// A space within a line, seen or unseen.
pub fn is_space(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c.is_control() || is_invisible(c))
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－' | '→')
}

/// What may stand between words and means nothing. Quoted mail brings `>`, and tables bring `|`.
pub fn is_separator(c: char) -> bool {
    c == '\n' || is_space(c) || ",|>\"“”«»`•".contains(c)
}

fn ends_word(c: char) -> bool {
    is_separator(c) && !is_invisible(c) || "(){}[];$".contains(c)
}

/// `text` with plain dashes and dots, and no spaces.
pub fn squeezed(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars().filter(|&c| c != '\n' && !is_space(c)) {
        match c {
            _ if is_dash(c) && plain.ends_with('-') => {}
            _ if is_dash(c) => plain.push('-'),
            '…' => plain.push_str("..."),
            '⁄' => plain.push('/'),
            _ => plain.push(c),
        }
    }
    plain
}

/// The word that `text` begins with, squeezed, and what follows it.
pub fn split_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    (squeezed(word), rest)
}

/// As [`split_word`], but closes up a turn or a result that has spaces in it: `f2 - e3 A`, `1 - 0`.
pub fn split_spaced_word(text: &str) -> (String, &str) {
    let (mut word, mut rest) = split_word(text);
    let mut is_lone_point = is_point(without_number(&word));
    loop {
        // A line may have been wrapped at one of a turn's dashes.
        let is_cut = word.len() > 1 && word.ends_with('-');
        let gap = rest.trim_start_matches(|c| is_space(c) || is_cut && c == '\n');
        let after_dash = gap.trim_start_matches(is_dash);
        let has_dash = after_dash.len() < gap.len();
        let (next, after) = split_word(after_dash.trim_start_matches(is_space));
        let joins = if has_dash || is_cut {
            let is_result = word.len() < 5 && is_result(&squeezed(&format!("{word}-{next}")));
            // Between two whole turns, a dash only separates them.
            is_result || is_point(&next) || (is_lone_point || is_cut) && looks_like_turn(&next)
        } else {
            let letter = next.split(['-', '!', '?', '.']).next().unwrap_or_default();
            matches!(letter, "A" | "W" | "a" | "w") && word.as_bytes().last_chunk().is_some_and(is_square)
        };
        if !joins {
            return (word, rest);
        }
        if has_dash && !is_cut {
            word.push('-');
        }
        word.push_str(&next);
        (rest, is_lone_point) = (after, false);
    }
}

/// `word` less a move number such as `12.`, `3...` or `4:`, and less any dots and dashes at its ends.
pub fn without_number(word: &str) -> &str {
    after_number(word).trim_end_matches(['.', ':', '-'])
}

pub fn after_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    // Skud Pai Sho numbers the host's and the guest's turns `3H.` and `3G.`.
    let rest = match ["H.", "G."].into_iter().find_map(|seat| rest.strip_prefix(seat)) {
        Some(after_seat) if rest.len() < word.len() => after_seat,
        _ => rest,
    };
    rest.trim_start_matches(['.', ':', '-'])
}

pub fn is_result(word: &str) -> bool {
    GameResult::parse(word.trim_end_matches('.')).is_some()
}

/// Whether `word` was meant as a turn, even one that is off the board.
pub fn looks_like_turn(word: &str) -> bool {
    is_point(word)
        || word.as_bytes().split_first_chunk().is_some_and(|(first, rest)| {
            is_square(first) && rest.strip_prefix(b"-").unwrap_or(rest).first_chunk().is_some_and(is_square)
        })
}

/// Whether `text` is a turn in the clean form that stops at a dash, or in the middle of a point.
pub fn is_part_of_a_turn(text: &str) -> bool {
    // Longer than any turn.
    if text.len() > 200 {
        return false;
    }
    let (steps, last) = text.rsplit_once('-').unwrap_or(("", text));
    let is_begun = steps.split('-').all(is_point) || steps.is_empty() && text.len() == 1;
    is_begun && matches!(last.as_bytes(), [] | [b'a'..=b'i'])
}

/// One point, perhaps with its capture letter and a mark.
pub fn is_point(word: &str) -> bool {
    let word = word.trim_end_matches(['!', '?', '.']).trim_end_matches(['A', 'W', 'a', 'w', '+']);
    word.as_bytes().try_into().is_ok_and(is_square)
}

pub fn is_square(&[file, rank]: &[u8; 2]) -> bool {
    file.is_ascii_alphabetic() && rank.is_ascii_digit()
}
