//! The enemy's turn.

use super::{Battle, Deed};
use crate::logic::expedition::{Act, Effect, Mask, When};
use crate::logic::gems::{Cascade, Counter};

/// For one that burns out, before the enemy's strength.
pub const FUSE_DAMAGE: u32 = 9;

impl Battle {
    /// A tool takes no move, but can still stop the enemy or make it change.
    pub(super) fn answer(&mut self, cascade: &mut Cascade) {
        if self.turn.is_swap {
            self.suffer_the_board(cascade);
        }
        if self.hero.health == 0 {
            return;
        } else if self.enemy.is_due_to_change() {
            self.tell(Deed::Changed, cascade);
            self.enemy.change();
        } else if self.enemy.left_to_stop() == Some(0) {
            self.tell(Deed::Stopped, cascade);
            self.enemy.move_on();
        } else {
            self.enemy.countdown = self.enemy.countdown.saturating_sub(self.turn.is_swap.into());
            cascade.emit_counter(Counter::Countdown, self.enemy.countdown);
            if self.enemy.countdown > 0 {
                return;
            }
            self.act(cascade);
            self.enemy.move_on();
        }
        self.take_aim(cascade);
        self.tell(Deed::Announced, cascade);
    }

    fn suffer_the_board(&mut self, cascade: &mut Cascade) {
        if let Some(spikes) = self.spikes().filter(|_| self.turn.has_wounded) {
            self.hurt(self.felt(spikes), true, cascade);
        }
        let burnt_out = cascade.burn_fuses();
        if burnt_out > 0 {
            self.hurt(self.felt(burnt_out * self.enemy.strength(FUSE_DAMAGE)), true, cascade);
        }
        if !self.turn.has_broken_slag {
            cascade.spread_slag();
        }
    }

    pub fn spikes(&self) -> Option<u32> {
        self.enemy.acts().find_map(|act| if let Act::Spiked(amount) = act { Some(amount) } else { None })
    }

    /// What a blow comes to, with the price of any relic that makes the player frail.
    pub fn felt(&self, damage: u32) -> u32 {
        damage * (100 + self.wiring.total(Effect::Frailty)) / 100
    }

    fn act(&mut self, cascade: &mut Cascade) {
        self.tell(Deed::WindsUp, cascade);
        let blow = self.felt(self.enemy.blow(&cascade.board));
        let is_blocked = blow > 0 && blow <= self.hero.shield;
        if blow > 0 {
            self.hurt(blow, true, cascade);
        }
        let stopped_before = self.jammed | self.cracked;
        self.jammed = Mask::NONE;
        for act in self.enemy.clone().acts() {
            match act {
                Act::Pierce(amount) => self.hurt(self.felt(amount), false, cascade),
                Act::Drop(hazard, count) => cascade.drop_hazards(hazard, count),
                Act::Heal(amount) => {
                    self.enemy.health = (self.enemy.health + amount).min(self.enemy.full_health)
                }
                Act::Drain(amount) => self.hero.charge = self.hero.charge.saturating_sub(amount),
                Act::Jam if !is_blocked => self.jammed = self.threatened(),
                Act::Crack if !is_blocked => self.cracked = self.cracked | self.threatened(),
                _ => {}
            }
        }
        self.hero.shield = self.hero.shield * self.wiring.total(Effect::Keep).min(100) / 100;
        if (self.jammed | self.cracked).meets(!stopped_before) {
            self.tell(Deed::Sabotaged, cascade);
        }
        self.rewire(&mut cascade.board);
        if is_blocked {
            self.fire(&[(When::Block, 1)], cascade);
            self.land(cascade);
        }
    }

    fn hurt(&mut self, damage: u32, meets_shield: bool, cascade: &mut Cascade) {
        let blocked = if meets_shield { damage.min(self.hero.shield) } else { 0 };
        self.hero.shield -= blocked;
        self.hero.health = self.hero.health.saturating_sub(damage - blocked);
        self.tell(Deed::Hurt { damage: damage - blocked, blocked }, cascade);
        self.report(cascade);
    }

    pub(super) fn take_aim(&mut self, cascade: &mut Cascade) {
        let working = self.layout.laid.iter().filter(|laid| !laid.cells.meets(self.cracked));
        let sockets = working.flat_map(|laid| laid.cells.cells()).collect();
        self.enemy.aim = cascade.pick(1, sockets).pop().unwrap_or_default();
    }

    /// The sockets that the enemy has announced it will jam or crack.
    pub fn threatened(&self) -> Mask {
        let sockets = if self.enemy.has(Act::Jam) {
            Mask::row(self.enemy.aim.y)
        } else {
            Mask::of(self.enemy.has(Act::Crack).then_some(self.enemy.aim))
        };
        sockets & self.layout.sockets
    }
}
