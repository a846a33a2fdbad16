//! All the tilings of a board as one graph, as if no kind of fragment could run out.
//!
//! A node is a part-filled board, and an edge lays a fragment on its next free socket. Dead ends are left out,
//! so every path from the root is a tiling. Many paths meet in each node, which keeps the graph small where
//! the board is narrow.

use super::catalogue::Kind;
use super::memo::{Key, Memo};
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};

/// A bit for each socket, in the order in which they are filled. A board with more sockets gets no graph.
type Sockets = u128;

/// This many edges take 4 MiB.
const MAX_EDGES: usize = 1 << 19;

/// Stands for the node of a board that cannot be finished.
const DEAD_END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub kind: u32,
    pub to: u32,
}

/// Node 0 is the full board, and every edge leads to a lower number.
pub struct Graph {
    edges: Vec<Edge>,
    /// The edges of node `n` are `edges[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
}

impl Graph {
    /// `None` if the board has no tiling, or if its graph is too large to keep or to finish by `work_limit`.
    pub(super) async fn new(meter: &Meter, kinds: &[Kind], board: Cells, work_limit: Work) -> Option<Graph> {
        if board.len() > Sockets::BITS as usize {
            return None;
        }
        let order = filling_order(meter, board).await;
        let bit = |cell: Pos| order.iter().position(|&at| at == cell).map_or(0, |index| 1 << index);
        let neighbours: Vec<Sockets> =
            order.iter().map(|cell| cell.neighbours().into_iter().map(bit).sum()).collect();
        let mut covers = vec![Vec::new(); order.len()];
        for (index, kind) in (0..).zip(kinds) {
            for places in &kind.places {
                for spot in places.spots.iter() {
                    let sockets: Sockets = places.cells_from(spot).map(bit).sum();
                    let beside = each(sockets).fold(0, |beside, socket| beside | neighbours[socket]);
                    covers[sockets.trailing_zeros() as usize].push(Cover { kind: index, sockets, beside });
                }
                meter.spend((2 * kind.size * places.spots.len()) as Work).await;
            }
            if meter.spent() >= work_limit {
                return None;
            }
        }
        let mut builder = Builder {
            meter,
            work_limit,
            covers: &covers,
            neighbours,
            has_single_cell: kinds.iter().any(|kind| kind.size == 1),
            nodes: Memo::new(),
            graph: Graph { edges: Vec::new(), starts: vec![0, 0] },
        };
        let root = builder.add_node(board.iter().map(bit).sum()).await?;
        if root == DEAD_END { None } else { Some(builder.graph) }
    }

    /// The empty board, which has the highest number.
    pub fn root(&self) -> usize {
        self.starts.len() - 2
    }

    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }
}

/// One place where a kind can lie.
#[derive(Clone)]
struct Cover {
    kind: u32,
    sockets: Sockets,
    /// The neighbours of its sockets.
    beside: Sockets,
}

struct Builder<'a> {
    meter: &'a Meter,
    work_limit: Work,
    /// For each socket, the covers that have it as their first socket.
    covers: &'a [Vec<Cover>],
    /// For each socket, the sockets beside it.
    neighbours: Vec<Sockets>,
    has_single_cell: bool,
    /// The node for each set of free sockets. If the memo forgets a set, it gets a second node, which does
    /// no harm.
    nodes: Memo,
    graph: Graph,
}

impl Builder<'_> {
    /// Adds the node in which `free` is left to fill, after all that follow from it, and gives its number.
    /// `None` if a limit has been reached.
    async fn add_node(&mut self, free: Sockets) -> Option<u32> {
        let Some(next) = each(free).next() else { return Some(0) };
        let covers = &self.covers[next];
        let mut edges = Vec::new();
        let mut work = 2 + covers.len() as Work / 32;
        for cover in covers.iter().filter(|cover| cover.sockets & !free == 0) {
            let rest = free & !cover.sockets;
            work += 1;
            let is_walled_in = |socket: usize| self.neighbours[socket] & rest == 0;
            if !self.has_single_cell && each(cover.beside & rest).any(is_walled_in) {
                continue;
            }
            let to = match self.nodes.get(key(rest)) {
                Some(known) => known as u32,
                None => Box::pin(self.add_node(rest)).await?,
            };
            if to != DEAD_END {
                edges.push(Edge { kind: cover.kind, to });
            }
        }
        self.meter.spend(work).await;

        let mut node = DEAD_END;
        if !edges.is_empty() {
            self.graph.edges.append(&mut edges);
            self.graph.starts.push(self.graph.edges.len());
            node = self.graph.root() as u32;
        }
        self.nodes.insert(key(free), node.into());
        if self.graph.edges.len() >= MAX_EDGES || self.meter.spent() >= self.work_limit {
            return None;
        }
        Some(node)
    }
}

/// The number of each socket in the set, lowest first.
fn each(mut sockets: Sockets) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if sockets == 0 {
            return None;
        }
        let lowest = sockets.trailing_zeros() as usize;
        sockets &= sockets - 1; // Clears the lowest set bit.
        Some(lowest)
    })
}

fn key(free: Sockets) -> Key {
    Key::default().with_rows(0, &[free as u64, (free >> 64) as u64])
}

/// The order in which the sockets are filled. The graph grows steeply with the length of the border between
/// filled and free sockets, and reading order would advance along every arm of a board at once. So the next
/// socket is chosen greedily: it touches the filled part, and keeps the border shortest. Ties run across the
/// board's narrow side.
async fn filling_order(meter: &Meter, board: Cells) -> Vec<Pos> {
    let is_wide = board.bounds().width > board.bounds().height;
    let cost = |free: &Cells, cell: Pos| {
        let free_neighbours = free.neighbours_of(cell) as i32;
        let filled_neighbours = board.neighbours_of(cell) as i32 - free_neighbours;
        let is_detached = filled_neighbours == 0;
        let border_growth = free_neighbours - filled_neighbours;
        (is_detached, border_growth, if is_wide { cell.x } else { cell.y })
    };
    let mut order = Vec::new();
    let mut free = board;
    while let Some(next) = free.iter().min_by_key(|&cell| cost(&free, cell)) {
        free.set(next, false);
        order.push(next);
        meter.spend(free.len() as Work).await;
    }
    order
}
