//! The tools that a player brings into Quest.

use super::{Rivet, Rivets};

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

    pub fn from_keyword(keyword: &str) -> Option<Tool> {
        Tool::ALL.into_iter().find(|&tool| Tool::KEYWORDS[tool as usize] == keyword)
    }

    /// The charge that one use takes.
    pub fn cost(self, rivets: Rivets) -> u32 {
        let cost = match self {
            Tool::Bellows => 40,
            Tool::Hammer => 50,
            Tool::Tongs => 60,
            Tool::Drill | Tool::Chisel => 90,
            Tool::Keg => 100,
            Tool::Magnet | Tool::Hourglass => 120,
        };
        if rivets.has(Rivet::Thrifty) { cost * 2 / 3 } else { cost }
    }

    /// How many cells the player must choose to use the tool.
    pub fn target_count(self) -> usize {
        match self {
            Tool::Bellows | Tool::Hourglass => 0,
            Tool::Tongs => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub tools: Vec<Tool>,
    /// The rivets of each tool, in the order of [`Tool::ALL`].
    pub rivets: [Rivets; 8],
    /// Whether a game starts with full charge, so that a newly crafted tool can be tried at once.
    pub starts_charged: bool,
}
