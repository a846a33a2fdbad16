//! The words for days, and for their challenges.

use super::{Text, Words};
use crate::logic::day::Day;
use crate::logic::today::Challenge;

impl Words {
    /// Such as "29 December 2026".
    pub fn date(self, day: Day) -> String {
        let (year, month, day) = day.date();
        self.format(Text::Date, &[&day, &self.listed(Text::Months, month as u32 - 1), &year])
    }

    pub fn month(self, day: Day) -> String {
        let (year, month, _) = day.date();
        self.format(Text::MonthOfYear, &[&self.listed(Text::Months, month as u32 - 1), &year])
    }

    /// From 0 for Monday.
    pub fn weekday(self, index: u32) -> &'static str {
        self.listed(Text::Weekdays, index)
    }

    pub fn challenge(self, challenge: Challenge) -> &'static str {
        self.get([Text::Chips, Text::Gems, Text::FiveInARow][challenge as usize])
    }

    fn listed(self, list: Text, index: u32) -> &'static str {
        self.get(list).split(' ').nth(index as usize).unwrap_or_default()
    }
}
