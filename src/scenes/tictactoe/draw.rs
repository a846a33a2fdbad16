//! Drawing the players and the board.

use macroquad::math::{Rect, Vec2};

use super::page::value_name;
use super::play::Play;
use super::side_name;
use crate::logic::tictactoe::{Game, Outcome, Side};
use crate::scenes::{Action, Context};
use crate::text::Text;
use crate::ui::art::marks::{self, colour_of};
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_out, shake};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

impl Play {
    pub(super) fn draw_players(&self, game: &Game, context: &Context, canvas: &mut Canvas) {
        let setup = game.setup;
        let mut row = self.layout(context).players;
        let tally = context.profile().tictactoe.tally(setup);
        let width = 0.385 * row.w - GAP;
        let card = |canvas: &mut Canvas, rect: Rect, name: &str, count: u32, colour| {
            canvas.text(
                name,
                Rect { y: rect.y + 9.0, h: 20.0, ..rect.inset(5.0) },
                LABEL.sized(15.0).coloured(colour),
            );
            canvas.text(
                &count.to_string(),
                Rect { y: rect.bottom() - 39.0, h: 32.0, ..rect },
                FIGURE.sized(25.0),
            );
        };
        for (side, rect, wins) in
            [(Side::Host, row.cut_left(width), tally.won), (Side::Guest, row.cut_right(width), tally.lost)]
        {
            let mark = setup.mark_of(side);
            canvas.panel(rect);
            if self.ending.is_none() && self.board.to_move() == mark {
                canvas.outline(rect, 16.0, 2.5, ACCENT);
            }
            card(
                canvas,
                rect,
                &format!("{} · {mark:?}", context.words.get(side_name(setup, side))),
                wins,
                colour_of(mark),
            );
        }
        card(canvas, row, context.words.get(Text::Draws), tally.drawn, QUIET);
    }

    pub(super) fn draw_board(&self, game: &Game, context: &Context, canvas: &mut Canvas) {
        let lattice = self
            .layout(context)
            .framed
            .lattice
            .moved(Vec2::X * 5.0 * shake(context.clock.progress(self.shake)));
        let pitch = lattice.pitch;
        let last = game.moves[..self.shown_moves].last().copied();
        let seam = (0.035 * pitch).max(0.8);
        let radius = if pitch < 30.0 { 2.0 } else { 0.13 * pitch };
        for at in self.board.bounds().cells() {
            let is_in_sights = self.aim.is_some_and(|aim| aim.x == at.x || aim.y == at.y);
            canvas.rounded(
                lattice.rect(at).inset(seam),
                radius,
                shade(canvas.palette.socket, if is_in_sights || last == Some(at) { 0.1 } else { 0.0 }),
            );
            if let Some(mark) = self.board.at(at) {
                let drawn =
                    if last == Some(at) { ease_out(context.clock.progress(self.stroke)) } else { 1.0 };
                marks::draw(canvas, mark, lattice.centre(at), mark_size(pitch), drawn, colour_of(mark));
            }
        }
        let mut frame = |at, width: f32, colour| {
            canvas.outline(lattice.rect(at).inset(seam), radius, (width * pitch).clamp(1.5, 5.0), colour)
        };
        if let Some(at) = last {
            frame(at, 0.02, PEARL);
        }
        if let Some(at) = self.aim {
            frame(at, 0.1, ACCENT);
        }
        if let Some(number) = self.blunder.filter(|&number| number < self.shown_moves) {
            let badge = lattice.rect(game.moves[number]).inset(0.09 * pitch).cut_top(20.0).cut_right(20.0);
            canvas.disc(badge.center(), 10.0, ACCENT);
            canvas.text("?", badge, LABEL.sized(15.0).coloured(SHADOW));
        }
        let pointed = if let Some(Action::Cell(at)) = context.controls.pointed { Some(at) } else { None };
        if let Some(at) = self.aim.or(pointed).filter(|&at| self.takes_move() && self.board.is_legal(at)) {
            let mark = self.board.to_move();
            marks::draw(
                canvas,
                mark,
                lattice.centre(at),
                mark_size(pitch),
                1.0,
                mix(canvas.palette.socket, colour_of(mark), 0.4),
            );
        }
        self.draw_advice(lattice, context, canvas);
        if let Some(Outcome::Won(_, ends)) = self.board.outcome() {
            let [from, to] = ends.map(|end| lattice.centre(end));
            let overhang = (to - from).normalize_or_zero() * 0.3 * pitch;
            let struck = context.clock.progress(self.strike);
            let tip = (from - overhang).lerp(to + overhang, ease_out(struck));
            canvas.line(from - overhang, tip, (0.055 * pitch).max(3.0), faded(ACCENT, 6.0 * struck));
        }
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
            canvas.disc(lattice.centre(at), 0.16 * size, GREEN);
        }
        for &at in &self.advice.dangers {
            canvas.star(lattice.centre(at) + Vec2::Y * 0.05 * size, 0.3 * size, 3, 0.5, ORANGE);
        }
        if let Some(at) = self.advice.suggestion {
            let corner = if self.advice.dangers.contains(&at) || self.advice.chances.contains(&at) {
                0.28
            } else {
                0.0
            };
            canvas.star(
                lattice.centre(at) + Vec2::new(corner, -corner) * size,
                (0.36 - corner / 2.0) * size,
                5,
                0.5,
                ACCENT,
            );
        }
    }
}

/// Marks fill more of a small cell.
fn mark_size(pitch: f32) -> f32 {
    pitch * if pitch < 50.0 { 1.15 } else { 1.0 }
}
