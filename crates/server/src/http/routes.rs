//! The server's addresses.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, middleware, routing::get};
use fanorona_protocol::{Cause, MAX_REQUEST_BYTES, Refused, VERSION};

use crate::club::unknown_club;
use crate::limits::Visitor;
use crate::node::Node;
use crate::rooms::unknown_game;
use crate::{club_rooms, session};

/// Up to this, a message that is too long is only refused. Past it, the socket is closed unread.
const MAX_FRAME_BYTES: usize = 16 * MAX_REQUEST_BYTES;

pub fn routes(node: Arc<Node>, site: Option<Router>) -> Router {
    let no_site =
        async || (StatusCode::NOT_FOUND, "This Fanorona server has no site: see its --site flag.\n");
    let short_address = middleware::from_fn_with_state(node.clone(), super::short_address::redirect);
    Router::new()
        .route("/health", get(health))
        .route("/v1/games/{file}", get(record))
        .route("/v1/tournaments/{file}", get(tournament))
        .route("/v1/socket", get(socket))
        .layer(middleware::map_response(public))
        .fallback_service(site.unwrap_or_else(|| Router::new().fallback(no_site)).layer(short_address))
        .with_state(node)
}

/// There are no cookies, so a page on any host may ask.
async fn public(mut response: Response) -> Response {
    for (name, value) in
        [(ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff")]
    {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

struct HttpError(Refused);

impl<T: Into<Refused>> From<T> for HttpError {
    fn from(refused: T) -> Self {
        Self(refused.into())
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let text = format!("{}\n", self.0);
        match self.0.cause {
            Cause::UnknownGame | Cause::UnknownClub => (StatusCode::NOT_FOUND, text).into_response(),
            Cause::TooFast => (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, "1")], text).into_response(),
            _ => (StatusCode::SERVICE_UNAVAILABLE, text).into_response(),
        }
    }
}

/// Every answer names the server, so that a page can tell our failure from a proxy's or a static host's.
async fn health(State(node): State<Arc<Node>>, Extension(visitor): Extension<Visitor>) -> Response {
    let mut about = serde_json::json!({ "server": "fanorona", "version": VERSION });
    let mut head = Response::default();
    if let Err(error) = check_health(&node, &visitor).await {
        about["error"] = error.0.to_string().into();
        head = error.into_response();
    }
    (head.into_parts().0, [(CONTENT_TYPE, "application/json")], about.to_string()).into_response()
}

async fn check_health(node: &Node, visitor: &Visitor) -> Result<(), HttpError> {
    visitor.may_send()?;
    node.store.check().await?;
    // A database that can be read but not written is of no use either.
    node.time.confirmed(&node.store).await?;
    if node.time.is_refusing() {
        return Err(
            Refused::new(Cause::Unavailable, "the database refuses turns: its disk may be full").into()
        );
    }
    Ok(())
}

async fn record(
    State(node): State<Arc<Node>>,
    Extension(visitor): Extension<Visitor>,
    Path(file): Path<String>,
) -> Result<String, HttpError> {
    visitor.may_send()?;
    let id = file.strip_suffix(".fgn").ok_or_else(unknown_game)?.into();
    let room = node.room(&id, Some(&visitor)).await?;
    Ok(fanorona_records::write([&room.lock_fresh(&node).await?.game.record()]))
}

async fn tournament(
    State(node): State<Arc<Node>>,
    Extension(visitor): Extension<Visitor>,
    Path(file): Path<String>,
) -> Result<Response, HttpError> {
    visitor.may_send()?;
    let (id, ending) =
        file.split_once('.').map(|(id, ending)| (id.into(), ending)).ok_or_else(unknown_club)?;
    let room = node.club_of_tournament(&id, &visitor).await?;
    let club = room.lock_fresh(&node).await?.club.clone();
    let tournament = club.tournament(&id)?;
    let (kind, text) = match ending {
        "json" => ("application/json", club.tournament_json(tournament).to_string()),
        "csv" => ("text/csv; charset=utf-8", club.standings_csv([tournament])),
        "fgn" => {
            let games = tournament.rounds.iter().flat_map(|round| round.games.clone()).collect();
            ("text/plain; charset=utf-8", club_rooms::records(&node, &club, games, &visitor).await?)
        }
        _ => return Err(unknown_club().into()),
    };
    Ok(([(CONTENT_TYPE, kind)], text).into_response())
}

/// Past the limit on sockets the upgrade still goes ahead, since a browser cannot read why one was refused.
async fn socket(
    State(node): State<Arc<Node>>,
    Extension(visitor): Extension<Visitor>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, HttpError> {
    visitor.may_send()?;
    // The usual buffers, of 128 KiB each way, would be nearly all of a game's memory.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(MAX_FRAME_BYTES).max_message_size(MAX_FRAME_BYTES);
    Ok(upgrade
        .on_upgrade(move |socket| node.tasks.clone().track_future(session::serve(node, visitor, socket))))
}
