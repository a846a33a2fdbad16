//! Linux, macOS and Windows.
#![expect(clippy::disallowed_methods, reason = "clocks and threads trap only in the browser")]

mod exchange;
mod folder;
mod launch;
mod speaker;

use std::sync::LazyLock;
use std::time::Instant;

use chrono::Datelike;
use macroquad::miniquad::window;

use crate::logic::day::Day;
use crate::save::Storage;
use crate::scenes::{Device, Effect};
use crate::ui::input::Event;
pub use folder::Folder;
pub use launch::launch;

/// Since some fixed moment.
pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder::new(folder::data_folder()))
}

pub struct Platform {
    speaker: speaker::Speaker,
    is_fullscreen: bool,
    inbox: Vec<Event>,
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

    /// Events that the window's own queue does not carry.
    pub fn take_events(&mut self) -> Vec<Event> {
        let dropped = macroquad::input::get_dropped_files().into_iter().next();
        let read = |path: std::path::PathBuf| folder::read_limited(&path).ok();
        let bytes = dropped.map(|file| file.bytes.or_else(|| file.path.and_then(read)).unwrap_or_default());
        self.inbox.drain(..).chain(bytes.map(Event::Received)).collect()
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Play(sound, volume) => self.speaker.play(sound, volume),
            Effect::Copy(text) => window::clipboard_set(&text),
            Effect::Paste => self
                .inbox
                .push(Event::Received(exchange::pasted(window::clipboard_get().unwrap_or_default()))),
            Effect::Export { name, text } => {
                self.inbox.push(Event::Exported(exchange::export(&name, &text).ok()))
            }
            Effect::Fullscreen(on) => {
                self.is_fullscreen = on;
                window::set_fullscreen(on);
            }
            Effect::Typing(on) => set_typing(on),
            Effect::PickFile | Effect::AskText { .. } | Effect::AtMenu(_) | Effect::Announce(..) => {}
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
