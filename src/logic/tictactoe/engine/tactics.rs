//! Tactics that need no full search: forced moves, results that are already decided, and quick wins by fours.

use super::cells::{Cell, CellSet, NO_CELL, are_in_line};
use super::position::Position;
use super::score::Score;
use super::shape::Shape;
use super::threat::Threat;

/// What the threats on the board demand of the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Situation {
    /// The game is won or lost by force. The cell is the move to make.
    Decided(Score, Cell),
    /// The opponent has a four, which must be blocked on this cell.
    InCheck(Cell),
    /// The opponent threatens to make an open four.
    Threatened,
    /// No threat needs an answer.
    Free,
}

/// The strongest threat that one side can make with its next stone.
struct StrongestThreat {
    threat: Threat,
    /// The first cell on which the threat can be made.
    cell: Cell,
    /// The number of cells on which it can be made.
    count: usize,
}

/// Looks only at strong cells, so any threat below two threes is reported as [`Threat::None`].
fn strongest_threat(position: &Position, side: usize) -> StrongestThreat {
    let mut strongest = StrongestThreat { threat: Threat::None, cell: NO_CELL, count: 0 };
    for cell in position.strong_cells(side).iter() {
        let threat = position.threat(cell, side);
        if threat > strongest.threat {
            strongest = StrongestThreat { threat, cell, count: 1 };
        } else if threat == strongest.threat {
            strongest.count += 1;
        }
    }
    strongest
}

pub fn situation(position: &Position) -> Situation {
    let ours = strongest_threat(position, position.side);
    let theirs = strongest_threat(position, position.opponent());
    match (ours.threat, theirs.threat) {
        (Threat::Five, _) => Situation::Decided(Score::win_in(1), ours.cell),
        (_, Threat::Five) if theirs.count > 1 => Situation::Decided(-Score::win_in(2), theirs.cell),
        (_, Threat::Five) => Situation::InCheck(theirs.cell),
        (Threat::OpenFour, _) => Situation::Decided(Score::win_in(3), ours.cell),
        // With no four to answer with, the opponent can stop only one of two threats.
        (Threat::FourAndThree | Threat::TwoThrees, _) if theirs.threat < Threat::Four => {
            Situation::Decided(Score::win_in(5), ours.cell)
        }
        (_, Threat::OpenFour) => Situation::Threatened,
        _ => Situation::Free,
    }
}

/// Every move that does not lose at once when the situation is [`Situation::Threatened`]. A defence either
/// blocks all the opponent's open fours, or makes a four, which the opponent must answer first.
pub fn defences(position: &Position) -> CellSet {
    let mut common_blocks: Option<CellSet> = None;
    for cell in position.strong_cells(position.opponent()).iter() {
        if position.threat(cell, position.opponent()) == Threat::OpenFour {
            let blocks = position.blocking_cells(cell);
            match &mut common_blocks {
                Some(common) => common.intersect_with(&blocks),
                None => common_blocks = Some(blocks),
            }
        }
    }
    let mut defences = common_blocks.unwrap_or_default();
    for cell in position.strong_cells(position.side).iter() {
        if position.threat(cell, position.side) >= Threat::Four {
            defences.insert(cell);
        }
    }
    defences
}

/// The most fours that [`win_by_fours`] tries. That search cannot pause, so it has to be short.
const MAX_FOURS: u32 = 40;

/// Looks for a victory by continuous fours (VCF), and returns its score and first move.
///
/// Each four leaves the opponent one reply, so this depth-first search is very narrow. It can miss a win, but
/// a win that it reports is real.
pub fn win_by_fours(position: &mut Position) -> Option<(Score, Cell)> {
    let mut tries_left = MAX_FOURS;
    search_fours(position, None, &mut tries_left)
}

fn search_fours(
    position: &mut Position,
    last_four: Option<Cell>,
    tries_left: &mut u32,
) -> Option<(Score, Cell)> {
    let mut candidates = *position.strong_cells(position.side);
    let mut is_forced = false;
    match situation(position) {
        Situation::Decided(score, cell) if score.is_win() => return Some((score, cell)),
        Situation::Decided(..) => return None,
        Situation::InCheck(block) => {
            candidates = CellSet::default();
            candidates.insert(block);
            is_forced = true;
        }
        Situation::Threatened | Situation::Free => {}
    }
    for cell in candidates.iter() {
        if *tries_left == 0 {
            break;
        }
        let makes_four = position.threat(cell, position.side) >= Threat::Four;
        if makes_four && (is_forced || keeps_attack_going(position, cell, last_four)) {
            *tries_left -= 1;
            if let Some(score) = try_four(position, cell, tries_left) {
                return Some((score, cell));
            }
        }
    }
    None
}

/// Whether a four on `cell` is likely to lead to another: it builds a second line too, and it is in line
/// with the four before it.
fn keeps_attack_going(position: &Position, cell: Cell, last_four: Option<Cell>) -> bool {
    let shapes = position.lines.shapes(cell, position.side);
    let lines_built = shapes.iter().filter(|&&shape| shape >= Shape::OpenTwo).count();
    lines_built > 1 && last_four.is_none_or(|last| are_in_line(last, cell))
}

/// Plays a four and the forced block, and searches on. Returns the score of the four if it wins.
fn try_four(position: &mut Position, cell: Cell, tries_left: &mut u32) -> Option<Score> {
    position.play(cell);
    let winning_score = match situation(position) {
        Situation::InCheck(block) => {
            position.play(block);
            let win = search_fours(position, Some(cell), tries_left);
            position.take_back();
            win.map(|(score, _)| score.before().before())
        }
        Situation::Decided(score, _) if score.is_loss() => Some(score.before()),
        _ => None,
    };
    position.take_back();
    winning_score
}
