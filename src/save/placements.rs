//! Placed fragments and their undo history, as lists of numbers.

use crate::logic::chips::{MAX_SIDE, Orientation, Placement};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::pos;
use crate::logic::history::{History, UNDO_STEPS};

/// Turns each placement into four numbers: entry, orientation, x and y.
fn flatten(placed: &[Placement]) -> impl Iterator<Item = u32> {
    placed.iter().flat_map(|placement| {
        [placement.entry as u32, placement.orientation.index(), placement.at.x as u32, placement.at.y as u32]
    })
}

fn unflatten(numbers: &[u32]) -> Option<Vec<Placement>> {
    let mut placed = Vec::new();
    for chunk in numbers.chunks(4) {
        let &[entry, orientation, x, y] = chunk else { return None };
        if x.max(y) >= MAX_SIDE as u32 {
            return None;
        }
        let orientation = Orientation::from_index(orientation)?;
        placed.push(Placement { entry: entry as usize, orientation, at: pos(x as i32, y as i32) });
    }
    Some(placed)
}

pub fn write_placements(placed: &[Placement]) -> Node {
    Node::list(flatten(placed))
}

pub fn read_placements(node: &Node) -> Result<Vec<Placement>, Problem> {
    unflatten(&node.each(Node::any_number)?).ok_or(node.problem(Cause::BadPlacement))
}

/// Writes each undo step as a diff from the step before (see [`encode_diff`]), which keeps the save small. The
/// first step starts from an empty board.
pub fn write_history(history: &History<Vec<Placement>>) -> Node {
    let mut steps = Vec::new();
    let mut before: &[Placement] = &[];
    for after in history.snapshots() {
        steps.push(Node::list(encode_diff(before, after)));
        before = after;
    }
    Node::object([("steps", Node::list(steps)), ("current", (history.cursor() as u32).into())])
}

pub fn read_history(node: &Node) -> Result<History<Vec<Placement>>, Problem> {
    let mut snapshots: Vec<Vec<Placement>> = Vec::new();
    for step in node.require("steps")?.at_most(UNDO_STEPS + 1)? {
        let before = snapshots.last().map_or(&[][..], Vec::as_slice);
        let after = apply_diff(before, &step.each(Node::any_number)?);
        snapshots.push(after.ok_or(step.problem(Cause::BadHistory))?);
    }
    let cursor = node.require("current")?.any_number()?;
    History::from_parts(snapshots, cursor as usize).ok_or(node.problem(Cause::BadHistory))
}

/// Encodes `after` as an edit of `before`: one range of placements is removed, and new ones are appended. The
/// numbers are the range's start, its length, and then the appended placements.
///
/// Any change can be encoded this way, because at worst the range is everything after the common prefix.
fn encode_diff(before: &[Placement], after: &[Placement]) -> Vec<u32> {
    let removed_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let after_prefix = &after[removed_start..];
    // Extend the removed range until the rest of `before` is a prefix of the rest of `after`.
    let mut removed_end = removed_start;
    while !after_prefix.starts_with(&before[removed_end..]) {
        removed_end += 1;
    }
    let kept_count = before.len() - removed_end;
    let mut numbers = vec![removed_start as u32, (removed_end - removed_start) as u32];
    numbers.extend(flatten(&after_prefix[kept_count..]));
    numbers
}

/// Applies what [`encode_diff`] has encoded. Returns `None` if the numbers are damaged.
fn apply_diff(before: &[Placement], diff: &[u32]) -> Option<Vec<Placement>> {
    let [removed_start, removed_count, appended @ ..] = diff else { return None };
    let (prefix, rest) = before.split_at_checked(*removed_start as usize)?;
    let kept_suffix = rest.get(*removed_count as usize..)?;
    let after = [prefix, kept_suffix, &unflatten(appended)?].concat();
    if after.len() > (MAX_SIDE * MAX_SIDE) as usize {
        return None;
    }
    Some(after)
}
