//! Bots that play whole runs, to measure the game. They see only what a player sees: the map, the offers, what
//! the enemy announces, and previews.

mod fighter;
mod packer;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Command, NEW_SOCKETS, RoomKind, Run, STEPS, Smithing, Stage};
use crate::logic::gems::Colour;
use crate::logic::rng::{Rng, seeded};
use crate::logic::tictactoe::Problem;
use crate::logic::tictactoe::attempt::Status;

/// Far more steps than any run takes, since enemies grow without end.
const MAX_STEPS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Makes any legal choice.
    Random,
    /// Makes the swap that gives most now, and takes any relic and packs it anyhow.
    Greedy,
    /// Also drafts, packs and answers the enemy.
    Planner(Handicap),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    None,
    BlindToPlace,
    BlindToEnemy,
    /// It takes only relics of this colour, and purple ones.
    HeldTo(Colour),
}

impl Bot {
    pub const PLANNER: Bot = Bot::Planner(Handicap::None);

    /// Returns whether the run was won.
    pub fn play_out(self, run: &mut Run) -> bool {
        let rng = &mut seeded(!run.setup.seed, 0);
        for _ in 0..MAX_STEPS {
            if !self.step(run, rng) {
                break;
            }
        }
        run.stage == Stage::Ended { is_won: true }
    }

    /// Makes one choice, and returns whether there was one to make.
    pub fn step(self, run: &mut Run, rng: &mut Rng) -> bool {
        let command = match &run.stage {
            Stage::Ended { .. } => return false,
            Stage::Fight(fight) => match self.next_move(fight, rng) {
                Some(command) => return run.strike(command).is_ok(),
                None => Command::Leave,
            },
            Stage::Packing { .. } => {
                let (placed, spares) = self.packing(run, rng);
                run.pack(crate::logic::chips::Command::Arrange(placed)).ok();
                Command::GoOn(spares)
            }
            Stage::Choosing => Command::Enter(self.lane(run, rng)),
            Stage::Smithy => Command::Smith(self.smithing(run, rng)),
            // A solver would never fail, so bots succeed by chance, about as often as people might.
            Stage::Lock(_) | Stage::Duel(_) if !rng.random_ratio(self.puzzles_in_four(), 4) => Command::Leave,
            Stage::Duel(duel) if duel.attempt.is_solved() => Command::Leave,
            Stage::Duel(_) => {
                pretend_to_win_duel(run);
                return true;
            }
            Stage::Lock(_) => {
                run.offer_loot();
                return true;
            }
        };
        run.apply(command).is_ok()
    }

    fn puzzles_in_four(self) -> u32 {
        if self == Bot::Random { 0 } else { 3 }
    }

    pub fn lane(self, run: &Run, rng: &mut Rng) -> usize {
        let exits = run.map.exits(&run.path);
        let lane = match self {
            Bot::Random => exits.choose(rng),
            _ => exits.iter().max_by_key(|&&lane| appeal(run, &[&run.path[..], &[lane]].concat())),
        };
        lane.copied().unwrap_or(1)
    }

    pub fn smithing(self, run: &Run, rng: &mut Rng) -> Smithing {
        let heals = if self == Bot::Random { rng.random() } else { 100 * run.health < 65 * run.full_health };
        if heals {
            return Smithing::Heal;
        }
        let mut added = Vec::new();
        for _ in 0..NEW_SOCKETS {
            let cells = run.core.room_to_grow(&added).cells();
            let snugness = |cell: &_| {
                run.core.sockets.neighbours_of(*cell)
                    + added.iter().filter(|other| cell.touches(**other)).count()
            };
            let cell = if self == Bot::Random { cells.choose(rng) } else { cells.max_by_key(snugness) };
            added.extend(cell);
        }
        Smithing::Add(added)
    }
}

/// Of the last room of `path`, and of the best way on from it.
fn appeal(run: &Run, path: &[usize]) -> i32 {
    let health = (100 * run.health / run.full_health) as i32;
    let here = match run.map.room(path.len() - 1, path[path.len() - 1]).kind {
        RoomKind::Fight | RoomKind::Guardian => 0,
        RoomKind::Elite => health - 85,
        RoomKind::Smithy => 110 - health,
        RoomKind::Lock | RoomKind::Duel => 25,
    };
    let exits = run.map.exits(path).into_iter().filter(|_| path.len() < STEPS);
    here + exits.map(|lane| appeal(run, &[path, &[lane]].concat())).max().unwrap_or(0)
}

/// The bot stands for a player who wins the duel. It puts a stone anywhere, and calls that the solution.
fn pretend_to_win_duel(run: &mut Run) {
    let Stage::Duel(duel) = &mut run.stage else { return };
    let board = Problem::numbered(duel.problem).and_then(|problem| duel.attempt.board(&problem));
    if let Some(board) = board.filter(|_| duel.attempt.is_players_move()) {
        duel.attempt.moves.extend(board.legal_moves().next());
    }
    duel.attempt.status = Status::Solved;
}
