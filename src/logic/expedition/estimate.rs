//! Roughly what a core gives in an average swap. The packing screen shows it, and the planner packs by it.

use super::{BoardChange, Effect, FIRE_DAMAGE, GEM_CHARGE, GEM_DAMAGE, GEM_SHIELD, When, Wire, Wiring};
use crate::logic::gems::Colour;

/// How long heat has to build up, on average over a fight.
const SWAPS_OF_HEAT: f32 = 6.0;
const SWAPS_A_FIGHT: f32 = 13.0;
const CHARGE_A_TOOL: f32 = 75.0;
const DAMAGE_A_TOOL: f32 = 38.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub damage: f32,
    pub shield: f32,
    pub charge: f32,
    /// Health won or lost in other ways.
    pub health: f32,
}

/// How often things happen in a swap.
#[derive(Clone, Copy)]
struct Rates {
    gems: [f32; 6],
    fours: f32,
    blasts: f32,
    cascades: f32,
    tools: f32,
}

impl Rates {
    const PLAIN: Rates = Rates { gems: [1.0; 6], fours: 0.35, blasts: 0.3, cascades: 0.7, tools: 0.2 };

    fn of(&self, when: When) -> f32 {
        match when {
            When::Always | When::Swap => 1.0,
            When::Start | When::Victory => 1.0 / SWAPS_A_FIGHT,
            When::Gem(colour) => self.gems.get(usize::from(colour.0)).copied().unwrap_or(0.0),
            When::Four => self.fours,
            When::Blast => self.blasts,
            When::Arrow => 0.7 * self.blasts,
            When::Bomb => 0.25 * self.blasts,
            When::Cascade => self.cascades,
            When::Tool => self.tools,
            When::Block => 0.13,
            When::Echo => 1.5,
        }
    }

    /// So many more gems are cleared, which also brings cascades.
    fn stir(&mut self, gems: f32) {
        self.gems.iter_mut().for_each(|rate| *rate += 0.22 * gems);
        self.cascades += 0.08 * gems;
        self.fours += 0.02 * gems;
        self.blasts += 0.03 * gems;
    }

    fn reshape(&mut self, wire: &Wire) {
        let often = Rates::PLAIN.of(wire.when).min(1.0);
        let amount = often * wire.power as f32 / 100.0;
        match wire.effect {
            Effect::Explode => self.stir(5.0 * often),
            Effect::Widen => self.stir(18.0 * often),
            Effect::Cross | Effect::Change(BoardChange::Beam) => self.stir(5.0 * often),
            Effect::Diagonals => self.stir(2.5),
            Effect::Change(BoardChange::Zap) => self.stir(amount),
            Effect::Change(BoardChange::Bomb | BoardChange::Arrow) => {
                self.blasts += amount;
                self.stir(6.0 * amount);
            }
            Effect::Favour(colour) => self.lean(colour, 0.6),
            Effect::Change(BoardChange::Paint(colour)) => self.lean(colour, 0.7 * amount),
            _ => {}
        }
    }

    fn lean(&mut self, colour: Colour, gems: f32) {
        self.gems.iter_mut().for_each(|rate| *rate -= 0.13 * gems);
        self.gems[usize::from(colour.0) % 6] += gems;
        self.stir(0.5 * gems);
    }
}

impl Estimate {
    pub fn of(wiring: &Wiring) -> Estimate {
        let mut rates = Rates::PLAIN;
        wiring.0.iter().for_each(|wire| rates.reshape(wire));
        // A player goes for the colour that pays best.
        let pay = |colour: &u8| {
            wiring
                .0
                .iter()
                .filter(|wire| wire.when == When::Gem(Colour(*colour)))
                .map(|wire| wire.power)
                .sum::<u32>()
        };
        rates.gems[usize::from((0..6).rev().max_by_key(pay).unwrap_or(0))] += 0.8;

        let total = |effect: Effect, rates: &Rates| -> f32 {
            let wires = wiring.0.iter().filter(|wire| wire.effect == effect);
            wires.map(|wire| rates.of(wire.when) * wire.power as f32 / 100.0).sum()
        };
        let [red, orange, yellow, green, blue, purple] = rates.gems;
        let charge = blue * GEM_CHARGE as f32 + total(Effect::Charge, &rates);
        rates.tools = charge / CHARGE_A_TOOL * (1.0 + total(Effect::Thrift, &rates) / 100.0);
        let shield = green * GEM_SHIELD as f32 + total(Effect::Shield, &rates);
        let kept = 1.0 + total(Effect::Keep, &rates) / 100.0;

        let mut damage = (red + orange + yellow + purple) * GEM_DAMAGE as f32 + rates.tools * DAMAGE_A_TOOL;
        damage += total(Effect::Damage, &rates);
        damage += total(Effect::Bash, &rates) / 100.0 * 2.0 * shield * kept;
        damage += total(Effect::Discharge, &rates) / 100.0 * 0.6 * CHARGE_A_TOOL;
        damage += total(Effect::Change(BoardChange::Kindle), &rates) * 0.6 * FIRE_DAMAGE as f32;
        for wire in &wiring.0 {
            let percent = rates.of(wire.when) * wire.power as f32 / 100.0;
            match wire.effect {
                Effect::Multiply => damage *= 1.0 + percent / 100.0,
                Effect::Heat => damage *= 1.0 + percent * SWAPS_OF_HEAT / 100.0,
                _ => {}
            }
        }
        let relief =
            3.0 * total(Effect::Delay, &rates) + 0.3 * total(Effect::Change(BoardChange::Cleanse), &rates);
        let price = total(Effect::Hurt, &rates) + 0.04 * total(Effect::Frailty, &rates);
        let health = total(Effect::Heal, &rates) + relief + 0.2 * shield * (kept - 1.0) - price;
        Estimate { damage, shield, charge, health }
    }
}
