//! The system's file dialogs, clipboard, and files dropped on the window.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use bevy::{prelude::*, tasks::IoTaskPool};
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use crate::{
    base::{Delivery, Inbox, PlatformRequest},
    exchange::MAX_BACKUP_BYTES,
};

pub(super) fn run_requests(
    mut requests: MessageReader<PlatformRequest>,
    inbox: Res<Inbox>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in requests.read().cloned() {
        match request {
            PlatformRequest::Copy(text) => {
                clipboard.set_text(&text);
                // The clipboard reports no failure, except by not holding the text.
                let is_copied = clipboard.get_text().is_some_and(|held| held == text);
                inbox.post(Delivery::Notice(if is_copied {
                    phrase!("copied")
                } else {
                    phrase!("copy-failed")
                }));
            }
            PlatformRequest::Paste => {
                let text = clipboard.get_text().filter(|text| !text.trim().is_empty());
                inbox.post(text.map_or(Delivery::Notice(phrase!("paste-failed")), Delivery::Text));
            }
            PlatformRequest::SaveFile { name, bytes } => save_file(inbox.clone(), name, bytes),
            PlatformRequest::SaveFiles(files) => save_files(inbox.clone(), files),
            PlatformRequest::OpenFile => open_file(inbox.clone()),
            // The desktop's host offers none of these.
            PlatformRequest::Share(_)
            | PlatformRequest::ShareFile { .. }
            | PlatformRequest::OpenInBrowser(_)
            | PlatformRequest::KeepOffline
            | PlatformRequest::AcceptUpdate
            | PlatformRequest::Fetch(_)
            | PlatformRequest::Vibrate(_)
            | PlatformRequest::Rumble(..)
            | PlatformRequest::Install
            | PlatformRequest::KeepSaves
            | PlatformRequest::FindServer => {}
        }
    }
}

fn save_file(inbox: Inbox, name: String, bytes: Vec<u8>) {
    let chosen = AsyncFileDialog::new().set_file_name(name).save_file();
    let save = async move {
        let Some(file) = chosen.await else { return };
        inbox.post(match fanorona_store::replace_file(file.path(), &bytes) {
            Ok(()) => Delivery::Notice(phrase!("file-saved", name = file.file_name())),
            Err(error) => failure(file.path(), &error),
        });
    };
    IoTaskPool::get().spawn(save).detach();
}

fn save_files(inbox: Inbox, files: Vec<(String, String)>) {
    let chosen = AsyncFileDialog::new().pick_folder();
    let save = async move {
        let Some(folder) = chosen.await else { return };
        let mut names = Vec::new();
        for (name, text) in files {
            let path = unused_path(folder.path(), Path::new(&name));
            if let Err(error) = fanorona_store::replace_file(&path, text.as_bytes()) {
                return inbox.post(failure(&path, &error));
            }
            names.push(path.file_name().unwrap_or_default().display().to_string());
        }
        inbox.post(Delivery::Notice(phrase!("file-saved", name = names.join(", "))));
    };
    IoTaskPool::get().spawn(save).detach();
}

/// The dialog for a folder does not ask before a file is replaced.
fn unused_path(folder: &Path, name: &Path) -> PathBuf {
    let [stem, ending] = [name.file_stem(), name.extension()].map(|part| part.unwrap_or_default().display());
    let numbered = (2..).map(|number| folder.join(format!("{stem}-{number}.{ending}")));
    [folder.join(name)]
        .into_iter()
        .chain(numbered)
        .find(|path| !path.exists())
        .expect("numbers do not run out")
}

fn open_file(inbox: Inbox) {
    let chosen = AsyncFileDialog::new()
        .add_filter("Fanorona", &["fgn", "ron", "txt", "pgn", "sgf", "json"])
        .pick_file();
    let open = async move {
        if let Some(file) = chosen.await {
            deliver_file(&inbox, file.path());
        }
    };
    IoTaskPool::get().spawn(open).detach();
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
