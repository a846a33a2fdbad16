//! Sizes and text styles. With the palette, they are all that most drawing needs.

pub use super::palette::*;
use super::paragraph::{Align, Style};

/// The least side of anything a finger has to hit.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 12.0;
pub const SMALLEST_TEXT: f32 = 13.0;

pub const BODY: Style = Style { size: 16.0, bold: false, colour: INK, align: Align::Centre };
pub const LABEL: Style = Style { bold: true, ..BODY };
pub const HEADING: Style = Style { size: 21.0, ..LABEL };
pub const FIGURE: Style = Style { size: 32.0, ..LABEL };
pub const NOTE: Style = Style { size: 14.0, colour: QUIET, ..BODY };
