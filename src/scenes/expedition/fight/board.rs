//! Draws the board of a fight. While a move is aimed, the floor and the marks are drawn as it would leave them.

use macroquad::math::Vec2;

use super::controls::Aim;
use super::tally::Tally;
use super::{Fighting, Slam, floor_art};
use crate::logic::clamp::Clamped;
use crate::logic::expedition::Mask;
use crate::logic::expedition::fight::{BOARD, Event, Move};
use crate::logic::gems::{self, Board};
use crate::logic::grid::{Bounds, Pos};
use crate::scenes::Context;
use crate::scenes::expedition::core_art::colour_of;
use crate::scenes::gems::board;
use crate::ui::art::{self, frame, hazards, relics};
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_out, phase};
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;
use crate::ui::view::View;

impl Fighting {
    pub(super) fn draw_board(
        &self,
        lattice: Lattice,
        aim: Option<&Aim>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let pitch = lattice.pitch;
        let battle = aim.map_or(&self.seen, |aim| &aim.preview.battle);
        board::draw_ground(canvas, &self.gems.ground, lattice, 0.0);
        floor_art::draw_floor(&battle.floor, lattice, canvas);
        if let Some(at) = context.controls.pointed_cell() {
            canvas.rounded(lattice.rect(at).inset(1.0), 0.16 * pitch, faded(INK, 0.12));
        }
        if let Some(farewell) = self.motions.farewell.filter(|_| self.is_picking()) {
            floor_art::draw_for_digging(&battle.floor, battle.picks, lattice, canvas);
            let opacity = 1.0 - phase(context.clock.progress(farewell), 0.0, 0.6);
            if opacity > 0.0 {
                canvas.within(View::faded(opacity), |canvas| {
                    board::draw_pieces(&self.gems, lattice, &context.clock, canvas)
                });
            }
            return;
        }
        for at in battle.fire.cells() {
            hazards::fire(canvas, lattice.rect(at));
        }
        match aim {
            Some(aim) => self.draw_aimed_gems(aim, lattice, context, canvas),
            None => board::draw_pieces(&self.gems, lattice, &context.clock, canvas),
        }
        if battle.enemy.wager().is_some() {
            floor_art::draw_squares(&battle.squares, lattice, canvas);
        }
        floor_art::draw_marks(battle.marks, lattice, canvas);
        floor_art::draw_labels(&battle.floor, lattice, canvas);
        if let Some(at) = self.picked_cell() {
            canvas.outline(lattice.rect(at), 0.2 * pitch, (0.05 * pitch).max(2.5), ACCENT);
        }
        if let Some(slam) = self.motions.slam.filter(|slam| !context.clock.is_over(slam.span)) {
            self.draw_slam(slam, lattice, context, canvas);
        }
        if let Some(aim) = aim {
            self.draw_aim(aim, lattice, context, canvas);
        } else if let Some(lesson) = self.gem_lesson.as_ref().filter(|_| self.gems.is_idle()) {
            lesson.draw(&self.gems, lattice, context, canvas);
        }
    }

    /// Rings each gem that the move would clear. A strike also shows the gems as it would change them.
    fn draw_aimed_gems(&self, aim: &Aim, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let (changed, cleared) = before_the_clear(&self.seen_board, &aim.preview.events);
        for at in cleared.cells() {
            let rect = lattice.rect(at).inset(0.06 * lattice.pitch);
            canvas.rounded(rect, 0.2 * lattice.pitch, faded(WHITE, 0.2));
            canvas.outline(rect, 0.2 * lattice.pitch, 1.5, faded(WHITE, 0.8));
        }
        if let Move::Swap(_) = aim.step {
            return board::draw_pieces(&self.gems, lattice, &context.clock, canvas);
        }
        for (at, cell) in changed.cells.iter() {
            art::gems::draw(canvas, cell, lattice.centre(at), lattice.pitch);
        }
    }

    fn draw_aim(&self, aim: &Aim, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let cells = self.cells_of(aim.step);
        if let Move::Strike { striker, pip } = aim.step {
            self.draw_striker_on(striker, cells, pip, lattice, canvas);
        }
        if aim.preview.damage() == 0 {
            return;
        }
        // The sum goes above the move, where no finger hides it.
        let span = lattice.span(Bounds::around(cells.cells()));
        let style = BANNER.sized((0.55 * lattice.pitch).clamped(24.0, 38.0).floor());
        let sum = Tally::of(&aim.preview.events).sum();
        let mut rect = around(
            Vec2::new(span.center().x, span.y - 0.7 * style.size),
            style.width(&sum) + 16.0,
            1.4 * style.size,
        );
        let room = context.viewport.content();
        rect.x = rect.x.min(room.right() - rect.w).max(room.x);
        // Over the top row it would land on the enemy's health, so it gets a plate of its own.
        if rect.y < lattice.span(BOARD).y {
            canvas.rounded(rect, 0.3 * rect.h, SHADOW);
        }
        canvas.text(&sum, rect, style);
    }

    fn draw_striker_on(&self, striker: usize, cells: Mask, pip: Pos, lattice: Lattice, canvas: &mut Canvas) {
        let relic = self.seen.kit.laid_striker(striker).relic;
        let width = (0.05 * lattice.pitch).max(2.5);
        let outline = cells.cells().collect();
        frame::rim(canvas, outline, lattice, 0.0..2.2 * width, colour_of(relic));
        frame::rim(canvas, outline, lattice, 0.0..width, WHITE);
        let corner = lattice.centre(pip) + Vec2::new(0.4, -0.4) * lattice.pitch;
        relics::medal(canvas, relic.id, corner, (0.28 * lattice.pitch).max(13.0), WHITE);
    }

    /// The striker drops onto the board in its own shape and colour, and then fades.
    fn draw_slam(&self, slam: Slam, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let progress = context.clock.progress(slam.span);
        let relic = self.seen.kit.laid_striker(slam.striker).relic;
        let height = 1.0 - ease_out(phase(progress, 0.0, 0.3));
        let view = View::scaled(1.0 + 0.5 * height, lattice.centre(slam.pip))
            .with_opacity(1.0 - phase(progress, 0.4, 1.0));
        canvas.within(view, |canvas| {
            let cells = slam.cells.cells().collect::<Vec<_>>();
            art::chips::body(canvas, &cells, lattice, faded(colour_of(relic), 0.85));
            relics::picture(canvas, relic.id, lattice.centre(slam.pip), 0.9 * lattice.pitch);
        });
    }
}

/// The board just before a previewed move clears anything, and the cells that it clears.
fn before_the_clear(board: &Board, events: &[Event]) -> (Board, Mask) {
    let mut board = board.clone();
    let mut cleared = Mask::NONE;
    for event in events {
        match event {
            Event::Gems(gems::Event::Swapped(swap)) => board.cells.swap(swap.from, swap.to),
            Event::Gems(gems::Event::Replaced(hits)) => {
                hits.iter().for_each(|hit| board.cells[hit.at] = hit.now)
            }
            Event::Gems(gems::Event::Cleared(clear)) => {
                cleared = Mask::of(clear.hits.iter().map(|hit| hit.at))
            }
            _ => {}
        }
    }
    (board, cleared)
}
