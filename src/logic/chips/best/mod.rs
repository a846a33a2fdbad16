//! Finds the filling with the highest score, and proves it best, by branch and bound.
//!
//! A score depends on which fragments are used, not on where they lie. So [`sets`] chooses the fragments
//! first and tiles them afterwards, which is quick on a roomy board, where many sets can be tiled. On a narrow
//! board, arms and necks take only a few shapes, and nearly every good set fails. But such a board has few
//! tilings, so there [`paths`] maps them all and chooses fragments along them.

mod bound;
mod items;
pub(super) mod paths;
mod prices;
mod sets;

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::Poll;

use super::{Answer, Level, Placement, Solver};
use crate::logic::search::{Meter, SLICE, UNLIMITED, Work};
use bound::Weights;
use items::Item;

/// One try at building the graph of tilings that the search by paths needs.
struct GraphAttempt {
    /// How long the search by sets runs alone before the try.
    head_start: Work,
    /// The most that may be spent on building the graph.
    budget: Work,
}

/// The first attempt is cheap, so that a roomy board, whose graph is too large to build, loses little by it.
const GRAPH_ATTEMPTS: [GraphAttempt; 2] = [
    GraphAttempt { head_start: 1_000_000, budget: 300_000 },
    GraphAttempt { head_start: 2_000_000, budget: 5_000_000 },
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub score: u32,
    pub filling: Vec<Placement>,
}

/// The best filling so far, which can be read while the search goes on.
#[derive(Clone, Default)]
pub struct BestFound(Rc<RefCell<Option<Scored>>>);

impl BestFound {
    pub fn get(&self) -> Option<Scored> {
        self.0.borrow().clone()
    }

    pub fn score(&self) -> Option<u32> {
        self.0.borrow().as_ref().map(|best| best.score)
    }

    /// Keeps `filling` if it is the best yet.
    pub fn offer(&self, level: &Level, filling: Vec<Placement>) {
        let score = level.score(&filling);
        if self.score() < Some(score) {
            self.0.replace(Some(Scored { score, filling }));
        }
    }
}

/// Improves `found` until its filling is proved best. `found` stays empty if the board cannot be filled.
pub async fn optimise(meter: &Meter, level: &Level, found: &BestFound) {
    let Answer::Yes(filling) = Solver::new(meter, level, UNLIMITED).await.solve().await else { return };
    found.offer(level, filling);

    let solver = Solver::new(meter, level, UNLIMITED).await;
    let shared = ScoreSearch::new(meter, level, found, &solver).await;
    let mut by_sets = pin!(sets::search(&shared, solver));
    for GraphAttempt { head_start, budget } in GRAPH_ATTEMPTS {
        if ends_within(meter, head_start, by_sets.as_mut()).await {
            return;
        }
        let solver = Solver::new(meter, level, UNLIMITED).await;
        let Some(graph) = solver.graph(budget).await else { continue };
        // Either search may still be far quicker than the other, so they take turns until one has a proof.
        let mut by_paths = pin!(paths::search(&shared, solver, &graph));
        loop {
            if ends_within(meter, 4 * SLICE, by_paths.as_mut()).await {
                return;
            }
            if ends_within(meter, SLICE, by_sets.as_mut()).await {
                return;
            }
        }
    }
    by_sets.await;
}

/// Runs `search` for about `budget`, and says whether it ended. If not, it can be resumed later.
async fn ends_within(meter: &Meter, budget: Work, mut search: Pin<&mut dyn Future<Output = ()>>) -> bool {
    // A search pauses only where a slice ends, so that is where its turn should end.
    let work_limit = meter.work_limit(budget) / SLICE * SLICE;
    poll_fn(|context| {
        if meter.spent() >= work_limit {
            Poll::Ready(false)
        } else {
            search.as_mut().poll(context).map(|()| true)
        }
    })
    .await
}

/// What the two searches share.
pub(super) struct ScoreSearch<'a> {
    meter: &'a Meter,
    level: &'a Level,
    found: &'a BestFound,
    items: Vec<Item>,
    /// The weights by which `items` is sorted.
    weights: Weights,
}

impl<'a> ScoreSearch<'a> {
    pub async fn new(meter: &'a Meter, level: &'a Level, found: &'a BestFound, solver: &Solver<'_>) -> Self {
        let (items, weights) = items::ranked(meter, level, solver).await;
        ScoreSearch { meter, level, found, items, weights }
    }

    /// The least score that would be an improvement.
    fn least_improvement(&self) -> u32 {
        self.found.score().map_or(0, |score| score + 1)
    }

    /// Tiles the board with the `chosen` items, and offers that filling to `found`. Returns whether they tile it.
    async fn offer(&self, solver: &mut Solver<'_>, chosen: &[usize]) -> bool {
        let mut copies = vec![0; solver.kind_count()];
        for &index in chosen {
            copies[self.items[index].kind] += 1;
        }
        let Some(tiling) = solver.tile(&copies).await else { return false };
        let mut used = vec![0; self.level.stock.len()];
        for &index in chosen {
            used[self.items[index].entry] += 1;
        }
        self.found.offer(self.level, solver.assign(&tiling, used));
        true
    }
}
