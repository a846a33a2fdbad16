//! Finds a filling of a large board by keeping only the most promising part-filled ones.
//!
//! Like the walk, it always covers the first free cell. A position is promising if its free part has a short
//! outline, and if the fragments that are hard to place have been placed. Each failure shows which those are,
//! and the search starts again with a wider beam.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::Tiling;
use super::catalogue::{Catalogue, MARGIN, Rows, walls_in_a_cell};
use super::memo::Key;
use crate::logic::chips::Cells;
use crate::logic::rng::scramble;
use crate::logic::search::{Meter, Work};

/// It bounds the memory, at some tens of megabytes.
const WIDEST: usize = 4000;
/// What one cell's side of outline costs. Bonuses and chance are measured against it.
const SIDE: i32 = 16;

/// The poses that have been placed, the latest first.
struct Trail {
    pose: usize,
    x: u32,
    y: usize,
    before: Option<Rc<Trail>>,
}

struct Node {
    rows: Rows,
    left: Vec<u16>,
    stock_key: Key,
    cost: i32,
    trail: Option<Rc<Trail>>,
}

/// A node that has been costed, but not yet built.
struct Child {
    parent: Rc<Node>,
    pose: usize,
    cost: i32,
}

pub struct Beam {
    width: usize,
    /// For each kind: the reward for getting rid of a copy.
    bonuses: Vec<i32>,
    chance: u64,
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
        Beam { width: 4, bonuses: awkwardness.collect(), chance: 0 }
    }

    /// It starts no new attempt after `until`.
    pub async fn search(
        &mut self,
        meter: &Meter,
        catalogue: &Catalogue,
        board: Cells,
        until: Work,
    ) -> Option<Tiling> {
        let stock_area: usize = catalogue.kinds.iter().map(|kind| kind.size * kind.copies as usize).sum();
        // With plenty to spare, the awkward fragments need not be placed at all.
        if 4 * stock_area > 5 * board.len() {
            self.bonuses.fill(0);
        }
        while meter.spent() < until {
            let found = self.attempt(meter, catalogue, board, until.saturating_mul(2)).await;
            if found.is_some() {
                return found;
            }
            self.width = (self.width + self.width / 2).min(WIDEST / (1 + catalogue.kinds.len() / 200));
        }
        None
    }

    async fn attempt(
        &mut self,
        meter: &Meter,
        catalogue: &Catalogue,
        board: Cells,
        deadline: Work,
    ) -> Option<Tiling> {
        let left = catalogue.kinds.iter().map(|kind| kind.copies as u16).collect();
        let root =
            Node { rows: catalogue.rows(board), left, stock_key: Key::default(), cost: 0, trail: None };
        let mut nodes = vec![Rc::new(root)];
        let mut covered = 0;
        // Only positions with as many cells covered are compared.
        let mut waiting: Vec<Vec<Child>> = (0..=board.len()).map(|_| Vec::new()).collect();
        let mut furthest = Vec::new();
        while meter.spent() < deadline {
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

    /// Offers each child with its fragment's size. Returns the work done.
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
                let Some(pose) =
                    catalogue.poses.get(index).filter(|pose| pose.height > 0 && node.left[pose.kind] > 0)
                else {
                    continue;
                };
                let mut growth = 0;
                let mut above = 0;
                for (row, &cells) in (y..).zip(&pose.rows[..pose.height]) {
                    let cells = u64::from(cells) << x;
                    // A side that meets a wall or the pose itself leaves the outline, and any other joins it.
                    let walls = [
                        node.rows[row - 1] | above,
                        node.rows[row + 1],
                        node.rows[row] << 1,
                        (node.rows[row] | cells) >> 1,
                    ];
                    growth += walls
                        .iter()
                        .map(|wall| cells.count_ones() as i32 - 2 * (cells & wall).count_ones() as i32)
                        .sum::<i32>();
                    above = cells;
                }
                self.chance += 1;
                let luck = (scramble(self.chance) % (SIDE / 2) as u64) as i32;
                let cost = node.cost + SIDE * growth - self.bonuses[pose.kind] + luck;
                offer(catalogue.kinds[pose.kind].size, Child { parent: node.clone(), pose: index, cost });
                work += 2;
            }
        }
        work
    }

    async fn best_of(&self, meter: &Meter, catalogue: &Catalogue, children: Vec<Child>) -> Vec<Rc<Node>> {
        let has_single_cell = catalogue.kinds.iter().any(|kind| kind.size == 1);
        // Few of the children are needed, so a heap is quicker than sorting them.
        let mut cheapest: BinaryHeap<_> =
            children.iter().enumerate().map(|(number, child)| Reverse((child.cost, number))).collect();
        // Kept sorted. It is short, and a `BTreeSet` would add to the web build.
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
            // Which fragments have been used matters only once few copies are left.
            let is_scarce = parent.left[pose.kind] <= 4;
            let stock_key = parent.stock_key.plus(Key::of_kind(pose.kind), is_scarce.into());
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

    /// What was still in stock at the dead ends should go sooner next time.
    fn learn_from(&mut self, dead_ends: &[Rc<Node>], catalogue: &Catalogue) {
        for (index, bonus) in self.bonuses.iter_mut().enumerate().filter(|(_, bonus)| **bonus > 0) {
            let left: usize = dead_ends.iter().map(|node| usize::from(node.left[index])).sum();
            let most = dead_ends.len().max(1) * catalogue.kinds[index].copies as usize;
            *bonus += (SIDE as usize / 2 * left / most) as i32;
        }
    }
}

/// In a board that is not full.
fn first_free(rows: &Rows) -> (u32, usize) {
    let y = rows.iter().position(|&row| row != u64::MAX).unwrap_or(1);
    (rows[y].trailing_ones() - MARGIN, y)
}

fn tiling(catalogue: &Catalogue, node: &Node) -> Tiling {
    let steps = std::iter::successors(node.trail.as_deref(), |step| step.before.as_deref());
    let piece = |step: &Trail| {
        let pose = &catalogue.poses[step.pose];
        (pose.kind, catalogue.cells(pose, step.x, step.y))
    };
    steps.map(piece).collect()
}
