//! The search for the highest score, which runs while the player plays.

use crate::logic::chips::{BestFound, Level, Placement, optimise};
use crate::logic::search::{Search, Work};
use crate::scenes::Context;
use crate::text::Text;

/// Some ten seconds. After that the screen may go still, with the best found so far.
const PATIENCE: Work = 300_000_000;

pub struct Best {
    search: Option<Search<()>>,
    found: BestFound,
    is_proved: bool,
}

impl Best {
    pub fn search(level: Level) -> Best {
        let found = BestFound::default();
        let shared = found.clone();
        Best {
            search: Some(Search::new(async move |meter| optimise(meter, &level, &shared).await)),
            found,
            is_proved: false,
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.is_proved |= context.thinking.advance(&mut self.search).is_some();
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

    pub fn proved_score(&self) -> Option<u32> {
        self.found.score().filter(|_| self.is_proved)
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
