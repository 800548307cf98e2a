//! Merges a file of records, or a backup, with the library. Nothing replaces play that it does not contain.
//!
//! All of the file is read before any of it is stored, so a bad one changes nothing.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;

use super::{
    Desk, Job, Report,
    arrivals::{Arrival, Arrivals, FileError},
    backup::Outline,
    fgn::joined_notes,
    twins::Twins,
};
use crate::{
    base::{Budget, Phrase, Settings, stable_hash},
    phrase,
    rules::{GameId, GameKind, GameRecord},
    storage::{Library, Unreadable},
};

enum Stage {
    Reading(Box<Arrivals>),
    /// The kept games that have yet to be looked at.
    Comparing(Vec<GameId>),
    Storing,
}

pub struct Import {
    stage: Stage,
    /// Of the items of the present stage.
    total: usize,
    done: usize,
    /// All of a backup but its games.
    profile: Option<Outline>,
    remarks: Vec<Phrase>,
    arrivals: VecDeque<Arrival>,
    twins: Twins,
    added: usize,
    updated: usize,
    last: Option<GameRecord>,
}

impl Import {
    pub fn of(name: &str, bytes: &[u8], seed: u64) -> Result<Self, Phrase> {
        let (source, profile) = Arrivals::of(name, bytes, seed)?;
        Ok(Self {
            stage: Stage::Reading(Box::new(source)),
            total: 0,
            done: 0,
            profile,
            remarks: Vec::new(),
            arrivals: VecDeque::new(),
            twins: Twins::default(),
            added: 0,
            updated: 0,
            last: None,
        })
    }

    /// Reads a whole file, and stores none of it.
    pub fn check(name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let (mut source, _) = Arrivals::of(name, bytes, 0)?;
        while source.read_next()?.is_some() {}
        Ok(())
    }

    /// Does one item, and says whether there may be more. Games that it writes go in `written`, to be listed.
    fn step(&mut self, desk: &mut Desk, written: &mut Vec<GameRecord>) -> Result<bool, Phrase> {
        let unreadable = |Unreadable| phrase!("storage-read-failed");
        self.done += 1;
        match &mut self.stage {
            Stage::Reading(source) => match source.read_next()? {
                Some(arrival) => self.arrivals.push_back(arrival),
                None => {
                    self.remarks = source.remarks();
                    let mut ids = desk.library.try_game_ids().map_err(unreadable)?;
                    // A game that a backup names by its id is the twin of no other.
                    let named: HashSet<GameId> =
                        self.arrivals.iter().map(|arrival| arrival.record.id).collect();
                    ids.retain(|id| self.profile.is_none() || !named.contains(id));
                    (self.total, self.done, self.stage) = (ids.len(), 0, Stage::Comparing(ids));
                }
            },
            Stage::Comparing(ids) => match ids.pop() {
                Some(id) => desk
                    .library
                    .try_game(id)
                    .map_err(unreadable)?
                    .iter()
                    .for_each(|kept| self.twins.add(kept)),
                None => {
                    self.profile.iter().for_each(|backup| merge_profile(backup, desk));
                    (self.total, self.done, self.stage) = (self.arrivals.len(), 0, Stage::Storing);
                }
            },
            Stage::Storing => {
                let Some(arrival) = self.arrivals.pop_front() else { return Ok(false) };
                written.extend(self.store(arrival, desk.library).map_err(unreadable)?);
            }
        }
        Ok(true)
    }

    /// Returns the game if it had to be written.
    fn store(&mut self, arrival: Arrival, library: &mut Library) -> Result<Option<GameRecord>, Unreadable> {
        let Arrival { mut record, review } = arrival;
        let mut kept = if self.profile.is_some() { library.try_game(record.id)? } else { None };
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
            && let Some(id) = self.twins.take(&record)
        {
            kept = library.try_game(id)?.filter(|kept| {
                [kept.kind, record.kind].contains(&GameKind::Imported)
                    || (kept.started, kept.seed) == (record.started, record.seed)
            });
        }
        if self.profile.is_none() {
            record.id = free_id(&record, library)?;
        }
        let merged = kept.as_ref().map_or_else(|| record.clone(), |kept| merged(kept, &record));
        let is_changed = kept.as_ref() != Some(&merged);
        if is_changed {
            library.write_game(&merged);
            *if kept.is_some() { &mut self.updated } else { &mut self.added } += 1;
        }
        if let Some(review) = review.filter(|review| review.is_of(merged.game()))
            && library.try_review(merged.id)?.is_none_or(|kept| !kept.is_of(merged.game()))
        {
            library.save_review(merged.id, &review);
        }
        self.last = Some(merged);
        Ok(self.last.clone().filter(|_| is_changed))
    }

    fn report(&mut self, library: &Library) -> Report {
        let mut notices = std::mem::take(&mut self.remarks);
        if self.profile.is_none() && self.total == 1 {
            return Report { notices, game_to_open: self.last.take(), ..Report::default() };
        }
        if library.trouble().is_some() {
            notices.push(phrase!("import-unsaved"));
        } else {
            notices.extend(self.profile.is_some().then(|| phrase!("backup-merged")));
            let is_worth_saying = self.added > 0 || self.updated == 0 && self.total > 0;
            notices.extend(is_worth_saying.then(|| phrase!("import-done", count = self.added)));
            notices.extend((self.updated > 0).then(|| phrase!("import-updated", count = self.updated)));
        }
        Report { notices, shows_library: true, ..Report::default() }
    }
}

impl Job for Import {
    fn advance(&mut self, desk: &mut Desk, budget: &mut Budget) -> Option<Report> {
        let mut written = Vec::new();
        desk.library.begin_batch();
        let outcome = loop {
            match self.step(desk, &mut written) {
                Ok(true) if budget.spend() => {}
                outcome => break outcome,
            }
        };
        desk.library.list_games(&written);
        desk.library.end_batch();
        let is_refused = !written.is_empty() && desk.library.has_store() && desk.library.trouble().is_some();
        match outcome {
            // A store that refuses these games would refuse the rest, and there may be thousands.
            Ok(true) if is_refused && !self.arrivals.is_empty() => {
                Some(Report::saying(phrase!("import-stopped", cause = phrase!("import-no-room"))))
            }
            Ok(true) => None,
            Ok(false) => {
                if self.profile.as_ref().is_some_and(|backup| backup.progress.days_played().is_empty()) {
                    desk.library.ask_for_recount();
                }
                Some(self.report(desk.library))
            }
            Err(cause) if matches!(self.stage, Stage::Storing) => {
                Some(Report::saying(phrase!("import-stopped", cause = cause)))
            }
            Err(cause) => Some(Report::saying(phrase!("import-refused", cause = cause))),
        }
    }

    fn progress(&self) -> (Phrase, f32) {
        let part = (self.done as f32 / self.total.max(1) as f32).min(1.0);
        match &self.stage {
            Stage::Reading(source) => (phrase!("working-reading"), source.progress()),
            Stage::Comparing(_) => (phrase!("working-comparing"), part),
            Stage::Storing => (phrase!("working-storing"), part),
        }
    }

    fn cancellation(&self) -> Option<Phrase> {
        let count = self.added;
        Some(if matches!(self.stage, Stage::Storing) {
            phrase!("import-cancelled-part", count = count)
        } else {
            phrase!("import-cancelled")
        })
    }
}

fn merge_profile(backup: &Outline, desk: &mut Desk) {
    desk.library.add_to(&backup.progress);
    desk.library.add_to(&backup.learning);
    // The window, and what its graphics can do, belong to this device. A file must not choose whom it contacts.
    let before = desk.settings.clone();
    let theirs = Settings {
        window_size: before.window_size,
        full_screen: before.full_screen,
        quality: before.quality,
        server: before.server.clone(),
        ..backup.settings.clone()
    };
    desk.settings.take_unchanged(&Settings::default(), &theirs);
    desk.library.change_settings(before, desk.settings.clone());
}

/// An imported record is named by its text, so that every device gives it the same id.
fn free_id(record: &GameRecord, library: &mut Library) -> Result<GameId, Unreadable> {
    let id = GameId(stable_hash(&record.notes));
    Ok(if library.try_game(id)?.is_some() { GameId::random() } else { id })
}

/// Of two copies, the one played further, with the name and the notes of both.
fn merged(kept: &GameRecord, arriving: &GameRecord) -> GameRecord {
    let further = if kept.id == arriving.id && !kept.continues(arriving) && arriving.continues(kept) {
        arriving
    } else {
        kept
    };
    GameRecord {
        helped: kept.helped || arriving.helped,
        title: if kept.title.is_empty() { &arriving.title } else { &kept.title }.clone(),
        notes: joined_notes(kept, arriving).unwrap_or_else(|| kept.notes.clone()),
        ..further.clone()
    }
}
