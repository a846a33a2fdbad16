//! Drawing the board at one moment of its playback.

use macroquad::math::{Rect, Vec2};

use super::modes::Showing;
use super::play::Play;
use super::playback::{Playback, Pose};
use crate::logic::chips::Cells;
use crate::logic::gems::{Board, Cell};
use crate::ui::art::{frame, gems};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Clock;
use crate::ui::dice::Dice;
use crate::ui::geometry::{Area, Lattice, around, vector};
use crate::ui::theme::*;

pub fn outline_of(board: &Board) -> Cells {
    board.find(|cell| cell != Cell::Hole).into_iter().collect()
}

/// Draws what lies under the gems: the frame, which glows with `heat`, the cells, and any tiles.
pub fn draw_ground(canvas: &mut Canvas, board: &Board, lattice: Lattice, heat: f32) {
    let cells = outline_of(board);
    canvas.cached_on(lattice, ("ground", cells, heat.to_bits()), |canvas, lattice| {
        frame::draw_heated(canvas, cells, lattice, heat);
        for at in cells.iter() {
            gems::backing(canvas, at, lattice.rect(at));
        }
    });
    for at in cells.iter().filter(|&at| board.tiles[at] > 0) {
        gems::tile(canvas, lattice.rect(at), board.tiles[at]);
    }
}

impl Play {
    pub(super) fn draw_gems(&self, Showing { context, .. }: Showing, lattice: Lattice, canvas: &mut Canvas) {
        let pitch = lattice.pitch;
        if let Some(at) = context.controls.pointed_cell() {
            let wash = faded(INK, if self.controller.tool().is_some() { 0.28 } else { 0.12 });
            for at in self.aimed_cells(at, context) {
                canvas.rounded(lattice.rect(at).inset(1.0), 0.16 * pitch, wash);
            }
        }
        let selected = self.controller.picked().and_then(|id| self.playback.pose(id, &context.clock));
        let selection = selected.map(|pose| around(lattice.origin + pose.at * pitch, pitch, pitch));
        if let Some(rect) = selection {
            canvas.rounded(rect, 0.2 * pitch, faded(ACCENT, 0.4));
        }
        draw_pieces(&self.playback, lattice, &context.clock, canvas);

        if let Some(swap) = self.hint
            && self.playback.is_idle()
        {
            draw_highlight(lattice.rect(swap.from).combine_with(lattice.rect(swap.to)), pitch, canvas);
        }
        if let Some(rect) = selection {
            draw_highlight(rect, pitch, canvas);
        }
        if let Some(pose) = selected
            && context.controls.uses_keys
        {
            for next in pose.destination.neighbours() {
                let neighbour = self.playback.piece_heading_for(next, &context.clock);
                if neighbour.is_some_and(|neighbour| neighbour.cell.is_loose()) {
                    draw_arrow(
                        lattice.origin + pose.at * pitch,
                        vector(next - pose.destination) * pitch,
                        canvas,
                    );
                }
            }
        }
    }
}

fn draw_highlight(rect: Rect, pitch: f32, canvas: &mut Canvas) {
    canvas.outline(rect, 0.2 * pitch, (0.05 * pitch).max(2.5), ACCENT);
}

pub fn draw_pieces(playback: &Playback, lattice: Lattice, clock: &Clock, canvas: &mut Canvas) {
    // A gem that swells passes in front, and is not dimmed with the rest.
    let (in_front, behind): (Vec<_>, Vec<_>) =
        playback.poses(clock).into_iter().partition(|pose| pose.size > 1.0);
    for pose in behind {
        draw_piece(pose, lattice, clock, canvas);
    }
    let dimness = playback.dimness(clock);
    if dimness > 0.0 {
        frame::fill(canvas, outline_of(&playback.ground), lattice, faded(WELL, 0.6 * dimness));
    }
    for pose in in_front {
        draw_piece(pose, lattice, clock, canvas);
    }
}

fn draw_piece(pose: Pose, lattice: Lattice, clock: &Clock, canvas: &mut Canvas) {
    let centre = lattice.origin + pose.at * lattice.pitch;
    let size = pose.size * lattice.pitch;
    if pose.size < 0.02 {
        return;
    }
    gems::draw(canvas, pose.cell, centre, size);
    if pose.charge > 0.0 {
        canvas.glow(centre, 0.85 * size, faded(gems::colour_of(pose.cell), 0.8 * pose.charge));
    } else if pose.cell.is_special() && !clock.has_reduced_motion {
        // Each cell has its own offset, so that the special gems do not all glint at once.
        let time_offset = Dice::new(pose.destination.x as u32).fork(pose.destination.y as u32).roll();
        gems::glint(canvas, centre, size, time_offset + clock.ambience.time / 1.8);
    }
}

/// Shows where an arrow key would send the selected gem. `out` is the offset to that neighbour, in pixels.
fn draw_arrow(centre: Vec2, out: Vec2, canvas: &mut Canvas) {
    for (size, colour) in [(0.27, SHADOW), (0.17, ACCENT)] {
        let base = centre + out * (0.64 - 0.4 * size);
        canvas.polygon([base + out * size, base + out.perp() * size, base - out.perp() * size], colour);
    }
}
