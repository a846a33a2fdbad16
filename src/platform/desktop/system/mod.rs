//! Where the three systems differ. Each has the same four functions.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(any(target_os = "linux", windows)))]
pub use macos::*;
#[cfg(windows)]
pub use windows::*;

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
