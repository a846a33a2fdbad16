//! Slow and simple reference answers to test the solver against. They share no code with it.

use std::collections::BTreeSet;

use super::*;
use crate::logic::grid::Pos;

fn free_cells(level: &Level, placed: &[Placement]) -> BTreeSet<Pos> {
    let taken: BTreeSet<Pos> = placed.iter().flat_map(|&placement| level.cells(placement)).collect();
    level.board.iter().filter(|cell| !taken.contains(cell)).collect()
}

/// Every legal next placement.
pub fn placements(level: &Level, placed: &[Placement]) -> Vec<Placement> {
    let free = free_cells(level, placed);
    let mut all = Vec::new();
    let is_left = |&entry: &usize| {
        placed.iter().filter(|placement| placement.entry == entry).count() < level.stock[entry].count as usize
    };
    for entry in (0..level.stock.len()).filter(is_left) {
        for orientation in level.turns.orientations() {
            all.extend(free.iter().map(|&at| Placement { entry, orientation, at }));
        }
    }
    all.retain(|&placement| {
        level.cells(placement).all(|cell| free.contains(&cell)) && obeys_clues(level, placement)
    });
    all
}

fn obeys_clues(level: &Level, placement: Placement) -> bool {
    let cells: BTreeSet<Pos> = level.cells(placement).collect();
    let covered = |edge: Edge| edge.ends().iter().filter(|end| cells.contains(end)).count();
    level.clues.all().iter().all(|&clue| match clue {
        Clue::Wall(edge) => covered(edge) != 2,
        Clue::Bond(edge) => covered(edge) != 1,
        Clue::Pin(at) => !cells.contains(&at) || at == placement.at,
        Clue::Tint(at, colour) => !cells.contains(&at) || level.stock[placement.entry].colour == Some(colour),
    })
}

/// The score of each filling that begins with `placed`.
pub fn scores(level: &Level, placed: &[Placement]) -> Vec<u32> {
    let Some(&first) = free_cells(level, placed).first() else {
        let total = |stat: usize| {
            placed.iter().map(|placement| level.stock[placement.entry].stats.0[stat]).sum::<u32>()
        };
        return vec![(0..4).map(|stat| total(stat).min(level.caps.0[stat])).sum()];
    };
    // Two orientations of a symmetric fragment can cover the same cells, and that is one filling, not two.
    let mut seen = BTreeSet::new();
    let mut all = Vec::new();
    for next in placements(level, placed) {
        let cells: BTreeSet<Pos> = level.cells(next).collect();
        if cells.contains(&first) && seen.insert((next.entry, cells)) {
            all.extend(scores(level, &[placed, &[next]].concat()));
        }
    }
    all
}
