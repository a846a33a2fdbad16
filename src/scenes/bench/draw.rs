//! Drawing the bench.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use super::stock::Handling;
use super::{Bench, meters};
use crate::logic::chips::{Placement, Stats};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context};
use crate::ui::art::chips::{self, Twist};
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
            let reading = meters::Reading {
                totals,
                in_hand,
                caps: self.level.caps,
                is_full: self.position(context).is_full(),
                best: best.words(context),
            };
            reading.draw(panel, context, canvas);
        }
    }

    fn draw_board(&self, framed: Framed, context: &Context, canvas: &mut Canvas) {
        let board = framed.lattice.moved(Vec2::X * 6.0 * shake(context.clock.progress(self.shake)));
        self.draw_filling(board, context, canvas);
        self.draw_hint(board, canvas);
        if let Some(ghost) =
            if self.hand.is_some() { self.landing(framed, context) } else { self.aimed(context) }
        {
            let shape = self.shape(ghost.entry, ghost.orientation);
            let colour = self.stock.cards[ghost.entry].colour;
            chips::body(canvas, shape.cells(), board.at(ghost.at), faded(colour, 0.45));
        } else if let (Some(Action::Cell(cell)), None) = (context.controls.pointed, &self.hand) {
            let placed = self.position(context).owner(cell).filter(|_| self.stock.selected.is_none());
            let cells =
                placed.map_or(vec![cell], |index| self.level.cells(self.placed(context)[index]).collect());
            chips::body(canvas, &cells, board, faded(INK, 0.12));
        }
    }

    /// The stats on the board, and those that the fragment in hand would add.
    fn totals(&self, context: &Context) -> (Stats, Stats) {
        let in_hand = self.entry_in_hand().or(self.pointed_entry(context));
        (
            self.level.totals(self.position_without_hand(context).placed()),
            in_hand.map_or(Stats::default(), |entry| self.level.stock[entry].stats),
        )
    }

    /// The board and what lies on it.
    pub fn draw_filling(&self, board: Lattice, context: &Context, canvas: &mut Canvas) {
        chips::sockets(canvas, self.level.board, board);
        let placed = self.placed(context);
        let lifted = self.hand.as_ref().and_then(|hand| hand.lifted);
        for (index, &placement) in placed.iter().enumerate() {
            let shape = self.shape(placement.entry, placement.orientation);
            let colour = self.stock.cards[placement.entry].colour;
            if lifted == Some(index) {
                chips::body(canvas, shape.cells(), board.at(placement.at), faded(colour, 0.12));
            } else if self.gliding(context).all(|glide| glide.to != Some(placement)) {
                let is_to_go = self.hint.take_back().is_some_and(|count| index + count >= placed.len());
                let colour = if is_to_go { mix(colour, SOCKET, 0.62) } else { colour };
                chips::fragment(canvas, &shape, board.at(placement.at), colour);
            }
        }
        if !context.clock.is_over(self.current) {
            self.draw_current(board, placed, context.clock.progress(self.current), canvas);
        }
    }

    /// It spreads from the fragment that was placed last.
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

    fn draw_hint(&self, board: Lattice, canvas: &mut Canvas) {
        let width = (0.06 * board.pitch).max(1.5);
        for cell in self.hint.pocket().unwrap_or_default().iter() {
            canvas.outline(board.rect(cell).inset(0.06 * board.pitch), 0.17 * board.pitch, width, RED);
            for arm in [vec2(0.15, 0.15), vec2(-0.15, 0.15)] {
                canvas.line(
                    board.centre(cell) - arm * board.pitch,
                    board.centre(cell) + arm * board.pitch,
                    width,
                    RED,
                );
            }
        }
        if let Some(spot) = self.hint.spot() {
            chips::body(
                canvas,
                self.shape(spot.entry, spot.orientation).cells(),
                board.at(spot.at),
                faded(ACCENT, 0.35),
            );
            canvas.ring(board.centre(spot.at), 0.2 * board.pitch, width, ACCENT);
        }
    }

    /// How its card differs from the stock's record of it.
    pub(super) fn handling(&self, entry: usize, context: &Context) -> Handling {
        let twist = if self.hand.is_none() { self.twist(entry, context) } else { Twist::NONE };
        Handling { copies_away: self.copies_away(entry, context), twist }
    }

    /// How many copies of `entry` are in hand or on their way to its card.
    fn copies_away(&self, entry: usize, context: &Context) -> u32 {
        let in_hand = self.hand.iter().filter(|hand| hand.entry == entry && hand.lifted.is_none()).count();
        let returning =
            self.gliding(context).filter(|glide| glide.entry == entry && glide.to.is_none()).count();
        (in_hand + returning) as u32
    }

    /// The fragments that are in the air.
    pub fn overlay(&self, context: &Context) -> Picture {
        let layout = self.layout(context);
        let colour = |entry: usize| self.stock.cards[entry].colour;
        let mut gliding = Vec::new();
        for glide in self.gliding(context) {
            let to = match glide.to {
                Some(placement) => layout.board.at(placement.at),
                None => self.stock.lattice_of(glide.entry, layout.stock),
            };
            let lattice = glide.from.towards(to, ease_out(context.clock.progress(glide.span)));
            gliding.push((glide.shape, lattice, colour(glide.entry)));
        }
        let in_hand = self.hand.as_ref().map(|hand| {
            let pitch = layout.board.pitch;
            let twist = self.twist(hand.entry, context).about(hand.grip_point(pitch));
            (
                self.shape(hand.entry, hand.orientation),
                hand.shown(pitch, &context.clock),
                colour(hand.entry),
                twist,
            )
        });
        Rc::new(move |canvas, _| {
            for (shape, lattice, colour) in &gliding {
                chips::fragment(canvas, shape, *lattice, *colour);
            }
            let Some((shape, lattice, colour, twist)) = in_hand else { return };
            // Three shadows that do not quite agree make a soft one.
            for depth in [0.6, 1.0, 1.4] {
                let view = View::moved(vec2(0.07, 0.17) * depth * lattice.pitch).around(twist);
                canvas
                    .within(view, |canvas| chips::body(canvas, shape.cells(), lattice, faded(SHADOW, 0.22)));
            }
            canvas.within(twist, |canvas| chips::fragment(canvas, &shape, lattice, shade(colour, 0.08)));
        })
    }

    /// A filling of this board as a small picture.
    pub fn picture_of(&self, filling: &[Placement]) -> impl Fn(&mut Canvas, Rect) + use<> {
        let sockets = self.level.board;
        let mut fragments = Vec::new();
        for &Placement { entry, orientation, at } in filling {
            fragments.push((self.shape(entry, orientation), at, self.stock.cards[entry].colour));
        }
        move |canvas, rect| {
            let board = Lattice::fit(sockets.bounds(), rect.inset(4.0), 48.0);
            chips::sockets(canvas, sockets, board);
            for (shape, at, colour) in &fragments {
                chips::fragment(canvas, shape, board.at(*at), *colour);
            }
        }
    }
}
