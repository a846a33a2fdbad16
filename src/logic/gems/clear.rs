//! One round of clearing. Matches hit their gems, special gems that are hit set off blasts, and those blasts
//! hit more gems.

use super::Hit;
use super::lines::{Match, matches};
use super::{Blast, Board, Cell, Clear, Colour, Pair, Reach, Special, Swap};
use crate::logic::grid::{Grid, Pos};

/// The points for removing one layer of tile.
const TILE_POINTS: u32 = 40;

/// What starts a round, besides the lines standing on the board.
#[derive(Default)]
pub struct Trigger {
    /// The cells of the player's swap, where a match leaves its special gem.
    pub swapped: Vec<Pos>,
    /// Special gems that go into a combination, and so do not fire on their own.
    pub spent: Vec<Pos>,
    /// Cells that are hit directly. Unlike a match, this does not break slag or crates beside them.
    pub struck: Vec<Pos>,
    pub blasts: Vec<Blast>,
}

impl Trigger {
    pub fn blast(at: Pos, reach: Reach) -> Trigger {
        Trigger { blasts: vec![Blast { at, reach, wave: 0 }], ..Trigger::default() }
    }

    /// The trigger for a swap that has just been made on `board`.
    pub fn swap(board: &Board, swap: Swap) -> Trigger {
        let swapped = vec![swap.to, swap.from];
        let blasts = combination(board, swap);
        let spent = if blasts.is_empty() { Vec::new() } else { swapped.clone() };
        Trigger { swapped, spent, blasts, struck: Vec::new() }
    }
}

/// The blasts of two swapped gems that go off together. There are none after an ordinary swap.
fn combination(board: &Board, swap: Swap) -> Vec<Blast> {
    let blasts_at_swap =
        |reaches: &[Reach]| reaches.iter().map(|&reach| Blast { at: swap.to, reach, wave: 0 }).collect();
    match (board.at(swap.to), board.at(swap.from)) {
        (Cell::Prism, Cell::Prism) => blasts_at_swap(&[Reach::Board]),
        (Cell::Prism, gem) | (gem, Cell::Prism) => {
            let Some(colour) = gem.colour() else { return Vec::new() };
            let mut blasts: Vec<Blast> = blasts_at_swap(&[Reach::Colour(colour)]);
            // If the other gem is special, every gem of its colour goes off as that kind of gem.
            if let Some(special) = gem.special() {
                for at in board.find(|cell| cell.colour() == Some(colour)) {
                    blasts.push(Blast { at, reach: reach_of(copy_of(special, at)), wave: 1 });
                }
            }
            blasts
        }
        (first, second) => match Pair::of(first, second) {
            Some(Pair::Bombs) => blasts_at_swap(&[Reach::Square(2)]),
            Some(Pair::ArrowAndBomb) => blasts_at_swap(&[Reach::Rows(1), Reach::Columns(1)]),
            Some(Pair::Arrows) => blasts_at_swap(&[Reach::Rows(0), Reach::Columns(0)]),
            _ => Vec::new(),
        },
    }
}

/// The special gem that a prism makes at `at`. Arrows alternate between rows and columns like a chessboard.
fn copy_of(special: Special, at: Pos) -> Special {
    match special {
        Special::Bomb => Special::Bomb,
        _ if (at.x + at.y) % 2 == 0 => Special::Row,
        _ => Special::Column,
    }
}

fn reach_of(special: Special) -> Reach {
    match special {
        Special::Row => Reach::Rows(0),
        Special::Column => Reach::Columns(0),
        Special::Bomb => Reach::Square(1),
    }
}

/// Clears the lines on the board and whatever `trigger` sets off, and collects keys that have reached the
/// bottom. Returns `None` if there is nothing to clear. No multiplier has been applied to the points.
pub fn clear(board: &mut Board, trigger: Trigger) -> Option<Clear> {
    let matches = matches(board, &trigger.swapped);
    // Every hit is found before the board changes, so that all blasts see the same board.
    let mut round = Round { waves: board.cells.map(|_| None), blasts: trigger.blasts, board };
    for at in trigger.spent {
        round.waves[at] = Some(0);
    }
    for at in trigger.struck {
        round.hit(at, 0);
    }
    round.hit_matches(&matches);
    round.spread_blasts();
    round.collect_keys();

    let Round { waves, blasts, .. } = round;
    let mut clear = Clear { blasts, ..Clear::default() };
    for (at, wave) in waves.iter() {
        let Some(wave) = wave else { continue };
        let was = board.cells[at];
        let now = remains(was, at, &matches);
        board.cells[at] = now;
        clear.hits.push(Hit { at, was, now, wave });
        clear.points += points(was, now);
        if board.tiles[at] > 0 && (was.is_loose_gem() || was == Cell::Prism) {
            board.tiles[at] -= 1;
            clear.tiles.push(at);
            clear.points += TILE_POINTS;
        }
    }
    if clear.hits.is_empty() { None } else { Some(clear) }
}

/// Whether there is nothing but holes below `at`.
fn is_at_bottom(board: &Board, at: Pos) -> bool {
    (1..board.cells.bounds().height).all(|depth| board.at(at + Pos::DOWN.times(depth)) == Cell::Hole)
}

/// What is left in a cell that has been hit.
fn remains(was: Cell, at: Pos, matches: &[Match]) -> Cell {
    let made = matches.iter().filter_map(|found| found.makes).find(|&(site, _)| site == at);
    match was {
        Cell::Crate(strength @ 2..) => Cell::Crate(strength - 1),
        Cell::Chained(colour) if made.is_none() => Cell::Gem(colour, None),
        _ => made.map_or(Cell::Empty, |(_, special)| special),
    }
}

fn points(was: Cell, now: Cell) -> u32 {
    match (was, now) {
        (Cell::Key, _) => 500,
        (Cell::Crate(_) | Cell::Slag | Cell::Chained(_), _) => 40,
        (_, Cell::Prism) => 220,
        (_, Cell::Gem(_, Some(Special::Bomb))) => 120,
        (_, Cell::Gem(..)) => 80,
        _ => 20,
    }
}

/// Works out which cells a round hits, without changing the board.
struct Round<'a> {
    board: &'a Board,
    /// For each cell that is hit, the wave that hit it.
    waves: Grid<Option<u32>>,
    blasts: Vec<Blast>,
}

impl Round<'_> {
    /// Hits the gems of each match, and the crates and slag beside them.
    fn hit_matches(&mut self, matches: &[Match]) {
        for &at in matches.iter().flat_map(|found| &found.cells) {
            self.hit(at, 0);
            for next in at.neighbours() {
                if matches!(self.board.at(next), Cell::Crate(_) | Cell::Slag) {
                    self.hit(next, 0);
                }
            }
        }
        if self.board.quirks.fours_explode {
            for (at, _) in matches.iter().filter_map(|found| found.makes) {
                self.blasts.push(Blast { at, reach: Reach::Square(1), wave: 0 });
            }
        }
    }

    fn collect_keys(&mut self) {
        for key in self.board.find(|cell| cell == Cell::Key) {
            if is_at_bottom(self.board, key) {
                self.waves[key] = Some(0);
            }
        }
    }

    /// Marks a cell as hit, unless it already is. A special gem adds its blast to the queue.
    fn hit(&mut self, at: Pos, wave: u32) {
        let cell = self.board.at(at);
        if matches!(cell, Cell::Hole | Cell::Empty | Cell::Key) || self.waves[at].is_some() {
            return;
        }
        self.waves[at] = Some(wave);
        let reach = match cell {
            Cell::Gem(_, Some(Special::Row | Special::Column)) if self.board.quirks.has_crossed_arrows => {
                self.blasts.push(Blast { at, reach: Reach::Rows(0), wave });
                Reach::Columns(0)
            }
            Cell::Gem(_, Some(special)) => reach_of(special),
            Cell::Prism => Reach::Colour(self.commonest_colour()),
            _ => return,
        };
        self.blasts.push(Blast { at, reach, wave });
    }

    /// Sets off the queued blasts in breadth-first order. A blast can queue more, but each gem fires at most
    /// once, so the queue runs out.
    fn spread_blasts(&mut self) {
        let mut next = 0;
        while let Some(&blast) = self.blasts.get(next) {
            next += 1;
            for (at, _) in self.board.cells.iter().filter(|&(at, cell)| blast.hits(at, cell)) {
                self.hit(at, blast.wave + 1);
            }
        }
    }

    /// The commonest colour among the gems that have not been hit. A prism that is hit clears this colour.
    fn commonest_colour(&self) -> Colour {
        let gems_left = |&colour: &Colour| {
            let cells = self.board.cells.iter();
            cells.filter(|&(at, cell)| cell.colour() == Some(colour) && self.waves[at].is_none()).count()
        };
        (0..self.board.colours).map(Colour).max_by_key(gems_left).unwrap_or(Colour(0))
    }
}
