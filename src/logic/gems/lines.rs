//! Finds lines of three or more, and the special gems they make.

use super::{Board, Cell, Colour, Special};
use crate::logic::grid::Pos;
use crate::logic::order::Order;

struct Line {
    colour: Colour,
    step: Pos,
    cells: Vec<Pos>,
}

/// Lines that share gems, taken as one.
pub struct Match {
    pub cells: Vec<Pos>,
    /// The special gem it leaves, and where.
    pub makes: Option<(Pos, Cell)>,
}

/// A special gem appears on one of the `swapped` cells if its match has one.
pub fn matches(board: &Board, swapped: &[Pos]) -> Vec<Match> {
    let mut groups: Vec<Vec<Line>> = Vec::new();
    for line in lines(board) {
        let crosses = |group: &mut Vec<Line>| {
            group.iter().any(|other| other.cells.iter().any(|cell| line.cells.contains(cell)))
        };
        let mut joined: Vec<Line> = groups.extract_if(.., crosses).flatten().collect();
        joined.push(line);
        groups.push(joined);
    }
    groups.iter().map(|group| as_match(group, swapped)).collect()
}

fn lines(board: &Board) -> Vec<Line> {
    let mut lines = Vec::new();
    for (start, cell) in board.cells.iter() {
        let Some(colour) = cell.colour() else { continue };
        for step in [Pos::RIGHT, Pos::DOWN] {
            let same = |&distance: &i32| board.at(start + step.times(distance)).colour() == Some(colour);
            if same(&1) && same(&2) && !same(&-1) {
                let cells = (0..).take_while(same).map(|distance| start + step.times(distance)).collect();
                lines.push(Line { colour, step, cells });
            }
        }
    }
    lines
}

fn as_match(group: &[Line], swapped: &[Pos]) -> Match {
    let mut cells: Vec<Pos> = group.iter().flat_map(|line| line.cells.iter().copied()).collect();
    cells.order();
    let crossing = cells.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    cells.dedup();

    let first = &group[0];
    let special = match group.iter().map(|line| line.cells.len()).max() {
        Some(5..) => Some(Cell::Prism),
        _ if crossing.is_some() => Some(Cell::Gem(first.colour, Some(Special::Bomb))),
        Some(4) if first.step == Pos::RIGHT => Some(Cell::Gem(first.colour, Some(Special::Row))),
        Some(4) => Some(Cell::Gem(first.colour, Some(Special::Column))),
        _ => None,
    };
    let site = swapped
        .iter()
        .copied()
        .find(|cell| cells.contains(cell))
        .or(crossing)
        .unwrap_or(cells[cells.len() / 2]);
    Match { makes: special.map(|special| (site, special)), cells }
}
