//! Linux, macOS and Windows.
#![expect(clippy::disallowed_methods, reason = "clocks and threads trap only in the browser")]

mod display;
mod exchange;
mod folder;
mod speaker;

use std::sync::LazyLock;
use std::time::Instant;

use chrono::Datelike;
use macroquad::miniquad::window;

use super::{Arrival, Device, Effect, LanguageFiles, Storage};
use crate::logic::day::Day;
use crate::logic::document::Problem;
pub use display::has_display;
pub use folder::Folder;

pub const HAS_COMMAND_LINE: bool = true;

/// Logical pixels for each unit that the wheel reports. A notch is 120 of them on Windows, and 1 on X11.
pub const WHEEL_PIXELS: f32 = if cfg!(windows) {
    0.8
} else if cfg!(target_os = "macos") {
    1.0
} else {
    96.0
};

/// The desktop has every language built in.
pub fn language_files(tag: &str) -> Option<LanguageFiles> {
    static FILES: &[(&str, LanguageFiles)] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));
    FILES.iter().find(|(known, _)| *known == tag).map(|&(_, files)| files)
}

/// Since some fixed moment.
pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    if had_errors { Err(Problem::undecodable(&text)) } else { Ok(text.into_owned()) }
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder::new(folder::data_folder()))
}

pub struct Platform {
    speaker: speaker::Speaker,
    is_fullscreen: bool,
    inbox: Vec<Arrival>,
    /// `None` while asleep.
    awake_until: Option<f64>,
}

impl Platform {
    pub fn new() -> Platform {
        // Windows would otherwise hand letter keys to the input method.
        set_typing(false);
        Platform {
            speaker: speaker::Speaker::default(),
            is_fullscreen: false,
            inbox: Vec::new(),
            awake_until: None,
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
        Device { today: Day(days.max(0) as u32), is_fullscreen: self.is_fullscreen, address: None }
    }

    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        if let Some(dropped) = macroquad::input::get_dropped_files().into_iter().next() {
            // One that cannot be read is refused like an empty one.
            let text = dropped.path.and_then(|path| exchange::read_file(&path).ok());
            self.inbox.push(Arrival::File(text.unwrap_or(Ok(String::new()))));
        }
        std::mem::take(&mut self.inbox)
    }

    /// `samples` is called on the speaker's own thread.
    pub fn play(&mut self, samples: impl FnOnce() -> Vec<f32> + Send + 'static) {
        self.speaker.play(Box::new(samples));
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(text) => window::clipboard_set(&text),
            Effect::Paste => self.inbox.push(exchange::pasted(window::clipboard_get().unwrap_or_default())),
            Effect::Export { name, text } => {
                self.inbox.push(Arrival::Exported(exchange::export(&name, &text).ok()))
            }
            Effect::Fullscreen(on) => {
                self.is_fullscreen = on;
                window::set_fullscreen(on);
            }
            Effect::Typing(on) => set_typing(on),
            Effect::PickFile
            | Effect::FetchLanguage(_)
            | Effect::AskText { .. }
            | Effect::AtMenu(_)
            | Effect::Announce { .. } => {}
        }
    }

    /// On X11, input that arrives during the last frame before sleep waits for the next. So frames go on
    /// for a moment after an input, and after anything else that woke us, such as the Ctrl of Ctrl+V.
    pub fn end_frame(&mut self, had_input: bool, needs_frame: bool) {
        let until = self.awake_until.filter(|_| !had_input).unwrap_or(seconds() + 0.5);
        let goes_on = needs_frame || !self.inbox.is_empty() || seconds() < until;
        self.awake_until = goes_on.then_some(until);
        if goes_on {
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
    use crate::logic::document::{Cause, Place};

    #[test]
    fn a_byte_order_mark_is_honoured_and_other_encodings_are_named_as_the_fault() {
        let text = "{\"name\": \"芯片\u{fffd}\"}";
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
        let place = Some(Place { line: 2, column: 6 });
        assert_eq!(decode(b"{\n \"caf\xe9\""), Err(Problem { place, cause: Cause::NotUnicode }));
    }
}
