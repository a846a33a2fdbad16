//! A player's Chips: stars, records and games under way.

use crate::logic::id_set::IdSet;

use super::{
    Command, Detail, Edge, Event, Game, Level, OwnPuzzle, Puzzle, Record, Refusal, STAGES, Tier, stage_level,
};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::day::Day;
use crate::logic::sorted_map::SortedMap;

/// An Endless puzzle must be solved with this many stars to count towards a fragment.
pub const STARS_TO_EARN: u32 = 2;
/// How many solved daily games are kept to be looked at again. Their results are kept by Today.
const KEPT_SOLVED_DAILIES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub stars: Stars,
    /// The best results, keyed by puzzle id. In Endless, all the puzzles of a tier share one record.
    pub records: SortedMap<String, Record>,
    /// The ids of levels that have changed since they were solved.
    pub reworked: IdSet,
    /// The saved games, with the most recently played last.
    pub games: Vec<(Puzzle, Game)>,
    /// How many Endless puzzles have been solved in each tier.
    pub endless_solved: [u32; 4],
    /// How many Endless puzzles have been solved with at least [`STARS_TO_EARN`] stars in each tier.
    pub endless_earned: [u32; 4],
    pub own: Vec<OwnPuzzle>,
    /// The id of the puzzle that was edited last, and the editor's latest undo steps for it, oldest first.
    pub earlier_drafts: Option<(u32, Vec<Level>)>,
}

impl Progress {
    pub fn game(&self, puzzle: Puzzle) -> Option<&Game> {
        self.games.iter().find(|(key, _)| *key == puzzle).map(|(_, game)| game)
    }

    fn game_mut(&mut self, puzzle: Puzzle) -> Option<&mut Game> {
        self.games.iter_mut().find(|(key, _)| *key == puzzle).map(|(_, game)| game)
    }

    /// The level that opening `puzzle` would play. Returns `None` if it has yet to be generated, or is gone.
    pub fn level_of(&self, puzzle: Puzzle) -> Option<Level> {
        let game = self.game(puzzle);
        match puzzle {
            // A release may change a level, and a game under way goes on with it as it was.
            Puzzle::Campaign(stage) if game.is_none_or(Game::is_untouched) => Some(stage_level(stage)),
            Puzzle::Own(id) => self.own_level(id).filter(|level| !level.board.is_empty()).cloned(),
            _ => game.map(|game| game.level.clone()),
        }
    }

    /// Makes `puzzle` the most recent game. A saved game continues only if it was played on the same `level`.
    pub fn open(&mut self, puzzle: Puzzle, level: Level) {
        let game = match self.close(puzzle) {
            Some(saved) if saved.level == level => saved,
            _ => Game::new(level),
        };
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

    /// The saved daily games, with the least recently played first.
    pub fn daily_games(&self) -> impl DoubleEndedIterator<Item = (Day, &Game)> {
        self.games.iter().filter_map(|(puzzle, game)| match puzzle {
            Puzzle::Daily(day) => Some((*day, game)),
            _ => None,
        })
    }

    pub fn close(&mut self, puzzle: Puzzle) -> Option<Game> {
        let index = self.games.iter().position(|(key, _)| *key == puzzle)?;
        let (_, game) = self.games.remove(index);
        Some(game)
    }

    /// Closes the puzzle's game. A daily or shared puzzle also loses its record, so records do not pile up.
    pub fn forget(&mut self, puzzle: Puzzle) {
        self.close(puzzle);
        if matches!(puzzle, Puzzle::Daily(_) | Puzzle::Shared(_)) {
            self.records.remove(&puzzle.id());
        }
    }

    /// Advances the game's clock. Every event causes a save, so there is one only when the second changes.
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
        let Some(game) = self.game_mut(puzzle) else { return };
        if !game.position().is_full() {
            return;
        }
        let stars = game.stars(best);
        // Endless has one record for all the puzzles of a tier, so replaying a known puzzle must not count.
        let is_endless_replay = game.is_replay && matches!(puzzle, Puzzle::Endless(_));
        let is_first_solution = !game.solved && !is_endless_replay;
        game.solved = true;
        let result = Record { milliseconds: game.milliseconds, is_clean: game.is_clean() };
        if is_first_solution && !is_outdated(puzzle, game) {
            self.keep_record(puzzle, result);
        }
        match puzzle {
            Puzzle::Campaign(stage) => self.stars.award(stage, stars),
            Puzzle::Endless(tier) if is_first_solution => self.count_endless_solution(tier, stars),
            _ => {}
        }
    }

    fn count_endless_solution(&mut self, tier: Tier, stars: u32) {
        let tier = tier as usize;
        self.endless_solved[tier] = self.endless_solved[tier].saturating_add(1);
        if stars >= STARS_TO_EARN {
            self.endless_earned[tier] = self.endless_earned[tier].saturating_add(1);
        }
    }

    fn keep_record(&mut self, puzzle: Puzzle, result: Record) {
        let record = self.records.get_or_insert(puzzle.id(), result);
        record.milliseconds = match (record.milliseconds, result.milliseconds) {
            (Some(old), Some(new)) => Some(old.min(new)),
            (old, new) => old.or(new),
        };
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

/// Whether `game` began before its campaign level was reworked. Such a game is really another puzzle, so it
/// must not set the level's record.
fn is_outdated(puzzle: Puzzle, game: &Game) -> bool {
    match puzzle {
        Puzzle::Campaign(stage) => game.level != stage_level(stage),
        _ => false,
    }
}
