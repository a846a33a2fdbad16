//! Calendar days.

/// Days since 1970-01-01, in the player's own time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// Year, month and day of the month.
    pub fn date(self) -> (u64, u64, u64) {
        // Years counted from March end with the leap day, which keeps the months regular.
        let days = u64::from(self.0) + 719_468;
        let era = days / 146_097;
        let day_of_era = days % 146_097;
        let year = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - (365 * year + year / 4 - year / 100);
        let from_march = (5 * day_of_year + 2) / 153;
        let month = (from_march + 2) % 12 + 1;
        (era * 400 + year + u64::from(month <= 2), month, day_of_year - (153 * from_march + 2) / 5 + 1)
    }

    /// 0 if `later` is not.
    pub fn days_until(self, later: Day) -> u32 {
        later.0.saturating_sub(self.0)
    }

    /// Its number, for weeks that start on a Monday.
    pub fn week(self) -> u32 {
        self.0 / 7 + u32::from(self.0 % 7 >= 4)
    }

    pub fn first_of_month(self) -> Day {
        let (_, _, day_of_month) = self.date();
        Day(self.0.saturating_sub(day_of_month as u32 - 1))
    }

    /// The first day of the month before.
    pub fn month_before(self) -> Day {
        Day(self.first_of_month().0.saturating_sub(1)).first_of_month()
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Day> {
        let first = self.first_of_month();
        (first.0..=u32::MAX).map(Day).take_while(move |day| day.first_of_month() == first)
    }

    pub fn since_monday(self) -> u32 {
        // Day 0 was a Thursday.
        (self.0 % 7 + 3) % 7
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
