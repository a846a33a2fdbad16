//! The search for narrow boards. It follows paths through the [`Graph`] of tilings and takes an item for each
//! edge, pruned by [`prices`]. So it never meets a set of fragments that cannot be tiled.

use super::Problem;
use super::bound::{FULL_WEIGHT, weigh};
use super::prices::{self, Pricing};
use crate::logic::chips::solver::{Graph, Key, Memo};
use crate::logic::chips::{Solver, Stats};
use crate::logic::order::Order;
use crate::logic::search::Work;

/// The ceiling leads the best score so far by some amount. Each pass follows only the paths whose bound keeps
/// this percentage of that lead, so the early ones find good fillings quickly. The last asks for no lead, and
/// is the proof.
const LEADS: [i64; 3] = [100, 70, 0];

/// Ends when the best filling found is proved best.
pub async fn search(problem: &Problem<'_>, solver: Solver<'_>, graph: &Graph) {
    let mut by_kind = vec![Vec::new(); solver.kind_count()];
    problem.items.iter().enumerate().for_each(|(index, item)| by_kind[item.kind].push(index));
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
        let start = Stop { node: graph.root(), room: area, totals: Stats::default(), items: Key::default() };
        walker.visit(start, &reserves).await;
    }
}

/// A point on a path, and what has been laid on the way there.
#[derive(Clone, Copy)]
struct Stop {
    node: usize,
    room: usize,
    totals: Stats,
    /// A hash of the set of items.
    items: Key,
}

/// One way to go on.
struct Step {
    item: usize,
    to: Stop,
    /// The least of the bounds after it.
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
    /// The same items often reach a node by several paths. This holds the lead that it was searched with.
    seen: Memo,
    chosen: Vec<usize>,
    taken: Vec<bool>,
    /// By kind: the item taken last. Those of one kind are taken in order, since swapping them changes nothing.
    latest: Vec<Option<usize>>,
}

impl Walker<'_> {
    /// Tries every way on from `stop`, the most promising first. `reserves` has what is left of each
    /// pricing's reserve.
    async fn visit(&mut self, stop: Stop, reserves: &[i64]) {
        if stop.room == 0 {
            if stop.totals.total() >= self.problem.to_beat() {
                self.problem.offer(&mut self.solver, &self.chosen).await;
            }
            return;
        }
        for Step { item, to, limit } in self.steps(stop, reserves).await {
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

    /// The steps from `stop` that every pricing allows, by falling limit.
    async fn steps(&self, stop: Stop, reserves: &[i64]) -> Vec<Step> {
        let Problem { meter, level, items, .. } = self.problem;
        let tightest = &self.pricings[0];
        let in_hand = weigh(tightest.weights, stop.totals) + reserves[0];
        let mut steps = Vec::new();
        for edge in self.graph.edges(stop.node) {
            let (kind, node) = (edge.kind as usize, edge.to as usize);
            let stock = &self.by_kind[kind];
            let room = stop.room - items[stock[0]].size;
            let needed = self.needed(room);
            // Most edges fail at their kind's price, whichever item is laid.
            if in_hand + tightest.prices[kind] + tightest.dearest[node] < needed {
                continue;
            }
            for &item in stock.iter().filter(|&&item| Some(item) > self.latest[kind]) {
                if !items[item].betters.iter().all(|&better| self.taken[better]) {
                    continue;
                }
                let totals = (stop.totals + items[item].stats).capped(level.caps);
                let limit =
                    self.pricings.iter().zip(reserves).try_fold(i64::MAX, |least, (pricing, reserve)| {
                        let to_come = pricing.dearest[node] + reserve - self.used_up(pricing, item);
                        let limit = weigh(pricing.weights, totals) + to_come;
                        (limit >= needed).then_some(least.min(limit))
                    });
                if let Some(limit) = limit {
                    let to = Stop { node, room, totals, items: stop.items.plus(Key::of_kind(item), 1) };
                    steps.push(Step { item, to, limit });
                }
            }
            meter.spend(1 + stock.len() as Work / 2).await;
        }
        steps.order_by_key(|step| -step.limit);
        meter.spend((4 + self.graph.edges(stop.node).len() / 8 + 2 * steps.len()) as Work).await;
        steps
    }

    /// The surplus that is no longer to be had once `item` is taken: its own, and that of the items it skips.
    fn used_up(&self, pricing: &Pricing, item: usize) -> i64 {
        let earlier = self.latest[self.problem.items[item].kind];
        pricing.surplus_through[item] - earlier.map_or(0, |earlier| pricing.surplus_through[earlier])
    }

    /// The limit that a path must have while `room` is left. The lead that it must keep shrinks with the room.
    fn needed(&self, room: usize) -> i64 {
        let level = self.problem.level;
        let to_beat = i64::from(self.problem.to_beat()) * FULL_WEIGHT;
        if to_beat > weigh([FULL_WEIGHT; 4], level.caps) {
            // Every cap has been reached, so no path can do better.
            return i64::MAX;
        }
        let lead = (self.pricings[0].ceiling() - to_beat).max(0) * self.lead / 100;
        to_beat + lead * room as i64 / self.area as i64
    }
}
