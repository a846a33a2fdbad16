//! Drawing the bench.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Action, Bench, meters, stock};
use crate::logic::chips::{Placement, Stats};
use crate::scenes::Context;
use crate::ui::art::chips::{self, Card};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::motion::{ease_out, hump, shake};
use crate::ui::theme::*;

impl Bench {
    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        let board = layout.board.moved(Vec2::X * 6.0 * shake(self.shake.progress()));
        chips::sockets(canvas, self.level.board, board);
        self.draw_placed(board, canvas);
        self.draw_hint(board, canvas);
        if let Some(ghost) = if self.hand.is_some() { self.landing(layout.board) } else { self.aimed() } {
            let (shape, colour) =
                (self.shape(ghost.entry, ghost.orientation), self.stock.cards[ghost.entry].colour);
            chips::body(canvas, shape.cells(), board.at(ghost.at), faded(colour, 0.45));
        } else if let (Some(Action::Socket(cell)), None) = (self.pointed, &self.hand) {
            let placed = self.position().owner(cell).filter(|_| self.stock.selected.is_none());
            let cells = placed.map_or(vec![cell], |index| self.level.cells(self.placed[index]).collect());
            chips::body(canvas, &cells, board, faded(INK, 0.12));
        }
        if let Some(progress) = self.hint.progress() {
            let bar = Rect { y: layout.status.bottom() - 2.0, h: 4.0, ..layout.status.limited(240.0, 4.0) };
            canvas.bar(bar, &[(progress, ACCENT)]);
        }
        if let (Some(panel), Some(best)) = (layout.meters, &self.best) {
            let (totals, in_hand) = self.totals();
            let reading = meters::Reading {
                totals,
                in_hand,
                caps: self.level.caps,
                is_full: self.position().is_full(),
                best: best.words(context),
            };
            reading.draw(panel, context, canvas);
        }
    }

    /// The stats on the board, and those that the fragment in hand would add.
    fn totals(&self) -> (Stats, Stats) {
        let in_hand = self.entry_in_hand().or(self.pointed_entry());
        (
            self.level.totals(self.position_without_hand().placed()),
            in_hand.map_or(Stats::default(), |entry| self.level.stock[entry].stats),
        )
    }

    fn draw_placed(&self, board: Lattice, canvas: &mut Canvas) {
        let lifted = self.hand.as_ref().and_then(|hand| hand.lifted);
        let bounds = self.level.board.bounds();
        for (index, &placement) in self.placed.iter().enumerate() {
            let (shape, colour) = (
                self.shape(placement.entry, placement.orientation),
                self.stock.cards[placement.entry].colour,
            );
            if lifted == Some(index) {
                chips::body(canvas, shape.cells(), board.at(placement.at), faded(colour, 0.12));
            } else if self.glides.iter().all(|glide| glide.to != Some(placement)) {
                // A wave of light crosses a board that has just been filled.
                let along = (placement.at.x + placement.at.y) as f32 / (bounds.width + bounds.height) as f32;
                let glow = hump(2.5 * self.shine.progress() - 1.5 * along.min(1.0));
                let is_to_go = self.hint.take_back().is_some_and(|count| index + count >= self.placed.len());
                let colour = if is_to_go { mix(colour, SOCKET, 0.62) } else { shade(colour, 0.55 * glow) };
                chips::fragment(
                    canvas,
                    &shape,
                    board.at(placement.at).moved(-Vec2::Y * 0.08 * board.pitch * glow),
                    colour,
                );
            }
        }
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

    pub fn draw_card(&self, action: Action, rect: Rect, canvas: &mut Canvas) {
        let Action::Stock(stock::Action::Card(entry)) = action else { return };
        let card = self.stock.cards[entry];
        let in_hand = self.hand.iter().filter(|hand| hand.entry == entry && hand.lifted.is_none()).count();
        let in_flight = self.glides.iter().filter(|glide| glide.entry == entry && glide.to.is_none()).count();
        Card { copies: card.copies.saturating_sub((in_hand + in_flight) as u32), ..card }.draw(canvas, rect);
    }

    pub fn draw_above(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        for glide in &self.glides {
            let to = glide.to.map_or_else(
                || self.stock.lattice_of(glide.entry, layout.stock),
                |to| layout.board.at(to.at),
            );
            let lattice = glide.from.towards(to, ease_out(glide.timer.progress()));
            chips::fragment(canvas, &glide.shape, lattice, self.stock.cards[glide.entry].colour);
        }
        if let Some(hand) = &self.hand {
            let (shape, lattice) = (self.shape(hand.entry, hand.orientation), hand.shown(layout.board.pitch));
            chips::body(
                canvas,
                shape.cells(),
                lattice.moved(vec2(0.06, 0.16) * lattice.pitch),
                faded(WELL, 0.5),
            );
            chips::fragment(canvas, &shape, lattice, self.stock.cards[hand.entry].colour);
        }
    }

    /// A filling of this board as a small picture.
    pub fn draw_filling(&self, filling: &[Placement], rect: Rect, canvas: &mut Canvas) {
        let board = Lattice::fit(self.level.board.bounds(), rect.inset(4.0), 48.0);
        chips::sockets(canvas, self.level.board, board);
        for placement in filling {
            let shape = self.shape(placement.entry, placement.orientation);
            chips::fragment(canvas, &shape, board.at(placement.at), self.stock.cards[placement.entry].colour);
        }
    }
}
