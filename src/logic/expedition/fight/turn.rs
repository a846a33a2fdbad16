//! Resolves one move, in two halves. The first is what the move does by itself, which a preview shows. The
//! second is what depends on chance: the cascades, and the enemy's reply.

use std::rc::Rc;

use super::{Battle, Cause, Event, Fight, Move, Preview, Side};
use crate::logic::expedition::{Law, Mask, Refusal};
use crate::logic::gems::{self, Cascade, Clear, MAX_ROUNDS, Source, Swap, Trigger};
use crate::logic::grid::Pos;
use crate::logic::rng::seeded;

/// A win in fewer swaps than this leaves picks to dig with, so a strong core never has to stall.
const QUICK_WIN: u32 = 9;
const QUICK_WIN_OVER_GUARDIAN: u32 = 13;
const PICKS_FOR_EACH_SWAP_SAVED: u32 = 2;
/// Even a slow win leaves this many. Otherwise a weak core would never dig up what could make it stronger.
const FEWEST_PICKS: u32 = 3;

/// A move that is being resolved, on a working copy of the fight.
pub struct Turn {
    pub cascade: Cascade,
    pub battle: Battle,
    events: Vec<Event>,
}

impl Battle {
    /// The picks that a win would leave if it came now.
    pub fn picks_for_a_win(&self) -> u32 {
        if let Some(picks) = self.enemy.picks_on_crumbling() {
            return picks;
        }
        let par = if self.enemy.foe.is_guardian() { QUICK_WIN_OVER_GUARDIAN } else { QUICK_WIN };
        let earned = PICKS_FOR_EACH_SWAP_SAVED * par.saturating_sub(self.swaps);
        earned.max(FEWEST_PICKS) + self.kit.amount_of(Law::ExtraPicks)
    }
}

impl Turn {
    pub fn new(fight: &Fight) -> Turn {
        let cascade = Cascade::on(fight.board.clone(), seeded(fight.seed, fight.moves.wrapping_add(1)));
        Turn { cascade, battle: fight.battle.clone(), events: Vec::new() }
    }

    /// Makes something happen, and reports it.
    pub fn emit(&mut self, event: Event) {
        self.report_gem_events();
        self.battle.apply(&event);
        self.events.push(event);
    }

    /// Moves the cascade's events over, so that they keep their order among the fight's own.
    fn report_gem_events(&mut self) {
        self.events.extend(self.cascade.events.drain(..).map(Event::Gems));
    }

    pub fn into_outcome(mut self) -> Preview {
        self.report_gem_events();
        Preview { events: self.events, board: self.cascade.board, battle: self.battle }
    }

    /// Plays the first half of a move, which draws no random number.
    pub fn begin_move(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Swap(swap) => self.swap(swap),
            Move::Strike { striker, pip } => self.strike(striker, pip),
            Move::Pick(at) => self.pick(at),
        }
    }

    pub fn finish_move(&mut self, step: Move) {
        let source = match step {
            Move::Swap(_) => Source::Swap,
            Move::Strike { .. } => Source::Tool,
            Move::Pick(_) => return,
        };
        self.run_cascades(source);
        match step {
            Move::Strike { pip, .. } => self.leave_aftershock(pip),
            _ => self.enemy_turn(),
        }
        if self.battle.health == 0 {
            return;
        }
        if self.battle.is_won() {
            self.emit(Event::Won { picks: self.battle.picks_for_a_win() });
        } else {
            self.cascade.ensure_legal_swap();
        }
    }

    fn swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        let is_free = self.check_swap(swap)?;
        self.emit(Event::Swapped { is_free });
        let trigger = self.cascade.exchange(swap);
        let clear = self.cascade.clear_round(trigger, Source::Swap, 1).unwrap_or_default();
        let kit = Rc::clone(&self.battle.kit);
        let cleared = cleared_cells(&clear);
        self.dig(cleared, if kit.has(Law::DeepSwaps) { 2 } else { 1 });
        let blow = self.count_gems(&clear, Cause::Gems);
        self.land(blow, Cause::Gems);
        self.charge_from(&clear, Cause::Gems);
        if let Some(cause) = kit.cause_of(Law::SwapsIgnite) {
            self.emit(Event::Lit { cells: cleared, cause });
        }
        if kit.has(Law::BigSwaps) && cleared.count() >= Law::BigSwaps.amount() && !self.battle.has_free_strike
        {
            self.emit(Event::EarnedFreeStrike);
        }
        self.claim_square(&[swap.to, swap.from]);
        self.mirror(cleared);
        Ok(())
    }

    /// Returns whether the swap is a free one, which makes no line.
    fn check_swap(&self, swap: Swap) -> Result<bool, Refusal> {
        let board = &self.cascade.board;
        if self.battle.is_over() {
            Err(Refusal::NotNow)
        } else if !board.can_move(swap) {
            Err(Refusal::Swap(gems::Refusal::CannotMove))
        } else if board.is_legal(swap) {
            Ok(false)
        } else if self.battle.can_swap_freely() && board.is_changed_by(swap) {
            Ok(true)
        } else {
            Err(Refusal::Swap(gems::Refusal::NoLine))
        }
    }

    fn pick(&mut self, at: Pos) -> Result<(), Refusal> {
        if !self.battle.floor.covered().contains(at) {
            return Err(Refusal::NoRock);
        }
        let layers = self.battle.floor.rock[at];
        if self.battle.picks < layers.into() {
            return Err(Refusal::TooFewPicks);
        }
        self.emit(Event::PicksSpent(layers.into()));
        self.dig(Mask::one(at), layers);
        Ok(())
    }

    /// Lets the gems fall, and scores each further round as a blow of its own.
    fn run_cascades(&mut self, source: Source) {
        for round in 2..=MAX_ROUNDS {
            self.cascade.fall();
            let Some(clear) = self.cascade.clear_round(Trigger::default(), source, round) else { return };
            if self.battle.kit.has(Law::CascadesDig) {
                self.dig(cleared_cells(&clear), 1);
            }
            let blow = self.count_gems(&clear, Cause::Cascade);
            self.land(blow, Cause::Cascade);
            if source == Source::Swap {
                self.charge_from(&clear, Cause::Cascade);
            }
        }
        // The cascade has reached its limit, and a shuffle leaves no line on the board.
        self.cascade.fall();
        self.cascade.shuffle();
    }

    /// Takes up to `depth` layers of rock off each of `cells`, and rubs out their marks. Returns the layers dug.
    pub fn dig(&mut self, cells: Mask, depth: u8) -> u32 {
        if cells.meets(self.battle.marks) {
            self.emit(Event::Unmarked(cells & self.battle.marks));
        }
        let dug = cells & self.battle.floor.covered();
        let mut total = 0;
        for at in dug.cells() {
            let layers = self.battle.floor.rock[at].min(depth);
            self.emit(Event::Dug { at, layers });
            total += u32::from(layers);
        }
        // A seized striker is always the last in the list, so freeing it moves no other index.
        for index in 0..self.battle.floor.buried.len() {
            let buried = self.battle.floor.buried[index];
            if buried.cells.meets(dug) && self.battle.floor.is_whole(&buried) {
                self.emit(if buried.seized.is_some() { Event::Freed } else { Event::Unearthed(index) });
            }
        }
        total
    }

    /// The player claims the first of `cells` that is a free square, if the enemy plays tic-tac-toe.
    pub fn claim_square(&mut self, cells: &[Pos]) {
        let squares = self.battle.squares;
        if self.battle.enemy.wager().is_some()
            && !self.battle.is_won()
            && !squares.has_claimed
            && let Some(&at) = cells.iter().find(|&&cell| squares.free().contains(cell))
        {
            self.claim(at, Side::Player);
        }
    }
}

pub fn cleared_cells(clear: &Clear) -> Mask {
    Mask::of(clear.hits.iter().map(|hit| hit.at))
}
