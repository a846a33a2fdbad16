//! Plays back the steps of moves that the game has made already.

use std::collections::VecDeque;

use crate::logic::gems::{Board, Clear, Game, Goal, Hit, Step, Swap, Trip};
use crate::logic::grid::Pos;

pub const SWAP_TIME: f32 = 0.13;
pub const REBOUND_TIME: f32 = 0.3;
pub const POP_TIME: f32 = 0.2;
/// Between a blast and the blasts it sets off.
pub const WAVE_TIME: f32 = 0.09;
pub const BOUNCE_TIME: f32 = 0.1;
/// A moment to read why, then the gems move.
pub const SHUFFLE_PAUSE: f32 = 0.45;
pub const SHUFFLE_TIME: f32 = 0.65;
/// In cells a second, each second.
pub const GRAVITY: f32 = 85.0;
const HURRY: f32 = 4.0;

pub enum Beat {
    Step(Step),
    /// A swap that makes no line, and springs back.
    Rebound(Swap),
    /// An undo or a redo: the gems that differ turn into each other.
    Change(Clear),
}

/// A moment that deserves a sound or a spark.
pub enum Cue {
    Wave(Clear, u32),
    Shuffle,
}

pub struct Playback {
    /// As it was before the first of `beats`.
    pub board: Board,
    pub score: u32,
    pub goals: Vec<Goal>,
    /// The possible swaps when the board was last at rest.
    pub swaps: u32,
    pub beats: VecDeque<Beat>,
    /// Seconds into the first beat.
    pub time: f32,
    cues_given: u32,
    /// How many beats are still to be hurried through.
    hurried: usize,
}

pub fn fall_time(trip: &Trip) -> f32 {
    (2.0 * (trip.to.y - trip.from.y) as f32 / GRAVITY).sqrt()
}

fn last_wave(clear: &Clear) -> u32 {
    clear.hits.iter().map(|hit| hit.wave).max().unwrap_or(0)
}

impl Beat {
    fn duration(&self) -> f32 {
        match self {
            Beat::Rebound(_) => REBOUND_TIME,
            Beat::Change(_) => POP_TIME,
            Beat::Step(Step::Swap(_)) => SWAP_TIME,
            Beat::Step(Step::Clear(clear)) => POP_TIME + WAVE_TIME * last_wave(clear) as f32,
            Beat::Step(Step::Fall(trips)) => {
                trips.iter().map(|trip| fall_time(trip) + BOUNCE_TIME).fold(0.0, f32::max)
            }
            Beat::Step(Step::Shuffle(_)) => SHUFFLE_PAUSE + SHUFFLE_TIME,
        }
    }
}

impl Playback {
    /// At rest, showing `game` as it stands.
    pub fn of(game: &Game) -> Playback {
        let goals = game.run().map(|run| run.goals.clone()).unwrap_or_default();
        Playback {
            board: game.board().clone(),
            score: game.table().score,
            goals,
            swaps: game.board().legal_swaps().count() as u32,
            beats: VecDeque::new(),
            time: 0.0,
            cues_given: 0,
            hurried: 0,
        }
    }

    /// Starts with the whole board dropping in.
    pub fn dealing(game: &Game) -> Playback {
        let height = game.board().cells.bounds().height;
        let loose = game.board().cells.iter().filter(|(_, cell)| cell.is_loose());
        let trips: Vec<Trip> = loose
            .map(|(to, cell)| Trip { from: to - Pos::DOWN.times(height + to.x / 2), to, cell })
            .collect();
        Playback { beats: [Beat::Step(Step::Fall(trips))].into(), ..Playback::of(game) }
    }

    /// Starts with what was on the board `before` giving way.
    pub fn changing(before: &Board, game: &Game) -> Playback {
        let changed = game.board().cells.iter().filter(|&(at, now)| before.at(at) != now);
        let hits = changed.map(|(at, now)| Hit { at, was: before.at(at), now, wave: 0 }).collect();
        Playback { beats: [Beat::Change(Clear { hits, ..Clear::default() })].into(), ..Playback::of(game) }
    }

    pub fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// Speeds up all that is waiting now, so that a quick player never waits for it.
    pub fn hurry(&mut self) {
        self.hurried = self.beats.len();
    }

    pub fn add(&mut self, steps: Vec<Step>) {
        self.beats.extend(steps.into_iter().map(Beat::Step));
    }

    /// Where the thing that the player sees on `cell` ends up, if it is not cleared first.
    pub fn follow(&self, mut cell: Pos) -> Option<Pos> {
        for (index, beat) in self.beats.iter().enumerate() {
            match beat {
                Beat::Step(Step::Clear(clear)) if clear.hits.iter().any(|hit| hit.at == cell) => return None,
                Beat::Step(Step::Shuffle(_)) => return None,
                // What is moving now is taken to be where it is heading.
                Beat::Step(Step::Fall(trips)) if index > 0 => {
                    cell = trips.iter().find(|trip| trip.from == cell).map_or(cell, |trip| trip.to)
                }
                Beat::Step(Step::Swap(swap)) if index > 0 && cell == swap.from => cell = swap.to,
                Beat::Step(Step::Swap(swap)) if index > 0 && cell == swap.to => cell = swap.from,
                _ => {}
            }
        }
        Some(cell)
    }

    pub fn advance(&mut self, mut seconds: f32) -> Vec<Cue> {
        let mut cues = Vec::new();
        while let Some(beat) = self.beats.front() {
            // A long backlog runs faster still, so the picture never falls far behind the game.
            let speed = if self.hurried > 0 { HURRY.max(self.hurried as f32 / 2.0) } else { 1.0 };
            self.time += seconds * speed;
            match beat {
                Beat::Step(Step::Clear(clear)) => {
                    let due = ((self.time / WAVE_TIME) as u32).min(last_wave(clear)) + 1;
                    cues.extend((self.cues_given..due).map(|wave| Cue::Wave(clear.clone(), wave)));
                    self.cues_given = due;
                }
                Beat::Step(Step::Shuffle(_)) if std::mem::replace(&mut self.cues_given, 1) == 0 => {
                    cues.push(Cue::Shuffle)
                }
                _ => {}
            }
            seconds = (self.time - beat.duration()) / speed;
            if seconds < 0.0 {
                break;
            }
            self.finish_beat();
        }
        cues
    }

    fn finish_beat(&mut self) {
        (self.time, self.cues_given, self.hurried) = (0.0, 0, self.hurried.saturating_sub(1));
        let Some(Beat::Step(step)) = self.beats.pop_front() else { return };
        self.board.apply(&step);
        if let Step::Clear(clear) = step {
            self.score = self.score.saturating_add(clear.points);
            self.goals.iter_mut().for_each(|goal| goal.left -= goal.progress(&clear));
        }
    }
}
