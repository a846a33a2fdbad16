//! The goals of a level, and how a clear advances them.

use super::{COLOURS, Cell, Clear, Colour, Hazard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Score,
    Gems(Colour),
    Tiles,
    Crates,
    Keys,
    /// Remove all the slag. Slag can spread, so the amount left is counted from the board.
    Slag,
    /// Break all the chains. The amount left is counted from the board, as for slag.
    Chains,
    /// Defeat the guardian, which loses one point of health for each gem cleared.
    Guardian,
}

impl GoalKind {
    pub fn keyword(self) -> &'static str {
        match self {
            GoalKind::Score => "score",
            GoalKind::Gems(colour) => Colour::KEYWORDS[usize::from(colour.0)],
            GoalKind::Tiles => "tiles",
            GoalKind::Crates => "crates",
            GoalKind::Keys => "keys",
            GoalKind::Slag => "slag",
            GoalKind::Chains => "chains",
            GoalKind::Guardian => "guardian",
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<GoalKind> {
        use GoalKind::*;
        let colours = (0..COLOURS).map(|colour| GoalKind::Gems(Colour(colour)));
        let mut all = colours.chain([Score, Tiles, Crates, Keys, Slag, Chains, Guardian]);
        all.find(|kind| kind.keyword() == keyword)
    }

    pub fn hazard(self) -> Option<Hazard> {
        match self {
            GoalKind::Slag => Some(Hazard::Slag),
            GoalKind::Chains => Some(Hazard::Chain),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: GoalKind,
    pub left: u32,
}

impl Goal {
    /// How much `clear` advances this goal. It is never more than what is left.
    pub fn progress(&self, clear: &Clear) -> u32 {
        let hits = clear.hits.iter();
        let count = match self.kind {
            GoalKind::Score => clear.points as usize,
            GoalKind::Gems(colour) => hits.filter(|hit| hit.was.colour() == Some(colour)).count(),
            GoalKind::Tiles => clear.tiles.len(),
            GoalKind::Crates => hits.filter(|hit| hit.was == Cell::Crate(1)).count(),
            GoalKind::Keys => hits.filter(|hit| hit.was == Cell::Key).count(),
            GoalKind::Slag | GoalKind::Chains => {
                hits.filter(|hit| Hazard::of(hit.was) == self.kind.hazard()).count()
            }
            GoalKind::Guardian => clear.gems().count(),
        };
        self.left.min(count as u32)
    }
}
