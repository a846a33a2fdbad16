//! Today in the save.

use super::cells::{read_cells, write_cells};
use crate::logic::day::Day;
use crate::logic::document::{Node, Problem};
use crate::logic::today::{Attempt, Challenge, Days, Outcome, Progress};

pub fn write(progress: &Progress) -> Node {
    Node::object([
        ("date", progress.date.0.into()),
        ("results", Node::list(progress.outcomes.iter().map(|(&key, &outcome)| write_outcome(key, outcome)))),
        ("attempts", Node::list(progress.attempts.iter().map(|(&day, attempt)| write_attempt(day, attempt)))),
        ("on_time", write_days(&progress.on_time)),
        ("earlier_chips", write_days(&progress.earlier_chips)),
        ("paid", Node::list([progress.days_paid, progress.sweeps_paid])),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let [days_paid, sweeps_paid] = node.require("paid")?.numbers()?;
    Ok(Progress {
        date: Day(node.require("date")?.any_number()?),
        outcomes: node.require("results")?.each(read_outcome)?.into_iter().collect(),
        attempts: node.require("attempts")?.distinct(read_attempt, |(day, _)| *day)?.into_iter().collect(),
        on_time: read_days(node.require("on_time")?)?,
        earlier_chips: read_days(node.require("earlier_chips")?)?,
        days_paid,
        sweeps_paid,
    })
}

/// The day, the challenge, the stars, the figure, and whether it was late.
fn write_outcome((day, challenge): (Day, Challenge), outcome: Outcome) -> Node {
    let Outcome { stars, figure, is_late } = outcome;
    let keyword = Challenge::KEYWORDS[challenge as usize];
    Node::list([Node::from(day.0), keyword.into(), stars.into(), figure.into(), is_late.into()])
}

fn read_outcome(node: &Node) -> Result<((Day, Challenge), Outcome), Problem> {
    let [day, challenge, stars, figure, is_late] = node.items()?;
    let key = (Day(day.any_number()?), Challenge::ALL[challenge.keyword(Challenge::KEYWORDS)?]);
    Ok((
        key,
        Outcome { stars: stars.number(1..=3)?, figure: figure.any_number()?, is_late: is_late.truth()? },
    ))
}

fn write_attempt(day: Day, attempt: &Attempt) -> Node {
    Node::list([day.0.into(), attempt.slips.into(), write_cells(attempt.moves.iter().copied())])
}

fn read_attempt(node: &Node) -> Result<(Day, Attempt), Problem> {
    let [day, slips, moves] = node.items()?;
    let day = Day(day.any_number()?);
    let mut attempt = Attempt { moves: read_cells(moves)?, slips: slips.any_number()? };
    // A problem that has been replaced starts afresh.
    if !attempt.moves.is_empty() && !attempt.is_legal(day) {
        attempt.moves.clear();
    }
    Ok((day, attempt))
}

fn write_days(days: &Days) -> Node {
    Node::list(days.runs().iter().map(|run| Node::list([*run.start(), *run.end()])))
}

fn read_days(node: &Node) -> Result<Days, Problem> {
    node.each(|run| run.numbers().map(|[first, last]| first..=last)).map(Days::new)
}
