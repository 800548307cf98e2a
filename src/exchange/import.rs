//! Takes in files and pasted text. Nothing that comes in replaces play that it does not contain.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, Hash},
};

use bevy::{ecs::system::SystemParam, platform::hash::FixedState, prelude::*};
use fanorona_engine::{Game, Position, PositionError, Rules};
use fanorona_records::{LinkError, position_message};

use super::{Backup, fgn::joined_notes, from_record};
use crate::{
    inbox::Delivery,
    input::MenuInput,
    locale::{Locale, Phrase},
    navigation::{Dialog, Navigator, Screen},
    notice::Notice,
    pacing::Pace,
    phrase,
    practice::Learning,
    rules::{GameId, GameKind, GameRecord, Progress, Seat, Seeds, Setup},
    settings::Settings,
    storage::{Library, Merge},
    study::StudyCommand,
};

/// Each is a write to disk, and the window must go on answering.
const GAMES_PER_FRAME: usize = 50;

/// Games read but not yet saved, and how many of those already saved were new.
#[derive(Resource, Default)]
pub(super) struct Arrivals {
    games: VecDeque<GameRecord>,
    added: usize,
}

#[derive(SystemParam)]
pub(super) struct Importer<'w> {
    library: ResMut<'w, Library>,
    arrivals: ResMut<'w, Arrivals>,
    seeds: ResMut<'w, Seeds>,
    settings: ResMut<'w, Settings>,
    progress: ResMut<'w, Progress>,
    learning: ResMut<'w, Learning>,
    navigator: Navigator<'w>,
    study: MessageWriter<'w, StudyCommand>,
    notices: MessageWriter<'w, Notice>,
}

pub(super) fn receive(
    mut deliveries: MessageReader<Delivery>,
    mut importer: Importer,
    menu: Res<MenuInput>,
    locale: Res<Locale>,
) {
    for delivery in deliveries.read() {
        let outcome = match delivery {
            Delivery::File { name, bytes } if name.to_lowercase().ends_with(".ron") => importer.backup(bytes),
            Delivery::File { bytes, .. } => importer.records(bytes),
            Delivery::Text(text) if !menu.typing => importer.text(text),
            _ => continue,
        };
        if let Err(cause) = outcome {
            warn!("import: {}", locale.say(&cause));
            importer.notices.write(Notice(phrase!("import-refused", cause = cause)));
        }
    }
}

impl Importer<'_> {
    fn text(&mut self, text: &str) -> Result<(), Phrase> {
        // Ranks divided by slashes, with none of the dashes or tags that a record has.
        let is_position = text.contains('/') && !text.contains(['-', '[', ':']);
        let game = match fanorona_records::from_link(text) {
            Ok(game) => game,
            Err(LinkError::NotALink) if is_position => self.position(text).map_err(position_message)?,
            Err(LinkError::NotALink) if !text.contains("://") || text.contains('[') => {
                return self.records(text.as_bytes());
            }
            Err(error) => return Err(error.message()),
        };
        let mut record = GameRecord::new(
            Setup::new(GameKind::ByLink, Seat::Person, Seat::Person, game),
            self.seeds.take(),
        );
        // A link that is known already, or the reply to one that was sent from here, goes on with that game.
        let unfinished = self.library.unfinished_ids().into_iter().filter_map(|id| self.library.game(id));
        let earlier = unfinished.filter(|kept| {
            let awaited = usize::from(kept.side_to_move() != kept.near);
            kept.kind == GameKind::ByLink
                && record.continues(kept)
                && record.game.turns().len() <= kept.game.turns().len() + awaited
        });
        record = match earlier.max_by_key(|kept| kept.game.turns().len()) {
            Some(kept) if kept.continues(&record) => kept,
            Some(kept) => GameRecord { game: record.game, ..kept },
            None => record,
        };
        self.open(record);
        Ok(())
    }

    fn position(&self, text: &str) -> Result<Game, PositionError> {
        let in_force = self.settings.rules;
        let position =
            Position::parse(text, Some(in_force.variant)).or_else(|_| Position::parse(text, None))?;
        Game::from_position(Rules { variant: position.variant(), ..in_force }, position)
    }

    fn records(&mut self, bytes: &[u8]) -> Result<(), Phrase> {
        let import = fanorona_records::read(bytes).map_err(|error| error.message())?;
        self.notices.write_batch(import.warnings.iter().take(3).map(|warning| Notice(warning.message())));
        let mut games: Vec<GameRecord> =
            import.records.iter().map(|record| from_record(record, self.seeds.take())).collect();
        // Named by their text, so that a file opened twice is kept once.
        for record in &mut games {
            record.id = id_from(&record.notes);
        }
        match <[GameRecord; 1]>::try_from(games) {
            Ok([record]) => {
                let kept = self.library.game(record.id);
                self.open(match kept {
                    Some(kept) if kept.game == record.game => kept,
                    Some(_) => GameRecord { id: GameId::random(), ..record },
                    None => record,
                });
            }
            Err(games) => self.arrivals.games.extend(games),
        }
        Ok(())
    }

    fn open(&mut self, record: GameRecord) {
        self.library.save_games(std::slice::from_ref(&record));
        if record.is_unfinished() || record.kind == GameKind::ByLink {
            self.navigator.show(Screen::Play, record);
        } else {
            self.study.write(StudyCommand::Replay(Box::new(record)));
        }
    }

    fn backup(&mut self, bytes: &[u8]) -> Result<(), Phrase> {
        let Backup { settings, progress, learning, games, reviews, .. } = Backup::read(bytes)?;
        self.progress.merge(&progress);
        self.learning.merge(&learning);
        // The window belongs to this device, and settings already chosen here stay.
        let (window_size, full_screen) = (self.settings.window_size, self.settings.full_screen);
        if *self.settings == (Settings { window_size, full_screen, ..default() }) {
            *self.settings = Settings { window_size, full_screen, ..settings };
        }
        for record in &games {
            if let (Some(review), None) = (reviews.get(&record.id), self.library.review(record)) {
                self.library.save_review(record.id, review);
            }
        }
        self.notices.write(Notice(phrase!("backup-merged")));
        self.arrivals.games.extend(games.into_iter().filter(|record| record.kind != GameKind::Scratch));
        Ok(())
    }
}

fn id_from(contents: impl Hash) -> GameId {
    GameId(FixedState::default().hash_one(contents))
}

/// What must be saved for the library to hold this game: nothing, the game, or a copy where two have parted ways.
fn merged(library: &mut Library, record: GameRecord) -> Option<GameRecord> {
    let Some(kept) = library.game(record.id) else { return Some(record) };
    let (helped, notes) = (kept.helped || record.helped, joined_notes(&kept, &record));
    let title = if kept.title.is_empty() { &record.title } else { &kept.title }.clone();
    if !kept.continues(&record) && !record.continues(&kept) {
        // One game must not win twice on the ladder.
        let kind = if record.kind == GameKind::Ladder { GameKind::Free } else { record.kind };
        let id = id_from((record.id, fanorona_records::to_fragment(&record.game)));
        return library.game(id).is_none().then_some(GameRecord { id, kind, ..record });
    }
    let further = if kept.continues(&record) { kept.clone() } else { record };
    Some(GameRecord { helped, notes, title, ..further }).filter(|merged| *merged != kept)
}

pub(super) fn shelve(mut importer: Importer, mut pace: ResMut<Pace>) {
    if importer.arrivals.games.is_empty() {
        return;
    }
    pace.keep_drawing();
    let Importer { library, arrivals, navigator, notices, .. } = &mut importer;
    let count = arrivals.games.len().min(GAMES_PER_FRAME);
    let batch: Vec<GameRecord> =
        arrivals.games.drain(..count).filter_map(|record| merged(library, record)).collect();
    library.save_games(&batch);
    arrivals.added += batch.len();
    if arrivals.games.is_empty() {
        notices.write(Notice(phrase!("import-done", count = std::mem::take(&mut arrivals.added))));
        navigator.go(Screen::Home);
        navigator.dialogs.open(Dialog::Library);
    }
}
