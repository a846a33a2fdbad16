//! How the bots spend the part of a haul that they have not packed.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Bot, best};
use crate::logic::expedition::{Run, Tempering};
use crate::logic::rng::Rng;

/// Of the temperings that need the core to be packed again, the planner tries only this many.
const REPACKINGS: usize = 4;

impl Bot {
    /// The tempering to make next, if any. `run` is packed as the bot wants it.
    pub(super) fn tempering(self, run: &Run, rng: &mut Rng) -> Option<Tempering> {
        let core = &run.core;
        let spent = run.spare_entries().into_iter().min_by_key(|&entry| core.pieces[entry].ore())?;
        let kit = core.kit();
        let mut options = Vec::new();
        for laid in &kit.laid {
            options.extend(core.room_to_temper(laid.pip).cells().map(|cell| Tempering {
                spent,
                on: laid.pip,
                cell,
            }));
        }
        match self {
            Bot::Random if rng.random() => return options.choose(rng).copied(),
            Bot::Random | Bot::Greedy => return None,
            Bot::Planner(_) => {}
        }

        let (mut tried, others): (Vec<Tempering>, Vec<Tempering>) =
            options.into_iter().partition(|option| kit.empty_sockets().contains(option.cell));
        tried.extend(others.sample(rng, REPACKINGS));
        let weighed = tried.into_iter().filter_map(|option| {
            let after = core.after_tempering(option.on, option.cell)?;
            let is_in_place = after.placed().len() == core.placed().len();
            Some((
                option,
                if is_in_place { self.worth_of_kit(&after.kit()) } else { self.worth_of_core(&after, rng) },
            ))
        });
        let (tempering, worth) = best(weighed, |&(_, worth)| worth)?;
        if worth > self.worth_of_kit(&kit) { Some(tempering) } else { None }
    }
}
