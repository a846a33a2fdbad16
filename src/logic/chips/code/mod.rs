//! Share codes: a whole level as a short text. The layout is in `docs/formats.md`.

mod bits;
mod text;

use super::{
    Cells, Clue, Enamel, Entry, Level, MAX_CLUES, MAX_FRAGMENTS, MAX_NAME_CHARS, MAX_POINTS, Shape, Stats,
    Turns,
};
use crate::logic::grid::{Bounds, Pos, pos};
use bits::{Reader, Writer};

// The widths of the fixed-size fields.
const TURNS_BITS: u32 = 2;
const BOARD_SIDE_BITS: u32 = 5;
const SHAPE_SIDE_BITS: u32 = 4;
const COLOUR_BITS: u32 = 3;
const CLUE_NUMBER_BITS: u32 = 4;

/// A character takes up to four bytes in UTF-8.
const MAX_NAME_BYTES: u32 = 4 * MAX_NAME_CHARS as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    /// The code was made by a later release.
    Newer,
    /// The end of the code is missing.
    Cut,
    Mistyped,
    /// The checksum holds, but the level breaks a rule or a limit.
    Invalid,
}

impl Level {
    /// The level's share code. Version 2 is used only for a level with clues or colours.
    pub fn to_code(&self) -> String {
        let mut out = Writer::default();
        write_level(&mut out, self);
        if !self.has_clues_or_colours() {
            return text::wrap(1, out);
        }
        write_colours_and_clues(&mut out, self);
        text::wrap(2, out)
    }

    /// Wraps any bytes as a code with a good checksum, so that the fuzzer reaches the level reader.
    #[cfg(feature = "internals")]
    pub fn sealed(bytes: &[u8]) -> String {
        let mut out = Writer::default();
        for &byte in bytes {
            out.bits(byte.into(), 8);
        }
        text::wrap(1 + bytes.len() as u8 % 2, out)
    }

    /// Finds a code in `text`, which may be a link or a whole chat message.
    pub fn from_code(text: &str) -> Result<Level, CodeError> {
        let level = Level::draft_from_code(text)?;
        if level.board.is_empty() {
            return Err(CodeError::Invalid);
        }
        Ok(level)
    }

    /// Like [`Level::from_code`], but allows the empty board of a puzzle in the making.
    pub fn draft_from_code(text: &str) -> Result<Level, CodeError> {
        let (version, payload) = text::unwrap(text)?;
        let input = &mut Reader::new(&payload);
        let level = read_level(input).ok_or(CodeError::Invalid)?;
        if version == 1 { Ok(level) } else { read_colours_and_clues(input, level).ok_or(CodeError::Invalid) }
    }
}

/// Writes the fields of version 1, with which version 2 also begins.
fn write_level(out: &mut Writer, level: &Level) {
    out.bits(level.turns as u32, TURNS_BITS);
    write_picture(out, level.board.frame(), BOARD_SIDE_BITS, |cell| level.board.contains(cell));
    let has_stats = level.has_stats() || level.caps != Stats::NO_CAPS;
    out.bits(has_stats.into(), 1);
    if has_stats {
        for cap in level.caps.0 {
            out.number(if cap == Stats::NO_CAP { 0 } else { cap + 1 });
        }
    }
    out.number(level.stock.len() as u32);
    for entry in &level.stock {
        write_shape(out, &entry.shape);
        out.number(entry.count - 1);
        if has_stats {
            for points in entry.stats.0 {
                out.number(points);
            }
        }
    }
    out.number(level.name.len() as u32);
    for byte in level.name.bytes() {
        out.bits(byte.into(), 8);
    }
}

/// Writes the cells, and then the origin: 0 for the default, or else which cell it is, counted from 1.
fn write_shape(out: &mut Writer, shape: &Shape) {
    write_picture(out, shape.bounds(), SHAPE_SIDE_BITS, |cell| shape.cells().contains(&cell));
    let origin = shape.cells().iter().position(|&cell| cell == pos(0, 0)).unwrap_or(0);
    out.number(if *shape == shape.centred() { 0 } else { origin as u32 + 1 });
}

fn read_shape(input: &mut Reader) -> Option<Shape> {
    let cells = read_picture(input, SHAPE_SIDE_BITS)?;
    let origin = match input.number(cells.len() as u32)? {
        0 => None,
        number => Some(cells[number as usize - 1]),
    };
    Shape::new(&cells, origin).ok()
}

/// Writes the size of `frame`, and then one bit for each of its cells.
fn write_picture(out: &mut Writer, frame: Bounds, side_bits: u32, has: impl Fn(Pos) -> bool) {
    out.bits(frame.width as u32 - 1, side_bits);
    out.bits(frame.height as u32 - 1, side_bits);
    for cell in frame.cells() {
        out.bits(has(cell).into(), 1);
    }
}

fn read_picture(input: &mut Reader, side_bits: u32) -> Option<Vec<Pos>> {
    let frame = Bounds::sized(input.bits(side_bits)? as i32 + 1, input.bits(side_bits)? as i32 + 1);
    let mut cells = Vec::new();
    for cell in frame.cells() {
        if input.bits(1)? == 1 {
            cells.push(cell);
        }
    }
    Some(cells)
}

fn read_stats(input: &mut Reader, most: u32) -> Option<Stats> {
    Some(Stats([input.number(most)?, input.number(most)?, input.number(most)?, input.number(most)?]))
}

fn read_level(input: &mut Reader) -> Option<Level> {
    let turns = *Turns::ALL.get(input.bits(TURNS_BITS)? as usize)?;
    let board = Cells::from_iter(read_picture(input, BOARD_SIDE_BITS)?);
    let mut level = Level::new(board, turns, Vec::new());
    let has_stats = input.bits(1)? == 1;
    if has_stats {
        let written = read_stats(input, MAX_POINTS + 1)?;
        level.caps = Stats(written.0.map(|cap| if cap == 0 { Stats::NO_CAP } else { cap - 1 }));
    }
    for _ in 0..input.number(MAX_FRAGMENTS)? {
        let shape = read_shape(input)?;
        let count = input.number(MAX_FRAGMENTS)? + 1;
        let stats = if has_stats { read_stats(input, MAX_POINTS)? } else { Stats::default() };
        level.stock.push(Entry { shape, count, stats, colour: None });
    }
    let mut name = Vec::new();
    for _ in 0..input.number(MAX_NAME_BYTES)? {
        name.push(input.bits(8)? as u8);
    }
    level.name = String::from_utf8(name).ok()?;
    if level.fragment_count() > MAX_FRAGMENTS || level.name.chars().count() > MAX_NAME_CHARS {
        return None;
    }
    Some(level)
}

/// Writes the fields that version 2 adds. A fragment with no colour is written as 0.
fn write_colours_and_clues(out: &mut Writer, level: &Level) {
    for entry in &level.stock {
        let number = entry.colour.map_or(0, |colour| colour.0 + 1);
        out.bits(number.into(), COLOUR_BITS);
    }
    out.number(level.clues.all().len() as u32);
    for clue in level.clues.all() {
        let [first, _] = clue.sockets();
        out.bits(first.x as u32, BOARD_SIDE_BITS);
        out.bits(first.y as u32, BOARD_SIDE_BITS);
        out.bits(clue.number().into(), CLUE_NUMBER_BITS);
    }
}

fn read_colours_and_clues(input: &mut Reader, mut level: Level) -> Option<Level> {
    for entry in &mut level.stock {
        entry.colour = match input.bits(COLOUR_BITS)? as u8 {
            0 => None,
            number => Some(Enamel(number - 1)),
        };
    }
    let mut clues = Vec::new();
    for _ in 0..input.number(MAX_CLUES as u32)? {
        let first = pos(input.bits(BOARD_SIDE_BITS)? as i32, input.bits(BOARD_SIDE_BITS)? as i32);
        let clue = Clue::numbered(first, input.bits(CLUE_NUMBER_BITS)? as u8)?;
        if !clue.lies_on(level.board) {
            return None;
        }
        clues.push(clue);
    }
    level.clues = clues.into_iter().collect();
    Some(level)
}
