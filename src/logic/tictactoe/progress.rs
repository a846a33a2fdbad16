//! A player's tic-tac-toe: the game under way, the record, and the milestones reached.

use std::collections::BTreeMap;

use super::{Arena, Attempts, COURSE, Ending, Game, Setup, Side, Strength, Transcript};
use crate::logic::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Changes the choices on the set-up screen.
    Choose(Setup),
    Start {
        setup: Setup,
        seed: u32,
    },
    /// Marks this cell for the player whose turn it is.
    Mark(Pos),
    /// Takes a turn back, starting from the position after this many moves.
    Undo(usize),
    ToggleCoach,
    /// Plays on for practice from the position after this many moves. A result stays on the record.
    Retry(usize),
    /// Opens a game that was pasted or sent as a link, for two people to play on.
    Open(Transcript),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Chosen,
    Started,
    Marked,
    Ended(Ending),
    TakenBack,
    CoachToggled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoGame,
    GameOver,
    CellTaken,
    NothingToUndo,
}

/// Results from the point of view of [`Side::Host`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The choices on the set-up screen.
    pub setup: Setup,
    pub game: Option<Game>,
    /// The results against each opponent on each board, keyed by [`Setup::id`].
    pub record: BTreeMap<String, Tally>,
    /// The ids of the computer opponents that were beaten unaided, or on 3x3 held to a draw at their best.
    pub milestones: Vec<String>,
    /// The solved problems of the course, numbered from 0. The value is true if there was no slip.
    pub solved: BTreeMap<u32, bool>,
    /// How many problems beyond the course are solved. A count is enough, because they are played in order.
    pub further: u32,
    /// The attempts at problems, by the problem's number.
    pub attempts: Attempts<u32>,
}

impl Progress {
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Choose(setup) => {
                self.setup = setup;
                Ok(vec![Event::Chosen])
            }
            Command::Start { setup, seed } => {
                self.game = Some(Game::new(setup, seed));
                Ok(vec![Event::Started])
            }
            Command::Mark(cell) => self.mark(cell),
            Command::Undo(count) => self.undo(count),
            Command::ToggleCoach => {
                let game = self.game.as_mut().ok_or(Refusal::NoGame)?;
                game.coach_on = !game.coach_on;
                game.aided = true;
                Ok(vec![Event::CoachToggled])
            }
            Command::Retry(count) => {
                let game = self.game.as_mut().ok_or(Refusal::NoGame)?;
                game.moves.truncate(count.max(game.dealt));
                game.aided = true;
                game.is_practice = true;
                Ok(vec![Event::TakenBack])
            }
            Command::Open(Transcript { setup, moves }) => {
                let game = Game { moves, dealt: 0, is_practice: true, ..Game::new(setup, 0) };
                game.replay(game.moves.len()).ok_or(Refusal::CellTaken)?;
                self.game = Some(game);
                Ok(vec![Event::Started])
            }
        }
    }

    /// Marks the problem with this `number` as solved, if the attempt at it has succeeded.
    pub fn record_solution(&mut self, number: u32) {
        let Some(attempt) = self.attempts.get(number) else { return };
        if !attempt.is_solved() {
            return;
        }
        if number < COURSE {
            let is_clean = self.solved.entry(number).or_default();
            *is_clean |= attempt.slips == 0;
        } else {
            self.further = self.further.max(number - COURSE + 1);
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.moves.len() > game.dealt && game.ending().is_none())
    }

    pub fn tally(&self, setup: Setup) -> Tally {
        self.record.get(&setup.id()).copied().unwrap_or_default()
    }

    /// The record against the computer, over all boards and levels.
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for (id, tally) in &self.record {
            if id.ends_with("/friend") {
                continue;
            }
            total.won = total.won.saturating_add(tally.won);
            total.drawn = total.drawn.saturating_add(tally.drawn);
            total.lost = total.lost.saturating_add(tally.lost);
        }
        total
    }

    /// Whether a good result with `setup` would be a new milestone.
    pub fn has_milestone_ahead(&self, setup: Setup) -> bool {
        setup.against_computer && !self.milestones.contains(&setup.id())
    }

    /// The lowest rung of the ladder that has not been beaten.
    pub fn next_rung(&self) -> Option<Strength> {
        let setup = |strength| Setup { arena: Arena::Large, strength, ..Setup::default() };
        Strength::ladder().find(|&strength| self.has_milestone_ahead(setup(strength)))
    }

    /// The number of the first unsolved problem, in the course or else beyond it.
    pub fn next_problem(&self) -> u32 {
        (0..COURSE).find(|number| !self.solved.contains_key(number)).unwrap_or(self.next_further())
    }

    pub fn next_further(&self) -> u32 {
        COURSE.saturating_add(self.further)
    }

    fn mark(&mut self, cell: Pos) -> Result<Vec<Event>, Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::NoGame)?;
        if game.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if !game.board().is_legal(cell) {
            return Err(Refusal::CellTaken);
        }
        game.moves.push(cell);
        let Some(ending) = game.ending() else { return Ok(vec![Event::Marked]) };
        if game.is_practice {
            return Ok(vec![Event::Marked, Event::Ended(ending)]);
        }
        let setup = game.setup;
        let did_well = match ending {
            Ending::Won(side) => side == Side::Host,
            Ending::Drawn => setup.arena == Arena::Small && setup.strength == Strength::HARD,
        };
        if did_well && !game.aided && self.has_milestone_ahead(setup) {
            self.milestones.push(setup.id());
        }
        self.count_result(setup, ending, 1);
        Ok(vec![Event::Marked, Event::Ended(ending)])
    }

    /// Undoing the end of a game also takes its result off the record.
    fn undo(&mut self, count: usize) -> Result<Vec<Event>, Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::NoGame)?;
        let kept = game.undo_point(count).ok_or(Refusal::NothingToUndo)?;
        let setup = game.setup;
        let recorded_ending = if game.is_practice { None } else { game.ending() };
        game.moves.truncate(kept);
        game.aided = true;
        if let Some(ending) = recorded_ending {
            self.count_result(setup, ending, -1);
        }
        Ok(vec![Event::TakenBack])
    }

    fn count_result(&mut self, setup: Setup, ending: Ending, change: i32) {
        let tally = self.record.entry(setup.id()).or_default();
        let count = match ending {
            Ending::Won(Side::Host) => &mut tally.won,
            Ending::Won(Side::Guest) => &mut tally.lost,
            Ending::Drawn => &mut tally.drawn,
        };
        *count = count.saturating_add_signed(change);
    }
}
