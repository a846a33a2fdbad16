//! Upper bounds on the score that take the board's outline into account (a Lagrangian relaxation).
//!
//! Weights make the score linear, as in [`bound`](super::bound). Now give each kind of fragment a price, and
//! split each item's weighted value into that price and a surplus. The prices in a filling add up to no more
//! than the dearest path through the [`Graph`], and its surpluses to no more than all the positive ones in
//! the stock. Any weights and prices give a true bound, and good ones give a close one.

use super::Problem;
use super::bound::{FULL_WEIGHT, MAX_TABLE, Weights, weigh};
use crate::logic::chips::Stats;
use crate::logic::chips::solver::Graph;
use crate::logic::search::Work;

const FULL: f64 = FULL_WEIGHT as f64;

const TUNING_ROUNDS: u32 = 120;

/// The bound from one choice of weights and prices. All its values are weighted.
pub struct Pricing {
    pub weights: Weights,
    /// By kind.
    pub prices: Vec<i64>,
    /// By node: the dearest path from there to the full board.
    pub dearest: Vec<i64>,
    /// By item: the positive surpluses of its kind, up to and including its own.
    pub surplus_through: Vec<i64>,
    /// All the positive surpluses, plus the caps' share.
    pub reserve: i64,
}

impl Pricing {
    /// Each kind is priced at the value of its best item, less its discount.
    async fn new(problem: &Problem<'_>, graph: &Graph, weights: Weights, discounts: &[f64]) -> Pricing {
        let mut prices = vec![i64::MIN; discounts.len()];
        for item in &problem.items {
            let price = weigh(weights, item.stats) - discounts[item.kind] as i64;
            prices[item.kind] = prices[item.kind].max(price);
        }
        let mut surpluses = vec![0; discounts.len()];
        let mut surplus_through = Vec::new();
        for item in &problem.items {
            surpluses[item.kind] += (weigh(weights, item.stats) - prices[item.kind]).max(0);
            surplus_through.push(surpluses[item.kind]);
        }
        problem.meter.spend(problem.items.len() as Work / 2).await;

        let mut dearest = vec![0; graph.root() + 1];
        for node in 1..=graph.root() {
            let edges = graph.edges(node);
            let paths = edges.iter().map(|edge| prices[edge.kind as usize] + dearest[edge.to as usize]);
            dearest[node] = paths.max().unwrap_or(0);
            problem.meter.spend(edges.len() as Work / 4).await;
        }
        let caps_share = weigh(weights.map(|weight| FULL_WEIGHT - weight), problem.level.caps);
        let reserve = surpluses.iter().sum::<i64>() + caps_share;
        Pricing { weights, prices, dearest, surplus_through, reserve }
    }

    /// No filling scores more than this.
    pub fn ceiling(&self) -> i64 {
        self.reserve + self.dearest[self.dearest.len() - 1]
    }

    /// How many times the dearest path lays each kind.
    fn demand(&self, graph: &Graph) -> Vec<i32> {
        let mut demand = vec![0; self.prices.len()];
        let mut node = graph.root();
        while let Some(edge) = graph.edges(node).iter().find(|edge| {
            self.prices[edge.kind as usize] + self.dearest[edge.to as usize] == self.dearest[node]
        }) {
            demand[edge.kind as usize] += 1;
            node = edge.to as usize;
        }
        demand
    }
}

/// The tightest pricing for the empty board, then others that take over as some stats near their caps. A large
/// graph gets fewer of them.
/// `by_kind` lists the items of each kind.
pub async fn pricings(problem: &Problem<'_>, graph: &Graph, by_kind: &[Vec<usize>]) -> Vec<Pricing> {
    let (tightest, discounts) = tune(problem, graph, by_kind).await;
    let mut all: Vec<Pricing> = Vec::new();
    for factor in [0.85, 0.55] {
        // Each bit of `lowered` picks a stat to weigh less.
        for lowered in 0..15 {
            let weight = |stat: usize| tightest[stat] * if lowered >> stat & 1 == 1 { factor } else { 1.0 };
            let weights = whole(scaled_up([0, 1, 2, 3].map(weight)), problem.level.caps);
            if all.len() * graph.root() < MAX_TABLE && all.iter().all(|known| known.weights != weights) {
                all.push(Pricing::new(problem, graph, weights, &discounts).await);
            }
        }
    }
    all
}

/// Finds weights and discounts that give a low ceiling, by subgradient descent: discount a kind more if the
/// dearest path lays more of it than the stock has above its price, and weigh a stat less if it overshoots.
async fn tune(problem: &Problem<'_>, graph: &Graph, by_kind: &[Vec<usize>]) -> ([f64; 4], Vec<f64>) {
    let caps = problem.level.caps;
    let mut weights = problem.weights.map(|weight| weight as f64);
    let mut discounts = vec![0.0; by_kind.len()];
    // The steps start at a tenth of an item's value, and shrink to a fiftieth of that by the last round.
    let mut pace = 0.1;
    let mut lowest = i64::MAX;
    let mut tightest = (weights, discounts.clone());
    for _ in 0..TUNING_ROUNDS {
        weights = scaled_up(weights);
        let pricing = Pricing::new(problem, graph, whole(weights, caps), &discounts).await;
        if pricing.ceiling() < lowest {
            lowest = pricing.ceiling();
            tightest = (weights, discounts.clone());
        }

        let mut totals = [0.0; 4];
        let mut count = |stats: Stats, copies: i32| {
            (0..4).for_each(|stat| totals[stat] += f64::from(stats.0[stat]) * f64::from(copies));
        };
        let value = |stats: &Stats| weigh(pricing.weights, *stats);
        for (kind, mut shortage) in pricing.demand(graph).into_iter().enumerate() {
            let stock = || by_kind[kind].iter().map(|&index| problem.items[index].stats);
            for stats in stock().filter(|stats| value(stats) > pricing.prices[kind]) {
                count(stats, 1);
                shortage -= 1;
            }
            // The price follows the best item, so the bound counts that item for what is short.
            let best = stock().max_by_key(value).unwrap_or_default();
            count(best, shortage);
            discounts[kind] = (discounts[kind] + pace * value(&best) as f64 * f64::from(shortage)).max(0.0);
        }
        for stat in 0..4 {
            let cap = f64::from(caps.0[stat]);
            let overshoot = ((totals[stat] - cap) / cap.max(1.0)).clamp(-0.5, 0.5);
            weights[stat] = (weights[stat] - 3.0 * pace * overshoot * FULL).clamp(1.0, FULL);
        }
        pace *= 0.968;
    }
    tightest
}

/// Makes the largest weight full. Where the caps are within reach, the lowest ceiling would come from no
/// weights at all, but that bound is the same for every path and prunes none.
fn scaled_up(weights: [f64; 4]) -> [f64; 4] {
    let largest = weights.into_iter().fold(1.0, f64::max);
    weights.map(|weight| weight * FULL / largest)
}

/// A stat without a cap always counts in full.
fn whole(weights: [f64; 4], caps: Stats) -> Weights {
    [0, 1, 2, 3]
        .map(|stat| if caps.0[stat] == Stats::NO_CAP { FULL_WEIGHT } else { weights[stat].round() as i64 })
}
