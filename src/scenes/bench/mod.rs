//! The board, the stock and the hand between them: what Chips and the Workshop share.
//!
//! A bench keeps no position of its own. It reads its [`Owner`]'s from the profile, sends it commands,
//! and animates the events that come back.

mod best;
mod caption;
mod controls;
mod draw;
pub mod filter;
mod hand;
mod hints;
mod layout;
mod meters;
mod owner;
mod pencil;
mod status;
pub mod stock;

use crate::logic::chips::{Aim, Clue, Command, Event, Level, Orientation, Placement, Position, Shape};
use crate::scenes::Context;
use crate::scenes::edge_picker::EdgePicker;
use crate::text::Text;
use crate::ui::art::chips::{Card, Twist};
use crate::ui::easing::ease_out;
use crate::ui::geometry::Lattice;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::timeline::Span;
use crate::ui::zoom::Zoom;
pub use best::Best;
pub use caption::Caption;
pub use controls::Message;
use hand::Hand;
use hints::Hint;
pub use owner::Owner;
use stock::Stock;

/// More fragments than this moving at once is only noise.
const MAX_GLIDES: usize = 80;
const GLIDE_SECONDS: f32 = 0.16;

/// What has come of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    Ignored,
    Used,
    Filled,
}

/// A fragment on its way somewhere.
struct Glide {
    entry: usize,
    orientation: Orientation,
    from: Lattice,
    /// `None` for its card in the stock.
    to: Option<Placement>,
    span: Span,
}

/// A fragment that is still swinging round to the way it has been turned.
struct Turning {
    entry: usize,
    from: Twist,
    span: Span,
}

/// Why the last input came to nothing.
#[derive(Clone, Copy)]
enum Complaint {
    Plain(Text),
    Forbidden(Clue),
}

pub struct Bench {
    owner: Owner,
    level: Level,
    stock: Stock,
    /// How each entry is turned on its card.
    orientations: Vec<Orientation>,
    hand: Option<Hand>,
    hint: Hint,
    /// Only where there are stats.
    pub best: Option<Best>,
    /// What hints lead to.
    aim: Aim,
    is_stuck: bool,
    refusal: Option<Complaint>,
    /// While it is there, the board takes pencil marks in place of fragments.
    pencil: Option<EdgePicker>,
    shake: Span,
    /// Through the traces of a board that has just been filled.
    current: Span,
    turning: Option<Turning>,
    glides: Vec<Glide>,
}

impl Bench {
    pub fn new(owner: Owner, level: Level, stock: Stock, context: &Context) -> Bench {
        let mut bench = Bench {
            owner,
            orientations: vec![Orientation::default(); level.stock.len()],
            aim: Aim::AnyFilling,
            best: (level.has_stats() || stock.has_filter()).then(|| Best::search(level.clone())),
            level,
            stock,
            hand: None,
            hint: Hint::default(),
            is_stuck: false,
            refusal: None,
            pencil: None,
            shake: Span::default(),
            current: Span::default(),
            turning: None,
            glides: Vec::new(),
        };
        bench.take_stock(context);
        bench.restore_hint(context);
        bench
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    fn placed<'a>(&self, context: &'a Context) -> &'a [Placement] {
        self.owner.placed(context.profile())
    }

    pub fn position(&self, context: &Context) -> Position<'_> {
        Position::new(&self.level, self.placed(context)).unwrap_or_else(|_| Position::empty(&self.level))
    }

    /// What would lie on the board if the fragment in hand were let go.
    pub fn trial(&self, context: &Context) -> Vec<Placement> {
        let mut placed = self.position_without_hand(context).placed().to_vec();
        placed.extend(self.ghost(self.layout(context).framed, context));
        placed
    }

    /// A fragment that is in hand glides from there.
    pub fn send(&mut self, command: Command, context: &mut Context) -> Response {
        let in_hand =
            self.hand.take().map(|hand| hand.shown(self.layout(context).board.pitch, &context.clock));
        let is_replay = !matches!(command, Command::Play(_));
        let before = self.placed(context).to_vec();
        let events = match self.owner.send(command, context) {
            Ok(events) => events,
            Err(refusal) => {
                self.refuse(refusal, context);
                return Response::Used;
            }
        };
        // Undoing a pencil mark leaves the fragments, and so the hint, as they were.
        if self.placed(context) != before {
            self.hint = Hint::default();
        }
        self.refusal = None;
        self.glides.clear();
        if let Some(&(Event::Placed(moved) | Event::Lifted(moved) | Event::Moved { to: moved, .. })) =
            events.first().filter(|_| is_replay)
        {
            context.controls.zoom = self.layout(context).framed.showing(self.level.cells(moved));
        }
        for &event in events.iter().take(MAX_GLIDES) {
            self.animate(event, in_hand, context);
        }
        self.take_stock(context);
        if !events.contains(&Event::Filled) {
            return Response::Used;
        }
        context.controls.zoom = Zoom::default();
        self.current = context.clock.flourish_in(GLIDE_SECONDS, 1.0);
        context.feedback.play(Sound::Current);
        Response::Filled
    }

    fn animate(&mut self, event: Event, in_hand: Option<Lattice>, context: &mut Context) {
        let layout = self.layout(context);
        let (moving, from, to) = match event {
            Event::Placed(new) => (new, self.stock.lattice_of(new.entry, layout.stock), Some(new)),
            Event::Moved { from, to } => (to, layout.board.at(from.at), Some(to)),
            Event::Lifted(old) => {
                self.turn_card(old.entry, old.orientation);
                (old, layout.board.at(old.at), None)
            }
            Event::Filled | Event::Recorded => return,
        };
        self.glide(moving.entry, moving.orientation, in_hand.unwrap_or(from), to, context);
    }

    fn take_stock(&mut self, context: &Context) {
        let position = self.position(context);
        let left: Vec<u32> = (0..self.level.stock.len()).map(|entry| position.left(entry)).collect();
        let is_full = position.is_full() && !self.owner.is_core();
        self.is_stuck = !is_full && !self.owner.is_core() && !position.has_move();
        self.aim = self.owner.aim(&self.level, context.profile());
        self.stock.set_copies(&left);
        self.stock.selected.take_if(|&mut entry| left[entry] == 0 || is_full);
        if let Some(best) = self.best.as_ref().filter(|_| is_full) {
            best.offer(&self.level, self.placed(context));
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
        self.glides.push(Glide { entry, orientation, from, to, span: context.clock.flourish(GLIDE_SECONDS) });
    }

    fn gliding(&self, context: &Context) -> impl Iterator<Item = &Glide> {
        self.glides.iter().filter(|glide| !context.clock.is_over(glide.span))
    }

    fn shape(&self, entry: usize, orientation: Orientation) -> Shape {
        self.level.stock[entry].shape.turned(orientation)
    }

    fn card(&self, entry: usize, orientation: Orientation) -> Card {
        Card { shape: self.shape(entry, orientation), ..self.stock.cards[entry] }
    }

    fn twist(&self, entry: usize, context: &Context) -> Twist {
        let turning = self.turning.as_ref().filter(|turning| turning.entry == entry);
        turning
            .map_or(Twist::NONE, |turning| turning.from.eased(ease_out(context.clock.progress(turning.span))))
    }

    /// A ripple from its pip, as it lands.
    fn ripple(&self, placed: Placement, context: &mut Context) {
        let board = self.layout(context).board;
        let colour = self.stock.cards[placed.entry].colour;
        let ring = Spark::Shock { radius: 0.9 * board.pitch, width: 0.1 * board.pitch, colour };
        context.feedback.sparks.add_in(
            0.6 * GLIDE_SECONDS,
            board.centre(placed.at),
            ring,
            0.25,
            &mut context.clock,
        );
    }

    fn turn_card(&mut self, entry: usize, orientation: Orientation) {
        self.orientations[entry] = orientation;
        self.stock.cards[entry].shape = self.shape(entry, orientation);
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.think_of_hint(context);
        if let Some(best) = &mut self.best {
            best.tick(context);
        }
    }
}
