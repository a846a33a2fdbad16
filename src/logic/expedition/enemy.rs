//! One enemy in a fight: how strong it is, and where it stands in its cycle.

use super::{Act, Foe, Intent, Room, RoomKind, STEPS, Setup};
use crate::logic::gems::Board;
use crate::logic::grid::Pos;

/// What each finished cycle adds to its blows.
pub const GROWTH_PERCENT: u32 = 10;
/// For each depth, in percent.
const HEALTH: [u32; 3] = [100, 280, 520];
const MIGHT: [u32; 3] = [100, 110, 117];
/// For each step of a depth, the guardian's last.
const ALONG: [u32; STEPS + 1] = [90, 110, 125, 135, 145, 102];

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub foe: &'static Foe,
    pub health: u32,
    pub full_health: u32,
    /// The strength of its blows in its first cycle, in percent.
    pub might: u32,
    pub cycles: u32,
    pub step: u32,
    pub is_enraged: bool,
    // The rest are of what it has announced.
    pub countdown: u32,
    /// Whether a line of four has put it off already.
    pub is_delayed: bool,
    pub wounds: u32,
    /// The socket that it would crack, or whose row it would jam.
    pub aim: Pos,
}

impl Enemy {
    pub fn new(room: Room, depth: u32, step: u32, setup: &Setup) -> Enemy {
        let (health, might) = match room.kind {
            RoomKind::Elite => (140, 120),
            _ => (100, 100),
        };
        // The first fight of all is short, since the core has one relic.
        let along = if depth + step == 0 { 50 } else { ALONG[step as usize] };
        let percentages = [HEALTH[depth as usize], health, along, setup.enemy_health_percent(room.kind)];
        let health = percentages.iter().fold(room.foe.health, |health, percent| health * percent / 100);
        Enemy {
            foe: room.foe,
            health,
            full_health: health,
            might: MIGHT[depth as usize] * might * setup.enemy_might_percent() / 10_000,
            cycles: 0,
            step: 0,
            is_enraged: false,
            countdown: room.foe.cycle[0].moves,
            is_delayed: false,
            wounds: 0,
            aim: Pos::default(),
        }
    }

    pub fn cycle(&self) -> &'static [Intent] {
        if self.is_enraged && self.foe.is_guardian() { &self.foe.second_cycle } else { &self.foe.cycle }
    }

    pub fn intent(&self) -> &'static Intent {
        &self.cycle()[self.step as usize % self.cycle().len()]
    }

    /// What it has announced, with the numbers that hold now.
    pub fn acts(&self) -> impl Iterator<Item = Act> {
        self.intent().acts.iter().map(|&act| self.scaled(act))
    }

    pub fn scaled(&self, act: Act) -> Act {
        // These grow as its health does.
        let toughness = |amount: u32| amount * self.full_health / self.foe.health;
        match act {
            Act::Hit(amount) => Act::Hit(self.strength(amount)),
            Act::Pierce(amount) => Act::Pierce(self.strength(amount)),
            Act::HitForEach(hazard, amount) => Act::HitForEach(hazard, self.strength(amount)),
            Act::Spiked(amount) => Act::Spiked(self.strength(amount)),
            Act::Heal(amount) => Act::Heal(toughness(amount)),
            Act::Fragile(amount) => Act::Fragile(toughness(amount)),
            other => other,
        }
    }

    pub fn strength(&self, amount: u32) -> u32 {
        let percent = u64::from(self.might) * u64::from(100 + GROWTH_PERCENT * self.cycles);
        (u64::from(amount) * percent / 10_000).min(9_999) as u32
    }

    /// The hit that a shield could stop, were it to land on `board` as it is.
    pub fn blow(&self, board: &Board) -> u32 {
        let share = |act| match act {
            Act::Hit(amount) => amount,
            Act::HitForEach(hazard, amount) => amount * hazard.count_on(board),
            _ => 0,
        };
        self.acts().map(share).sum()
    }

    /// The damage that would still stop what it has announced, if any would.
    pub fn left_to_stop(&self) -> Option<u32> {
        self.acts().find_map(|act| match act {
            Act::Fragile(amount) => Some(amount.saturating_sub(self.wounds)),
            _ => None,
        })
    }

    pub fn has(&self, act: Act) -> bool {
        self.intent().acts.contains(&act)
    }

    /// Returns the damage, as its stance leaves it.
    pub fn wound(&mut self, damage: u32) -> u32 {
        let damage = if self.has(Act::Exposed) {
            2 * damage
        } else if self.has(Act::Hardened) {
            damage / 2
        } else {
            damage
        };
        self.health = self.health.saturating_sub(damage);
        self.wounds = self.wounds.saturating_add(damage);
        damage
    }

    pub fn is_due_to_change(&self) -> bool {
        self.foe.is_guardian() && !self.is_enraged && 2 * self.health <= self.full_health
    }

    pub fn change(&mut self) {
        self.is_enraged = true;
        self.announce(0);
    }

    pub fn move_on(&mut self) {
        let next = (self.step + 1) % self.cycle().len() as u32;
        self.cycles = (self.cycles + u32::from(next == 0)).min(999);
        self.announce(next);
    }

    fn announce(&mut self, step: u32) {
        self.step = step;
        self.countdown = self.intent().moves;
        self.is_delayed = false;
        self.wounds = 0;
    }
}
