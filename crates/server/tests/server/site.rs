//! Serving the site.

use std::fs;

use fanorona_server::Server;

use crate::support::{DatabaseKind, World, get};

#[tokio::test]
async fn each_file_has_its_type_compression_and_cache_lifetime() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    let site = world.folder.path().join("dist");
    fs::create_dir_all(site.join("release-1a")).unwrap();
    let files = [
        ("index.html", "text/html", true, "no-cache"),
        ("service-worker.js", "text/javascript", true, "no-cache"),
        ("manifest.webmanifest", "application/manifest+json", true, "no-cache"),
        ("icon.svg", "image/svg+xml", true, "no-cache"),
        ("licences.txt", "text/plain; charset=utf-8", true, "no-cache"),
        ("icon-192.png", "image/png", false, "no-cache"),
        ("release-1a/main.js", "text/javascript", true, "immutable"),
        ("release-1a/game.wasm.xz", "application/x-xz", false, "immutable"),
    ];
    for (name, ..) in files {
        fs::write(site.join(name), name.repeat(20)).unwrap();
    }
    world.settings.site = Some(site);
    world.start().await;
    let server = world.address(0);
    for (name, kind, is_packed, life) in files {
        let page = get(server, &format!("/{name}"), "accept-encoding: gzip\r\n").await;
        assert!(
            page.headers.contains(&format!("content-type: {kind}")) && page.headers.contains(life),
            "{}",
            page.headers
        );
        assert_eq!(page.headers.contains("content-encoding: gzip"), is_packed, "{name}");
        assert_eq!(get(server, &format!("/{name}"), "").await.body, name.repeat(20));
    }

    let home = get(server, "/?lang=fr", "").await;
    let tag = home.headers.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(get(server, "/", &format!("if-none-match: {tag}\r\n")).await.status, 304);
    // The service worker needs a true 404 to find its way to a new release.
    for path in ["/release-00/main.js", "/../games.sqlite", "/%2e%2e/games.sqlite", "/release-1a/"] {
        let page = get(server, path, "").await;
        assert!(page.status == 404 && page.headers.contains("no-cache"), "{path}");
    }
    let health = get(server, "/health", "").await;
    assert!(
        health.body.contains(r#""server":"fanorona""#)
            && health.headers.contains("access-control-allow-origin: *")
    );
}

#[tokio::test]
async fn a_folder_that_is_no_site_or_holds_the_database_is_refused() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    world.settings.site = Some(world.folder.path().into());
    let complaint = async || Server::start(world.settings.clone()).await.err().unwrap().to_string();
    assert!(complaint().await.contains("it has no index.html"));
    fs::write(world.folder.path().join("index.html"), "").unwrap();
    assert!(complaint().await.contains("anyone could fetch it"));
}
