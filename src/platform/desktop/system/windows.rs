//! What Windows needs and miniquad leaves out.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::Mutex;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP,
};

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The game opens no console of its own, so `--help` prints to the one that started it.
pub fn attach_console() {
    // SAFETY: it takes no pointer, and fails harmlessly if there is none.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn has_display() -> bool {
    true
}

pub fn prepare_window() {
    super::larger_window::prepare_window();
    // SAFETY: the callback has the signature that is asked for, and ignores its second argument.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(listen_to), 0) };
}

pub fn dropped_file() -> Option<PathBuf> {
    DROPPED.lock().ok()?.take()
}

unsafe extern "system" fn listen_to(window: HWND, _: LPARAM) -> i32 {
    // SAFETY: the window belongs to this thread, and `intercept` needs no data.
    unsafe { SetWindowSubclass(window, Some(intercept), 1, 0) };
    1
}

/// Sees each message before miniquad, which loses a release outside the window, reports no dropped file,
/// and panics on a dropped folder.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window, and with WM_DROPFILES `first` is a drop.
    unsafe {
        match message {
            WM_LBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_MBUTTONUP => _ = ReleaseCapture(),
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
    // SAFETY: the buffer is as long as is said.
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
