//! Drawing the board at one moment of its playback.

use macroquad::math::Vec2;

use super::playback::*;
use crate::logic::gems::{Blast, Board, Cell, Clear, Reach, Step, Swap, Trip};
use crate::logic::grid::{Pos, pos};
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::motion::{ease_in_out, ease_out, hump, overshoot};
use crate::ui::theme::*;

pub fn draw_ground(canvas: &mut Canvas, board: &Board, lattice: Lattice) {
    let cells = board.find(|cell| cell != Cell::Hole);
    for &at in &cells {
        let is_rim = at.neighbours().into_iter().any(|next| board.at(next) == Cell::Hole);
        canvas.rounded(
            lattice.rect(at).inset(-0.1 * lattice.pitch),
            if is_rim { 0.22 * lattice.pitch } else { 0.0 },
            WELL,
        );
    }
    for &at in &cells {
        match board.tiles[at] {
            0 => gems::backing(canvas, at, lattice.rect(at)),
            layers => gems::tile(canvas, lattice.rect(at), layers),
        }
    }
}

pub fn draw_gems(canvas: &mut Canvas, playback: &Playback, lattice: Lattice) {
    let mut stage = Stage { canvas, board: &playback.board, lattice, time: playback.time };
    match playback.beats.front() {
        None => stage.still_except(|_| false),
        Some(Beat::Rebound(swap)) => stage.swapping(*swap, 0.6 * hump(stage.time / REBOUND_TIME)),
        Some(Beat::Step(Step::Swap(swap))) => stage.swapping(*swap, ease_in_out(stage.time / SWAP_TIME)),
        Some(Beat::Step(Step::Clear(clear)) | Beat::Change(clear)) => stage.clearing(clear),
        Some(Beat::Step(Step::Fall(trips))) => stage.falling(trips),
        Some(Beat::Step(Step::Shuffle(trips))) => stage.shuffling(trips),
    }
}

struct Stage<'a> {
    canvas: &'a mut Canvas,
    board: &'a Board,
    lattice: Lattice,
    time: f32,
}

impl Stage<'_> {
    fn put(&mut self, cell: Cell, centre: Vec2, size: f32) {
        if size > 0.02 {
            gems::draw(self.canvas, cell, centre, size * self.lattice.pitch);
        }
    }

    fn still_except(&mut self, is_moving: impl Fn(Pos) -> bool) {
        for (at, cell) in self.board.cells.iter().filter(|&(at, _)| !is_moving(at)) {
            self.put(cell, self.lattice.centre(at), 1.0);
        }
    }

    fn swapping(&mut self, Swap { from, to }: Swap, share: f32) {
        self.still_except(|at| at == from || at == to);
        let (start, end) = (self.lattice.centre(from), self.lattice.centre(to));
        self.put(self.board.at(to), end.lerp(start, share), 1.0 - 0.15 * hump(share));
        self.put(self.board.at(from), start.lerp(end, share), 1.0 + 0.15 * hump(share));
    }

    fn clearing(&mut self, clear: &Clear) {
        self.still_except(|at| clear.hits.iter().any(|hit| hit.at == at));
        for hit in &clear.hits {
            let (centre, age) = (
                self.lattice.centre(hit.at),
                ((self.time - hit.wave as f32 * WAVE_TIME) / POP_TIME).clamp(0.0, 1.0),
            );
            self.canvas.disc(
                centre,
                0.5 * self.lattice.pitch * ease_out(age),
                faded(gems::colour_of(hit.was), 0.5 * (1.0 - age)),
            );
            self.put(hit.was, centre, overshoot(1.0 - age));
            self.put(hit.now, centre, overshoot(age));
        }
        for blast in &clear.blasts {
            let age = (self.time - blast.wave as f32 * WAVE_TIME) / (POP_TIME + WAVE_TIME);
            if (0.0..1.0).contains(&age) {
                self.blasting(blast, age);
            }
        }
    }

    fn blasting(&mut self, blast: &Blast, age: f32) {
        let (centre, pitch, frame) =
            (self.lattice.centre(blast.at), self.lattice.pitch, self.lattice.span(self.board.cells.bounds()));
        let (grown, light) = (ease_out(1.6 * age), faded(INK, 0.85 * (1.0 - age)));
        let (length, thickness) = (2.0 * frame.size().max_element() * grown, |spread: i32| {
            (2.0 * spread as f32 + 0.8 - 0.6 * age) * pitch
        });
        let beam = match blast.reach {
            Reach::Rows(spread) => around(centre, length, thickness(spread)),
            Reach::Columns(spread) => around(centre, thickness(spread), length),
            Reach::Board => around(centre, length, length),
            Reach::Square(spread) => {
                return self.canvas.ring(
                    centre,
                    (spread as f32 + 0.6) * pitch * grown,
                    0.6 * pitch * hump(age),
                    light,
                );
            }
            Reach::Colour(colour) => {
                for at in self.board.find(|cell| cell.colour() == Some(colour)) {
                    self.canvas.line(
                        centre,
                        centre.lerp(self.lattice.centre(at), grown),
                        0.08 * pitch,
                        light,
                    );
                }
                return;
            }
        };
        if let Some(beam) = beam.intersect(frame) {
            self.canvas.rounded(beam, 0.3 * pitch, light);
        }
    }

    fn falling(&mut self, trips: &[Trip]) {
        for trip in trips {
            let bounce = 0.09 * hump((self.time - fall_time(trip)) / BOUNCE_TIME);
            let y =
                (trip.from.y as f32 + GRAVITY * self.time * self.time / 2.0).min(trip.to.y as f32) - bounce;
            // A gem shrinks away where there is no board, above the top or behind a hole.
            let presence = |row: f32| f32::from(self.board.at(pos(trip.to.x, row as i32)) != Cell::Hole);
            let size = presence(y.floor()) + (presence(y.ceil()) - presence(y.floor())) * (y - y.floor());
            self.put(
                trip.cell,
                self.lattice.origin + Vec2::new(trip.to.x as f32, y) * self.lattice.pitch,
                size,
            );
        }
        self.still_except(|at| trips.iter().any(|trip| trip.from == at || trip.to == at));
    }

    fn shuffling(&mut self, trips: &[Trip]) {
        self.still_except(|at| trips.iter().any(|trip| trip.from == at));
        let share = ease_in_out((self.time - SHUFFLE_PAUSE) / SHUFFLE_TIME);
        for trip in trips {
            let (start, end) = (self.lattice.centre(trip.from), self.lattice.centre(trip.to));
            let cell = if share < 0.5 { self.board.at(trip.from) } else { trip.cell };
            self.put(
                cell,
                start.lerp(end, share) + 0.2 * (end - start).perp() * hump(share),
                1.0 - 0.3 * hump(share),
            );
        }
    }
}
