//! Levels that are played in order, and the stars won on them.

use super::document::Problem;
use crate::logic::sorted_map::SortedMap;

/// This many unfinished levels are always open, so that one hard level blocks nobody.
const OPEN_AHEAD: usize = 3;

/// A level of a campaign, with its file's text, which is embedded in the program. A list of stages that
/// unlock in order is called a track.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub chapter: &'static str,
    pub id: &'static str,
    pub file: &'static str,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Stage) -> bool {
        self.id == other.id
    }
}

impl Stage {
    pub fn find(track: &[Stage], id: &str) -> Option<Stage> {
        track.iter().copied().find(|stage| stage.id == id)
    }

    /// Reads the stage's file. A test reads every built-in level, so only a level's author can see this panic.
    pub fn read_with<Level>(self, read: fn(&str) -> Result<Level, Problem>) -> Level {
        match read(self.file) {
            Ok(level) => level,
            Err(problem) => {
                let line = problem.place().map_or(1, |place| place.line);
                panic!("the level {} has a mistake in line {line}", self.id)
            }
        }
    }

    /// This stage's position in `track`, counted from 1.
    pub fn number(self, track: &[Stage]) -> usize {
        track.iter().take_while(|&&stage| stage != self).count() + 1
    }
}

/// The most stars won on each level, by id. Ids of levels that no longer exist are kept. An entry with 0
/// stars keeps a level open: the player had unlocked it before a release reordered the levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stars(pub SortedMap<String, u32>);

impl Stars {
    pub fn of(&self, stage: Stage) -> u32 {
        self.0.get(stage.id).copied().unwrap_or(0)
    }

    pub fn award(&mut self, stage: Stage, stars: u32) {
        self.0.insert(stage.id.to_string(), stars.max(self.of(stage)));
    }

    pub fn total(&self) -> u32 {
        self.0.values().sum()
    }

    /// How many levels of `track` have been finished.
    pub fn cleared(&self, track: &[Stage]) -> usize {
        track.len() - self.unfinished(track).count()
    }

    fn unfinished(&self, track: &[Stage]) -> impl Iterator<Item = Stage> {
        track.iter().copied().filter(|&stage| self.of(stage) == 0)
    }

    pub fn is_open(&self, track: &[Stage], stage: Stage) -> bool {
        self.0.contains_key(stage.id) || self.unfinished(track).take(OPEN_AHEAD).any(|open| open == stage)
    }

    pub fn first_unfinished(&self, track: &[Stage]) -> Option<Stage> {
        self.unfinished(track).next()
    }

    /// The level to offer after `stage`: the next open one, or else the first that is unfinished.
    pub fn next(&self, track: &[Stage], stage: Stage) -> Option<Stage> {
        let mut later = track.iter().copied().skip(stage.number(track));
        later.find(|&next| self.is_open(track, next)).or_else(|| self.first_unfinished(track))
    }
}
