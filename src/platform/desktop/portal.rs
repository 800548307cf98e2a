//! The system's file dialogs, clipboard, and files dropped on the window.

use std::{
    borrow::Cow,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use bevy::{ecs::system::SystemParam, prelude::*, tasks::IoTaskPool};
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use crate::{
    exchange::MAX_BACKUP_BYTES,
    inbox::{Delivery, Inbox},
    phrase,
};

pub(super) static TABLES: &[u8] = include_bytes!("../../../assets/endings.bin");

#[derive(SystemParam)]
pub struct Portal<'w> {
    inbox: Res<'w, Inbox>,
    clipboard: ResMut<'w, EguiClipboard>,
}

impl Portal<'_> {
    /// Where the site is published, if the build was told. A bare fragment still pastes into any copy of the game.
    pub fn site_address(&self) -> String {
        option_env!("FANORONA_SITE").unwrap_or_default().to_owned()
    }

    pub fn copy(&mut self, text: &str) {
        self.clipboard.set_text(text);
        self.inbox.post(Delivery::Notice(phrase!("copied")));
    }

    pub fn paste(&mut self) {
        let text = self.clipboard.get_text().filter(|text| !text.trim().is_empty());
        self.inbox.post(text.map_or(Delivery::Notice(phrase!("paste-failed")), Delivery::Text));
    }

    pub fn save_file(&self, name: String, text: String) {
        let (inbox, chosen) = (self.inbox.clone(), AsyncFileDialog::new().set_file_name(name).save_file());
        let save = async move {
            let Some(file) = chosen.await else { return };
            inbox.post(match fs::write(file.path(), text) {
                Ok(()) => Delivery::Notice(phrase!("file-saved", name = file.file_name())),
                Err(error) => failure(file.path(), &error),
            });
        };
        IoTaskPool::get().spawn(save).detach();
    }

    pub fn open_file(&self) {
        let dialog = AsyncFileDialog::new().add_filter("Fanorona", &["fgn", "ron", "txt", "pgn"]);
        let (inbox, chosen) = (self.inbox.clone(), dialog.pick_file());
        let open = async move {
            if let Some(file) = chosen.await {
                deliver_file(&inbox, file.path());
            }
        };
        IoTaskPool::get().spawn(open).detach();
    }

    pub fn fetch_tables(&self) {
        self.inbox.post(Delivery::Tables(Cow::Borrowed(TABLES)));
    }
}

/// Reads one byte past the largest limit, which is enough for a refusal.
pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn deliver_file(inbox: &Inbox, path: &Path) {
    inbox.post(match read_file(path) {
        Ok(bytes) => Delivery::File { name: path.display().to_string(), bytes },
        Err(error) => failure(path, &error),
    });
}

fn failure(path: &Path, error: &io::Error) -> Delivery {
    Delivery::Notice(phrase!("file-failed", name = path.display().to_string(), cause = error.to_string()))
}

pub(super) fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            deliver_file(&inbox, path_buf);
        }
    }
}
