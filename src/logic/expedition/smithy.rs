//! The smithy, where ore buys healing, sockets and cuts.

use super::{Event, Refusal, Run};
use crate::logic::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Heal,
    /// Adds a socket on a cell beside the core.
    Socket(Pos),
    /// Cuts this cell off the piece that lies on it.
    Cut(Pos),
}

impl Work {
    /// The health that one [`Work::Heal`] gives back.
    pub const HEALING: u32 = 6;
}

impl Run {
    /// The ore that `work` costs. Sockets get dearer as the core grows, so that space always stays scarce.
    pub fn price(&self, work: Work) -> u32 {
        match work {
            Work::Heal => 6,
            Work::Socket(_) => 3 + (self.core.sockets.len() as u32).saturating_sub(20) / 2,
            Work::Cut(_) => 3,
        }
    }

    pub(super) fn buy(&mut self, work: Work) -> Result<Vec<Event>, Refusal> {
        let ore_left = self.ore.checked_sub(self.price(work)).ok_or(Refusal::TooLittleOre)?;
        let mut events = vec![Event::Bought(work)];
        match work {
            Work::Heal if self.health < self.full_health => events.push(self.heal(Work::HEALING)),
            Work::Socket(cell) if self.core.room_to_grow().contains(cell) => {
                self.core.sockets.set(cell, true)
            }
            Work::Cut(cell) => self.core = self.core.after_cut(cell).ok_or(Refusal::BadWork)?,
            Work::Heal | Work::Socket(_) => return Err(Refusal::BadWork),
        }
        self.ore = ore_left;
        Ok(events)
    }
}
