//! What is particular to macOS, apart from the pacing of its frames, which is in `pacing.rs`.

use std::path::PathBuf;

pub use macroquad::miniquad::window::set_fullscreen;

pub use super::print_error as show_error;

pub const WINDOW_NEEDS: &str = "the game needs a desktop with OpenGL. The web build needs only a browser.";

pub fn attach_console() {}

/// There is nothing to adjust, because macOS measures windows in logical pixels already.
pub fn prepare_window() {}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().next()?.path
}

/// Whether the keyboard's input goes to the game's window.
#[cfg(target_os = "macos")]
pub fn is_key_window() -> bool {
    use objc2::MainThreadMarker;
    use objc2_app_kit::NSApplication;

    MainThreadMarker::new().is_some_and(|main| NSApplication::sharedApplication(main).keyWindow().is_some())
}
