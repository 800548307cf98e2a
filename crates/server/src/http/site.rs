//! The site that `scripts/web` builds.

use std::path::Path;

use anyhow::{Result, ensure};
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{Extensions, HeaderMap, HeaderValue, StatusCode, Version};
use axum::middleware::{self, Next};
use axum::{Router, response::Response};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use crate::Database;

pub fn site(folder: &Path, database: &Database) -> Result<Router> {
    ensure!(
        folder.join("index.html").is_file(),
        "{} is not the site: it has no index.html",
        folder.display()
    );
    if let Database::Sqlite(file) = database {
        let home = std::path::absolute(file)?.parent().and_then(|home| home.canonicalize().ok());
        let is_within =
            home.zip(folder.canonicalize().ok()).is_some_and(|(home, site)| home.starts_with(site));
        ensure!(!is_within, "the database is in the site's folder, where anyone could fetch it");
    }
    // The programs are packed already, and the page unpacks them itself.
    let is_text = |status: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions| {
        let kind = headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        status == StatusCode::OK
            && (kind.starts_with("text/") || kind.ends_with("json") || kind.ends_with("xml"))
    };
    Ok(Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(CompressionLayer::new().compress_when(is_text))
        .layer(middleware::from_fn(label)))
}

/// A release's folder is named by its hash, so it can be kept for ever. All else is checked at each visit.
async fn label(request: Request, next: Next) -> Response {
    let is_release = request.uri().path().starts_with("/release-");
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_release && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if headers.get(CONTENT_TYPE).is_some_and(|kind| kind == "text/plain") {
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    }
    response
}
