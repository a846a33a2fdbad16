//! The fragments worth choosing from, most promising first.

use std::cmp::Reverse;

use super::bound::{FULL_WEIGHT, Weights, weigh};
use crate::logic::chips::{Level, Solver, Stats};
use crate::logic::order::Order;
use crate::logic::search::Meter;

/// One copy of an entry.
pub struct Item {
    pub entry: usize,
    pub kind: usize,
    pub size: usize,
    pub stats: Stats,
    /// Earlier items of the same shape that are as good in every stat. A best set that has this item
    /// can be assumed to have those.
    pub betters: Vec<usize>,
}

/// The items, and the weights they are ranked by.
pub async fn ranked(meter: &Meter, level: &Level, solver: &Solver<'_>) -> (Vec<Item>, Weights) {
    let mut all = Vec::new();
    for (kind, entries) in solver.usable_kinds() {
        for &entry in entries {
            let size = level.stock[entry].shape.size();
            let stats = level.stock[entry].stats.capped(level.caps);
            all.extend((0..level.stock[entry].count).map(|_| Item {
                entry,
                kind,
                size,
                stats,
                betters: Vec::new(),
            }));
        }
    }
    let weights = tightest_weights(meter, level, &mut all).await;
    rank(&mut all, weights);

    let mut items: Vec<Item> = Vec::new();
    for mut item in all {
        let is_better =
            |other: &Item| other.kind == item.kind && other.stats.capped(item.stats) == item.stats;
        item.betters = (0..items.len()).rev().filter(|&index| is_better(&items[index])).collect();
        if (item.betters.len() + 1) * item.size <= level.board.len() {
            // The nearest few imply most of the rest.
            item.betters.truncate(6);
            items.push(item);
        }
        meter.spend(items.len() as u64 / 16).await;
    }
    (items, weights)
}

fn rank(items: &mut [Item], weights: Weights) {
    // Divisible by every fragment size, so that value for each cell is exact.
    const CELLS: i64 = 720_720;
    items.order_by_key(|item| {
        Reverse((weigh(weights, item.stats) * (CELLS / item.size as i64), item.stats.total()))
    });
}

/// Finds weights that give a low bound: fill the area greedily, then weigh less what overshoots its cap
/// and more what falls short (subgradient descent).
async fn tightest_weights(meter: &Meter, level: &Level, items: &mut [Item]) -> Weights {
    let caps = level.caps.0.map(f64::from);
    let mut weights = [1.0f64; 4];
    let mut tightest = (f64::MAX, [FULL_WEIGHT; 4]);
    for round in 0..60 {
        let whole = weights.map(|weight| (weight * FULL_WEIGHT as f64).round() as i64);
        rank(items, whole);
        let mut room = level.board.len();
        let mut excess = caps.map(|cap| -cap);
        for item in &*items {
            let cells = room.min(item.size);
            room -= cells;
            (0..4).for_each(|stat| {
                excess[stat] += f64::from(item.stats.0[stat]) * cells as f64 / item.size as f64
            });
        }
        let bound: f64 =
            (0..4).map(|stat| caps[stat] + excess[stat] * whole[stat] as f64 / FULL_WEIGHT as f64).sum();
        if bound < tightest.0 {
            tightest = (bound, whole);
        }
        for stat in 0..4 {
            let step = (excess[stat] / caps[stat].max(1.0)).clamp(-0.5, 0.5) * 2.0 / f64::from(round + 4);
            weights[stat] = (weights[stat] - step).clamp(0.0, 1.0);
        }
        meter.spend(8 * items.len() as u64).await;
    }
    tightest.1
}
