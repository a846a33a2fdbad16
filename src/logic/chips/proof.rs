//! A level's best score, as the rules will accept it when they give stars.

use super::{BestFound, Level, optimise};
use crate::logic::search::Meter;

/// Only a search that has run to its end can make one, so a scene cannot name a best score of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProvedBest(u32);

impl ProvedBest {
    /// `found` holds the best filling so far while it runs. `None` if the level has no filling.
    pub async fn search(meter: &Meter, level: &Level, found: &BestFound) -> Option<ProvedBest> {
        optimise(meter, level, found).await;
        found.score().map(ProvedBest)
    }

    pub fn score(self) -> u32 {
        self.0
    }
}
