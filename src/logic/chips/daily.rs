//! Each day's puzzle.

use super::{Level, Rung, Tier, generate, generate_clued};
use crate::logic::day::Day;
use crate::logic::rng::named_seed;
use crate::logic::search::Meter;

/// Monday 4 January 2027. The days before it keep the puzzles that they had, which have no clues.
const FIRST_WITH_CLUES: Day = Day(20_822);

pub async fn daily_level(meter: &Meter, day: Day) -> Level {
    let seed = named_seed(day.0, "daily");
    if day >= FIRST_WITH_CLUES {
        generate_clued(meter, Rung(day.since_monday()), seed).await
    } else {
        generate(meter, if day.since_monday() >= 5 { Tier::Hard } else { Tier::Medium }, seed).await
    }
}
