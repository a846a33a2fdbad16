//! The game.

fn main() -> std::process::ExitCode {
    gridforge::run_game()
}
