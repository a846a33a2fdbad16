//! Finds lines of three or more, and the special gems they make.

use super::{Board, Cell, Colour, Special};
use crate::logic::grid::Pos;
use crate::logic::order::Order;

struct Line {
    colour: Colour,
    step: Pos,
    cells: Vec<Pos>,
}

/// One line, or several lines that share gems.
pub struct Match {
    pub cells: Vec<Pos>,
    /// The position and kind of the special gem that the match leaves behind.
    pub makes: Option<(Pos, Cell)>,
}

/// Every match on the board. A match that includes one of the `swapped` cells leaves its special gem there.
pub fn matches(board: &Board, swapped: &[Pos]) -> Vec<Match> {
    let mut groups: Vec<Vec<Line>> = Vec::new();
    for line in lines(board) {
        // The line joins every group that it crosses into one.
        let crosses = |group: &mut Vec<Line>| {
            group.iter().any(|other| other.cells.iter().any(|cell| line.cells.contains(cell)))
        };
        let mut joined: Vec<Line> = groups.extract_if(.., crosses).flatten().collect();
        joined.push(line);
        groups.push(joined);
    }
    let mut matches: Vec<Match> = groups.iter().map(|group| as_match(group, swapped)).collect();
    if board.quirks.squares_match {
        matches.extend(squares(board));
    }
    matches
}

/// Every 2x2 square of one colour. A square makes no special gem, and may share gems with other matches.
fn squares(board: &Board) -> impl Iterator<Item = Match> {
    board.cells.iter().filter_map(|(corner, cell)| {
        let colour = cell.colour()?;
        let cells = [corner, corner + Pos::RIGHT, corner + Pos::DOWN, corner + Pos::RIGHT + Pos::DOWN];
        let is_square = cells.iter().all(|&at| board.at(at).colour() == Some(colour));
        is_square.then(|| Match { cells: cells.into(), makes: None })
    })
}

fn lines(board: &Board) -> Vec<Line> {
    let mut lines = Vec::new();
    for (start, cell) in board.cells.iter() {
        let Some(colour) = cell.colour() else { continue };
        for step in [Pos::RIGHT, Pos::DOWN] {
            let matches_at = |distance: i32| board.at(start + step.times(distance)).colour() == Some(colour);
            let starts_a_line = matches_at(1) && matches_at(2) && !matches_at(-1);
            if starts_a_line {
                let distances = (0..).take_while(|&distance| matches_at(distance));
                let cells = distances.map(|distance| start + step.times(distance)).collect();
                lines.push(Line { colour, step, cells });
            }
        }
    }
    lines
}

fn as_match(group: &[Line], swapped: &[Pos]) -> Match {
    let mut cells: Vec<Pos> = group.iter().flat_map(|line| line.cells.iter().copied()).collect();
    cells.order();
    // A cell that is listed twice is where two lines cross.
    let crossing = cells.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    cells.dedup();

    let first = &group[0];
    let longest_line = group.iter().map(|line| line.cells.len()).max();
    let special = match longest_line {
        Some(5..) => Some(Cell::Prism),
        _ if crossing.is_some() => Some(Cell::Gem(first.colour, Some(Special::Bomb))),
        Some(4) if first.step == Pos::RIGHT => Some(Cell::Gem(first.colour, Some(Special::Row))),
        Some(4) => Some(Cell::Gem(first.colour, Some(Special::Column))),
        _ => None,
    };
    let swapped_cell = swapped.iter().copied().find(|cell| cells.contains(cell));
    let middle = cells[cells.len() / 2];
    let site = swapped_cell.or(crossing).unwrap_or(middle);
    Match { makes: special.map(|special| (site, special)), cells }
}
