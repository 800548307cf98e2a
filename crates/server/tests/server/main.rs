//! The server, driven through its sockets. With PostgreSQL there are two nodes, and the players are on different ones.

/// Runs each `async fn(World)` as two tests, one on each database.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use $crate::support::{DatabaseKind, World};

            #[tokio::test]
            async fn sqlite() {
                super::$test(World::new(DatabaseKind::Sqlite).await).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(World::new(DatabaseKind::Postgres).await).await;
            }
        }
    )+};
}

mod bad_input;
mod clocks;
mod contract;
mod database;
mod endurance;
mod limits;
mod offers;
mod pairing;
mod presence;
mod program;
mod seats;
mod site;
mod support;
