//! Everything that differs between the desktop and the browser. `desktop` and `web` export the same names.
//!
//! This layer knows nothing about the screens or the save. The game sends it an [`Effect`] to carry out, and
//! receives an [`Arrival`] when something comes in from outside.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod requests;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

use std::io::{self, Read};

use crate::logic::document::{Cause, Problem};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use requests::{Arrival, Beat, Device, Effect, FrameEnd, GlyphImage, LanguageFiles, Music, SAMPLE_RATE};
pub use storage::{MAX_STORED_BYTES, Storage};
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// The class name by which X11 identifies the game's windows.
pub const WINDOW_CLASS: &str = "gridforge";

/// From now on, a panic tells the player what went wrong. In a browser, the page does that.
pub fn explain_panics() {
    #[cfg(not(target_arch = "wasm32"))]
    desktop::panics::set_hook();
}

/// Whether the window still has the focus although miniquad has reported losing it. On macOS, miniquad sends
/// that report whenever the window moves.
pub fn has_kept_focus() -> bool {
    cfg_select! {
        target_os = "macos" => desktop::system::is_key_window(),
        _ => false,
    }
}

/// A seed made from the current time, so that it differs on each run.
pub fn fresh_seed() -> u32 {
    crate::logic::rng::scramble(macroquad::miniquad::date::now().to_bits()) as u32
}

/// Reads at most `limit + 1` bytes. The extra byte shows that the source is too long, even if it is endless.
fn read_bytes(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads `source` as text of at most `limit` bytes. The outer error is a failure to read, and the inner error
/// says that the contents are too long or are not text.
pub fn read_text(source: impl Read, limit: usize) -> io::Result<Result<String, Problem>> {
    let bytes = read_bytes(source, limit)?;
    if bytes.len() > limit {
        return Ok(Err(Cause::FileTooLarge(limit).into()));
    }
    Ok(decode(&bytes))
}
