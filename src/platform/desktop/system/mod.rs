//! What differs between Linux, macOS and Windows. Each system's module exports the same names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11_waker;

use std::io::Write;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(any(target_os = "linux", windows)))]
pub use macos::*;
#[cfg(windows)]
pub use windows::*;

/// Prints to standard error. Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn print_error(message: &str) {
    writeln!(std::io::stderr(), "gridforge: {message}").ok();
}

#[cfg(any(target_os = "linux", windows))]
mod larger_window {
    use macroquad::miniquad::window;

    /// The smallest size at which the window should open, in logical pixels.
    const MIN_WIDTH: f32 = 1024.0;
    const MIN_HEIGHT: f32 = 576.0;

    /// Enlarges the window on a high-density display. The window opens with its size in physical pixels, so
    /// at a scale of 150% it would be small enough to get a phone's layout.
    pub fn prepare_window() {
        let scale = window::dpi_scale();
        let (width, _) = window::screen_size();
        if width < MIN_WIDTH * scale {
            window::set_window_size((MIN_WIDTH * scale) as u32, (MIN_HEIGHT * scale) as u32);
        }
    }
}
