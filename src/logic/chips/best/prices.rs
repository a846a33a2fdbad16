//! Upper bounds on the score that take the board's outline into account (a Lagrangian relaxation).
//!
//! Weights make the score linear, as in [`bound`](super::bound). Now give each kind of fragment a price, and
//! split each item's weighted value into that price and a surplus. The prices in a filling add up to no more
//! than the longest path through the [`Graph`], with prices as lengths. Its surpluses add up to no more than
//! all the positive surpluses in the stock.
//! Any weights and prices give a true bound, and good ones give a close one.

use super::ScoreSearch;
use super::bound::{FULL_WEIGHT, MAX_TABLE, Weights, weigh};
use crate::logic::chips::Stats;
use crate::logic::chips::solver::Graph;
use crate::logic::clamp::Clamped;
use crate::logic::search::Work;

const FULL: f64 = FULL_WEIGHT as f64;

const TUNING_ROUNDS: u32 = 120;

/// The bound from one choice of weights and prices. All its values are weighted.
pub struct Pricing {
    pub weights: Weights,
    /// The price of each kind.
    pub prices: Vec<i64>,
    /// For each node, the highest total price of a path from there to the full board.
    pub longest_path: Vec<i64>,
    /// For each item, the sum of the positive surpluses of its kind, up to and including the item's own.
    pub surplus_through: Vec<i64>,
    /// The sum of all the positive surpluses, plus the `(1 - w) * cap` terms of the linear score.
    pub reserve: i64,
}

impl Pricing {
    /// Each kind is priced at the value of its best item, less its discount.
    async fn new(shared: &ScoreSearch<'_>, graph: &Graph, weights: Weights, discounts: &[f64]) -> Pricing {
        let mut prices = vec![i64::MIN; discounts.len()];
        for item in &shared.items {
            let price = weigh(weights, item.stats) - discounts[item.kind] as i64;
            prices[item.kind] = prices[item.kind].max(price);
        }
        let mut surpluses = vec![0; discounts.len()];
        let mut surplus_through = Vec::new();
        for item in &shared.items {
            surpluses[item.kind] += (weigh(weights, item.stats) - prices[item.kind]).max(0);
            surplus_through.push(surpluses[item.kind]);
        }
        shared.meter.spend(shared.items.len() as Work / 2).await;

        // Edges lead to lower nodes, so one pass upward finds every longest path.
        let mut longest_path = vec![0; graph.root() + 1];
        for node in 1..=graph.root() {
            let edges = graph.edges(node);
            let paths = edges.iter().map(|edge| prices[edge.kind as usize] + longest_path[edge.to as usize]);
            longest_path[node] = paths.max().unwrap_or(0);
            shared.meter.spend(edges.len() as Work / 4).await;
        }
        let caps_share = weigh(weights.map(|weight| FULL_WEIGHT - weight), shared.level.caps);
        let reserve = surpluses.iter().sum::<i64>() + caps_share;
        Pricing { weights, prices, longest_path, surplus_through, reserve }
    }

    /// No filling scores more than this.
    pub fn upper_bound(&self) -> i64 {
        self.reserve + self.longest_path[self.longest_path.len() - 1]
    }

    /// How many times the longest path lays each kind.
    fn demand(&self, graph: &Graph) -> Vec<i32> {
        let mut demand = vec![0; self.prices.len()];
        let mut node = graph.root();
        while let Some(edge) = graph.edges(node).iter().find(|edge| {
            self.prices[edge.kind as usize] + self.longest_path[edge.to as usize] == self.longest_path[node]
        }) {
            demand[edge.kind as usize] += 1;
            node = edge.to as usize;
        }
        demand
    }
}

/// Returns the tightest pricing for the empty board, followed by others that are tighter when some stats are
/// near their caps. A large graph gets fewer pricings. `by_kind` lists the items of each kind.
pub async fn pricings(shared: &ScoreSearch<'_>, graph: &Graph, by_kind: &[Vec<usize>]) -> Vec<Pricing> {
    let Tuning { weights: tightest, discounts } = tune(shared, graph, by_kind).await;
    let mut all: Vec<Pricing> = Vec::new();
    for factor in [0.85, 0.55] {
        // Each bit of `lowered` picks a stat to weigh less.
        for lowered in 0..15 {
            let weight = |stat: usize| tightest[stat] * if lowered >> stat & 1 == 1 { factor } else { 1.0 };
            let weights = rounded(scaled_up([0, 1, 2, 3].map(weight)), shared.level.caps);
            if all.len() * graph.root() < MAX_TABLE && all.iter().all(|known| known.weights != weights) {
                all.push(Pricing::new(shared, graph, weights, &discounts).await);
            }
        }
    }
    all
}

struct Tuning {
    weights: [f64; 4],
    /// For each kind, how far its price is below the value of its best item.
    discounts: Vec<f64>,
}

/// Finds weights and discounts that give a low upper bound, by subgradient descent: discount a kind more if the
/// longest path lays more of it than the stock has above its price, and weigh a stat less if it overshoots.
async fn tune(shared: &ScoreSearch<'_>, graph: &Graph, by_kind: &[Vec<usize>]) -> Tuning {
    let caps = shared.level.caps;
    let mut weights = shared.weights.map(|weight| weight as f64);
    let mut discounts = vec![0.0; by_kind.len()];
    // The steps start at a tenth of an item's value, and shrink to a fiftieth of that by the last round.
    let mut step_size = 0.1;
    let mut lowest = i64::MAX;
    let mut tightest = Tuning { weights, discounts: discounts.clone() };
    for _ in 0..TUNING_ROUNDS {
        weights = scaled_up(weights);
        let pricing = Pricing::new(shared, graph, rounded(weights, caps), &discounts).await;
        if pricing.upper_bound() < lowest {
            lowest = pricing.upper_bound();
            tightest = Tuning { weights, discounts: discounts.clone() };
        }

        let mut totals = [0.0; 4];
        let mut count = |stats: Stats, copies: i32| {
            for (total, points) in totals.iter_mut().zip(stats.0) {
                *total += f64::from(points) * f64::from(copies);
            }
        };
        let value = |stats: &Stats| weigh(pricing.weights, *stats);
        for (kind, mut shortage) in pricing.demand(graph).into_iter().enumerate() {
            let stock = || by_kind[kind].iter().map(|&index| shared.items[index].stats);
            for stats in stock().filter(|stats| value(stats) > pricing.prices[kind]) {
                count(stats, 1);
                shortage -= 1;
            }
            // The price is set from the best item, so the bound counts a copy of that item for each one missing.
            let best = stock().max_by_key(value).unwrap_or_default();
            count(best, shortage);
            discounts[kind] =
                (discounts[kind] + step_size * value(&best) as f64 * f64::from(shortage)).max(0.0);
        }
        for stat in 0..4 {
            let cap = f64::from(caps.0[stat]);
            let overshoot = ((totals[stat] - cap) / cap.max(1.0)).clamped(-0.5, 0.5);
            weights[stat] = (weights[stat] - 3.0 * step_size * overshoot * FULL).clamped(1.0, FULL);
        }
        step_size *= 0.968;
    }
    tightest
}

/// Makes the largest weight full. Where the caps are within reach, the lowest upper bound would come from no
/// weights at all, but that bound is the same for every path and prunes none.
fn scaled_up(weights: [f64; 4]) -> [f64; 4] {
    let largest = weights.into_iter().fold(1.0, f64::max);
    weights.map(|weight| weight * FULL / largest)
}

/// Rounds the weights to integers. A stat without a cap always counts in full.
fn rounded(weights: [f64; 4], caps: Stats) -> Weights {
    [0, 1, 2, 3]
        .map(|stat| if caps.0[stat] == Stats::NO_CAP { FULL_WEIGHT } else { weights[stat].round() as i64 })
}
