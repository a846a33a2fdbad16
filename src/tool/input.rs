//! Reads the levels and boards that a command line names.

use std::ffi::OsStr;
use std::fs::File;
use std::io;

use super::print_error;
use crate::logic::chips::{CodeError, Level};
use crate::logic::document::{MAX_FILE_BYTES, Problem};
use crate::logic::grid::Grid;
use crate::logic::incoming::Incoming;
use crate::platform;
use crate::text::{Words, quoted};

const MAX_LABEL_CHARS: usize = 200;

/// Reads a file, or standard input for `-`. The outer error means that it could not be read, and the inner
/// one that it is too large or is not Unicode.
pub fn read_text(path: &OsStr, limit: usize) -> io::Result<Result<String, Problem>> {
    if path == "-" {
        platform::read_text(io::stdin(), limit)
    } else {
        platform::read_text(File::open(path)?, limit)
    }
}

/// The text of the file that `source` names, or of standard input for `-`, or else `source` itself.
pub fn text_or_file(source: &OsStr) -> Result<String, String> {
    let name = label(source);
    let is_meant_as_a_file =
        !name.contains("://") && [".psq", ".sgf", ".txt"].iter().any(|end| name.ends_with(end));
    match read_text(source, MAX_FILE_BYTES) {
        Ok(text) => text.map_err(|problem| format!("{name}: {}", Words::english().problem(&problem))),
        Err(error) if is_meant_as_a_file => Err(format!("{name}: cannot be read: {error}")),
        Err(_) => Ok(source.to_string_lossy().into()),
    }
}

/// A short name for `source` in messages.
pub fn label(source: &OsStr) -> String {
    match source.to_string_lossy() {
        name if name == "-" => "standard input".into(),
        name => name.chars().filter(|c| !c.is_control()).take(MAX_LABEL_CHARS).collect(),
    }
}

/// Reads a level from a file if there is one of that name, or else from a code or link.
pub fn read_level(source: &OsStr) -> Result<Level, String> {
    let level = match read_text(source, MAX_FILE_BYTES) {
        Ok(Ok(text)) => level_in_text(&text),
        Ok(Err(problem)) => Err(Words::english().problem(&problem)),
        Err(file_error) => level_in_argument(source, &file_error),
    };
    level.map_err(|cause| format!("{}: {cause}", label(source)))
}

/// The level in a file's `text`, or a message that says what the text is instead.
fn level_in_text(text: &str) -> Result<Level, String> {
    let cause = match Incoming::of(text) {
        Incoming::LevelFile(Ok(level)) | Incoming::Code(Ok(level)) => return Ok(level),
        Incoming::LevelFile(Err(problem)) => Words::english().problem(&problem),
        Incoming::Code(Err(CodeError::NotACode)) if text.trim().is_empty() => "is empty".into(),
        Incoming::Code(Err(CodeError::NotACode)) => {
            "is no level file, and holds no share code (one starts with GF1 or GF2)".into()
        }
        Incoming::Code(Err(error)) => Words::english().code_error(error).into(),
        Incoming::Game(_) => "is a game of tic-tac-toe, not a level; paste it into the game".into(),
        Incoming::Run(_) => "is the code of an Expedition, not a level; paste it into the game".into(),
        Incoming::Forge(_) => "is a link to a daily forge, not a level; paste it into the game".into(),
        Incoming::Save => "is a save, not a level; import it in the game's Settings".into(),
    };
    Err(cause)
}

/// Reads `source` itself as a code or a link, after opening it as a file has failed with `file_error`.
fn level_in_argument(source: &OsStr, file_error: &io::Error) -> Result<Level, String> {
    match Level::from_code(&source.to_string_lossy()) {
        Ok(level) => Ok(level),
        Err(_) if label(source).ends_with(".json") => Err(format!("cannot be read: {file_error}")),
        Err(CodeError::NotACode) => {
            Err(format!("cannot be read: {file_error}; nor is it a share code (one starts with GF1 or GF2)"))
        }
        Err(error) => Err(Words::english().code_error(error).to_string()),
    }
}

/// Reads a board from rows joined by `/` or by new lines. `read` turns a character into a cell, and
/// `allowed` describes the good characters for the error message. A short row is padded with `.`, with a
/// warning.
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
    }
    if width.max(rows.len()) > max_side as usize {
        return Err(format!("the board is larger than the limit of {max_side}x{max_side}"));
    }
    let marks = Grid::from_fn(width as i32, rows.len() as i32, |at| {
        rows[at.y as usize].get(at.x as usize).copied().unwrap_or('.')
    });
    let mut values = Vec::new();
    for (at, mark) in marks.iter() {
        let Some(value) = read(mark) else {
            return Err(format!(
                "{} at {},{} cannot stand on this board; use {allowed}",
                quoted(mark),
                at.x,
                at.y
            ));
        };
        values.push(value);
    }
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| row.len() < width) {
        let marks = quoted(String::from_iter(row));
        print_error(&format!(
            "row {y}, {marks}, has {} of {width} cells; the rest are taken as '.'",
            row.len()
        ));
    }
    Ok(Grid::from_fn(width as i32, rows.len() as i32, |at| values[at.y as usize * width + at.x as usize]))
}
