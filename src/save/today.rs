//! Today in the save.

use super::attempt;
use super::expedition::{read_bout, write_bout};
use crate::logic::day::Day;
use crate::logic::document::{Cause, Node, Problem, Value};
use crate::logic::forge::{self, Forge, Later};
use crate::logic::tictactoe;
use crate::logic::tictactoe::attempt::Attempt;
use crate::logic::today::{Challenge, Days, Outcome, Progress, problem_of};

pub fn write(progress: &Progress) -> Node {
    Node::object([
        ("begun", Node::list(progress.begun.iter().map(|&(day, challenge)| write_begun(day, challenge)))),
        ("results", Node::list(progress.outcomes.iter().map(|(&key, &outcome)| write_outcome(key, outcome)))),
        ("attempts", Node::list(progress.attempts.iter().map(|(day, attempt)| write_attempt(*day, attempt)))),
        ("forges", Node::list(progress.forges.list.iter().map(write_forge))),
        ("on_time", write_days(&progress.on_time)),
        ("earlier_chips", write_days(&progress.legacy_chips_days)),
        ("paid", Node::list([progress.days_earned, progress.full_days_earned])),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let [days_earned, full_days_earned] = node.require("paid")?.numbers()?;
    let forges = node.optional("forges", |list| list.distinct(read_forge, |attempt| attempt.forge))?;
    Ok(Progress {
        forges: forge::Attempts { list: forges.unwrap_or_default() },
        begun: node.require("begun")?.distinct(read_begun, |&begun| begun)?,
        outcomes: node.require("results")?.each(read_outcome)?.into(),
        attempts: node.require("attempts")?.distinct(read_attempt, |(day, _)| *day)?.into(),
        on_time: read_days(node.require("on_time")?)?,
        legacy_chips_days: read_days(node.require("earlier_chips")?)?,
        days_earned,
        full_days_earned,
    })
}

fn write_begun(day: Day, challenge: Challenge) -> Node {
    Node::list([Node::from(day.0), Challenge::KEYWORDS[challenge as usize].into()])
}

fn read_begun(node: &Node) -> Result<(Day, Challenge), Problem> {
    let [day, challenge] = node.as_array()?;
    read_key(day, challenge)
}

fn read_key(day: &Node, challenge: &Node) -> Result<(Day, Challenge), Problem> {
    Ok((Day(day.any_number()?), Challenge::ALL[challenge.keyword(Challenge::KEYWORDS)?]))
}

/// Writes a list of the day, the challenge, the stars, the metric or null, and whether the result was late.
fn write_outcome((day, challenge): (Day, Challenge), outcome: Outcome) -> Node {
    let Outcome { stars, metric, is_late } = outcome;
    let keyword = Challenge::KEYWORDS[challenge as usize];
    Node::list([Node::from(day.0), keyword.into(), stars.into(), metric.into(), is_late.into()])
}

fn read_outcome(node: &Node) -> Result<((Day, Challenge), Outcome), Problem> {
    let [day, challenge, stars, metric, is_late] = node.as_array()?;
    let metric = if metric.value == Value::Null { None } else { Some(metric.any_number()?) };
    let outcome = Outcome { stars: stars.number(1..=3)?, metric, is_late: is_late.as_bool()? };
    Ok((read_key(day, challenge)?, outcome))
}

fn write_attempt(day: Day, attempt: &Attempt) -> Node {
    let mut members = vec![("day", day.0.into())];
    members.extend(attempt::write(attempt));
    Node::object(members)
}

fn read_attempt(node: &Node) -> Result<(Day, Attempt), Problem> {
    let day = Day(node.require("day")?.any_number()?);
    Ok((day, attempt::read(node, tictactoe::Problem::numbered(problem_of(day)).as_ref())?))
}

fn write_forge(attempt: &forge::Attempt) -> Node {
    let later = attempt.later.as_ref();
    Node::object([
        ("day", attempt.forge.day().0.into()),
        ("par", attempt.par.into()),
        ("first", attempt.first.as_ref().map(write_bout).into()),
        ("later", later.map(|later| write_bout(&later.bout)).into()),
        ("by_bot", later.is_some_and(|later| later.is_by_bot).into()),
    ])
}

fn read_forge(node: &Node) -> Result<forge::Attempt, Problem> {
    let day = Day(node.require("day")?.any_number()?);
    let is_by_bot = node.require("by_bot")?.as_bool()?;
    let attempt = forge::Attempt {
        forge: Forge::on(day).ok_or(node.problem(Cause::BadHistory))?,
        par: node.require("par")?.any_number()?,
        first: node.optional("first", read_bout)?,
        later: node.optional("later", read_bout)?.map(|bout| Later { bout, is_by_bot }),
    };
    // A later bout would take the commands that are meant for the first.
    if attempt.is_under_way() && attempt.later.is_some() {
        return Err(node.problem(Cause::BadHistory));
    }
    Ok(attempt)
}

fn write_days(days: &Days) -> Node {
    Node::list(days.runs().iter().map(|run| Node::list([*run.start(), *run.end()])))
}

fn read_days(node: &Node) -> Result<Days, Problem> {
    node.each(|run| run.numbers().map(|[first, last]| first..=last)).map(Days::new)
}
