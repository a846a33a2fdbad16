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
    /// Every fragment that could cover the socket `uncovered` would also have to cover the socket `taken`.
    SplitsPair { uncovered: Pos, taken: Pos },
    /// The only fragment that could cover this socket has been used elsewhere.
    OnlyFragmentUsed(Pos),
    /// No remaining fragment can cover this socket.
    UncoverableSocket(Pos),
    /// This entry of the stock must be used, but fits nowhere.
    UnplaceableFragment(usize),
}

impl Flaw {
    /// The technique that a player needs to see this flaw. Each kind of flaw has exactly one: the flaw names what
    /// has gone wrong, and the technique names the rule that the player is taught for spotting it.
    pub fn technique(&self) -> Technique {
        match self {
            Flaw::Pocket(_) => Technique::Pocket,
            Flaw::SplitsPair { .. } => Technique::Together,
            Flaw::OnlyFragmentUsed(_) => Technique::Reserved,
            Flaw::UncoverableSocket(_) => Technique::Stranded,
            Flaw::UnplaceableFragment(_) => Technique::Crowded,
        }
    }

    /// The sockets that cannot be filled because of this flaw.
    pub fn sockets(&self) -> Cells {
        match *self {
            Flaw::Pocket(region) => region,
            Flaw::SplitsPair { uncovered: socket, .. }
            | Flaw::OnlyFragmentUsed(socket)
            | Flaw::UncoverableSocket(socket) => Cells::from_iter([socket]),
            Flaw::UnplaceableFragment(_) => Cells::default(),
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
        let uncoverable_sockets = self.sockets.iter().copied().filter(|&socket| {
            state.empty_sockets.contains(socket) && !state.legal_options.intersects(self.covering(socket))
        });
        let flaws = uncoverable_sockets.map(|socket| match cause {
            Some((before, option)) => self.why_uncoverable(socket, before, option),
            None => Flaw::UncoverableSocket(socket),
        });
        if let Some(easiest) = flaws.min_by_key(Flaw::technique) {
            return Some(easiest);
        }
        if self.must_use_all_fragments {
            for (entry, &copies) in state.remaining.iter().enumerate() {
                if copies > 0 && !state.legal_options.intersects(&self.by_entry[entry]) {
                    return Some(Flaw::UnplaceableFragment(entry));
                }
            }
        }
        None
    }

    /// Why nothing covers `socket` once `option` has been played in the state `before`.
    fn why_uncoverable(&self, socket: Pos, before: &State, option: usize) -> Flaw {
        // Whether all the options that could cover the socket belong to `set`.
        let all_covers_are_in =
            |set: &BitSet| before.legal_options.intersection_is_within(self.covering(socket), set);
        let inseparable =
            self.cells(option).iter().copied().filter(|&taken| all_covers_are_in(self.covering(taken)));
        if let Some(taken) = inseparable.min_by_key(|&taken| (taken - socket).length_squared()) {
            return Flaw::SplitsPair { uncovered: socket, taken };
        }
        let entry = self.entry(option);
        if before.remaining[entry] == 1 && all_covers_are_in(&self.by_entry[entry]) {
            return Flaw::OnlyFragmentUsed(socket);
        }
        Flaw::UncoverableSocket(socket)
    }

    /// The smallest free region whose size no choice of the remaining fragments adds up to.
    fn unfillable_pocket(&self, state: &State) -> Option<Cells> {
        let regions = state.empty_sockets.regions();
        // If the stock is exactly as large as the board, a single region always has the right size.
        if self.must_use_all_fragments && regions.len() <= 1 {
            return None;
        }
        // This is the subset-sum problem. Going down through the totals uses each copy at most once.
        let area = state.empty_sockets.len();
        let mut is_a_sum = vec![false; area + 1];
        is_a_sum[0] = true;
        for (&size, &copies) in self.sizes.iter().zip(&state.remaining) {
            for _ in 0..(copies as usize).min(area / size) {
                for total in (size..=area).rev() {
                    is_a_sum[total] |= is_a_sum[total - size];
                }
            }
        }
        regions.into_iter().filter(|region| !is_a_sum[region.len()]).min_by_key(Cells::len)
    }
}
