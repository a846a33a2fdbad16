//! The ways in which a placement fails at once.

use super::Technique;
use super::table::{State, Table};
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No fragments that are left add up to the size of this region.
    Pocket(Cells),
    /// Whatever covers `left` has to cover `taken` too.
    Parted { left: Pos, taken: Pos },
    /// Only the fragment that has been used up could cover this socket.
    Robbed(Pos),
    /// Nothing left covers this socket.
    Bare(Pos),
    /// This entry must be used, and has no place.
    Homeless(usize),
}

impl Flaw {
    pub fn technique(&self) -> Technique {
        match self {
            Flaw::Pocket(_) => Technique::Pocket,
            Flaw::Parted { .. } => Technique::Together,
            Flaw::Robbed(_) => Technique::Reserved,
            Flaw::Bare(_) => Technique::Stranded,
            Flaw::Homeless(_) => Technique::Crowded,
        }
    }

    /// Those that could then not be filled.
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
    /// The flaw of `state` that is easiest to see. `cause` is the state before it, and the option that led here.
    pub fn flaw(&self, state: &State, cause: Option<(&State, usize)>) -> Option<Flaw> {
        if let Some(pocket) = self.odd_pocket(state) {
            return Some(Flaw::Pocket(pocket));
        }
        let is_bare =
            |&&socket: &&Pos| state.free.contains(socket) && !state.open.meets(self.covering(socket));
        let explain = |&socket: &Pos| {
            cause.map_or(Flaw::Bare(socket), |(before, option)| self.why_bare(socket, before, option))
        };
        let bare = self.sockets.iter().filter(is_bare).map(explain).min_by_key(Flaw::technique);
        let is_homeless = |&entry: &usize| {
            self.needs_all && state.left[entry] > 0 && !state.open.meets(&self.by_entry[entry])
        };
        bare.or_else(|| (0..state.left.len()).find(is_homeless).map(Flaw::Homeless))
    }

    fn why_bare(&self, socket: Pos, before: &State, option: usize) -> Flaw {
        let always_covers =
            |&&taken: &&Pos| before.open.shares_only(self.covering(socket), self.covering(taken));
        let nearest = self
            .cells(option)
            .iter()
            .filter(always_covers)
            .min_by_key(|&&taken| (taken - socket).length_squared());
        let entry = self.entry(option);
        if let Some(&taken) = nearest {
            Flaw::Parted { left: socket, taken }
        } else if before.left[entry] == 1
            && before.open.shares_only(self.covering(socket), &self.by_entry[entry])
        {
            Flaw::Robbed(socket)
        } else {
            Flaw::Bare(socket)
        }
    }

    fn odd_pocket(&self, state: &State) -> Option<Cells> {
        let regions = state.free.regions();
        // All that is left of the stock adds up to all that is left of the board.
        if self.needs_all && regions.len() <= 1 {
            return None;
        }
        let area = state.free.len();
        let mut is_a_sum = vec![false; area + 1];
        is_a_sum[0] = true;
        for (&size, &copies) in self.sizes.iter().zip(&state.left) {
            for _ in 0..(copies as usize).min(area / size) {
                (size..=area).rev().for_each(|total| is_a_sum[total] |= is_a_sum[total - size]);
            }
        }
        regions.into_iter().filter(|region| !is_a_sum[region.len()]).min_by_key(Cells::len)
    }
}
