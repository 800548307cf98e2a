//! Works out what a file or a pasted text is, and sends it on.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Position, PositionError};
use fanorona_protocol::{Code, Invitation};
use fanorona_records::{Link, LinkError, position_message};

use super::{
    Import, LibraryJobs,
    backup::is_backup,
    large_file::{LARGE_BYTES, LargeFile},
    links,
    progress_link::{self, BRING_PROGRESS, IncomingProgress},
};
use crate::{
    base::{Delivery, Locale, MenuInput, Navigation, Notice, Phrase, Seeds, Settings},
    requests::{Invited, PlayRequest},
    rules::{GameKind, GameRecord, playable},
    storage::{Library, Unreadable},
};

#[derive(SystemParam)]
pub(super) struct Receiver<'w> {
    library: ResMut<'w, Library>,
    jobs: ResMut<'w, LibraryJobs>,
    seeds: ResMut<'w, Seeds>,
    settings: Res<'w, Settings>,
    play: MessageWriter<'w, PlayRequest>,
    invitations: MessageWriter<'w, Invited>,
    notices: MessageWriter<'w, Notice>,
    progress: ResMut<'w, IncomingProgress>,
    navigation: ResMut<'w, Navigation>,
}

pub(super) fn receive(
    mut deliveries: MessageReader<Delivery>,
    mut receiver: Receiver,
    menu: Res<MenuInput>,
    locale: Res<Locale>,
) {
    for delivery in deliveries.read() {
        let outcome = match delivery {
            Delivery::File { name, bytes } => receiver.file(name, bytes),
            Delivery::Text(text) if !menu.typing => receiver.text(text),
            _ => continue,
        };
        if let Err(cause) = outcome {
            warn!("import: {}", locale.say(&cause));
            receiver.notices.write(Notice(phrase!("import-refused", cause = cause)));
        }
    }
}

/// Whether this is a whole link of any kind.
pub fn check_link(text: &str) -> Result<(), Phrase> {
    if progress_link::read(text)?.is_some() {
        return Ok(());
    }
    invitation_in(text)?
        .map_or_else(|| Link::read(text).map(drop).map_err(|error| error.message()), |_| Ok(()))
}

/// A record or a backup, which may mention a link without being one.
fn is_document(text: &str) -> bool {
    text.trim_start().starts_with('[') || is_backup(text.as_bytes())
}

fn invitation_in(text: &str) -> Result<Option<Invitation>, Phrase> {
    if is_document(text) {
        return Ok(None);
    }
    match Invitation::read(text) {
        None if ["#join=", "#watch=", "#continue=", "#club=", "#organise="]
            .iter()
            .any(|start| text.contains(start)) =>
        {
            Err(LinkError::Damaged.message())
        }
        invitation => Ok(invitation),
    }
}

impl Receiver<'_> {
    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Phrase> {
        match (bytes.len() > LARGE_BYTES, self.seeds.take()) {
            (true, seed) => self.jobs.add(LargeFile::open(name.to_owned(), bytes.to_owned(), seed)),
            (false, seed) => self.jobs.add(Import::of(name, bytes, seed)?),
        }
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Phrase> {
        if !is_document(text)
            && let Some(backup) = progress_link::read(text)?
        {
            self.progress.0 = backup;
            self.navigation.open(BRING_PROGRESS);
            return Ok(());
        }
        if let Some(invited) =
            invitation_in(text)?.map(Invited::ByLink).or(Code::read(text).map(Invited::ByCode))
        {
            self.invitations.write(invited);
            return Ok(());
        }
        // Ranks divided by slashes, with none of the dashes or tags that a record has. Other programs put dashes after them.
        let has_ranks = |text: &str| text.contains('/') && !text.contains(['-', '[', ':']);
        let first_word = text.split_whitespace().next().unwrap_or_default();
        let is_position = has_ranks(text)
            || has_ranks(first_word) && text.trim().lines().count() == 1 && !text.contains("1.");
        match Link::read(text) {
            Ok(link) => self.link(&link),
            _ if is_backup(text.as_bytes()) => self.file("", text.as_bytes()),
            Err(LinkError::NotALink) if is_position => self.position(text),
            Err(LinkError::NotALink) if !text.contains("://") || text.contains('[') => {
                self.file("", text.as_bytes())
            }
            Err(error) => Err(error.message()),
        }
    }

    fn link(&mut self, link: &Link) -> Result<(), Phrase> {
        let (unreadable, deleted) = (|Unreadable| phrase!("storage-read-failed"), self.library.bin());
        let in_play = self.library.current_game();
        let ids =
            self.library.game_ids().into_iter().chain(deleted.iter().chain(&in_play).map(|record| record.id));
        if let Some(id) = links::shown_game(link, ids)
            && let binned = deleted.iter().rfind(|record| record.id == id).cloned()
            && let Some(own) = self.library.try_game(id).map_err(unreadable)?.or(binned)
            // A link from an analysis shows another line.
            && own.game().turns().starts_with(link.game.turns())
        {
            self.library.game_or_restored(id).map_err(unreadable)?;
            self.notices.write(Notice(phrase!("import-known")));
            self.play.write(PlayRequest::Resume(Box::new(own)));
            return Ok(());
        }
        let by_link = deleted.into_iter().filter(|record| record.kind == GameKind::ByLink);
        let kept: Vec<GameRecord> =
            by_link.chain(self.library.games_by_link().map_err(unreadable)?).collect();
        let links::ReceivedLink { record, is_changed, notice } =
            links::receive(link, &kept, self.seeds.take())?;
        if let Some(notice) = notice {
            self.notices.write(Notice(notice));
        }
        self.library.game_or_restored(record.id).map_err(unreadable)?;
        if is_changed {
            self.library.save_games(std::slice::from_ref(&record));
        }
        self.play
            .write(if is_changed { PlayRequest::Receive } else { PlayRequest::Resume }(Box::new(record)));
        Ok(())
    }

    /// Nobody sent it as a game, so both sides are played here.
    fn position(&mut self, text: &str) -> Result<(), Phrase> {
        let rules = self.settings.rules;
        let position = Position::parse(text, Some(rules.variant)).or_else(|_| Position::parse(text, None));
        let refuse = |error| match error {
            PositionError::Counters => {
                let after_side =
                    text.split_whitespace().skip_while(|word| !["w", "W", "b", "B"].contains(word)).skip(1);
                let part: String = Vec::from_iter(after_side).join(" ").chars().take(40).collect();
                phrase!("position-part", part = part, cause = position_message(error))
            }
            _ => position_message(error),
        };
        let game = playable(rules, position.map_err(refuse)?)?;
        self.play.write(PlayRequest::Begin(Box::new(GameRecord::between_people(game))));
        Ok(())
    }
}
