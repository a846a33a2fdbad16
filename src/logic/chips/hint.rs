//! The truth about a position, in the form a hint needs.

use super::{Answer, Cells, Level, Placement, Position, Solver};
use crate::logic::search::{Meter, Work};

/// A few seconds in the browser. No shipped level comes near it.
pub const HINT_BUDGET: Work = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can be finished, and this is a good next step.
    Finishable(Placement),
    DeadEnd {
        /// Sockets that nothing left can fill, where there is such a plain reason.
        pocket: Option<Cells>,
        /// The fewest of the latest placements to take back, if the budget lasted to find out.
        take_back: Option<usize>,
    },
    /// Not even the empty board can be filled.
    Impossible,
    Full,
    Unknown,
}

pub async fn judge(meter: &Meter, level: &Level, placed: &[Placement], budget: Work) -> Verdict {
    let deadline = meter.deadline(budget);
    let Ok(mut position) = Position::new(level, placed) else { return Verdict::Unknown };
    let rest = position.remainder();
    let pocket = Solver::new(meter, &rest, deadline).await.pocket().await;
    if pocket.is_none() {
        match Solver::new(meter, &rest, deadline).await.solve().await {
            Answer::Yes(filling) => {
                return snuggest(&rest, filling).map_or(Verdict::Full, Verdict::Finishable);
            }
            Answer::Unknown => return Verdict::Unknown,
            Answer::No => {}
        }
    }
    for kept in (0..placed.len()).rev() {
        position = position.lifted(kept);
        match Solver::new(meter, &position.remainder(), deadline).await.solve().await {
            Answer::Yes(_) => return Verdict::DeadEnd { pocket, take_back: Some(placed.len() - kept) },
            Answer::No if meter.spent() < deadline || kept == 0 => {}
            _ => return Verdict::DeadEnd { pocket, take_back: None },
        }
    }
    Verdict::Impossible
}

/// The placement with the most edge against walls and placed fragments: the one that is easiest to see.
fn snuggest(rest: &Level, filling: Vec<Placement>) -> Option<Placement> {
    filling.into_iter().max_by_key(|&placement| {
        rest.cells(placement).map(|cell| 4 - rest.board.neighbours_of(cell)).sum::<usize>()
    })
}
