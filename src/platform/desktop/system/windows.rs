//! What Windows needs and miniquad leaves out.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::thread;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetActiveWindow, ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetWindowPlacement, MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW, PostMessageW,
    SetWindowPlacement, WINDOWPLACEMENT, WM_ACTIVATE, WM_APP, WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP,
    WM_MBUTTONDOWN, WM_MBUTTONUP, WM_NULL,
};
use windows_sys::w;

pub const WINDOW_NEEDS: &str = "the game needs OpenGL 2 or later. Install the driver for your graphics card, \
    or use the web build, which needs only a browser.";

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

thread_local! {
    /// The window's size and place before it filled the screen.
    static PLACEMENT: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

/// A message of our own, which puts the window back in its `PLACEMENT`.
const RESTORE_PLACEMENT: u32 = WM_APP;

/// The game opens no console of its own, so `--help` prints to the one that started it.
pub fn attach_console() {
    // SAFETY: the call takes no pointer, and fails harmlessly if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Prints an error and also shows it in a message box, because a game started from Explorer has no console.
pub fn show_error(message: &str) {
    super::print_error(message);
    let text: Vec<u16> = format!("Sorry, {message}\0").encode_utf16().collect();
    // SAFETY: both strings end in a zero and outlive the call, and a box needs no owner.
    let show = move || unsafe {
        MessageBoxW(null_mut(), text.as_ptr(), w!("Gridforge"), MB_ICONERROR | MB_SETFOREGROUND)
    };
    // A box handles all of its thread's messages, so on this thread it would call back into the failed game.
    if let Ok(showing) = thread::Builder::new().spawn(show) {
        showing.join().ok();
    }
}

pub fn prepare_window() {
    super::larger_window::prepare_window();
    // SAFETY: the callback has the signature that is asked for, and ignores its second argument.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(listen_to), 0) };
}

/// On leaving full screen, miniquad keeps the screen's size, so the window's own is put back afterwards.
pub fn set_fullscreen(on: bool) {
    // SAFETY: the placement states its own length. With no active window, the calls do nothing.
    unsafe {
        let game = GetActiveWindow();
        if on {
            let mut placement =
                WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
            let is_known = GetWindowPlacement(game, &mut placement) != 0;
            PLACEMENT.set(is_known.then_some(placement));
        } else {
            // miniquad carries out its requests after this frame, and only then reads the messages.
            PostMessageW(game, RESTORE_PLACEMENT, 0, 0);
        }
    }
    window::set_fullscreen(on);
}

pub fn dropped_file() -> Option<PathBuf> {
    DROPPED.lock().ok()?.take()
}

/// The callback for `EnumThreadWindows`. It routes a window's messages through `intercept`,
/// and returns 1 to go on.
unsafe extern "system" fn listen_to(window: HWND, _: LPARAM) -> i32 {
    // SAFETY: the window belongs to this thread, and `intercept` needs no data.
    unsafe { SetWindowSubclass(window, Some(intercept), 1, 0) };
    1
}

/// Sees each window message before miniquad does, in order to make up for four faults. miniquad loses a
/// release outside the window, sleeps through a change of focus, reports no dropped file, and
/// panics on a dropped folder.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window, and with WM_DROPFILES `first` is a drop handle.
    unsafe {
        match message {
            WM_LBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_MBUTTONUP => _ = ReleaseCapture(),
            WM_ACTIVATE => {
                window::schedule_update();
                // miniquad sleeps in GetMessage, which returns only for a posted message, and
                // this one is sent.
                PostMessageW(window, WM_NULL, 0, 0);
            }
            RESTORE_PLACEMENT => {
                if let Some(placement) = PLACEMENT.take() {
                    SetWindowPlacement(window, &placement);
                }
            }
            WM_DROPFILES => {
                take_drop(first as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// # Safety
/// `drop` must come from a WM_DROPFILES message. It is freed here.
unsafe fn take_drop(drop: HDROP) {
    let mut name = vec![0; 32_768];
    // SAFETY: the length that is passed is the buffer's own.
    unsafe {
        let length = DragQueryFileW(drop, 0, name.as_mut_ptr(), name.len() as u32);
        name.truncate(length as usize);
        DragFinish(drop);
    }
    if let Ok(mut dropped) = DROPPED.lock() {
        *dropped = Some(OsString::from_wide(&name).into());
    }
    window::schedule_update();
}
