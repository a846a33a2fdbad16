//! What a mode adds to the core.

use std::any::Any;
use std::fmt::Debug;

use super::{Cascade, Clear, Counter, Ending, Goal, Snapshot, Tool, Trigger};
use crate::logic::document::Node;

/// A mode's own state in one game. With every default, it is match-three that goes on for ever.
///
/// Whatever it changes, it reports to the cascade, so that the picture never has to work it out again.
pub trait Rules: Any + Debug + CloneAndCompare {
    /// The numbers that the mode keeps, as they stand.
    fn counters(&self) -> Vec<(Counter, u32)> {
        Vec::new()
    }

    /// What the hint and the bots play for, besides points.
    fn goals(&self) -> &[Goal] {
        &[]
    }

    /// Any ending but that of a board with no swap.
    fn ending(&self, _score: u32) -> Option<Ending> {
        None
    }

    fn allows_undo(&self) -> bool {
        false
    }

    /// If not, a board with no swap ends the game.
    fn shuffles_a_dead_board(&self) -> bool {
        true
    }

    /// How many refills are drawn for a swap. The first that leaves another swap is kept.
    fn refill_draws(&self, _now: &Snapshot) -> u32 {
        1
    }

    /// What the next move scores on top, in percent.
    fn bonus_percent(&self) -> u32 {
        0
    }

    /// On the board as it has been dealt.
    fn begin(&mut self, _cascade: &mut Cascade) {}

    fn can_use(&self, _tool: Tool) -> bool {
        false
    }

    fn pay_for_tool(&mut self, _tool: Tool, _cascade: &mut Cascade) {}

    fn pay_for_swap(&mut self, _cascade: &mut Cascade) {}

    /// Between a clear and the fall that follows it. What it returns goes off in the next round.
    fn after_clear(&mut self, _clear: &Clear, _cascade: &mut Cascade) -> Trigger {
        Trigger::default()
    }

    /// Once the board is still after a swap or a tool.
    fn after_move(&mut self, _cascade: &mut Cascade) {}

    /// After a board with no swap has been mended, which may have taken hazards off it.
    fn after_revival(&mut self, _cascade: &mut Cascade) {}

    fn pass_time(&mut self, _milliseconds: u32, _cascade: &mut Cascade) {}

    /// Its keys in a saved game, which its [`Definition`](super::modes::Definition) reads back.
    fn write(&self) -> Vec<(&'static str, Node)> {
        Vec::new()
    }
}

/// Lets a game be cloned and compared, whatever its rules are. Deriving the two traits is enough.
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
