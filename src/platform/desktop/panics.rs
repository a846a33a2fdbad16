//! What the player is told when the game panics.
//!
//! miniquad reports a missing display, library or driver only by panicking, in words that name none of them.

use std::panic::{self, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process, thread};

use super::system;

static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

/// Installs the panic hook. Call this on the window's thread. Until `note_open_window` is called, a panic on
/// that thread is taken to mean that the system lacks something.
pub fn set_hook() {
    let window_thread = thread::current().id();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != window_thread {
            // The game goes on without that thread.
            usual_hook(panic);
        } else if HAS_WINDOW.load(Ordering::Relaxed) {
            usual_hook(panic);
            system::show_error(&format!("the game has to close because of a bug. {}", details(panic)));
        } else {
            system::show_error(&format!("cannot open a window: {} {}", system::WINDOW_NEEDS, details(panic)));
            process::exit(2);
        }
    }));
}

pub fn note_open_window() {
    HAS_WINDOW.store(true, Ordering::Relaxed);
}

/// One line for a bug report.
fn details(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().and_then(|message| message.lines().next());
    format!("Details: {}", message.unwrap_or("none"))
}
