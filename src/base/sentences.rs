//! Joins the parts of a label or a remark.

/// Puts a full stop between parts, unless one ends in punctuation of its own. Empty parts are left out.
pub fn join_sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut joined = String::new();
    for part in parts.into_iter().filter(|part| !part.as_ref().is_empty()) {
        if joined.ends_with(['.', '?', '!', '…', ',', ':']) {
            joined.push(' ');
        } else if !joined.is_empty() {
            joined.push_str(". ");
        }
        joined.push_str(part.as_ref());
    }
    joined
}
