//! Merges a file of records, or a backup, with the library. Nothing replaces play that it does not contain.
//!
//! All of the file is read before any of it is stored, so a bad one changes nothing.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;
use fanorona_protocol::Key;

use super::{
    JobContext, JobReport, LibraryJob,
    backup::RawBackup,
    duplicates::{Duplicates, id_of_record},
    fgn::joined_notes,
    file_reader::{FileError, FileReader, IncomingGame},
};
use crate::{
    base::{Budget, Phrase, Settings, stable_hash},
    rules::{GameId, GameKind, GameRecord},
    storage::{Library, Unreadable},
};

enum ImportStage {
    Reading(Box<FileReader>),
    /// The kept games that have yet to be looked at.
    Comparing(Vec<GameId>),
    Storing,
}

pub struct Import {
    stage: ImportStage,
    /// Of the items of the present stage.
    total: usize,
    done: usize,
    /// All of a backup but its games.
    profile: Option<RawBackup>,
    warnings: Vec<Phrase>,
    incoming: VecDeque<IncomingGame>,
    duplicates: Duplicates,
    deleted: Vec<GameId>,
    added: usize,
    updated: usize,
    last: Option<GameRecord>,
}

impl Import {
    pub fn of(name: &str, bytes: &[u8], seed: u64) -> Result<Self, Phrase> {
        let (source, profile) = FileReader::of(name, bytes, seed)?;
        Ok(Self {
            stage: ImportStage::Reading(Box::new(source)),
            total: 0,
            done: 0,
            profile,
            warnings: Vec::new(),
            incoming: VecDeque::new(),
            duplicates: Duplicates::default(),
            deleted: Vec::new(),
            added: 0,
            updated: 0,
            last: None,
        })
    }

    /// Reads a whole file, and stores none of it.
    pub fn check(name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let (mut source, _) = FileReader::of(name, bytes, 0)?;
        while source.read_next()?.is_some() {}
        Ok(())
    }

    /// Does one item, and says whether there may be more. Games that it writes go in `written`, to be listed.
    fn step(&mut self, context: &mut JobContext, written: &mut Vec<GameRecord>) -> Result<bool, Phrase> {
        let unreadable = |Unreadable| phrase!("storage-read-failed");
        self.done += 1;
        match &mut self.stage {
            ImportStage::Reading(source) => match source.read_next()? {
                Some(game) => self.incoming.push_back(game),
                None => {
                    self.warnings = source.warnings();
                    let mut ids = context.library.try_game_ids().map_err(unreadable)?;
                    // A game that a backup names by its id is the duplicate of no other.
                    let named: HashSet<GameId> = self.incoming.iter().map(|game| game.record.id).collect();
                    ids.retain(|id| self.profile.is_none() || !named.contains(id));
                    (self.total, self.done, self.stage) = (ids.len(), 0, ImportStage::Comparing(ids));
                }
            },
            ImportStage::Comparing(ids) => match ids.pop() {
                Some(id) => {
                    if let Some(kept) = context.library.try_game(id).map_err(unreadable)? {
                        self.duplicates.add(&kept);
                    }
                }
                None => {
                    for deleted in context.library.bin() {
                        self.duplicates.add(&deleted);
                        self.deleted.push(deleted.id);
                    }
                    if let Some(backup) = &self.profile {
                        merge_profile(backup, context);
                    }
                    (self.total, self.done, self.stage) = (self.incoming.len(), 0, ImportStage::Storing);
                }
            },
            ImportStage::Storing => {
                let Some(game) = self.incoming.pop_front() else { return Ok(false) };
                self.store(game, context.library, written).map_err(unreadable)?;
            }
        }
        Ok(true)
    }

    /// A game that has been deleted is brought back, so that it cannot be brought back a second time.
    fn find(&mut self, id: GameId, library: &mut Library) -> Result<Option<GameRecord>, Unreadable> {
        if let Some(place) = self.deleted.iter().position(|&deleted| deleted == id) {
            self.deleted.swap_remove(place);
            self.added += usize::from(library.try_game(id)?.is_none());
            library.restore(id)?;
        }
        library.try_game(id)
    }

    fn store(
        &mut self,
        game: IncomingGame,
        library: &mut Library,
        written: &mut Vec<GameRecord>,
    ) -> Result<(), Unreadable> {
        let IncomingGame { mut record, review } = game;
        let mut kept = if self.profile.is_some() { self.find(record.id, library)? } else { None };
        if kept.as_ref().is_some_and(|kept| !kept.continues(&record) && !record.continues(kept)) {
            // The two have parted, and both are kept. One game must not win twice on the ladder.
            record.id = GameId(stable_hash(&format!(
                "{} {}",
                record.id.0,
                fanorona_records::to_fragment(record.game())
            )));
            record.kind = if record.kind == GameKind::Ladder { GameKind::Free } else { record.kind };
            kept = library.try_game(record.id)?;
        }
        // Of two games with ids of their own, neither is a copy unless one came from a record, or both began as one.
        if kept.is_none()
            && let Some(id) = self.duplicates.take(&record)
        {
            let is_copy = |kept: &GameRecord| {
                [kept.kind, record.kind].contains(&GameKind::Imported)
                    || (kept.started, kept.seed) == (record.started, record.seed)
            };
            let found =
                library.try_game(id)?.or_else(|| library.bin().into_iter().find(|deleted| deleted.id == id));
            if found.as_ref().is_some_and(is_copy) {
                kept = self.find(id, library)?;
            }
        }
        if self.profile.is_none() {
            record.id = free_id(&record, library)?;
        }
        let merged = kept.as_ref().map_or_else(|| record.clone(), |kept| merged(kept, &record));
        if kept.as_ref() != Some(&merged) {
            library.write_game(&merged);
            written.push(merged.clone());
            *if kept.is_some() { &mut self.updated } else { &mut self.added } += 1;
        }
        if let Some(review) = review.filter(|review| review.is_of(merged.game()))
            && library.try_review(merged.id)?.is_none_or(|kept| !kept.is_of(merged.game()))
        {
            library.save_review(merged.id, &review);
        }
        self.last = Some(merged);
        Ok(())
    }

    fn report(&mut self, library: &Library) -> JobReport {
        let mut notices = std::mem::take(&mut self.warnings);
        if self.profile.is_none() && self.total == 1 {
            if self.added + self.updated == 0 {
                notices.push(phrase!("import-known"));
            }
            return JobReport { notices, game_to_open: self.last.take(), ..JobReport::default() };
        }
        if library.error().is_some() {
            notices.push(phrase!("import-unsaved"));
        } else {
            if self.profile.is_some() {
                notices.push(phrase!("backup-merged"));
            }
            if self.added > 0 || self.updated == 0 && self.total > 0 {
                notices.push(phrase!("import-done", count = self.added));
            }
            if self.updated > 0 {
                notices.push(phrase!("import-updated", count = self.updated));
            }
        }
        let mut servers = self.profile.take().map(|backup| backup.player.servers).unwrap_or_default();
        for (_, keys) in &mut servers {
            keys.retain(Key::is_well_formed);
        }
        JobReport { notices, shows_library: true, servers, ..JobReport::default() }
    }
}

impl LibraryJob for Import {
    fn advance(&mut self, context: &mut JobContext, budget: &mut Budget) -> Option<JobReport> {
        let mut written = Vec::new();
        context.library.begin_batch();
        let outcome = loop {
            match self.step(context, &mut written) {
                Ok(true) if budget.spend() => {}
                outcome => break outcome,
            }
        };
        context.library.list_games(&written);
        context.library.end_batch();
        let is_refused =
            !written.is_empty() && context.library.has_store() && context.library.error().is_some();
        match outcome {
            // A store that refuses these games would refuse the rest, and there may be thousands.
            Ok(true) if is_refused && !self.incoming.is_empty() => {
                Some(JobReport::saying(phrase!("import-stopped", cause = phrase!("import-no-room"))))
            }
            Ok(true) => None,
            Ok(false) => {
                if self.profile.as_ref().is_some_and(|backup| backup.progress.days_played().is_empty()) {
                    context.library.ask_for_recount();
                }
                Some(self.report(context.library))
            }
            Err(cause) if matches!(self.stage, ImportStage::Storing) => {
                Some(JobReport::saying(phrase!("import-stopped", cause = cause)))
            }
            Err(cause) => Some(JobReport::saying(phrase!("import-refused", cause = cause))),
        }
    }

    fn progress(&self) -> (Phrase, f32) {
        let part = (self.done as f32 / self.total.max(1) as f32).min(1.0);
        match &self.stage {
            ImportStage::Reading(source) => (phrase!("working-reading"), source.progress()),
            ImportStage::Comparing(_) => (phrase!("working-comparing"), part),
            ImportStage::Storing => (phrase!("working-storing"), part),
        }
    }

    fn cancellation(&self) -> Option<Phrase> {
        let count = self.added;
        Some(if matches!(self.stage, ImportStage::Storing) {
            phrase!("import-cancelled-part", count = count)
        } else {
            phrase!("import-cancelled")
        })
    }
}

fn merge_profile(backup: &RawBackup, context: &mut JobContext) {
    context.library.add_to(&backup.progress);
    context.library.add_to(&backup.learning);
    if !backup.player.secrets.is_empty() {
        context.library.add_secrets(backup.player.secrets.clone());
    }
    // The window, and what its graphics can do, belong to this device. A file must not choose whom it contacts.
    let before = context.settings.clone();
    let theirs = Settings {
        window_size: before.window_size,
        full_screen: before.full_screen,
        quality: before.quality,
        server: before.server.clone(),
        ..backup.settings.clone()
    };
    context.settings.take_unchanged(&Settings::default(), &theirs);
    context.library.change_settings(before, context.settings.clone());
}

fn free_id(record: &GameRecord, library: &mut Library) -> Result<GameId, Unreadable> {
    let id = id_of_record(record);
    Ok(if library.try_game(id)?.is_some() { GameId::random() } else { id })
}

/// Of two copies, the one played further, with the name and the notes of both.
fn merged(kept: &GameRecord, arriving: &GameRecord) -> GameRecord {
    let is_moved_on = (kept.id == arriving.id || kept.kind == GameKind::Imported) && arriving.is_beyond(kept);
    let further = if is_moved_on { arriving } else { kept };
    GameRecord {
        id: kept.id,
        helped: kept.helped || arriving.helped,
        title: if kept.title.is_empty() { &arriving.title } else { &kept.title }.clone(),
        notes: joined_notes(kept, arriving).unwrap_or_else(|| kept.notes.clone()),
        ..further.clone()
    }
}
