//! Whether a window can be opened at all.

/// miniquad panics without one. It uses X11, which Wayland desktops provide too.
#[cfg(target_os = "linux")]
pub fn has_display() -> bool {
    use macroquad::miniquad::native::module::Module;
    use std::ffi::{c_char, c_int, c_void};
    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type Close = unsafe extern "C" fn(*mut c_void) -> c_int;

    let Ok(x11) = Module::load("libX11.so.6") else { return false };
    let Ok(open) = x11.get_symbol::<Open>("XOpenDisplay") else { return false };
    let Ok(close) = x11.get_symbol::<Close>("XCloseDisplay") else { return false };
    // SAFETY: these are Xlib's signatures. A null name means DISPLAY, and only an open display is closed.
    unsafe {
        let display = open(std::ptr::null());
        !display.is_null() && close(display) == 0
    }
}

#[cfg(not(target_os = "linux"))]
pub fn has_display() -> bool {
    true
}
