//! One game of Gems, in any mode.

use super::cascade::Cascade;
use super::clear::Trigger;
use super::modes::classic_refill_draws;
use super::{Board, COLOURS, Cell, Clock, Loadout, Quest, Reach, Run, Step, Swap, Tool, deal};
use crate::logic::grid::{Grid, Pos};
use crate::logic::history::History;
use crate::logic::rng::{named_seed, seeded};

const SIDE: i32 = 8;
const MAX_MOVES: u32 = 999;
/// So that even a short level sees a tool used.
const START_CHARGE: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum Rules {
    Classic,
    Zen,
    Blitz(Clock),
    Quest(Run),
}

/// What Zen's undo restores. The coming gems follow from the seed and `turn`.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub board: Board,
    pub score: u32,
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    NoSwaps,
    TimeUp,
    OutOfMoves,
    Won { stars: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    CannotMove,
    NoLine,
    ToolNotReady,
    BadAim,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub seed: u32,
    pub rules: Rules,
    pub history: History<Table>,
}

impl Game {
    /// A game on the standard board.
    pub fn new(rules: Rules, seed: u32) -> Option<Game> {
        Game::dealt(&Board::new(Grid::from_fn(SIDE, SIDE, |_| Cell::Empty), COLOURS), rules, seed)
    }

    pub fn quest(quest: &Quest, loadout: Loadout, seed: u32) -> Option<Game> {
        let moves_left = quest.moves + loadout.extra_moves;
        let run = Run {
            moves_left,
            goals: quest.goals.clone(),
            stars: quest.stars,
            loadout,
            charge: 100 * START_CHARGE,
        };
        Game::dealt(&quest.board, Rules::Quest(run), seed)
    }

    fn dealt(blank: &Board, rules: Rules, seed: u32) -> Option<Game> {
        let board = deal::deal(blank, &mut seeded(named_seed(seed, "deal"), 0))?;
        Some(Game { seed, rules, history: History::new(Table { board, score: 0, turn: 0 }) })
    }

    pub fn table(&self) -> &Table {
        self.history.now()
    }

    pub fn board(&self) -> &Board {
        &self.table().board
    }

    pub fn run(&self) -> Option<&Run> {
        if let Rules::Quest(run) = &self.rules { Some(run) } else { None }
    }

    pub fn clock(&self) -> Option<Clock> {
        if let Rules::Blitz(clock) = self.rules { Some(clock) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        match &self.rules {
            Rules::Blitz(clock) if clock.left_ms == 0 => Some(Ending::TimeUp),
            Rules::Quest(run) if run.is_won() => {
                Some(Ending::Won { stars: run.stars_for(self.table().score) })
            }
            Rules::Quest(run) if run.moves_left == 0 => Some(Ending::OutOfMoves),
            _ => self.board().is_dead().then_some(Ending::NoSwaps),
        }
    }

    pub fn swap(&mut self, swap: Swap) -> Result<Vec<Step>, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        } else if !self.board().can_move(swap) {
            return Err(Refusal::CannotMove);
        } else if !self.board().is_legal(swap) {
            return Err(Refusal::NoLine);
        }
        let Table { score, turn, .. } = *self.table();
        let draws = if self.rules == Rules::Classic { classic_refill_draws(score, turn) } else { 1 };
        let draw = |number| {
            let mut cascade = self.cascade(number);
            cascade.swap(swap);
            cascade
        };
        let cascade =
            (1..draws).map(draw).find(|cascade| !cascade.board.is_dead()).unwrap_or_else(|| draw(0));
        match &mut self.rules {
            Rules::Blitz(clock) => clock.count_match(),
            Rules::Quest(run) => {
                run.moves_left -= 1;
                clears(&cascade.steps).for_each(|clear| run.gain_charge(clear));
            }
            Rules::Classic | Rules::Zen => {}
        }
        Ok(self.commit(cascade))
    }

    pub fn can_use(&self, tool: Tool) -> bool {
        self.run().is_some_and(|run| run.loadout.tools.contains(&tool) && run.charge_points() >= tool.cost())
    }

    /// Uses a tool on the cells in `aim`. It costs charge, and no move.
    pub fn use_tool(&mut self, tool: Tool, aim: &[Pos]) -> Result<Vec<Step>, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        } else if !self.can_use(tool) {
            return Err(Refusal::ToolNotReady);
        }
        let mut cascade = self.cascade(0);
        match (tool, aim) {
            (Tool::Hourglass, []) => {}
            (Tool::Bellows, []) => cascade.shuffle(),
            (Tool::Tongs, &[from, to]) if self.board().can_move(Swap { from, to }) => {
                cascade.swap(Swap { from, to })
            }
            (_, &[at]) => cascade
                .settle(Trigger::blast(at, tool_reach(tool, self.board().at(at)).ok_or(Refusal::BadAim)?)),
            _ => return Err(Refusal::BadAim),
        }
        if let Rules::Quest(run) = &mut self.rules {
            run.charge -= 100 * tool.cost();
            if tool == Tool::Hourglass {
                run.moves_left = (run.moves_left + Tool::HOURGLASS_MOVES).min(MAX_MOVES);
            }
        }
        Ok(self.commit(cascade))
    }

    /// Runs Blitz's clock. When it ends, the special gems that are left go off.
    pub fn tick(&mut self, elapsed_ms: u32) -> Vec<Step> {
        let Rules::Blitz(clock @ Clock { left_ms: 1.., .. }) = &mut self.rules else { return Vec::new() };
        clock.tick(elapsed_ms);
        if clock.left_ms > 0 {
            return Vec::new();
        }
        let mut cascade = self.cascade(0);
        cascade.finale();
        self.commit(cascade)
    }

    fn cascade(&self, draw: u32) -> Cascade {
        let bonus = match &self.rules {
            Rules::Blitz(clock) => clock.bonus_percent(),
            Rules::Quest(run) => run.loadout.score_percent,
            Rules::Classic | Rules::Zen => 0,
        };
        Cascade::new(self.board().clone(), seeded(self.seed ^ draw << 24, self.table().turn), 100 + bonus)
    }

    fn commit(&mut self, mut cascade: Cascade) -> Vec<Step> {
        let mut score = self.table().score;
        if let Rules::Quest(run) = &mut self.rules {
            clears(&cascade.steps).for_each(|clear| run.count(clear));
            if run.is_won() {
                cascade.finale();
                score = score.saturating_add(run.bonus());
            }
        }
        let goes_on = match &self.rules {
            Rules::Classic => false,
            Rules::Zen => true,
            Rules::Blitz(clock) => clock.left_ms > 0,
            Rules::Quest(run) => !run.is_won() && run.moves_left > 0,
        };
        if goes_on && cascade.board.is_dead() {
            cascade.shuffle();
        }
        let score = clears(&cascade.steps).fold(score, |score, clear| score.saturating_add(clear.points));
        let table = Table { board: cascade.board, score, turn: self.table().turn.wrapping_add(1) };
        match self.rules {
            Rules::Zen => self.history.push(table),
            _ => *self.history.now_mut() = table,
        }
        cascade.steps
    }
}

fn clears(steps: &[Step]) -> impl Iterator<Item = &super::Clear> {
    steps.iter().filter_map(|step| if let Step::Clear(clear) = step { Some(clear) } else { None })
}

/// What a tool that is pointed at one cell clears, if it can be used on `target`.
pub fn tool_reach(tool: Tool, target: Cell) -> Option<Reach> {
    match (tool, target) {
        (_, Cell::Hole) | (Tool::Hammer, Cell::Key) => None,
        (Tool::Hammer, _) => Some(Reach::Square(0)),
        (Tool::Drill, _) => Some(Reach::Rows(0)),
        (Tool::Chisel, _) => Some(Reach::Columns(0)),
        (Tool::Keg, _) => Some(Reach::Square(1)),
        (Tool::Magnet, _) => target.colour().map(Reach::Colour),
        (Tool::Tongs | Tool::Bellows | Tool::Hourglass, _) => None,
    }
}
