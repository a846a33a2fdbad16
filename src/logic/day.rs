//! Calendar days, for the daily puzzles and their calendar.

/// The Gregorian calendar repeats every 400 years. That period is called an era here.
const DAYS_IN_ERA: u64 = 146_097;
/// The days from 1 March of the year 0 to 1 January 1970.
const DAYS_BEFORE_1970: u64 = 719_468;
/// Day 0 was a Thursday, three days after a Monday.
const WEEKDAY_OF_DAY_0: u32 = 3;

/// Days since 1970-01-01, in the player's own time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The year, the month and the day of the month, by Howard Hinnant's `civil_from_days` algorithm.
    pub fn date(self) -> (u64, u64, u64) {
        // Years are counted from March here. The leap day then comes last, and moves no other day.
        let days = u64::from(self.0) + DAYS_BEFORE_1970;
        let era = days / DAYS_IN_ERA;
        let day_of_era = days % DAYS_IN_ERA;
        // There is a leap day every 4 years, except every 100, but again every 400.
        let leap_days = day_of_era / 1460 - day_of_era / 36_524 + day_of_era / (DAYS_IN_ERA - 1);
        let year_of_era = (day_of_era - leap_days) / 365;
        let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
        // From March on, month lengths repeat every five months, which have 153 days.
        let months_since_march = (5 * day_of_year + 2) / 153;
        let day_of_month = day_of_year - (153 * months_since_march + 2) / 5 + 1;
        let month = (months_since_march + 2) % 12 + 1;
        let mut year = era * 400 + year_of_era;
        if month <= 2 {
            year += 1;
        }
        (year, month, day_of_month)
    }

    /// The number of days from this one to `later`, or 0 if `later` is earlier.
    pub fn days_until(self, later: Day) -> u32 {
        later.0.saturating_sub(self.0)
    }

    /// The number of this day's week. Weeks start on Monday.
    pub fn week(self) -> u32 {
        // The whole weeks are taken out first, so that the sum cannot overflow.
        self.0 / 7 + (self.0 % 7 + WEEKDAY_OF_DAY_0) / 7
    }

    pub fn first_of_month(self) -> Day {
        let (_, _, day_of_month) = self.date();
        Day(self.0.saturating_sub(day_of_month as u32 - 1))
    }

    /// The first day of the month before.
    pub fn month_before(self) -> Day {
        Day(self.first_of_month().0.saturating_sub(1)).first_of_month()
    }

    /// Every day of the month that this day is in.
    pub fn month(self) -> impl Iterator<Item = Day> {
        let first = self.first_of_month();
        (first.0..=u32::MAX).map(Day).take_while(move |day| day.first_of_month() == first)
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn since_monday(self) -> u32 {
        (self.0 % 7 + WEEKDAY_OF_DAY_0) % 7
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use chrono::Datelike;

    #[test]
    fn dates_agree_with_chrono() {
        for (number, date) in chrono::DateTime::UNIX_EPOCH.date_naive().iter_days().take(60_000).enumerate() {
            let day = Day(number as u32);
            assert_eq!(day.date(), (date.year() as u64, date.month().into(), date.day().into()));
            assert_eq!(day.since_monday(), date.weekday().num_days_from_monday());
        }
    }
}
