//! What a scene learns from the platform, and what it asks of it.

use crate::logic::day::Day;
use crate::text::Language;
use crate::ui::sound::Sound;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub today: Day,
    pub is_fullscreen: bool,
    /// The page's address, in a browser.
    pub address: Option<String>,
}

impl Device {
    pub fn is_browser(&self) -> bool {
        self.address.is_some()
    }
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Sound, f32),
    Copy(String),
    Paste,
    /// A JSON file. The name has no extension.
    Export {
        name: String,
        text: String,
    },
    PickFile,
    Fullscreen(bool),
    /// A canvas raises no phone keyboard, so the browser asks in a field of its own.
    AskText {
        title: String,
        text: String,
    },
    /// Whether the desktop's input method should be on.
    Typing(bool),
    /// Whether the menu is open, the one screen that a browser's Back button may leave the game from.
    AtMenu(bool),
    Announce(Language, String),
}
