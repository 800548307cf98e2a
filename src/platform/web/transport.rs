//! Sockets for live games, through the page. They go on in a hidden tab, where the game's frames do not.

use std::time::Duration;

use fanorona_client::{Listener, SharedClient, SocketId, Transport};
use wasm_bindgen::prelude::*;

use super::page;
use crate::base::Waker;

struct PageTransport(Waker);

/// The kinds are those of `Signal` in `web/page/live.js`.
pub fn client(waker: Waker) -> SharedClient {
    SharedClient::new(|listener| {
        let hear = move |kind: String, id: u32, text: String| match kind.as_str() {
            "opened" => listener.opened(SocketId(id)),
            "text" => listener.received(SocketId(id), &text),
            "closed" => listener.closed(SocketId(id), None),
            "woke" => listener.woke(),
            _ => listener.tick(),
        };
        let hear = Closure::<dyn Fn(String, u32, String)>::new(hear);
        page::on_socket(hear.into_js_value(), Listener::TICK.as_millis() as u32);
        PageTransport(waker)
    })
}

impl Transport for PageTransport {
    fn now(&self) -> Duration {
        Duration::from_millis(page::steady_milliseconds() as u64)
    }

    fn open(&mut self, socket: SocketId, url: &str) {
        page::open_socket(socket.0, url);
    }

    fn send(&mut self, socket: SocketId, text: String) {
        page::send_on_socket(socket.0, &text);
    }

    fn close(&mut self, socket: SocketId) {
        page::close_socket(socket.0);
    }

    fn changed(&mut self, own_turns: usize) {
        page::set_own_turns(own_turns);
        self.0.wake();
    }
}
