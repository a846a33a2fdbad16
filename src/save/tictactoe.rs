//! Tic-tac-toe in the save.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::{are_distinct, map_of, named, require};
use crate::logic::grid::pos;
use crate::logic::tictactoe::{Arena, Game, Progress, Setup, Side, Strength, Tally};

#[derive(SerJson, DeJson)]
pub struct Record {
    setup: SetupRecord,
    game: Option<GameRecord>,
    /// Won, drawn and lost.
    record: BTreeMap<String, (u32, u32, u32)>,
    milestones: Vec<String>,
}

#[derive(SerJson, DeJson)]
struct SetupRecord {
    board: String,
    against_computer: bool,
    level: String,
    host_starts: bool,
}

#[derive(SerJson, DeJson)]
struct GameRecord {
    setup: SetupRecord,
    seed: u32,
    moves: Vec<(u32, u32)>,
    coach_on: bool,
    aided: bool,
}

impl Record {
    pub fn of(progress: &Progress) -> Record {
        let game = |game: &Game| GameRecord {
            setup: SetupRecord::of(game.setup),
            seed: game.seed,
            moves: game.moves.iter().map(|cell| (cell.x as u32, cell.y as u32)).collect(),
            coach_on: game.coach_on,
            aided: game.aided,
        };
        Record {
            setup: SetupRecord::of(progress.setup),
            game: progress.game.as_ref().map(game),
            record: map_of(
                progress.record.iter().map(|(id, tally)| (id.clone(), (tally.won, tally.drawn, tally.lost))),
            ),
            milestones: progress.milestones.clone(),
        }
    }

    pub fn restore(self) -> Option<Progress> {
        // Each becomes a claim in the Workshop's ledger.
        let is_milestone = |id: &String| {
            id.split_once('/').is_some_and(|(board, level)| {
                Arena::KEYWORDS.contains(&board) && Strength::KEYWORDS.contains(&level)
            })
        };
        require(self.milestones.iter().all(is_milestone) && are_distinct(self.milestones.iter()))?;
        Some(Progress {
            setup: self.setup.restore()?,
            game: match self.game {
                Some(game) => Some(game.restore()?),
                None => None,
            },
            record: map_of(
                self.record.into_iter().map(|(id, (won, drawn, lost))| (id, Tally { won, drawn, lost })),
            ),
            milestones: self.milestones,
        })
    }
}

impl SetupRecord {
    fn of(setup: Setup) -> SetupRecord {
        SetupRecord {
            board: Arena::KEYWORDS[setup.arena as usize].into(),
            against_computer: setup.against_computer,
            level: Strength::KEYWORDS[setup.strength as usize].into(),
            host_starts: setup.starter == Side::Host,
        }
    }

    fn restore(&self) -> Option<Setup> {
        Some(Setup {
            arena: named(&self.board, Arena::KEYWORDS, &Arena::ALL)?,
            against_computer: self.against_computer,
            strength: named(&self.level, Strength::KEYWORDS, &Strength::ALL)?,
            starter: if self.host_starts { Side::Host } else { Side::Guest },
        })
    }
}

impl GameRecord {
    fn restore(self) -> Option<Game> {
        let cell =
            |&(x, y): &(u32, u32)| Some(pos(u8::try_from(x).ok()?.into(), u8::try_from(y).ok()?.into()));
        let moves = self.moves.iter().map(cell).collect::<Option<_>>()?;
        let game = Game {
            setup: self.setup.restore()?,
            seed: self.seed,
            moves,
            coach_on: self.coach_on,
            aided: self.aided,
        };
        game.replay(game.moves.len()).map(|_| game)
    }
}
