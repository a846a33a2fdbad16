//! A player's Chips: stars, records and games under way.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Command, Detail, Edge, Event, Game, Level, OwnPuzzle, Puzzle, Record, Refusal, STAGES, stage_level,
};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::day::Day;

/// In Endless.
pub const STARS_TO_EARN: u32 = 2;
/// How many solved daily games are kept to be looked at again. Their results are kept by Today.
const KEPT_SOLVED_DAILIES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub stars: Stars,
    /// By the puzzle's id. Endless has one for each tier.
    pub records: BTreeMap<String, Record>,
    /// The ids of levels that have changed since they were solved.
    pub reworked: BTreeSet<String>,
    /// Most recently played last.
    pub games: Vec<(Puzzle, Game)>,
    /// By tier.
    pub endless_solved: [u32; 4],
    /// Those solved with two stars or more, which are the ones that earn.
    pub endless_earned: [u32; 4],
    pub own: Vec<OwnPuzzle>,
    /// The latest undo steps, oldest first, and the id of the puzzle that was edited last.
    pub earlier_drafts: Option<(u32, Vec<Level>)>,
}

impl Progress {
    pub fn game(&self, puzzle: Puzzle) -> Option<&Game> {
        self.games.iter().find(|(key, _)| *key == puzzle).map(|(_, game)| game)
    }

    fn game_mut(&mut self, puzzle: Puzzle) -> Option<&mut Game> {
        self.games.iter_mut().find(|(key, _)| *key == puzzle).map(|(_, game)| game)
    }

    /// The level that opening `puzzle` plays, unless it has yet to be made or is gone.
    pub fn level_of(&self, puzzle: Puzzle) -> Option<Level> {
        let game = self.game(puzzle);
        match puzzle {
            // A release may change a level, and a game under way goes on with it as it was.
            Puzzle::Campaign(stage) if game.is_none_or(Game::is_untouched) => Some(stage_level(stage)),
            Puzzle::Own(id) => self.own_level(id).filter(|level| !level.board.is_empty()).cloned(),
            _ => game.map(|game| game.level.clone()),
        }
    }

    /// Makes `puzzle` the most recent game. One on another level than this starts afresh.
    pub fn open(&mut self, puzzle: Puzzle, level: Level) {
        let game = self.close(puzzle).filter(|game| game.level == level).unwrap_or_else(|| Game::new(level));
        self.games.push((puzzle, game));
        self.drop_old_solved_dailies();
    }

    fn drop_old_solved_dailies(&mut self) {
        let solved = self.daily_games().filter(|(_, game)| game.solved);
        let newest_first: Vec<Day> = solved.map(|(day, _)| day).rev().collect();
        for &day in newest_first.iter().skip(KEPT_SOLVED_DAILIES) {
            self.forget(Puzzle::Daily(day));
        }
    }

    /// The least recently played first.
    pub fn daily_games(&self) -> impl DoubleEndedIterator<Item = (Day, &Game)> {
        self.games.iter().filter_map(|(puzzle, game)| match puzzle {
            Puzzle::Daily(day) => Some((*day, game)),
            _ => None,
        })
    }

    pub fn close(&mut self, puzzle: Puzzle) -> Option<Game> {
        let index = self.games.iter().position(|(key, _)| *key == puzzle)?;
        Some(self.games.remove(index).1)
    }

    /// Closes its game. The record of a puzzle that cannot come again goes too.
    pub fn forget(&mut self, puzzle: Puzzle) {
        self.close(puzzle);
        if matches!(puzzle, Puzzle::Daily(_) | Puzzle::Shared(_)) {
            self.records.remove(&puzzle.id());
        }
    }

    /// It reports nothing until the clock shows another second, so that not every frame is saved.
    pub fn pass_time(&mut self, puzzle: Puzzle, milliseconds: u32) -> Result<Vec<Event>, Refusal> {
        let shows_another_second = self.game_mut(puzzle).ok_or(Refusal::NoGame)?.pass_time(milliseconds);
        Ok(if shows_another_second { vec![Event::Recorded] } else { Vec::new() })
    }

    pub fn pencil(&mut self, puzzle: Puzzle, edge: Edge) -> Result<(), Refusal> {
        self.game_mut(puzzle).ok_or(Refusal::NoGame)?.mark(edge)
    }

    pub fn play(&mut self, puzzle: Puzzle, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game_mut(puzzle).ok_or(Refusal::NoGame)?.play(command)?;
        self.record(puzzle, None);
        Ok(events)
    }

    pub fn take_hint(&mut self, puzzle: Puzzle, detail: Detail) -> Result<(), Refusal> {
        self.game_mut(puzzle).ok_or(Refusal::NoGame)?.take_hint(detail);
        Ok(())
    }

    /// Records the result if the board is full. Repeating this changes nothing.
    pub fn record(&mut self, puzzle: Puzzle, best: Option<u32>) {
        let Some(game) = self.game_mut(puzzle).filter(|game| game.position().is_full()) else { return };
        let stars = game.stars(best);
        // Endless has one record for all the puzzles of a tier, so a puzzle that is known must not count.
        let is_known = game.is_replay && matches!(puzzle, Puzzle::Endless(_));
        let is_first = !game.solved && !is_known;
        game.solved = true;
        let result = Record { milliseconds: game.milliseconds, is_clean: game.is_clean() };
        // A game that began before its level was reworked is another puzzle.
        let is_outdated = |stage| game.level != stage_level(stage);
        if is_first && !matches!(puzzle, Puzzle::Campaign(stage) if is_outdated(stage)) {
            self.keep_record(puzzle, result);
        }
        match puzzle {
            Puzzle::Campaign(stage) => self.stars.award(stage, stars),
            Puzzle::Endless(tier) if is_first => {
                let tier = tier as usize;
                self.endless_solved[tier] = self.endless_solved[tier].saturating_add(1);
                if stars >= STARS_TO_EARN {
                    self.endless_earned[tier] = self.endless_earned[tier].saturating_add(1);
                }
            }
            _ => {}
        }
    }

    fn keep_record(&mut self, puzzle: Puzzle, result: Record) {
        let record = self.records.entry(puzzle.id()).or_insert(result);
        record.milliseconds = [record.milliseconds, result.milliseconds].into_iter().flatten().min();
        record.is_clean |= result.is_clean;
        if let Puzzle::Campaign(stage) = puzzle {
            self.reworked.remove(stage.id);
        }
    }

    /// The campaign level that "Continue" leads to.
    pub fn current_stage(&self) -> Option<Stage> {
        let under_way = self.games.iter().rev().find_map(|(puzzle, game)| match puzzle {
            Puzzle::Campaign(stage) if game.is_under_way() => Some(*stage),
            _ => None,
        });
        under_way.or_else(|| self.stars.first_unfinished(STAGES))
    }
}
