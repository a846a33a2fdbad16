//! Every colour. Ink and the hues of things are the same everywhere; surfaces belong to a place.

use macroquad::color::Color;

/// The surfaces of a place. A page names its palette, and the canvas holds it while the page is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ground: Color,
    pub panel: Color,
    /// What is sunk into a panel, or lies under a board.
    pub well: Color,
    /// A free cell, or a button.
    pub socket: Color,
}

pub const NIGHT: Palette = Palette {
    ground: Color::from_hex(0x12172b),
    panel: Color::from_hex(0x1c2340),
    well: SHADOW,
    socket: Color::from_hex(0x283156),
};

pub const INK: Color = Color::from_hex(0xeef1fb);
pub const QUIET: Color = Color::from_hex(0x98a2c8);
pub const ACCENT: Color = Color::from_hex(0xffc857);
/// Also the ink on anything bright.
pub const SHADOW: Color = Color::from_hex(0x0d1122);

pub const RED: Color = Color::from_hex(0xff6b6b);
pub const ORANGE: Color = Color::from_hex(0xff9f43);
pub const YELLOW: Color = Color::from_hex(0xffe066);
pub const GREEN: Color = Color::from_hex(0x4cd995);
pub const BLUE: Color = Color::from_hex(0x4cc3ff);
pub const PURPLE: Color = Color::from_hex(0xb78cff);
pub const PEARL: Color = Color::from_hex(0xe8ecf8);
pub const PIECES: [Color; 7] = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PEARL];
pub const WOOD: Color = Color::from_hex(0xb9814a);
pub const ICE: Color = Color::from_hex(0x8fa6e0);

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// Lighter for an `amount` up to 1, darker for one down to -1.
pub fn shade(colour: Color, amount: f32) -> Color {
    let limit = if amount > 0.0 { Color::from_hex(0xffffff) } else { SHADOW };
    mix(colour, Color { a: colour.a, ..limit }, amount.abs())
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity.clamp(0.0, 1.0), ..colour }
}
