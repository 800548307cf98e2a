//! Files, the clipboard and downloads, through the page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    base::{Delivery, Download, Inbox, Language, PlatformRequest},
    exchange::MAX_BACKUP_BYTES,
};

pub(super) fn run_requests(mut requests: MessageReader<PlatformRequest>, inbox: Res<Inbox>) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) => page::copy(text),
            PlatformRequest::Paste => page::paste(),
            PlatformRequest::SaveFile { name, bytes } => page::save_file(name, bytes),
            PlatformRequest::SaveFiles(files) => {
                for (name, text) in files {
                    page::save_file(name, text.as_bytes());
                }
            }
            PlatformRequest::ShareFile { name, bytes } => page::share_file(name, bytes),
            PlatformRequest::OpenInBrowser(address) => page::open_in_browser(address),
            PlatformRequest::KeepOffline => page::keep_everything(),
            PlatformRequest::AcceptUpdate => page::accept_update(),
            PlatformRequest::OpenFile => page::open_file(),
            PlatformRequest::Share(text) => page::share(text),
            PlatformRequest::Fetch(download) => {
                // The others are here in a moment, even on a slow connection.
                if *download == Download::Tables {
                    inbox.post(Delivery::Notice(phrase!("tables-loading")));
                }
                page::fetch(&download.file_name());
            }
            PlatformRequest::Vibrate(time) => page::vibrate(time.as_millis() as u32),
            PlatformRequest::Rumble(time, strength) => page::rumble(time.as_millis() as u32, *strength),
            PlatformRequest::Install => page::install(),
            PlatformRequest::KeepSaves => page::keep_saves(),
            PlatformRequest::FindServer => page::find_server(),
        }
    }
}

/// The kinds are those of `Delivery` in `web/page/exchange.js`.
pub(super) fn listen(inbox: Res<Inbox>) {
    let inbox = inbox.clone();
    let receive = move |kind: String, text: String, bytes: Vec<u8>| {
        inbox.post(match kind.as_str() {
            "file" => Delivery::File { name: text, bytes },
            "text" => Delivery::Text(text),
            "fetched" if let Some(download) = named(&text) => Delivery::Fetched(download),
            "back" => Delivery::Back,
            // The browser does not tell whether the download is kept.
            "downloading" => Delivery::Notice(phrase!("file-downloading", name = text)),
            "copied" => Delivery::Notice(phrase!("copied")),
            "unreadable" => Delivery::Notice(phrase!("file-unreadable", name = text)),
            _ => Delivery::Notice(phrase!("paste-failed")),
        });
    };
    let receive = Closure::<dyn Fn(String, String, Vec<u8>)>::new(receive);
    page::on_delivery(receive.into_js_value(), MAX_BACKUP_BYTES + 1);
}

fn named(file_name: &str) -> Option<Download> {
    let mut all = [
        Download::Tables,
        Download::Puzzles,
        Download::Openings,
        Download::RegularFont,
        Download::StrongFont,
    ]
    .into_iter()
    .chain(Language::ALL.map(Download::Words));
    all.find(|download| download.file_name() == file_name)
}
