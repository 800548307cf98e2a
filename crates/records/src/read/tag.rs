//! Reading one tag, whichever quotes it has.

use super::words::{is_space, looks_like_turn, squeezed};

pub const DOUBLE_QUOTES: [char; 8] = ['"', '“', '”', '„', '‟', '″', '«', '»'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];

/// The name in `[Name ...`, and what follows it. Square brackets around turns are a side line, not a tag.
pub fn name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let length = text.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).unwrap_or(text.len());
    let (name, rest) = text.split_at(length);
    let rest = rest.trim_start_matches(|c| is_space(c) || c == ':' || c == '=');
    let is_name = name.starts_with(char::is_alphabetic) && !looks_like_turn(&squeezed(name));
    (is_name && !rest.starts_with(']')).then_some((name, rest))
}

/// The value that `text` begins with, and what follows the tag's `]`.
pub fn value(text: &str) -> Option<(String, &str)> {
    let opening = text.chars().next()?;
    let Some(quotes) = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES].into_iter().find(|set| set.contains(&opening))
    else {
        let (value, rest) = text.split_at(text.find([']', '\n'])?);
        return Some((value.trim().to_owned(), rest.strip_prefix(']')?));
    };
    let mut value = String::new();
    let mut chars = text[opening.len_utf8()..].chars();
    loop {
        let c = chars.next().filter(|&c| c != '\n')?;
        let rest = chars.as_str();
        if c == '\\' && rest.starts_with(|next| next == '\\' || quotes.contains(&next)) {
            value.extend(chars.next());
        } else if quotes.contains(&c)
            && let Some(rest) = after_bracket(rest)
        {
            // French puts spaces inside its quotes.
            return Some((if opening == '«' { value.trim().to_owned() } else { value }, rest));
        } else {
            value.push(c);
        }
    }
}

/// What follows, if `text` begins with a `]`.
pub fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(is_space).strip_prefix(']')
}
