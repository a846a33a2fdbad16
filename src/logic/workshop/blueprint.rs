//! The eight boards, one for each of Quest's tools.

use crate::logic::chips::{Cells, Stats};
use crate::logic::gems::Tool;

struct Design {
    /// The board's rows, separated by slashes, with `#` for a socket.
    picture: &'static str,
    /// The most power, stamina, charge and luck that the board can give.
    caps: [u32; 4],
}

/// The designs, in the order of [`Tool::ALL`]. Each favours different stats, so it matters where a fragment
/// goes.
const DESIGNS: [Design; 8] = [
    Design { picture: "###/###/###", caps: [20, 10, 10, 10] },
    Design { picture: "#..#/####/.##./####", caps: [12, 28, 14, 12] },
    Design { picture: ".###./#####/#####/.###.", caps: [16, 16, 40, 20] },
    Design { picture: "#######/#######/.###.../.###...", caps: [56, 20, 24, 20] },
    Design { picture: "..##../.####./.####./.####./.####./######", caps: [30, 60, 28, 26] },
    Design { picture: ".####./######/######/######/.####./..##..", caps: [70, 30, 44, 30] },
    Design { picture: "###..###/###..###/###..###/########/.######.", caps: [36, 40, 56, 72] },
    Design { picture: "#######/#######/.#####./..###../.#####./#######/.#...#.", caps: [60, 76, 54, 50] },
];

/// A Workshop board, identified by the tool that it crafts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blueprint(pub Tool);

impl Blueprint {
    pub const IDS: &[&str] = Tool::KEYWORDS;

    /// Every blueprint, in the order in which they are offered.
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
        Cells::from_picture(DESIGNS[self.index()].picture)
    }

    pub fn caps(self) -> Stats {
        Stats(DESIGNS[self.index()].caps)
    }
}
