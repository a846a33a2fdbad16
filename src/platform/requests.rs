//! What the game learns from the platform, and what it asks of it.

use crate::logic::day::Day;
use crate::logic::document::Problem;

/// Of the mono samples that the platform plays.
pub const SAMPLE_RATE: u32 = 44_100;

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

/// What is in a language's folder, besides its rules.
#[derive(Clone, Copy)]
pub struct LanguageFiles {
    pub strings: &'static str,
    pub names: &'static str,
    pub font: &'static [u8],
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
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
    /// By its tag. [`Arrival::Fetched`] answers it.
    FetchLanguage(&'static str),
    /// For a screen reader. `language` is a tag such as `en`.
    Announce {
        language: &'static str,
        text: String,
    },
}

/// Something from outside that is neither a key nor a pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// A file that was dropped or picked.
    File(Result<String, Problem>),
    /// A link, or what was on the clipboard.
    Pasted(String),
    /// From the browser's own text field.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Typed(String),
    /// The attempt to fetch the language with this tag is over, whether or not it worked.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Fetched(String),
    /// Where the desktop has written an exported file, if it could.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Exported(Option<String>),
}
