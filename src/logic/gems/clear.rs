//! One round of clearing: matches, and the blasts that they and each other set off.

use super::Hit;
use super::lines::{Match, matches};
use super::{Blast, Board, Cell, Clear, Colour, Pair, Reach, Special, Swap};
use crate::logic::grid::{Grid, Pos};

/// What starts a round, besides the lines standing on the board.
#[derive(Default)]
pub struct Trigger {
    pub swapped: Vec<Pos>,
    /// Special gems that go into a combination, and so do not fire on their own.
    pub spent: Vec<Pos>,
    pub blasts: Vec<Blast>,
}

impl Trigger {
    pub fn blast(at: Pos, reach: Reach) -> Trigger {
        Trigger { blasts: vec![Blast { at, reach, wave: 0 }], ..Trigger::default() }
    }

    /// For a board on which `swap` has just been made.
    pub fn swap(board: &Board, swap: Swap) -> Trigger {
        let swapped = vec![swap.to, swap.from];
        let blasts = combination(board, swap);
        Trigger { spent: if blasts.is_empty() { Vec::new() } else { swapped.clone() }, swapped, blasts }
    }
}

fn combination(board: &Board, swap: Swap) -> Vec<Blast> {
    let here =
        |reaches: &[Reach]| reaches.iter().map(|&reach| Blast { at: swap.to, reach, wave: 0 }).collect();
    match (board.at(swap.to), board.at(swap.from)) {
        (Cell::Prism, Cell::Prism) => here(&[Reach::Board]),
        (Cell::Prism, gem) | (gem, Cell::Prism) => {
            let Some(colour) = gem.colour() else { return Vec::new() };
            // With a special gem, every gem of its colour goes off like it.
            let copy = |at: Pos| {
                let special = match gem.special()? {
                    Special::Bomb => Special::Bomb,
                    _ => [Special::Row, Special::Column][(at.x + at.y) as usize % 2],
                };
                Some(Blast { at, reach: reach_of(special), wave: 1 })
            };
            let copies = board.find(|cell| cell.colour() == Some(colour)).into_iter().filter_map(copy);
            [here(&[Reach::Colour(colour)]), copies.collect()].concat()
        }
        (first, second) => match Pair::of(first, second) {
            Some(Pair::Bombs) => here(&[Reach::Square(2)]),
            Some(Pair::ArrowAndBomb) => here(&[Reach::Rows(1), Reach::Columns(1)]),
            Some(Pair::Arrows) => here(&[Reach::Rows(0), Reach::Columns(0)]),
            _ => Vec::new(),
        },
    }
}

fn reach_of(special: Special) -> Reach {
    match special {
        Special::Row => Reach::Rows(0),
        Special::Column => Reach::Columns(0),
        Special::Bomb => Reach::Square(1),
    }
}

/// Clears what `trigger` and the standing lines take, and collects keys that have reached the bottom.
/// `None` if there is nothing to do. The points are before any multiplier.
pub fn clear(board: &mut Board, trigger: Trigger) -> Option<Clear> {
    let matches = matches(board, &trigger.swapped);
    let mut round = Round { waves: board.cells.map(|_| None), blasts: trigger.blasts, board };
    trigger.spent.iter().for_each(|&at| round.waves[at] = Some(0));
    for at in matches.iter().flat_map(|found| &found.cells) {
        round.hit(*at, 0);
        let is_brittle = |&next: &Pos| matches!(board.at(next), Cell::Crate(_) | Cell::Slag);
        at.neighbours().into_iter().filter(is_brittle).for_each(|next| round.hit(next, 0));
    }
    if board.quirks.fours_explode {
        let sites = matches.iter().filter_map(|found| found.makes);
        round.blasts.extend(sites.map(|(at, _)| Blast { at, reach: Reach::Square(1), wave: 0 }));
    }
    round.spread_blasts();
    for key in board.find(|cell| cell == Cell::Key).into_iter().filter(|&key| is_at_bottom(board, key)) {
        round.waves[key] = Some(0);
    }

    let Round { waves, blasts, .. } = round;
    let mut clear = Clear { blasts, ..Clear::default() };
    for (at, wave) in waves.iter().filter_map(|(at, wave)| Some((at, wave?))) {
        let was = board.cells[at];
        let now = remains(was, at, &matches);
        board.cells[at] = now;
        clear.hits.push(Hit { at, was, now, wave });
        clear.points += points(was, now);
        if board.tiles[at] > 0 && (was.is_loose_gem() || was == Cell::Prism) {
            board.tiles[at] -= 1;
            clear.tiles.push(at);
            clear.points += 40;
        }
    }
    (!clear.hits.is_empty()).then_some(clear)
}

fn is_at_bottom(board: &Board, at: Pos) -> bool {
    (1..board.cells.bounds().height).all(|depth| board.at(at + Pos::DOWN.times(depth)) == Cell::Hole)
}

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

struct Round<'a> {
    board: &'a Board,
    /// For each cell that is hit, the wave that hit it.
    waves: Grid<Option<u32>>,
    blasts: Vec<Blast>,
}

impl Round<'_> {
    fn hit(&mut self, at: Pos, wave: u32) {
        let cell = self.board.at(at);
        if matches!(cell, Cell::Hole | Cell::Empty | Cell::Key) || self.waves[at].is_some() {
            return;
        }
        self.waves[at] = Some(wave);
        let reach = match cell {
            Cell::Gem(_, Some(Special::Bomb)) if self.board.quirks.has_wide_bombs => Some(Reach::Square(2)),
            Cell::Gem(_, Some(Special::Row | Special::Column)) if self.board.quirks.has_crossed_arrows => {
                self.blasts.push(Blast { at, reach: Reach::Rows(0), wave });
                Some(Reach::Columns(0))
            }
            Cell::Gem(_, special) => special.map(reach_of),
            Cell::Prism => Some(Reach::Colour(self.commonest_colour())),
            _ => None,
        };
        self.blasts.extend(reach.map(|reach| Blast { at, reach, wave }));
    }

    /// Each gem fires once at most, so this ends.
    fn spread_blasts(&mut self) {
        let mut next = 0;
        while let Some(&blast) = self.blasts.get(next) {
            next += 1;
            for (at, _) in self.board.cells.iter().filter(|&(at, cell)| blast.takes(at, cell)) {
                self.hit(at, blast.wave + 1);
            }
        }
    }

    /// Among the gems not yet hit.
    fn commonest_colour(&self) -> Colour {
        let standing = |colour: &Colour| {
            let gems = self
                .board
                .cells
                .iter()
                .filter(|&(at, cell)| cell.colour() == Some(*colour) && self.waves[at].is_none());
            gems.count()
        };
        (0..self.board.colours).map(Colour).max_by_key(standing).unwrap_or(Colour(0))
    }
}
