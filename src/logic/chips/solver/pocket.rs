//! Quick checks that find a part of the board that cannot be filled, before any search.

use super::catalogue::Kind;
use crate::logic::chips::{Cells, MAX_CELLS};
use crate::logic::search::Meter;

/// The sockets that no fragment can cover.
pub async fn uncovered(meter: &Meter, kinds: &[Kind], free: Cells) -> Cells {
    let mut bare = free;
    for places in kinds.iter().rev().flat_map(|kind| &kind.places) {
        let spots = places.spots_within(free);
        for &cell in places.outline.cells() {
            bare = bare.without(spots.shifted(cell));
        }
        if bare.is_empty() {
            break;
        }
        meter.spend(4 * places.outline.size() as u64).await;
    }
    bare
}

/// The smallest region of `free` whose size no choice of fragments adds up to. Failing that, all of `free`,
/// if its total size is impossible.
pub fn with_impossible_size(kinds: &[Kind], copies: &[u32], free: Cells) -> Option<Cells> {
    let area = free.len();
    let mut copies_by_size = [0; MAX_CELLS + 1];
    for (kind, copies) in kinds.iter().zip(copies) {
        copies_by_size[kind.size] += copies;
    }
    // This is the bounded subset-sum problem, solved one size at a time. `needed[total]` is the fewest
    // fragments of the current size that reach `total` together with smaller ones, or `None` if nothing
    // does.
    let mut needed = vec![None; area + 1];
    needed[0] = Some(0);
    for (size, &copies) in copies_by_size.iter().enumerate() {
        if copies == 0 {
            continue;
        }
        for total in 0..=area {
            if needed[total].is_some() {
                needed[total] = Some(0);
            } else if total >= size
                && let Some(used) = needed[total - size]
                && used < copies
            {
                needed[total] = Some(used + 1);
            }
        }
    }
    let impossible = free.regions().into_iter().filter(|region| needed[region.len()].is_none());
    match impossible.min_by_key(Cells::len) {
        Some(region) => Some(region),
        None if needed[area].is_none() => Some(free),
        None => None,
    }
}
