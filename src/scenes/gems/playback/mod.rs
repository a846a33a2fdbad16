//! Plays back the events of moves that the game has made already.
//!
//! Each gem on screen is a piece with an identity. It knows the cell where it will come to rest, and its
//! motions say how far from there it still is. They add up, so a new swap can start in mid-fall.

mod chain;
mod motion;
mod readout;
mod script;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use macroquad::math::Vec2;

use crate::logic::gems::{Blast, Board, Cell, Counter, Event, Game, Hit, Movement, Pair};
use crate::logic::grid::{Grid, Pos};
use crate::ui::easing::hump;
use crate::ui::geometry::vector;
use crate::ui::timeline::{Animation, Clock, Timeline};
pub use chain::{BEAM_PACE, Leap, SHOCK_PACE};
pub use motion::{BEAT_TIME, BREATH_TIME, COMET_TIME, FLIGHT_TIME, Pose, WON_TIME};
use motion::{Motion, REBOUND_TIME, SWAP_TIME};
pub use readout::Change;
use readout::Readout;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PieceId(u32);

/// One thing on the timeline.
enum Part {
    Piece(PieceId, Motion),
    /// The rest of the board darkens before a pair goes off.
    Hush,
    TileWorn(Pos),
    TileLaid(Pos),
    Counted(Counter, u32),
    /// The board is at rest, with this many swaps on it.
    Settled(u32),
    Cue(Cue),
}

/// A moment that deserves a sound, a spark or a word.
pub enum Cue {
    /// A round begins, at this place in its cascade.
    Round(u32),
    Breath(Pair, Pos),
    Pair(Pair, Pos),
    /// With what lay where it went off, and whether it is a pair's own.
    Blast {
        blast: Blast,
        source: Cell,
        is_paired: bool,
    },
    Leap(Leap, Cell),
    Broken(Hit),
    TileWorn(Pos),
    /// A round is over. `at` is the middle of what it cleared, in cells.
    Scored {
        points: u32,
        chain: u32,
        at: Vec2,
    },
    /// The goals are met.
    Won,
    /// A spare move sets out for this cell.
    Comet(Pos),
    Counted(Change),
    Shuffle,
    /// Something of the mode's own.
    Beat,
}

pub struct Playback {
    /// The holes, and the tiles as they look now.
    pub ground: Board,
    /// The possible swaps when the board was last at rest.
    pub swaps: u32,
    pub readout: Readout,
    /// How far a finger has pulled one piece, and pushed another aside.
    leaning: Vec<(PieceId, Vec2)>,
    /// The score once all has been played.
    final_score: u32,
    /// Each as it will be at rest, or when it is cleared.
    pieces: BTreeMap<PieceId, Pose>,
    /// Which piece will rest on each cell once all has been played.
    resting: Grid<Option<PieceId>>,
    pieces_made: u32,
    timeline: Timeline<Part>,
}

impl Playback {
    /// At rest, showing `game` as it stands.
    pub fn of(game: &Game) -> Playback {
        let board = game.board();
        let mut playback = Playback {
            ground: board.clone(),
            swaps: board.legal_swaps().count() as u32,
            readout: Readout::new(game.counters()),
            leaning: Vec::new(),
            final_score: game.now().score,
            pieces: BTreeMap::new(),
            resting: board.cells.map(|_| None),
            pieces_made: 0,
            timeline: Timeline::default(),
        };
        for (at, cell) in board.cells.iter().filter(|&(_, cell)| cell != Cell::Hole) {
            playback.add_piece(cell, at);
        }
        playback
    }

    /// Starts with the whole board dropping in.
    pub fn dealing(game: &Game, clock: &mut Clock) -> Playback {
        let mut playback = Playback::of(game);
        let height = game.board().cells.bounds().height;
        let mut movements = Vec::new();
        for (to, cell) in game.board().cells.iter().filter(|(_, cell)| cell.is_loose()) {
            playback.pieces.retain(|_, piece| piece.heading != to);
            movements.push(Movement { from: to - Pos::DOWN.times(height + to.x / 2), to, cell });
        }
        playback.add(vec![Event::Fell(movements)], game, clock);
        playback
    }

    fn add_piece(&mut self, cell: Cell, at: Pos) -> PieceId {
        self.pieces_made += 1;
        let id = PieceId(self.pieces_made);
        self.pieces.insert(id, Pose::resting(id, cell, at));
        self.resting[at] = Some(id);
        id
    }

    /// `game` is as the events have left it. A swap starts at once, and what is still playing is
    /// hurried to be over when it is, so that a quick player never waits.
    pub fn add(&mut self, events: Vec<Event>, game: &Game, clock: &mut Clock) {
        let first_change = events.iter().find(|event| event.changes_the_board());
        let starts_now = matches!(first_change, None | Some(Event::Swapped(_)));
        let changes_the_board = first_change.is_some();
        let mut animation = Animation::default();
        let mut pair = None;
        for event in events {
            animation = animation.then(self.script(event, &mut pair));
        }
        if changes_the_board {
            animation =
                animation.then(Animation::cue(Part::Settled(game.board().legal_swaps().count() as u32)));
            self.timeline.hurry(SWAP_TIME, clock);
        }
        if starts_now {
            self.timeline.play(animation, clock);
        } else {
            self.timeline.queue(animation, clock);
        }
    }

    /// What is playing is over by the time that a swap would be.
    pub fn hurry(&mut self, clock: &Clock) {
        self.timeline.hurry(SWAP_TIME, clock);
    }

    /// What is playing goes at twice its speed.
    pub fn quicken(&mut self, clock: &Clock) {
        self.timeline.hurry(self.timeline.seconds_left(clock) / 2.0, clock);
    }

    /// The piece follows a finger `by` so many cells, and the one that it is heading for gives way.
    pub fn lean(&mut self, id: PieceId, other: Option<PieceId>, by: Vec2) {
        self.leaning = match other {
            Some(other) => vec![(id, by), (other, -by)],
            None => vec![(id, 0.3 * by)],
        };
    }

    /// What is leaning eases back. A swap that starts now takes over from where it is.
    pub fn let_go(&mut self, clock: &mut Clock) {
        for (id, by) in std::mem::take(&mut self.leaning) {
            self.timeline.play(Animation::of(Part::Piece(id, Motion::Return(by)), SWAP_TIME), clock);
        }
    }

    /// The piece, and any that it was to change places with, move towards each other and return.
    pub fn spring_back(&mut self, id: PieceId, other: Option<PieceId>, step: Pos, clock: &mut Clock) {
        let rebound = |id, towards| Animation::of(Part::Piece(id, Motion::Rebound(towards)), REBOUND_TIME);
        let animation = match other {
            Some(other) => rebound(id, vector(step)).with(rebound(other, -vector(step))),
            None => rebound(id, 0.4 * vector(step)),
        };
        self.timeline.play(animation, clock);
    }

    /// Takes in what has ended since the last frame.
    pub fn advance(&mut self, clock: &mut Clock) -> Vec<Cue> {
        let finished = self.timeline.take_finished(clock);
        self.take_in(finished, clock)
    }

    /// Goes to the end at once, and in silence.
    pub fn skip(&mut self, clock: &mut Clock) {
        let all = self.timeline.take_all();
        self.take_in(all, clock);
    }

    fn take_in(&mut self, parts: Vec<Part>, clock: &mut Clock) -> Vec<Cue> {
        let mut cues = Vec::new();
        for part in parts {
            match part {
                Part::Piece(id, Motion::Pop) => _ = self.pieces.remove(&id),
                Part::Piece(..) | Part::Hush => {}
                Part::TileWorn(at) => {
                    self.ground.tiles[at] = self.ground.tiles[at].saturating_sub(1);
                    cues.push(Cue::TileWorn(at));
                }
                Part::TileLaid(at) => self.ground.tiles[at] += 1,
                Part::Counted(counter, now) => {
                    cues.push(Cue::Counted(Change { counter, before: self.counter(counter), now }));
                    self.readout.set(counter, now, clock);
                }
                Part::Settled(swaps) => self.swaps = swaps,
                Part::Cue(cue) => cues.push(cue),
            }
        }
        cues
    }

    pub fn is_idle(&self) -> bool {
        self.timeline.is_empty()
    }

    pub fn counter(&self, counter: Counter) -> u32 {
        self.readout.value(counter)
    }

    /// Every piece as it looks now.
    pub fn poses(&self, clock: &Clock) -> Vec<Pose> {
        let mut poses: Vec<Pose> = self.pieces.values().copied().collect();
        for (part, progress) in self.timeline.parts(clock) {
            if let Part::Piece(id, motion) = part
                && let Ok(index) = poses.binary_search_by_key(id, |pose| pose.id)
            {
                motion.apply(progress, &mut poses[index]);
            }
        }
        for (&(id, by), size) in self.leaning.iter().zip([1.14, 0.92]) {
            if let Ok(index) = poses.binary_search_by_key(&id, |pose| pose.id) {
                poses[index].at += by;
                poses[index].size *= size;
            }
        }
        for pose in poses.iter_mut().filter(|pose| pose.is_falling) {
            pose.size *= self.ground_under(pose.at);
        }
        poses
    }

    /// From 1 to 0, as a falling gem leaves the board: above the top, or behind a hole.
    fn ground_under(&self, at: Vec2) -> f32 {
        let is_ground =
            |row: f32| self.ground.at(Pos { x: at.x.round() as i32, y: row as i32 }) != Cell::Hole;
        let above = f32::from(is_ground(at.y.floor()));
        let below = f32::from(is_ground(at.y.ceil()));
        above + (below - above) * (at.y - at.y.floor())
    }

    /// From 0 to 1.
    pub fn hush(&self, clock: &Clock) -> f32 {
        let hushes = self.timeline.parts(clock).filter(|(part, _)| matches!(part, Part::Hush));
        hushes.map(|(_, progress)| (2.0 * hump(progress)).min(1.0)).fold(0.0, f32::max)
    }

    pub fn pose(&self, id: PieceId, clock: &Clock) -> Option<Pose> {
        self.poses(clock).into_iter().find(|pose| pose.id == id)
    }

    /// The piece that the player sees on `cell`. In a gap, it is the one that is dropping into it.
    pub fn piece_at(&self, cell: Pos, clock: &Clock) -> Option<Pose> {
        let distance = |pose: &Pose| pose.at.distance(vector(cell));
        let in_sight = self.poses(clock).into_iter().filter(|pose| pose.size > 0.3 && distance(pose) < 0.6);
        in_sight
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .or_else(|| self.piece_heading_for(cell, clock))
    }

    pub fn piece_heading_for(&self, cell: Pos, clock: &Clock) -> Option<Pose> {
        let heading_there = self.poses(clock).into_iter().filter(|pose| pose.heading == cell);
        heading_there.max_by(|a, b| a.size.total_cmp(&b.size))
    }

    /// The piece that the game has on `cell`.
    pub fn piece_for(&self, cell: Pos) -> Option<PieceId> {
        self.resting.get(cell)?
    }

    /// Where the game has that piece, unless it has been cleared.
    pub fn cell_of(&self, id: PieceId) -> Option<Pos> {
        let at = self.pieces.get(&id)?.heading;
        (self.resting[at] == Some(id)).then_some(at)
    }
}
