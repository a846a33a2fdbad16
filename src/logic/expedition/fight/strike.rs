//! A strike: a striker is laid on the gem board, and its effects and its charms' act on the cells under it.

use std::rc::Rc;

use super::blow::Blow;
use super::turn::cleared_cells;
use super::{BOARD, COLOURS, Cause, Event, Turn};
use crate::logic::expedition::{Act, Effect, Law, Link, Mask, Per, Refusal, Striker, TEMPER_DAMAGE, When};
use crate::logic::gems::{self, Cell, Colour, Source, Special, Swap, Trigger};
use crate::logic::grid::Pos;

/// What a strike has met and done, which its amounts are counted by.
struct Impact {
    striker: usize,
    cells: Mask,
    /// The colours of the gems that it covered, once any had been painted.
    colours: Vec<Colour>,
    /// The special gems that it covered, before it left any of its own.
    specials: u32,
    gems_cleared: u32,
    layers_dug: u32,
}

impl Turn {
    pub fn strike(&mut self, index: usize, pip: Pos) -> Result<(), Refusal> {
        self.battle.check_striker(index)?;
        let cells = self.battle.cells_under(index, pip).ok_or(Refusal::OffTheBoard)?;
        let kit = Rc::clone(&self.battle.kit);
        let striker = &kit.strikers[index];
        let specials = cells.cells().filter(|&at| self.cascade.board.at(at).is_special()).count() as u32;
        self.emit(Event::Struck { striker: index, cells, pip });

        // First the gems change, then they are cleared, and then the numbers are counted. A strike digs under
        // its whole shape, even where it clears nothing.
        let struck = self.change_gems(striker, cells, pip).cells().collect();
        let colours = cells.cells().filter_map(|at| self.cascade.board.at(at).colour()).collect();
        let trigger = Trigger { struck, swapped: vec![pip], ..Trigger::default() };
        let clear = self.cascade.clear_round(trigger, Source::Tool, 1).unwrap_or_default();
        let layers_dug = self.dig(cells | cleared_cells(&clear), digging_depth(striker));
        let impact = Impact {
            striker: index,
            cells,
            colours,
            specials,
            gems_cleared: clear.gems().count() as u32,
            layers_dug,
        };

        let mut blow = self.count_gems(&clear, Cause::Gems);
        blow.add(TEMPER_DAMAGE * kit.laid[striker.slot].tempers, Cause::Tempering);
        // The shield is raised first, so that a strike which spends it also spends what it has just gained.
        let (shields, others): (Vec<Link>, Vec<Link>) =
            striker.links.iter().partition(|link| matches!(link.effect, Effect::Shield(..)));
        for link in shields.into_iter().chain(others) {
            self.apply_link(link, &impact, &mut blow);
        }
        self.land(blow, Cause::Relic(striker.slot));
        if let Some(cause) = kit.cause_of(Law::StrikesCharge) {
            self.charge_from(&clear, cause);
        }
        for other in (0..kit.strikers.len()).filter(|&other| other != index) {
            self.add_charge(other, kit.amount_of(Law::Relay), Cause::Law);
        }
        self.claim_square(&[pip]);
        self.suffer_spikes();
        Ok(())
    }

    /// Under one of the ranks' laws, the gem that has fallen where the pip was turns into slag.
    pub fn leave_aftershock(&mut self, pip: Pos) {
        if self.battle.kit.has(Law::Aftershock) {
            self.cascade.replace(&[pip], &|cell| cell.plain_colour().map(|_| Cell::Slag));
        }
    }

    /// Applies the effects that act on the board, and returns the cells that are to be broken.
    fn change_gems(&mut self, striker: &Striker, cells: Mask, pip: Pos) -> Mask {
        let mut broken = Mask::NONE;
        let mut spared = Mask::NONE;
        for link in &striker.links {
            match link.effect {
                Effect::Break => broken = broken | cells,
                Effect::Pull => broken = broken | self.pulled_gems(cells, pip),
                Effect::Paint => self.paint(cells, self.battle.kit.laid[link.slot].relic.colour),
                Effect::Reverse => self.reverse(cells),
                Effect::Ignite => self.emit(Event::Lit { cells, cause: Cause::Relic(link.slot) }),
                Effect::Leave(special) => spared = spared | self.leave(special, pip),
                _ => {}
            }
        }
        broken & !spared
    }

    fn pulled_gems(&self, cells: Mask, pip: Pos) -> Mask {
        let board = &self.cascade.board;
        let Some(colour) = board.at(pip).colour() else { return Mask::NONE };
        Mask::of(cells.around().cells().filter(|&at| board.at(at).colour() == Some(colour)))
    }

    fn paint(&mut self, cells: Mask, colour: Colour) {
        self.cascade.replace(&cells.cells().collect::<Vec<_>>(), &|cell| match cell {
            Cell::Gem(_, special) => Some(Cell::Gem(colour, special)),
            Cell::Chained(_) => Some(Cell::Chained(colour)),
            Cell::Fuse(_, moves) => Some(Cell::Fuse(colour, moves)),
            _ => None,
        });
    }

    /// Swaps the first covered gem with the last, the second with the last but one, and so on. A pair stays
    /// where it is if either of the two cannot move.
    fn reverse(&mut self, cells: Mask) {
        let cells: Vec<Pos> = cells.cells().collect();
        for (&from, &to) in cells.iter().zip(cells.iter().rev()).take(cells.len() / 2) {
            let board = &mut self.cascade.board;
            if board.at(from).is_loose() && board.at(to).is_loose() {
                board.cells.swap(from, to);
                self.cascade.events.push(gems::Event::Swapped(Swap { from, to }));
            }
        }
    }

    /// Only a plain gem becomes special. Returns its cell if it has.
    fn leave(&mut self, special: Special, pip: Pos) -> Mask {
        let Some(colour) = self.cascade.board.at(pip).plain_colour() else { return Mask::NONE };
        self.cascade.replace(&[pip], &|_| Some(Cell::Gem(colour, Some(special))));
        Mask::one(pip)
    }

    /// Applies an effect that gives a number.
    fn apply_link(&mut self, link: Link, impact: &Impact, blow: &mut Blow) {
        let cause = Cause::Relic(link.slot);
        match link.effect {
            Effect::Damage(amount, per) => {
                blow.add(amount.saturating_mul(self.count(per, link, impact)), cause)
            }
            Effect::Multiply(factor, when) if self.is_now(when) => blow.multiply(factor, cause),
            Effect::Heal(amount, per) => {
                let amount = (amount * self.count(per, link, impact))
                    .min(self.battle.full_health - self.battle.health);
                if amount > 0 {
                    self.emit(Event::Healed { amount, cause });
                }
            }
            Effect::Shield(amount, per) => self.add_shield(amount * self.count(per, link, impact), cause),
            Effect::Bash(amount) => {
                blow.add(amount.saturating_mul(self.battle.shield), cause);
                self.emit(Event::ShieldLost);
            }
            Effect::Charge(amount) => {
                let kit = Rc::clone(&self.battle.kit);
                for other in kit.strikers_touching(link.slot).filter(|&other| other != impact.striker) {
                    self.add_charge(other, amount, cause);
                }
            }
            Effect::Hurt(amount) => {
                self.emit(Event::Hurt { damage: amount.min(self.battle.health - 1), blocked: 0, cause })
            }
            Effect::Delay(swaps) if !self.battle.enemy.is_delayed => {
                self.emit(Event::Delayed { swaps, cause })
            }
            _ => {}
        }
    }

    fn is_now(&self, when: When) -> bool {
        match when {
            When::Always => true,
            When::First => self.battle.all_strikes == 1,
            When::Last => self.battle.enemy.countdown == 1,
        }
    }

    fn count(&self, per: Per, link: Link, impact: &Impact) -> u32 {
        let is_on_rim = |cell: &Pos| cell.neighbours().iter().any(|&next| !BOARD.contains(next));
        match per {
            Per::Cell => impact.cells.count(),
            Per::Gem => impact.gems_cleared,
            Per::GemOf(wanted) => impact.colours.iter().filter(|&&colour| colour == wanted).count() as u32,
            Per::Colour => {
                (0..COLOURS).filter(|&colour| impact.colours.contains(&Colour(colour))).count() as u32
            }
            Per::Rim => impact.cells.cells().filter(is_on_rim).count() as u32,
            Per::Bare => (impact.cells & self.battle.floor.bare()).count(),
            Per::Layer => impact.layers_dug,
            Per::Side => link.sides,
            Per::Fire => (impact.cells & self.battle.fire).count(),
            Per::Special => impact.specials,
            Per::Strike => self.battle.all_strikes,
            Per::Ready => {
                let is_ready =
                    |&other: &usize| other != impact.striker && self.battle.missing_charge(other) == 0;
                (0..self.battle.charges.len()).filter(is_ready).count() as u32
            }
            Per::Ore => self.battle.ore,
        }
    }

    fn suffer_spikes(&mut self) {
        for act in self.battle.enemy.acts() {
            if let Act::Spiked(damage) = act {
                self.hurt(damage, Cause::Enemy);
            }
        }
    }
}

/// How many layers a strike takes off each cell.
fn digging_depth(striker: &Striker) -> u8 {
    let extra = |link: &Link| if let Effect::Dig(layers) = link.effect { layers as u8 } else { 0 };
    striker.links.iter().map(extra).fold(1, u8::saturating_add)
}
