//! The eight boards, one for each of Quest's tools.

use crate::logic::chips::{Cells, Stats};
use crate::logic::gems::Tool;

/// Each board favours different stats, so it matters where a fragment goes.
const DESIGNS: [(&str, [u32; 4]); 8] = [
    ("###/###/###", [20, 10, 10, 10]),
    ("#..#/####/.##./####", [12, 28, 14, 12]),
    (".###./#####/#####/.###.", [16, 16, 40, 20]),
    ("#######/#######/.###.../.###...", [56, 20, 24, 20]),
    ("..##../.####./.####./.####./.####./######", [30, 60, 28, 26]),
    (".####./######/######/######/.####./..##..", [70, 30, 44, 30]),
    ("###..###/###..###/###..###/########/.######.", [36, 40, 56, 72]),
    ("#######/#######/.#####./..###../.#####./#######/.#...#.", [60, 76, 54, 50]),
];

/// Named by the tool it crafts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blueprint(pub Tool);

impl Blueprint {
    pub const IDS: &[&str] = Tool::KEYWORDS;

    /// In the order they are offered.
    pub fn all() -> impl DoubleEndedIterator<Item = Blueprint> {
        Tool::ALL.into_iter().map(Blueprint)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn id(self) -> &'static str {
        Blueprint::IDS[self.index()]
    }

    pub fn from_id(id: &str) -> Option<Blueprint> {
        Blueprint::all().find(|blueprint| blueprint.id() == id)
    }

    pub fn board(self) -> Cells {
        Cells::from_picture(DESIGNS[self.index()].0)
    }

    pub fn caps(self) -> Stats {
        Stats(DESIGNS[self.index()].1)
    }
}
