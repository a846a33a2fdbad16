//! Colouring arguments, which prove that a board has no filling. The mutilated chessboard is the classic
//! case.
//!
//! Some sockets are painted, in a repeating pattern. Wherever a fragment lies, it can cover only certain
//! numbers of painted sockets: a domino on a chequerboard always covers exactly one. If those numbers cannot
//! add up to the number of painted sockets on the board, there is no filling.

use super::catalogue::Kind;
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::Meter;

/// The patterns to try, as `(across, down)`. A socket's shade is `across * x + down * y` modulo a period,
/// and each shade in turn is the painted one.
const SLOPES: [(i32, i32); 6] = [(1, 1), (1, -1), (1, 0), (0, 1), (1, 2), (2, 1)];
const LONGEST_PERIOD: i32 = 8;
/// An island with no more sockets than this is left to the search, which settles it quickly.
const SMALL_ISLAND: usize = 16;

/// What one kind of fragment can add to a filling.
struct Share {
    size: i64,
    copies: i64,
    /// The numbers of painted sockets that it can cover, least first. It is never empty.
    painted: Vec<i64>,
}

/// Whether some colouring proves that `board` cannot be filled from `kinds`.
pub async fn rules_out(meter: &Meter, kinds: &[Kind], board: Cells) -> bool {
    let stock_area: usize = kinds.iter().map(|kind| kind.size * kind.copies as usize).sum();
    // Each island has to come out right on its own.
    let mut parts = board.regions();
    parts.retain(|&part| part != board && part.len() > SMALL_ISLAND);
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
                        || !has_right_remainder(&shares, area, painted, stock_area == part.len())
                    {
                        return true;
                    }
                }
            }
        }
    }
    false
}

/// The numbers of painted sockets that `kind` can cover. Moving a fragment only changes which of its shades
/// is the painted one, so it is enough to count each shade once in each orientation.
fn share(kind: &Kind, period: i32, shade: impl Fn(Pos) -> i32) -> Share {
    let mut painted = Vec::new();
    for places in &kind.places {
        let mut counts = vec![0; period as usize];
        for &cell in places.outline.cells() {
            counts[shade(cell) as usize] += 1;
        }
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

/// Whether fragments of this total `area` can be worth as much as `wanted`. This is the fractional knapsack
/// bound: it takes the fragments with the most worth per cell first, and a part of the last one.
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

/// A divisibility test. Every total that the fragments can reach is some base plus a multiple of some step,
/// and `painted` must have that form too. For example, if each fragment covers an odd number of painted
/// sockets, an even number of fragments covers an even number. `uses_all` says that no fragment is left
/// over.
fn has_right_remainder(shares: &[Share], area: i64, painted: i64, uses_all: bool) -> bool {
    // Moving one fragment changes the total by a multiple of `step`.
    let mut step = 0;
    for share in shares {
        for count in &share.painted {
            step = gcd(step, count - share.painted[0]);
        }
    }
    let base = if uses_all {
        shares.iter().map(|share| share.copies * share.painted[0]).sum()
    } else {
        // The choice of fragments can change too. Euclid's algorithm on their sizes reduces them to one
        // `unit` that has a size, and to exchanges that keep the area and change only the total.
        let mut unit = Combination { size: 0, painted: 0 };
        for share in shares {
            let mut other = Combination { size: share.size, painted: share.painted[0] };
            while other.size != 0 {
                let times = unit.size / other.size;
                unit.size -= times * other.size;
                unit.painted -= times * other.painted;
                std::mem::swap(&mut unit, &mut other);
            }
            step = gcd(step, other.painted);
        }
        area.checked_div(unit.size).unwrap_or(0) * unit.painted
    };
    // This asks whether `step` divides the difference, in a way that also works when `step` is 0.
    gcd(step, painted - base) == step
}

/// Some fragments added and others taken away: the net number of sockets, and of painted sockets.
struct Combination {
    size: i64,
    painted: i64,
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
