//! A player's Gems: the games under way, best scores and Quest stars.

use std::collections::BTreeMap;

use super::{Clock, Ending, Game, Loadout, QUESTS, Quest, Rules};
use crate::logic::campaign::{Stage, Stars};

const KEPT_SCORES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Classic,
    Zen,
    Blitz,
    Quest(Stage),
}

impl Mode {
    pub const UNAIDED: [Mode; 3] = [Mode::Classic, Mode::Zen, Mode::Blitz];

    /// The stable id under which its game and scores are kept.
    pub fn id(self) -> String {
        match self {
            Mode::Classic => "classic".into(),
            Mode::Zen => "zen".into(),
            Mode::Blitz => "blitz".into(),
            Mode::Quest(stage) => format!("quest/{}", stage.id),
        }
    }

    pub fn from_id(id: &str) -> Option<Mode> {
        match id.strip_prefix("quest/") {
            Some(stage) => Stage::find(QUESTS, stage).map(Mode::Quest),
            None => Mode::UNAIDED.into_iter().find(|mode| mode.id() == id),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Most recently played last.
    pub games: Vec<(Mode, Game)>,
    /// By mode id: the highest scores, highest first, each with the seed of its game.
    pub scores: BTreeMap<String, Vec<(u32, u32)>>,
    pub stars: Stars,
}

impl Progress {
    pub fn game(&self, mode: Mode) -> Option<&Game> {
        self.games.iter().find(|(key, _)| *key == mode).map(|(_, game)| game)
    }

    pub fn game_mut(&mut self, mode: Mode) -> Option<&mut Game> {
        self.games.iter_mut().find(|(key, _)| *key == mode).map(|(_, game)| game)
    }

    /// Whether the game in `mode` has been started and not finished.
    pub fn is_under_way(&self, mode: Mode) -> bool {
        self.game(mode).is_some_and(|game| game.table().turn > 0 && game.ending().is_none())
    }

    /// Makes the game in `mode` the most recent.
    pub fn resume(&mut self, mode: Mode) {
        if let Some(index) = self.games.iter().position(|(key, _)| *key == mode) {
            let game = self.games.remove(index);
            self.games.push(game);
        }
    }

    /// Replaces the game in `mode`. Only Quest takes the `loadout`.
    pub fn start(&mut self, mode: Mode, loadout: Loadout, seed: u32) {
        let game = match mode {
            Mode::Classic => Game::new(Rules::Classic, seed),
            Mode::Zen => Game::new(Rules::Zen, seed),
            Mode::Blitz => Game::new(Rules::Blitz(Clock::START), seed),
            Mode::Quest(stage) => Game::quest(&Quest::of_stage(stage), loadout, seed),
        };
        self.games.retain(|(key, game)| *key != mode && game.ending().is_none());
        self.games.extend(game.map(|game| (mode, game)));
    }

    pub fn top_scores(&self, mode: Mode) -> impl Iterator<Item = u32> {
        self.scores.get(&mode.id()).into_iter().flatten().map(|&(score, _)| score)
    }

    pub fn best(&self, mode: Mode) -> u32 {
        self.top_scores(mode).next().unwrap_or(0)
    }

    /// Leaves out the game that has this `seed`.
    pub fn best_besides(&self, mode: Mode, seed: u32) -> u32 {
        self.scores
            .get(&mode.id())
            .into_iter()
            .flatten()
            .find(|&&(_, game)| game != seed)
            .map_or(0, |&(score, _)| score)
    }

    /// Records the score and stars that the game in `mode` has reached. Repeating this changes nothing.
    pub fn settle(&mut self, mode: Mode) {
        let Some(game) = self.game(mode) else { return };
        let (score, seed) = (game.table().score, game.seed);
        match (mode, game.ending()) {
            (Mode::Quest(stage), Some(Ending::Won { stars })) => self.stars.award(stage, stars),
            (Mode::Quest(_), _) => return,
            _ => {}
        }
        let scores = self.scores.entry(mode.id()).or_default();
        let earlier = scores.extract_if(.., |&mut (_, game)| game == seed).map(|(score, _)| score).max();
        scores.push((earlier.unwrap_or(0).max(score), seed));
        scores.retain(|&(score, _)| score > 0);
        scores.sort_by_key(|&entry| std::cmp::Reverse(entry));
        scores.truncate(if matches!(mode, Mode::Quest(_)) { 1 } else { KEPT_SCORES });
    }
}
