//! Where the three systems differ. Each offers the same names.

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

/// Unlike `eprintln!`, it does not panic if standard error is closed.
pub fn print_error(message: &str) {
    writeln!(std::io::stderr(), "gridforge: {message}").ok();
}

#[cfg(any(target_os = "linux", windows))]
mod larger_window {
    use macroquad::miniquad::window;

    /// The window opens in physical pixels, which at 150% would leave it a phone's layout.
    pub fn prepare_window() {
        let scale = window::dpi_scale();
        if 1024.0 * scale > window::screen_size().0 {
            window::set_window_size((1024.0 * scale) as u32, (576.0 * scale) as u32);
        }
    }
}
