//! The search for the highest score, which runs while the player plays.

use crate::logic::chips::{BestFound, Level, Placement, ProvedBest};
use crate::logic::search::{Search, Work};
use crate::scenes::Context;
use crate::text::Text;

/// Some ten seconds. After that the screen may go still, with the best found so far.
const PATIENCE: Work = 300_000_000;

pub struct Best {
    search: Option<Search<Option<ProvedBest>>>,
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
        self.search.take_if(|search| search.spent() > PATIENCE);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    /// The player may have done better than the search so far.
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
        match self.found.score() {
            Some(score) => context.words.format(
                if self.is_proved { Text::BestPossible } else { Text::BestFound },
                &[&context.words.number(score)],
            ),
            None if self.is_proved => context.words.get(Text::NoFillingYet).into(),
            None => context
                .words
                .get(if self.is_searching() { Text::Searching } else { Text::BestUnknown })
                .into(),
        }
    }
}
