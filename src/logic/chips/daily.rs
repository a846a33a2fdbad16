//! The daily puzzle. It is generated from the date, so every player gets the same one.

use super::{Level, Rung, Tier, generate, generate_clued};
use crate::logic::day::Day;
use crate::logic::rng::named_seed;
use crate::logic::search::Meter;

/// Monday 4 January 2027. The days before it keep the puzzles that they had, which have no clues.
const FIRST_WITH_CLUES: Day = Day(20_822);
/// Counted from Monday, which is 0.
const SATURDAY: u32 = 5;

pub async fn daily_level(meter: &Meter, day: Day) -> Level {
    let seed = named_seed(day.0, "daily");
    if day >= FIRST_WITH_CLUES {
        generate_clued(meter, Rung(day.since_monday()), seed).await
    } else {
        let tier = if day.since_monday() >= SATURDAY { Tier::Hard } else { Tier::Medium };
        generate(meter, tier, seed).await
    }
}
