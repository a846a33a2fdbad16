//! Share codes: a whole level as a short text. The layout is in `docs/formats.md`.

mod bits;
mod text;

use super::{
    Cells, Clue, Enamel, Entry, Level, MAX_CLUES, MAX_FRAGMENTS, MAX_NAME_CHARS, MAX_POINTS, Shape, Stats,
    Turns,
};
use crate::logic::grid::{Bounds, Pos, pos};
use bits::{Reader, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    Newer,
    Cut,
    Mistyped,
    /// The checksum holds, but the level breaks a rule or a limit.
    Invalid,
}

impl Level {
    pub fn to_code(&self) -> String {
        let mut out = Writer::default();
        out.bits(self.turns as u32, 2);
        write_picture(&mut out, self.board.frame(), 5, |cell| self.board.contains(cell));
        let has_stats = self.has_stats() || self.caps != Stats::NO_CAPS;
        out.bits(has_stats.into(), 1);
        if has_stats {
            // No cap is written as 0, and a cap as one more than it is.
            self.caps.0.iter().for_each(|cap| out.number(cap.wrapping_add(1)));
        }
        out.number(self.stock.len() as u32);
        for Entry { shape, count, stats, .. } in &self.stock {
            write_picture(&mut out, shape.bounds(), 4, |cell| shape.cells().contains(&cell));
            let origin = shape.cells().iter().position(|&cell| cell == pos(0, 0)).unwrap_or(0);
            out.number(if *shape == shape.centred() { 0 } else { origin as u32 + 1 });
            out.number(count - 1);
            stats.0.iter().filter(|_| has_stats).for_each(|&points| out.number(points));
        }
        out.number(self.name.len() as u32);
        self.name.bytes().for_each(|byte| out.bits(byte.into(), 8));
        if !self.has_clues_or_colours() {
            return text::wrap(1, out);
        }
        write_colours_and_clues(&mut out, self);
        text::wrap(2, out)
    }

    /// Any bytes as a code with a good checksum.
    #[cfg(fuzzing)]
    pub fn sealed(bytes: &[u8]) -> String {
        let mut out = Writer::default();
        bytes.iter().for_each(|&byte| out.bits(byte.into(), 8));
        text::wrap(1 + bytes.len() as u8 % 2, out)
    }

    /// Finds a code in `text`, which may be a link or a whole chat message.
    pub fn from_code(text: &str) -> Result<Level, CodeError> {
        Some(Level::draft_from_code(text)?).filter(|level| !level.board.is_empty()).ok_or(CodeError::Invalid)
    }

    /// Like [`Level::from_code`], but allows the empty board of a puzzle in the making.
    pub fn draft_from_code(text: &str) -> Result<Level, CodeError> {
        let (version, payload) = text::unwrap(text)?;
        let input = &mut Reader::new(&payload);
        let level = read_level(input).ok_or(CodeError::Invalid)?;
        if version == 1 { Ok(level) } else { read_colours_and_clues(input, level).ok_or(CodeError::Invalid) }
    }
}

fn write_picture(out: &mut Writer, frame: Bounds, side_bits: u32, has: impl Fn(Pos) -> bool) {
    out.bits(frame.width as u32 - 1, side_bits);
    out.bits(frame.height as u32 - 1, side_bits);
    frame.cells().for_each(|cell| out.bits(has(cell).into(), 1));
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
    let turns = *Turns::ALL.get(input.bits(2)? as usize)?;
    let mut level = Level::new(Cells::from_iter(read_picture(input, 5)?), turns, Vec::new());
    let has_stats = input.bits(1)? == 1;
    if has_stats {
        level.caps = Stats(read_stats(input, MAX_POINTS + 1)?.0.map(|cap| cap.wrapping_sub(1)));
    }
    for _ in 0..input.number(MAX_FRAGMENTS)? {
        let cells = read_picture(input, 4)?;
        let origin = input.number(cells.len() as u32)?.checked_sub(1).map(|index| cells[index as usize]);
        level.stock.push(Entry {
            shape: Shape::new(&cells, origin).ok()?,
            count: input.number(MAX_FRAGMENTS)? + 1,
            stats: if has_stats { read_stats(input, MAX_POINTS)? } else { Stats::default() },
            colour: None,
        });
    }
    let name = (0..input.number(4 * MAX_NAME_CHARS as u32)?).map(|_| input.bits(8).map(|byte| byte as u8));
    level.name = String::from_utf8(name.collect::<Option<_>>()?).ok()?;
    (level.fragment_count() <= MAX_FRAGMENTS && level.name.chars().count() <= MAX_NAME_CHARS).then_some(level)
}

/// All that the second version adds comes after the first's.
fn write_colours_and_clues(out: &mut Writer, level: &Level) {
    level.stock.iter().for_each(|entry| out.bits(entry.colour.map_or(0, |colour| colour.0 + 1).into(), 3));
    out.number(level.clues.all().len() as u32);
    for clue in level.clues.all() {
        let [first, _] = clue.sockets();
        out.bits(first.x as u32, 5);
        out.bits(first.y as u32, 5);
        out.bits(clue.number().into(), 4);
    }
}

fn read_colours_and_clues(input: &mut Reader, mut level: Level) -> Option<Level> {
    for entry in &mut level.stock {
        entry.colour = (input.bits(3)? as u8).checked_sub(1).map(Enamel);
    }
    let clues = (0..input.number(MAX_CLUES as u32)?).map(|_| {
        let first = pos(input.bits(5)? as i32, input.bits(5)? as i32);
        Clue::numbered(first, input.bits(4)? as u8).filter(|clue| clue.lies_on(level.board))
    });
    level.clues = clues.collect::<Option<_>>()?;
    Some(level)
}
