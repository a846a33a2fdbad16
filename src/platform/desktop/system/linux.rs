//! What X11 needs. Wayland desktops provide it too.

use std::ffi::{c_char, c_void};
use std::path::PathBuf;

use macroquad::miniquad::native::module::Module;

pub use super::larger_window::prepare_window;

pub fn attach_console() {}

/// miniquad panics without one.
pub fn has_display() -> bool {
    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    let Ok(x11) = Module::load("libX11.so.6") else { return false };
    let Ok(open) = x11.get_symbol::<Open>("XOpenDisplay") else { return false };
    // The connection stays open: closing it can reset a server that has no other client.
    std::mem::forget(x11);
    // SAFETY: this is Xlib's signature, and a null name means DISPLAY.
    unsafe { !open(std::ptr::null()).is_null() }
}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().next()?.path
}
