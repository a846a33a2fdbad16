//! What cleared gems are worth: damage, shield and charge.

use super::{Cause, Event, FIRE_DAMAGE, Term, Turn};
use crate::logic::expedition::{Act, Law};
use crate::logic::gems::{Clear, Colour};

/// The tally of one blow on the enemy, as it is being drawn up.
#[derive(Default)]
pub struct Blow {
    additions: Vec<(u32, Cause)>,
    factors: Vec<(u32, Cause)>,
}

impl Blow {
    pub fn add(&mut self, damage: u32, cause: Cause) {
        if damage > 0 {
            self.additions.push((damage, cause));
        }
    }

    pub fn multiply(&mut self, factor: u32, cause: Cause) {
        self.factors.push((factor, cause));
    }
}

impl Turn {
    /// Each green gem shields 1, and each other gem deals 1. Returns the blow, to which a strike can add more.
    pub fn count_gems(&mut self, clear: &Clear, cause: Cause) -> Blow {
        let (mut damage, mut shield, mut burning) = (0, 0, 0);
        for gem in clear.gems() {
            match gem.was.colour() {
                Some(colour) if self.is_warded(colour) => continue,
                // A dummy never hits, so a shield would be of no use.
                Some(Colour::GREEN) if !self.battle.enemy.foe.is_dummy() => shield += 1,
                _ => damage += 1,
            }
            if self.battle.fire.contains(gem.at) {
                burning += 1;
            }
        }
        self.add_shield(shield, cause);
        let mut blow = Blow::default();
        blow.add(damage, cause);
        blow.add(FIRE_DAMAGE * burning, Cause::Fire);
        blow
    }

    fn is_warded(&self, colour: Colour) -> bool {
        self.battle.enemy.has_announced(Act::Ward(colour))
    }

    pub fn add_shield(&mut self, amount: u32, cause: Cause) {
        if amount > 0 {
            self.emit(Event::Shielded { amount, cause });
        }
    }

    /// Reports the blow's tally line by line, and then deals its total.
    pub fn land(&mut self, blow: Blow, cause: Cause) {
        let glances_off = self.battle.enemy.has_announced(Act::Shelled) && !matches!(cause, Cause::Relic(_));
        if blow.additions.is_empty() || self.battle.is_won() || glances_off {
            return;
        }
        let mut tally = Vec::new();
        tally.extend(blow.additions.into_iter().map(|(damage, cause)| (Term::Plus(damage), cause)));
        tally.extend(blow.factors.into_iter().map(|(factor, cause)| (Term::Times(factor), cause)));
        // Doubling rewards the timing of a move, so the luck of a cascade does not get it.
        if self.battle.enemy.has_announced(Act::Exposed) && cause != Cause::Cascade {
            tally.push((Term::Times(2), Cause::Enemy));
        }
        for act in self.battle.enemy.acts() {
            if let Act::Hardened(amount) = act {
                tally.push((Term::Minus(amount), Cause::Enemy));
            }
        }
        let mut damage = 0;
        for (term, cause) in tally {
            damage = term.applied_to(damage);
            self.emit(Event::Tallied { term, cause });
        }
        self.emit(Event::Dealt { damage, cause });
    }

    /// Each gem charges one striker: of those that take its colour and are not ready, the nearest to ready.
    pub fn charge_from(&mut self, clear: &Clear, cause: Cause) {
        let battle = &self.battle;
        let mut gains = vec![0; battle.charges.len()];
        // Gives one charge to a striker that takes `colour`, or to any striker. Returns whether one had room.
        let mut give = |colour: Option<Colour>| {
            let missing = |striker: &usize| battle.missing_charge(*striker) - gains[*striker];
            let takes_gem = |striker: &usize| {
                colour.is_none_or(|colour| battle.kit.strikers[*striker].colours.contains(&colour))
                    && missing(striker) > 0
                    && !battle.is_seized(*striker)
            };
            let Some(striker) = (0..gains.len()).filter(takes_gem).min_by_key(missing) else { return false };
            gains[striker] += 1;
            true
        };
        let mut spare_gems: u32 = 0;
        for colour in clear.gems().filter_map(|gem| gem.was.colour()) {
            if !self.is_warded(colour) && !give(Some(colour)) {
                spare_gems += 1;
            }
        }
        if battle.kit.has(Law::SpareGems) {
            for _ in 0..spare_gems.div_ceil(2) {
                give(None);
            }
        }
        for (striker, amount) in gains.into_iter().enumerate() {
            self.add_charge(striker, amount, cause);
        }
    }

    /// Charge beyond a striker's cost is lost.
    pub fn add_charge(&mut self, striker: usize, amount: u32, cause: Cause) {
        let amount = amount.min(self.battle.missing_charge(striker));
        if amount > 0 && !self.battle.is_seized(striker) {
            self.emit(Event::Charged { striker, amount, cause });
        }
    }
}
