//! Drawing the board at one moment of its playback.

use macroquad::math::Vec2;

use super::modes::Showing;
use super::play::Play;
use crate::logic::gems::{Blast, Board, Cell, Reach};
use crate::logic::grid::Pos;
use crate::scenes::Action;
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_out, hump};
use crate::ui::geometry::{Area, Lattice, around, vector};
use crate::ui::theme::*;
use crate::ui::view::View;

pub fn draw_ground(canvas: &mut Canvas, board: &Board, lattice: Lattice) {
    let cells = board.find(|cell| cell != Cell::Hole);
    for &at in &cells {
        let is_rim = at.neighbours().into_iter().any(|next| board.at(next) == Cell::Hole);
        canvas.rounded(
            lattice.rect(at).inset(-0.1 * lattice.pitch),
            if is_rim { 0.22 * lattice.pitch } else { 0.0 },
            canvas.palette.well,
        );
    }
    for &at in &cells {
        match board.tiles[at] {
            0 => gems::backing(canvas, at, lattice.rect(at)),
            layers => gems::tile(canvas, lattice.rect(at), layers),
        }
    }
}

impl Play {
    pub(super) fn draw_gems(&self, Showing { context, .. }: Showing, lattice: Lattice, canvas: &mut Canvas) {
        let pitch = lattice.pitch;
        if let Some(Action::Cell(at)) = context.controls.pointed {
            let wash = faded(INK, if self.tool.is_some() { 0.28 } else { 0.12 });
            for at in self.aimed_cells(at, context) {
                canvas.rounded(lattice.rect(at).inset(1.0), 0.16 * pitch, wash);
            }
        }
        let mut poses = self.shown.poses(&context.clock);
        let selected = poses.iter().find(|pose| Some(pose.id) == self.selected).copied();
        let selection = selected.map(|pose| around(lattice.origin + pose.at * pitch, pitch, pitch));
        if let Some(rect) = selection {
            canvas.rounded(rect, 0.2 * pitch, faded(ACCENT, 0.4));
        }
        // A gem that swells passes in front.
        poses.sort_by_key(|pose| pose.size > 1.0);
        for pose in poses {
            let centre = lattice.origin + pose.at * pitch;
            if pose.popped > 0.0 {
                canvas.glow(
                    centre,
                    pitch * ease_out(pose.popped),
                    faded(gems::colour_of(pose.cell), 1.0 - pose.popped),
                );
            }
            if pose.size > 0.02 {
                gems::draw(canvas, pose.cell, centre, pose.size * pitch);
            }
        }
        let frame = self.board_rect(context);
        canvas.within(View::LIGHT.clipped_to(frame), |canvas| {
            for (blast, taken, age) in self.shown.blasts(&context.clock) {
                draw_blast(blast, taken, age, frame.size().max_element(), lattice, canvas);
            }
        });

        let hint = self.hint.filter(|_| self.shown.is_idle());
        let hinted = hint.map(|swap| lattice.rect(swap.from).combine_with(lattice.rect(swap.to)));
        for rect in hinted.into_iter().chain(selection) {
            canvas.outline(rect, 0.2 * pitch, (0.05 * pitch).max(2.5), ACCENT);
        }
        if let Some(pose) = selected.filter(|_| context.controls.uses_keys) {
            let is_open = |next: &Pos| {
                self.shown.piece_heading_for(*next, &context.clock).is_some_and(|other| other.cell.is_loose())
            };
            for next in pose.heading.neighbours().into_iter().filter(is_open) {
                draw_arrow(lattice.origin + pose.at * pitch, vector(next - pose.heading) * pitch, canvas);
            }
        }
    }
}

/// `span` is the longer side of the board.
fn draw_blast(blast: Blast, taken: &[Pos], age: f32, span: f32, lattice: Lattice, canvas: &mut Canvas) {
    let centre = lattice.centre(blast.at);
    let pitch = lattice.pitch;
    let grown = ease_out(1.6 * age);
    let light = faded(INK, 0.85 * (1.0 - age));
    let length = 2.0 * span * grown;
    let thickness = |spread: i32| (2.0 * spread as f32 + 0.8 - 0.6 * age) * pitch;
    match blast.reach {
        Reach::Rows(spread) => canvas.rounded(around(centre, length, thickness(spread)), 0.3 * pitch, light),
        Reach::Columns(spread) => {
            canvas.rounded(around(centre, thickness(spread), length), 0.3 * pitch, light)
        }
        Reach::Board => canvas.rounded(around(centre, length, length), 0.3 * pitch, light),
        Reach::Square(spread) => {
            canvas.ring(centre, (spread as f32 + 0.6) * pitch * grown, 0.6 * pitch * hump(age), light)
        }
        Reach::Colour(_) => {
            for &at in taken {
                canvas.line(centre, centre.lerp(lattice.centre(at), grown), 0.08 * pitch, light);
            }
        }
    }
}

/// Points `out` to where an arrow key would send the selected gem.
fn draw_arrow(centre: Vec2, out: Vec2, canvas: &mut Canvas) {
    for (size, colour) in [(0.27, SHADOW), (0.17, ACCENT)] {
        let base = centre + out * (0.64 - 0.4 * size);
        canvas.polygon([base + out * size, base + out.perp() * size, base - out.perp() * size], colour);
    }
}
