//! A WebSocket client.

use std::net::SocketAddr;
use std::time::Duration;

use fanorona_protocol::{Cause, Refused, Reply, Seated, State};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

/// Only a test that has failed waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Client(pub WebSocketStream<TcpStream>);

impl Client {
    pub async fn connect(server: SocketAddr) -> Client {
        Self::try_connect(server, None).await.expect("a socket")
    }

    pub async fn try_connect(server: SocketAddr, forwarded_for: Option<&str>) -> Option<Client> {
        Self::over(TcpStream::connect(server).await.ok()?, forwarded_for).await
    }

    pub async fn over(stream: TcpStream, forwarded_for: Option<&str>) -> Option<Client> {
        stream.set_nodelay(true).ok()?;
        let mut request =
            format!("ws://{}/v1/socket", stream.peer_addr().ok()?).into_client_request().unwrap();
        if let Some(address) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Some(Client(client_async_with_config(request, stream, Some(config)).await.ok()?.0))
    }

    /// A connection that has gone shows at the next read.
    pub async fn send(&mut self, message: &Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        self.0.send(frame).await.ok();
    }

    /// None once the socket has closed.
    pub async fn text(&mut self) -> Option<String> {
        let reading = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(text.to_string());
                }
            }
        };
        tokio::time::timeout(TIMEOUT, reading).await.expect("a message from the server")
    }

    pub async fn try_next(&mut self) -> Option<Reply> {
        Some(Reply::from_json(&self.text().await?).unwrap())
    }

    pub async fn next(&mut self) -> Reply {
        self.try_next().await.expect("an open socket")
    }

    pub async fn ask(&mut self, message: Value) -> Reply {
        self.send(&message).await;
        self.next().await
    }

    pub async fn next_state(&mut self) -> State {
        match self.next().await {
            Reply::State(state) => *state,
            other => panic!("{other:?} is no state"),
        }
    }

    pub async fn next_error(&mut self) -> Refused {
        match self.next().await {
            Reply::Error(refused) => refused,
            other => panic!("{other:?} is no error"),
        }
    }

    pub async fn state(&mut self, message: Value) -> State {
        self.send(&message).await;
        self.next_state().await
    }

    pub async fn refusal(&mut self, message: Value) -> Cause {
        self.send(&message).await;
        self.next_error().await.cause
    }

    pub async fn seat(&mut self, message: Value) -> Seated {
        match self.ask(message).await {
            Reply::Seat(seat) => seat,
            other => panic!("{other:?} is no seat"),
        }
    }
}
