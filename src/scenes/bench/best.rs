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
    max_work: Work,
    /// Whether the search has run to its end. It then has a proof, unless there is no filling.
    is_proved: bool,
    proof: Option<ProvedBest>,
}

impl Best {
    pub fn search(level: Level) -> Best {
        Best::search_within(level, MAX_WORK)
    }

    pub fn search_within(level: Level, max_work: Work) -> Best {
        let found = BestFound::default();
        let shared = found.clone();
        Best {
            search: Some(Search::new(async move |meter| ProvedBest::search(meter, &level, &shared).await)),
            found,
            max_work,
            is_proved: false,
            proof: None,
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(proof) = context.thinking.advance(&mut self.search) {
            self.is_proved = true;
            self.proof = proof;
        }
        self.search.take_if(|search| search.spent() > self.max_work);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Records the player's own filling, which may be better than any that the search has found.
    pub fn offer(&self, level: &Level, filling: &[Placement]) {
        self.found.offer(level, filling.to_vec());
    }

    pub fn proof(&self) -> Option<ProvedBest> {
        self.proof
    }

    /// The best score so far.
    pub fn score(&self) -> Option<u32> {
        self.found.score()
    }

    pub fn has_no_filling(&self) -> bool {
        self.is_proved && self.score().is_none()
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
