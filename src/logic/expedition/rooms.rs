//! The rooms that have no enemy: the smithy, the lock and the duel.

use super::{Core, Effect, Mask, Run, Stage};
use crate::logic::chips::{self, Level, Move, Placement, Position};
use crate::logic::grid::Pos;
use crate::logic::history::History;
use crate::logic::tictactoe::attempt::Attempt;
use crate::logic::tictactoe::{COURSE, Problem, Task};

pub const NEW_SOCKETS: usize = 2;
/// The placements that a lock allows beyond one for each fragment.
const SPARE_PICKS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Smithing {
    Heal,
    /// Each beside the core, or beside one before it.
    Add(Vec<Pos>),
    Trim(Pos),
}

impl Run {
    pub fn healing(&self) -> u32 {
        (self.full_health * self.setup.healing_percent() / 100).min(self.full_health - self.health)
    }

    pub(super) fn smith(&mut self, work: &Smithing) -> Option<()> {
        match work {
            Smithing::Heal => self.heal(self.setup.healing_percent()),
            Smithing::Trim(cell) => self.core = self.core.trimmed(*cell)?,
            Smithing::Add(cells) => {
                let fits = |index: usize| self.core.room_to_grow(&cells[..index]).contains(cells[index]);
                if cells.len() > NEW_SOCKETS || !(0..cells.len()).all(fits) {
                    return None;
                }
                cells.iter().for_each(|&cell| self.core.sockets.set(cell, true));
            }
        }
        self.stage = if *work == Smithing::Heal { Stage::Choosing } else { Stage::Packing { offers: 0 } };
        Some(())
    }

    pub fn lock(&self) -> Option<&Lock> {
        if let Stage::Lock(lock) = &self.stage { lock.as_deref() } else { None }
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.stage { Some(duel) } else { None }
    }

    /// `None` unless there is a duel that can still be played.
    pub fn duel_attempt_mut(&mut self) -> Option<&mut Attempt> {
        match &mut self.stage {
            Stage::Duel(duel) if !duel.is_over() => Some(&mut duel.attempt),
            _ => None,
        }
    }

    pub fn pick_lock(&mut self, command: chips::Command) -> Result<Vec<chips::Event>, chips::Refusal> {
        let Stage::Lock(Some(lock)) = &mut self.stage else { return Err(chips::Refusal::NoGame) };
        lock.play(command)
    }
}

fn always(core: &Core, effect: Effect) -> u32 {
    core.layout().wiring(Mask::NONE).total(effect)
}

/// A Chips puzzle that allows only so many placements, so that it is thought out rather than tried out.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub level: Level,
    pub history: History<Vec<Placement>>,
    pub picks: u32,
}

impl Lock {
    pub fn new(level: Level, core: &Core) -> Lock {
        let picks = level.fragment_count() + SPARE_PICKS + always(core, Effect::Picks);
        Lock { level, history: History::new(Vec::new()), picks }
    }

    pub fn is_open(&self) -> bool {
        Position::new(&self.level, self.history.now()).is_ok_and(|position| position.is_full())
    }

    pub fn is_jammed(&self) -> bool {
        self.picks == 0 && !self.is_open()
    }

    fn play(&mut self, command: chips::Command) -> Result<Vec<chips::Event>, chips::Refusal> {
        if self.picks == 0 || self.is_open() {
            return Err(chips::Refusal::NoGame);
        }
        let is_new = matches!(command, chips::Command::Play(Move::Place(_) | Move::Shift(..)));
        let events = command.apply(&self.level, &mut self.history)?;
        self.picks -= u32::from(is_new);
        Ok(events)
    }
}

/// A five-in-a-row problem, with so many tries.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub problem: u32,
    pub attempt: Attempt,
    /// How many slips end it.
    pub tries: u32,
}

impl Duel {
    pub fn new(run: &Run) -> Duel {
        let task = Some(Task::Win(if run.depth < 2 { 2 } else { 3 }));
        let problems: Vec<u32> =
            (COURSE..Problem::count()).filter(|&index| Problem::task_of(index) == task).collect();
        let seed = run.seed_for("duel");
        // Further round the supply, the same position is turned another way.
        let problem = problems[(seed / 8) as usize % problems.len()] + seed % 8 * (Problem::count() - COURSE);
        Duel { problem, attempt: Attempt::default(), tries: 1 + always(&run.core, Effect::Retries) }
    }

    pub fn tries_left(&self) -> u32 {
        self.tries.saturating_sub(self.attempt.slips)
    }

    pub fn is_over(&self) -> bool {
        self.attempt.is_solved() || self.tries_left() == 0
    }
}
