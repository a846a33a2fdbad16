//! Blitz: one minute, in which quick matches score more.

use super::{Definition, Mode, standard_board};
use crate::logic::document::{Node, Problem};
use crate::logic::gems::{Cascade, Counter, Ending, Game, Rules};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "blitz",
    stages: &[],
    target_scores: &[3_000, 7_000, 14_000, 25_000],
    deal: |_, _, seed| Game::deal(&standard_board(), Box::new(Blitz::START), seed),
    read,
};

/// A match within this time of the last one lengthens the streak.
const STREAK_MS: u32 = 2_500;
const MAX_STREAK: u32 = 8;
const BONUS_PERCENT_PER_MATCH: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blitz {
    pub left_ms: u32,
    /// How many quick matches the player has made in a row.
    streak: u32,
    /// The time that is left for the match that would keep the streak going.
    streak_ms: u32,
}

impl Blitz {
    pub const START: Blitz = Blitz { left_ms: 60_000, streak: 0, streak_ms: 0 };
    pub const BEST_BONUS: u32 = BONUS_PERCENT_PER_MATCH * MAX_STREAK;

    pub fn seconds_left(&self) -> u32 {
        self.left_ms.div_ceil(1000)
    }
}

impl Rules for Blitz {
    fn counters(&self) -> Vec<(Counter, u32)> {
        vec![(Counter::Seconds, self.seconds_left()), (Counter::BonusPercent, self.bonus_percent())]
    }

    fn ending(&self, _score: u32) -> Option<Ending> {
        (self.left_ms == 0).then_some(Ending::TimeUp)
    }

    fn bonus_percent(&self) -> u32 {
        BONUS_PERCENT_PER_MATCH * self.streak
    }

    fn pay_for_swap(&mut self, cascade: &mut Cascade) {
        self.streak = (self.streak + 1).min(MAX_STREAK);
        self.streak_ms = STREAK_MS;
        cascade.emit_counter(Counter::BonusPercent, self.bonus_percent());
    }

    fn pass_time(&mut self, milliseconds: u32, cascade: &mut Cascade) {
        let seconds_before = self.seconds_left();
        self.left_ms = self.left_ms.saturating_sub(milliseconds);
        if self.seconds_left() != seconds_before {
            cascade.emit_counter(Counter::Seconds, self.seconds_left());
        }
        self.streak_ms = self.streak_ms.saturating_sub(milliseconds);
        if self.streak_ms == 0 && self.streak > 0 {
            self.streak = 0;
            cascade.emit_counter(Counter::BonusPercent, 0);
        }
        if self.left_ms == 0 {
            cascade.finale(self);
        }
    }

    fn write(&self) -> Vec<(&'static str, Node)> {
        vec![("clock", Node::list([self.left_ms, self.streak, self.streak_ms]))]
    }
}

fn read(game: &Node) -> Result<Box<dyn Rules>, Problem> {
    let [left_ms, streak, streak_ms] = game.require("clock")?.numbers()?;
    Ok(Box::new(Blitz { left_ms, streak: streak.min(MAX_STREAK), streak_ms }))
}
