//! A player's progress in Gems: the games under way, the best scores and the Quest stars.

use std::cmp::Reverse;

use super::{Command, Ending, Event, Game, Loadout, Mode, Refusal};
use crate::logic::campaign::Stars;
use crate::logic::order::Order;
use crate::logic::sorted_map::SortedMap;

const KEPT_SCORES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HighScore {
    pub score: u32,
    /// The seed identifies the game, so that a game has only one place in the list as its score grows.
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// At most one game for each mode. The most recently played comes last.
    pub games: Vec<(Mode, Game)>,
    /// The best scores for each mode id, highest first.
    pub scores: SortedMap<String, Vec<HighScore>>,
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
        self.game(mode).is_some_and(|game| game.now().turn > 0 && game.ending().is_none())
    }

    /// Makes the game in `mode` the most recent.
    pub fn resume(&mut self, mode: Mode) {
        if let Some(index) = self.games.iter().position(|(key, _)| *key == mode) {
            let game = self.games.remove(index);
            self.games.push(game);
        }
    }

    /// Deals a new game in `mode`, in place of any that was under way.
    pub fn start(&mut self, mode: Mode, loadout: Loadout, seed: u32) {
        self.drop_finished();
        self.games.retain(|(key, _)| *key != mode);
        if let Some(game) = mode.deal(loadout, seed) {
            self.games.push((mode, game));
        }
    }

    pub fn drop_finished(&mut self) {
        self.games.retain(|(_, game)| game.ending().is_none());
    }

    /// Plays the game in `mode`, and records the score and stars that it has reached.
    pub fn play(&mut self, mode: Mode, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game_mut(mode).ok_or(Refusal::NoGame)?.play(command)?;
        // Today keeps the results of its own games.
        if !events.is_empty() && mode.day.is_none() {
            self.record(mode);
        }
        Ok(events)
    }

    fn high_scores(&self, mode: Mode) -> &[HighScore] {
        self.scores.get(&mode.id()).map_or(&[], Vec::as_slice)
    }

    pub fn top_scores(&self, mode: Mode) -> impl Iterator<Item = u32> {
        self.high_scores(mode).iter().map(|high| high.score)
    }

    pub fn best(&self, mode: Mode) -> u32 {
        self.top_scores(mode).next().unwrap_or(0)
    }

    /// The best score in `mode` from any game but the one with this `seed`.
    pub fn best_besides(&self, mode: Mode, seed: u32) -> u32 {
        self.high_scores(mode).iter().find(|high| high.seed != seed).map_or(0, |high| high.score)
    }

    /// The next score in `mode` that earns a fragment.
    pub fn next_target_score(&self, mode: Mode) -> Option<u32> {
        mode.definition.target_scores.iter().copied().find(|&target_score| target_score > self.best(mode))
    }

    fn record(&mut self, mode: Mode) {
        let Some(game) = self.game(mode) else { return };
        let mut reached = HighScore { score: game.now().score, seed: game.seed };
        // In a campaign, only a win counts.
        if let Some(stage) = mode.stage {
            let Some(Ending::Won { stars }) = game.ending() else { return };
            self.stars.award(stage, stars);
        }
        let scores = self.scores.get_or_insert(mode.id(), Vec::new());
        if let Some(index) = scores.iter().position(|high| high.seed == reached.seed) {
            reached = reached.max(scores.remove(index));
        }
        if reached.score > 0 {
            scores.push(reached);
        }
        scores.order_by_key(|&high| Reverse(high));
        scores.truncate(if mode.stage.is_some() { 1 } else { KEPT_SCORES });
    }
}
