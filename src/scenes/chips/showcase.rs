//! Shows a filled board beside its result. The board glides into place and, in the campaign, turns into the
//! level's picture.

use macroquad::math::Rect;

use crate::logic::chips::{Level, Puzzle};
use crate::scenes::Context;
use crate::scenes::bench::Bench;
use crate::ui::art::pictures::Mosaic;
use crate::ui::art::{cave, frame};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Span};
use crate::ui::easing::{ease_in_out, overshoot, phase};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;
use crate::ui::view::View;

pub struct Showcase {
    picture: Option<Mosaic>,
    glide: Span,
    unveiling: Span,
}

impl Showcase {
    pub fn new(puzzle: Puzzle, level: &Level) -> Showcase {
        let picture = match puzzle {
            Puzzle::Campaign(stage) => Mosaic::of_level(stage.id, level.board),
            _ => None,
        };
        Showcase { picture, glide: Span::default(), unveiling: Span::default() }
    }

    pub fn begin(&mut self, clock: &mut Clock) {
        // The board waits for the last fragment to land before it moves.
        self.glide = clock.start_decorative_after(0.12, 0.3);
        self.unveiling = clock.start_decorative_after(0.9, 1.0);
    }

    pub fn draw(&self, bench: &Bench, name: &str, mut room: Rect, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        let board = bench.level().board;
        let has_title = self.picture.is_some() && room.h > 200.0;
        let title = has_title.then(|| room.cut_top((0.13 * room.h).min(64.0)));
        let destination = Lattice::fit(board.bounds(), room.inset(14.0), 100.0);
        let arrived = ease_in_out(clock.progress(self.glide));
        let lattice = bench.layout(context).board.towards(destination, arrived);
        let length = 0.5 * arrived * context.viewport.size.max_element();
        cave::rays(canvas, room.center(), length, faded(ACCENT, 0.4), &clock.ambience);

        let unveiled = clock.progress(self.unveiling);
        match &self.picture {
            Some(_) if unveiled == 1.0 => frame::draw(canvas, board, lattice),
            _ => bench.draw_filling(lattice, context, canvas),
        }
        let Some(picture) = &self.picture else { return };
        picture.draw(canvas, lattice, unveiled);
        if let Some(title) = title {
            let title = Rect { y: destination.span(board.bounds()).y - 18.0 - title.h, ..title };
            let view = View::scaled(overshoot(phase(unveiled, 0.6, 1.0)), title.center());
            canvas.within(view, |canvas| canvas.text(name, title, BANNER.sized((0.75 * title.h).floor())));
        }
    }
}
