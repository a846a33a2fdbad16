//! Clearing, falling and refilling until the board is still.

use rand::RngExt;

use super::clear::clear;
use super::{
    Board, Cell, Counter, Event, Movement, Pair, Reach, Rules, Snapshot, Source, Swap, Trigger, deal,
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
    rng: Rng,
    bonus_percent: u32,
}

impl Cascade {
    pub fn new(start: &Snapshot, rng: Rng, bonus_percent: u32) -> Cascade {
        Cascade { board: start.board.clone(), score: start.score, events: Vec::new(), rng, bonus_percent }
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
                    None => Cell::plain(self.rng.random_range(0..self.board.colours)),
                };
                self.board.cells[to] = cell;
                if from != to {
                    movements.push(Movement { from, to, cell });
                }
            }
        }
        self.events.push(Event::Fell(movements));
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
