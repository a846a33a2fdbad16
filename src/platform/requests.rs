//! What the game learns from the platform, and what it asks of it.

use std::sync::Arc;

use crate::logic::day::Day;
use crate::logic::document::Problem;

/// Of the mono samples that the platform plays.
pub const SAMPLE_RATE: u32 = 44_100;

/// One beat of music. Its samples may go on after the next has begun.
pub struct Beat {
    pub samples: Vec<f32>,
    pub seconds: f32,
}

/// The platform asks for each beat by its number as it falls due, whether or not frames are drawn.
#[derive(Clone)]
pub struct Music {
    pub gain: f32,
    pub beat: Arc<dyn Fn(u32) -> Beat + Send + Sync>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub today: Day,
    pub is_fullscreen: bool,
    /// As on an iPhone.
    pub lacks_fullscreen: bool,
    pub is_browser: bool,
    pub can_vibrate: bool,
    /// Where a link to the game leads. It has none on the desktop, or in another site's frame.
    pub address: Option<String>,
}

/// What is in a language's folder, besides its rules.
#[derive(Clone, Copy)]
pub struct LanguageFiles {
    pub strings: &'static str,
    pub names: &'static str,
    pub font: &'static [u8],
}

/// A character as a picture, in pixels from the pen's place on the baseline.
#[derive(Default)]
pub struct GlyphImage {
    pub advance: f32,
    pub left: f32,
    pub top: f32,
    pub width: usize,
    /// Row by row.
    pub coverage: Vec<u8>,
}

/// What decides when the next frame comes.
#[derive(Clone, Copy)]
#[cfg_attr(all(target_arch = "wasm32", not(feature = "internals")), expect(dead_code))]
pub struct FrameEnd {
    pub had_input: bool,
    pub needs_frame: bool,
    /// Only the scenery is moving, which can do with fewer frames.
    pub is_drifting: bool,
    pub has_focus: bool,
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// [`Arrival::Copied`] answers it, unless a browser offers the text in a field instead.
    Copy(String),
    Paste,
    /// A JSON file. The name has no extension.
    Export {
        name: String,
        text: String,
    },
    PickFile,
    Fullscreen(bool),
    /// One short tick.
    Vibrate,
    /// A canvas raises no phone keyboard, so the browser asks in a field of its own.
    AskText {
        title: String,
        text: String,
    },
    /// Whether the desktop's input method should be on.
    Typing(bool),
    /// How many screens and dialogs a browser's Back button should close before it leaves the game.
    Depth(usize),
    /// There is progress to lose, so a browser should not clear its storage.
    KeepStorage,
    /// The game has opened a shared puzzle, game or run. Until then a browser keeps the link in its
    /// address, so that a newer release can try one that this release cannot read.
    ForgetLink,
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
    #[cfg_attr(not(any(test, feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    Typed(String),
    /// The attempt to fetch the language with this tag is over, whether or not it worked.
    #[cfg_attr(not(any(test, feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    Fetched(String),
    /// Whether the clipboard has taken the text.
    Copied(bool),
    /// The browser may clear its storage all the same.
    #[cfg_attr(not(any(feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    StorageAtRisk,
    /// Where the desktop has written an exported file, if it could.
    #[cfg_attr(all(target_arch = "wasm32", not(feature = "internals")), expect(dead_code))]
    Exported(Option<String>),
}
