//! A player's tic-tac-toe: the games, the record, and the milestones reached.

use super::analysis::Analysis;
use super::games::NoRoom;
use super::{
    Arena, Attempts, COURSE, Ending, Findings, Game, GameId, Games, KeptGame, MissedWins, Setup, Side,
    Strength, Transcript,
};
use crate::logic::day::Day;
use crate::logic::grid::Pos;
use crate::logic::sorted_map::SortedMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Changes the choices on the set-up screen.
    Choose(Setup),
    Start {
        setup: Setup,
        seed: u32,
        day: Day,
    },
    /// Puts a game of the list on the board, as it was played.
    Resume(GameId),
    Delete(GameId),
    /// Marks this cell for the player whose turn it is.
    Mark(Pos),
    /// Takes a turn back, starting from the position after this many moves. If that would cut off a result or
    /// moves that were sent, it starts a variation.
    Undo(usize),
    ToggleCoach,
    /// Starts a variation from the position after this many moves of the game as it was played.
    Branch(usize),
    /// Puts the variation with this index on the board, or with `None` the game as it was played.
    Show(Option<usize>),
    /// Opens a game that was pasted or sent as a link, for two people to play on.
    Receive(Transcript, Day),
    /// Like [`Command::Receive`], but adds a game even if the list has one that began the same way.
    ReceiveAsNew(Transcript, Day),
    KeepMissedWins(Findings),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Chosen,
    Opened,
    Deleted,
    Searched,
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
    /// The list of games is full, and none of them is finished.
    NoRoom,
}

impl From<NoRoom> for Refusal {
    fn from(_: NoRoom) -> Refusal {
        Refusal::NoRoom
    }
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
    pub games: Games,
    /// The results against each opponent on each board, keyed by [`Setup::id`].
    pub record: SortedMap<String, Tally>,
    /// The ids of the computer opponents that were beaten unaided, or on 3x3 held to a draw at their best.
    pub milestones: Vec<String>,
    /// The solved problems of the course, numbered from 0. The value is true if there was no slip.
    pub solved: SortedMap<u32, bool>,
    /// How many problems beyond the course are solved. A count is enough, because they are played in order.
    pub further: u32,
    /// The attempts at problems, by the problem's number.
    pub attempts: Attempts<u32>,
    pub missed_wins: MissedWins,
    pub analysis: Analysis,
}

impl Progress {
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Choose(setup) => {
                self.setup = setup;
                Event::Chosen
            }
            Command::Start { setup, seed, day } => {
                self.games.add(Game::new(setup, seed), day)?;
                Event::Opened
            }
            Command::Resume(id) => {
                self.games.open_id = Some(self.games.get(id).ok_or(Refusal::NoGame)?.id);
                self.open_game()?.show(None);
                Event::Opened
            }
            Command::Delete(id) => {
                self.games.delete(id);
                Event::Deleted
            }
            Command::KeepMissedWins(findings) => {
                self.missed_wins.add(findings, &mut self.games);
                Event::Searched
            }
            Command::Mark(cell) => return self.mark(cell),
            Command::Undo(count) => self.undo(count)?,
            Command::ToggleCoach => {
                let game = self.open_game()?.shown_mut();
                game.coach_on = !game.coach_on;
                game.aided = true;
                Event::CoachToggled
            }
            Command::Branch(count) => {
                self.open_game()?.branch(count);
                Event::TakenBack
            }
            Command::Show(variation) => {
                let kept = self.open_game()?;
                if variation.is_some_and(|index| index >= kept.variations.len()) {
                    return Err(Refusal::NoGame);
                }
                kept.show(variation);
                Event::Opened
            }
            Command::Receive(sent, day) => {
                self.games.receive(sent, day)?;
                Event::Opened
            }
            Command::ReceiveAsNew(sent, day) => {
                self.games.add_received(sent, day)?;
                Event::Opened
            }
        };
        Ok(vec![event])
    }

    /// The game or the variation that is on the board.
    pub fn game(&self) -> Option<&Game> {
        self.games.open().map(KeptGame::shown)
    }

    fn open_game(&mut self) -> Result<&mut KeptGame, Refusal> {
        self.games.open_mut().ok_or(Refusal::NoGame)
    }

    /// Marks the problem with this `number` as solved, if the attempt at it has succeeded.
    pub fn record_solution(&mut self, number: u32) {
        let Some(attempt) = self.attempts.get(&number) else { return };
        if !attempt.is_solved() {
            return;
        }
        if number < COURSE {
            let is_clean = self.solved.get_or_insert(number, false);
            *is_clean |= attempt.slips == 0;
        } else {
            self.further = self.further.max(number - COURSE + 1);
        }
    }

    /// Whether the game on the board has been begun and not finished.
    pub fn is_under_way(&self) -> bool {
        self.game().is_some_and(Game::is_under_way)
    }

    pub fn tally(&self, setup: Setup) -> Tally {
        self.record.get(&setup.id()).copied().unwrap_or_default()
    }

    /// The record against the computer, over all boards and levels.
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for (id, tally) in self.record.iter() {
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
        let game = self.open_game()?.shown_mut();
        if game.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if !game.board().is_legal(cell) {
            return Err(Refusal::CellTaken);
        }
        game.moves.push(cell);
        let Game { setup, aided, is_practice, .. } = *game;
        let ending = game.ending();
        self.games.bring_open_to_front();
        let Some(ending) = ending else { return Ok(vec![Event::Marked]) };
        if !is_practice {
            self.count_result(setup, ending, aided);
        }
        Ok(vec![Event::Marked, Event::Ended(ending)])
    }

    fn undo(&mut self, count: usize) -> Result<Event, Refusal> {
        let kept = self.open_game()?;
        let moves_left = kept.shown().undo_point(count).ok_or(Refusal::NothingToUndo)?;
        if kept.shown_variation.is_none() && !kept.can_take_back_to(moves_left) {
            kept.branch(moves_left);
        } else {
            let game = kept.shown_mut();
            game.moves.truncate(moves_left);
            game.aided = true;
            kept.moves_searched = kept.moves_searched.min(kept.played.moves.len());
        }
        Ok(Event::TakenBack)
    }

    fn count_result(&mut self, setup: Setup, ending: Ending, was_aided: bool) {
        let did_well = match ending {
            Ending::Won(side) => side == Side::Host,
            Ending::Drawn => setup.arena == Arena::Small && setup.strength == Strength::HARD,
        };
        if did_well && !was_aided && self.has_milestone_ahead(setup) {
            self.milestones.push(setup.id());
        }
        let tally = self.record.get_or_insert(setup.id(), Tally::default());
        let count = match ending {
            Ending::Won(Side::Host) => &mut tally.won,
            Ending::Won(Side::Guest) => &mut tally.lost,
            Ending::Drawn => &mut tally.drawn,
        };
        *count = count.saturating_add(1);
    }
}
