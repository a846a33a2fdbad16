//! Checks a year of daily forges: what the bot digs and deals, and how much is lost by playing carelessly.

use std::collections::BTreeSet;

use gridforge::internals::logic::expedition::{Bout, Phase};
use gridforge::internals::logic::forge::tests::{numbered, play};
use gridforge::internals::logic::forge::{Forge, find_par};
use gridforge::internals::logic::search::finish;

use crate::{report, timed};

const DAYS: u32 = 365;
/// A careless player's result is the mean of this many tries.
const TRIES: u32 = 5;

/// Prints the least, the tenth percentile, the median, the ninetieth percentile and the greatest of `values`.
fn spread(name: &str, mut values: Vec<u32>) {
    values.sort();
    let at = |percent: usize| values[(values.len() - 1) * percent / 100];
    println!("{name}: least {}, 10% {}, median {}, 90% {}, most {}", at(0), at(10), at(50), at(90), at(100));
}

/// The core as its coloured squares would show it.
fn squares(bout: &Bout) -> Vec<Option<u8>> {
    let kit = bout.core.kit();
    Forge::CORE.cells().map(|cell| kit.slot_on(cell).map(|slot| kit.laid[slot].relic.colour.0)).collect()
}

pub fn a_year() {
    let forges: Vec<Forge> = (1..=DAYS).map(numbered).collect();
    let bouts: Vec<Bout> = forges.iter().map(|&forge| play(forge, &[], 0)).collect();
    let each = |measure: fn(&Bout) -> usize| bouts.iter().map(|bout| measure(bout) as u32).collect();
    spread(
        "relics buried",
        forges.iter().map(|forge| forge.begin().fight.battle.floor.buried.len() as u32).collect(),
    );
    spread("relics packed", each(|bout| bout.core.placed().len()));
    spread("strikers packed", each(|bout| bout.core.kit().strikers.len()));
    spread("empty sockets", each(|bout| bout.core.kit().empty_sockets().count() as usize));
    spread("strikes", each(|bout| bout.fight.battle.all_strikes as usize));
    spread("par", each(|bout| bout.damage() as usize));

    for phases in [&Phase::ALL[..], &[Phase::Digging], &[Phase::Packing], &[Phase::Striking]] {
        let mut percentages = Vec::new();
        for (&forge, bout) in forges.iter().zip(&bouts) {
            let total: u32 = (0..TRIES).map(|seed| play(forge, phases, seed).damage()).sum();
            percentages.push(100 * total / (TRIES * bout.damage()));
        }
        let days_level = percentages.iter().filter(|&&percentage| percentage >= 100).count();
        spread(
            &format!("careless in {phases:?} ({days_level} days at par), as a percentage of par"),
            percentages,
        );
    }

    let ids = |forge: &Forge| -> BTreeSet<&str> {
        forge.begin().fight.battle.floor.buried.iter().map(|buried| buried.relic.id).collect()
    };
    println!("different sets of relics: {}", forges.iter().map(ids).collect::<BTreeSet<_>>().len());
    let is_alike =
        |&(&forge, bout): &(&Forge, &Bout)| squares(&play(forge, &[Phase::Packing], 0)) == squares(bout);
    println!(
        "days on which two packings of one haul look alike: {}",
        forges.iter().zip(&bouts).filter(is_alike).count()
    );
    let time = |&forge: &Forge| timed(|| finish(async |meter| find_par(meter, forge).await));
    report("finding a par", forges.iter().map(time).collect());
}
