//! `--backup`: everything in the library as one file, with no window.

use std::path::Path;

use crate::{
    base::{Locale, Settings},
    exchange::{Export, JobContext, LibraryJob},
    storage::Library,
};

/// The error says what the file lacks, or why it was not written.
pub(super) fn write_backup(mut library: Library, path: &Path) -> Result<(), String> {
    let not_written = |cause: String| format!("{} was not written: {cause}", path.display());
    // An empty backup must not take the place of a good one.
    if !library.has_store()
        && let Some(error) = library.error()
    {
        return Err(not_written(error.to_string()));
    }
    let locale = Locale::english();
    let report = Export::backup()
        .finish(&mut JobContext { library: &mut library, settings: &mut Settings::default() });
    let said = report.notices.iter().map(|notice| locale.say(notice)).collect::<Vec<_>>().join("\n");
    if let Some(damage) = library.damage() {
        eprintln!("note: {damage}");
    }
    let (_, text) = report.file.ok_or_else(|| not_written(said.clone()))?;
    fanorona_store::replace_file(path, text.as_bytes()).map_err(|error| not_written(error.to_string()))?;
    if said.is_empty() { Ok(()) } else { Err(said) }
}
