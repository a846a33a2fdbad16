//! The cores that a run can start with, which are the rows of cores.tsv, and the feats that earn them.

use std::sync::LazyLock;

use super::{Event, Law, Relic, Run, table};
use crate::logic::chips::Cells;
use crate::logic::grid::pos;

static DESIGNS: LazyLock<Vec<Design>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/cores.tsv")), Design::read)
});

#[derive(Debug)]
pub struct Design {
    pub id: &'static str,
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    pub sockets: Cells,
    pub health: u32,
    /// The starting relics. A crafted tool can take the place of the second.
    pub relics: [&'static Relic; 2],
    pub law: Law,
    /// What earns it. Every player has a design that needs no feat.
    pub feat: Option<Feat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// Hold this much shield at once.
    Shield(u32),
    /// Dig out three relics whole in one fight.
    DigAll,
    /// Deal this much with one strike.
    Strike(u32),
    /// Beat a guardian with only one striker on the core.
    LoneStriker,
}

impl Design {
    pub fn all() -> &'static [Design] {
        &DESIGNS
    }

    fn read([id, name, picture, health, relics, law, feat]: [&'static str; 7]) -> Option<Design> {
        let (first, second) = relics.split_once(' ')?;
        Some(Design {
            id,
            name,
            // The core starts clear of the frame's edge, so that it can grow on every side.
            sockets: Cells::from_picture(picture).shifted(pos(1, 1)),
            health: health.parse().ok()?,
            relics: [Relic::find(first)?, Relic::find(second)?],
            law: Law::read(law)?,
            feat: table::list(feat, ';', Feat::read)?.pop(),
        })
    }
}

impl Feat {
    fn read(text: &str) -> Option<Feat> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("shield", amount) => Feat::Shield(amount.parse().ok()?),
            ("strike", amount) => Feat::Strike(amount.parse().ok()?),
            ("dig-all", "") => Feat::DigAll,
            ("lone-striker", "") => Feat::LoneStriker,
            _ => return None,
        })
    }

    /// Whether the feat is done, now that a command has caused `events` in `run`.
    pub(super) fn is_done(self, run: &Run, events: &[Event]) -> bool {
        let battle = run.fight().map(|fight| &fight.battle);
        match self {
            Feat::Shield(amount) => battle.is_some_and(|battle| battle.shield >= amount),
            Feat::DigAll => battle
                .is_some_and(|battle| battle.floor.buried.len() >= 3 && battle.floor.covered().is_empty()),
            Feat::Strike(amount) => run.best_strike.is_some_and(|best| best.damage >= amount),
            Feat::LoneStriker => {
                events.iter().any(Event::is_guardian_beaten) && run.core.kit().strikers.len() == 1
            }
        }
    }
}
