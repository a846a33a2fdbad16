//! Draws the bench: the board with its fragments, the meters, and the fragments that are in the air.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use super::stock::Handling;
use super::{Bench, Complaint, meters};
use crate::logic::chips::{Clue, Placement, Refusal, Stats};
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::ui::art::chips::{self, Twist};
use crate::ui::art::clues;
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_out, hump, shake};
use crate::ui::geometry::{Area, Lattice, vector};
use crate::ui::target::Picture;
use crate::ui::theme::*;
use crate::ui::view::View;
use crate::ui::zoom::Framed;

impl Bench {
    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        canvas.within(layout.framed.view(), |canvas| self.draw_board(layout.framed, context, canvas));
        if let Some(progress) = self.hint.progress() {
            let bar = Rect { y: layout.status.bottom() - 2.0, h: 4.0, ..layout.status.limited(240.0, 4.0) };
            canvas.bar(bar, &[(progress, ACCENT)]);
        }
        if let (Some(panel), Some(best)) = (layout.meters, &self.best) {
            let (totals, in_hand) = self.totals(context);
            let meters = meters::Meters {
                totals,
                in_hand,
                caps: self.level.caps,
                is_full: self.position(context).is_full(),
                best: best.words(context),
            };
            meters.draw(panel, context, canvas);
        }
    }

    fn draw_board(&self, framed: Framed, context: &Context, canvas: &mut Canvas) {
        let board = framed.lattice.moved(Vec2::X * 6.0 * shake(context.clock.progress(self.shake)));
        self.draw_filling(board, context, canvas);
        self.draw_hint(board, context, canvas);
        if self.hint.has_outline() {
            clues::draw_walls(canvas, &self.level.clues, board);
        }
        if let Some(picker) = &self.pencil {
            picker.draw(board, canvas);
        }
        if let Some(clue) = self.broken_clue(framed, context) {
            clues::draw_lit(canvas, clue, board, RED);
        }
        if let Some(ghost) = self.ghost(framed, context) {
            let shape = self.shape(ghost.entry, ghost.orientation);
            let colour = self.stock.cards[ghost.entry].colour;
            chips::body(canvas, shape.cells(), board.at(ghost.at), faded(colour, 0.45));
        } else if self.hand.is_none()
            && let Some(cell) = context.controls.pointed_cell()
        {
            // Highlight the whole fragment that a click would lift, or else only the socket.
            let cells = match self.position(context).owner(cell) {
                Some(index) if self.stock.selected.is_none() => {
                    self.level.cells(self.placed(context)[index]).collect()
                }
                _ => vec![cell],
            };
            chips::body(canvas, &cells, board, faded(INK, 0.12));
        }
    }

    /// The clue that forbids dropping the fragment in hand, or else the one that refused the last move.
    fn broken_clue(&self, framed: Framed, context: &Context) -> Option<Clue> {
        if let Err(Refusal::Clue(clue)) = self.landing(framed, context) {
            Some(clue)
        } else if let Some(Complaint::Forbidden(clue)) = self.refusal {
            Some(clue)
        } else {
            None
        }
    }

    /// The placement to preview: where the dragged or selected fragment would go.
    pub(super) fn ghost(&self, framed: Framed, context: &Context) -> Option<Placement> {
        if self.hand.is_some() { self.landing(framed, context).ok() } else { self.aimed(context) }
    }

    /// The stats on the board, and those that the fragment in hand would add.
    pub fn totals(&self, context: &Context) -> (Stats, Stats) {
        let in_hand = self.dragged_or_selected_entry().or(self.pointed_entry(context));
        (
            self.level.totals(self.position_without_hand(context).placed()),
            in_hand.map_or(Stats::default(), |entry| self.level.stock[entry].stats),
        )
    }

    /// Draws the board with its clues, its pencil marks and the fragments that have landed on it.
    pub fn draw_filling(&self, board: Lattice, context: &Context, canvas: &mut Canvas) {
        chips::sockets(canvas, self.level.board, board);
        clues::draw_in_sockets(canvas, &self.level.clues, board);
        if let Some(game) = self.owner.game(context.profile()) {
            clues::draw_pencil(canvas, game.pencil(), board);
        }
        let placed = self.placed(context);
        let lifted = self.hand.as_ref().and_then(|hand| hand.lifted);
        for (index, &placement) in placed.iter().enumerate() {
            let mut card = self.card(placement.entry, placement.orientation);
            if lifted == Some(index) {
                chips::body(canvas, card.shape.cells(), board.at(placement.at), faded(card.colour, 0.12));
            } else if self.gliding(context).all(|glide| glide.to != Some(placement)) {
                if self.hint.wrong().contains(&placement) {
                    card.colour = mix(card.colour, SOCKET, 0.55);
                }
                card.draw_fragment(canvas, board.at(placement.at));
            }
        }
        clues::draw_walls(canvas, &self.level.clues, board);
        if !context.clock.is_over(self.current) {
            self.draw_current(board, placed, context.clock.progress(self.current), canvas);
        }
    }

    /// Draws the current as a wave of light that spreads from the fragment that was placed last.
    fn draw_current(&self, board: Lattice, placed: &[Placement], progress: f32, canvas: &mut Canvas) {
        let Some(last) = placed.last() else { return };
        let distance = |cell: Pos| vector(cell - last.at).length();
        let furthest = self.level.board.iter().map(distance).fold(1.0, f32::max);
        let brightness = |cell: Pos| hump(2.0 * progress - distance(cell) / furthest);
        canvas.within(View::LIGHT, |canvas| {
            for &placement in placed {
                let cells: Vec<Pos> = self.level.cells(placement).collect();
                for &cell in cells.iter().filter(|&&cell| brightness(cell) > 0.0) {
                    canvas.glow(
                        board.centre(cell),
                        0.7 * board.pitch,
                        faded(GILT[0], 0.75 * brightness(cell)),
                    );
                }
                chips::trace(canvas, &cells, board, |cell| faded(WHITE, brightness(cell)));
            }
        });
    }

    /// What the hand and the hint are doing to the card of `entry`.
    pub(super) fn handling(&self, entry: usize, context: &Context) -> Handling {
        let twist = if self.hand.is_none() { self.twist(entry, context) } else { Twist::NONE };
        Handling {
            copies_away: self.copies_away(entry, context),
            twist,
            is_marked: self.hint.marked_entry() == Some(entry),
        }
    }

    /// How many copies of `entry` are in hand or on their way to its card.
    fn copies_away(&self, entry: usize, context: &Context) -> u32 {
        let in_hand = self.hand.iter().filter(|hand| hand.entry == entry && hand.lifted.is_none()).count();
        let returning =
            self.gliding(context).filter(|glide| glide.entry == entry && glide.to.is_none()).count();
        (in_hand + returning) as u32
    }

    /// A picture of the fragments that are gliding or in hand, to be drawn over the whole page.
    pub fn overlay(&self, context: &Context) -> Picture {
        let layout = self.layout(context);
        let mut gliding = Vec::new();
        for glide in self.gliding(context) {
            let to = match glide.to {
                Some(placement) => layout.board.at(placement.at),
                None => self.stock.lattice_of(glide.entry, layout.stock),
            };
            let lattice = glide.from.towards(to, ease_out(context.clock.progress(glide.span)));
            gliding.push((self.card(glide.entry, glide.orientation), lattice));
        }
        let in_hand = self.hand.as_ref().map(|hand| {
            let pitch = layout.board.pitch;
            let twist = self.twist(hand.entry, context).about(hand.grip_point(pitch));
            (self.card(hand.entry, hand.orientation), hand.shown(pitch, &context.clock), twist)
        });
        Rc::new(move |canvas, _| {
            for (card, lattice) in &gliding {
                card.draw_fragment(canvas, *lattice);
            }
            let Some((card, lattice, twist)) = in_hand else { return };
            // Three shadows at slightly different offsets look like one soft shadow.
            for depth in [0.6, 1.0, 1.4] {
                let view = View::moved(vec2(0.07, 0.17) * depth * lattice.pitch).around(twist);
                canvas.within(view, |canvas| {
                    chips::body(canvas, card.shape.cells(), lattice, faded(SHADOW, 0.22))
                });
            }
            canvas.within(twist, |canvas| card.draw_fragment(canvas, lattice));
        })
    }
}
