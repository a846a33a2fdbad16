//! The hooks through which a mode adds its own rules to the core game.

use std::any::Any;
use std::fmt::{self, Debug, Formatter};

use super::{Cascade, Clear, Counter, Ending, Goal, Rivets, Snapshot, Tool};
use crate::logic::document::Node;

/// A mode's rules, and its own state in one game. With every default, the game is match three without an end.
///
/// A hook reports each change that it makes to the cascade, so that the scene never has to work it out again.
pub trait Rules: Any + CloneAndCompare {
    /// The current values of the counters that the mode keeps.
    fn counters(&self) -> Vec<(Counter, u32)> {
        Vec::new()
    }

    /// What the hint and the bots play for, besides points.
    fn goals(&self) -> &[Goal] {
        &[]
    }

    /// How the game has ended by the mode's rules, if it has. The core itself checks for a board with no
    /// swap.
    fn ending(&self, _score: u32) -> Option<Ending> {
        None
    }

    fn allows_undo(&self) -> bool {
        false
    }

    /// Whether a board with no legal swap is shuffled. Otherwise it ends the game.
    fn shuffles_a_dead_board(&self) -> bool {
        true
    }

    /// How many different refills may be tried for a swap, in search of one that leaves another legal swap.
    fn refill_draws(&self, _now: &Snapshot) -> u32 {
        1
    }

    /// The bonus on the next move's points, in percent.
    fn bonus_percent(&self) -> u32 {
        0
    }

    fn can_use(&self, _tool: Tool) -> bool {
        false
    }

    fn rivets(&self, _tool: Tool) -> Rivets {
        Rivets::default()
    }

    fn pay_for_tool(&mut self, _tool: Tool, _cascade: &mut Cascade) {}

    fn pay_for_swap(&mut self, _cascade: &mut Cascade) {}

    /// Called between a clear and the fall that follows it.
    fn after_clear(&mut self, _clear: &Clear, _cascade: &mut Cascade) {}

    /// Called once the board has settled after a swap or a tool.
    fn after_move(&mut self, _cascade: &mut Cascade) {}

    /// Called after a board with no legal swap has been shuffled, which may have removed its hazards.
    fn after_ensuring_legal_swap(&mut self, _cascade: &mut Cascade) {}

    fn pass_time(&mut self, _milliseconds: u32, _cascade: &mut Cascade) {}

    /// The mode's entries in a saved game, which its [`Definition`](super::modes::Definition) reads back.
    fn write(&self) -> Vec<(&'static str, Node)> {
        Vec::new()
    }
}

/// Prints what the rules would save. If `Rules` required `Debug` instead, the web build would keep the name of
/// every field and variant that any mode holds.
impl Debug for dyn Rules {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.write().fmt(formatter)
    }
}

/// Lets a `dyn Rules` be cloned and compared. A mode gets this by deriving `Clone` and `PartialEq`.
pub trait CloneAndCompare {
    fn boxed_clone(&self) -> Box<dyn Rules>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Rules + Clone + PartialEq> CloneAndCompare for T {
    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
