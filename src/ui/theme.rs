//! Colours, sizes and text styles.

use macroquad::color::Color;

use super::paragraph::{Align, Style};

pub const GROUND: Color = Color::from_hex(0x12172b);
pub const PANEL: Color = Color::from_hex(0x1c2340);
pub const WELL: Color = Color::from_hex(0x0d1122);
pub const SOCKET: Color = Color::from_hex(0x283156);
pub const INK: Color = Color::from_hex(0xeef1fb);
pub const QUIET: Color = Color::from_hex(0x98a2c8);
pub const ACCENT: Color = Color::from_hex(0xffc857);

pub const RED: Color = Color::from_hex(0xff6b6b);
pub const ORANGE: Color = Color::from_hex(0xff9f43);
pub const YELLOW: Color = Color::from_hex(0xffe066);
pub const GREEN: Color = Color::from_hex(0x4cd995);
pub const BLUE: Color = Color::from_hex(0x4cc3ff);
pub const PURPLE: Color = Color::from_hex(0xb78cff);
pub const PEARL: Color = Color::from_hex(0xe8ecf8);
pub const PIECES: [Color; 7] = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PEARL];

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

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// Lighter for an `amount` up to 1, darker for one down to -1.
pub fn shade(colour: Color, amount: f32) -> Color {
    let limit =
        if amount > 0.0 { Color::new(1.0, 1.0, 1.0, colour.a) } else { Color { a: colour.a, ..WELL } };
    mix(colour, limit, amount.abs())
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity.clamp(0.0, 1.0), ..colour }
}
