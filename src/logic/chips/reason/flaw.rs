//! Flaws: the reasons why a position cannot be finished that a player can see without looking ahead.

use super::Technique;
use super::bit_set::BitSet;
use super::table::{State, Table};
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No choice of the remaining fragments adds up to the size of this region.
    Pocket(Cells),
    /// Every fragment that could cover the socket `left` would also have to cover the socket `taken`.
    Parted { left: Pos, taken: Pos },
    /// The only fragment that could cover this socket has been used elsewhere.
    Robbed(Pos),
    /// No remaining fragment can cover this socket.
    Bare(Pos),
    /// This entry of the stock must be used, but fits nowhere.
    Homeless(usize),
}

impl Flaw {
    /// The technique that a player needs to see this flaw.
    pub fn technique(&self) -> Technique {
        match self {
            Flaw::Pocket(_) => Technique::Pocket,
            Flaw::Parted { .. } => Technique::Together,
            Flaw::Robbed(_) => Technique::Reserved,
            Flaw::Bare(_) => Technique::Stranded,
            Flaw::Homeless(_) => Technique::Crowded,
        }
    }

    /// The sockets that cannot be filled because of this flaw.
    pub fn sockets(&self) -> Cells {
        match *self {
            Flaw::Pocket(region) => region,
            Flaw::Parted { left: socket, .. } | Flaw::Robbed(socket) | Flaw::Bare(socket) => {
                Cells::from_iter([socket])
            }
            Flaw::Homeless(_) => Cells::default(),
        }
    }
}

impl Table {
    /// The flaw of `state` that is easiest to see, if it has any. `cause` is the previous state and the
    /// option that was played in it. With that, a socket that nothing covers can get a more exact reason.
    pub fn flaw(&self, state: &State, cause: Option<(&State, usize)>) -> Option<Flaw> {
        if let Some(pocket) = self.unfillable_pocket(state) {
            return Some(Flaw::Pocket(pocket));
        }
        let bare_sockets =
            self.sockets.iter().copied().filter(|&socket| {
                state.free.contains(socket) && !state.open.intersects(self.covering(socket))
            });
        let flaws = bare_sockets.map(|socket| match cause {
            Some((before, option)) => self.why_bare(socket, before, option),
            None => Flaw::Bare(socket),
        });
        if let Some(easiest) = flaws.min_by_key(Flaw::technique) {
            return Some(easiest);
        }
        if self.needs_all {
            for (entry, &copies) in state.left.iter().enumerate() {
                if copies > 0 && !state.open.intersects(&self.by_entry[entry]) {
                    return Some(Flaw::Homeless(entry));
                }
            }
        }
        None
    }

    /// Why nothing covers `socket` once `option` has been played in the state `before`.
    fn why_bare(&self, socket: Pos, before: &State, option: usize) -> Flaw {
        // Whether all the options that could cover the socket belong to `set`.
        let all_covers_are_in = |set: &BitSet| before.open.intersection_is_within(self.covering(socket), set);
        let inseparable =
            self.cells(option).iter().copied().filter(|&taken| all_covers_are_in(self.covering(taken)));
        if let Some(taken) = inseparable.min_by_key(|&taken| (taken - socket).length_squared()) {
            return Flaw::Parted { left: socket, taken };
        }
        let entry = self.entry(option);
        if before.left[entry] == 1 && all_covers_are_in(&self.by_entry[entry]) {
            return Flaw::Robbed(socket);
        }
        Flaw::Bare(socket)
    }

    /// The smallest free region whose size no choice of the remaining fragments adds up to.
    fn unfillable_pocket(&self, state: &State) -> Option<Cells> {
        let regions = state.free.regions();
        // If the stock is exactly as large as the board, a single region always has the right size.
        if self.needs_all && regions.len() <= 1 {
            return None;
        }
        // This is the subset-sum problem. Going down through the totals uses each copy at most once.
        let area = state.free.len();
        let mut is_a_sum = vec![false; area + 1];
        is_a_sum[0] = true;
        for (&size, &copies) in self.sizes.iter().zip(&state.left) {
            for _ in 0..(copies as usize).min(area / size) {
                for total in (size..=area).rev() {
                    is_a_sum[total] |= is_a_sum[total - size];
                }
            }
        }
        regions.into_iter().filter(|region| !is_a_sum[region.len()]).min_by_key(Cells::len)
    }
}
