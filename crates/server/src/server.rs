//! Starting a server, and stopping it cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::timeout;

use crate::node::Node;
use crate::{Database, Settings, hosting, http, maintenance, relay};

/// Longer than any one request or write may take.
const STOP_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Server {
    address: SocketAddr,
    pub(crate) node: Arc<Node>,
    pub(crate) database: Database,
}

impl Server {
    pub async fn start(settings: Settings) -> Result<Server> {
        let site =
            settings.site.as_deref().map(|folder| http::site(folder, &settings.database)).transpose()?;
        let bind = if settings.may_change_port { hosting::bind_first_free } else { http::bind };
        let listener =
            bind(settings.listen).with_context(|| format!("cannot listen on {}", settings.listen))?;
        let (address, database) = (listener.local_addr()?, settings.database.clone());
        let (relay, outgoing) = relay::channel(&settings.database);
        let node = Arc::new(Node::open(settings, relay).await?);
        if let Some(outgoing) = outgoing {
            relay::start(&node, outgoing).await?;
        }
        maintenance::start(&node);
        node.tasks.spawn(http::serve(node.clone(), listener, site));
        tracing::info!("listening on http://{address}");
        Ok(Server { address, node, database })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Finishes and answers the requests in hand, and tells every client to come back.
    pub async fn stop(self) {
        tracing::info!("stopping");
        let node = self.node;
        node.stopping.cancel();
        node.tasks.close();
        let finished = timeout(STOP_TIMEOUT, async {
            node.tasks.wait().await;
            node.store_sightings().await.ok();
            // Time is given back from the last heartbeat. If this one fails, the players gain a second.
            node.time.heartbeat(&node.store).await.ok();
            node.store.close().await;
        });
        let is_clean = finished.await.is_ok();
        tracing::info!(is_clean, "stopped");
    }
}
