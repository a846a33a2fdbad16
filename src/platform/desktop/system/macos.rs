//! What macOS needs. The pacing of its frames is in `pacing.rs`.

use std::path::PathBuf;

pub fn attach_console() {}

pub fn has_display() -> bool {
    true
}

/// Its windows are measured in logical pixels already.
pub fn prepare_window() {}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().next()?.path
}
