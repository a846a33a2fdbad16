//! Firing relics.

use rand::RngExt;

use super::blows::by_slot;
use super::{Battle, Deed};
use crate::logic::expedition::{BoardChange, Effect, When, Wire};
use crate::logic::gems::{Blast, Cascade, Cell, Event, Reach, Special, Trigger};
use crate::logic::grid::pos;

const MAX_HEAT: u32 = 9_999;

impl Battle {
    /// `triggers` says how often each has happened.
    pub(super) fn fire(&mut self, triggers: &[(When, u32)], cascade: &mut Cascade) {
        let wiring = self.wiring.clone();
        let mut fired = Vec::new();
        for &wire in &wiring.0 {
            let count = triggers.iter().find(|&&(when, _)| when == wire.when).map_or(0, |&(_, count)| count);
            if count > 0 && self.carry_out(wire, count, cascade) {
                fired.push(wire.slot);
            }
        }
        for &echo in wiring.0.iter().filter(|wire| wire.when == When::Echo) {
            let count = self.layout.neighbours(echo.slot).filter(|slot| fired.contains(slot)).count() as u32;
            if count > 0 {
                self.carry_out(echo, count, cascade);
            }
        }
    }

    /// Returns whether it fired.
    fn carry_out(&mut self, wire: Wire, count: u32, cascade: &mut Cascade) -> bool {
        let amount = wire.times(count);
        let place = by_slot(wire.slot);
        match wire.effect {
            Effect::Damage => self.turn.blows.push((place, amount)),
            Effect::Bash if self.hero.shield == 0 => return false,
            Effect::Bash => self.turn.blows.push((place, (self.hero.shield * amount).div_ceil(100))),
            Effect::Discharge if self.hero.charge == 0 => return false,
            Effect::Discharge => self.turn.blows.push((place, (self.hero.charge * amount).div_ceil(100))),
            Effect::Shield => self.gain_shield(amount),
            Effect::Charge => self.gain_charge(amount),
            Effect::Heal => self.hero.health = (self.hero.health + amount).min(self.hero.full_health),
            // A price never kills.
            Effect::Hurt => self.hero.health -= amount.min(self.hero.health.saturating_sub(1)),
            Effect::Delay => self.delay(amount, cascade),
            Effect::Multiply => self.turn.frenzy.push((wire.slot, amount)),
            Effect::Heat => self.heat[wire.slot] = (self.heat[wire.slot] + amount).min(MAX_HEAT),
            Effect::Change(_) if self.turn.works.contains(&wire) || self.is_over() => return false,
            Effect::Change(_) => self.turn.works.push(wire),
            // The rest act through the board's quirks, or are looked up when they matter.
            _ => {}
        }
        self.tell(Deed::Fired(wire), cascade);
        true
    }

    /// Does to the board what relics have asked for. What it returns goes off in the next round.
    pub(super) fn work(&mut self, cascade: &mut Cascade) -> Trigger {
        let mut trigger = Trigger::default();
        while let Some(&wire) = self.turn.works.get(self.turn.works_done) {
            self.turn.works_done += 1;
            if let Effect::Change(work) = wire.effect {
                trigger.blasts.extend(do_work(work, wire.times(1), cascade));
            }
        }
        trigger
    }
}

fn do_work(work: BoardChange, count: u32, cascade: &mut Cascade) -> Vec<Blast> {
    let with = |special| move |cell: Cell| Some(Cell::Gem(cell.plain_colour()?, Some(special)));
    match work {
        BoardChange::Paint(colour) => cascade.replace_random(count, |cell| {
            (cell.plain_colour()? != colour).then_some(Cell::Gem(colour, None))
        }),
        BoardChange::Bomb => cascade.replace_random(count, with(Special::Bomb)),
        BoardChange::Arrow => {
            let special = if cascade.rng.random() { Special::Row } else { Special::Column };
            cascade.replace_random(count, with(special));
        }
        BoardChange::Cleanse => cascade.lift_hazards(count),
        BoardChange::Kindle => {
            let unlit =
                cascade.board.tiles.iter().filter(|&(_, layers)| layers == 0).map(|(at, _)| at).collect();
            let cells = cascade.pick(count, unlit);
            cells.iter().for_each(|&at| cascade.board.tiles[at] = 1);
            cascade.events.push(Event::Tiled(cells));
        }
        BoardChange::Zap => {
            let cells = cascade.pick(count, cascade.board.find(|cell| cell != Cell::Hole));
            return cells.into_iter().map(|at| Blast { at, reach: Reach::Square(0), wave: 0 }).collect();
        }
        BoardChange::Beam => {
            let bounds = cascade.board.cells.bounds();
            let at = pos(bounds.width / 2, cascade.rng.random_range(0..bounds.height));
            return vec![Blast { at, reach: Reach::Rows(0), wave: 0 }];
        }
    }
    Vec::new()
}
