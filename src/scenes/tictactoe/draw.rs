//! Draws a game's board, with the coach's advice on it.

use macroquad::math::Vec2;

use super::page::value_name;
use super::play::Play;
use crate::logic::tictactoe::{Game, Value};
use crate::scenes::Context;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

impl Play {
    pub(super) fn draw_board(&self, game: &Game, context: &Context, canvas: &mut Canvas) {
        let lattice = self.board_view.draw(self.layout(context).framed, &[], context, canvas);
        if let Some(number) = self.blunder
            && number < self.shown_moves
        {
            let badge =
                lattice.rect(game.moves[number]).inset(0.09 * lattice.pitch).cut_top(20.0).cut_right(20.0);
            canvas.disc(badge.center(), 10.0, ACCENT);
            canvas.text("?", badge, LABEL.sized(15.0).coloured(SHADOW));
        }
        if self.takes_move() {
            self.board_view.draw_ghost(lattice, context, canvas);
        }
        self.draw_advice(lattice, context, canvas);
    }

    fn draw_advice(&self, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let size = lattice.pitch.min(56.0);
        for &(at, value) in &self.advice.values {
            let colour = match value {
                Value::Loss => RED,
                Value::Draw => QUIET,
                Value::Win => GREEN,
            };
            let name = context.words.get(value_name(value));
            canvas.text(name, lattice.rect(at), LABEL.sized(18.0).coloured(colour));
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
            // The star shrinks and moves to a corner if its cell already has a sign.
            let has_sign = self.advice.dangers.contains(&at) || self.advice.chances.contains(&at);
            let corner = if has_sign { 0.28 } else { 0.0 };
            let centre = lattice.centre(at) + Vec2::new(corner, -corner) * size;
            canvas.star(centre, (0.52 - corner / 2.0) * size, 5, 0.55, SHADOW);
            canvas.star(centre, (0.38 - corner / 2.0) * size, 5, 0.5, ACCENT);
        }
    }
}
