//! All that differs between the desktop and the browser. Both halves have the same functions.
//!
//! It knows nothing of the screens or the save: they ask it for an [`Effect`], and hear of an [`Arrival`].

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

/// What X11 knows the game's windows by.
pub const WINDOW_CLASS: &str = "gridforge";

/// From now on, a panic tells the player what went wrong. In a browser, the page does that.
pub fn explain_panics() {
    #[cfg(not(target_arch = "wasm32"))]
    desktop::panics::set_hook();
}

/// Whether miniquad's report of lost focus is untrue. On macOS it sends one whenever the window moves.
pub fn has_kept_focus() -> bool {
    cfg_select! {
        target_os = "macos" => desktop::system::is_key_window(),
        _ => false,
    }
}

/// Different on each run.
pub fn fresh_seed() -> u32 {
    crate::logic::rng::scramble(macroquad::miniquad::date::now().to_bits()) as u32
}

/// Stops just past `limit`, so that an endless file is refused too.
fn read_bytes(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text in `source`, or what keeps it from being a text of at most `limit` bytes.
pub fn read_text(source: impl Read, limit: usize) -> io::Result<Result<String, Problem>> {
    let bytes = read_bytes(source, limit)?;
    Ok(if bytes.len() > limit { Err(Cause::FileTooLarge(limit).into()) } else { decode(&bytes) })
}
