//! Games in and out: records, links and backups, by file and clipboard.

mod backup;
mod duplicates;
mod export;
mod fgn;
mod file_reader;
mod import;
mod jobs;
mod large_file;
mod links;
mod progress_link;
mod receiving;

use bevy::prelude::*;
use fanorona_engine::Position;

pub use self::{
    backup::{Backup, MAX_BACKUP_BYTES},
    export::{Export, file_name},
    fgn::{annotated, from_record, joined_notes, to_record},
    file_reader::FileError,
    import::Import,
    jobs::{JobContext, JobReport, LibraryJob, LibraryJobs, WORKING},
    progress_link::BRING_PROGRESS,
    receiving::check_link,
};
use crate::{
    base::{Host, Locale, Phase, Phrase, PlatformRequest, Settings},
    kit::{Item, UiAction},
    rules::{Amendment, GameRecord},
    storage::Games,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Outgoing>().init_resource::<LibraryJobs>().add_plugins(progress_link::plugin);
    app.add_systems(Update, (send, receiving::receive, jobs::work).chain().in_set(Phase::Direct));
}

#[derive(Message, Debug, Clone)]
pub enum Outgoing {
    Link(Box<GameRecord>, Handover),
    Position(Position),
    RecordText(Box<GameRecord>),
    RecordFile(Box<GameRecord>),
    AllRecords,
    Backup,
    /// All but the reviews, in a link to this site that is handed over by this request.
    ProgressLink(fn(String) -> PlatformRequest),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handover {
    Clipboard,
    ShareSheet,
}

impl Handover {
    /// On a phone the share sheet is the way to a friend. Elsewhere it seldom offers the program that is wanted.
    pub fn usual(host: &Host) -> Self {
        if host.can_share && host.touch_first { Self::ShareSheet } else { Self::Clipboard }
    }

    /// The usual way as the main button, after the clipboard if that is another.
    pub fn buttons(link: &str, host: &Host, locale: &Locale) -> Vec<Item> {
        let action = |way: Self| UiAction::send_and_stay(way.request(link.to_owned()));
        let (usual, copy) = (Self::usual(host), Self::Clipboard);
        let copy = (usual != copy).then(|| action(copy).labelled(locale.say(&copy.label())));
        copy.into_iter().chain([action(usual).primary(locale.say(&usual.label()))]).collect()
    }

    pub fn request(self, link: String) -> PlatformRequest {
        if self == Self::ShareSheet { PlatformRequest::Share(link) } else { PlatformRequest::Copy(link) }
    }

    pub fn label(self) -> Phrase {
        if self == Self::ShareSheet { phrase!("send-link") } else { phrase!("copy-link") }
    }
}

fn send(
    mut outgoing: MessageReader<Outgoing>,
    host: Res<Host>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    mut games: Games,
    mut jobs: ResMut<LibraryJobs>,
    mut platform: MessageWriter<PlatformRequest>,
) {
    let text_of = |record| fanorona_records::write([&to_record(record)]);
    for item in outgoing.read() {
        match item {
            Outgoing::Link(record, handover) => {
                // A button may hold a game that has moved on in another tab.
                let kept = games.library.game(record.id).filter(|_| record.correspondent().is_some());
                let record = kept.as_ref().unwrap_or(record);
                let fragment = links::link_to(record, &settings.name, &locale).fragment();
                platform.write(handover.request(match &host.site_address {
                    Some(site) => format!("{site}#{fragment}"),
                    None => format!("{}\n#{fragment}", say!(locale, "link-how-to-open")),
                }));
                if record.is_unsent() {
                    games.amend(record, Amendment::Sent);
                }
            }
            Outgoing::Position(position) => _ = platform.write(PlatformRequest::Copy(position.to_string())),
            Outgoing::RecordText(record) => _ = platform.write(PlatformRequest::Copy(text_of(record))),
            Outgoing::RecordFile(record) => {
                platform.write(PlatformRequest::SaveFile {
                    name: file_name(".fgn"),
                    bytes: text_of(record).into_bytes(),
                });
            }
            Outgoing::AllRecords => jobs.add(Export::records()),
            Outgoing::Backup => jobs.add(Export::backup()),
            Outgoing::ProgressLink(hand_over) => {
                jobs.add(Export::link(host.site_address.clone().unwrap_or_default(), *hand_over))
            }
        }
    }
}
