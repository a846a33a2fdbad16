//! The search for narrow boards, by branch and bound. It follows paths through the [`Graph`] of tilings and takes
//! an item for each edge, so it never meets a set of fragments that cannot be tiled.
//!
//! It makes several passes. Each pass prunes the paths whose bound is below `best + p% of (upper bound - best)`,
//! where the upper bound is the empty board's. A high `p` finds good fillings quickly, and `p = 0` is exhaustive.
//!
//! A path's bound is the most that it could score. It comes from a [`Pricing`], which splits each item's value
//! into a *price*, shared by all items of its kind, and a *surplus* (see [`prices`]). The bound is the sum of:
//!
//! - the weighted score of the items taken so far;
//! - the highest total price of a path from here to the full board;
//! - the *reserve*: the positive surpluses of the items that can still be taken, plus a constant for the caps.
//!
//! Every pricing gives a true bound, so the search uses the lowest.

use super::ScoreSearch;
use super::bound::{FULL_WEIGHT, weigh};
use super::prices::{self, Pricing};
use crate::logic::chips::solver::{Graph, Key, Memo};
use crate::logic::chips::{Solver, Stats};
use crate::logic::order::Order;
use crate::logic::search::Work;

/// The value of `p` for each pass: the percentage of the gap between the best score and the upper bound by which
/// a path's bound must beat the best score. The last pass asks for no margin, which makes it the proof.
const GAP_PERCENTS: [i64; 3] = [100, 70, 0];

/// Ends when the best filling found is proved best.
pub async fn search(shared: &ScoreSearch<'_>, solver: Solver<'_>, graph: &Graph) {
    let mut by_kind = vec![Vec::new(); solver.kind_count()];
    for (index, item) in shared.items.iter().enumerate() {
        by_kind[item.kind].push(index);
    }
    let pricings = prices::pricings(shared, graph, &by_kind).await;
    let reserves: Vec<i64> = pricings.iter().map(|pricing| pricing.reserve).collect();
    let area = shared.level.board.len();
    let mut walker = Walker {
        shared,
        solver,
        graph,
        by_kind: &by_kind,
        pricings: &pricings,
        area,
        gap_percent: 0,
        seen: Memo::new(),
        chosen: Vec::new(),
        taken: vec![false; shared.items.len()],
        latest: vec![None; by_kind.len()],
    };
    for gap_percent in GAP_PERCENTS {
        walker.gap_percent = gap_percent;
        let start =
            State { node: graph.root(), empty_cells: area, totals: Stats::default(), items: Key::default() };
        walker.visit(start, &reserves).await;
    }
}

/// A point on a path, and what has been laid on the way there.
#[derive(Clone, Copy)]
struct State {
    node: usize,
    empty_cells: usize,
    totals: Stats,
    /// A hash of the set of items.
    items: Key,
}

/// One way to extend a path: an item, laid along an edge.
struct Step {
    item: usize,
    to: State,
    /// The lowest of the pricings' upper bounds on the score after this step.
    bound: i64,
}

struct Walker<'a> {
    shared: &'a ScoreSearch<'a>,
    solver: Solver<'a>,
    graph: &'a Graph,
    by_kind: &'a [Vec<usize>],
    pricings: &'a [Pricing],
    area: usize,
    /// This pass's entry in [`GAP_PERCENTS`].
    gap_percent: i64,
    /// The same items often reach a node by several paths. This maps each such state to the `gap_percent` with
    /// which it was searched, so that a pass searches it only once.
    seen: Memo,
    chosen: Vec<usize>,
    taken: Vec<bool>,
    /// For each kind, the item that was taken last. Items of one kind are taken in order, because swapping
    /// two of them on the board does not change the score.
    latest: Vec<Option<usize>>,
}

impl Walker<'_> {
    /// Tries every step from `state`, the most promising first. `reserves` has what is left of each
    /// pricing's reserve.
    async fn visit(&mut self, state: State, reserves: &[i64]) {
        if state.empty_cells == 0 {
            if state.totals.total() >= self.shared.least_improvement() {
                self.shared.offer(&mut self.solver, &self.chosen).await;
            }
            return;
        }
        for Step { item, to, bound } in self.steps(state, reserves).await {
            let key = to.items.with_node(to.node);
            if bound < self.required_bound(to.empty_cells)
                || self.seen.get(key) == Some(self.gap_percent as u128)
            {
                continue;
            }
            self.seen.insert(key, self.gap_percent as u128);
            let pricings = self.pricings.iter().zip(reserves);
            let reserves_left: Vec<i64> =
                pricings.map(|(pricing, reserve)| reserve - self.reserve_used_by(pricing, item)).collect();

            let kind = self.shared.items[item].kind;
            let earlier = self.latest[kind].replace(item);
            self.taken[item] = true;
            self.chosen.push(item);
            Box::pin(self.visit(to, &reserves_left)).await;
            self.chosen.pop();
            self.taken[item] = false;
            self.latest[kind] = earlier;
        }
    }

    /// The steps from `state` that every pricing allows, with the highest bound first.
    async fn steps(&self, state: State, reserves: &[i64]) -> Vec<Step> {
        let ScoreSearch { meter, level, items, .. } = self.shared;
        let tightest = &self.pricings[0];
        let score_plus_reserve = weigh(tightest.weights, state.totals) + reserves[0];
        let mut steps = Vec::new();
        for edge in self.graph.edges(state.node) {
            let (kind, node) = (edge.kind as usize, edge.to as usize);
            let stock = &self.by_kind[kind];
            let empty_cells = state.empty_cells - items[stock[0]].size;
            let required = self.required_bound(empty_cells);
            // The kind's price gives a bound that holds for all its items. That alone rules out most edges.
            if score_plus_reserve + tightest.prices[kind] + tightest.longest_path[node] < required {
                continue;
            }
            for &item in stock.iter().filter(|&&item| Some(item) > self.latest[kind]) {
                // An item's dominators are items of its kind that are at least as good in every stat, so they
                // must be taken first.
                if !items[item].dominators.iter().all(|&other| self.taken[other]) {
                    continue;
                }
                let totals = (state.totals + items[item].stats).capped(level.caps);
                // This stops with `None` at the first pricing whose bound is too low.
                let bound =
                    self.pricings.iter().zip(reserves).try_fold(i64::MAX, |least, (pricing, reserve)| {
                        let to_come =
                            pricing.longest_path[node] + reserve - self.reserve_used_by(pricing, item);
                        let bound = weigh(pricing.weights, totals) + to_come;
                        (bound >= required).then_some(least.min(bound))
                    });
                if let Some(bound) = bound {
                    let to =
                        State { node, empty_cells, totals, items: state.items.plus(Key::of_index(item), 1) };
                    steps.push(Step { item, to, bound });
                }
            }
            meter.spend(1 + stock.len() as Work / 2).await;
        }
        steps.order_by_key(|step| -step.bound);
        meter.spend((4 + self.graph.edges(state.node).len() / 8 + 2 * steps.len()) as Work).await;
        steps
    }

    /// How much taking `item` removes from the reserve: its own surplus, and that of the items it skips.
    fn reserve_used_by(&self, pricing: &Pricing, item: usize) -> i64 {
        let earlier = self.latest[self.shared.items[item].kind];
        pricing.surplus_through[item] - earlier.map_or(0, |earlier| pricing.surplus_through[earlier])
    }

    /// The least bound that a path must have to be followed. The margin over the best score shrinks in proportion
    /// to `empty_cells`, because bounds get closer to the true score as the board fills.
    fn required_bound(&self, empty_cells: usize) -> i64 {
        let level = self.shared.level;
        let wanted = i64::from(self.shared.least_improvement()) * FULL_WEIGHT;
        if wanted > weigh([FULL_WEIGHT; 4], level.caps) {
            // Every cap has been reached, so no path can do better.
            return i64::MAX;
        }
        let margin = (self.pricings[0].upper_bound() - wanted).max(0) * self.gap_percent / 100;
        wanted + margin * empty_cells as i64 / self.area as i64
    }
}
