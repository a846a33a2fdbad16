//! Tempering, which spends a piece that is not packed to grow a relic on the core by one cell.

use super::{Core, Event, Refusal, Run, Stage, Tempering, Work};

impl Run {
    pub fn price_of_tempering(&self, tempering: Tempering) -> u32 {
        if tempering.buys_socket { self.price(Work::Socket(tempering.cell)) } else { 0 }
    }

    /// The core as `tempering` would leave it.
    pub fn tempered_core(&self, tempering: Tempering) -> Result<Core, Refusal> {
        let Tempering { spent, on, cell, buys_socket } = tempering;
        if !self.core.loose().any(|entry| entry == spent) {
            return Err(Refusal::NotSpare);
        }
        if self.ore < self.price_of_tempering(tempering) {
            return Err(Refusal::TooLittleOre);
        }
        let mut core = self.core.clone();
        if buys_socket {
            if !core.room_to_grow().contains(cell) {
                return Err(Refusal::BadWork);
            }
            core.sockets.set(cell, true);
        }
        let mut core = core.after_tempering(on, cell).ok_or(Refusal::CannotGrow)?;
        core.remove(spent);
        Ok(core)
    }

    pub(super) fn temper(&mut self, tempering: Tempering, haul: usize) -> Result<Vec<Event>, Refusal> {
        let core = self.tempered_core(tempering)?;
        self.ore -= self.price_of_tempering(tempering);
        if self.is_in_haul(tempering.spent) {
            self.stage = Stage::Packing { haul: haul - 1 };
        }
        self.core = core;
        Ok(vec![Event::Tempered])
    }
}
