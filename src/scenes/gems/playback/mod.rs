//! Plays back the events of moves that the game has made already.
//!
//! Each gem on screen is a piece with an identity. A piece stores the cell where it will come to rest, and each
//! of its motions is an offset from there that shrinks to nothing. Offsets add up (additive animation), so a
//! new swap can start while the piece is still falling.

mod chain;
mod motion;
mod pieces;
mod readout;
mod script;
#[cfg(test)]
mod tests;

use macroquad::math::Vec2;

use crate::logic::gems::{Blast, Board, Cell, Counter, Event, Game, Hit, Movement, Pair, Rivet, Tool};
use crate::logic::grid::{Grid, Pos};
use crate::ui::clock::Clock;
use crate::ui::easing::hump;
use crate::ui::geometry::vector;
use crate::ui::timeline::{Animation, Timeline};
pub use chain::{BEAM_PACE, Leap, SHOCK_PACE};
pub use motion::{BEAT_TIME, BREATH_TIME, COMET_TIME, FLIGHT_TIME, Pose, WON_TIME};
use motion::{Motion, REBOUND_TIME, SWAP_TIME};
use pieces::Pieces;
pub use readout::Change;
use readout::Readout;

/// A dragged piece grows by this factor.
const DRAGGED_SIZE: f32 = 1.14;
/// The piece that gives way to a dragged one shrinks by this factor.
const DISPLACED_SIZE: f32 = 0.92;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PieceId(u32);

/// One thing on the timeline.
enum Part {
    Piece(PieceId, Motion),
    /// The rest of the board darkens before a pair goes off.
    Dim,
    TileWorn(Pos),
    Counted(Counter, u32),
    /// The board is at rest, with this many swaps on it.
    Settled(u32),
    Cue(Cue),
}

/// A moment that deserves a sound, a spark or a word.
pub enum Cue {
    /// A round begins. The number is its place in the cascade.
    Round(u32),
    /// Two special gems that were swapped together start to swell.
    Breath(Pair, Pos),
    /// The two special gems go off.
    Pair(Pair, Pos),
    /// A blast goes off. `source` is the gem that it came from, and `is_paired` is true for a pair's own blast.
    Blast {
        blast: Blast,
        source: Cell,
        is_paired: bool,
    },
    /// Lightning leaps to this gem.
    Leap(Leap, Cell),
    Broken(Hit),
    TileWorn(Pos),
    /// A round is over. `at` is the centre of the cleared gems, in cells.
    Scored {
        points: u32,
        chain: u32,
        at: Vec2,
    },
    /// The goals are met.
    Won,
    /// After a win, a spare move starts to fly from the dial to this cell.
    Comet(Pos),
    Rivet(Tool, Rivet),
    Counted(Change),
    Shuffle,
    /// The mode takes a turn of its own, such as a guardian's attack.
    Beat,
}

pub struct Playback {
    /// The holes, and the tiles as they look now.
    pub ground: Board,
    /// How many swaps were possible when the board was last at rest.
    pub swaps: u32,
    pub readout: Readout,
    /// The piece that is being dragged and then any piece that gives way to it, each with its offset in cells.
    leaning: Vec<(PieceId, Vec2)>,
    /// The score that will show once every animation has ended.
    final_score: u32,
    /// The pose that each piece will have when it comes to rest or is cleared.
    pieces: Pieces,
    /// The piece that will rest on each cell once every animation has ended.
    resting: Grid<Option<PieceId>>,
    timeline: Timeline<Part>,
}

impl Playback {
    /// A playback that shows `game` as it stands, with nothing moving.
    pub fn of(game: &Game) -> Playback {
        Playback::new(game.board(), game.counters(), game.now().score)
    }

    pub fn new(board: &Board, counters: Vec<(Counter, u32)>, score: u32) -> Playback {
        let mut playback = Playback {
            ground: board.clone(),
            swaps: board.legal_swaps().count() as u32,
            readout: Readout::new(counters),
            leaning: Vec::new(),
            final_score: score,
            pieces: Pieces::default(),
            resting: board.cells.map(|_| None),
            timeline: Timeline::default(),
        };
        for (at, cell) in board.cells.iter().filter(|&(_, cell)| cell != Cell::Hole) {
            playback.add_piece(cell, at);
        }
        playback
    }

    /// Lets the whole board of a new playback drop in from above.
    pub fn drop_in(&mut self, clock: &mut Clock) {
        let board = self.ground.clone();
        let height = board.cells.bounds().height;
        let mut movements = Vec::new();
        for (to, cell) in board.cells.iter().filter(|(_, cell)| cell.is_loose()) {
            self.pieces.retain(|piece| piece.destination != to);
            movements.push(Movement { from: to - Pos::DOWN.times(height + to.x / 2), to, cell });
        }
        self.add(vec![Event::Fell(movements)], &board, clock);
    }

    fn add_piece(&mut self, cell: Cell, at: Pos) -> PieceId {
        let id = self.pieces.add(cell, at);
        self.resting[at] = Some(id);
        id
    }

    /// Animates `events`. `board` must be as they have left it.
    ///
    /// A swap starts at once, and earlier animations are sped up to end with it, so that a quick player never
    /// waits.
    pub fn add(&mut self, events: Vec<Event>, board: &Board, clock: &mut Clock) {
        let first_change = events.iter().find(|event| event.changes_the_board());
        let starts_now = matches!(first_change, None | Some(Event::Swapped(_)));
        let changes_the_board = first_change.is_some();
        let mut animation = Animation::default();
        let mut pair = None;
        for event in events {
            animation = animation.then(self.script(event, &mut pair));
        }
        if changes_the_board {
            let swaps = board.legal_swaps().count() as u32;
            animation = animation.then(Animation::cue(Part::Settled(swaps)));
            self.timeline.finish_within(SWAP_TIME, clock);
        }
        if starts_now {
            self.timeline.play(animation, clock);
        } else {
            self.timeline.queue(animation, clock);
        }
    }

    /// Speeds up the running animations so that they end within the time of one swap.
    pub fn fast_forward(&mut self, clock: &Clock) {
        self.timeline.finish_within(SWAP_TIME, clock);
    }

    /// Doubles the speed of the running animations.
    pub fn quicken(&mut self, clock: &Clock) {
        self.timeline.finish_within(self.timeline.seconds_left(clock) / 2.0, clock);
    }

    /// Offsets a dragged piece `by` so many cells. The `other` piece, which it would swap with, gives way.
    pub fn lean(&mut self, id: PieceId, other: Option<PieceId>, by: Vec2) {
        self.leaning = match other {
            Some(other) => vec![(id, by), (other, -by)],
            None => vec![(id, 0.3 * by)],
        };
    }

    /// Eases the dragged pieces back to their cells. A swap that starts now continues from where they are.
    pub fn let_go(&mut self, clock: &mut Clock) {
        for (id, by) in std::mem::take(&mut self.leaning) {
            self.timeline.play(Animation::of(Part::Piece(id, Motion::Return(by)), SWAP_TIME), clock);
        }
    }

    /// Shows a refused swap: the two pieces move towards each other and return.
    pub fn spring_back(&mut self, id: PieceId, other: Option<PieceId>, step: Pos, clock: &mut Clock) {
        let rebound = |id, towards| Animation::of(Part::Piece(id, Motion::Rebound(towards)), REBOUND_TIME);
        let animation = match other {
            Some(other) => rebound(id, vector(step)).with(rebound(other, -vector(step))),
            None => rebound(id, 0.4 * vector(step)),
        };
        self.timeline.play(animation, clock);
    }

    /// Applies the parts of the timeline that have ended since the last frame, and returns their cues.
    pub fn advance(&mut self, clock: &mut Clock) -> Vec<Cue> {
        let finished = self.timeline.take_finished(clock);
        self.apply_finished(finished, clock)
    }

    /// Jumps to the end of every animation. The cues are dropped, so there is no sound or spark.
    pub fn skip(&mut self, clock: &mut Clock) {
        let all = self.timeline.take_all();
        self.apply_finished(all, clock);
    }

    fn apply_finished(&mut self, parts: Vec<Part>, clock: &mut Clock) -> Vec<Cue> {
        let mut cues = Vec::new();
        for part in parts {
            match part {
                Part::Piece(id, Motion::Pop) => self.pieces.retain(|piece| piece.id != id),
                Part::Piece(..) | Part::Dim => {}
                Part::TileWorn(at) => {
                    self.ground.tiles[at] = self.ground.tiles[at].saturating_sub(1);
                    cues.push(Cue::TileWorn(at));
                }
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
        let mut poses = self.pieces.all().to_vec();
        for (part, progress) in self.timeline.parts(clock) {
            if let Part::Piece(id, motion) = part
                && let Ok(index) = poses.binary_search_by_key(id, |pose| pose.id)
            {
                motion.apply(progress, &mut poses[index]);
            }
        }
        for (&(id, by), size) in self.leaning.iter().zip([DRAGGED_SIZE, DISPLACED_SIZE]) {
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

    /// How much board lies under a falling gem, from 1 to 0. The gem is scaled by this, so that it vanishes
    /// above the top row and behind holes.
    fn ground_under(&self, at: Vec2) -> f32 {
        let ground_in = |row: f32| {
            let cell = self.ground.at(Pos { x: at.x.round() as i32, y: row as i32 });
            if cell == Cell::Hole { 0.0 } else { 1.0 }
        };
        let above = ground_in(at.y.floor());
        let below = ground_in(at.y.ceil());
        above + (below - above) * (at.y - at.y.floor())
    }

    /// How far the board is dimmed while a pair of special gems swells, from 0 to 1.
    pub fn dimness(&self, clock: &Clock) -> f32 {
        let mut dimness: f32 = 0.0;
        for (part, progress) in self.timeline.parts(clock) {
            if matches!(part, Part::Dim) {
                dimness = dimness.max((2.0 * hump(progress)).min(1.0));
            }
        }
        dimness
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

    /// The piece whose current motions end on `cell`. If one piece is replacing another there, it is the
    /// larger.
    pub fn piece_heading_for(&self, cell: Pos, clock: &Clock) -> Option<Pose> {
        let arriving = self.poses(clock).into_iter().filter(|pose| pose.destination == cell);
        arriving.max_by(|a, b| a.size.total_cmp(&b.size))
    }

    /// The piece that is on `cell` in the game itself, whether or not it has arrived on screen.
    pub fn piece_for(&self, cell: Pos) -> Option<PieceId> {
        self.resting.get(cell)?
    }

    /// The piece's cell in the game itself, or `None` if the piece has been cleared.
    pub fn cell_of(&self, id: PieceId) -> Option<Pos> {
        let at = self.pieces.get(id)?.destination;
        (self.resting[at] == Some(id)).then_some(at)
    }
}
