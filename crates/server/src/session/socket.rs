//! The WebSocket under a session: reading, writing, and giving up.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use fanorona_protocol::{Cause, MAX_REQUEST_BYTES, Refused, Reply, Request, RequestId};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::Session;
use crate::limits::{Kind, Visitor};
use crate::node::Node;
use crate::rooms::Outbox;

/// A browser answers these by itself, even from a hidden tab.
const TICKS_BETWEEN_PINGS: u32 = 40;
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// Closing at once, with input unread, would reset the connection and lose the last words.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

enum CloseReason {
    Gone,
    Stopping,
    /// With the id of the request that it answers.
    Refused(Refused, Option<RequestId>),
}

pub async fn serve(node: Arc<Node>, visitor: Visitor, mut socket: WebSocket) {
    let permit = visitor.enter(Kind::Socket);
    let end = match &permit {
        Err(refused) => CloseReason::Refused(refused.clone(), None),
        Ok(_) => {
            let (outbox, mut queued) = Outbox::new(node.limiter.limits().backlog);
            let mut session = Session::new(node, visitor.clone(), outbox);
            let end = run_session(&mut session, &mut socket, &mut queued).await;
            session.unfollow_club();
            for game in session.follows.keys().cloned().collect::<Vec<_>>() {
                session.unfollow(&game).await;
            }
            end
        }
    };
    if let CloseReason::Refused(refused, _) = &end {
        visitor.note(refused);
    }
    timeout(CLOSE_TIMEOUT, close(&mut socket, end)).await.ok();
}

async fn run_session(
    session: &mut Session,
    socket: &mut WebSocket,
    queued: &mut Receiver<Utf8Bytes>,
) -> CloseReason {
    let node = session.node.clone();
    let mut stopping = pin!(node.stopping.cancelled());
    let between_pings = node.time.tick() * TICKS_BETWEEN_PINGS;
    let mut pings = interval_at(Instant::now() + between_pings, between_pings);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered_pings = 0;
    loop {
        // Writing comes first: a client that does not read its answers is not read either.
        let outgoing = tokio::select! {
            biased;
            Some(text) = queued.recv() => Message::Text(text),
            () = &mut stopping => return CloseReason::Stopping,
            _ = pings.tick() => {
                unanswered_pings += 1;
                if between_pings * unanswered_pings >= IDLE_TIMEOUT {
                    return CloseReason::Gone;
                }
                Message::Ping(Default::default())
            }
            frame = socket.recv() => {
                unanswered_pings = 0;
                session.request_id = None;
                let request = match frame {
                    Some(Ok(Message::Text(text))) => {
                        session.request_id = RequestId::of(&text);
                        Some(Request::from_json(&text))
                    }
                    Some(Ok(Message::Binary(_))) => Some(Err(Refused::new(Cause::Unreadable, "a message must be text"))),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
                    Some(Ok(Message::Close(_))) | None => return CloseReason::Gone,
                    Some(Err(error)) => return broken(error),
                };
                // Boxed, or every idle socket would hold room for the largest request.
                match Box::pin(session.receive(request)).await {
                    Ok(()) => continue,
                    Err(refused) => return CloseReason::Refused(refused, session.request_id.take()),
                }
            }
        };
        match timeout(WRITE_TIMEOUT, socket.send(outgoing)).await {
            Ok(Ok(())) if !session.outbox.has_overflowed() => {}
            Ok(Err(_)) => return CloseReason::Gone,
            _ => {
                return CloseReason::Refused(
                    Refused::new(Cause::TooSlow, "you did not read what you were sent"),
                    None,
                );
            }
        }
    }
}

fn broken(error: axum::Error) -> CloseReason {
    let refused = match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            Refused::new(Cause::TooLarge, format!("a message may have {MAX_REQUEST_BYTES} bytes"))
        }
        Some(tungstenite::Error::Utf8(_)) => Refused::new(Cause::Unreadable, "a message must be UTF-8"),
        _ => return CloseReason::Gone,
    };
    CloseReason::Refused(refused, None)
}

async fn close(socket: &mut WebSocket, end: CloseReason) -> Result<(), axum::Error> {
    let (code, reason) = match end {
        // Reading once more answers the client's own close, if it sent one.
        CloseReason::Gone => return socket.recv().await.transpose().map(drop),
        CloseReason::Stopping => (close_code::RESTART, "the server is stopping"),
        CloseReason::Refused(refused, id) => {
            socket.send(Message::Text(Reply::Error(refused).to_json_with(id.as_ref()).into())).await?;
            (close_code::POLICY, "refused")
        }
    };
    socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
    while let Some(Ok(frame)) = socket.recv().await {
        if matches!(frame, Message::Close(_)) {
            return Ok(());
        }
    }
    // It can no longer be read, so only time will let the words arrive.
    std::future::pending().await
}
