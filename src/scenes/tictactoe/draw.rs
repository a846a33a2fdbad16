//! Drawing the board.

use macroquad::math::Vec2;

use super::page::value_name;
use super::play::Play;
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::{Game, Mark, Outcome};
use crate::scenes::{Action, Context};
use crate::ui::art::{chips, marks, stones};
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_in_out, hump, phase, shake};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;
use crate::ui::view::View;

impl Play {
    pub(super) fn draw_board(&self, game: &Game, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        let lattice =
            self.layout(context).framed.lattice.moved(Vec2::X * 5.0 * shake(clock.progress(self.shake)));
        let bounds = self.board.bounds();
        if self.board.is_small() {
            chips::sockets(canvas, bounds.cells().collect(), lattice);
        } else {
            stones::board(canvas, bounds, lattice);
        }
        self.draw_sights(lattice, canvas);
        let last = game.moves[..self.shown_moves].last().copied();
        for at in bounds.cells() {
            if let Some(mark) = self.board.at(at) {
                let drawn = if last == Some(at) { clock.progress(self.stroke) } else { 1.0 };
                self.draw_mark(mark, at, lattice, drawn, canvas);
            }
        }
        match last {
            Some(at) if self.board.is_small() => {
                canvas.outline(
                    lattice.rect(at).inset(0.04 * lattice.pitch),
                    0.14 * lattice.pitch,
                    2.0,
                    faded(INK, 0.5),
                );
            }
            Some(at) => canvas.ring(lattice.centre(at), 0.17 * lattice.pitch, 0.08 * lattice.pitch, FIRE),
            None => {}
        }
        if let Some(number) = self.blunder.filter(|&number| number < self.shown_moves) {
            let badge =
                lattice.rect(game.moves[number]).inset(0.09 * lattice.pitch).cut_top(20.0).cut_right(20.0);
            canvas.disc(badge.center(), 10.0, ACCENT);
            canvas.text("?", badge, LABEL.sized(15.0).coloured(SHADOW));
        }
        let pointed = if let Some(Action::Cell(at)) = context.controls.pointed { Some(at) } else { None };
        if let Some(at) = self.aim.or(pointed).filter(|&at| self.takes_move() && self.board.is_legal(at)) {
            let opacity = if self.board.is_small() { 0.15 } else { 0.5 };
            canvas.within(View::faded(opacity), |canvas| {
                self.draw_mark(self.board.to_move(), at, lattice, 1.0, canvas)
            });
        }
        self.draw_advice(lattice, context, canvas);
        if let Some(Outcome::Won(_, ends)) = self.board.outcome() {
            draw_winning_line(ends, lattice, clock.progress(self.strike), canvas);
        }
    }

    /// `drawn` is how far the pen has got, or the stone has fallen.
    fn draw_mark(&self, mark: Mark, at: Pos, lattice: Lattice, drawn: f32, canvas: &mut Canvas) {
        let centre = lattice.centre(at);
        if self.board.is_small() {
            let colour = marks::colour_of(mark);
            canvas.glow(centre, 0.55 * lattice.pitch, faded(colour, 0.3 * drawn));
            marks::draw(canvas, mark, centre, 1.1 * lattice.pitch, drawn, colour);
            marks::draw_core(canvas, mark, centre, 1.1 * lattice.pitch, drawn, shade(colour, 0.6));
        } else {
            let height = 1.0 - phase(drawn, 0.0, 0.35);
            let view = View::scaled(1.0 + 0.5 * height, centre).with_opacity(1.0 - height);
            canvas.within(view, |canvas| stones::draw(canvas, mark, centre, lattice.pitch));
        }
    }

    /// The row and the column that the first of two taps has aimed at.
    fn draw_sights(&self, lattice: Lattice, canvas: &mut Canvas) {
        let Some(aim) = self.aim else { return };
        let last = self.board.size() - 1;
        for [from, to] in [[pos(0, aim.y), pos(last, aim.y)], [pos(aim.x, 0), pos(aim.x, last)]] {
            canvas.line(lattice.centre(from), lattice.centre(to), 2.5, shade(RED, -0.35));
        }
        canvas.ring(lattice.centre(aim), 0.55 * lattice.pitch, 2.5, shade(RED, -0.35));
    }

    fn draw_advice(&self, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let size = lattice.pitch.min(56.0);
        for &(at, value) in &self.advice.values {
            let colour = [RED, QUIET, GREEN][value as usize];
            canvas.text(
                context.words.get(value_name(value)),
                lattice.rect(at),
                LABEL.sized(18.0).coloured(colour),
            );
        }
        for &at in &self.advice.chances {
            canvas.disc(lattice.centre(at), 0.26 * size, SHADOW);
            canvas.disc(lattice.centre(at), 0.19 * size, GREEN);
        }
        for &at in &self.advice.dangers {
            canvas.star(lattice.centre(at) + Vec2::Y * 0.05 * size, 0.46 * size, 3, 0.5, SHADOW);
            canvas.star(lattice.centre(at) + Vec2::Y * 0.05 * size, 0.32 * size, 3, 0.5, RED);
        }
        if let Some(at) = self.advice.suggestion {
            let corner = if self.advice.dangers.contains(&at) || self.advice.chances.contains(&at) {
                0.28
            } else {
                0.0
            };
            let centre = lattice.centre(at) + Vec2::new(corner, -corner) * size;
            canvas.star(centre, (0.52 - corner / 2.0) * size, 5, 0.55, SHADOW);
            canvas.star(centre, (0.38 - corner / 2.0) * size, 5, 0.5, ACCENT);
        }
    }
}

/// Light runs from one end to the other, and each mark that it passes flares.
fn draw_winning_line([first, last]: [Pos; 2], lattice: Lattice, progress: f32, canvas: &mut Canvas) {
    if progress == 0.0 {
        return;
    }
    let pitch = lattice.pitch;
    let steps = (last.x - first.x).abs().max((last.y - first.y).abs());
    let [from, to] = [first, last].map(|end| lattice.centre(end));
    for step in 0..=steps {
        let along = step as f32 / steps as f32;
        let lit = phase(progress, 0.6 * along, 0.6 * along + 0.4);
        let centre = from.lerp(to, along);
        canvas.glow(
            centre,
            pitch.min(120.0) * (0.9 + 0.6 * hump(lit)),
            faded(FIRE, 0.6 * lit + 0.4 * hump(lit)),
        );
    }
    let overhang = (to - from).normalize_or_zero() * 0.3 * pitch;
    let tip = (from - overhang).lerp(to + overhang, ease_in_out(phase(progress, 0.0, 0.7)));
    let width = (0.07 * pitch).max(3.5);
    for (share, colour) in [(2.6, faded(FIRE, 0.45)), (1.4, GILT[1]), (0.6, WHITE)] {
        canvas.line(from - overhang, tip, share * width, colour);
    }
}
