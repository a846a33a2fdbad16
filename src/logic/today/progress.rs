//! A player's results in the daily challenges, with the streak and the rewards that follow from them.
//!
//! The games know nothing of Today. It watches them instead: after every command it notes which daily games
//! have been begun and which have ended, and judges those by the date.

use super::{Challenge, Days, Outcome};
use crate::logic::chips::{self, Puzzle};
use crate::logic::day::Day;
use crate::logic::forge;
use crate::logic::gems::{self, Ending};
use crate::logic::sorted_map::SortedMap;
use crate::logic::tictactoe::Attempts;

/// A day's challenges earn fragments for this many days, counting the day itself.
pub const EARNING_DAYS: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The challenges that were begun on their own day and have no result yet. Each is on time until the end
    /// of the next day, so that midnight makes no game late.
    pub begun: Vec<(Day, Challenge)>,
    pub outcomes: SortedMap<(Day, Challenge), Outcome>,
    /// The attempts at each day's five-in-a-row problem. Chips and Gems keep their daily games themselves.
    pub attempts: Attempts<Day>,
    pub forges: forge::Attempts,
    /// The days with a result that was not late.
    pub on_time: Days,
    /// The days on which Chips was solved before saves kept results.
    pub legacy_chips_days: Days,
    /// How many days have earned a fragment for their first result.
    pub days_earned: u32,
    /// How many days have earned a second fragment for a result in all three extras.
    pub full_days_earned: u32,
}

/// What Today needs to know about one daily game.
struct DailyGame {
    day: Day,
    challenge: Challenge,
    /// `None` while the game is under way.
    result: Option<GameResult>,
}

/// How a daily game has ended. The fields are those of [`Outcome`].
struct GameResult {
    stars: u32,
    metric: Option<u32>,
}

impl Progress {
    pub fn outcome(&self, day: Day, challenge: Challenge) -> Option<Outcome> {
        if challenge == Challenge::Chips && self.legacy_chips_days.contains(day) {
            return Some(Outcome { stars: 0, metric: None, is_late: false });
        }
        self.outcomes.get(&(day, challenge)).copied()
    }

    /// The challenges of `day` that have no result.
    pub fn unfinished_on(&self, day: Day) -> Vec<Challenge> {
        let challenges = Challenge::all_on(day).iter().copied();
        challenges.filter(|&challenge| self.outcome(day, challenge).is_none()).collect()
    }

    pub fn has_a_result_on(&self, day: Day) -> bool {
        Challenge::ALL.into_iter().any(|challenge| self.outcome(day, challenge).is_some())
    }

    pub fn has_all_extras_on(&self, day: Day) -> bool {
        Challenge::EXTRAS.into_iter().all(|challenge| self.outcome(day, challenge).is_some())
    }

    /// Whether the player has ever opened a daily challenge.
    pub fn has_ever_played(&self) -> bool {
        !self.begun.is_empty()
            || !self.attempts.is_empty()
            || !self.forges.list.is_empty()
            || !self.outcomes.is_empty()
            || self.days_earned > 0
    }

    /// Whether the challenge's result was late, or else would be if it came on the date `today`.
    ///
    /// A day after `today` is never late. That case arises when the player began the day, and then the local date
    /// moved back.
    pub fn is_late(&self, day: Day, challenge: Challenge, today: Day) -> bool {
        if let Some(outcome) = self.outcome(day, challenge) {
            return outcome.is_late;
        }
        let days_of_grace = if self.begun.contains(&(day, challenge)) { 1 } else { 0 };
        day.days_until(today) > days_of_grace
    }

    /// Notes the daily games that are begun, and takes the results of those that have ended. Repeating this
    /// on the same date changes nothing.
    pub fn record_results(&mut self, chips: &chips::Progress, gems: &gems::Progress, today: Day) {
        for DailyGame { day, challenge, result } in self.daily_games(chips, gems) {
            if self.outcome(day, challenge).is_some() {
                continue;
            }
            if today <= day && !self.begun.contains(&(day, challenge)) {
                self.begun.push((day, challenge));
            }
            if let Some(GameResult { stars, metric }) = result {
                let outcome = Outcome { stars, metric, is_late: self.is_late(day, challenge, today) };
                self.record_outcome(day, challenge, outcome, today);
            }
        }
        self.begun.retain(|&(day, _)| day.days_until(today) <= 1);
    }

    /// Drops the daily games that were only looked at, so that browsing the calendar stores nothing.
    /// A game that was begun on its own day stays while it is on time, since its clock has started.
    pub fn drop_unplayed(&self, chips: &mut chips::Progress, gems: &mut gems::Progress) {
        chips.games.retain(|(puzzle, game)| match *puzzle {
            Puzzle::Daily(day) => !game.is_untouched() || self.begun.contains(&(day, Challenge::Chips)),
            _ => true,
        });
        gems.games.retain(|(mode, game)| match mode.day {
            Some(day) => game.now().turn > 0 || self.begun.contains(&(day, Challenge::Gems)),
            None => true,
        });
    }

    fn daily_games(&self, chips: &chips::Progress, gems: &gems::Progress) -> Vec<DailyGame> {
        let mut daily_games = Vec::new();
        for (day, game) in chips.daily_games() {
            let result =
                game.solved.then(|| GameResult { stars: game.stars(None), metric: game.milliseconds });
            daily_games.push(DailyGame { day, challenge: Challenge::Chips, result });
        }
        for (mode, game) in &gems.games {
            if let Some(day) = mode.day {
                let result = match game.ending() {
                    Some(Ending::Won { stars }) => Some(GameResult { stars, metric: Some(game.now().score) }),
                    _ => None,
                };
                daily_games.push(DailyGame { day, challenge: Challenge::Gems, result });
            }
        }
        for (&day, attempt) in self.attempts.iter() {
            let result = attempt
                .is_solved()
                .then(|| GameResult { stars: attempt.stars(), metric: Some(attempt.slips) });
            daily_games.push(DailyGame { day, challenge: Challenge::Five, result });
        }
        for attempt in &self.forges.list {
            if let Some(bout) = &attempt.first {
                let damage = bout.damage();
                let result = bout
                    .is_over()
                    .then(|| GameResult { stars: attempt.stars_for(damage), metric: Some(damage) });
                daily_games.push(DailyGame { day: attempt.forge.day(), challenge: Challenge::Forge, result });
            }
        }
        daily_games
    }

    fn record_outcome(&mut self, day: Day, challenge: Challenge, outcome: Outcome, today: Day) {
        let is_first_of_the_day = !self.has_a_result_on(day);
        self.outcomes.insert((day, challenge), outcome);
        self.begun.retain(|&other| other != (day, challenge));
        if !outcome.is_late {
            self.on_time.insert(day);
        }
        if day.days_until(today) >= EARNING_DAYS {
            return;
        }
        if is_first_of_the_day {
            self.days_earned = self.days_earned.saturating_add(1);
        }
        if challenge != Challenge::Forge && self.has_all_extras_on(day) {
            self.full_days_earned = self.full_days_earned.saturating_add(1);
        }
    }
}
