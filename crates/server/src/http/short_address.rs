//! `192.168.1.20:8080/LYBMLC`, for those who type their way into a hosted club.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::HOST;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use fanorona_protocol::{Code, Invitation};

use crate::node::Node;

/// It leads on whether or not the code is right, so it tells a guesser nothing.
pub async fn redirect(State(node): State<Arc<Node>>, request: Request, next: Next) -> Response {
    match invitation(&request).filter(|_| node.host.get().is_some()) {
        Some(invitation) => Redirect::to(&format!("/#{invitation}")).into_response(),
        None => next.run(request).await,
    }
}

fn invitation(request: &Request) -> Option<Invitation> {
    let code = Code::read(request.uri().path().trim_matches('/'))?;
    let host = request.headers().get(HOST)?.to_str().ok()?;
    Some(Invitation::Club(code, format!("http://{host}").parse().ok()?))
}
