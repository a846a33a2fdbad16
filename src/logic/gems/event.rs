//! All that happens in a move, in the order a scene plays it back.

use super::{Cell, Colour, GoalKind, Special, Swap};
use crate::logic::grid::Pos;

/// Replaying these on the board and the counters before a move gives those after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Swapped(Swap),
    /// The two that were swapped are both special, and go off as one in the clear that follows.
    Paired(Pair, Swap),
    Cleared(Clear),
    Fell(Vec<Movement>),
    Shuffled(Vec<Movement>),
    /// Things have turned into others where they lie, as in an undo.
    Replaced(Vec<Hit>),
    /// These cells have gained a layer of tile.
    Tiled(Vec<Pos>),
    /// Something of the mode's own happens off the board. The mode reports what.
    Beat {
        takes_time: bool,
    },
    /// So many moves were left after a win, and each scores so many points.
    MovesCashed {
        moves: u32,
        points: u32,
    },
    /// A number has this value now.
    Counted(Counter, u32),
    /// Something outside the game has changed, such as which one was played last.
    Recorded,
}

impl Event {
    pub fn changes_the_board(&self) -> bool {
        !matches!(self, Event::Counted(..) | Event::Beat { .. } | Event::Recorded)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Score,
    MovesLeft,
    Charge,
    /// What is left of it.
    Goal(GoalKind),
    Seconds,
    BonusPercent,
    Health,
    Shield,
    EnemyHealth,
    /// The moves until an enemy acts.
    Countdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    Arrows,
    ArrowAndBomb,
    Bombs,
    PrismAndArrow,
    PrismAndBomb,
    Prisms,
}

impl Pair {
    pub fn of(first: Cell, second: Cell) -> Option<Pair> {
        use Special::Bomb;
        Some(match (first, second) {
            (Cell::Prism, Cell::Prism) => Pair::Prisms,
            (Cell::Prism, Cell::Gem(_, special)) | (Cell::Gem(_, special), Cell::Prism) => {
                if special? == Bomb { Pair::PrismAndBomb } else { Pair::PrismAndArrow }
            }
            (Cell::Gem(_, first), Cell::Gem(_, second)) => match (first?, second?) {
                (Bomb, Bomb) => Pair::Bombs,
                (Bomb, _) | (_, Bomb) => Pair::ArrowAndBomb,
                _ => Pair::Arrows,
            },
            _ => return None,
        })
    }
}

/// Something moving to a cell. A new gem comes from above the top row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub from: Pos,
    pub to: Pos,
    pub cell: Cell,
}

/// What set a cascade off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Swap,
    Tool,
    Finale,
}

/// One round of a cascade.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clear {
    pub source: Source,
    /// 1 for the move itself, 2 for the first cascade, and so on.
    pub chain: u32,
    pub hits: Vec<Hit>,
    pub blasts: Vec<Blast>,
    /// Cells that lost a layer of tile.
    pub tiles: Vec<Pos>,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub at: Pos,
    pub was: Cell,
    /// Empty, a weaker crate, or a new special gem.
    pub now: Cell,
    /// How many blasts set each other off before this.
    pub wave: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub at: Pos,
    pub reach: Reach,
    pub wave: u32,
}

/// The cells a blast takes. A number is how far it spreads to each side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Rows(i32),
    Columns(i32),
    Square(i32),
    Colour(Colour),
    Board,
}

impl Blast {
    pub fn takes(&self, at: Pos, cell: Cell) -> bool {
        let away = at - self.at;
        match self.reach {
            Reach::Rows(spread) => away.y.abs() <= spread,
            Reach::Columns(spread) => away.x.abs() <= spread,
            Reach::Square(spread) => away.x.abs().max(away.y.abs()) <= spread,
            Reach::Colour(colour) => cell.colour() == Some(colour),
            Reach::Board => true,
        }
    }
}

impl Clear {
    pub fn gems(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| hit.was.colour().is_some() || hit.was == Cell::Prism)
    }
}
