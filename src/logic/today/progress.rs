//! A player's results, streak and pay.

use std::collections::BTreeMap;

use super::{Attempt, Challenge, Days, Outcome, stars_after};
use crate::logic::chips::{self, Puzzle};
use crate::logic::day::Day;
use crate::logic::gems::{self, Ending};
use crate::logic::grid::Pos;

/// A day pays for this long, itself included.
pub const PAID_DAYS: u32 = 7;

pub enum Command {
    /// A challenge is being opened on this date.
    SetDate(Day),
    /// The rest are of a day's five-in-a-row problem.
    Moves(Day, Vec<Pos>),
    /// A wrong move, which is taken back, or a hint.
    Slip(Day),
    Solve(Day),
}

#[derive(Debug, PartialEq)]
pub struct Refusal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// When a challenge was last opened. Results count as of then, so midnight makes no game late.
    pub date: Day,
    pub outcomes: BTreeMap<(Day, Challenge), Outcome>,
    /// The problems that are begun and not solved.
    pub attempts: BTreeMap<Day, Attempt>,
    /// The days with a result that was not late.
    pub on_time: Days,
    /// The days on which Chips was solved before saves kept results.
    pub earlier_chips: Days,
    /// The days that have earned a fragment with their first result, and another with all three.
    pub days_paid: u32,
    pub sweeps_paid: u32,
}

impl Progress {
    pub fn outcome(&self, day: Day, challenge: Challenge) -> Option<Outcome> {
        if challenge == Challenge::Chips && self.earlier_chips.contains(day) {
            return Some(Outcome { stars: 0, figure: 0, is_late: false });
        }
        self.outcomes.get(&(day, challenge)).copied()
    }

    /// The challenges of `day` that have no result.
    pub fn open_on(&self, day: Day) -> Vec<Challenge> {
        Challenge::ALL.into_iter().filter(|&challenge| self.outcome(day, challenge).is_none()).collect()
    }

    pub fn is_begun(&self) -> bool {
        self.date != Day::default() || self.days_paid > 0
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::SetDate(date) => self.date = date,
            Command::Moves(day, moves) => {
                let attempt = self.attempt_mut(day)?;
                let changed = Attempt { moves, slips: attempt.slips };
                *attempt = Some(changed).filter(|changed| changed.is_legal(day)).ok_or(Refusal)?;
            }
            Command::Slip(day) => {
                let attempt = self.attempt_mut(day)?;
                attempt.slips = attempt.slips.saturating_add(1);
                attempt.moves.truncate(attempt.moves.len() / 2 * 2);
            }
            Command::Solve(day) => {
                let attempt = self.attempts.remove(&day).ok_or(Refusal)?;
                self.record(day, Challenge::Five, stars_after(attempt.slips), attempt.slips);
            }
        }
        Ok(())
    }

    /// Once the problem has a result, what is tried on it is not kept.
    fn attempt_mut(&mut self, day: Day) -> Result<&mut Attempt, Refusal> {
        if self.outcome(day, Challenge::Five).is_some() {
            return Err(Refusal);
        }
        Ok(self.attempts.entry(day).or_default())
    }

    /// Takes the results of the daily games that are finished. Repeating this changes nothing.
    pub fn gather(&mut self, chips: &chips::Progress, gems: &gems::Progress) {
        for (puzzle, game) in chips.games.iter().filter(|(_, game)| game.solved) {
            if let Puzzle::Daily(day) = *puzzle {
                self.record(day, Challenge::Chips, game.stars(None), game.milliseconds);
            }
        }
        for (mode, game) in &gems.games {
            if let Some(day) = mode.day
                && let Some(Ending::Won { stars }) = game.ending()
            {
                self.record(day, Challenge::Gems, stars, game.now().score);
            }
        }
    }

    fn record(&mut self, day: Day, challenge: Challenge, stars: u32, figure: u32) {
        let open = self.open_on(day);
        if !open.contains(&challenge) {
            return;
        }
        let age = day.days_until(self.date);
        self.outcomes.insert((day, challenge), Outcome { stars, figure, is_late: age > 0 });
        if age == 0 {
            self.on_time.insert(day);
        }
        if age < PAID_DAYS && open.len() == Challenge::ALL.len() {
            self.days_paid = self.days_paid.saturating_add(1);
        }
        if age < PAID_DAYS && open.len() == 1 {
            self.sweeps_paid = self.sweeps_paid.saturating_add(1);
        }
    }
}
