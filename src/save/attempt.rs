//! An attempt at a five-in-a-row problem, in the save.

use super::cells::{read_cells, write_cells};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::tictactoe;
use crate::logic::tictactoe::attempt::{Attempt, Status};

const STATUSES: &[&str] = &["to-move", "hinted", "unjudged", "lost", "parried", "solved"];

/// The JSON members of an attempt. The caller adds a member that says which problem it belongs to.
pub fn write(attempt: &Attempt) -> Vec<(&'static str, Node)> {
    let status = match attempt.status {
        Status::ToMove => "to-move",
        Status::Hinted => "hinted",
        Status::Unjudged => "unjudged",
        Status::Lost(_) => "lost",
        Status::Parried(_) => "parried",
        Status::Solved => "solved",
    };
    vec![
        ("moves", write_cells(attempt.moves.iter().copied())),
        ("slips", attempt.slips.into()),
        ("status", status.into()),
        ("refutation", attempt.refutation().map(|line| write_cells(line.into_iter())).into()),
    ]
}

/// Reads an attempt at `problem`.
pub fn read(node: &Node, problem: Option<&tictactoe::Problem>) -> Result<Attempt, Problem> {
    let refutation = node.optional("refutation", read_cells)?.unwrap_or_default();
    let status = match STATUSES[node.require("status")?.keyword(STATUSES)?] {
        "to-move" => Status::ToMove,
        "hinted" => Status::Hinted,
        "unjudged" => Status::Unjudged,
        "lost" => Status::Lost(refutation),
        "parried" => Status::Parried(*refutation.first().ok_or(node.problem(Cause::BadMove))?),
        _ => Status::Solved,
    };
    let slips = node.require("slips")?.any_number()?;
    let attempt = Attempt { moves: read_cells(node.require("moves")?)?, slips, status };
    if problem.is_some_and(|problem| attempt.is_consistent_with(problem)) {
        Ok(attempt)
    } else {
        // A release has replaced the problem, so the moves mean nothing any more.
        Ok(Attempt { slips, ..Attempt::default() })
    }
}
