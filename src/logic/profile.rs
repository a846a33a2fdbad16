//! Everything that one player has done.

use super::rng::named_seed;
use super::workshop::{Owned, Workshop, claims};
use super::{chips, gems, tictactoe};

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The seed of the next game.
    pub seed: u32,
    pub chips: chips::Progress,
    pub gems: gems::Progress,
    pub tictactoe: tictactoe::Progress,
    pub workshop: Workshop,
}

impl Profile {
    pub fn new(seed: u32) -> Profile {
        Profile {
            seed,
            chips: chips::Progress::default(),
            gems: gems::Progress::default(),
            tictactoe: tictactoe::Progress::default(),
            workshop: Workshop::new(named_seed(seed, "workshop")),
        }
    }

    pub fn take_seed(&mut self) -> u32 {
        let next = named_seed(self.seed, "next");
        std::mem::replace(&mut self.seed, next)
    }

    /// Deals a new game, with what the Workshop has crafted.
    pub fn start_gems(&mut self, mode: gems::Mode) {
        let seed = self.take_seed();
        self.gems.start(mode, self.workshop.loadout(), seed);
    }

    /// Pays every fragment that the games have earned and the ledger has not paid yet.
    pub fn collect_rewards(&mut self) -> Vec<Owned> {
        self.workshop.pay(&claims(&self.chips, &self.gems, &self.tictactoe))
    }

    /// Fragments that are earned, and wait for room in the stock.
    pub fn rewards_waiting(&self) -> u32 {
        self.workshop.owed(&claims(&self.chips, &self.gems, &self.tictactoe))
    }
}
