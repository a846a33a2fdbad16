//! The tools and bonuses that a player brings into Quest.

use super::{Cell, Reach};

/// The most charge that can be stored, in points. Each gem that is matched gives one point.
pub const FULL_CHARGE: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Breaks one cell.
    Hammer,
    /// Swaps two neighbours, even if that makes no line.
    Tongs,
    /// Shuffles the board.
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
        match self {
            Tool::Bellows => 40,
            Tool::Hammer => 50,
            Tool::Tongs => 60,
            Tool::Drill | Tool::Chisel => 90,
            Tool::Keg => 100,
            Tool::Magnet | Tool::Hourglass => 120,
        }
    }

    /// How many cells the player must choose to use the tool.
    pub fn target_count(self) -> usize {
        match self {
            Tool::Bellows | Tool::Hourglass => 0,
            Tool::Tongs => 2,
            _ => 1,
        }
    }

    /// What the tool clears when it is aimed at one cell. Returns `None` if it cannot be used on `aimed`.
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
    /// Whether a game starts with full charge, so that a newly crafted tool can be tried at once.
    pub starts_charged: bool,
}
