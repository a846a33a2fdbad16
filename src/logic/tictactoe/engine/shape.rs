//! What a stone would make along one line.

use super::cells::MAX_REACH;
use crate::logic::tictactoe::Rules;

/// Each is defined by what one more stone can make of it, so the names, which are those of five in a row,
/// hold for other lengths too. In the pictures `*` is the new stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// `O.*.O` has no room.
    Dead,
    ShutOne,
    OpenOne,
    /// `OX*...`
    ShutTwo,
    /// `..X..*..`
    OpenTwo,
    /// `...X*...` can become an open three in three ways or more.
    WideTwo,
    /// `OXX*..` can become a four.
    ShutThree,
    /// `.XX.*.` can become an open four.
    OpenThree,
    /// `..XX*..` can do so in two ways.
    WideThree,
    /// `OXXX*.` can become five.
    Four,
    /// `.XXX*.` can do so in two ways, and only one can be blocked.
    OpenFour,
    Five,
}

pub const SHAPES: usize = Shape::ALL.len();

impl Shape {
    pub const ALL: [Shape; 12] = {
        use Shape::*;
        [
            Dead, ShutOne, OpenOne, ShutTwo, OpenTwo, WideTwo, ShutThree, OpenThree, WideThree, Four,
            OpenFour, Five,
        ]
    };

    /// The shape from which one more stone makes each shape in this many ways.
    fn leading_to(ways: [u8; SHAPES]) -> Shape {
        use Shape::*;
        let to = |shape: Shape| ways[shape as usize];
        let to_open_three = to(OpenThree) + to(WideThree);
        let ranked = [
            (OpenFour, to(Five) > 1),
            (Four, to(Five) > 0),
            (WideThree, to(OpenFour) > 1),
            (OpenThree, to(OpenFour) > 0),
            (ShutThree, to(Four) > 0),
            (WideTwo, to_open_three > 2),
            (OpenTwo, to_open_three > 0),
            (ShutTwo, to(ShutThree) > 0),
            (OpenOne, to(OpenTwo) + to(WideTwo) > 0),
            (ShutOne, to(ShutTwo) + to(OpenOne) + to(ShutOne) > 0),
        ];
        ranked.into_iter().find(|&(_, holds)| holds).map_or(Dead, |(shape, _)| shape)
    }
}

/// The cells to either side of one, as the digits of a number in base three.
pub type Key = u16;
const EMPTY: Key = 0;
pub const OWN: Key = 1;
/// By the other side, or by the edge.
pub const BLOCKED: Key = 2;

/// The shape of every key.
pub struct Shapes {
    table: Vec<Shape>,
    /// For each digit of a key: how far along the line its cell is, and its place value.
    pub digits: Vec<(i32, Key)>,
}

impl Shapes {
    /// `None` if lines are too long for a table.
    pub fn new(rules: Rules) -> Option<Shapes> {
        // To tell five from six takes one more cell.
        let reach = if rules.is_exact { rules.line } else { rules.line - 1 };
        if reach > MAX_REACH {
            return None;
        }
        let offsets = (-reach..=reach).filter(|&far| far != 0);
        let digits: Vec<(i32, Key)> =
            offsets.zip(0..).map(|(far, index)| (far, Key::pow(3, index))).collect();
        let (before, after) = digits.split_at(reach as usize);
        let mut table = vec![Shape::Dead; 3usize.pow(digits.len() as u32)];
        // One more stone makes a higher key, so going down finds its shape ready.
        for key in (0..table.len() as Key).rev() {
            let is_own = |&&(_, place): &&(i32, Key)| key / place % 3 == OWN;
            let run =
                before.iter().rev().take_while(is_own).count() + 1 + after.iter().take_while(is_own).count();
            let mut ways = [0; SHAPES];
            for (_, place) in digits.iter().filter(|&(_, place)| key / place % 3 == EMPTY) {
                ways[table[(key + OWN * place) as usize] as usize] += 1;
            }
            table[key as usize] =
                if rules.wins_with(run as i32) { Shape::Five } else { Shape::leading_to(ways) };
        }
        Some(Shapes { table, digits })
    }

    pub fn of(&self, key: Key) -> Shape {
        self.table[key as usize]
    }
}
