//! Turns each event into an animation, and moves the pieces to where it leaves them.

use super::motion::*;
use super::{Cue, Part, PieceId, Playback};
use crate::logic::gems::{Cell, Clear, Event, Hit, Movement, Swap};
use crate::logic::grid::Pos;
use crate::ui::timeline::Animation;

fn motion(id: Option<PieceId>, motion: Motion, seconds: f32) -> Animation<Part> {
    id.map_or(Animation::default(), |id| Animation::of(Part::Piece(id, motion), seconds))
}

impl Playback {
    pub(super) fn script(&mut self, event: Event) -> Animation<Part> {
        match event {
            Event::Swapped(swap) => self.swap(swap),
            Event::Cleared(clear) => self.clear(&clear),
            Event::Fell(movements) => self.fall(&movements),
            Event::Shuffled(movements) => self.shuffle(&movements),
            Event::Replaced(hits) => Animation::together(hits.iter().map(|hit| self.replace(hit))),
            Event::Counted(counter, value) => Animation::cue(Part::Counted(counter, value)),
            Event::Recorded => Animation::default(),
        }
    }

    fn pick_up(&mut self, at: Pos) -> Option<PieceId> {
        let id = self.resting.get(at)?;
        self.resting[at] = None;
        id
    }

    fn put_down(&mut self, id: Option<PieceId>, at: Pos) {
        self.resting[at] = id;
        if let Some(piece) = id.and_then(|id| self.pieces.get_mut(&id)) {
            *piece = Pose::resting(piece.id, piece.cell, at);
        }
    }

    fn swap(&mut self, Swap { from, to }: Swap) -> Animation<Part> {
        let moved = self.pick_up(from);
        let displaced = self.pick_up(to);
        self.put_down(moved, to);
        self.put_down(displaced, from);
        motion(moved, Motion::Swap { by: to - from, is_moved: true }, SWAP_TIME).with(motion(
            displaced,
            Motion::Swap { by: from - to, is_moved: false },
            SWAP_TIME,
        ))
    }

    fn clear(&mut self, clear: &Clear) -> Animation<Part> {
        let in_wave = |animation: Animation<Part>, wave: u32| animation.delayed(wave as f32 * WAVE_TIME);
        let mut parts = Vec::new();
        for &blast in &clear.blasts {
            let taken =
                clear.hits.iter().filter(|hit| blast.takes(hit.at, hit.was)).map(|hit| hit.at).collect();
            parts.push(
                in_wave(Animation::of(Part::Blast(blast, taken), POP_TIME + WAVE_TIME), blast.wave)
                    .in_background(),
            );
        }
        for hit in &clear.hits {
            let mut animation = self.replace(hit);
            if clear.tiles.contains(&hit.at) {
                animation = animation.then(Animation::cue(Part::TileWorn(hit.at)));
            }
            parts.push(in_wave(animation, hit.wave));
        }
        for wave in 0..=clear.hits.iter().map(|hit| hit.wave).max().unwrap_or(0) {
            parts.push(in_wave(Animation::cue(Part::Cue(Cue::Wave(clear.clone(), wave))), wave));
        }
        Animation::together(parts)
    }

    fn replace(&mut self, hit: &Hit) -> Animation<Part> {
        let old = self.pick_up(hit.at);
        let new = (hit.now != Cell::Empty).then(|| self.add_piece(hit.now, hit.at));
        motion(old, Motion::Pop, POP_TIME).with(motion(new, Motion::Appear, POP_TIME))
    }

    /// All are picked up before any is put down, since one lands where another was.
    fn pick_up_all(&mut self, movements: &[Movement]) -> Vec<Option<PieceId>> {
        movements.iter().map(|movement| self.pick_up(movement.from)).collect()
    }

    fn fall(&mut self, movements: &[Movement]) -> Animation<Part> {
        let mut parts = Vec::new();
        for (id, &Movement { from, to, cell }) in self.pick_up_all(movements).into_iter().zip(movements) {
            let id = id.or_else(|| Some(self.add_piece(cell, to)));
            self.put_down(id, to);
            let fall = motion(id, Motion::Fall(to - from), fall_time(to.y - from.y));
            parts.push(fall.then(motion(id, Motion::Bounce, BOUNCE_TIME)));
        }
        Animation::together(parts)
    }

    fn shuffle(&mut self, movements: &[Movement]) -> Animation<Part> {
        let mut parts = Vec::new();
        for (id, &Movement { from, to, cell }) in self.pick_up_all(movements).into_iter().zip(movements) {
            self.put_down(id, to);
            let mut animation = motion(id, Motion::Shuffle(to - from), SHUFFLE_TIME);
            // Gems that allow no swap however they lie are given new colours.
            if let Some(was) = id.map(|id| self.pieces[&id].cell).filter(|&was| was != cell) {
                animation = self.replace(&Hit { at: to, was, now: cell, wave: 0 });
            }
            parts.push(animation);
        }
        Animation::cue(Part::Cue(Cue::Shuffle)).then(Animation::together(parts).delayed(SHUFFLE_PAUSE))
    }
}
