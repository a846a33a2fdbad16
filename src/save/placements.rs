//! Placed fragments and their undo history, as lists of numbers.

use nanoserde::{DeJson, SerJson};

use super::require;
use crate::logic::chips::{Level, MAX_SIDE, Orientation, Placement, Position};
use crate::logic::grid::pos;
use crate::logic::history::{History, UNDO_STEPS};

/// Four numbers for each: entry, orientation, x, y.
pub fn flatten(placed: &[Placement]) -> Vec<u32> {
    let numbers = |placement: &Placement| {
        [placement.entry as u32, placement.orientation.index(), placement.at.x as u32, placement.at.y as u32]
    };
    placed.iter().flat_map(numbers).collect()
}

pub fn unflatten(numbers: &[u32]) -> Option<Vec<Placement>> {
    let placement = |chunk: &[u32]| {
        let &[entry, orientation, x, y] = chunk else { return None };
        require(x.max(y) < MAX_SIDE as u32)?;
        Some(Placement {
            entry: entry as usize,
            orientation: Orientation::from_index(orientation)?,
            at: pos(x as i32, y as i32),
        })
    };
    numbers.chunks(4).map(placement).collect()
}

/// Each step holds only what changed: where a run of placements was removed, how many, and those
/// then added at the end. The first step starts from an empty board.
#[derive(SerJson, DeJson)]
pub struct HistoryRecord {
    steps: Vec<Vec<u32>>,
    current: u32,
}

impl HistoryRecord {
    pub fn of(history: &History<Vec<Placement>>) -> HistoryRecord {
        let (states, current) = history.parts();
        let earlier = [&[][..]].into_iter().chain(states.iter().map(Vec::as_slice));
        HistoryRecord {
            steps: earlier.zip(states).map(|(before, after)| difference(before, after)).collect(),
            current: current as u32,
        }
    }

    pub fn restore(&self, level: &Level) -> Option<History<Vec<Placement>>> {
        require(self.steps.len() <= UNDO_STEPS + 1)?;
        let mut states: Vec<Vec<Placement>> = Vec::new();
        for step in &self.steps {
            let [at, removed, added @ ..] = &step[..] else { return None };
            let before = states.last().map_or(&[][..], Vec::as_slice);
            let (head, tail) = before.split_at_checked(*at as usize)?;
            let state = [head, tail.get(*removed as usize..)?, &unflatten(added)?].concat();
            Position::new(level, &state).ok()?;
            states.push(state);
        }
        History::from_parts(states, self.current as usize)
    }
}

fn difference(before: &[Placement], after: &[Placement]) -> Vec<u32> {
    let at = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let kept_from =
        (at..before.len()).find(|&from| after[at..].starts_with(&before[from..])).unwrap_or(before.len());
    let added = &after[at + before.len() - kept_from..];
    [at as u32, (kept_from - at) as u32].into_iter().chain(flatten(added)).collect()
}
