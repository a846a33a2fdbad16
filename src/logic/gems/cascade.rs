//! Resolves a move: gems are cleared, others fall, new ones come in, and this repeats until no line is left.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::clear::clear;
use super::{
    Board, Cell, Clear, Counter, Event, Hit, Movement, Pair, Reach, Rules, Snapshot, Source, Swap, Trigger,
    deal,
};
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::Rng;

/// The most rounds in one cascade. Chance would end a cascade long before this, but only a limit makes it
/// certain.
pub const MAX_ROUNDS: u32 = 50;
/// A round's points are multiplied by its place in the cascade, up to this number.
const MAX_MULTIPLIER: u32 = 8;
/// The finale fires the special gems that are left when a game ends. Each of its blasts can make new special
/// gems, so it needs a limit too.
const MAX_FINALE_BLASTS: usize = 40;

/// A move that is being resolved: a working copy of the board and the score, and the events so far.
pub struct Cascade {
    pub board: Board,
    pub score: u32,
    pub events: Vec<Event>,
    pub rng: Rng,
    bonus_percent: u32,
}

impl Cascade {
    pub fn new(start: &Snapshot, rng: Rng, bonus_percent: u32) -> Cascade {
        Cascade { score: start.score, bonus_percent, ..Cascade::on(start.board.clone(), rng) }
    }

    /// A cascade that starts with no score and has no bonus.
    pub fn on(board: Board, rng: Rng) -> Cascade {
        Cascade { board, score: 0, events: Vec::new(), rng, bonus_percent: 0 }
    }

    /// Tells the scene that a counter has a new value.
    pub fn emit_counter(&mut self, counter: Counter, value: u32) {
        self.events.push(Event::Counted(counter, value));
    }

    pub fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
        self.emit_counter(Counter::Score, self.score);
    }

    /// Makes a swap, without checking that it is legal, and resolves what follows.
    pub fn swap(&mut self, swap: Swap, source: Source, rules: &mut dyn Rules) {
        let trigger = self.exchange(swap);
        self.settle(trigger, source, rules);
    }

    /// Moves the two gems of a swap, and returns what that sets off.
    pub fn exchange(&mut self, swap: Swap) -> Trigger {
        self.board.cells.swap(swap.from, swap.to);
        self.events.push(Event::Swapped(swap));
        if let Some(pair) = Pair::of(self.board.at(swap.from), self.board.at(swap.to)) {
            self.events.push(Event::Paired(pair, swap));
        }
        Trigger::swap(&self.board, swap)
    }

    /// Clears and refills in rounds, starting with `trigger`, until a round has nothing to clear.
    pub fn settle(&mut self, mut trigger: Trigger, source: Source, rules: &mut dyn Rules) {
        for round_number in 1..=MAX_ROUNDS {
            // Only the first round has a trigger. Later ones clear the lines that the fall has made.
            let Some(round) = self.clear_round(std::mem::take(&mut trigger), source, round_number) else {
                return;
            };
            self.add_points(round.points);
            rules.after_clear(&round, self);
            self.fall();
        }
        // The cascade has reached its limit, and a shuffle leaves no line on the board.
        self.shuffle();
    }

    /// Clears the lines on the board and whatever `trigger` sets off, and leaves the gaps open. `round_number`
    /// is the round's place in its cascade. Returns `None` if there is nothing to clear.
    pub fn clear_round(&mut self, trigger: Trigger, source: Source, round_number: u32) -> Option<Clear> {
        let mut round = clear(&mut self.board, trigger)?;
        round.source = source;
        round.chain = round_number;
        round.points = round.points * round_number.min(MAX_MULTIPLIER) * (100 + self.bonus_percent) / 100;
        self.events.push(Event::Cleared(round.clone()));
        Some(round)
    }

    /// Lets everything loose fall straight down its column, and brings in new gems from the top. Gems pass
    /// behind holes and crates, so every cell is refilled whatever the board's shape.
    pub fn fall(&mut self) {
        let mut movements = Vec::new();
        for x in 0..self.board.cells.bounds().width {
            self.fall_in_column(x, &mut movements);
        }
        self.events.push(Event::Fell(movements));
    }

    fn fall_in_column(&mut self, x: i32, movements: &mut Vec<Movement>) {
        let cells = &self.board.cells;
        let bottom_up = (0..cells.bounds().height).rev().map(|y| pos(x, y));
        let slots: Vec<Pos> =
            bottom_up.filter(|&at| cells[at].is_loose() || cells[at] == Cell::Empty).collect();
        let loose: Vec<Pos> = slots.iter().copied().filter(|&at| cells[at].is_loose()).collect();
        // The slots are filled from the bottom, first by what is in the column and then from above the board.
        let above_the_board = (1..).map(|height| pos(x, -height));
        let sources = loose.into_iter().chain(above_the_board);
        for (to, from) in slots.into_iter().zip(sources) {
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

    /// Chooses up to `count` of `cells` at random.
    pub fn pick(&mut self, count: u32, mut cells: Vec<Pos>) -> Vec<Pos> {
        cells.shuffle(&mut self.rng);
        cells.truncate(count as usize);
        cells
    }

    /// Applies `change` to up to `count` cells, chosen at random from those for which it returns `Some`.
    pub fn replace_random(&mut self, count: u32, change: impl Fn(Cell) -> Option<Cell>) {
        let cells = self.pick(count, self.board.find(|cell| change(cell).is_some()));
        self.replace(&cells, &change);
    }

    /// Applies `change` to each of `cells`, and reports the cells that it changed.
    pub fn replace(&mut self, cells: &[Pos], change: &dyn Fn(Cell) -> Option<Cell>) {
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

    /// Shuffles the board if it has no legal swap. If hazards leave no room for a swap, they are all removed
    /// first.
    pub fn ensure_legal_swap(&mut self) {
        if self.board.is_dead() {
            self.shuffle();
        }
        if self.board.is_dead() {
            self.lift_hazards(u32::MAX);
            self.shuffle();
        }
    }

    /// Shuffles the gems. Does nothing if the shape of the board allows no swap at all.
    pub fn shuffle(&mut self) {
        if let Some(movements) = deal::shuffle(&mut self.board, &mut self.rng) {
            self.events.push(Event::Shuffled(movements));
        }
    }

    /// Plays the finale: fires the special gems that are left at the end of a game, one after another.
    pub fn finale(&mut self, rules: &mut dyn Rules) {
        for _ in 0..MAX_FINALE_BLASTS {
            let Some(&at) = self.board.find(Cell::is_special).first() else { return };
            self.settle(Trigger::blast(at, Reach::Square(0)), Source::Finale, rules);
        }
    }
}
