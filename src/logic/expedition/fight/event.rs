//! Everything that can happen in a fight, and what causes it.

use super::{Buried, Side};
use crate::logic::expedition::{Kit, Mask, Relic};
use crate::logic::gems;
use crate::logic::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Something happens to the gems.
    Gems(gems::Event),

    // What the player does.
    /// A swap begins. It is free if it makes no line, which a keystone allows.
    Swapped {
        is_free: bool,
    },
    /// A strike begins, and spends the striker's charge or the free strike of a full core.
    Struck {
        striker: usize,
        cells: Mask,
        pip: Pos,
    },
    /// One line of the tally for the blow that follows.
    Tallied {
        term: Term,
        cause: Cause,
    },
    /// A blow lands on the enemy.
    Dealt {
        damage: u32,
        cause: Cause,
    },
    Shielded {
        amount: u32,
        cause: Cause,
    },
    Healed {
        amount: u32,
        cause: Cause,
    },
    /// The next strike needs no charge.
    EarnedFreeStrike,
    Charged {
        striker: usize,
        amount: u32,
        cause: Cause,
    },
    Lit {
        cells: Mask,
        cause: Cause,
    },
    Delayed {
        swaps: u32,
        cause: Cause,
    },
    Dug {
        at: Pos,
        layers: u8,
    },
    /// The last rock has come off the buried relic with this index.
    Unearthed(usize),
    /// A striker that the enemy had buried is back on the core.
    Freed,
    Unmarked(Mask),
    Won {
        picks: u32,
    },
    PicksSpent(u32),

    // What the enemy does.
    CountedDown,
    /// A dummy's last swap has been played, and it falls.
    Crumbled,
    /// The countdown has run out, and the enemy does what it announced.
    Acted,
    /// The player loses `damage` health. The shield has stopped `blocked` more, and is that much smaller.
    Hurt {
        damage: u32,
        blocked: u32,
        cause: Cause,
    },
    ShieldLost,
    Drained,
    Seized {
        striker: usize,
        buried: Buried,
    },
    CavedIn(Mask),
    Marked(Mask),
    /// The enemy announces this step of its cycle.
    Announced {
        step: usize,
        is_enraged: bool,
        might: u32,
    },

    // The game of tic-tac-toe.
    Claimed {
        at: Pos,
        side: Side,
    },
    SquaresCleared {
        winner: Side,
    },
}

/// A line of a tally. All additions come first, then the multiplications, and the subtraction last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Plus(u32),
    Times(u32),
    Minus(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The gems that a move has cleared itself.
    Gems,
    /// The gems that were cleared after others had fallen.
    Cascade,
    Fire,
    /// The relic in this slot of the kit.
    Relic(usize),
    /// The striker has been tempered.
    Tempering,
    /// A law that no keystone brings.
    Law,
    /// What the enemy has announced.
    Enemy,
    Fuse,
    /// The game of tic-tac-toe.
    Squares,
}

impl Term {
    /// The running total after this line.
    pub fn applied_to(self, total: u32) -> u32 {
        match self {
            Term::Plus(amount) => total.saturating_add(amount),
            Term::Times(factor) => total.saturating_mul(factor),
            Term::Minus(amount) => total.saturating_sub(amount),
        }
    }
}

impl Cause {
    pub fn relic(self, kit: &Kit) -> Option<&'static Relic> {
        if let Cause::Relic(slot) = self { Some(kit.laid[slot].relic) } else { None }
    }
}
