//! Closes the window in the usual way on a termination signal, such as logging out sends, so
//! that no move is lost.
//!
//! A signal cannot wake miniquad, but it does not have to. Frames go on until every write has finished, so a
//! game that is asleep has nothing left to save and can exit at once.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use macroquad::miniquad::window;

static IS_ASLEEP: AtomicBool = AtomicBool::new(false);
static SHOULD_CLOSE: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    // systemd ends a session with SIGTERM and then SIGHUP. SIGINT is Ctrl+C in the terminal.
    for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
        // SAFETY: the handler uses only atomics and `_exit`, which a signal handler may.
        unsafe {
            let previous = libc::signal(signal, handle as *const () as libc::sighandler_t);
            // What `nohup` has told us to ignore stays ignored.
            if previous == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

extern "C" fn handle(_: c_int) {
    SHOULD_CLOSE.store(true, SeqCst);
    if IS_ASLEEP.load(SeqCst) {
        // SAFETY: it takes no pointer, and runs no code of ours.
        unsafe { libc::_exit(0) }
    }
}

pub fn begin_frame() {
    IS_ASLEEP.store(false, SeqCst);
}

pub fn end_frame(falls_asleep: bool) {
    // This is the reverse of the handler's order, so one of the two always sees what the other has stored.
    IS_ASLEEP.store(falls_asleep, SeqCst);
    if SHOULD_CLOSE.load(SeqCst) {
        window::order_quit();
    }
}
