//! The tools and bonuses that a player brings into Quest.

use super::{Cell, Reach};

/// The most charge that can be stored. One gem matched is one point.
pub const FULL_CHARGE: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Breaks one cell.
    Hammer,
    /// Swaps two neighbours, line or no line.
    Tongs,
    /// Shuffles.
    Bellows,
    /// Clears a row.
    Drill,
    /// Clears a column.
    Chisel,
    /// Clears 3x3.
    Keg,
    /// Clears a colour.
    Magnet,
    /// Adds moves.
    Hourglass,
}

impl Tool {
    pub const ALL: [Tool; 8] = [
        Tool::Hammer,
        Tool::Tongs,
        Tool::Bellows,
        Tool::Drill,
        Tool::Chisel,
        Tool::Keg,
        Tool::Magnet,
        Tool::Hourglass,
    ];
    pub const KEYWORDS: &[&str] =
        &["hammer", "tongs", "bellows", "drill", "chisel", "keg", "magnet", "hourglass"];
    pub const HOURGLASS_MOVES: u32 = 2;

    pub fn from_keyword(keyword: &str) -> Option<Tool> {
        Tool::ALL.into_iter().find(|&tool| Tool::KEYWORDS[tool as usize] == keyword)
    }

    /// The charge that one use takes.
    pub fn cost(self) -> u32 {
        [50, 60, 40, 90, 90, 100, 120, 120][self as usize]
    }

    /// How many cells the player points it at.
    pub fn aims(self) -> usize {
        match self {
            Tool::Bellows | Tool::Hourglass => 0,
            Tool::Tongs => 2,
            _ => 1,
        }
    }

    /// What it clears when it is pointed at one cell, if it can be used on `aimed`.
    pub fn reach(self, aimed: Cell) -> Option<Reach> {
        match (self, aimed) {
            (_, Cell::Hole) | (Tool::Hammer, Cell::Key) => None,
            (Tool::Hammer, _) => Some(Reach::Square(0)),
            (Tool::Drill, _) => Some(Reach::Rows(0)),
            (Tool::Chisel, _) => Some(Reach::Columns(0)),
            (Tool::Keg, _) => Some(Reach::Square(1)),
            (Tool::Magnet, _) => aimed.colour().map(Reach::Colour),
            (Tool::Tongs | Tool::Bellows | Tool::Hourglass, _) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub tools: Vec<Tool>,
    pub score_percent: u32,
    pub extra_moves: u32,
    pub charge_percent: u32,
    /// So that a tool that has just been crafted can be tried at once.
    pub starts_charged: bool,
}
