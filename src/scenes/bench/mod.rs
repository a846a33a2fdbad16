//! The board, the stock and the hand between them: what Chips and the Workshop share.
//!
//! A bench shows a position and changes none. It returns a [`Request`], which its scene carries out
//! in `logic`, and then it follows the result.

mod best;
mod controls;
mod draw;
mod hand;
mod hints;
mod layout;
mod meters;
mod scene;
mod sieve;
pub mod stock;

use crate::logic::chips::{Level, Move, Orientation, Placement, Position, Shape};
use crate::logic::grid::Pos;
use crate::logic::history::History;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::geometry::Lattice;
use crate::ui::motion::Timer;
pub use best::Best;
use hand::Hand;
use hints::Hint;
pub use scene::AroundBench;
use stock::Stock;

/// More fragments than this moving at once is only noise.
const MAX_GLIDES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Socket(Pos),
    Stock(stock::Action),
    Undo,
    Redo,
    Rotate,
    Flip,
    Hint,
}

pub enum Request {
    Play(Move),
    /// Takes back all but this many placements.
    KeepFirst(usize),
    Undo,
    Redo,
    /// A step of a hint has been shown.
    CountHint,
}

/// A fragment on its way somewhere.
struct Glide {
    entry: usize,
    shape: Shape,
    from: Lattice,
    /// `None` for its card in the stock.
    to: Option<Placement>,
    timer: Timer,
}

pub struct Bench {
    level: Level,
    placed: Vec<Placement>,
    can_undo: bool,
    can_redo: bool,
    stock: Stock,
    /// How each entry lies on its card.
    lies: Vec<Orientation>,
    hand: Option<Hand>,
    pointed: Option<Action>,
    hint: Hint,
    /// Only where there are stats.
    pub best: Option<Best>,
    is_stuck: bool,
    refusal: Option<Text>,
    shake: Timer,
    shine: Timer,
    glides: Vec<Glide>,
    /// Where the hand let go of the fragment that is about to move.
    released: Option<Lattice>,
}

impl Bench {
    pub fn new(level: Level, stock: Stock, placed: &[Placement]) -> Bench {
        let mut bench = Bench {
            lies: vec![Orientation::default(); level.stock.len()],
            best: (level.has_stats() || stock.has_sieve()).then(|| Best::search(level.clone())),
            level,
            placed: placed.to_vec(),
            can_undo: false,
            can_redo: false,
            stock,
            hand: None,
            pointed: None,
            hint: Hint::default(),
            is_stuck: false,
            refusal: None,
            shake: Timer::default(),
            shine: Timer::default(),
            glides: Vec::new(),
            released: None,
        };
        bench.take_stock();
        bench
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn position(&self) -> Position<'_> {
        Position::new(&self.level, &self.placed).unwrap_or_else(|_| Position::empty(&self.level))
    }

    /// Shows the present state of `history`. Returns whether that has just filled the board.
    pub fn follow(&mut self, history: Option<&History<Vec<Placement>>>, context: &mut Context) -> bool {
        (self.can_undo, self.can_redo) =
            history.map_or((false, false), |history| (history.can_undo(), history.can_redo()));
        let released = self.released.take();
        let Some(now) = history.map(History::now).filter(|&now| *now != self.placed) else { return false };
        let before = std::mem::replace(&mut self.placed, now.clone());
        self.start_glides(&before, released, context);
        (self.hint, self.refusal, self.hand) = (Hint::default(), None, None);
        self.take_stock();
        let is_full = self.position().is_full();
        if is_full {
            self.shine = context.flourish(0.9);
            context.celebrate(self.layout(context).board.span(self.level.board.bounds()));
        }
        is_full
    }

    fn take_stock(&mut self) {
        let position = self.position();
        let left: Vec<u32> = (0..self.level.stock.len()).map(|entry| position.left(entry)).collect();
        let is_full = position.is_full();
        self.is_stuck = !is_full && !position.has_move();
        self.stock.set_copies(&left);
        self.stock.selected.take_if(|&mut entry| left[entry] == 0 || is_full);
        if let Some(best) = self.best.as_ref().filter(|_| is_full) {
            best.offer(&self.level, &self.placed);
        }
    }

    fn start_glides(&mut self, before: &[Placement], released: Option<Lattice>, context: &mut Context) {
        let layout = self.layout(context);
        let mut gone: Vec<Placement> =
            before.iter().copied().filter(|old| !self.placed.contains(old)).take(MAX_GLIDES).collect();
        let come: Vec<Placement> =
            self.placed.iter().copied().filter(|new| !before.contains(new)).take(MAX_GLIDES).collect();
        self.glides.clear();
        for new in come {
            let moved = gone
                .iter()
                .position(|old| old.entry == new.entry)
                .map(|index| layout.board.at(gone.remove(index).at));
            let from = released.or(moved).unwrap_or_else(|| self.stock.lattice_of(new.entry, layout.stock));
            self.glide(new.entry, new.orientation, from, Some(new), context);
        }
        for old in gone {
            self.turn_card(old.entry, old.orientation);
            self.glide(
                old.entry,
                old.orientation,
                released.unwrap_or(layout.board.at(old.at)),
                None,
                context,
            );
        }
    }

    fn glide(
        &mut self,
        entry: usize,
        orientation: Orientation,
        from: Lattice,
        to: Option<Placement>,
        context: &mut Context,
    ) {
        self.glides.push(Glide {
            entry,
            shape: self.shape(entry, orientation),
            from,
            to,
            timer: context.flourish(0.2),
        });
    }

    fn shape(&self, entry: usize, orientation: Orientation) -> Shape {
        self.level.stock[entry].shape.turned(orientation)
    }

    fn turn_card(&mut self, entry: usize, orientation: Orientation) {
        self.lies[entry] = orientation;
        self.stock.cards[entry].shape = self.shape(entry, orientation);
    }

    pub fn tick(&mut self, context: &mut Context) -> Option<Request> {
        context.animate(&mut self.shake);
        context.animate(&mut self.shine);
        self.glides.retain_mut(|glide| context.animate(&mut glide.timer));
        if let Some(hand) = &mut self.hand {
            context.animate(&mut hand.rise);
        }
        let request = self.think_of_hint(context);
        if let Some(best) = &mut self.best {
            best.tick(context);
        }
        request
    }
}
