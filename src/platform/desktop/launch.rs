//! The game's command line, which is dealt with before a window opens.

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::logic::chips::Level;
use crate::text::quoted;
use crate::tool::read_level;

const HELP: &str = "\
Gridforge: three grid games and a workshop

Usage:
  gridforge              go on where you left off
  gridforge LEVEL.json   play a Chips level file
  gridforge CODE         play a share code or a link

Options:
  -h, --help   show this
  --version    show the version

Progress is saved in your user data folder, or in GRIDFORGE_DATA_DIR if that is set.";

/// Calls `play` with the level to open, if one is given, unless there is only something to say.
pub fn launch(play: fn(Option<Level>)) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let option = arguments
        .iter()
        .map(|argument| argument.to_string_lossy())
        .find(|text| text.len() > 1 && text.starts_with('-'));
    let level = match option.as_deref() {
        Some("-h" | "--help") => return answer(HELP),
        Some("--version") => return answer(concat!("gridforge ", env!("CARGO_PKG_VERSION"))),
        Some(unknown) => return fail(&format!("unknown option {}; see --help", quoted(unknown))),
        // A code that a chat program has broken up arrives as several arguments.
        None => (!arguments.is_empty()).then(|| read_level(&arguments.join(" ".as_ref()))).transpose(),
    };
    match level {
        Err(message) => fail(&message),
        Ok(_) if !has_display() => fail("no display to open a window on; set DISPLAY, or use the web build"),
        Ok(level) => {
            play(level);
            ExitCode::SUCCESS
        }
    }
}

fn answer(text: &str) -> ExitCode {
    // A closed pipe is the reader's choice, not an error.
    writeln!(std::io::stdout(), "{text}").ok();
    ExitCode::SUCCESS
}

fn fail(message: &str) -> ExitCode {
    writeln!(std::io::stderr(), "gridforge: {message}").ok();
    ExitCode::from(2)
}

/// miniquad panics without one. It uses X11, which Wayland desktops provide too.
#[cfg(target_os = "linux")]
fn has_display() -> bool {
    use macroquad::miniquad::native::module::Module;
    use std::ffi::{c_char, c_int, c_void};
    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type Close = unsafe extern "C" fn(*mut c_void) -> c_int;

    let Ok(x11) = Module::load("libX11.so.6") else { return false };
    let (Ok(open), Ok(close)) =
        (x11.get_symbol::<Open>("XOpenDisplay"), x11.get_symbol::<Close>("XCloseDisplay"))
    else {
        return false;
    };
    // SAFETY: these are Xlib's signatures. A null name means DISPLAY, and only an open display is closed.
    unsafe {
        let display = open(std::ptr::null());
        !display.is_null() && close(display) == 0
    }
}

#[cfg(not(target_os = "linux"))]
fn has_display() -> bool {
    true
}
