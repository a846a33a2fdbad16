//! Reads and writes JSON as a tree, for level files and the save. Every error has a line, a column and a
//! named cause.
//!
//! nanoserde is used only for printing. Its parser can hang or panic on malformed text, and it cannot point
//! out a typing mistake.

mod parser;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::ops::RangeInclusive;

pub use parser::parse;

/// The size limit of a level file.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What is wrong with a file, and where.
///
/// The details are boxed so that each of the readers' hundreds of `?` passes on one pointer, and copies nothing more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Option<Place>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Holds the limit, in bytes.
    FileTooLarge(usize),
    /// The file could not be read: it is a folder, say, or has been deleted.
    Unreadable,
    NotUnicode,
    EndsEarly,
    /// Holds the punctuation that could come here, and the character that was found instead.
    Expected(&'static str, char),
    NotAValue(String),
    UnclosedText,
    BadEscape,
    TextAfterEnd,
    TooDeep,
    RepeatedKey(String),
    UnknownKey(String, &'static [&'static str]),
    MissingKey(&'static str),
    NeedsObject,
    NeedsList,
    NeedsText,
    NeedsNumber(RangeInclusive<u32>),
    UnknownWord(String, &'static [&'static str]),
    /// Holds the character that was found in a picture, and the characters that are allowed.
    UnknownMark(char, &'static str),
    NewerFormat(u32),
    NameTooLong(usize),
    BoardTooLarge(i32),
    EmptyBoard,
    EmptyShape,
    ShapeTooLarge(usize),
    ShapeInPieces,
    SecondOrigin,
    TooManyFragments(u32),
    NeedsOneClue,
    /// Holds the number of sockets that the clue needs, and the text that was found.
    NeedsSockets(usize, String),
    NotASocket(i32, i32),
    NotNeighbours,
    NoGoal,
    NoDeal,
    NeedsTruth,
    NeedsItems(usize),
    TooManyItems(usize),
    RepeatedItem,
    UnknownId(String),
    NotLowerCase(String),
    BadLevelCode,
    BadPlacement,
    BadHistory,
    BadGemBoard,
    BadFragment,
    FragmentUsedTwice,
    BadMove,
}

impl Problem {
    pub fn at(place: Place, cause: Cause) -> Problem {
        Problem(Box::new(Details { place: Some(place), cause }))
    }

    /// `None` if the problem is with the file as a whole.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The problem with a file that is not valid Unicode. `text` is the file decoded lossily, so its first
    /// replacement character marks the place.
    pub fn undecodable(text: &str) -> Problem {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = good.split('\n').count();
        let column = good.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Problem::at(Place { line, column }, Cause::NotUnicode)
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Problem(Box::new(Details { place: None, cause }))
    }
}

/// A JSON value and where it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Object(Vec<Member>),
}

/// One key of an object, with the key's place and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub place: Place,
    pub key: String,
    pub node: Node,
}

/// Parses a level file. A file whose format number is above `newest` is refused.
pub fn read_level(text: &str, newest: u32) -> Result<Node, Problem> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge(MAX_FILE_BYTES).into());
    }
    let root = parse(text)?;
    // Checked first, since a newer format may have keys that would read as misspelt.
    if let Some(node) = root.get("format") {
        let format = node.number(1..=u32::MAX)?;
        if format > newest {
            return Err(node.problem(Cause::NewerFormat(format)));
        }
    }
    Ok(root)
}

/// The start of `text`, short enough to quote in an error message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
