//! What is particular to Linux. The game uses X11, which Wayland desktops provide through XWayland.

use std::path::PathBuf;

pub use macroquad::miniquad::window::set_fullscreen;

pub use super::print_error as show_error;

pub const WINDOW_NEEDS: &str = "there is no display, or a library is missing. The game needs X11 or XWayland \
    with DISPLAY set, an OpenGL driver, libGL, libX11, libXi and libxkbcommon. The web build needs only a browser.";

pub fn attach_console() {}

pub fn prepare_window() {
    super::larger_window::prepare_window();
    super::x11_waker::start();
}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().next()?.path
}
