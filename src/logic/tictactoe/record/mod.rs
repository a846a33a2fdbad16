//! Reads a game from any text that people have: a file from another program, a link, or moves typed in a chat.
//! A record is read whole, or refused with the reason. docs/formats.md lists the forms.
//! A game can also be written as a file for those programs.

mod links;
mod piskvork;
mod playok;
mod sgf;
mod typed;

pub use links::tag_of;

use super::notation::{BadMove, Fault, write_moves};
use super::{MAX_SIZE, Rules};
use crate::logic::grid::Pos;

/// A legal game on a board of any size.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub rules: Rules,
    pub moves: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadRecord {
    Move(BadMove),
    /// The line with this number, counting from 1, is damaged or cut short.
    Line(usize),
    /// The record is of another game, such as Go or chess.
    OtherGame,
    /// The record is of Renju or Caro, which forbid some moves or discount some lines.
    OtherRules,
    /// The stones were not played in turn from an empty board.
    NotInTurn,
    /// The board has this width and height, and cannot be used.
    Size(u32, u32),
    /// The link names a game on a website, and does not hold its moves.
    OnlyANumber,
}

impl From<BadMove> for BadRecord {
    fn from(bad: BadMove) -> BadRecord {
        BadRecord::Move(bad)
    }
}

/// A kind of file that a game of five in a row can be written as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFormat {
    Piskvork,
    Sgf,
}

impl FileFormat {
    pub fn extension(self) -> &'static str {
        match self {
            FileFormat::Piskvork => "psq",
            FileFormat::Sgf => "sgf",
        }
    }
}

impl Record {
    /// The tag of the rules, if they have one, and then the moves.
    pub fn tagged(&self) -> String {
        format!("{}{}", tag_of(self.rules).unwrap_or_default(), write_moves(&self.moves, self.rules.size))
    }

    pub fn write(&self, format: FileFormat) -> String {
        match format {
            FileFormat::Piskvork => piskvork::write(self),
            FileFormat::Sgf => sgf::write(self),
        }
    }

    /// Returns `None` if `text` holds no game. Moves that come with no word about their board are played by `rules`.
    pub fn read(text: &str, rules: Rules) -> Option<Result<Record, BadRecord>> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        piskvork::read(text)
            .or_else(|| sgf::read(text))
            .or_else(|| playok::read(text))
            .or_else(|| links::read(text))
            .or_else(|| typed::read(text, rules))
    }
}

/// The rules of five or more in a row on a board of this size.
fn five_on(width: u32, height: u32) -> Result<Rules, BadRecord> {
    if width == height && (5..=MAX_SIZE as u32).contains(&width) {
        Ok(Rules::new(width as i32, 5))
    } else {
        Err(BadRecord::Size(width, height))
    }
}

/// Applies the name that another program gives to its rules. A name that is not known changes nothing.
fn with_rules_named(name: &str, rules: Rules) -> Result<Rules, BadRecord> {
    let name = name.trim().to_ascii_lowercase();
    // The numbers are those of the Gomocup protocol, which tournament managers also write into their records.
    if ["renju", "caro"].iter().any(|word| name.contains(word))
        || ["rif", "4", "8", "9"].contains(&name.as_str())
    {
        Err(BadRecord::OtherRules)
    } else {
        Ok(Rules { is_exact: name.contains("standard") || name.contains("exact") || name == "1", ..rules })
    }
}

/// Other programs seldom say whether a line of six wins. If play went on after one, it did not.
fn by_either_rule(
    rules: Rules,
    play: impl Fn(Rules) -> Result<Vec<Pos>, BadMove>,
) -> Result<Record, BadRecord> {
    let record_by = |rules| Ok(Record { rules, moves: play(rules)? });
    match record_by(rules) {
        Err(BadMove { fault: Fault::AfterTheEnd, .. }) => Ok(record_by(Rules { is_exact: true, ..rules })?),
        record => Ok(record?),
    }
}
