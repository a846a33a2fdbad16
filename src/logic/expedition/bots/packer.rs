//! How the bots pack a core: they fill it greedily in many random orders, and keep the best result.

use super::{Bot, Filler, Handicap, best};
use crate::logic::chips::Placement;
use crate::logic::expedition::fight::FIRE_DAMAGE;
use crate::logic::expedition::{Core, Effect, Kind, Kit, Law, Link, Per, Striker, TEMPER_DAMAGE, When};
use crate::logic::gems::{Colour, Special};
use crate::logic::rng::Rng;

const TRIES: u32 = 300;
/// The tries for a core that the bot is only thinking about.
const QUICK_TRIES: u32 = 60;
/// The gems of one colour that a swap clears on average, when the player goes for that colour.
const CHARGE_IN_A_SWAP: f32 = 2.0;
const DAMAGE_IN_A_SWAP: f32 = 6.0;
const SWAPS_IN_A_FIGHT: f32 = 7.0;
/// A point of shield or health is worth this much damage.
const SHIELD_WORTH: f32 = 3.0;

impl Bot {
    pub fn packing(self, core: &Core, rng: &mut Rng) -> Vec<Placement> {
        self.best_packing(core, TRIES, rng)
    }

    /// What a core would be worth once it had been packed.
    pub(super) fn worth_of_core(self, core: &Core, rng: &mut Rng) -> f32 {
        self.worth_of_kit(&core.kit_with(&self.best_packing(core, QUICK_TRIES, rng)))
    }

    fn best_packing(self, core: &Core, tries: u32, rng: &mut Rng) -> Vec<Placement> {
        let minds_neighbours = matches!(self, Bot::Planner(_)) && !self.has(Handicap::BlindToPlace);
        let filler = Filler::new(core, minds_neighbours);
        if self == Bot::Random {
            return filler.fill(rng);
        }
        let tries = (0..tries).map(|_| filler.fill(rng));
        let packings = tries.chain([core.placed().to_vec()]);
        best(packings, |placed| self.worth_of_kit(&core.kit_with(placed))).unwrap_or_default()
    }

    /// A rough estimate of the damage that an average swap and its strike would deal.
    pub(super) fn worth_of_kit(self, kit: &Kit) -> f32 {
        if self == Bot::Greedy {
            return (kit.laid.len() + kit.strikers.len()) as f32;
        }
        let bare_kit;
        let mut counted = kit;
        if self.has(Handicap::BlindToPlace) {
            let strikers = kit.laid.iter().filter(|laid| laid.relic.is_striker());
            bare_kit = Kit::new(kit.sockets, strikers.copied().collect(), Vec::new());
            counted = &bare_kit;
        }
        let (mut strikes, mut damage, mut strongest) = (0.0, 0.0, 0.0f32);
        for striker in &counted.strikers {
            let worth =
                worth_of_strike(striker, counted) * self.liking(counted.laid[striker.slot].relic.colour);
            let rate = strikes_in_a_swap(striker, counted);
            strikes += rate;
            damage += rate * worth;
            strongest = strongest.max(worth);
        }
        let most_strikes = if kit.has(Law::SecondStrike) { 1.5 } else { 1.0 };
        let mut worth = DAMAGE_IN_A_SWAP + damage * (most_strikes / strikes).min(1.0);
        if kit.is_full() {
            worth += strongest / SWAPS_IN_A_FIGHT;
        }
        for laid in &kit.laid {
            worth *= match laid.relic.kind() {
                Kind::Keystone => 1.15,
                Kind::Charm if self.has(Handicap::BlindToPlace) => 1.25,
                Kind::Striker | Kind::Charm => 1.0,
            };
        }
        worth
    }
}

/// Strikers of one colour share its gems.
fn strikes_in_a_swap(striker: &Striker, kit: &Kit) -> f32 {
    let sharers = |colour| kit.strikers.iter().filter(|other| other.colours.contains(colour)).count() as f32;
    let charge: f32 = striker.colours.iter().map(|colour| CHARGE_IN_A_SWAP / sharers(colour)).sum();
    charge / striker.cost as f32
}

/// What a well-aimed strike is worth, in damage.
fn worth_of_strike(striker: &Striker, kit: &Kit) -> f32 {
    let mut cells = (striker.shape.len() + striker.joined.len()) as f32;
    if striker.has(Effect::Mirror) {
        cells *= 1.8;
    }
    let any_striker_has = |effect| kit.strikers.iter().any(|other| other.has(effect));
    let has_fire = any_striker_has(Effect::Ignite) || kit.has(Law::SwapsIgnite);
    let has_specials =
        [Special::Bomb, Special::Row].into_iter().any(|special| any_striker_has(Effect::Leave(special)));
    let paint = striker
        .links
        .iter()
        .rfind(|link| link.effect == Effect::Paint)
        .map(|link| kit.laid[link.slot].relic.colour);
    let count = |per: Per, link: &Link| match per {
        Per::Cell => cells,
        Per::Gem if striker.has(Effect::Reverse) => 4.5,
        Per::Gem => 1.6 * cells,
        Per::GemOf(colour) => match paint {
            Some(paint) if paint == colour => cells,
            Some(_) => 0.0,
            None => 0.55 * cells,
        },
        Per::Fire if has_fire => 0.8 * cells,
        Per::Fire => 0.0,
        Per::Special if has_specials => 1.2,
        Per::Special => 0.5,
        Per::Strike => 3.5,
        Per::Ready => 0.25 * (kit.strikers.len() - 1) as f32,
        Per::Ore => 10.0,
        Per::Colour => (0.9 * cells).min(5.0),
        Per::Rim => 0.85 * cells,
        Per::Bare => 0.55 * cells,
        Per::Layer => cells,
        Per::Side => link.sides as f32,
    };
    // Besides what it deals, a strike digs and sets off cascades.
    let (mut damage, mut factor, mut other) = (cells, 1.0, cells);
    damage += (TEMPER_DAMAGE * kit.laid[striker.slot].tempers) as f32;
    for link in &striker.links {
        match link.effect {
            Effect::Damage(amount, per) => damage += amount as f32 * count(per, link),
            Effect::Bash(amount) => damage += 2.5 * amount as f32,
            Effect::Multiply(amount, when) => {
                let share_of_strikes = match when {
                    When::Always => 1.0,
                    When::First => 0.2,
                    When::Last => 0.45,
                };
                factor *= 1.0 + share_of_strikes * (amount - 1) as f32;
            }
            Effect::Heal(amount, per) => other += 2.0 * SHIELD_WORTH * amount as f32 * count(per, link),
            Effect::Paint if paint == Some(Colour::GREEN) => other += 0.6 * SHIELD_WORTH * cells,
            Effect::Shield(amount, per) => other += SHIELD_WORTH * amount as f32 * count(per, link),
            Effect::Hurt(amount) => other -= 2.0 * SHIELD_WORTH * amount as f32,
            Effect::Ignite => other += cells * FIRE_DAMAGE as f32,
            Effect::Charge(amount) => other += 3.0 * amount as f32,
            Effect::Leave(_) | Effect::Delay(_) => other += 8.0,
            _ => {}
        }
    }
    damage * factor + other
}
