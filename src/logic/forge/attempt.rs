//! A player's attempts at the forges. Each is one record, which holds everything that they have done on that day.

use super::{Forge, Par};
use crate::logic::expedition::Bout;

/// How many finished attempts are kept, with their cores. Today keeps the result of every day by itself.
const KEPT_ATTEMPTS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub forge: Forge,
    /// The damage that the bot has dealt.
    pub par: u32,
    /// The bout that counts. It is `None` if the day's result is older than the attempts that are kept.
    pub first: Option<Bout>,
    pub later: Option<Later>,
}

/// A bout after the one that counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Later {
    pub bout: Bout,
    /// Whether the bot plays it, to show how it scored the par. Otherwise the player is practising.
    pub is_by_bot: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempts {
    /// The attempt that was begun last comes last.
    pub list: Vec<Attempt>,
}

impl Attempt {
    /// The bout that was begun last.
    pub fn bout(&self) -> Option<&Bout> {
        self.later.as_ref().map(|later| &later.bout).or(self.first.as_ref())
    }

    pub fn bout_mut(&mut self) -> Option<&mut Bout> {
        self.later.as_mut().map(|later| &mut later.bout).or(self.first.as_mut())
    }

    /// Whether the bout that counts has yet to end.
    pub fn is_under_way(&self) -> bool {
        self.first.as_ref().is_some_and(|bout| !bout.is_over())
    }

    /// Three stars are for reaching the par.
    pub fn stars_for(&self, damage: u32) -> u32 {
        if damage >= self.par {
            3
        } else if damage >= Par::of(self).for_two_stars() {
            2
        } else {
            1
        }
    }
}

impl Attempts {
    pub fn get(&self, forge: Forge) -> Option<&Attempt> {
        self.list.iter().find(|attempt| attempt.forge == forge)
    }

    pub fn get_mut(&mut self, forge: Forge) -> Option<&mut Attempt> {
        self.list.iter_mut().find(|attempt| attempt.forge == forge)
    }

    /// The attempt at the forge that `par` belongs to. It is added if there is none.
    pub fn open(&mut self, par: Par) -> &mut Attempt {
        let Par { forge, damage } = par;
        let index = self.list.iter().position(|attempt| attempt.forge == forge).unwrap_or_else(|| {
            self.make_room();
            self.list.push(Attempt { forge, par: damage, first: None, later: None });
            self.list.len() - 1
        });
        &mut self.list[index]
    }

    /// Drops what is over and would only make the save grow. A bout that counts and is under way always stays.
    fn make_room(&mut self) {
        let mut finished = self.list.iter().filter(|attempt| !attempt.is_under_way()).count();
        self.list.retain_mut(|attempt| {
            attempt.later.take_if(|later| later.is_by_bot || later.bout.is_over());
            let is_dropped = !attempt.is_under_way() && finished >= KEPT_ATTEMPTS;
            if is_dropped {
                finished -= 1;
            }
            !is_dropped
        });
    }
}
