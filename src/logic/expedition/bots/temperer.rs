//! How the bots spend the pieces that they have not packed.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Bot, best};
use crate::logic::expedition::{DEPTHS, Run, Tempering};
use crate::logic::rng::Rng;

/// Of the temperings that need the core to be packed again, the planner tries only this many.
const REPACKINGS: usize = 4;
/// The planner pays for a socket if the tempering then makes its core this many times as strong. In the last
/// depth any gain will do, because ore has little other use by then.
const WORTH_A_SOCKET: f32 = 1.04;

impl Bot {
    /// The tempering to make next, if any. `run` is packed as the bot wants it.
    pub(super) fn tempering(self, run: &Run, rng: &mut Rng) -> Option<Tempering> {
        let core = &run.core;
        let spent = core.loose().min_by_key(|&entry| core.pieces[entry].ore())?;
        let kit = core.kit();
        let mut options = Vec::new();
        for laid in &kit.laid {
            for cell in core.room_to_temper(laid.pip).cells() {
                options.extend([false, true].map(|buys_socket| Tempering {
                    spent,
                    on: laid.pip,
                    cell,
                    buys_socket,
                }));
            }
        }
        options.retain(|&option| run.tempered_core(option).is_ok());
        let stays_in_place =
            |option: &Tempering| option.buys_socket || kit.empty_sockets().contains(option.cell);
        let grows_a_striker =
            |option: &Tempering| kit.slot_on(option.on).is_some_and(|slot| kit.laid[slot].relic.is_striker());
        match self {
            Bot::Random if rng.random() => return options.choose(rng).copied(),
            Bot::Random => return None,
            Bot::Greedy => {
                return options.into_iter().filter(stays_in_place).filter(grows_a_striker).choose(rng);
            }
            Bot::Planner(_) => {}
        }

        let (mut tried, others): (Vec<Tempering>, Vec<Tempering>) =
            options.into_iter().partition(stays_in_place);
        tried.extend(others.sample(rng, REPACKINGS));
        let weighed = tried.into_iter().filter_map(|option| {
            let after = run.tempered_core(option).ok()?;
            let mut worth = if stays_in_place(&option) {
                self.worth_of_kit(&after.kit())
            } else {
                self.worth_of_core(&after, rng)
            };
            if option.buys_socket && run.depth + 1 < DEPTHS {
                worth /= WORTH_A_SOCKET;
            }
            Some((option, worth))
        });
        let (tempering, worth) = best(weighed, |&(_, worth)| worth)?;
        if worth > self.worth_of_kit(&kit) { Some(tempering) } else { None }
    }
}
