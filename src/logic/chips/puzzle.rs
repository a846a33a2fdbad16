//! Where levels come from: the campaigns, the generators, and people.

use super::{Level, Tier};
use crate::logic::campaign::Stage;
use crate::logic::day::Day;
use crate::logic::rng::named_seed;

/// The shipped levels in playing order. The build script lists them.
pub const STAGES: &[Stage] = include!(concat!(env!("OUT_DIR"), "/chips_levels.rs"));
pub const STATS_CHAPTER: &str = "stats";

/// The two series of levels that unlock separately: the main campaign, and the chapter about stats.
pub fn tracks() -> [&'static [Stage]; 2] {
    let main_length = STAGES.iter().take_while(|stage| stage.chapter != STATS_CHAPTER).count();
    let (main, stats) = STAGES.split_at(main_length);
    [main, stats]
}

pub fn track_of(stage: Stage) -> &'static [Stage] {
    let [main, stats] = tracks();
    if stage.chapter == STATS_CHAPTER { stats } else { main }
}

pub fn stage_level(stage: Stage) -> Level {
    stage.read_with(Level::from_file)
}

/// Names a level by where it came from. The player has at most one game for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    Campaign(Stage),
    Endless(Tier),
    Daily(Day),
    /// A level that the player made, by its id in the library.
    Own(u32),
    /// From a code, a link or a file, by a hash of the level.
    Shared(u32),
}

impl Puzzle {
    /// The id under which the save keeps this puzzle's game. It must not change between releases.
    pub fn id(self) -> String {
        match self {
            Puzzle::Campaign(stage) => format!("level/{}", stage.id),
            Puzzle::Endless(tier) => format!("endless/{}", tier.keyword()),
            Puzzle::Daily(day) => format!("daily/{}", day.0),
            Puzzle::Own(id) => format!("own/{id}"),
            Puzzle::Shared(hash) => format!("shared/{hash}"),
        }
    }

    pub fn from_id(id: &str) -> Option<Puzzle> {
        match id.split_once('/')? {
            ("level", stage) => Stage::find(STAGES, stage).map(Puzzle::Campaign),
            ("endless", _) => Tier::ALL.into_iter().map(Puzzle::Endless).find(|puzzle| puzzle.id() == id),
            ("daily", day) => day.parse().ok().map(Day).map(Puzzle::Daily),
            ("own", id) => id.parse().ok().map(Puzzle::Own),
            ("shared", hash) => hash.parse().ok().map(Puzzle::Shared),
            _ => None,
        }
    }

    pub fn shared(level: &Level) -> Puzzle {
        Puzzle::Shared(named_seed(0, &level.to_code()))
    }
}
