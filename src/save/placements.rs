//! Placed fragments and their undo history, as lists of numbers.

use crate::logic::chips::{MAX_SIDE, Orientation, Placement};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::pos;
use crate::logic::history::{History, UNDO_STEPS};

/// Four numbers for each: entry, orientation, x, y.
fn flatten(placed: &[Placement]) -> impl Iterator<Item = u32> {
    placed.iter().flat_map(|placement| {
        [placement.entry as u32, placement.orientation.index(), placement.at.x as u32, placement.at.y as u32]
    })
}

fn unflatten(numbers: &[u32]) -> Option<Vec<Placement>> {
    let placement = |chunk: &[u32]| {
        let &[entry, orientation, x, y] = chunk else { return None };
        let orientation = Orientation::from_index(orientation)?;
        let is_in_range = x.max(y) < MAX_SIDE as u32;
        is_in_range.then_some(Placement { entry: entry as usize, orientation, at: pos(x as i32, y as i32) })
    };
    numbers.chunks(4).map(placement).collect()
}

pub fn write_placements(placed: &[Placement]) -> Node {
    Node::list(flatten(placed))
}

pub fn read_placements(node: &Node) -> Result<Vec<Placement>, Problem> {
    unflatten(&node.each(Node::any_number)?).ok_or(node.problem(Cause::BadPlacement))
}

/// Each step holds only what changed: where a run of placements was removed, how many, and those
/// then added at the end. The first step starts from an empty board.
pub fn write_history(history: &History<Vec<Placement>>) -> Node {
    let mut steps = Vec::new();
    let mut before: &[Placement] = &[];
    for after in history.snapshots() {
        steps.push(Node::list(difference(before, after)));
        before = after;
    }
    Node::object([("steps", Node::list(steps)), ("current", (history.cursor() as u32).into())])
}

pub fn read_history(node: &Node) -> Result<History<Vec<Placement>>, Problem> {
    let mut snapshots: Vec<Vec<Placement>> = Vec::new();
    for step in node.require("steps")?.at_most(UNDO_STEPS + 1)? {
        let before = snapshots.last().map_or(&[][..], Vec::as_slice);
        let after = with_difference(before, &step.each(Node::any_number)?);
        snapshots.push(after.ok_or(step.problem(Cause::BadHistory))?);
    }
    let cursor = node.require("current")?.any_number()?;
    History::from_parts(snapshots, cursor as usize).ok_or(node.problem(Cause::BadHistory))
}

fn difference(before: &[Placement], after: &[Placement]) -> Vec<u32> {
    let at = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let kept_from =
        (at..before.len()).find(|&from| after[at..].starts_with(&before[from..])).unwrap_or(before.len());
    let added = &after[at + before.len() - kept_from..];
    [at as u32, (kept_from - at) as u32].into_iter().chain(flatten(added)).collect()
}

fn with_difference(before: &[Placement], difference: &[u32]) -> Option<Vec<Placement>> {
    let [at, removed, added @ ..] = difference else { return None };
    let (head, tail) = before.split_at_checked(*at as usize)?;
    let after = [head, tail.get(*removed as usize..)?, &unflatten(added)?].concat();
    (after.len() <= (MAX_SIDE * MAX_SIDE) as usize).then_some(after)
}
