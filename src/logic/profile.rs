//! Everything that one player has done.

use super::commands::Recipient;
use super::day::Day;
use super::rng::named_seed;
use super::workshop::{Claim, Rarity, Workshop, claims};
use super::{chips, expedition, gems, tictactoe, today};

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The seed of the next game.
    pub seed: u32,
    pub chips: chips::Progress,
    pub gems: gems::Progress,
    pub tictactoe: tictactoe::Progress,
    pub expedition: expedition::Progress,
    pub today: today::Progress,
    pub workshop: Workshop,
}

impl Profile {
    pub fn new(seed: u32) -> Profile {
        Profile {
            seed,
            chips: chips::Progress::default(),
            gems: gems::Progress::default(),
            tictactoe: tictactoe::Progress::default(),
            expedition: expedition::Progress::default(),
            today: today::Progress::default(),
            workshop: Workshop::new(named_seed(seed, "workshop")),
        }
    }

    /// Carries out a command on the date `today`. Whatever it has won is recorded and paid in the same step.
    pub fn send<R: Recipient>(
        &mut self,
        to: R,
        command: R::Command,
        today: Day,
    ) -> Result<Vec<R::Event>, R::Refusal> {
        let events = to.apply(command, self)?;
        if !events.is_empty() {
            self.settle(today);
        }
        Ok(events)
    }

    /// Records the daily results and pays the rewards that are due.
    pub fn settle(&mut self, today: Day) {
        self.today.record_results(&self.chips, &self.gems, today);
        self.pay_rewards();
    }

    /// Called when the player leaves a game of Chips or Gems.
    pub fn drop_unplayed_dailies(&mut self) {
        self.today.drop_unplayed(&mut self.chips, &mut self.gems);
    }

    /// Whether the profile holds more than the first few minutes of play.
    pub fn is_worth_keeping(&self) -> bool {
        self.workshop.stock.len() >= 3 || !self.chips.own.is_empty() || self.expedition.guardians > 0
    }

    /// Returns the seed for a new game, and moves on to the next seed.
    pub fn take_seed(&mut self) -> u32 {
        let next = named_seed(self.seed, "next");
        std::mem::replace(&mut self.seed, next)
    }

    /// Deals a new game, with what the Workshop has crafted.
    pub fn start_gems(&mut self, mode: gems::Mode) {
        let seed = self.take_seed();
        self.gems.start(mode, self.workshop.loadout(), seed);
    }

    pub fn open_gems(&mut self, mode: gems::Mode) {
        match self.gems.game(mode) {
            // A Quest level with no move yet is dealt again, so that it gets the tools crafted since the last
            // deal.
            Some(game) if mode.stage.is_some() && game.now().turn == 0 => {
                self.gems.start(mode, self.workshop.loadout(), game.seed)
            }
            Some(_) => self.gems.resume(mode),
            None => self.start_gems(mode),
        }
    }

    /// Pays every fragment that the games have earned and the ledger has not paid yet.
    pub fn pay_rewards(&mut self) {
        self.workshop.pay(&self.claims());
    }

    fn claims(&self) -> Vec<Claim> {
        let mut claims = claims(&self.chips, &self.gems, &self.tictactoe);
        claims.push(Claim {
            id: "expedition/guardians".into(),
            earned: self.expedition.guardians,
            rarity: Rarity::Fine,
        });
        claims.push(Claim { id: "daily".into(), earned: self.today.days_earned, rarity: Rarity::Fine });
        claims.push(Claim {
            id: "daily/sweeps".into(),
            earned: self.today.full_days_earned,
            rarity: Rarity::Superb,
        });
        claims
    }

    /// How many fragments have been earned but are waiting for room in the stock.
    pub fn rewards_waiting(&self) -> u32 {
        self.workshop.owed(&self.claims())
    }
}
