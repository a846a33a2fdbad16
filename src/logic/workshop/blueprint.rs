//! The eight boards, one for each of Quest's tools.

use crate::logic::chips::{Cells, Stats};
use crate::logic::gems::Tool;

struct Design {
    /// The board's rows, separated by slashes, with `#` for a socket.
    picture: &'static str,
    /// The power, stamina, charge and luck that set the board's rivets.
    marks: [u32; 4],
}

/// The designs, in the order of [`Tool::ALL`]. Each favours different stats, so it matters where a fragment goes.
///
/// A board's marks add up to just more than superb fragments can carry on it, so nobody can set all four rivets.
/// Common fragments can set one, fine ones two, and superb ones three.
const DESIGNS: [Design; 8] = [
    Design { picture: "###/###/###", marks: [14, 17, 16, 17] },
    Design { picture: "#..#/####/.##./####", marks: [22, 18, 22, 23] },
    Design { picture: ".###./#####/#####/.###.", marks: [30, 30, 24, 29] },
    Design { picture: "#######/#######/.###.../.###...", marks: [38, 36, 36, 31] },
    Design { picture: "..##../.####./.####./.####./.####./######", marks: [46, 37, 43, 43] },
    Design { picture: ".####./######/######/######/.####./..##..", marks: [44, 54, 49, 50] },
    Design { picture: "###..###/###..###/###..###/########/.######.", marks: [58, 62, 55, 50] },
    Design { picture: "#######/#######/.#####./..###../.#####./#######/.#...#.", marks: [66, 69, 56, 62] },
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

    pub fn marks(self) -> Stats {
        Stats(DESIGNS[self.index()].marks)
    }
}
