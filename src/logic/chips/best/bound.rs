//! An upper bound on the score that the remaining items can add.
//!
//! For any weight `w` from 0 to 1, `min(total, cap) <= w * total + (1 - w) * cap`. That makes the score
//! linear, and the best linear value for an exact area is a knapsack table. Each choice of weights gives
//! a true bound, so a set must pass them all.

use super::items::Item;
use crate::logic::chips::{Level, Stats};
use crate::logic::search::Meter;

/// One weight for each stat, from 0 to [`FULL_WEIGHT`].
pub type Weights = [i64; 4];

pub const FULL_WEIGHT: i64 = 128;

/// The most entries that the tables may hold, which is 8 MiB. A huge level gets fewer choices of weights.
pub const MAX_TABLE: usize = 1 << 20;

/// Marks an area that the items cannot fill exactly. It leaves room to add values without overflow.
const UNREACHABLE: i64 = i64::MIN / 2;

/// The weighted sum of `stats`. The terms are written out because the searches spend much of their time here,
/// and the compiler does not always unroll a loop.
#[inline]
pub fn weigh(weights: Weights, stats: Stats) -> i64 {
    let term = |stat: usize| weights[stat] * i64::from(stats.0[stat]);
    term(0) + term(1) + term(2) + term(3)
}

pub struct Bound {
    weights: Vec<Weights>,
    area: usize,
    /// The knapsack table, indexed by first item, then number of empty cells, then choice of weights. An entry is
    /// the most that the items from that one on can add by filling those cells exactly, plus the `(1 - w) * cap`
    /// terms.
    table: Vec<i64>,
}

impl Bound {
    pub async fn new(meter: &Meter, level: &Level, items: &[Item], tightest: Weights) -> Bound {
        let area = level.board.len();
        let mut weights = variations(tightest, level.caps);
        weights.truncate((MAX_TABLE / ((items.len() + 1) * (area + 1))).max(1));
        // Each choice of weights has a lane in the table, and each item has `stride` entries.
        let lanes = weights.len();
        let stride = (area + 1) * lanes;

        let mut table = vec![UNREACHABLE; (items.len() + 1) * stride];
        for (lane, weights) in weights.iter().enumerate() {
            table[items.len() * stride + lane] =
                weigh(weights.map(|weight| FULL_WEIGHT - weight), level.caps);
        }
        // Each entry is the better of leaving the item out, and taking it with that many fewer cells for the
        // rest.
        for (index, item) in items.iter().enumerate().rev() {
            let (with, without) = table[index * stride..].split_at_mut(stride);
            with.copy_from_slice(&without[..stride]);
            let values: Vec<i64> = weights.iter().map(|&weights| weigh(weights, item.stats)).collect();
            let taking = without.iter().zip(values.iter().cycle()).map(|(rest, value)| rest + value);
            for (best, taking) in with.iter_mut().skip(item.size * lanes).zip(taking) {
                *best = taking.max(*best);
            }
            meter.spend(stride as u64 / 8).await;
        }
        Bound { weights, area, table }
    }

    /// The upper bound from each choice of weights, in units of 1 / [`FULL_WEIGHT`] points.
    fn bounds(&self, first: usize, empty_cells: usize, totals: Stats) -> impl Iterator<Item = i64> {
        let row = &self.table[(first * (self.area + 1) + empty_cells) * self.weights.len()..];
        self.weights.iter().zip(row).map(move |(&weights, rest)| weigh(weights, totals) + rest)
    }

    /// No filling scores more than this.
    pub fn upper_bound(&self) -> u32 {
        (self.bounds(0, self.area, Stats::default()).min().unwrap_or(0) / FULL_WEIGHT).max(0) as u32
    }

    /// Whether items from `first` on might fill `empty_cells` exactly and bring `totals` to a score of `wanted`.
    pub fn allows(&self, first: usize, empty_cells: usize, totals: Stats, wanted: u32) -> bool {
        self.bounds(first, empty_cells, totals).all(|bound| bound >= i64::from(wanted) * FULL_WEIGHT)
    }
}

/// Lists the choices of weights, most useful first. `tightest` is best while no item is chosen. The others give
/// tighter bounds later, when some stats are near their caps.
fn variations(tightest: Weights, caps: Stats) -> Vec<Weights> {
    // In a corner, each stat counts either in full or not at all.
    let corners = (0..16).map(|bits| [0, 1, 2, 3].map(|stat| (bits >> stat & 1) * FULL_WEIGHT));
    // In a nudged choice, one weight of `tightest` is moved by a quarter, or as far as it can go.
    let nudged = [-4, 4, -1, 1].into_iter().flat_map(|quarters| {
        (0..4).map(move |stat| {
            let mut weights = tightest;
            weights[stat] = (weights[stat] + quarters * FULL_WEIGHT / 4).clamp(0, FULL_WEIGHT);
            weights
        })
    });
    let mut all = Vec::new();
    for weights in std::iter::once(tightest).chain(corners).chain(nudged) {
        let weights =
            [0, 1, 2, 3].map(|stat| if caps.0[stat] == Stats::NO_CAP { FULL_WEIGHT } else { weights[stat] });
        if !all.contains(&weights) {
            all.push(weights);
        }
    }
    all
}
