//! Gridforge: three grid games and a workshop, for desktop and browser.
//!
//! Only the entry points are public. docs/architecture.md shows how the modules fit together.

// The `internals` feature makes private items reachable, but they are still not a public interface.
#![cfg_attr(feature = "internals", allow(missing_docs, clippy::new_without_default))]

mod app;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod launch;
mod logic;
mod platform;
mod save;
mod scenes;
mod text;
mod tool;
mod ui;
mod window;

use std::process::ExitCode;

/// Runs the game with this process's arguments, until its window closes.
pub fn run_game() -> ExitCode {
    launch::run()
}

/// Runs `gridforge-tool` with this process's arguments.
pub fn run_tool() -> ExitCode {
    tool::run()
}

/// Runs `pbrain-gridforge`, which plays five in a row through standard input and output.
pub fn run_brain() -> ExitCode {
    tool::run_brain()
}

/// Runs the game in a browser. `assets/web/page.js` calls this once the download is ready, and delivers any
/// link afterwards, as if it had been pasted.
#[unsafe(no_mangle)]
pub extern "C" fn run_in_browser() {
    window::open(None);
}
