//! One game of Gems, in any mode.

use std::any::Any;

use super::tool_use::use_tool;
use super::{Board, Cascade, Counter, Event, Hit, Rules, Source, Swap, Tool, deal};
use crate::logic::grid::Pos;
use crate::logic::history::History;
use crate::logic::rng::{named_seed, seeded};

/// The number of the refill that a move gets unless its mode offers spare ones.
const ORDINARY_DRAW: u32 = 0;

/// The state that an undo restores. The gems to come follow from the game's seed and `turn`.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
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

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Swap(Swap),
    /// Uses a tool on as many cells as [`Tool::target_count`] asks for.
    UseTool(Tool, Vec<Pos>),
    /// Lets this many milliseconds pass. There are no events unless a counter changes.
    PassTime(u32),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoGame,
    GameOver,
    CannotMove,
    NoLine,
    ToolNotReady,
    BadAim,
    /// Swapping the two would leave the board as it is.
    SameGems,
    EndOfHistory,
}

#[derive(Debug)]
pub struct Game {
    pub seed: u32,
    pub rules: Box<dyn Rules>,
    pub history: History<Snapshot>,
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game { seed: self.seed, rules: self.rules.boxed_clone(), history: self.history.clone() }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.seed == other.seed && self.history == other.history && self.rules.equals(&*other.rules)
    }
}

impl Game {
    /// Starts a game by filling the empty cells of `blank`. Returns `None` if its shape allows no swap.
    pub fn deal(blank: &Board, rules: Box<dyn Rules>, seed: u32) -> Option<Game> {
        let board = deal::deal(blank, &mut seeded(named_seed(seed, "deal"), 0))?;
        Some(Game::resume(seed, rules, Snapshot { board, score: 0, turn: 0 }))
    }

    pub fn resume(seed: u32, rules: Box<dyn Rules>, now: Snapshot) -> Game {
        Game { seed, rules, history: History::new(now) }
    }

    pub fn now(&self) -> &Snapshot {
        self.history.now()
    }

    pub fn board(&self) -> &Board {
        &self.now().board
    }

    /// The rules as the type of one mode, such as `game.rules_of::<Blitz>()`. Returns `None` in any other
    /// mode.
    pub fn rules_of<R: Rules>(&self) -> Option<&R> {
        let rules: &dyn Any = &*self.rules;
        rules.downcast_ref()
    }

    pub fn rules_of_mut<R: Rules>(&mut self) -> Option<&mut R> {
        let rules: &mut dyn Any = &mut *self.rules;
        rules.downcast_mut()
    }

    /// The score, and the numbers that the mode keeps.
    pub fn counters(&self) -> Vec<(Counter, u32)> {
        let mut counters = self.rules.counters();
        counters.push((Counter::Score, self.now().score));
        counters
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.rules.ending(self.now().score) {
            None if self.board().is_dead() => Some(Ending::NoSwaps),
            ending => ending,
        }
    }

    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Undo => self.step_through_history(History::undo),
            Command::Redo => self.step_through_history(History::redo),
            _ if self.ending().is_some() => Err(Refusal::GameOver),
            Command::PassTime(milliseconds) => Ok(self.pass_time(milliseconds)),
            Command::Swap(_) | Command::UseTool(..) => {
                let draw = match command {
                    Command::Swap(swap) => self.choose_draw(swap),
                    _ => ORDINARY_DRAW,
                };
                let mut cascade = self.cascade(draw);
                make_move(&command, &mut cascade, &mut *self.rules)?;
                Ok(self.finish_move(cascade))
            }
        }
    }

    /// Tries the spare refills that the mode offers, and returns the number of the first that leaves a legal
    /// swap on the board. This is how Classic keeps a game from ending early.
    fn choose_draw(&self, swap: Swap) -> u32 {
        if !self.board().is_legal(swap) {
            return ORDINARY_DRAW;
        }
        for draw in 1..self.rules.refill_draws(self.now()) {
            let mut trial = self.cascade(draw);
            trial.swap(swap, Source::Swap, &mut *self.rules.boxed_clone());
            if !trial.board.is_dead() {
                return draw;
            }
        }
        ORDINARY_DRAW
    }

    fn pass_time(&mut self, milliseconds: u32) -> Vec<Event> {
        let mut cascade = self.cascade(ORDINARY_DRAW);
        self.rules.pass_time(milliseconds, &mut cascade);
        if cascade.events.iter().any(Event::changes_the_board) {
            self.commit(cascade)
        } else {
            cascade.events
        }
    }

    /// Undoes or redoes a move, and reports the cells that differ.
    fn step_through_history(
        &mut self,
        step: fn(&mut History<Snapshot>) -> bool,
    ) -> Result<Vec<Event>, Refusal> {
        let before = self.board().clone();
        if !step(&mut self.history) {
            return Err(Refusal::EndOfHistory);
        }
        let changed = self.board().cells.iter().filter(|&(at, now)| before.at(at) != now);
        let hits = changed.map(|(at, now)| Hit { at, was: before.at(at), now, wave: 0 }).collect();
        Ok(vec![Event::Replaced(hits), Event::Counted(Counter::Score, self.now().score)])
    }

    /// Starts resolving a move. Each value of `draw` gives a different sequence of new gems.
    fn cascade(&self, draw: u32) -> Cascade {
        let rng = seeded(self.seed ^ (draw << 24), self.now().turn);
        Cascade::new(self.now(), rng, self.rules.bonus_percent())
    }

    fn finish_move(&mut self, mut cascade: Cascade) -> Vec<Event> {
        self.rules.after_move(&mut cascade);
        let goes_on = self.rules.ending(cascade.score).is_none();
        if goes_on && self.rules.shuffles_a_dead_board() && cascade.board.is_dead() {
            cascade.ensure_legal_swap();
            self.rules.after_ensuring_legal_swap(&mut cascade);
        }
        self.commit(cascade)
    }

    fn commit(&mut self, cascade: Cascade) -> Vec<Event> {
        let next =
            Snapshot { board: cascade.board, score: cascade.score, turn: self.now().turn.wrapping_add(1) };
        if self.rules.allows_undo() {
            self.history.push(next);
        } else {
            *self.history.now_mut() = next;
        }
        cascade.events
    }
}

/// Plays a swap or a tool on `cascade`. If the move is refused, `rules` is left unchanged.
fn make_move(command: &Command, cascade: &mut Cascade, rules: &mut dyn Rules) -> Result<(), Refusal> {
    match *command {
        Command::Swap(swap) if !cascade.board.can_move(swap) => return Err(Refusal::CannotMove),
        Command::Swap(swap) if !cascade.board.is_legal(swap) => return Err(Refusal::NoLine),
        Command::Swap(swap) => {
            rules.pay_for_swap(cascade);
            cascade.swap(swap, Source::Swap, rules);
        }
        Command::UseTool(tool, _) if !rules.can_use(tool) => return Err(Refusal::ToolNotReady),
        Command::UseTool(tool, ref aim) => use_tool(tool, aim, cascade, rules)?,
        Command::PassTime(_) | Command::Undo | Command::Redo => {}
    }
    Ok(())
}
