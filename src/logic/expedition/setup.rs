//! Everything that is chosen before a run, which is also everything that its code holds.

use super::{Design, Law, Relic};
use crate::logic::day::Day;
use crate::logic::gems::Tool;
use crate::logic::rng::named_seed;

pub const RANKS: u32 = 8;
/// After this many finished runs, every relic is unlocked.
pub const UNLOCKS: u32 = 4;

/// The law that each rank after the first adds. A rank keeps the laws of those below it.
const RANK_LAWS: [Law; RANKS as usize - 1] = [
    Law::OpeningSlag,
    Law::DeepPips,
    Law::Aftershock,
    Law::ColdStart,
    Law::HitsLightFuses,
    Law::TwoRelics,
    Law::NoRepeat,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub seed: u32,
    /// The difficulty, from 1.
    pub rank: u32,
    /// An index into [`Design::all`].
    pub design: usize,
    /// A crafted tool that takes the place of the design's second starting relic.
    pub tool: Option<Tool>,
    /// The run can find the relics that this many finished runs unlock.
    pub unlocks: u32,
}

impl Setup {
    /// The set-up that a new player has.
    pub fn plain(seed: u32) -> Setup {
        Setup { seed, rank: 1, design: 0, tool: None, unlocks: 0 }
    }

    /// The run that is the same for everyone on `day`. Its core and its relics change from day to day.
    pub fn daily(day: Day) -> Setup {
        let draw = |name: &str, choices: usize| named_seed(day.0, name) as usize % choices;
        Setup {
            design: draw("core", Design::all().len()),
            tool: Some(Tool::ALL[draw("tool", Tool::ALL.len())]),
            unlocks: UNLOCKS,
            ..Setup::plain(named_seed(day.0, "expedition"))
        }
    }

    pub fn starting_relics(&self) -> [&'static Relic; 2] {
        let [first, second] = Design::all()[self.design].relics;
        [first, self.tool.map(Relic::of_tool).filter(|&tool| tool != first).unwrap_or(second)]
    }

    /// The laws of this rank and of those below it, in that order from the lowest.
    pub fn rank_laws(&self) -> &'static [Law] {
        &RANK_LAWS[..self.rank as usize - 1]
    }
}
