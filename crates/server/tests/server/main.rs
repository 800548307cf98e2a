//! The server, driven through its sockets. With PostgreSQL there are two nodes, and the players are on different ones.

/// Makes each `async fn(World)` two tests, one on each database. The one on PostgreSQL is left to the long run,
/// unless the list begins with `always:`.
macro_rules! on_both {
    (always: $($test:ident),+ $(,)?) => { $(on_both!(@module $test);)+ };
    ($($test:ident),+ $(,)?) => { $(on_both!(@module $test #[ignore = "long"]);)+ };
    (@module $test:ident $(#[$on_postgres:meta])?) => {
        mod $test {
            use $crate::support::{DatabaseKind, World};

            #[tokio::test]
            async fn sqlite() {
                super::$test(World::new(DatabaseKind::Sqlite).await).await;
            }

            #[tokio::test]
            $(#[$on_postgres])?
            async fn postgres() {
                super::$test(World::new(DatabaseKind::Postgres).await).await;
            }
        }
    };
}

mod bad_input;
mod clocks;
mod club_endurance;
mod club_hosting;
mod club_limits;
mod clubs;
mod contract;
mod database;
mod endurance;
mod lag;
mod limits;
mod offers;
mod pairing;
mod players;
mod presence;
mod program;
mod seats;
mod site;
mod strangers;
mod support;
mod tournaments;
