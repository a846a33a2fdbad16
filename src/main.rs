//! The game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gridforge::run_game()
}
