//! Sockets on a thread of their own, which starts with the first.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use crate::{Listener, MAX_REPLY_BYTES, SocketId, Transport};

struct OpenRequest {
    socket: SocketId,
    url: String,
    /// The connection lasts as long as this has a sender.
    outgoing: UnboundedReceiver<String>,
}

pub struct ThreadTransport {
    began: Instant,
    listener: Listener,
    on_change: Box<dyn Fn() + Send>,
    /// The thread ends when this is dropped.
    thread: Option<UnboundedSender<OpenRequest>>,
    sockets: HashMap<SocketId, UnboundedSender<String>>,
}

impl ThreadTransport {
    pub fn new(listener: Listener, on_change: impl Fn() + Send + 'static) -> Self {
        let on_change = Box::new(on_change);
        Self { began: Instant::now(), listener, on_change, thread: None, sockets: HashMap::new() }
    }
}

impl Transport for ThreadTransport {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn open(&mut self, socket: SocketId, url: &str) {
        let (sender, outgoing) = unbounded_channel();
        self.sockets.insert(socket, sender);
        let thread = self.thread.get_or_insert_with(|| start(self.listener.clone()));
        thread.send(OpenRequest { socket, url: url.to_owned(), outgoing }).ok();
    }

    fn send(&mut self, socket: SocketId, text: String) {
        if let Some(sender) = self.sockets.get(&socket) {
            // If it has closed, the listener is about to hear so.
            sender.send(text).ok();
        }
    }

    fn close(&mut self, socket: SocketId) {
        self.sockets.remove(&socket);
    }

    fn changed(&mut self, _: usize) {
        (self.on_change)();
    }
}

fn start(listener: Listener) -> UnboundedSender<OpenRequest> {
    let (sender, mut requests) = unbounded_channel::<OpenRequest>();
    let work = async move {
        loop {
            match tokio::time::timeout(Listener::TICK, requests.recv()).await {
                Ok(Some(request)) => {
                    let (listener, socket) = (listener.clone(), request.socket);
                    tokio::spawn(async move {
                        run_socket(request, &listener).await.ok();
                        listener.closed(socket);
                    });
                }
                Ok(None) => return,
                Err(_) => listener.tick(),
            }
        }
    };
    std::thread::spawn(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.expect("the system gives a thread its timers").block_on(work);
    });
    sender
}

async fn run_socket(request: OpenRequest, listener: &Listener) -> tungstenite::Result<()> {
    let OpenRequest { socket, url, mut outgoing } = request;
    let config = WebSocketConfig::default().max_message_size(Some(MAX_REPLY_BYTES));
    let (mut stream, _) = tokio::select! {
        opened = connect_async_with_config(url, Some(config), true) => opened?,
        // Nothing is sent before it opens, so it has been given up.
        _ = outgoing.recv() => return Ok(()),
    };
    listener.opened(socket);
    loop {
        tokio::select! {
            text = outgoing.recv() => match text {
                Some(text) => stream.send(Message::text(text)).await?,
                None => return stream.close(None).await,
            },
            message = stream.next() => match message.transpose()? {
                Some(Message::Text(text)) => listener.received(socket, &text),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
