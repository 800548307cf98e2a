//! Accepting connections.

mod proxy;
mod routes;
mod short_address;
mod site;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

pub use self::site::site;
use crate::limits::Kind;
use crate::node::Node;

const HEADERS_TIMEOUT: Duration = Duration::from_secs(10);
/// Enough for the whole site on the slowest line. A socket is not bound by it.
const CONNECTION_TIMEOUT: Duration = Duration::from_mins(15);
const LAST_ANSWER: Duration = Duration::from_secs(2);
const CLOSE_DELAY: Duration = Duration::from_millis(200);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Left to itself, the system would keep megabytes for each client that does not read.
    socket.set_send_buffer_size(128 * 1024)?;
    socket.bind(address)?;
    // After a restart, everyone comes back at once.
    socket.listen(4096)
}

pub async fn serve(node: Arc<Node>, listener: TcpListener, site: Option<Router>) {
    let routes = routes::routes(node.clone(), site);
    while let Some(accepted) = node.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                node.tasks.spawn(connection(node.clone(), routes.clone(), stream, peer.ip().to_canonical()));
            }
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(node.time.tick()).await;
            }
        }
    }
}

async fn connection(node: Arc<Node>, routes: Router, mut stream: TcpStream, peer: IpAddr) {
    let (visitor, is_proxy) = (node.limiter.visitor(peer), node.proxies.contains(&peer));
    let _pass = match visitor.enter(if is_proxy { Kind::ProxyConnection } else { Kind::Connection }) {
        Ok(pass) => pass,
        Err(refused) => {
            visitor.note(&refused);
            let answer = format!("HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\r\n{refused}\n");
            stream.write_all(answer.as_bytes()).await.ok();
            stream.shutdown().await.ok();
            // Closing with the request unread would reset the connection, and lose the answer.
            timeout(CLOSE_DELAY, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await.ok();
            return;
        }
    };
    stream.set_nodelay(true).ok();
    let service = service_fn(|mut request: Request<Incoming>| {
        let visitor = node.limiter.visitor(proxy::client(peer, request.headers(), &node.proxies));
        request.extensions_mut().insert(visitor);
        routes.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIMEOUT).max_buf_size(64 * 1024);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if node.stopping.run_until_cancelled(timeout(CONNECTION_TIMEOUT, connection.as_mut())).await.is_none() {
        connection.as_mut().graceful_shutdown();
        timeout(LAST_ANSWER, connection).await.ok();
    }
}
