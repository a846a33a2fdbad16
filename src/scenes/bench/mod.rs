//! The bench is where fragments are placed: a board, a stock of fragments, and the fragment in the player's
//! hand. Chips, the Workshop and the Expedition all use it.
//!
//! A bench keeps no position of its own. It reads the position of its [`Owner`] from the profile, sends
//! commands to that owner, and animates the events that come back.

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
use crate::ui::clock::Span;
use crate::ui::easing::ease_out;
use crate::ui::geometry::Lattice;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::zoom::Zoom;
pub use best::Best;
pub use caption::Caption;
pub use controls::Message;
use hand::Hand;
use hints::Hint;
pub use owner::Owner;
use stock::Stock;

/// At most this many fragments are animated for one command. More would only look like noise.
const MAX_GLIDES: usize = 80;
const GLIDE_SECONDS: f32 = 0.16;

/// What the bench did with an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    Ignored,
    Used,
    /// The input was used, and it has filled the board.
    Filled,
}

/// The animation of a fragment that moves to the board or back to the stock.
struct Glide {
    entry: usize,
    orientation: Orientation,
    from: Lattice,
    /// Where the fragment lands, or `None` if it returns to its card in the stock.
    to: Option<Placement>,
    span: Span,
}

/// The animation of a fragment that has just been rotated or flipped.
struct Turning {
    entry: usize,
    from: Twist,
    span: Span,
}

/// Why the last input was refused.
#[derive(Clone, Copy)]
enum Complaint {
    Plain(Text),
    Forbidden(Clue),
}

pub struct Bench {
    owner: Owner,
    level: Level,
    stock: Stock,
    /// How each entry of the stock is turned on its card.
    orientations: Vec<Orientation>,
    hand: Option<Hand>,
    hint: Hint,
    /// The search for the best score. Only a puzzle whose fragments have stats needs it.
    pub best: Option<Best>,
    /// Whether hints lead to any filling or to the best score.
    aim: Aim,
    /// Whether the board has free sockets but no fragment fits.
    is_stuck: bool,
    refusal: Option<Complaint>,
    /// Present while the pencil is in use. The board then takes pencil marks instead of fragments.
    pencil: Option<EdgePicker>,
    /// The board's shake after a refused move.
    shake: Span,
    /// The electric current that runs through the traces of a board that has just been filled.
    current: Span,
    turning: Option<Turning>,
    glides: Vec<Glide>,
}

impl Bench {
    pub fn new(owner: Owner, level: Level, stock: Stock, context: &Context) -> Bench {
        let mut bench = Bench {
            owner,
            orientations: vec![Orientation::default(); level.stock.len()],
            aim: owner.aim(&level),
            best: (owner.aim(&level) == Aim::BestScore).then(|| Best::search(level.clone())),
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
        bench.sync_with_position(context);
        bench.restore_hint(context);
        bench
    }

    pub fn stock(&self) -> &Stock {
        &self.stock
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

    /// The placements that the board would hold if the fragment in hand were dropped now.
    pub fn trial(&self, context: &Context) -> Vec<Placement> {
        let mut placed = self.position_without_hand(context).placed().to_vec();
        placed.extend(self.ghost(self.layout(context).framed, context));
        placed
    }

    /// Sends `command` to the owner and animates the result. A fragment that is in hand glides from the hand.
    pub fn send(&mut self, command: Command, context: &mut Context) -> Response {
        let in_hand =
            self.hand.take().map(|hand| hand.shown(self.layout(context).board.pitch, &context.clock));
        let is_direct_move = matches!(command, Command::Play(_));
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
        // An undo or a redo may change a part of a zoomed board that is out of sight, so pan to it.
        if !is_direct_move
            && let Some(&(Event::Placed(moved) | Event::Lifted(moved) | Event::Moved { to: moved, .. })) =
                events.first()
        {
            context.controls.zoom = self.layout(context).framed.zoom_to_show(self.level.cells(moved));
        }
        for &event in events.iter().take(MAX_GLIDES) {
            self.animate(event, in_hand, context);
        }
        self.sync_with_position(context);
        if !events.contains(&Event::Filled) {
            return Response::Used;
        }
        context.controls.zoom = Zoom::default();
        self.current = context.clock.start_decorative_after(GLIDE_SECONDS, 1.0);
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

    /// Updates everything that depends on the position: the copies left on each card, the selection, and so
    /// on.
    fn sync_with_position(&mut self, context: &Context) {
        let position = self.position(context);
        let left: Vec<u32> = (0..self.level.stock.len()).map(|entry| position.left(entry)).collect();
        let is_full = position.is_full() && !self.owner.is_core();
        self.is_stuck = !is_full && !self.owner.is_core() && !position.has_move();
        self.stock.set_copies(&left);
        self.stock.selected.take_if(|&mut entry| left[entry] == 0 || is_full);
        if is_full && let Some(best) = &self.best {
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
        self.glides.push(Glide {
            entry,
            orientation,
            from,
            to,
            span: context.clock.start_decorative(GLIDE_SECONDS),
        });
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

    /// How far `entry` still is from its new orientation, if it is being turned.
    fn twist(&self, entry: usize, context: &Context) -> Twist {
        match &self.turning {
            Some(turning) if turning.entry == entry => {
                turning.from.eased(ease_out(context.clock.progress(turning.span)))
            }
            _ => Twist::NONE,
        }
    }

    /// Sends a ripple out from a fragment's pip as the fragment lands.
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
        self.advance_hint_search(context);
        if let Some(best) = &mut self.best {
            best.tick(context);
        }
    }
}
