//! Proofs by colouring that a board has no filling.
//!
//! Paint some sockets. Wherever a fragment lies, it covers one of only a few numbers of painted ones: a domino
//! on a chequerboard always covers one. If those numbers cannot add up to the board's, nothing fills it.

use super::catalogue::Kind;
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::Meter;

/// A socket is painted where `across * x + down * y` leaves a given remainder.
const SLOPES: [(i32, i32); 6] = [(1, 1), (1, -1), (1, 0), (0, 1), (1, 2), (2, 1)];
const LONGEST_PERIOD: i32 = 8;

/// What one kind of fragment can add to a filling.
struct Share {
    size: i64,
    copies: i64,
    /// The numbers of painted sockets that it can cover, least first. It is never empty.
    painted: Vec<i64>,
}

pub async fn rules_out(meter: &Meter, kinds: &[Kind], board: Cells) -> bool {
    let stock_area: usize = kinds.iter().map(|kind| kind.size * kind.copies as usize).sum();
    // Each island has to come out right on its own.
    let mut parts = board.regions();
    parts.retain(|&part| part != board && part.len() > 16);
    for part in [board].into_iter().chain(parts) {
        for period in 2..=LONGEST_PERIOD {
            for (across, down) in SLOPES {
                let shade = |cell: Pos| (across * cell.x + down * cell.y).rem_euclid(period);
                let shares: Vec<Share> = kinds.iter().map(|kind| share(kind, period, shade)).collect();
                meter.spend(40 * kinds.len() as u64 + part.len() as u64).await;
                let area = part.len() as i64;
                for remainder in 0..period {
                    let painted = part.iter().filter(|&cell| shade(cell) == remainder).count() as i64;
                    if !is_in_range(&shares, area, painted)
                        || !is_in_step(&shares, area, painted, stock_area == part.len())
                    {
                        return true;
                    }
                }
            }
        }
    }
    false
}

/// Moving a fragment only changes which of its shades is the painted one.
fn share(kind: &Kind, period: i32, shade: impl Fn(Pos) -> i32) -> Share {
    let mut painted = Vec::new();
    for places in &kind.places {
        let mut counts = vec![0; period as usize];
        places.outline.cells().iter().for_each(|&cell| counts[shade(cell) as usize] += 1);
        painted.extend(counts);
    }
    painted.order();
    painted.dedup();
    Share { size: kind.size as i64, copies: kind.copies.into(), painted }
}

/// Whether `painted` lies between the least and the most that fragments of this `area` can cover.
fn is_in_range(shares: &[Share], area: i64, painted: i64) -> bool {
    let most_painted = |share: &Share| share.painted[share.painted.len() - 1];
    let most_unpainted = |share: &Share| share.size - share.painted[0];
    can_reach(shares, area, painted, most_painted) && can_reach(shares, area, area - painted, most_unpainted)
}

/// Takes the richest fragments first, and a part of the last one.
fn can_reach(shares: &[Share], mut area: i64, mut wanted: i64, worth: impl Fn(&Share) -> i64) -> bool {
    let mut richest: Vec<&Share> = shares.iter().collect();
    richest.order_by(|a, b| (worth(b) * a.size).cmp(&(worth(a) * b.size)));
    for share in richest {
        if share.copies * share.size >= area {
            return worth(share) * area >= wanted * share.size;
        }
        area -= share.copies * share.size;
        wanted -= share.copies * worth(share);
    }
    false
}

/// Whether the totals go up in steps that can land on `painted`: if each fragment covers an odd number, say,
/// then an even number of fragments covers an even number.
fn is_in_step(shares: &[Share], area: i64, painted: i64, uses_all: bool) -> bool {
    let mut step = 0;
    for share in shares {
        step = share.painted.iter().fold(step, |step, count| gcd(step, count - share.painted[0]));
    }
    let mut base: i64 = shares.iter().map(|share| share.copies * share.painted[0]).sum();
    if !uses_all {
        // Euclid's algorithm, on pairs of size and count, leaves one pair that has a size and steps that have none.
        let mut unit = (0, 0);
        for share in shares {
            let mut other = (share.size, share.painted[0]);
            while other.0 != 0 {
                let times = unit.0 / other.0;
                unit = (unit.0 - times * other.0, unit.1 - times * other.1);
                std::mem::swap(&mut unit, &mut other);
            }
            step = gcd(step, other.1);
        }
        base = area.checked_div(unit.0).unwrap_or(0) * unit.1;
    }
    gcd(step, painted - base) == step
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
