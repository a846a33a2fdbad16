//! What the game learns from the platform, and what it asks of it.

use std::sync::Arc;

use crate::logic::day::Day;
use crate::logic::document::Problem;

/// Samples per second of all the game's audio, which is mono.
pub const SAMPLE_RATE: u32 = 44_100;

/// One beat of music. Its samples may last longer than `seconds`, and then they overlap the next beat.
pub struct Beat {
    pub samples: Vec<f32>,
    pub seconds: f32,
}

/// A source of music. The platform calls `beat` with each beat's number as it falls due, even
/// while no frames are drawn.
#[derive(Clone)]
pub struct Music {
    pub gain: f32,
    pub beat: Arc<dyn Fn(u32) -> Beat + Send + Sync>,
}

/// The state and abilities of the device that the game runs on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub today: Day,
    pub is_fullscreen: bool,
    /// Some browsers, such as the iPhone's, have no full-screen mode.
    pub lacks_fullscreen: bool,
    pub is_browser: bool,
    pub can_vibrate: bool,
    /// The web address that shared links start with.
    /// It is `None` on the desktop and inside another site's frame.
    pub address: Option<String>,
}

/// The files from a language's folder that are loaded while the game runs.
#[derive(Clone, Copy)]
pub struct LanguageFiles {
    pub strings: &'static str,
    pub names: &'static str,
    pub font: &'static [u8],
}

/// A rasterised character. Its distances are in pixels, from the pen's position on the baseline.
#[derive(Default)]
pub struct GlyphImage {
    pub advance: f32,
    pub left: f32,
    pub top: f32,
    pub width: usize,
    /// Each pixel's opacity, row by row.
    pub coverage: Vec<u8>,
}

/// The state at the end of a frame, from which the platform decides when to draw the next one.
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
    /// Copies text. [`Arrival::Copied`] is the reply, unless a browser offers the text in a field instead.
    Copy(String),
    Paste,
    /// Saves `text` as a file.
    Export {
        name: &'static str,
        extension: &'static str,
        text: String,
    },
    PickFile,
    Fullscreen(bool),
    /// Vibrates for one short tick.
    Vibrate,
    /// Asks for text in a field of the browser's own, because a canvas cannot bring up a phone's keyboard.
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
    /// Downloads the language with this tag. [`Arrival::Fetched`] is the reply.
    FetchLanguage(&'static str),
    /// Has a screen reader speak `text`. `language` is a tag such as `en`.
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
    /// What the player typed in the browser's own text field.
    #[cfg_attr(not(any(test, feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    Typed(String),
    /// The attempt to fetch the language with this tag is over, whether or not it worked.
    #[cfg_attr(not(any(test, feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    Fetched(String),
    /// Whether the clipboard has taken the text.
    Copied(bool),
    /// The browser may clear its storage in spite of [`Effect::KeepStorage`].
    #[cfg_attr(not(any(feature = "internals", target_arch = "wasm32")), expect(dead_code))]
    StorageAtRisk,
    /// Where the desktop has written an exported file, if it could.
    #[cfg_attr(all(target_arch = "wasm32", not(feature = "internals")), expect(dead_code))]
    Exported(Option<String>),
}
