//! A level's best score, in a type that shows that it has been proved.

use super::{BestFound, Level, optimise};
use crate::logic::search::Meter;

/// Stars depend on the best score. Only a finished search can make this value, so a scene cannot hand the
/// rules a score of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProvedBest(u32);

impl ProvedBest {
    /// Searches for the best score. While it runs, `found` holds the best filling so far. `None` if the
    /// level has no filling.
    pub async fn search(meter: &Meter, level: &Level, found: &BestFound) -> Option<ProvedBest> {
        optimise(meter, level, found).await;
        found.score().map(ProvedBest)
    }

    pub fn score(self) -> u32 {
        self.0
    }
}
