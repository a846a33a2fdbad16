//! The Workshop in the save.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::placements::{HistoryRecord, flatten, unflatten};
use super::{map_of, require};
use crate::logic::chips::{Position, Shape, Stats};
use crate::logic::workshop::{Bench, Blueprint, MAX_STOCK, Owned, Rarity, Workshop};

#[derive(SerJson, DeJson)]
pub struct Record {
    seed: u32,
    /// Each is a shape, a rarity and four stats, with spaces between: `#@/.# 1 9 0 3 0`.
    stock: Vec<String>,
    benches: BTreeMap<String, BenchRecord>,
    undo: Option<(String, HistoryRecord)>,
    ledger: BTreeMap<String, u32>,
}

#[derive(SerJson, DeJson)]
struct BenchRecord {
    placed: Vec<u32>,
    last_full: Vec<u32>,
    crafted: bool,
}

impl Record {
    pub fn of(workshop: &Workshop) -> Record {
        let bench = |blueprint: Blueprint| {
            let Bench { placed, last_full, crafted } = workshop.bench(blueprint);
            (
                blueprint.id().into(),
                BenchRecord { placed: flatten(placed), last_full: flatten(last_full), crafted: *crafted },
            )
        };
        Record {
            seed: workshop.seed,
            stock: workshop.stock.iter().map(write_fragment).collect(),
            benches: map_of(Blueprint::all().map(bench)),
            undo: workshop
                .undo
                .as_ref()
                .map(|(blueprint, history)| (blueprint.id().into(), HistoryRecord::of(history))),
            ledger: workshop.ledger.clone(),
        }
    }

    pub fn restore(self) -> Option<Workshop> {
        require(self.stock.len() <= MAX_STOCK)?;
        let stock = self.stock.iter().map(|text| read_fragment(text)).collect::<Option<_>>()?;
        let mut workshop = Workshop { stock, ledger: self.ledger, ..Workshop::new(self.seed) };
        for (id, bench) in &self.benches {
            let blueprint = Blueprint::from_id(id)?;
            let (placed, last_full) = (unflatten(&bench.placed)?, unflatten(&bench.last_full)?);
            // The level holds only what no earlier board uses, so no fragment can lie on two.
            Position::new(&workshop.level(blueprint), &placed).ok()?;
            require(last_full.iter().all(|placement| placement.entry < workshop.stock.len()))?;
            workshop.benches[blueprint.index()] = Bench { placed, last_full, crafted: bench.crafted };
        }
        if let Some((id, history)) = &self.undo {
            let blueprint = Blueprint::from_id(id)?;
            let history = history.restore(&workshop.level(blueprint))?;
            require(*history.now() == workshop.bench(blueprint).placed)?;
            workshop.undo = Some((blueprint, history));
        }
        Some(workshop)
    }
}

fn write_fragment(fragment: &Owned) -> String {
    let [power, stamina, charge, luck] = fragment.stats.0;
    format!(
        "{} {} {power} {stamina} {charge} {luck}",
        fragment.shape.picture().join("/"),
        fragment.rarity as u32
    )
}

fn read_fragment(text: &str) -> Option<Owned> {
    let (picture, numbers) = text.split_once(' ')?;
    let numbers: Vec<u32> = numbers.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let &[rarity, power, stamina, charge, luck] = &numbers[..] else { return None };
    let (shape, rarity) = (Shape::from_picture(picture)?, *Rarity::ALL.get(rarity as usize)?);
    Some(Owned { shape, rarity, stats: Stats([power, stamina, charge, luck]) }).filter(Owned::is_possible)
}
