//! Sockets on a thread of their own, which starts with the first.

use std::{
    collections::HashMap,
    io,
    net::SocketAddr,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt, future::select_ok};
use tokio::{
    net::{TcpStream, lookup_host},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{Listener, MAX_REPLY_BYTES, SocketId, Transport};

/// As RFC 8305 has it.
const BETWEEN_ADDRESSES: Duration = Duration::from_millis(250);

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
                        let error = run_socket(request, &listener).await.err().map(|error| match error {
                            tungstenite::Error::Io(cause) => cause.to_string(),
                            other => other.to_string(),
                        });
                        listener.closed(socket, error);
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
    let mut stream = tokio::select! {
        opened = open_socket(url) => opened?,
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

async fn open_socket(url: String) -> tungstenite::Result<WebSocketStream<MaybeTlsStream<TcpStream>>> {
    let request = url.into_client_request()?;
    let uri = request.uri();
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']).to_owned();
    let stream = connect_to_any(lookup_host((host, port)).await?.collect()).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().max_message_size(Some(MAX_REPLY_BYTES));
    Ok(client_async_tls_with_config(request, stream, Some(config), None).await?.0)
}

/// No address waits for the one before it to fail, which on a dead IPv6 route takes minutes.
async fn connect_to_any(addresses: Vec<SocketAddr>) -> io::Result<TcpStream> {
    if addresses.is_empty() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let tries = addresses.into_iter().zip(0..).map(|(address, place)| {
        Box::pin(async move {
            tokio::time::sleep(BETWEEN_ADDRESSES * place).await;
            TcpStream::connect(address).await
        })
    });
    Ok(select_ok(tries).await?.0)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use tokio::net::{TcpListener, TcpSocket};

    use super::*;

    #[tokio::test]
    async fn an_address_that_never_answers_does_not_hold_up_the_next() {
        // Once its queue is full, Linux drops what comes to a listener, as a dead route does.
        let silent = TcpSocket::new_v4().unwrap();
        silent.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let (silent, good) = (silent.listen(0).unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let addresses = vec![silent.local_addr().unwrap(), good.local_addr().unwrap()];
        let _queued = TcpStream::connect(addresses[0]).await.unwrap();
        assert_eq!(connect_to_any(addresses.clone()).await.unwrap().peer_addr().unwrap(), addresses[1]);
    }
}
