//! Reads JSON that people typed, and says where and why it is wrong.
//!
//! nanoserde can hang or panic on malformed text and knows no typing slips, so all outside text comes
//! through here first.

mod parser;
#[cfg(test)]
mod tests;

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
    NoGoal,
    NoDeal,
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

/// Parses a level file, and checks that it is of format 1.
pub fn read_level(text: &str) -> Result<Node, Problem> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge(MAX_FILE_BYTES).into());
    }
    let root = parse(text)?;
    // Checked first, since a newer format may have keys that would read as misspelt.
    if let Some(node) = root.get("format") {
        match node.number(1..=u32::MAX)? {
            1 => {}
            format => return Err(node.problem(Cause::NewerFormat(format))),
        }
    }
    Ok(root)
}

impl Node {
    pub fn problem(&self, cause: Cause) -> Problem {
        Problem { place: Some(self.place), cause }
    }

    /// Checks that this is an object with no keys but `known`, in any letter case.
    pub fn allow_keys(&self, known: &'static [&'static str]) -> Result<(), Problem> {
        let Value::Object(members) = &self.value else { return Err(self.problem(Cause::NeedsObject)) };
        match members.iter().find(|member| index_of(&member.key, known).is_none()) {
            Some(Member { place, key, .. }) => {
                Err(Problem { place: Some(*place), cause: Cause::UnknownKey(excerpt(key), known) })
            }
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().find(|member| member.key.eq_ignore_ascii_case(key)).map(|member| &member.node)
    }

    pub fn require(&self, key: &'static str) -> Result<&Node, Problem> {
        self.get(key).ok_or_else(|| self.problem(Cause::MissingKey(key)))
    }

    /// The number under `key`, if the key is there.
    pub fn number_at(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Problem> {
        self.get(key).map(|node| node.number(range)).transpose()
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        match self.value {
            Value::Number(number)
                if f64::from(number as u32) == number && range.contains(&(number as u32)) =>
            {
                Ok(number as u32)
            }
            _ => Err(self.problem(Cause::NeedsNumber(range))),
        }
    }

    pub fn text(&self) -> Result<&str, Problem> {
        let Value::Text(text) = &self.value else { return Err(self.problem(Cause::NeedsText)) };
        Ok(text)
    }

    pub fn list(&self) -> Result<&[Node], Problem> {
        let Value::List(nodes) = &self.value else { return Err(self.problem(Cause::NeedsList)) };
        Ok(nodes)
    }

    /// Which of `words` this is, in any letter case.
    pub fn keyword(&self, words: &'static [&'static str]) -> Result<usize, Problem> {
        let word = self.text()?;
        index_of(word, words).ok_or_else(|| self.problem(Cause::UnknownWord(excerpt(word), words)))
    }

    /// Reads a list of rows made of the characters in `allowed`: every mark but `.`, with its cell.
    pub fn picture(&self, allowed: &'static str) -> Result<Vec<(super::grid::Pos, char)>, Problem> {
        let mut marks = Vec::new();
        for (y, row) in self.list()?.iter().enumerate() {
            for (x, mark) in row.text()?.chars().enumerate() {
                if !allowed.contains(mark) {
                    let place = Place { column: row.place.column + 1 + x, ..row.place };
                    return Err(Problem { place: Some(place), cause: Cause::UnknownMark(mark, allowed) });
                }
                if mark != '.' {
                    marks.push((super::grid::pos(x as i32, y as i32), mark));
                }
            }
        }
        Ok(marks)
    }
}

fn index_of(word: &str, words: &[&str]) -> Option<usize> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word))
}

/// Enough of an outside text to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
