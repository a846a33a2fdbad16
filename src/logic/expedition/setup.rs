//! Everything that is chosen before a run, which is also everything that its code holds.

use std::sync::LazyLock;

use super::{Law, Relic, table};
use crate::logic::chips::Cells;
use crate::logic::day::Day;
use crate::logic::gems::Tool;
use crate::logic::grid::pos;
use crate::logic::rng::named_seed;

pub const RANKS: u32 = 8;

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

static DESIGNS: LazyLock<Vec<Design>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/cores.tsv")), Design::read)
});

/// A core to start with, which is a row of cores.tsv.
#[derive(Debug)]
pub struct Design {
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    pub sockets: Cells,
    pub health: u32,
    /// The design is earned by beating this many guardians in one run.
    pub guardians_needed: u32,
}

impl Design {
    pub fn all() -> &'static [Design] {
        &DESIGNS
    }

    fn read([name, picture, health, guardians]: [&'static str; 4]) -> Option<Design> {
        // The core starts clear of the frame's edge, so that it can grow on every side.
        let sockets = Cells::from_picture(picture).shifted(pos(1, 1));
        Some(Design {
            name,
            sockets,
            health: health.parse().ok()?,
            guardians_needed: guardians.parse().ok()?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub seed: u32,
    /// The difficulty, from 1.
    pub rank: u32,
    /// An index into [`Design::all`].
    pub design: usize,
    /// The two starting relics.
    pub tools: [Tool; 2],
}

impl Setup {
    /// The set-up that a new player has.
    pub fn plain(seed: u32) -> Setup {
        Setup { seed, rank: 1, design: 0, tools: [Tool::Hammer, Tool::Keg] }
    }

    /// The run that is the same for everyone on `day`. Its core and its relics change from day to day.
    pub fn daily(day: Day) -> Setup {
        let draw = |name: &str, choices: usize| named_seed(day.0, name) as usize % choices;
        let first = draw("first tool", Tool::ALL.len());
        let second = (first + 1 + draw("second tool", Tool::ALL.len() - 1)) % Tool::ALL.len();
        Setup {
            design: draw("core", Design::all().len()),
            tools: [Tool::ALL[first], Tool::ALL[second]],
            ..Setup::plain(named_seed(day.0, "expedition"))
        }
    }

    pub fn starting_relics(&self) -> [&'static Relic; 2] {
        self.tools.map(Relic::of_tool)
    }

    /// The laws of this rank and of those below it, in that order from the lowest.
    pub fn rank_laws(&self) -> &'static [Law] {
        &RANK_LAWS[..self.rank as usize - 1]
    }
}
