//! Sizes and text styles. With the palette, they are all that most drawing needs.

use super::font::Face;
pub use super::palette::*;
use super::paragraph::{Align, Finish, Style};

/// The smallest width or height of anything that a finger has to hit.
pub const MIN_TARGET_SIZE: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 12.0;
pub const SMALLEST_TEXT: f32 = 13.0;

pub const BODY: Style =
    Style { size: 16.0, face: Face::Plain, colour: INK, align: Align::Centre, finish: Finish::Flat };
pub const LABEL: Style = Style { face: Face::Bold, ..BODY };
pub const HEADING: Style = Style { size: 24.0, face: Face::Display, ..BODY };
/// The style of big numbers, such as a score.
pub const FIGURE: Style = Style { size: 36.0, ..HEADING };
pub const BANNER: Style = Style { size: 48.0, finish: Finish::Gilded, ..HEADING };
pub const NOTE: Style = Style { size: 14.0, colour: QUIET, ..BODY };
