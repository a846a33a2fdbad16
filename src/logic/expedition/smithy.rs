//! The smithy, where ore buys healing, sockets, cuts and relics.

use super::{Event, Piece, Refusal, Relic, Run, loot};
use crate::logic::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Heal,
    /// Adds a socket on a cell beside the core.
    Socket(Pos),
    /// Cuts this cell off the piece that lies on it.
    Cut(Pos),
    /// Sells one of the smith's wares, whole. It is packed when the player leaves.
    Relic(&'static Relic),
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
            Work::Relic(relic) if relic.is_rare => 30,
            Work::Relic(_) => 18,
        }
    }

    /// The relics that the smith has for sale and has not sold yet.
    pub fn wares(&self) -> Vec<&'static Relic> {
        let mut wares = loot::wares_of(self);
        wares.retain(|&ware| self.core.loose().all(|entry| self.core.pieces[entry].relic != ware));
        wares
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
            Work::Relic(relic) if self.wares().contains(&relic) => self.core.pieces.push(Piece::whole(relic)),
            Work::Heal | Work::Socket(_) | Work::Relic(_) => return Err(Refusal::BadWork),
        }
        self.ore = ore_left;
        Ok(events)
    }
}
