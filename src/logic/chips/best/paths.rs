//! The search for narrow boards. It follows paths through the [`Graph`] of tilings and takes an item for each
//! edge, pruned by [`prices`]. So it never meets a set of fragments that cannot be tiled.

use super::Problem;
use super::bound::{FULL_WEIGHT, weigh};
use super::prices::{self, Pricing};
use crate::logic::chips::solver::{Graph, Key, Memo};
use crate::logic::chips::{Solver, Stats};
use crate::logic::order::Order;
use crate::logic::search::Work;

/// The search makes one pass for each of these percentages. The lead is the amount by which the ceiling exceeds
/// the best score so far. A pass follows only the paths whose bound keeps its percentage of the lead, so the
/// early passes find good fillings quickly. The last pass asks for no lead, which makes it the proof.
const LEADS: [i64; 3] = [100, 70, 0];

/// Ends when the best filling found is proved best.
pub async fn search(problem: &Problem<'_>, solver: Solver<'_>, graph: &Graph) {
    let mut by_kind = vec![Vec::new(); solver.kind_count()];
    for (index, item) in problem.items.iter().enumerate() {
        by_kind[item.kind].push(index);
    }
    let pricings = prices::pricings(problem, graph, &by_kind).await;
    let reserves: Vec<i64> = pricings.iter().map(|pricing| pricing.reserve).collect();
    let area = problem.level.board.len();
    let mut walker = Walker {
        problem,
        solver,
        graph,
        by_kind: &by_kind,
        pricings: &pricings,
        area,
        lead: 0,
        seen: Memo::new(),
        chosen: Vec::new(),
        taken: vec![false; problem.items.len()],
        latest: vec![None; by_kind.len()],
    };
    for lead in LEADS {
        walker.lead = lead;
        let start = State { node: graph.root(), room: area, totals: Stats::default(), items: Key::default() };
        walker.visit(start, &reserves).await;
    }
}

/// A point on a path, and what has been laid on the way there.
#[derive(Clone, Copy)]
struct State {
    node: usize,
    room: usize,
    totals: Stats,
    /// A hash of the set of items.
    items: Key,
}

/// One way to extend a path: an item, laid along an edge.
struct Step {
    item: usize,
    to: State,
    /// The lowest of the pricings' upper bounds on the score after this step.
    limit: i64,
}

struct Walker<'a> {
    problem: &'a Problem<'a>,
    solver: Solver<'a>,
    graph: &'a Graph,
    by_kind: &'a [Vec<usize>],
    pricings: &'a [Pricing],
    area: usize,
    /// This pass's entry in [`LEADS`].
    lead: i64,
    /// The same items often reach a node by several paths. This maps each such state to the lead with
    /// which it was searched, so that a pass searches it only once.
    seen: Memo,
    chosen: Vec<usize>,
    taken: Vec<bool>,
    /// For each kind, the item that was taken last. Items of one kind are taken in order, because swapping
    /// two of them on the board does not change the score.
    latest: Vec<Option<usize>>,
}

impl Walker<'_> {
    /// Tries every way on from `state`, the most promising first. `reserves` has what is left of each
    /// pricing's reserve.
    async fn visit(&mut self, state: State, reserves: &[i64]) {
        if state.room == 0 {
            if state.totals.total() >= self.problem.least_improvement() {
                self.problem.offer(&mut self.solver, &self.chosen).await;
            }
            return;
        }
        for Step { item, to, limit } in self.steps(state, reserves).await {
            let key = to.items.with_rows(to.node, &[]);
            if limit < self.needed(to.room) || self.seen.get(key) == Some(self.lead as u128) {
                continue;
            }
            self.seen.insert(key, self.lead as u128);
            let pricings = self.pricings.iter().zip(reserves);
            let left: Vec<i64> =
                pricings.map(|(pricing, reserve)| reserve - self.used_up(pricing, item)).collect();

            let kind = self.problem.items[item].kind;
            let earlier = self.latest[kind].replace(item);
            self.taken[item] = true;
            self.chosen.push(item);
            Box::pin(self.visit(to, &left)).await;
            self.chosen.pop();
            self.taken[item] = false;
            self.latest[kind] = earlier;
        }
    }

    /// The steps from `state` that every pricing allows, with the highest limit first.
    async fn steps(&self, state: State, reserves: &[i64]) -> Vec<Step> {
        let Problem { meter, level, items, .. } = self.problem;
        let tightest = &self.pricings[0];
        let in_hand = weigh(tightest.weights, state.totals) + reserves[0];
        let mut steps = Vec::new();
        for edge in self.graph.edges(state.node) {
            let (kind, node) = (edge.kind as usize, edge.to as usize);
            let stock = &self.by_kind[kind];
            let room = state.room - items[stock[0]].size;
            let needed = self.needed(room);
            // The kind's price gives a bound that holds for all its items. That alone rules out most edges.
            if in_hand + tightest.prices[kind] + tightest.longest_path[node] < needed {
                continue;
            }
            for &item in stock.iter().filter(|&&item| Some(item) > self.latest[kind]) {
                if !items[item].dominators.iter().all(|&other| self.taken[other]) {
                    continue;
                }
                let totals = (state.totals + items[item].stats).capped(level.caps);
                // This stops with `None` at the first pricing whose bound is too low.
                let limit =
                    self.pricings.iter().zip(reserves).try_fold(i64::MAX, |least, (pricing, reserve)| {
                        let to_come = pricing.longest_path[node] + reserve - self.used_up(pricing, item);
                        let limit = weigh(pricing.weights, totals) + to_come;
                        (limit >= needed).then_some(least.min(limit))
                    });
                if let Some(limit) = limit {
                    let to = State { node, room, totals, items: state.items.plus(Key::of_kind(item), 1) };
                    steps.push(Step { item, to, limit });
                }
            }
            meter.spend(1 + stock.len() as Work / 2).await;
        }
        steps.order_by_key(|step| -step.limit);
        meter.spend((4 + self.graph.edges(state.node).len() / 8 + 2 * steps.len()) as Work).await;
        steps
    }

    /// How much taking `item` removes from the reserve: its own surplus, and that of the items it skips.
    fn used_up(&self, pricing: &Pricing, item: usize) -> i64 {
        let earlier = self.latest[self.problem.items[item].kind];
        pricing.surplus_through[item] - earlier.map_or(0, |earlier| pricing.surplus_through[earlier])
    }

    /// The least limit that a path must have to be followed, while `room` cells are empty. The lead that the
    /// path must keep shrinks as the board fills.
    fn needed(&self, room: usize) -> i64 {
        let level = self.problem.level;
        let wanted = i64::from(self.problem.least_improvement()) * FULL_WEIGHT;
        if wanted > weigh([FULL_WEIGHT; 4], level.caps) {
            // Every cap has been reached, so no path can do better.
            return i64::MAX;
        }
        let lead = (self.pricings[0].ceiling() - wanted).max(0) * self.lead / 100;
        wanted + lead * room as i64 / self.area as i64
    }
}
