//! A player's Chips: stars, streak, games under way and puzzles of their own.

use std::collections::{BTreeMap, BTreeSet};

use super::{Clue, Command, Daily, Edge, Event, Game, Level, MAX_CLUES, Record, Refusal, Tier};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::day::Day;
use crate::logic::rng::named_seed;

pub const STAGES: &[Stage] = include!(concat!(env!("OUT_DIR"), "/chips_levels.rs"));

/// The least recently played goes first. Only today's can be opened anyway.
const KEPT_DAILY_GAMES: usize = 8;
const MAX_OWN_PUZZLES: usize = 100;
const MAX_SHARED_PUZZLES: usize = 50;
/// Among the puzzles of each of those two sorts. It keeps a save and its backup inside a browser's storage.
const MAX_FRAGMENT_ENTRIES: usize = 5000;
/// Of the editor's undo steps, those that outlast it. Each is a whole level, and in every write of the save.
pub const KEPT_DRAFTS: usize = 20;
const KEPT_DRAFT_ENTRIES: usize = 2000;
pub const STATS_CHAPTER: &str = "stats";

/// The campaign, and the chapter about stats, which opens on its own.
pub fn tracks() -> [&'static [Stage]; 2] {
    STAGES.split_at(STAGES.iter().take_while(|stage| stage.chapter != STATS_CHAPTER).count()).into()
}

pub fn track_of(stage: Stage) -> &'static [Stage] {
    tracks()[usize::from(stage.chapter == STATS_CHAPTER)]
}

pub fn stage_level(stage: Stage) -> Level {
    Level::from_file(stage.file).expect("a test reads every embedded level")
}

/// Where a level came from. Each has one game at most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    Campaign(Stage),
    Endless(Tier),
    Daily(Day),
    Own(u32),
    /// From a code, a link or a file, by a hash of the level.
    Shared(u32),
}

impl Puzzle {
    /// The stable id under which its game is kept.
    pub fn id(self) -> String {
        match self {
            Puzzle::Campaign(stage) => format!("level/{}", stage.id),
            Puzzle::Endless(tier) => format!("endless/{}", Tier::KEYWORDS[tier as usize]),
            Puzzle::Daily(day) => format!("daily/{}", day.0),
            Puzzle::Own(id) => format!("own/{id}"),
            Puzzle::Shared(hash) => format!("shared/{hash}"),
        }
    }

    pub fn from_id(id: &str) -> Option<Puzzle> {
        match id.split_once('/')? {
            ("level", stage) => Stage::find(STAGES, stage).map(Puzzle::Campaign),
            ("endless", _) => Tier::ALL.into_iter().map(Puzzle::Endless).find(|puzzle| puzzle.id() == id),
            ("daily", day) => day.parse().ok().map(Day).map(Puzzle::Daily),
            ("own", id) => id.parse().ok().map(Puzzle::Own),
            ("shared", hash) => hash.parse().ok().map(Puzzle::Shared),
            _ => None,
        }
    }

    pub fn shared(level: &Level) -> Puzzle {
        Puzzle::Shared(named_seed(0, &level.to_code()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnPuzzle {
    pub id: u32,
    pub level: Level,
}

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
    pub daily: Daily,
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
            Puzzle::Campaign(stage) if game.is_none_or(|game| game.history.now().is_empty()) => {
                Some(stage_level(stage))
            }
            Puzzle::Own(id) => self.own_level(id).filter(|level| !level.board.is_empty()).cloned(),
            _ => game.map(|game| game.level.clone()),
        }
    }

    /// Makes `puzzle` the most recent game. One on another level than this starts afresh.
    pub fn open(&mut self, puzzle: Puzzle, level: Level) {
        let game = self.close(puzzle).filter(|game| game.level == level).unwrap_or_else(|| Game::new(level));
        let dailies: Vec<Puzzle> =
            self.games.iter().map(|&(key, _)| key).filter(|key| matches!(key, Puzzle::Daily(_))).collect();
        if dailies.len() >= KEPT_DAILY_GAMES && matches!(puzzle, Puzzle::Daily(_)) {
            self.forget(dailies[0]);
        }
        self.games.push((puzzle, game));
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

    pub fn pass_time(&mut self, puzzle: Puzzle, milliseconds: u32) -> Result<(), Refusal> {
        let game = self.game_mut(puzzle).filter(|game| !game.solved).ok_or(Refusal::NoGame)?;
        game.milliseconds = game.milliseconds.saturating_add(milliseconds);
        Ok(())
    }

    pub fn pencil(&mut self, puzzle: Puzzle, edge: Edge) -> Result<(), Refusal> {
        let game = self.game_mut(puzzle).ok_or(Refusal::NoGame)?;
        let pencil = game.pencil.cycled(edge);
        if !Clue::Wall(edge).lies_on(game.level.board) || pencil.all().len() > MAX_CLUES {
            return Err(Refusal::NotASocket);
        }
        game.pencil = pencil;
        Ok(())
    }

    pub fn play(&mut self, puzzle: Puzzle, command: Command) -> Result<Vec<Event>, Refusal> {
        let game = self.game_mut(puzzle).ok_or(Refusal::NoGame)?;
        let events = command.apply(&game.level, &mut game.history)?;
        if !game.solved {
            let lifts = events.iter().filter(|event| matches!(event, Event::Lifted(_) | Event::Moved { .. }));
            game.taken_back = game.taken_back.saturating_add(lifts.count() as u32);
        }
        self.record(puzzle, None);
        Ok(events)
    }

    pub fn count_hint(&mut self, puzzle: Puzzle) -> Result<(), Refusal> {
        let game = self.game_mut(puzzle).ok_or(Refusal::NoGame)?;
        if game.counts_hints() {
            game.hints = game.hints.saturating_add(1);
        }
        Ok(())
    }

    /// Records the result if the board is full. Repeating this changes nothing.
    pub fn record(&mut self, puzzle: Puzzle, best: Option<u32>) {
        let Some(game) = self.game_mut(puzzle).filter(|game| game.position().is_full()) else { return };
        let stars = game.stars(best);
        let is_first = !game.solved;
        game.solved = true;
        let result = Record { milliseconds: game.milliseconds, is_clean: game.is_clean() };
        // A game that began before its level was reworked is another puzzle.
        let is_outdated = |stage| game.level != stage_level(stage);
        if is_first && !matches!(puzzle, Puzzle::Campaign(stage) if is_outdated(stage)) {
            self.keep_record(puzzle, result);
        }
        match puzzle {
            Puzzle::Campaign(stage) => self.stars.award(stage, stars),
            Puzzle::Daily(day) => self.daily.record(day),
            Puzzle::Endless(tier) if is_first => {
                let tier = tier as usize;
                self.endless_solved[tier] = self.endless_solved[tier].saturating_add(1);
                if stars >= 2 {
                    self.endless_earned[tier] = self.endless_earned[tier].saturating_add(1);
                }
            }
            _ => {}
        }
    }

    fn keep_record(&mut self, puzzle: Puzzle, result: Record) {
        let record = self.records.entry(puzzle.id()).or_insert(result);
        record.milliseconds = record.milliseconds.min(result.milliseconds);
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

    /// The puzzles that the player has received, the least recently played first.
    pub fn shared(&self) -> impl Iterator<Item = &(Puzzle, Game)> {
        self.games.iter().filter(|(puzzle, _)| matches!(puzzle, Puzzle::Shared(_)))
    }

    pub fn has_room_to_receive(&self, level: &Level) -> bool {
        let entries: usize = self.shared().map(|(_, game)| game.level.stock.len()).sum();
        let has_room =
            self.shared().count() < MAX_SHARED_PUZZLES && entries + level.stock.len() <= MAX_FRAGMENT_ENTRIES;
        has_room || self.game(Puzzle::shared(level)).is_some()
    }

    pub fn own_level(&self, id: u32) -> Option<&Level> {
        self.own.iter().find(|own| own.id == id).map(|own| &own.level)
    }

    /// Adds a puzzle of the player's own and returns its id, unless there is no room for more.
    pub fn add_own(&mut self, level: Level) -> Option<u32> {
        let id = (1..).find(|&id| self.own_level(id).is_none())?;
        (self.own.len() < MAX_OWN_PUZZLES && self.has_room_for(id, &level)).then(|| {
            self.own.push(OwnPuzzle { id, level });
            id
        })
    }

    /// What a puzzle of the player's own has been, oldest first, and what it is now.
    pub fn drafts(&self, id: u32) -> Vec<Level> {
        let earlier =
            self.earlier_drafts.iter().filter(|(edited, _)| *edited == id).flat_map(|(_, drafts)| drafts);
        earlier.chain(self.own_level(id)).cloned().collect()
    }

    /// Replaces a puzzle of the player's own with the last of `drafts`. Returns whether there was room.
    pub fn update_own(&mut self, id: u32, mut drafts: Vec<Level>) -> bool {
        let Some(level) = drafts.pop() else { return false };
        let fits = self.has_room_for(id, &level);
        let Some(own) = self.own.iter_mut().find(|own| own.id == id && fits) else { return false };
        own.level = level;
        self.records.remove(&Puzzle::Own(id).id());
        while drafts.len() > KEPT_DRAFTS
            || drafts.iter().map(|draft| draft.stock.len()).sum::<usize>() > KEPT_DRAFT_ENTRIES
        {
            drafts.remove(0);
        }
        self.earlier_drafts = Some((id, drafts));
        true
    }

    fn has_room_for(&self, id: u32, level: &Level) -> bool {
        let others: usize = self.own.iter().filter(|own| own.id != id).map(|own| own.level.stock.len()).sum();
        others + level.stock.len() <= MAX_FRAGMENT_ENTRIES
    }

    pub fn delete_own(&mut self, id: u32) {
        self.own.retain(|own| own.id != id);
        self.earlier_drafts.take_if(|(edited, _)| *edited == id);
        self.records.remove(&Puzzle::Own(id).id());
        self.close(Puzzle::Own(id));
    }
}
