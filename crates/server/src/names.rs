//! The names that people give, as they are kept and as they are compared.

use fanorona_protocol::MAX_NAME_CHARS;
use unicode_normalization::UnicodeNormalization;

/// One short line, without the marks that would turn the text around it backwards.
pub fn tidy(name: &str) -> String {
    let name = name.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let words: Vec<_> =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}

/// The same for two names that differ only in letter case, in how a keyboard spelt an accent, or in what cannot be seen.
pub fn comparable(name: &str) -> String {
    let is_unseen = |c: char| {
        c.is_whitespace()
            || matches!(
                c,
                '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{2800}' | '\u{feff}'
            )
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
    };
    let letters = name.nfkc().filter(|&c| !is_unseen(c));
    letters.flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }).collect()
}
