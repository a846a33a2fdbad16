//! Classifies what a new stone would make along one line, such as an open three or a four.
//!
//! Every arrangement of the nearby cells is classified once, into a table, so the search needs only a
//! look-up.

use super::cells::MAX_REACH;
use crate::logic::tictactoe::Rules;

/// What a stone makes along one line, from weakest to strongest.
///
/// Each shape is defined by what one more stone can turn it into. The names are those of five in a row, but
/// the definitions hold for other lengths too. In the pictures, `*` is the new stone, `X` a stone of the same
/// side and `O` a stone of the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// `O.*.O` has no room to become five.
    Dead,
    ShutOne,
    OpenOne,
    /// `OX*...` can become a shut three.
    ShutTwo,
    /// `..X..*..` can become an open three.
    OpenTwo,
    /// `...X*...` can become an open three in three ways or more.
    WideTwo,
    /// `OXX*..` can become a four.
    ShutThree,
    /// `.XX.*.` can become an open four.
    OpenThree,
    /// `..XX*..` can become an open four in two ways.
    WideThree,
    /// `OXXX*.` can become five.
    Four,
    /// `.XXX*.` can become five in two ways, and only one of them can be blocked.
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

    /// Classifies a line by its successors. `ways` counts, for each shape, the cells on which one more stone
    /// would turn the line into that shape.
    fn from_successors(ways: [u8; SHAPES]) -> Shape {
        use Shape::*;
        let ways_to = |shape: Shape| ways[shape as usize];
        let ways_to_open_three = ways_to(OpenThree) + ways_to(WideThree);
        if ways_to(Five) > 1 {
            OpenFour
        } else if ways_to(Five) > 0 {
            Four
        } else if ways_to(OpenFour) > 1 {
            WideThree
        } else if ways_to(OpenFour) > 0 {
            OpenThree
        } else if ways_to(Four) > 0 {
            ShutThree
        } else if ways_to_open_three > 2 {
            WideTwo
        } else if ways_to_open_three > 0 {
            OpenTwo
        } else if ways_to(ShutThree) > 0 {
            ShutTwo
        } else if ways_to(OpenTwo) + ways_to(WideTwo) > 0 {
            OpenOne
        } else if ways_to(ShutTwo) + ways_to(OpenOne) + ways_to(ShutOne) > 0 {
            ShutOne
        } else {
            Dead
        }
    }
}

/// The contents of the cells on both sides of a cell, along one line, as a number in base three. Each digit
/// is [`EMPTY`], [`OWN`] or [`BLOCKED`].
pub type Key = u16;
const EMPTY: Key = 0;
pub const OWN: Key = 1;
/// The cell holds a stone of the opponent, or lies off the board.
pub const BLOCKED: Key = 2;

/// One digit of a [`Key`].
#[derive(Clone, Copy)]
pub struct Digit {
    /// How far along the line the digit's cell lies. It is negative for the cells behind.
    pub distance: i32,
    /// The digit's place value, which is a power of three.
    pub place: Key,
}

/// Takes one from a number in base three, whose lowest digit comes first.
fn count_down(values: &mut [Key]) {
    for value in values {
        if *value > 0 {
            *value -= 1;
            return;
        }
        *value = 2;
    }
}

/// The table that gives the shape for every key.
pub struct Shapes {
    table: Box<[Shape]>,
    /// How many cells a key covers on each side.
    pub reach: i32,
    pub digits: Vec<Digit>,
}

impl Shapes {
    /// Fills the table by dynamic programming. Returns `None` if lines are too long for a table.
    pub fn new(rules: Rules) -> Option<Shapes> {
        // Telling exactly five from six takes one more cell on each side.
        let reach = if rules.is_exact { rules.line } else { rules.line - 1 };
        if reach > MAX_REACH {
            return None;
        }
        let distances = (-reach..=reach).filter(|&distance| distance != 0);
        let digits: Vec<Digit> = distances
            .zip(0..)
            .map(|(distance, index)| Digit { distance, place: Key::pow(3, index) })
            .collect();
        let mut table = vec![Shape::Dead; 3usize.pow(digits.len() as u32)];
        // Adding a stone always makes a higher key, so counting down finds every successor already filled in.
        // The digits are counted down beside the key, because dividing them out of it would take most of the time.
        let mut values = vec![BLOCKED; digits.len()];
        for key in (0..table.len()).rev() {
            let (behind, ahead) = values.split_at(reach as usize);
            let own_behind = behind.iter().rev().take_while(|&&value| value == OWN).count();
            let own_ahead = ahead.iter().take_while(|&&value| value == OWN).count();
            let mut ways = [0; SHAPES];
            for index in 0..digits.len() {
                if values[index] == EMPTY {
                    ways[table[key + usize::from(OWN * digits[index].place)] as usize] += 1;
                }
            }
            let wins = rules.wins_with((own_behind + 1 + own_ahead) as i32);
            table[key] = if wins { Shape::Five } else { Shape::from_successors(ways) };
            count_down(&mut values);
        }
        Some(Shapes { table: table.into(), reach, digits })
    }

    #[inline(always)]
    pub fn is_three_or_more(&self, key: Key) -> bool {
        self.of(key) as u8 >= Shape::ShutThree as u8
    }

    pub fn keys(&self) -> std::ops::Range<Key> {
        0..self.table.len() as Key
    }

    #[inline(always)]
    pub fn of(&self, key: Key) -> Shape {
        self.table[key as usize]
    }
}
