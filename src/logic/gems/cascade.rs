//! Clearing, falling and refilling until the board is still.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::clear::clear;
use super::{
    Board, Cell, Counter, Event, Hit, Movement, Pair, Reach, Rules, Snapshot, Source, Swap, Trigger, deal,
};
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::Rng;

/// Chance alone would end a cascade long before this, but only a limit makes it certain.
const MAX_CHAIN: u32 = 50;
/// Cascades score more up to this multiple.
const MAX_MULTIPLIER: u32 = 8;
const MAX_FINALE_BLASTS: usize = 40;

/// One move in the making: a board, a score, and all that has happened to them.
pub struct Cascade {
    pub board: Board,
    pub score: u32,
    pub events: Vec<Event>,
    pub rng: Rng,
    /// A preview stops after the first clear, and must draw nothing from `rng`.
    pub is_preview: bool,
    bonus_percent: u32,
}

impl Cascade {
    pub fn new(start: &Snapshot, rng: Rng, bonus_percent: u32) -> Cascade {
        Cascade {
            board: start.board.clone(),
            score: start.score,
            events: Vec::new(),
            rng,
            is_preview: false,
            bonus_percent,
        }
    }

    pub fn report(&mut self, counter: Counter, value: u32) {
        self.events.push(Event::Counted(counter, value));
    }

    pub fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
        self.report(Counter::Score, self.score);
    }

    pub fn swap(&mut self, swap: Swap, source: Source, rules: &mut dyn Rules) {
        self.board.cells.swap(swap.from, swap.to);
        self.events.push(Event::Swapped(swap));
        let pair = Pair::of(self.board.at(swap.from), self.board.at(swap.to));
        self.events.extend(pair.map(|pair| Event::Paired(pair, swap)));
        self.settle(Trigger::swap(&self.board, swap), source, rules);
    }

    pub fn settle(&mut self, mut trigger: Trigger, source: Source, rules: &mut dyn Rules) {
        for chain in 1..=MAX_CHAIN {
            let Some(mut round) = clear(&mut self.board, trigger) else { return };
            round.source = source;
            round.chain = chain;
            round.points = round.points * chain.min(MAX_MULTIPLIER) * (100 + self.bonus_percent) / 100;
            self.events.push(Event::Cleared(round.clone()));
            self.add_points(round.points);
            trigger = rules.after_clear(&round, self);
            if self.is_preview {
                return;
            }
            self.fall();
        }
        self.shuffle();
    }

    /// Everything loose falls straight down its column, passing behind holes and crates, and new gems
    /// come in from the top. So every cell of any shape is refilled.
    fn fall(&mut self) {
        let bounds = self.board.cells.bounds();
        let mut movements = Vec::new();
        for x in 0..bounds.width {
            let upward = (0..bounds.height).rev().map(|y| pos(x, y));
            let is_slot = |&at: &Pos| self.board.cells[at].is_loose() || self.board.cells[at] == Cell::Empty;
            let slots: Vec<Pos> = upward.filter(is_slot).collect();
            let loose: Vec<Pos> =
                slots.iter().copied().filter(|&at| self.board.cells[at].is_loose()).collect();
            let above_the_top = (1..).map(|height| pos(x, -height));
            for (to, from) in slots.into_iter().zip(loose.into_iter().chain(above_the_top)) {
                let cell = match self.board.cells.get(from) {
                    Some(cell) => cell,
                    None => self.new_gem(),
                };
                self.board.cells[to] = cell;
                if from != to {
                    movements.push(Movement { from, to, cell });
                }
            }
        }
        self.events.push(Event::Fell(movements));
    }

    fn new_gem(&mut self) -> Cell {
        let Board { colours, quirks, .. } = self.board;
        loop {
            let colour = self.rng.random_range(0..colours);
            let is_kept = quirks.favoured[usize::from(colour)] || !quirks.favoured.contains(&true);
            if is_kept || self.rng.random_ratio(2, 3) {
                return Cell::plain(colour);
            }
        }
    }

    /// Up to `count` of `cells`, at random.
    pub fn pick(&mut self, count: u32, mut cells: Vec<Pos>) -> Vec<Pos> {
        cells.shuffle(&mut self.rng);
        cells.truncate(count as usize);
        cells
    }

    /// Changes up to `count` of the cells for which `change` has something, at random.
    pub fn transform(&mut self, count: u32, change: impl Fn(Cell) -> Option<Cell>) {
        let cells = self.pick(count, self.board.find(|cell| change(cell).is_some()));
        self.replace(&cells, &change);
    }

    pub(super) fn replace(&mut self, cells: &[Pos], change: &dyn Fn(Cell) -> Option<Cell>) {
        let mut hits = Vec::new();
        for &at in cells {
            let was = self.board.cells[at];
            if let Some(now) = change(was) {
                self.board.cells[at] = now;
                hits.push(Hit { at, was, now, wave: 0 });
            }
        }
        if !hits.is_empty() {
            self.events.push(Event::Replaced(hits));
        }
    }

    /// Shuffles a board with no swap. If hazards leave no room for one, they all go first.
    pub fn revive(&mut self) {
        if self.board.is_dead() {
            self.shuffle();
        }
        if self.board.is_dead() {
            self.lift_hazards(u32::MAX);
            self.shuffle();
        }
    }

    /// Does nothing if the shape of the board allows no swap at all.
    pub fn shuffle(&mut self) {
        if let Some(movements) = deal::shuffle(&mut self.board, &mut self.rng) {
            self.events.push(Event::Shuffled(movements));
        }
    }

    /// Fires the special gems that are left, one after another.
    pub fn finale(&mut self, rules: &mut dyn Rules) {
        for _ in 0..MAX_FINALE_BLASTS {
            let Some(&at) = self.board.find(Cell::is_special).first() else { return };
            self.settle(Trigger::blast(at, Reach::Square(0)), Source::Finale, rules);
        }
    }
}
