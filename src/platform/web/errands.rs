//! Files, the clipboard and downloads, through the page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    base::{Delivery, Errand, Inbox},
    exchange::MAX_BACKUP_BYTES,
    phrase,
};

pub(super) fn run_errands(mut errands: MessageReader<Errand>, inbox: Res<Inbox>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(text) => page::copy(text),
            Errand::Paste => page::paste(),
            Errand::SaveFile { name, text } => {
                page::save_file(name, text);
                // The browser does not tell whether the download is kept.
                inbox.post(Delivery::Notice(phrase!("file-downloading", name = name.as_str())));
            }
            Errand::OpenFile => page::open_file(),
            Errand::FetchTables => {
                inbox.post(Delivery::Notice(phrase!("tables-loading")));
                page::fetch_tables();
            }
            Errand::KeepSaves => page::keep_saves(),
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
            "tables" => Delivery::Tables(bytes.into()),
            "copied" => Delivery::Notice(phrase!("copied")),
            "unreadable" => Delivery::Notice(phrase!("file-unreadable", name = text)),
            _ => Delivery::Notice(phrase!("paste-failed")),
        });
    };
    let receive = Closure::<dyn Fn(String, String, Vec<u8>)>::new(receive);
    page::on_delivery(receive.into_js_value(), MAX_BACKUP_BYTES + 1);
}
