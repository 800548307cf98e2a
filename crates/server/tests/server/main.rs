//! The server, driven through its sockets. With PostgreSQL there are two nodes, and the players are on different ones.

/// Runs each `async fn(World)` as two tests, one on each database.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use $crate::support::{Kind, World};

            #[tokio::test]
            async fn sqlite() {
                super::$test(World::new(Kind::Sqlite).await).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(World::new(Kind::Postgres).await).await;
            }
        }
    )+};
}

mod bad_input;
mod clocks;
mod company;
mod contract;
mod database;
mod endurance;
mod limits;
mod offers;
mod pairing;
mod program;
mod seats;
mod site;
mod support;
