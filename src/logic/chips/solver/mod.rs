//! Finds out whether a level can be filled, how, and in how many ways.
//!
//! The main search is the depth-first one in `walk`. It works on *kinds*: groups of entries that have the
//! same legal placements. A *tiling* says which kind lies where, and a *filling* says which entry does.
//!
//! To ask about a position in play, pass its [`Position::remainder`](super::Position::remainder).

mod assignments;
mod beam;
mod catalogue;
mod colouring;
mod graph;
mod memo;
mod openings;
mod pocket;
mod walk;

use super::{Cells, Level, Placement};
use crate::logic::search::{Meter, UNLIMITED, Work};
use assignments::assignments;
use beam::Beam;
use catalogue::{Catalogue, Kind};
use walk::{Tally, Walk};

pub use graph::Graph;
pub use memo::{Key, Memo};
pub use walk::{Tile, Tiling};

/// Difficulty is judged on this many fillings at most, so that loose levels are rated quickly.
const DIFFICULTY_SAMPLE: u128 = 256;

/// On a board with up to this many sockets, counting is quicker than first trying the colouring proofs.
const SMALL_BOARD: usize = 48;

/// The work in the depth-first search's first turn. Nearly every question is answered within it.
const FIRST_TURN: Work = 200_000;

/// About what setting up a search costs, apart from listing the kinds.
const SETUP_WORK: Work = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Yes(T),
    No,
    /// The budget ended first.
    Unknown,
}

pub struct Solver<'a> {
    level: &'a Level,
    meter: &'a Meter,
    work_limit: Work,
    /// For each kind, the copies in stock.
    copies: Vec<u32>,
    walk: Walk,
}

impl<'a> Solver<'a> {
    /// A solver that gives up when the meter reaches `work_limit`.
    pub async fn new(meter: &'a Meter, level: &'a Level, work_limit: Work) -> Solver<'a> {
        let catalogue = Catalogue::new(meter, level).await;
        meter.spend(SETUP_WORK).await;
        let copies = catalogue.kinds.iter().map(|kind| kind.copies).collect();
        Solver { level, meter, work_limit, copies, walk: Walk::new(catalogue) }
    }

    fn kinds(&self) -> &[Kind] {
        &self.walk.catalogue.kinds
    }

    /// Finds one filling. The depth-first search tries everything, but on a large board one early mistake
    /// can keep it busy for ever. So it takes turns with a beam search, which is good at finding fillings
    /// but cannot prove that there is none. Each turn is twice as long as the one before.
    pub async fn solve(mut self) -> Answer<Vec<Placement>> {
        let work_limit = self.work_limit;
        let mut beam = Beam::new(&self.walk.catalogue);
        let mut turn = FIRST_TURN;
        let tiling = loop {
            self.work_limit = self.meter.work_limit(turn).min(work_limit);
            let tally = self.explore(1).await;
            if let Some(tiling) = tally.first {
                break tiling;
            }
            if !tally.gave_up {
                return Answer::No;
            }
            let was_last_turn = self.work_limit == work_limit;
            if was_last_turn {
                return Answer::Unknown;
            }
            if turn == FIRST_TURN && self.colours_rule_it_out().await {
                return Answer::No;
            }
            let until = self.meter.work_limit(turn).min(work_limit);
            if let Some(tiling) = beam.search(self.meter, &self.walk.catalogue, self.level.board, until).await
            {
                break tiling;
            }
            turn = turn.saturating_mul(2);
        };
        Answer::Yes(self.assign(&tiling, self.level.stock.iter().map(|entry| entry.count).collect()))
    }

    /// Whether a colouring argument proves that there is no filling.
    pub async fn colours_rule_it_out(&self) -> bool {
        colouring::rules_out(self.meter, self.kinds(), self.level.board).await
    }

    /// The number of fillings, or `enough` if there are more. `None` if the budget ends first.
    pub async fn count(mut self, enough: u128) -> Option<u128> {
        if self.level.board.len() > SMALL_BOARD && self.colours_rule_it_out().await {
            return Some(0);
        }
        let shared = self.kinds().iter().enumerate().filter(|(_, kind)| kind.entries.len() > 1);
        self.walk.weights = shared.map(|(index, kind)| (index, assignments(self.level, kind))).collect();
        let tally = self.explore(enough).await;
        if tally.gave_up { None } else { Some(tally.fillings.min(enough)) }
    }

    /// Ten times the base-2 logarithm of the placements that a methodical player makes for each
    /// filling found, so ten points more is twice the work.
    pub async fn difficulty(self) -> Answer<u32> {
        if self.obvious_pocket().await.is_some() {
            return Answer::No;
        }
        let mut walk = self.walk.without_memory();
        match walk.run(self.meter, self.level.board, &self.copies, DIFFICULTY_SAMPLE, self.work_limit).await {
            Tally { gave_up: true, .. } => Answer::Unknown,
            Tally { fillings: 0, .. } => Answer::No,
            Tally { fillings, tries, .. } => Answer::Yes(tenths_of_log2(tries as f64 / fillings as f64)),
        }
    }

    /// Each kind that fits somewhere on the board, as its index and its entries.
    pub fn usable_kinds(&self) -> impl Iterator<Item = (usize, &[usize])> {
        let fits = |kind: &Kind| kind.places.iter().any(|places| !places.spots.is_empty());
        let usable = self.kinds().iter().enumerate().filter(move |(_, kind)| fits(kind));
        usable.map(|(index, kind)| (index, &kind.entries[..]))
    }

    pub fn kind_count(&self) -> usize {
        self.copies.len()
    }

    /// Tiles the board with at most `copies[kind]` of each kind. The memo is kept, so later calls are
    /// quicker.
    pub async fn tile(&mut self, copies: &[u32]) -> Option<Tiling> {
        self.walk.run(self.meter, self.level.board, copies, 1, UNLIMITED).await.first
    }

    /// The graph of all tilings, if it can be built within `budget`.
    pub async fn graph(&self, budget: Work) -> Option<Graph> {
        Graph::new(self.meter, self.kinds(), self.level.board, self.meter.work_limit(budget)).await
    }

    /// Turns a tiling into placements, taking at most `left` copies of each entry.
    pub fn assign(&self, tiling: &Tiling, mut left: Vec<u32>) -> Vec<Placement> {
        let mut filling = Vec::new();
        for tile in tiling {
            let entries = &self.kinds()[tile.kind].entries;
            let Some(&entry) = entries.iter().find(|&&entry| left[entry] > 0) else { continue };
            left[entry] -= 1;
            if let Some(placement) = self.level.placement_on(entry, tile.cells) {
                filling.push(placement);
            }
        }
        filling
    }

    /// A part of the board that clearly cannot be filled, found without any search.
    async fn obvious_pocket(&self) -> Option<Cells> {
        let bare = pocket::uncovered(self.meter, self.kinds(), self.level.board).await;
        let smallest = bare.regions().into_iter().min_by_key(Cells::len);
        smallest.or_else(|| pocket::with_impossible_size(self.kinds(), &self.copies, self.level.board))
    }

    /// Counts fillings with the depth-first search, until there are `enough` or the work limit is reached. On
    /// a symmetric board it searches from each opening, and multiplies by the opening's mirror images.
    async fn explore(&mut self, enough: u128) -> Tally {
        let board = self.level.board;
        let mut total = Tally::default();
        if self.obvious_pocket().await.is_some() {
            return total;
        }
        let Some(openings) = openings::openings(self.level, &self.walk.catalogue) else {
            return self.walk.run(self.meter, board, &self.copies, enough, self.work_limit).await;
        };
        for opening in openings {
            let free = board.without(opening.cells);
            let mut copies = self.copies.clone();
            copies[opening.kind] = 0;
            if pocket::with_impossible_size(self.kinds(), &copies, free).is_some() {
                continue;
            }
            let tally = self.walk.run(self.meter, free, &copies, enough, self.work_limit).await;
            if total.first.is_none()
                && let Some(mut tiling) = tally.first
            {
                tiling.insert(0, Tile { kind: opening.kind, cells: opening.cells });
                total.first = Some(tiling);
            }
            total.fillings = total.fillings.saturating_add(tally.fillings.saturating_mul(opening.images));
            total.gave_up = tally.gave_up && total.fillings < enough;
            if total.gave_up || total.fillings >= enough {
                break;
            }
        }
        total
    }
}

/// Ten times the base-2 logarithm of `value`, rounded down. It uses only multiplication, because `log2` may
/// round differently from one platform to the next.
fn tenths_of_log2(value: f64) -> u32 {
    const TENTH_ROOT_OF_TWO: f64 = 1.071_773_462_536_293;
    let mut tenths = 0;
    let mut power = TENTH_ROOT_OF_TWO;
    while power <= value {
        power *= TENTH_ROOT_OF_TWO;
        tenths += 1;
    }
    tenths
}
