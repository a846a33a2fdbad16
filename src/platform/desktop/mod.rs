//! The platform layer for Linux, macOS and Windows.
#![expect(clippy::disallowed_methods, reason = "clocks and threads trap only in the browser")]

mod exchange;
mod folder;
mod glyphs;
mod pacing;
pub(super) mod panics;
#[cfg(unix)]
mod signals;
mod speaker;
pub(super) mod system;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use chrono::Datelike;
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window;

use super::{Arrival, Device, Effect, FrameEnd, LanguageFiles, Music, Storage};
use crate::logic::day::Day;
use crate::logic::document::{Cause, Problem};
pub use folder::Folder;
pub use glyphs::system_glyph;
pub use system::attach_console;

/// Logical pixels for each unit that the wheel reports. A notch is 120 of them on Windows, and 1 on X11.
pub const WHEEL_PIXELS: f32 = if cfg!(windows) {
    0.8
} else if cfg!(target_os = "macos") {
    1.0
} else {
    96.0
};

/// Whether a key's character is reported before its code.
pub const TYPES_FIRST: bool = cfg!(target_os = "linux");

/// A language's files, by its tag. The desktop has every language built in.
pub fn language_files(tag: &str) -> Option<LanguageFiles> {
    static FILES: &[(&str, LanguageFiles)] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));
    FILES.iter().find(|(known, _)| *known == tag).map(|&(_, files)| files)
}

/// Seconds since the first call.
pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Reads bytes as text. They are taken to be UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    if had_errors { Err(Problem::undecodable(&text)) } else { Ok(text.into_owned()) }
}

pub fn window_icon() -> Option<Icon> {
    Some(Icon {
        small: *include_bytes!("../../../assets/icon/16.rgba"),
        medium: *include_bytes!("../../../assets/icon/32.rgba"),
        big: *include_bytes!("../../../assets/icon/64.rgba"),
    })
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder::new(folder::data_folder()))
}

pub struct Platform {
    speaker: speaker::Speaker,
    is_fullscreen: bool,
    inbox: Vec<Arrival>,
    /// Opened on first use and then kept, because on X11 copied text is lost when this handle is dropped.
    clipboard: Option<arboard::Clipboard>,
    pacing: pacing::Pacing,
}

impl Platform {
    pub fn new() -> Platform {
        panics::note_open_window();
        #[cfg(unix)]
        signals::listen();
        // Windows would otherwise hand letter keys to the input method.
        set_typing(false);
        system::prepare_window();
        Platform {
            speaker: speaker::Speaker::default(),
            is_fullscreen: false,
            inbox: Vec::new(),
            clipboard: None,
            pacing: pacing::Pacing::default(),
        }
    }

    pub fn locale(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    pub fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn device(&self) -> Device {
        let days = chrono::Local::now().num_days_from_ce() - chrono::DateTime::UNIX_EPOCH.num_days_from_ce();
        Device { today: Day(days.max(0) as u32), is_fullscreen: self.is_fullscreen, ..Device::default() }
    }

    /// Returns what has arrived since the last frame.
    /// Each frame calls this first, before the game changes anything.
    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        #[cfg(unix)]
        signals::begin_frame();
        if let Some(path) = system::dropped_file() {
            let text = exchange::read_file(&path).unwrap_or(Err(Cause::Unreadable.into()));
            self.inbox.push(Arrival::File(text));
        }
        std::mem::take(&mut self.inbox)
    }

    /// Plays a sound. `samples` is called on the speaker's own thread, so that making the
    /// sound delays no frame.
    pub fn play(&mut self, samples: impl FnOnce() -> Vec<f32> + Send + 'static) {
        self.speaker.play(Box::new(samples));
    }

    pub fn set_music(&mut self, music: Music) {
        self.pacing.has_music = music.gain > 0.0;
        self.speaker.set_music(music);
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(text) => {
                let is_copied = self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
                self.inbox.push(Arrival::Copied(is_copied));
            }
            Effect::Paste => {
                let text = self.clipboard().and_then(exchange::clipboard_text);
                self.inbox.push(exchange::pasted(text.unwrap_or_default()));
            }
            Effect::Export { name, extension, text } => {
                self.inbox.push(Arrival::Exported(exchange::export(name, extension, &text).ok()))
            }
            Effect::Fullscreen(on) => {
                self.is_fullscreen = on;
                system::set_fullscreen(on);
            }
            Effect::Typing(on) => set_typing(on),
            Effect::PickFile
            | Effect::Vibrate
            | Effect::FetchLanguage(_)
            | Effect::AskText { .. }
            | Effect::Depth(_)
            | Effect::KeepStorage
            | Effect::ForgetLink
            | Effect::Announce { .. } => {}
        }
    }

    /// Schedules the next frame, or lets the game sleep until there is input.
    pub fn end_frame(&mut self, mut frame: FrameEnd) {
        frame.needs_frame |= !self.inbox.is_empty();
        let wait = self.pacing.next_frame(frame, seconds(), cfg!(target_os = "macos"));
        #[cfg(unix)]
        signals::end_frame(wait.is_none());
        if let Some(wait) = wait {
            std::thread::sleep(Duration::from_secs_f64(wait));
            window::schedule_update();
        }
    }
}

fn set_typing(on: bool) {
    if cfg!(windows) {
        window::set_ime_enabled(on);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::document::Place;

    #[test]
    fn a_byte_order_mark_is_honoured_and_other_encodings_are_named_as_the_fault() {
        let text = "{\"name\": \"芯片\u{fffd}\"}";
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
        let place = Place { line: 2, column: 6 };
        assert_eq!(decode(b"{\n \"caf\xe9\""), Err(Problem::at(place, Cause::NotUnicode)));
    }
}
