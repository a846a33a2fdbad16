//! The words for dates and for the daily challenges.

use super::{Text, Words};
use crate::logic::day::Day;
use crate::logic::today::Challenge;

impl Words {
    /// A full date, such as "29 December 2026".
    pub fn date(self, day: Day) -> String {
        let (year, month, day) = day.date();
        self.format(Text::Date, &[&day, &self.listed(Text::Months, month as u32 - 1), &year])
    }

    /// The month and year of `day`, such as "December 2026".
    pub fn month(self, day: Day) -> String {
        let (year, month, _) = day.date();
        self.format(Text::MonthOfYear, &[&self.listed(Text::Months, month as u32 - 1), &year])
    }

    /// The name of a day of the week. Monday has index 0.
    pub fn weekday(self, index: u32) -> &'static str {
        self.listed(Text::Weekdays, index)
    }

    pub fn challenge(self, challenge: Challenge) -> &'static str {
        self.get(match challenge {
            Challenge::Forge => Text::Forge,
            Challenge::Chips => Text::Chips,
            Challenge::Gems => Text::Gems,
            Challenge::Five => Text::FiveInARow,
        })
    }

    /// The word at `index` in a string that is a list separated by spaces.
    fn listed(self, list: Text, index: u32) -> &'static str {
        self.get(list).split(' ').nth(index as usize).unwrap_or_default()
    }
}
