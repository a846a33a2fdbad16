//! Reasons, quick to find and to show, why a board cannot be filled.

use super::catalogue::Kind;
use crate::logic::chips::Cells;
use crate::logic::search::Meter;

/// The sockets that no fragment can cover.
pub async fn uncovered(meter: &Meter, kinds: &[Kind], free: Cells) -> Cells {
    let mut bare = free;
    for places in kinds.iter().rev().flat_map(|kind| &kind.places) {
        let (outline, spots) = (places.outline, places.spots_within(free));
        bare = outline.cells().iter().fold(bare, |bare, &cell| bare.without(spots.shifted(cell)));
        if bare.is_empty() {
            break;
        }
        meter.spend(4 * outline.size() as u64).await;
    }
    bare
}

/// The smallest region whose size no choice of fragments adds up to.
pub fn odd_sized(kinds: &[Kind], copies: &[u32], free: Cells) -> Option<Cells> {
    let area = free.len();
    // For each total: the fewest copies of the current kind that reach it, on top of earlier kinds.
    let mut needed = vec![None; area + 1];
    needed[0] = Some(0);
    let mut by_size = [0; crate::logic::chips::MAX_CELLS + 1];
    kinds.iter().zip(copies).for_each(|(kind, copies)| by_size[kind.size] += copies);
    for (size, &copies) in by_size.iter().enumerate().filter(|&(_, &copies)| copies > 0) {
        for total in 0..=area {
            let one_more = || Some(needed[total.checked_sub(size)?]? + 1).filter(|&used| used <= copies);
            needed[total] = needed[total].map(|_| 0).or_else(one_more);
        }
    }
    let odd = free.regions().into_iter().filter(|region| needed[region.len()].is_none());
    odd.min_by_key(Cells::len).or(needed[area].is_none().then_some(free))
}
