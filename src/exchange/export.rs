//! The whole library as one file, which is whole or says what it lacks.

use chrono::Local;
use fanorona_records::{MAX_BYTES, MAX_GAMES};

use super::{
    JobContext, JobReport, LibraryJob, MAX_BACKUP_BYTES,
    backup::{BackedUpPlayer, RawBackup, to_line},
    progress_link, to_record,
};
use crate::{
    base::{Budget, Phrase, PlatformRequest},
    rules::GameId,
    storage::{Library, Unreadable},
};

pub fn file_name(ending: &str) -> String {
    format!("fanorona-{}{ending}", Local::now().format("%Y-%m-%d"))
}

enum Contents {
    Backup(Box<RawBackup>),
    Records(String),
}

pub struct Export {
    contents: Contents,
    ids: Option<Vec<GameId>>,
    done: usize,
    /// How many games and reviews the store would not give.
    unread: (usize, usize),
    lacks: Vec<Phrase>,
    /// For a backup that goes in a link: the site, and what hands the link over.
    link: Option<(String, fn(String) -> PlatformRequest)>,
}

impl Export {
    pub fn backup() -> Self {
        let empty = RawBackup::without_games(Default::default(), Default::default(), Default::default());
        Self::of(Contents::Backup(Box::new(empty)))
    }

    pub(super) fn link(site: String, hand_over: fn(String) -> PlatformRequest) -> Self {
        Self { link: Some((site, hand_over)), ..Self::backup() }
    }

    pub fn records() -> Self {
        Self::of(Contents::Records(String::new()))
    }

    fn of(contents: Contents) -> Self {
        Self { contents, ids: None, done: 0, unread: (0, 0), lacks: Vec::new(), link: None }
    }

    /// Takes all but the games, and lists those.
    fn begin(&mut self, library: &mut Library) -> Vec<GameId> {
        fn or_lack<T: Default>(read: Result<T, Unreadable>, lacks: &mut Vec<Phrase>, lack: Phrase) -> T {
            read.inspect_err(|_| lacks.push(lack)).unwrap_or_default()
        }
        let lacks = &mut self.lacks;
        if !library.has_store() {
            lacks.push(phrase!("unread-store"));
        }
        if let Contents::Backup(backup) = &mut self.contents {
            backup.player =
                BackedUpPlayer::of(or_lack(library.seats_with_secret(), lacks, phrase!("unread-seats")));
            backup.settings = or_lack(library.settings(), lacks, phrase!("unread-settings"));
            backup.progress = or_lack(library.achievements(), lacks, phrase!("unread-wins"));
            backup.learning = or_lack(library.achievements(), lacks, phrase!("unread-lessons"));
        }
        or_lack(library.try_game_ids(), lacks, phrase!("unread-list"))
    }

    fn add(&mut self, id: GameId, library: &mut Library) {
        let record = match library.try_game(id) {
            Ok(Some(record)) => record,
            // It has been deleted in another tab, or is among the library's losses.
            Ok(None) => return,
            Err(Unreadable) => return self.unread.0 += 1,
        };
        match &mut self.contents {
            Contents::Records(text) => {
                if !text.is_empty() {
                    text.push('\n');
                }
                text.push_str(&fanorona_records::write([&to_record(&record)]));
            }
            Contents::Backup(backup) => {
                backup.games.push(to_line(&record));
                // Reviews are long, and can be made again.
                if self.link.is_some() {
                    return;
                }
                match library.try_review(id) {
                    Ok(Some(kept)) if kept.is_of(record.game()) => {
                        _ = backup.reviews.insert(id, to_line(&kept))
                    }
                    Ok(_) => {}
                    Err(Unreadable) => self.unread.1 += 1,
                }
            }
        }
    }

    fn report(&mut self, library: &Library) -> JobReport {
        let (games, reviews) = self.unread;
        if games > 0 {
            self.lacks.push(phrase!("unread-games", count = games));
        }
        if reviews > 0 {
            self.lacks.push(phrase!("unread-reviews", count = reviews));
        }
        self.lacks.extend(library.losses());
        let (ending, text, fits) = match &mut self.contents {
            Contents::Backup(backup) => (".ron", backup.to_text(), MAX_BACKUP_BYTES),
            Contents::Records(_) if self.done > MAX_GAMES => {
                return JobReport::saying(phrase!("export-too-large"));
            }
            Contents::Records(text) if text.is_empty() && self.lacks.is_empty() => {
                return JobReport::saying(phrase!("games-none"));
            }
            Contents::Records(text) => ("-all.fgn", std::mem::take(text), MAX_BYTES),
        };
        if text.len() > fits {
            return JobReport::saying(phrase!("export-too-large"));
        }
        let notices = self.lacks.drain(..).map(|lack| phrase!("export-lacks", lack = lack)).collect();
        match &self.link {
            None => JobReport { notices, file: Some((file_name(ending), text)), ..JobReport::default() },
            // A newcomer has nothing to bring, and is welcomed there.
            Some((site, hand_over)) if matches!(&self.contents, Contents::Backup(backup) if backup.has_no_play()) => {
                JobReport { notices, link: Some(hand_over(site.clone())), ..JobReport::default() }
            }
            Some((site, hand_over)) => match progress_link::write(&text) {
                Some(fragment) => JobReport {
                    notices,
                    link: Some(hand_over(format!("{site}{fragment}"))),
                    ..JobReport::default()
                },
                None => JobReport::saying(phrase!("progress-too-large")),
            },
        }
    }
}

impl LibraryJob for Export {
    fn advance(&mut self, context: &mut JobContext, budget: &mut Budget) -> Option<JobReport> {
        if self.ids.is_none() {
            self.ids = Some(self.begin(context.library));
        }
        while let Some(&id) = self.ids.as_ref()?.get(self.done) {
            self.add(id, context.library);
            self.done += 1;
            if !budget.spend() {
                return None;
            }
        }
        Some(self.report(context.library))
    }

    fn progress(&self) -> (Phrase, f32) {
        (phrase!("working-gathering"), self.done as f32 / self.ids.as_ref().map_or(0, Vec::len).max(1) as f32)
    }

    fn cancellation(&self) -> Option<Phrase> {
        None
    }
}
