//! What a level asks for.

use super::{COLOURS, Cell, Clear, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Score,
    Gems(Colour),
    Tiles,
    Crates,
    Keys,
}

impl GoalKind {
    pub fn keyword(self) -> &'static str {
        match self {
            GoalKind::Score => "score",
            GoalKind::Gems(colour) => Colour::KEYWORDS[usize::from(colour.0)],
            GoalKind::Tiles => "tiles",
            GoalKind::Crates => "crates",
            GoalKind::Keys => "keys",
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<GoalKind> {
        let colours = (0..COLOURS).map(|colour| GoalKind::Gems(Colour(colour)));
        let mut all = colours.chain([GoalKind::Score, GoalKind::Tiles, GoalKind::Crates, GoalKind::Keys]);
        all.find(|kind| kind.keyword() == keyword)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: GoalKind,
    pub left: u32,
}

impl Goal {
    /// How much of what is left `clear` does.
    pub fn progress(&self, clear: &Clear) -> u32 {
        let hits = clear.hits.iter();
        let count = match self.kind {
            GoalKind::Score => clear.points as usize,
            GoalKind::Gems(colour) => hits.filter(|hit| hit.was.colour() == Some(colour)).count(),
            GoalKind::Tiles => clear.tiles.len(),
            GoalKind::Crates => hits.filter(|hit| hit.was == Cell::Crate(1)).count(),
            GoalKind::Keys => hits.filter(|hit| hit.was == Cell::Key).count(),
        };
        self.left.min(count as u32)
    }
}
