//! Entries of one shape tile alike, so one tiling stands for many fillings. This counts them.

use super::catalogue::Kind;
use crate::logic::chips::Level;

/// By copies left over: the ways to hand the used places of `kind` out among its entries.
pub fn assignments(level: &Level, kind: &Kind) -> Vec<u128> {
    let mut ways = vec![1u128];
    for count in kind.entries.iter().map(|&entry| level.stock[entry].count as usize) {
        // The number of ways never falls as places are added, so the list stops once it overflows.
        let overflowed = ways.last() == Some(&u128::MAX);
        let length = if overflowed { ways.len() } else { ways.len() + count };
        let mut binomials = vec![0u128; count + 1];
        binomials[0] = 1;
        let mut next = Vec::new();
        while next.len() < length && next.last() != Some(&u128::MAX) {
            let places = next.len();
            let taken = places.saturating_sub(ways.len() - 1)..=places.min(count);
            let terms = taken.map(|taken| binomials[taken].saturating_mul(ways[places - taken]));
            next.push(terms.fold(0, u128::saturating_add));
            (1..=count.min(places + 1))
                .rev()
                .for_each(|k| binomials[k] = binomials[k].saturating_add(binomials[k - 1]));
        }
        ways = next;
    }
    ways.resize(kind.copies as usize + 1, u128::MAX);
    ways.reverse();
    ways
}
