//! JSON as a tree: level files that people typed, and the save. It says where and why one is wrong.
//!
//! nanoserde can hang or panic on malformed text and knows no typing slips, so it only prints, and
//! all reading is done here.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub place: Option<Place>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// With the limit, in bytes.
    FileTooLarge(usize),
    /// A folder, say, or a file that has gone.
    Unreadable,
    NotUnicode,
    EndsEarly,
    /// The punctuation that could come here, and what stands there.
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
    /// A character in a picture, and those that are allowed.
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
    /// With how many sockets, and what stands there.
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
    /// For a file that did not decode: where its `text` has the first replacement character.
    pub fn undecodable(text: &str) -> Problem {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = good.split('\n').count();
        let column = good.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Problem { place: Some(Place { line, column }), cause: Cause::NotUnicode }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Problem { place: None, cause }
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

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub place: Place,
    pub key: String,
    pub node: Node,
}

/// Parses a level file, and checks that it is of no format after `newest`.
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

/// Enough of an outside text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
