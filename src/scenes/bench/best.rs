//! The search for the highest score, which runs while the player plays.

use crate::logic::chips::{BestFound, Level, Placement, ProvedBest};
use crate::logic::search::{Search, Work};
use crate::scenes::Context;
use crate::text::Text;

/// The search stops after this much work, which takes about ten seconds, so that the game can go idle. The
/// best score found so far is kept.
const MAX_WORK: Work = 300_000_000;

pub struct Best {
    search: Option<Search<Option<ProvedBest>>>,
    /// The best filling so far, which the running search updates.
    found: BestFound,
    /// Whether the search has run to its end. It then has a proof, unless there is no filling.
    is_proved: bool,
    proof: Option<ProvedBest>,
}

impl Best {
    pub fn search(level: Level) -> Best {
        let found = BestFound::default();
        let shared = found.clone();
        Best {
            search: Some(Search::new(async move |meter| ProvedBest::search(meter, &level, &shared).await)),
            found,
            is_proved: false,
            proof: None,
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(proof) = context.thinking.advance(&mut self.search) {
            self.is_proved = true;
            self.proof = proof;
        }
        self.search.take_if(|search| search.spent() > MAX_WORK);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    /// Records the player's own filling, which may be better than any that the search has found.
    pub fn offer(&self, level: &Level, filling: &[Placement]) {
        self.found.offer(level, filling.to_vec());
    }

    pub fn proof(&self) -> Option<ProvedBest> {
        self.proof
    }

    pub fn filling(&self) -> Option<Vec<Placement>> {
        self.found.get().map(|best| best.filling)
    }

    pub fn words(&self, context: &Context) -> String {
        let words = context.words;
        match self.found.score() {
            Some(score) if self.is_proved => words.format(Text::BestPossible, &[&words.number(score)]),
            Some(score) => words.format(Text::BestFound, &[&words.number(score)]),
            None if self.is_proved => words.get(Text::NoFillingYet).into(),
            None if self.is_searching() => words.get(Text::Searching).into(),
            None => words.get(Text::BestUnknown).into(),
        }
    }
}
