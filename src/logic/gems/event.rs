//! The events of a move, which a scene plays back in order as animation.

use super::{Cell, Colour, GoalKind, Rivet, Special, Swap, Tool};
use crate::logic::grid::Pos;

/// Replaying a move's events on the board and counters from before the move gives those after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Swapped(Swap),
    /// Both swapped gems are special, and they go off together in the clear that follows.
    Paired(Pair, Swap),
    Cleared(Clear),
    Fell(Vec<Movement>),
    Shuffled(Vec<Movement>),
    /// Some cells have changed where they lie, as they do in an undo.
    Replaced(Vec<Hit>),
    /// Something happens off the board, such as an enemy's turn. The mode keeps the details.
    Beat(Pause),
    /// The game was won with `moves` moves left, and each of them scores `points`.
    MovesCashed {
        moves: u32,
        points: u32,
    },
    /// A rivet changes this use of its tool.
    RivetActed(Tool, Rivet),
    /// A counter has a new value.
    Counted(Counter, u32),
    /// Something outside the game has changed, such as which one was played last.
    Recorded,
}

impl Event {
    pub fn changes_the_board(&self) -> bool {
        !matches!(self, Event::Counted(..) | Event::Beat(_) | Event::RivetActed(..) | Event::Recorded)
    }
}

/// How long the playback waits after a beat, so that the player can take it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    None,
    Short,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Score,
    MovesLeft,
    Charge,
    /// How much of this goal is left.
    Goal(GoalKind),
    Seconds,
    BonusPercent,
    /// The moves until an enemy acts.
    Countdown,
}

/// A combination of two special gems. An arrow is a gem that clears a row or a column.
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
    /// The combination that two cells make, or `None` unless both are special.
    pub fn of(first: Cell, second: Cell) -> Option<Pair> {
        use Cell::{Gem, Prism};
        use Special::Bomb;
        match (first, second) {
            (Prism, Prism) => Some(Pair::Prisms),
            (Prism, Gem(_, Some(Bomb))) | (Gem(_, Some(Bomb)), Prism) => Some(Pair::PrismAndBomb),
            (Prism, Gem(_, Some(_))) | (Gem(_, Some(_)), Prism) => Some(Pair::PrismAndArrow),
            (Gem(_, Some(first)), Gem(_, Some(second))) => match (first, second) {
                (Bomb, Bomb) => Some(Pair::Bombs),
                (Bomb, _) | (_, Bomb) => Some(Pair::ArrowAndBomb),
                _ => Some(Pair::Arrows),
            },
            _ => None,
        }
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
    /// The round's place in the cascade: 1 for the move itself, 2 for the first round after a fall, and so
    /// on.
    pub chain: u32,
    pub hits: Vec<Hit>,
    pub blasts: Vec<Blast>,
    /// Cells that lost a layer of tile.
    pub tiles: Vec<Pos>,
    pub points: u32,
}

/// A change to one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub at: Pos,
    pub was: Cell,
    /// What the cell holds afterwards. After a clear, that is nothing, a weaker crate, an unchained gem or a
    /// new special gem.
    pub now: Cell,
    /// How many blasts set each other off before this hit. The animation shows later waves later.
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
    /// Whether the blast reaches `cell`, which lies at `at`.
    pub fn hits(&self, at: Pos, cell: Cell) -> bool {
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
    /// The hits on gems and prisms, leaving out crates, slag and keys.
    pub fn gems(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| hit.was.colour().is_some() || hit.was == Cell::Prism)
    }
}
