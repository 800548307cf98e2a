//! Starts the game.

fn main() -> bevy::app::AppExit {
    fanorona::run()
}
