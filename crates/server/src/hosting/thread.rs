//! Hosting a club from a program that has no runtime of its own, such as the game.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, Result};

use super::HostedClub;
use crate::store::database_in;
use crate::{Server, Settings};

#[derive(Clone, Default)]
pub struct HostOptions {
    /// Where the database is, if not in the user's data folder.
    pub folder: Option<PathBuf>,
    pub listen: Option<SocketAddr>,
    pub site: Option<PathBuf>,
}

/// Its server stops when it is dropped.
pub struct HostThread(Sender<String>);

impl HostThread {
    /// `answer` is called once for each [`host_club`](Self::host_club). After an error the thread has ended.
    pub fn start(options: HostOptions, answer: impl Fn(Result<HostedClub>) + Send + 'static) -> HostThread {
        let (sender, titles) = mpsc::channel();
        std::thread::spawn(move || {
            if let Err(error) = run(options, &titles, &answer) {
                answer(Err(error));
            }
        });
        HostThread(sender)
    }

    /// As [`Server::host_club`].
    pub fn host_club(&self, title: String) {
        self.0.send(title).ok();
    }
}

fn run(options: HostOptions, titles: &Receiver<String>, answer: &impl Fn(Result<HostedClub>)) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start its threads")?;
    let mut settings = Settings::for_club(options.listen, database_in(options.folder)?);
    settings.site = options.site;
    settings.limits.fit_open_files();
    let server = runtime.block_on(Server::start(settings))?;
    let hosted = titles
        .iter()
        .try_for_each(|title| runtime.block_on(server.host_club(&title)).map(|club| answer(Ok(club))));
    runtime.block_on(server.stop());
    hosted
}
