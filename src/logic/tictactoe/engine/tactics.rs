//! What is certain about a position at a glance, or after a run of fours.

use super::cells::{Cell, CellSet, NO_CELL, are_in_line};
use super::pattern::Threat;
use super::position::Position;
use super::score::Score;
use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Situation {
    /// Won or lost, with the move to make.
    Decided(Score, Cell),
    /// The other side has a four, which must be blocked here.
    InCheck(Cell),
    /// The other side is about to make an open four.
    Threatened,
    Free,
}

/// The most that one side could threaten, where, and on how many cells.
fn strongest(position: &Position, side: usize) -> (Threat, Cell, usize) {
    let mut found = (Threat::None, NO_CELL, 0);
    for cell in position.sharp(side).iter() {
        let threat = position.threat(cell, side);
        if threat > found.0 {
            found = (threat, cell, 1);
        } else if threat == found.0 {
            found.2 += 1;
        }
    }
    found
}

pub fn situation(position: &Position) -> Situation {
    let (own, cell, _) = strongest(position, position.side);
    let (other, their_cell, count) = strongest(position, position.side ^ 1);
    match (own, other) {
        (Threat::Five, _) => Situation::Decided(Score::win_in(1), cell),
        (_, Threat::Five) if count > 1 => Situation::Decided(-Score::win_in(2), their_cell),
        (_, Threat::Five) => Situation::InCheck(their_cell),
        (Threat::OpenFour, _) => Situation::Decided(Score::win_in(3), cell),
        // With no four to answer with, the other side can stop only one of two threats.
        (Threat::FourAndThree | Threat::TwoThrees, _) if other < Threat::Four => {
            Situation::Decided(Score::win_in(5), cell)
        }
        (_, Threat::OpenFour) => Situation::Threatened,
        _ => Situation::Free,
    }
}

/// When [`Situation::Threatened`], every move that does not lose at once: the blocks, and any four.
pub fn defences(position: &Position) -> CellSet {
    let side = position.side;
    let open_fours =
        position.sharp(side ^ 1).iter().filter(|&cell| position.threat(cell, side ^ 1) == Threat::OpenFour);
    let in_common = |mut all: CellSet, next: CellSet| {
        all.keep_only(&next);
        all
    };
    let mut defences = open_fours.map(|cell| position.spoilers(cell)).reduce(in_common).unwrap_or_default();
    for cell in position.sharp(side).iter().filter(|&cell| position.threat(cell, side) >= Threat::Four) {
        defences.insert(cell);
    }
    defences
}

/// The most fours that one look tries, so that it fits in a slice.
const MOST_FOURS: u32 = 40;

/// A quick look for a win by fours alone, with its first move. It can miss one, and never invents one.
pub fn win_by_fours(position: &mut Position) -> Option<(Score, Cell)> {
    let mut tries = MOST_FOURS;
    go_on_with_fours(position, None, &mut tries)
}

fn go_on_with_fours(position: &mut Position, last: Option<Cell>, tries: &mut u32) -> Option<(Score, Cell)> {
    let side = position.side;
    let mut candidates = *position.sharp(side);
    let mut is_forced = false;
    match situation(position) {
        Situation::Decided(score, cell) => return score.is_win().then_some((score, cell)),
        Situation::InCheck(block) => {
            candidates = CellSet::default();
            candidates.insert(block);
            is_forced = true;
        }
        Situation::Threatened | Situation::Free => {}
    }
    for cell in candidates.iter() {
        let prospect = position.prospect(cell, side);
        let builds = prospect.shapes.iter().filter(|&&shape| shape >= Shape::OpenTwo).count() > 1;
        let follows = last.is_none_or(|last| are_in_line(last, cell));
        if prospect.pattern.threat < Threat::Four || !(is_forced || builds && follows) || *tries == 0 {
            continue;
        }
        *tries -= 1;
        position.play(cell);
        let won = match situation(position) {
            Situation::InCheck(block) => {
                position.play(block);
                let won = go_on_with_fours(position, Some(cell), tries);
                position.take_back();
                won.map(|(score, _)| score.before().before())
            }
            Situation::Decided(score, _) if score.is_loss() => Some(score.before()),
            _ => None,
        };
        position.take_back();
        if let Some(score) = won {
            return Some((score, cell));
        }
    }
    None
}
