//! A beam search, which finds a filling of a large board by keeping only the most promising partial
//! fillings.
//!
//! Like the depth-first search, it always covers the first free cell. A position is promising if its free
//! part has a short outline, and if the fragments that are hard to place have been placed. Each failed
//! attempt shows which fragments those are, and the search starts again with a wider beam.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::Tiling;
use super::catalogue::{Catalogue, MARGIN, Pose, Rows, walls_in_a_cell};
use super::memo::Key;
use crate::logic::chips::Cells;
use crate::logic::rng::scramble;
use crate::logic::search::{Meter, Work};

const FIRST_WIDTH: usize = 4;
/// The widest beam. This limits the memory to some tens of megabytes.
const WIDEST: usize = 4000;
/// The cost of one cell's side of outline. Bonuses and noise are scaled to it.
const SIDE: i32 = 16;
/// With more copies of a kind left than this, positions are not told apart by how many they have used.
const FEW_COPIES: u16 = 4;

/// A linked list of the poses that have been placed, the latest first. Nodes share the start of their
/// trails.
struct Trail {
    pose: usize,
    x: u32,
    y: usize,
    before: Option<Rc<Trail>>,
}

/// A partly filled board. A lower cost is more promising.
struct Node {
    rows: Rows,
    left: Vec<u16>,
    stock_key: Key,
    cost: i32,
    trail: Option<Rc<Trail>>,
}

/// A node's successor whose cost is known. Only the cheapest are built into nodes.
struct Child {
    parent: Rc<Node>,
    pose: usize,
    cost: i32,
}

pub struct Beam {
    /// How many nodes are kept at each stage.
    width: usize,
    /// For each kind: the reward for getting rid of a copy.
    bonuses: Vec<i32>,
    /// Hashed to add a little noise to each cost, so that attempts break ties differently.
    noise_counter: u64,
}

impl Beam {
    pub fn new(catalogue: &Catalogue) -> Beam {
        // A long outline is awkward, and so is having few ways to lie.
        let awkwardness = catalogue.kinds.iter().map(|kind| {
            let cells = kind.places[0].outline.cells();
            let open_sides =
                cells.iter().flat_map(|cell| cell.neighbours()).filter(|next| !cells.contains(next));
            SIDE * open_sides.count() as i32 / 2 + SIDE * 2 / kind.places.len() as i32
        });
        Beam { width: FIRST_WIDTH, bonuses: awkwardness.collect(), noise_counter: 0 }
    }

    /// Makes attempts with an ever wider beam. It starts no new attempt once the meter has reached `until`.
    pub async fn search(
        &mut self,
        meter: &Meter,
        catalogue: &Catalogue,
        board: Cells,
        until: Work,
    ) -> Option<Tiling> {
        let stock_area: usize = catalogue.kinds.iter().map(|kind| kind.size * kind.copies as usize).sum();
        // If the stock is over a quarter larger than the board, the awkward fragments need not be placed at
        // all.
        if 4 * stock_area > 5 * board.len() {
            self.bonuses.fill(0);
        }
        while meter.spent() < until {
            let found = self.attempt(meter, catalogue, board, until.saturating_mul(2)).await;
            if found.is_some() {
                return found;
            }
            // Each node holds a count for every kind, so a large stock gets a narrower beam.
            let widest = WIDEST / (1 + catalogue.kinds.len() / 200);
            self.width = (self.width + self.width / 2).min(widest);
        }
        None
    }

    async fn attempt(
        &mut self,
        meter: &Meter,
        catalogue: &Catalogue,
        board: Cells,
        work_limit: Work,
    ) -> Option<Tiling> {
        let left = catalogue.kinds.iter().map(|kind| kind.copies as u16).collect();
        let root =
            Node { rows: catalogue.rows(board), left, stock_key: Key::default(), cost: 0, trail: None };
        let mut nodes = vec![Rc::new(root)];
        let mut covered = 0;
        // Children wait here by the number of cells that they cover, since only then are their costs
        // comparable.
        let mut waiting: Vec<Vec<Child>> = (0..=board.len()).map(|_| Vec::new()).collect();
        let mut furthest = Vec::new();
        while meter.spent() < work_limit {
            for node in &nodes {
                if covered == board.len() {
                    return Some(tiling(catalogue, node));
                }
                let work = self.expand(catalogue, node, |size, child| waiting[covered + size].push(child));
                meter.spend(work).await;
            }
            if !nodes.is_empty() {
                furthest = nodes;
            }
            let Some(cells) = (covered..waiting.len()).find(|&cells| !waiting[cells].is_empty()) else {
                break;
            };
            covered = cells;
            nodes = self.best_of(meter, catalogue, std::mem::take(&mut waiting[cells])).await;
        }
        self.learn_from(&furthest, catalogue);
        None
    }

    /// Calls `offer` for each pose that fits the first free cell of `node`, with the fragment's size and the
    /// child. Returns the work done.
    fn expand(
        &mut self,
        catalogue: &Catalogue,
        node: &Rc<Node>,
        mut offer: impl FnMut(usize, Child),
    ) -> Work {
        let (x, y) = first_free(&node.rows);
        let mut work = 0;
        for word in 0..catalogue.words() {
            let mut fitting = catalogue.fitting(&node.rows, x, y, word);
            work += catalogue.lookup_work();
            while fitting != 0 {
                let index = word * 64 + fitting.trailing_zeros() as usize;
                fitting &= fitting - 1;
                // The padding in a word looks like poses that fit anywhere, so it is skipped.
                let Some(pose) = catalogue.poses.get(index) else { continue };
                if pose.height == 0 || node.left[pose.kind] == 0 {
                    continue;
                }
                let growth = outline_growth(&node.rows, pose, x, y);
                self.noise_counter += 1;
                let noise = (scramble(self.noise_counter) % (SIDE / 2) as u64) as i32;
                let cost = node.cost + SIDE * growth - self.bonuses[pose.kind] + noise;
                offer(catalogue.kinds[pose.kind].size, Child { parent: node.clone(), pose: index, cost });
                work += 2;
            }
        }
        work
    }

    /// Builds the cheapest of `children` into nodes, up to the beam's width. Dead ends and repeats are
    /// skipped.
    async fn best_of(&self, meter: &Meter, catalogue: &Catalogue, children: Vec<Child>) -> Vec<Rc<Node>> {
        let has_single_cell = catalogue.kinds.iter().any(|kind| kind.size == 1);
        // Few of the children are needed, so a heap is quicker than sorting them.
        let mut cheapest: BinaryHeap<_> =
            children.iter().enumerate().map(|(number, child)| Reverse((child.cost, number))).collect();
        // The keys of the nodes so far, sorted. The list is short, and a `BTreeSet` would add to the web
        // build.
        let mut seen = Vec::new();
        let mut nodes = Vec::new();
        while let Some(Reverse((cost, number))) = cheapest.pop() {
            let Child { ref parent, pose: index, .. } = children[number];
            meter.spend(8).await;
            let (x, y) = first_free(&parent.rows);
            let pose = &catalogue.poses[index];
            let mut rows = parent.rows;
            for (row, &cells) in rows[y..].iter_mut().zip(&pose.rows[..pose.height]) {
                *row |= u64::from(cells) << x;
            }
            let mut stock_key = parent.stock_key;
            if parent.left[pose.kind] <= FEW_COPIES {
                stock_key = stock_key.plus(Key::of_index(pose.kind), 1);
            }
            if !has_single_cell && walls_in_a_cell(&rows, y) {
                continue;
            }
            let key = stock_key.with_rows(0, &rows[..=Cells::FIELD.height as usize]);
            let Err(place) = seen.binary_search(&key) else { continue };
            seen.insert(place, key);
            let mut left = parent.left.clone();
            left[pose.kind] -= 1;
            let trail = Some(Rc::new(Trail { pose: index, x, y, before: parent.trail.clone() }));
            nodes.push(Rc::new(Node { rows, left, stock_key, cost, trail }));
            if nodes.len() == self.width {
                break;
            }
        }
        nodes
    }

    /// Raises the bonus of the kinds that were still in stock at the dead ends, so that the next attempt
    /// places them sooner.
    fn learn_from(&mut self, dead_ends: &[Rc<Node>], catalogue: &Catalogue) {
        for (index, bonus) in self.bonuses.iter_mut().enumerate().filter(|(_, bonus)| **bonus > 0) {
            let left: usize = dead_ends.iter().map(|node| usize::from(node.left[index])).sum();
            let most = dead_ends.len().max(1) * catalogue.kinds[index].copies as usize;
            *bonus += (SIDE as usize / 2 * left / most) as i32;
        }
    }
}

/// How much longer the outline of the free part gets when `pose` is placed at `x`, `y`. A side of the pose
/// that meets a wall leaves the outline, and one that meets a free cell joins it.
fn outline_growth(rows: &Rows, pose: &Pose, x: u32, y: usize) -> i32 {
    let mut growth = 0;
    let mut above = 0;
    for (row, &cells) in (y..).zip(&pose.rows[..pose.height]) {
        let cells = u64::from(cells) << x;
        // A side between two cells of the pose counts as a wall from one cell and as free from the other, so
        // it cancels out.
        let walls_by_direction =
            [rows[row - 1] | above, rows[row + 1], rows[row] << 1, (rows[row] | cells) >> 1];
        for walls in walls_by_direction {
            let against_walls = (cells & walls).count_ones() as i32;
            let against_free = cells.count_ones() as i32 - against_walls;
            growth += against_free - against_walls;
        }
        above = cells;
    }
    growth
}

/// The column and the row of the first free cell. The board must not be full.
fn first_free(rows: &Rows) -> (u32, usize) {
    let y = rows.iter().position(|&row| row != u64::MAX).unwrap_or(1);
    (rows[y].trailing_ones() - MARGIN, y)
}

fn tiling(catalogue: &Catalogue, node: &Node) -> Tiling {
    let steps = std::iter::successors(node.trail.as_deref(), |step| step.before.as_deref());
    steps.map(|step| catalogue.tile(step.pose, step.x, step.y)).collect()
}
