//! Levels and boards as they are named on a command line.

use std::ffi::OsStr;
use std::fs::File;
use std::io;

use super::complain;
use crate::logic::chips::{CodeError, Level};
use crate::logic::document::{MAX_FILE_BYTES, Problem};
use crate::logic::grid::Grid;
use crate::logic::incoming::Incoming;
use crate::platform;
use crate::text::{Words, quoted};

/// Reads a file, or standard input for `-`.
pub fn read_text(path: &OsStr, limit: usize) -> io::Result<Result<String, Problem>> {
    if path == "-" {
        platform::read_text(io::stdin(), limit)
    } else {
        platform::read_text(File::open(path)?, limit)
    }
}

/// A short name for `source` in messages.
pub fn label(source: &OsStr) -> String {
    match source.to_string_lossy() {
        name if name == "-" => "standard input".into(),
        name => name.chars().filter(|c| !c.is_control()).take(200).collect(),
    }
}

/// Reads a level from a file if there is one of that name, or else from a code or link.
pub fn read_level(source: &OsStr) -> Result<Level, String> {
    let cause = match read_text(source, MAX_FILE_BYTES) {
        Ok(Err(problem)) => Words::english().problem(&problem),
        Ok(Ok(text)) => match Incoming::of(&text) {
            Incoming::LevelFile(Ok(level)) | Incoming::Code(Ok(level)) => return Ok(level),
            Incoming::LevelFile(Err(problem)) => Words::english().problem(&problem),
            Incoming::Code(Err(CodeError::NotACode)) if text.trim().is_empty() => "is empty".into(),
            Incoming::Code(Err(CodeError::NotACode)) => {
                "is no level file, and holds no share code (one starts with GF1 or GF2)".into()
            }
            Incoming::Code(Err(error)) => Words::english().code_error(error).into(),
            Incoming::Game(_) => "is a game of tic-tac-toe, not a level; paste it into the game".into(),
            Incoming::Run(_) => "is the code of an Expedition, not a level; paste it into the game".into(),
            Incoming::Save => "is a save, not a level; import it in the game's Settings".into(),
        },
        Err(error) => match Level::from_code(&source.to_string_lossy()) {
            Ok(level) => return Ok(level),
            Err(_) if label(source).ends_with(".json") => format!("cannot be read: {error}"),
            Err(CodeError::NotACode) => {
                format!("cannot be read: {error}; nor is it a share code (one starts with GF1 or GF2)")
            }
            Err(code) => Words::english().code_error(code).to_string(),
        },
    };
    Err(format!("{}: {cause}", label(source)))
}

/// Reads rows joined by `/` or by new lines. A short row is filled up with `.`, under a warning.
pub fn read_rows<T: Copy>(
    text: &OsStr,
    max_side: i32,
    allowed: &str,
    read: fn(char) -> Option<T>,
) -> Result<Grid<T>, String> {
    let text = text.to_string_lossy();
    let lines = text.lines().map(|line| line.trim().trim_end_matches('/')).filter(|line| !line.is_empty());
    let rows: Vec<Vec<char>> =
        lines.flat_map(|line| line.split('/')).map(|row| row.trim().chars().collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width == 0 {
        return Err("the board is empty".into());
    } else if width.max(rows.len()) > max_side as usize {
        return Err(format!("the board is larger than the limit of {max_side}x{max_side}"));
    }
    let marks = Grid::from_fn(width as i32, rows.len() as i32, |at| {
        rows[at.y as usize].get(at.x as usize).copied().unwrap_or('.')
    });
    let values = marks.iter().map(|(at, mark)| {
        read(mark).ok_or_else(|| {
            format!("{} at {},{} cannot stand on this board; use {allowed}", quoted(mark), at.x, at.y)
        })
    });
    let values: Vec<T> = values.collect::<Result<_, _>>()?;
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| row.len() < width) {
        let marks = quoted(String::from_iter(row));
        complain(&format!("row {y}, {marks}, has {} of {width} cells; the rest are taken as '.'", row.len()));
    }
    Ok(Grid::from_fn(width as i32, rows.len() as i32, |at| values[at.y as usize * width + at.x as usize]))
}
