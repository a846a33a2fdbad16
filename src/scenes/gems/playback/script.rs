//! Turns each event into an animation, and moves the pieces to where it leaves them.

use macroquad::math::Vec2;

use super::chain::{RoundTiming, SHOCK_PACE};
use super::motion::*;
use super::{Cue, Part, PieceId, Playback};
use crate::logic::gems::{
    Blast, Cell, Clear, Counter, Event, Hit, Movement, Pair, Pause, Reach, Special, Swap,
};
use crate::logic::grid::Pos;
use crate::ui::dice::Dice;
use crate::ui::geometry::vector;
use crate::ui::timeline::Animation;

/// The spare moves go off one after another, and all within this time.
const CASHING_TIME: f32 = 2.6;

fn cue(cue: Cue) -> Animation<Part> {
    Animation::cue(Part::Cue(cue))
}

fn motion(id: Option<PieceId>, motion: Motion, seconds: f32) -> Animation<Part> {
    match id {
        Some(id) => Animation::of(Part::Piece(id, motion), seconds),
        None => Animation::default(),
    }
}

fn pause(seconds: f32) -> Animation<Part> {
    Animation::default().delayed(seconds)
}

impl Playback {
    /// Animates one event. `pair` remembers an [`Event::Paired`] until the clear that it causes.
    pub(super) fn script(&mut self, event: Event, pair: &mut Option<Pair>) -> Animation<Part> {
        match event {
            Event::Swapped(swap) => self.swap(swap),
            Event::Paired(kind, swap) => {
                *pair = Some(kind);
                self.swell_pair(kind, swap)
            }
            Event::Cleared(clear) => self.clear(&clear, pair.take()),
            Event::MovesCashed { moves, points } => self.blast_spare_moves(moves, points),
            Event::Fell(movements) => self.fall(&movements),
            Event::Shuffled(movements) => self.shuffle(&movements),
            Event::Replaced(hits) => Animation::together(hits.iter().map(|hit| self.replace(hit))),
            Event::Counted(counter, value) => self.count(counter, value),
            Event::Beat(Pause::None) => cue(Cue::Beat),
            Event::Beat(Pause::Short) => cue(Cue::Beat).then(pause(SHORT_BEAT_TIME)),
            Event::Beat(Pause::Long) => cue(Cue::Beat).then(pause(BEAT_TIME)),
            Event::RivetActed(tool, rivet) => cue(Cue::Rivet(tool, rivet)),
            Event::Recorded => Animation::default(),
        }
    }

    fn pick_up(&mut self, at: Pos) -> Option<PieceId> {
        self.resting.get(at)?;
        self.resting[at].take()
    }

    fn put_down(&mut self, id: Option<PieceId>, at: Pos) {
        self.resting[at] = id;
        if let Some(piece) = id.and_then(|id| self.pieces.get_mut(id)) {
            *piece = Pose::resting(piece.id, piece.cell, at);
        }
    }

    fn swap(&mut self, Swap { from, to }: Swap) -> Animation<Part> {
        let moved = self.pick_up(from);
        let displaced = self.pick_up(to);
        self.put_down(moved, to);
        self.put_down(displaced, from);
        let in_front = motion(moved, Motion::Swap { by: to - from, is_moved: true }, SWAP_TIME);
        let behind = motion(displaced, Motion::Swap { by: from - to, is_moved: false }, SWAP_TIME);
        in_front.with(behind)
    }

    fn count(&mut self, counter: Counter, value: u32) -> Animation<Part> {
        let change = Animation::cue(Part::Counted(counter, value));
        match counter {
            Counter::Score => {
                self.final_score = value;
                change
            }
            // A goal's count changes only when the collected piece has flown to it.
            Counter::Goal(_) => change.delayed(FLIGHT_TIME - POP_TIME).in_background(),
            _ => change,
        }
    }

    /// Makes the piece on `at` shine. If `special` is given, the piece is drawn as that special gem meanwhile.
    fn charge(&self, at: Pos, special: Option<Special>, seconds: f32) -> Animation<Part> {
        let Some(id) = self.piece_for(at) else { return Animation::default() };
        let looks = match self.pieces[id].cell {
            Cell::Gem(colour, own) => Cell::Gem(colour, special.or(own)),
            other => other,
        };
        motion(Some(id), Motion::Charge(looks), seconds.max(0.0))
    }

    /// Dims the board while two special gems swell, just before they go off together.
    fn swell_pair(&self, pair: Pair, Swap { from, to }: Swap) -> Animation<Part> {
        let dimming = Animation::of(Part::Dim, 2.0 * BREATH_TIME).in_background();
        let swelling = [from, to].map(|at| self.charge(at, None, BREATH_TIME));
        cue(Cue::Breath(pair, to))
            .with(dimming)
            .with(Animation::together(swelling))
            .then(cue(Cue::Pair(pair, to)))
    }

    fn clear(&mut self, clear: &Clear, pair: Option<Pair>) -> Animation<Part> {
        let has_volley = matches!(pair, Some(Pair::PrismAndArrow | Pair::PrismAndBomb));
        let timing = RoundTiming::of(clear, has_volley);
        let mut parts = vec![cue(Cue::Round(clear.chain)), self.fire(&timing, clear, pair.is_some())];
        for (hit, &time) in clear.hits.iter().zip(&timing.break_times) {
            let mut animation = self.shatter(*hit);
            if clear.tiles.contains(&hit.at) {
                animation = animation.with(Animation::cue(Part::TileWorn(hit.at)));
            }
            parts.push(animation.delayed(time));
        }
        let at = clear.hits.iter().map(|hit| vector(hit.at)).sum::<Vec2>() / clear.hits.len() as f32;
        let scored = cue(Cue::Scored { points: clear.points, chain: clear.chain, at });
        parts.push(scored.delayed(timing.last_break()));
        Animation::together(parts)
    }

    /// Cues each blast of the round and each leap of its lightning, at the times in `timing`.
    fn fire(&self, timing: &RoundTiming, clear: &Clear, has_pair: bool) -> Animation<Part> {
        let hit_on = |at: Pos| clear.hits.iter().zip(&timing.break_times).find(|(hit, _)| hit.at == at);
        let special_on = |at: Pos| match clear.blasts.iter().find(|blast| blast.at == at)?.reach {
            Reach::Rows(_) => Some(Special::Row),
            Reach::Columns(_) => Some(Special::Column),
            Reach::Square(_) => Some(Special::Bomb),
            Reach::Colour(_) | Reach::Board => None,
        };
        let mut parts = Vec::new();
        for firing in &timing.firings {
            let blast = firing.blast;
            let source = hit_on(blast.at).map_or(Cell::Prism, |(hit, _)| hit.was);
            let is_paired = has_pair && blast.wave == 0;
            parts.push(cue(Cue::Blast { blast, source, is_paired }).delayed(firing.start));
            for &leap in &firing.leaps {
                let Some((hit, break_time)) = hit_on(leap.to) else { continue };
                let struck = firing.start + leap.delay();
                let shine = self.charge(leap.to, special_on(leap.to), break_time - struck);
                parts.push(cue(Cue::Leap(leap, hit.was)).with(shine).delayed(struck));
            }
        }
        Animation::together(parts)
    }

    /// Each spare move flies to a gem and blows it up. The level is over, so nothing falls.
    fn blast_spare_moves(&mut self, moves: u32, points: u32) -> Animation<Part> {
        let mut dice = Dice::new(self.final_score);
        let interval = (CASHING_TIME / moves as f32).min(0.22);
        let mut parts = Vec::new();
        for number in 0..moves {
            let cells = self.comet_targets();
            let at = dice.pick(&cells);
            let launch = self.count(Counter::MovesLeft, moves - number - 1).with(cue(Cue::Comet(at)));
            let score = self.count(Counter::Score, self.final_score.saturating_add(points));
            let blast = Blast { at, reach: Reach::Square(1), wave: 0 };
            let mut landing = cue(Cue::Blast { blast, source: Cell::Key, is_paired: false })
                .with(cue(Cue::Scored { points, chain: 1, at: vector(at) }))
                .with(score);
            // When many moves are left, each blast takes fewer neighbours, so that the gems do not run out.
            let neighbours = at.neighbours().into_iter().take(cells.len() / (moves - number) as usize / 2);
            for next in neighbours.chain([at]) {
                if let Some(id) = self.piece_for(next) {
                    let hit = Hit { at: next, was: self.pieces[id].cell, now: Cell::Empty, wave: 0 };
                    let delay = if next == at { 0.0 } else { SHOCK_PACE };
                    landing = landing.with(self.shatter(hit).delayed(delay));
                }
            }
            parts.push(launch.then(landing.delayed(COMET_TIME)).delayed(number as f32 * interval));
        }
        let blasts = Animation::together(parts).delayed(WON_TIME);
        cue(Cue::Won).then(blasts).then(pause(0.3))
    }

    /// The cells that a spare move may fly to: those that still hold a piece, or any cell once none does.
    fn comet_targets(&self) -> Vec<Pos> {
        let occupied: Vec<Pos> =
            self.resting.iter().filter(|(_, id)| id.is_some()).map(|(at, _)| at).collect();
        if occupied.is_empty() { self.ground.find(|cell| cell != Cell::Hole) } else { occupied }
    }

    fn shatter(&mut self, hit: Hit) -> Animation<Part> {
        self.replace(&hit).with(cue(Cue::Broken(hit)))
    }

    fn replace(&mut self, hit: &Hit) -> Animation<Part> {
        let old = self.pick_up(hit.at);
        let new = if hit.now == Cell::Empty { None } else { Some(self.add_piece(hit.now, hit.at)) };
        motion(old, Motion::Pop, POP_TIME).with(motion(new, Motion::Appear, POP_TIME))
    }

    /// Every piece is picked up before any is put down, because one may land where another was.
    fn pick_up_all(&mut self, movements: &[Movement]) -> Vec<Option<PieceId>> {
        movements.iter().map(|movement| self.pick_up(movement.from)).collect()
    }

    fn fall(&mut self, movements: &[Movement]) -> Animation<Part> {
        let mut parts = Vec::new();
        for (id, &Movement { from, to, cell }) in self.pick_up_all(movements).into_iter().zip(movements) {
            // A gem that falls in from above the board has no piece yet.
            let id = Some(id.unwrap_or_else(|| self.add_piece(cell, to)));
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
            // If no arrangement of the gems allows a swap, the rules give them new colours.
            if let Some(was) = id.map(|id| self.pieces[id].cell).filter(|&was| was != cell) {
                animation = self.replace(&Hit { at: to, was, now: cell, wave: 0 });
            }
            parts.push(animation);
        }
        cue(Cue::Shuffle).then(Animation::together(parts).delayed(SHUFFLE_PAUSE))
    }
}
