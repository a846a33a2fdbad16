//! The colours that are the same in every place.

use macroquad::color::Color;

use crate::logic::clamp::Clamped;

/// The colour of ordinary text.
pub const INK: Color = Color::from_hex(0xfff4e4);
/// The colour of secondary text.
pub const QUIET: Color = Color::from_hex(0xc9b9b3);
pub const ACCENT: Color = Color::from_hex(0xffc857);
pub const BRASS: Color = Color::from_hex(0xc98f45);
/// The two ends of the gold gradient: the light top, and then the dark bottom.
pub const GILT: [Color; 2] = [Color::from_hex(0xfff0b0), Color::from_hex(0xffa733)];
pub const FIRE: Color = Color::from_hex(0xff7a2c);
pub const WHITE: Color = Color::from_hex(0xffffff);
/// The colour of shadows, and of text on a bright background.
pub const SHADOW: Color = Color::from_hex(0x120818);

pub const PANEL: Color = Color::from_hex(0x221927);
/// The colour of a recess in a panel, and of the floor under a board.
pub const WELL: Color = Color::from_hex(0x120c18);
/// The colour of an empty cell.
pub const SOCKET: Color = Color::from_hex(0x372b44);
pub const BUTTON: Color = Color::from_hex(0x403144);

pub const RED: Color = Color::from_hex(0xff6469);
pub const ORANGE: Color = Color::from_hex(0xff9f43);
pub const YELLOW: Color = Color::from_hex(0xffe066);
pub const GREEN: Color = Color::from_hex(0x45d992);
pub const BLUE: Color = Color::from_hex(0x4cc3ff);
pub const PURPLE: Color = Color::from_hex(0xb78cff);
pub const PEARL: Color = Color::from_hex(0xe8ecf8);
/// The colours of gems and enamels, in the order that the rules number them.
pub const PIECES: [Color; 7] = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PEARL];
pub const WOOD: Color = Color::from_hex(0xc07f3e);
pub const STEEL: Color = Color::from_hex(0xdfe4f2);
pub const IRON: Color = Color::from_hex(0x8f97b5);
pub const ICE: Color = Color::from_hex(0x8fa6e0);

/// Blends two colours. A `share` of 0 gives `from`, and 1 gives `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |from: f32, to: f32| from + (to - from) * share;
    Color::new(between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a))
}

/// Lightens a colour by an `amount` from 0 to 1, or darkens it by an `amount` from 0 to -1.
pub fn shade(colour: Color, amount: f32) -> Color {
    let limit = if amount > 0.0 { WHITE } else { SHADOW };
    mix(colour, Color { a: colour.a, ..limit }, amount.abs())
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity.clamped(0.0, 1.0), ..colour }
}

/// A colour as one number, for the key of a cached picture.
pub fn key_of(colour: Color) -> u32 {
    u32::from_le_bytes(colour.into())
}
