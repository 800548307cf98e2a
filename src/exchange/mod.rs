//! Games in and out: records, links and backups, by file and clipboard.

mod backup;
mod fgn;
mod import;

use bevy::prelude::*;
use chrono::Local as LocalTime;

pub use self::{
    backup::{Backup, MAX_BACKUP_BYTES},
    fgn::{annotated, from_record, to_record},
};
use crate::{
    Phase,
    platform::Portal,
    practice::Learning,
    rules::{GameRecord, Progress},
    settings::Settings,
    storage::Library,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Exchange>().init_resource::<import::Arrivals>();
    app.add_systems(Update, (obey, import::receive, import::shelve).chain().in_set(Phase::Direct));
}

#[derive(Message, Debug, Clone)]
pub enum Exchange {
    CopyLink(Box<GameRecord>),
    CopyPosition(Box<GameRecord>),
    CopyRecord(Box<GameRecord>),
    SaveRecord(Box<GameRecord>),
    SaveAllRecords,
    SaveBackup,
    OpenFile,
    Paste,
}

fn obey(
    mut requests: MessageReader<Exchange>,
    mut portal: Portal,
    mut library: ResMut<Library>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    learning: Res<Learning>,
) {
    let text_of =
        |games: &[GameRecord]| fanorona_records::write(&games.iter().map(to_record).collect::<Vec<_>>());
    let name = |ending: &str| format!("fanorona-{}{ending}", LocalTime::now().format("%Y-%m-%d"));
    for request in requests.read() {
        match request {
            Exchange::CopyLink(record) => {
                portal.copy(&format!(
                    "{}#{}",
                    portal.site_address(),
                    fanorona_records::to_fragment(&record.game)
                ));
            }
            Exchange::CopyPosition(record) => portal.copy(&record.game.position().to_string()),
            Exchange::CopyRecord(record) => portal.copy(&text_of(std::slice::from_ref(record))),
            Exchange::SaveRecord(record) => {
                portal.save_file(name(".fgn"), text_of(std::slice::from_ref(record)))
            }
            Exchange::SaveAllRecords => portal.save_file(name("-all.fgn"), text_of(&library.games())),
            Exchange::SaveBackup => {
                portal.save_file(
                    name(".ron"),
                    Backup::of(&mut library, &settings, &progress, &learning).to_text(),
                );
            }
            Exchange::OpenFile => portal.open_file(),
            Exchange::Paste => portal.paste(),
        }
    }
}
