//! Resolves a move: gems are cleared, others fall, new ones come in, and this repeats until no line is left.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::clear::clear;
use super::{
    Board, Cell, Counter, Event, Hit, Movement, Pair, Reach, Rules, Snapshot, Source, Swap, Trigger, deal,
};
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::Rng;

/// The most rounds in one cascade. Chance would end a cascade long before this, but only a limit makes it
/// certain.
const MAX_ROUNDS: u32 = 50;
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
        self.board.cells.swap(swap.from, swap.to);
        self.events.push(Event::Swapped(swap));
        if let Some(pair) = Pair::of(self.board.at(swap.from), self.board.at(swap.to)) {
            self.events.push(Event::Paired(pair, swap));
        }
        self.settle(Trigger::swap(&self.board, swap), source, rules);
    }

    /// Clears and refills in rounds, starting with `trigger`, until a round has nothing to clear.
    pub fn settle(&mut self, mut trigger: Trigger, source: Source, rules: &mut dyn Rules) {
        for round_number in 1..=MAX_ROUNDS {
            let Some(mut round) = clear(&mut self.board, trigger) else { return };
            round.source = source;
            round.chain = round_number;
            round.points = round.points * round_number.min(MAX_MULTIPLIER) * (100 + self.bonus_percent) / 100;
            self.events.push(Event::Cleared(round.clone()));
            self.add_points(round.points);
            trigger = rules.after_clear(&round, self);
            if self.is_preview {
                return;
            }
            self.fall();
        }
        // The cascade has reached its limit, and a shuffle leaves no line on the board.
        self.shuffle();
    }

    /// Lets everything loose fall straight down its column, and brings in new gems from the top. Gems pass
    /// behind holes and crates, so every cell is refilled whatever the board's shape.
    fn fall(&mut self) {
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
                None => self.new_gem(),
            };
            self.board.cells[to] = cell;
            if from != to {
                movements.push(Movement { from, to, cell });
            }
        }
    }

    /// Draws a gem by rejection sampling. If some colours are favoured, the others are drawn again one time
    /// in three, which makes a favoured colour one and a half times as likely.
    fn new_gem(&mut self) -> Cell {
        let Board { colours, quirks, .. } = self.board;
        loop {
            let colour = self.rng.random_range(0..colours);
            let always_accept = quirks.favoured[usize::from(colour)] || !quirks.favoured.contains(&true);
            if always_accept || self.rng.random_ratio(2, 3) {
                return Cell::plain(colour);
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
