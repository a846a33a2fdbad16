//! Commands to a five-in-a-row problem, whether it is in the course, a day's challenge or a win that was missed.

use super::Recipient;
use crate::logic::day::Day;
use crate::logic::profile::Profile;
use crate::logic::tictactoe::Problem;
use crate::logic::tictactoe::attempt::{Attempt, Command, Event, Refusal};
use crate::logic::today::problem_of;

/// Identifies a problem, and with it the place in the profile where the attempt at it is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProblemKey {
    /// A problem of the course, or an extra one, by its number.
    Course(u32),
    Daily(Day),
    /// A win that the player missed in one of their games, by its id.
    Missed(u32),
}

pub enum ProblemCommand {
    /// Resumes the saved attempt, or begins a new one.
    Open,
    Play(Command),
    /// The player has gone to another screen. A solved attempt is dropped, so that the next visit starts
    /// afresh, and an unfinished attempt is kept.
    Leave,
}

impl ProblemKey {
    /// Returns `None` if the problem is still locked, or no longer available.
    pub fn problem(self, profile: &Profile) -> Option<Problem> {
        let number = match self {
            ProblemKey::Course(number) if number > profile.tictactoe.next_further() => return None,
            ProblemKey::Course(number) => number,
            ProblemKey::Daily(day) => problem_of(day),
            ProblemKey::Missed(id) => return Some(profile.tictactoe.missed_wins.get(id)?.problem.clone()),
        };
        Problem::numbered(number)
    }

    pub fn attempt(self, profile: &Profile) -> Option<&Attempt> {
        match self {
            ProblemKey::Course(number) => profile.tictactoe.attempts.get(&number),
            ProblemKey::Daily(day) => profile.today.attempts.get(&day),
            ProblemKey::Missed(id) => Some(&profile.tictactoe.missed_wins.get(id)?.attempt),
        }
    }

    /// Returns the attempt, and begins one if there is none.
    fn open(self, profile: &mut Profile) -> Result<&mut Attempt, Refusal> {
        Ok(match self {
            ProblemKey::Course(number) => profile.tictactoe.attempts.get_or_begin(number),
            ProblemKey::Daily(day) => profile.today.attempts.get_or_begin(day),
            ProblemKey::Missed(id) => {
                &mut profile.tictactoe.missed_wins.get_mut(id).ok_or(Refusal::NoProblem)?.attempt
            }
        })
    }

    fn record_solution(self, profile: &mut Profile) {
        match self {
            ProblemKey::Course(number) => profile.tictactoe.record_solution(number),
            ProblemKey::Missed(id) => {
                if let Some(win) = profile.tictactoe.missed_wins.get_mut(id) {
                    win.is_solved = true;
                }
            }
            // Today reads its results from the attempts when the profile is settled.
            ProblemKey::Daily(_) => {}
        }
    }
}

impl Recipient for ProblemKey {
    type Command = ProblemCommand;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: ProblemCommand, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        let problem = self.problem(profile).ok_or(Refusal::NoProblem)?;
        let event = match command {
            ProblemCommand::Open => {
                self.open(profile)?;
                Event::OpenedOrLeft
            }
            ProblemCommand::Play(command) => self.open(profile)?.apply(command, &problem)?,
            ProblemCommand::Leave => {
                match self {
                    ProblemKey::Course(number) => profile.tictactoe.attempts.drop_unless_under_way(number),
                    ProblemKey::Daily(day) => profile.today.attempts.drop_unless_under_way(day),
                    ProblemKey::Missed(_) => {
                        let attempt = self.open(profile)?;
                        if attempt.is_solved() {
                            *attempt = Attempt::default();
                        }
                    }
                }
                Event::OpenedOrLeft
            }
        };
        if event == Event::Solved {
            self.record_solution(profile);
        }
        Ok(vec![event])
    }
}
