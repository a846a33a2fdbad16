//! Lists the fragments that are worth choosing from, with the most promising first.

use std::cmp::Reverse;

use super::bound::{FULL_WEIGHT, Weights, weigh};
use crate::logic::chips::{Level, Solver, Stats};
use crate::logic::clamp::Clamped;
use crate::logic::order::Order;
use crate::logic::search::Meter;

/// How many dominators an item remembers. The nearest few have most of the rest as their own dominators.
const MAX_DOMINATORS: usize = 6;

const TUNING_ROUNDS: u32 = 60;

/// One copy of a fragment in the stock.
pub struct Item {
    /// The index in the level's stock.
    pub entry: usize,
    /// The solver's number for the shape.
    pub kind: usize,
    pub size: usize,
    pub stats: Stats,
    /// Earlier items of the same shape that are at least as good in every stat. Swapping this item for an
    /// unused dominator never lowers the score, so the searches take it only after all its dominators.
    pub dominators: Vec<usize>,
}

/// Returns the items in order, and the weights that they are ranked by.
pub async fn ranked(meter: &Meter, level: &Level, solver: &Solver<'_>) -> (Vec<Item>, Weights) {
    let mut all = Vec::new();
    for (kind, entries) in solver.usable_kinds() {
        for &entry in entries {
            let size = level.stock[entry].shape.size();
            let stats = level.stock[entry].stats.capped(level.caps);
            for _ in 0..level.stock[entry].count {
                all.push(Item { entry, kind, size, stats, dominators: Vec::new() });
            }
        }
    }
    let weights = tightest_weights(meter, level, &mut all).await;
    rank(&mut all, weights);

    let mut items: Vec<Item> = Vec::new();
    for mut item in all {
        let dominates =
            |other: &Item| other.kind == item.kind && other.stats.capped(item.stats) == item.stats;
        item.dominators = (0..items.len()).rev().filter(|&index| dominates(&items[index])).collect();
        // An item is of no use if the board has no room for it together with its dominators.
        if (item.dominators.len() + 1) * item.size <= level.board.len() {
            item.dominators.truncate(MAX_DOMINATORS);
            items.push(item);
        }
        meter.spend(items.len() as u64 / 16).await;
    }
    (items, weights)
}

/// Sorts the items by their weighted value per cell, highest first.
fn rank(items: &mut [Item], weights: Weights) {
    // This number is divisible by every fragment size, so the value per cell is exact.
    const SCALE: i64 = 720_720;
    items.order_by_key(|item| {
        Reverse((weigh(weights, item.stats) * (SCALE / item.size as i64), item.stats.total()))
    });
}

/// Finds weights that give a tight upper bound, by subgradient descent. Each round fills the board's area
/// greedily (a fractional knapsack). It then lowers the weight of each stat that overshoots its cap, and
/// raises the weight of each stat that falls short.
async fn tightest_weights(meter: &Meter, level: &Level, items: &mut [Item]) -> Weights {
    let caps = level.caps.0.map(f64::from);
    let mut weights = [1.0f64; 4];
    let mut lowest_bound = f64::MAX;
    let mut tightest = [FULL_WEIGHT; 4];
    for round in 0..TUNING_ROUNDS {
        let rounded = weights.map(|weight| (weight * FULL_WEIGHT as f64).round() as i64);
        rank(items, rounded);
        let mut room = level.board.len();
        let mut excess = caps.map(|cap| -cap);
        for item in &*items {
            let cells = room.min(item.size);
            room -= cells;
            for (excess, points) in excess.iter_mut().zip(item.stats.0) {
                *excess += f64::from(points) * cells as f64 / item.size as f64;
            }
        }
        let bound: f64 =
            (0..4).map(|stat| caps[stat] + excess[stat] * rounded[stat] as f64 / FULL_WEIGHT as f64).sum();
        if bound < lowest_bound {
            lowest_bound = bound;
            tightest = rounded;
        }
        for stat in 0..4 {
            let step = (excess[stat] / caps[stat].max(1.0)).clamped(-0.5, 0.5) * 2.0 / f64::from(round + 4);
            weights[stat] = (weights[stat] - step).clamped(0.0, 1.0);
        }
        meter.spend(8 * items.len() as u64).await;
    }
    tightest
}
