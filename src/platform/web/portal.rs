//! Files, the clipboard and downloads, through the page.

use bevy::{ecs::system::SystemParam, prelude::*};
use wasm_bindgen::prelude::*;

use super::host;
use crate::{
    exchange::MAX_BACKUP_BYTES,
    inbox::{Delivery, Inbox},
    phrase,
};

#[derive(SystemParam)]
pub struct Portal<'w> {
    inbox: Res<'w, Inbox>,
}

impl Portal<'_> {
    pub fn site_address(&self) -> String {
        host::site_address()
    }

    pub fn copy(&mut self, text: &str) {
        host::copy(text);
    }

    pub fn paste(&mut self) {
        host::paste();
    }

    pub fn save_file(&self, name: String, text: String) {
        host::save_file(&name, &text);
        self.inbox.post(Delivery::Notice(phrase!("file-saved", name = name)));
    }

    pub fn open_file(&self) {
        host::open_file();
    }

    pub fn fetch_tables(&self) {
        self.inbox.post(Delivery::Notice(phrase!("tables-loading")));
        host::fetch_tables();
    }
}

/// The kinds are those of `Delivery` in `web/page/exchange.js`.
pub(super) fn listen(inbox: Inbox) {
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
    host::on_delivery(receive.into_js_value(), MAX_BACKUP_BYTES + 1);
}
