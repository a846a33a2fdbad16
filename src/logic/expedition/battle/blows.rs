//! From a round of cleared gems to damage, shield and charge.

use super::{Battle, Cause, Deed};
use crate::logic::expedition::{Act, Effect, When};
use crate::logic::gems::{Cascade, Cell, Clear, Colour, FULL_CHARGE, Source, Special};

/// What one gem gives: a green one, a blue one, and any other.
pub const GEM_SHIELD: u32 = 3;
pub const GEM_CHARGE: u32 = 12;
pub const GEM_DAMAGE: u32 = 5;
/// For a gem that is cleared on fire.
pub const FIRE_DAMAGE: u32 = 10;
const MAX_SHIELD: u32 = 999;
const MAX_BLOW: u64 = 999_999;

/// Places in [`Battle::dealt`], as in [`Cause::PLAIN`].
const BY_GEMS: usize = 0;
pub const BY_TOOLS: usize = 1;
const BY_FIRE: usize = 2;

pub fn by_slot(slot: usize) -> usize {
    Cause::PLAIN.len() + slot
}

impl Battle {
    pub(super) fn take_in(&mut self, clear: &Clear, cascade: &mut Cascade) {
        let count =
            |wanted: &dyn Fn(Cell) -> bool| clear.hits.iter().filter(|hit| wanted(hit.was)).count() as u32;
        let is_own_swap = clear.source == Source::Swap && clear.chain == 1;
        let made = clear.hits.iter().filter(|hit| hit.now.is_special()).count() as u32;
        let mut triggers = vec![
            (When::Swap, u32::from(is_own_swap)),
            (When::Cascade, u32::from(clear.chain > 1)),
            (When::Four, made),
            (When::Blast, count(&Cell::is_special)),
            (When::Bomb, count(&|cell| cell.special() == Some(Special::Bomb))),
            (When::Arrow, count(&|cell| matches!(cell.special(), Some(Special::Row | Special::Column)))),
        ];
        let mut striking = 0;
        for colour in (0..cascade.board.colours).map(Colour) {
            let is_armoured = self.enemy.has(Act::Armour(colour));
            let gems = if is_armoured { 0 } else { count(&|cell| cell.colour() == Some(colour)) };
            match colour {
                Colour::GREEN => self.gain_shield(GEM_SHIELD * gems),
                Colour::BLUE => self.gain_charge(GEM_CHARGE * gems),
                _ => striking += gems,
            }
            triggers.push((When::Gem(colour), gems));
        }
        self.turn.has_broken_slag |= count(&|cell| cell == Cell::Slag) > 0;
        self.turn.blows.push((if self.turn.is_swap { BY_GEMS } else { BY_TOOLS }, GEM_DAMAGE * striking));
        self.turn.blows.push((BY_FIRE, FIRE_DAMAGE * clear.tiles.len() as u32));
        self.fire(&triggers, cascade);
        if is_own_swap && made > 0 && !self.enemy.is_delayed {
            self.enemy.is_delayed = true;
            self.delay(1, cascade);
        }
        self.land(cascade);
    }

    pub(super) fn gain_shield(&mut self, amount: u32) {
        self.hero.shield = (self.hero.shield + amount).min(MAX_SHIELD);
    }

    /// Only in a swap, since a tool that charged itself could be used for ever.
    pub(super) fn gain_charge(&mut self, amount: u32) {
        if self.turn.is_swap {
            self.hero.charge = (self.hero.charge + amount).min(FULL_CHARGE);
        }
    }

    /// What the relic in `slot` adds to all damage now, in percent.
    pub fn bonus_of(&self, slot: usize) -> u32 {
        let always = self
            .wiring
            .0
            .iter()
            .filter(|wire| (wire.slot, wire.when, wire.effect) == (slot, When::Always, Effect::Multiply));
        let frenzy = self.turn.frenzy.iter().filter(|&&(other, _)| other == slot);
        self.heat[slot]
            + always.map(|wire| wire.times(1)).chain(frenzy.map(|&(_, percent)| percent)).sum::<u32>()
    }

    /// Deals the blows that have been gathered as one. Each relic's bonus multiplies those before it.
    pub(super) fn land(&mut self, cascade: &mut Cascade) {
        let mut shares = std::mem::take(&mut self.turn.blows);
        let mut total: u64 = shares.iter().map(|&(_, damage)| u64::from(damage)).sum();
        if total > 0 {
            let bonuses = (0..self.heat.len()).map(|slot| (by_slot(slot), self.bonus_of(slot)));
            for (place, percent) in
                bonuses.chain([(BY_GEMS, self.damage_percent)]).filter(|&(_, percent)| percent > 0)
            {
                let extra = ((total * u64::from(percent) + 50) / 100).min(MAX_BLOW.saturating_sub(total));
                shares.push((place, extra as u32));
                total += extra;
            }
            let damage = self.enemy.wound(total as u32);
            self.credit(&shares, total, damage);
            self.turn.has_wounded = true;
            self.tell(Deed::Dealt { damage }, cascade);
        }
        self.report(cascade);
    }

    /// Spreads `damage` over `shares` that add up to `total`, and loses none to rounding.
    fn credit(&mut self, shares: &[(usize, u32)], total: u64, damage: u32) {
        let mut so_far = 0;
        let mut credited = 0;
        for &(place, share) in shares {
            so_far += u64::from(share);
            let due = (so_far * u64::from(damage) / total) as u32;
            self.dealt[place] = self.dealt[place].saturating_add(due - credited);
            credited = due;
        }
    }
}
