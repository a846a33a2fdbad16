//! Counts the fillings that one tiling stands for. The entries of a kind fit the same places, so the places
//! that a tiling gives to a kind can be shared out among its entries in many ways.

use super::catalogue::Kind;
use crate::logic::chips::Level;

/// The number of ways to share out the places of `kind` among its entries, indexed by how many copies of the
/// kind the tiling leaves over. `u128::MAX` stands for that many or more.
pub fn assignments(level: &Level, kind: &Kind) -> Vec<u128> {
    // `ways[places]` counts the ways to fill that many places from the entries seen so far.
    let mut ways = vec![1];
    for &entry in &kind.entries {
        ways = with_entry(&ways, level.stock[entry].count as usize);
    }
    ways.resize(kind.copies as usize + 1, u128::MAX);
    ways.reverse();
    ways
}

/// Extends `ways` by an entry with this many `copies`. If the new entry takes `taken` of the places, there
/// are "places choose taken" ways to pick those, and the earlier entries fill the rest.
fn with_entry(ways: &[u128], copies: usize) -> Vec<u128> {
    // The number of ways never falls as places are added, so the list stops once it overflows.
    let has_overflowed = ways.last() == Some(&u128::MAX);
    let length = if has_overflowed { ways.len() } else { ways.len() + copies };
    // The row of Pascal's triangle for the current number of places.
    let mut binomials = vec![0u128; copies + 1];
    binomials[0] = 1;
    let mut next = Vec::new();
    for places in 0..length {
        let fewest_taken = places.saturating_sub(ways.len() - 1);
        let mut total: u128 = 0;
        for taken in fewest_taken..=places.min(copies) {
            total = total.saturating_add(binomials[taken].saturating_mul(ways[places - taken]));
        }
        next.push(total);
        if total == u128::MAX {
            break;
        }
        for k in (1..=copies.min(places + 1)).rev() {
            binomials[k] = binomials[k].saturating_add(binomials[k - 1]);
        }
    }
    next
}
