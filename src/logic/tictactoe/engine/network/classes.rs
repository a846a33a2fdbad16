//! Sorts the lines through a cell into the classes for which the network has weights.
//!
//! In five in a row, a class is an exact arrangement of stones within four cells, as far as the first block on
//! each side. A line and its mirror image are one class. With other rules, the class is only the line's shape.

use crate::logic::tictactoe::Rules;
use crate::logic::tictactoe::engine::shape::{BLOCKED, Key, SHAPES, Shape, Shapes};

/// The number of ways in which one side of a cell can look: up to four cells, each empty or own.
const ARMS: usize = 1 + 2 + 4 + 8 + 16;
/// There is a class for each shape, and then one for each pair of arms.
pub const CLASSES: usize = SHAPES + ARMS * (ARMS + 1) / 2;

/// The class of every key.
pub fn classes(rules: Rules, shapes: &Shapes) -> Vec<u16> {
    let by_shape = |key: Key| shapes.of(key) as u16;
    let five_or_more = if rules.line == 5 { Shapes::new(Rules::FIVE) } else { None };
    let Some(five_or_more) = five_or_more else { return shapes.keys().map(by_shape).collect() };
    let detailed: Vec<u16> = five_or_more.keys().map(by_arms).collect();
    let class = |key: Key| {
        // The rule of exactly five looks one cell further each way, which adds a digit at both ends of the key.
        let inner = if rules.is_exact { key / 3 % Key::pow(3, 8) } else { key };
        let shape = shapes.of(key);
        let details_matter = (Shape::ShutOne..=Shape::Four).contains(&shape);
        if details_matter && shape == five_or_more.of(inner) {
            detailed[usize::from(inner)]
        } else {
            by_shape(key)
        }
    };
    shapes.keys().map(class).collect()
}

fn by_arms(key: Key) -> u16 {
    let behind = arm(key, [27, 9, 3, 1]);
    let ahead = arm(key, [81, 243, 729, 2187]);
    let (low, high) = (behind.min(ahead), behind.max(ahead));
    // The pairs are in the order of a triangular table.
    SHAPES as u16 + high * (high + 1) / 2 + low
}

/// Numbers one side of a cell from 0 to below [`ARMS`]. `places` are its digits, from the nearest outwards.
fn arm(key: Key, places: [Key; 4]) -> u16 {
    // The cells are written in binary after a leading 1, which tells arms of different lengths apart.
    let mut number = 1;
    for place in places {
        let digit = key / place % 3;
        if digit == BLOCKED {
            break;
        }
        number = 2 * number + digit;
    }
    number - 1
}
