//! Chips in the save. A game holds its whole level, as a share code.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::placements::HistoryRecord;
use super::{are_distinct, require};
use crate::logic::campaign::Stars;
use crate::logic::chips::{Daily, Game, Level, OwnPuzzle, Progress, Puzzle};
use crate::logic::day::Day;

/// Far more games and puzzles than play keeps.
const MAX_ITEMS: usize = 500;

#[derive(SerJson, DeJson)]
pub struct Record {
    stars: BTreeMap<String, u32>,
    games: Vec<GameRecord>,
    endless_solved: Vec<u32>,
    endless_earned: Vec<u32>,
    daily_last: Option<u32>,
    daily_run: u32,
    daily_solved: u32,
    own: Vec<OwnRecord>,
}

#[derive(SerJson, DeJson)]
struct GameRecord {
    id: String,
    level: String,
    history: HistoryRecord,
    hints: u32,
    solved: bool,
}

#[derive(SerJson, DeJson)]
struct OwnRecord {
    id: u32,
    level: String,
}

impl Record {
    pub fn of(progress: &Progress) -> Record {
        let game = |(puzzle, game): &(Puzzle, Game)| GameRecord {
            id: puzzle.id(),
            level: game.level.to_code(),
            history: HistoryRecord::of(&game.history),
            hints: game.hints,
            solved: game.solved,
        };
        Record {
            stars: progress.stars.0.clone(),
            games: progress.games.iter().map(game).collect(),
            endless_solved: progress.endless_solved.into(),
            endless_earned: progress.endless_earned.into(),
            daily_last: progress.daily.last_solved.map(|day| day.0),
            daily_run: progress.daily.run,
            daily_solved: progress.daily.solved,
            own: progress
                .own
                .iter()
                .map(|own| OwnRecord { id: own.id, level: own.level.to_code() })
                .collect(),
        }
    }

    pub fn restore(self) -> Option<Progress> {
        require(self.games.len().max(self.own.len()) <= MAX_ITEMS)?;
        require(
            are_distinct(self.games.iter().map(|game| &game.id))
                && are_distinct(self.own.iter().map(|own| own.id)),
        )?;
        // A game on a level that is no longer shipped has nowhere to be played. Its stars stay.
        let playable = self.games.iter().filter_map(|game| Some((Puzzle::from_id(&game.id)?, game)));
        let own =
            |own: &OwnRecord| Some(OwnPuzzle { id: own.id, level: Level::draft_from_code(&own.level).ok()? });
        Some(Progress {
            games: playable.map(|(puzzle, game)| Some((puzzle, game.restore()?))).collect::<Option<_>>()?,
            stars: restore_stars(self.stars)?,
            endless_solved: self.endless_solved.try_into().ok()?,
            endless_earned: self.endless_earned.try_into().ok()?,
            daily: Daily {
                last_solved: self.daily_last.map(Day),
                run: self.daily_run,
                solved: self.daily_solved,
            },
            own: self.own.iter().map(own).collect::<Option<_>>()?,
        })
    }
}

impl GameRecord {
    fn restore(&self) -> Option<Game> {
        let level = Level::from_code(&self.level).ok()?;
        Some(Game { history: self.history.restore(&level)?, level, hints: self.hints, solved: self.solved })
    }
}

pub fn restore_stars(stars: BTreeMap<String, u32>) -> Option<Stars> {
    stars.values().all(|&count| count <= 3).then_some(Stars(stars))
}
