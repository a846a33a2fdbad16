//! One enemy in a fight: its health, and where it is in its cycle.

use super::Event;
use crate::logic::expedition::{Act, Foe, Intent, Law, Room, RoomKind};

/// Each time that an enemy finishes its cycle, its hits grow by this much, so that stalling never pays for long.
pub const GROWTH: u32 = 2;
/// An elite has this percentage of its foe's usual health, and its hits are harder.
const ELITE_HEALTH_PERCENT: u32 = 130;
const ELITE_MIGHT: u32 = 2;
/// Growth stops here, long after a hit has become deadly.
pub const MOST_MIGHT: u32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub foe: &'static Foe,
    pub health: u32,
    pub full_health: u32,
    /// What is added to each [`Act::Hit`].
    pub might: u32,
    /// Whether a guardian has changed to its second cycle.
    pub is_enraged: bool,
    /// The index of the present announcement in the cycle.
    pub step: usize,
    /// The swaps until it acts.
    pub countdown: u32,
    /// Whether the present announcement has been delayed. Once is the limit, so the enemy always gets its turn.
    pub is_delayed: bool,
    /// The damage that it has taken since the announcement.
    pub wounds: u32,
}

impl Enemy {
    pub fn new(room: Room, laws: &[Law]) -> Enemy {
        let mut enemy = Enemy::plain(room.foe);
        if laws.contains(&Law::HardHits) {
            enemy.might += Law::HardHits.amount();
        }
        if room.kind == RoomKind::Elite {
            enemy.health = enemy.health * ELITE_HEALTH_PERCENT / 100;
            enemy.full_health = enemy.health;
            enemy.might += ELITE_MIGHT;
        }
        enemy
    }

    /// The foe just as its table has it.
    pub fn plain(foe: &'static Foe) -> Enemy {
        Enemy {
            foe,
            health: foe.health,
            full_health: foe.health,
            might: 0,
            is_enraged: false,
            step: 0,
            countdown: foe.cycle[0].swaps,
            is_delayed: false,
            wounds: 0,
        }
    }

    pub fn cycle(&self) -> &'static [Intent] {
        if self.is_enraged { &self.foe.second_cycle } else { &self.foe.cycle }
    }

    pub fn intent(&self) -> &'static Intent {
        &self.cycle()[self.step]
    }

    /// The acts that it has announced.
    pub fn acts(&self) -> impl Iterator<Item = Act> + use<> {
        self.intent().acts.iter().copied()
    }

    pub fn has_announced(&self, act: Act) -> bool {
        self.intent().acts.contains(&act)
    }

    /// The damage that is still needed to call off its hit, if that can be done.
    pub fn damage_to_stop(&self) -> Option<u32> {
        self.acts().find_map(|act| match act {
            Act::Fragile(damage) => Some(damage.saturating_sub(self.wounds)),
            _ => None,
        })
    }

    /// The picks that it leaves, if it is a dummy that falls when its countdown runs out.
    pub fn picks_on_crumbling(&self) -> Option<u32> {
        self.acts().find_map(|act| if let Act::Crumble(picks) = act { Some(picks) } else { None })
    }

    /// What its line of three hits for, if it plays tic-tac-toe.
    pub fn wager(&self) -> Option<u32> {
        self.acts().find_map(|act| if let Act::Wager(damage) = act { Some(damage) } else { None })
    }

    /// What the player's line of three deals to it.
    pub fn damage_of_a_line(&self) -> u32 {
        self.full_health / 5
    }

    /// The announcement that follows the present one. A guardian changes its cycle only here, so nothing that
    /// it has announced is ever taken back.
    pub(super) fn next_announcement(&self) -> Event {
        let becomes_enraged =
            self.foe.is_guardian() && !self.is_enraged && 2 * self.health <= self.full_health;
        let has_finished_cycle = self.step + 1 == self.cycle().len();
        Event::Announced {
            step: if becomes_enraged || has_finished_cycle { 0 } else { self.step + 1 },
            is_enraged: self.is_enraged || becomes_enraged,
            might: if has_finished_cycle { (self.might + GROWTH).min(MOST_MIGHT) } else { self.might },
        }
    }
}
