//! The one door of a run: what can be asked of it, what it reports, and why it may refuse.

use super::{Change, Piece, Work, fight};
use crate::logic::grid::Pos;
use crate::logic::{chips, gems};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Places or lifts a piece on the core, or undoes that.
    Pack(chips::Command),
    Temper(Tempering),
    /// Goes from the map back to packing.
    Repack,
    /// Enters the next room in this lane of the map.
    Enter(usize),
    Move(fight::Move),
    Buy(Work),
    /// Takes the bargain with this index among the room's offers.
    Accept(usize),
    /// Leaves a won fight with its haul, the smithy, the bargains or the packing. Pieces that are not packed are melted.
    GoOn,
    Abandon,
}

/// Spends a piece that is not packed to grow a relic on the core by one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempering {
    /// The entry of the piece that is spent.
    pub spent: usize,
    /// A socket on which the relic lies.
    pub on: Pos,
    /// The cell that it gains.
    pub cell: Pos,
    /// Whether a socket is bought under that cell, at the smith's price, so that the relic can stay where it lies.
    pub buys_socket: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Packed(chips::Event),
    /// The run is at a new stage.
    MovedOn,
    Fight(fight::Event),
    Hauled(Piece),
    Tempered,
    GainedOre(u32),
    Healed(u32),
    Bought(Work),
    /// A bargain's price has been paid, and its gain given.
    Bargained([Change; 2]),
    GuardianBeaten,
    Ended {
        is_won: bool,
    },
}

impl Event {
    pub fn is_guardian_beaten(&self) -> bool {
        matches!(self, Event::GuardianBeaten)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The command belongs to another stage of the run.
    NotNow,
    Packing(chips::Refusal),
    TooManyStrikers,
    /// Only a piece that is not on the core can be spent.
    NotSpare,
    CannotGrow,
    NoWayThere,
    Swap(gems::Refusal),
    NotCharged,
    /// The enemy has buried this striker.
    Seized,
    /// The player must swap before they strike again.
    StruckAlready,
    /// This striker made the last strike, and a law forbids it the next.
    StruckLast,
    OffTheBoard,
    TooFewPicks,
    NoRock,
    TooLittleOre,
    /// The smith cannot do that work, or it would change nothing.
    BadWork,
    NotOnOffer,
}
