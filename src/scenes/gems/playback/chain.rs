//! Times the chain reaction in one round of a cascade, so that cause is seen before effect.
//!
//! The rules say only what went off and what broke. The times come from a search in the manner of Dijkstra's
//! algorithm: the blast that can start earliest is fired, which may make each gem in its reach break earlier, and
//! so start that gem's own blast earlier. An effect never comes before its cause, so a blast's start time is
//! final once it has been fired.

use crate::logic::gems::{Blast, Clear, Reach};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::ui::geometry::vector;

/// The seconds that a beam takes to cross one cell.
pub const BEAM_PACE: f32 = 0.03;
/// The seconds that a shock wave takes to cross one cell.
pub const SHOCK_PACE: f32 = 0.055;
/// The seconds that lightning takes to leap to the next gem.
const LEAP_TIME: f32 = 0.065;
/// The seconds for which a gem glows between being struck by lightning and breaking.
const GLOW_TIME: f32 = 0.16;
/// The seconds between a special gem being hit and its own blast.
const BLAST_DELAY: f32 = 0.06;
/// In a volley, the gems that a prism has turned special go off in turn. The first waits this many seconds after
/// the last leap of lightning, longer than a usual glow, so that the player can see what the gems have become.
const VOLLEY_DELAY: f32 = 2.0 * GLOW_TIME;
/// The seconds between the blasts of a volley.
const VOLLEY_INTERVAL: f32 = 0.08;
/// How many bolts of lightning come straight from the prism.
const DIRECT_BOLTS: usize = 3;

/// One bolt of a prism's lightning.
#[derive(Clone, Copy)]
pub struct Leap {
    pub from: Pos,
    pub to: Pos,
    /// How many leaps lie between the prism and the start of this one.
    pub depth: u32,
}

impl Leap {
    pub fn delay(self) -> f32 {
        LEAP_TIME * self.depth as f32
    }
}

/// A blast, with the time at which it goes off and any lightning that it throws.
pub struct Firing {
    pub blast: Blast,
    pub start: f32,
    pub leaps: Vec<Leap>,
}

/// The timing of one round. All times are in seconds from the start of the round.
pub struct RoundTiming {
    /// The round's blasts, the earliest first.
    pub firings: Vec<Firing>,
    /// The time at which each of the round's hits breaks, in the order of [`Clear::hits`].
    pub break_times: Vec<f32>,
}

impl RoundTiming {
    /// Times a round. `has_volley` says that the round opens with a prism that turns a whole colour special.
    pub fn of(clear: &Clear, has_volley: bool) -> RoundTiming {
        let waits_for_a_blast = |at: Pos| clear.blasts.iter().any(|blast| blast.at == at && blast.wave > 0);
        // Matched gems break at once. The others have no time until a blast reaches them.
        let mut break_times = Vec::new();
        for hit in &clear.hits {
            let needs_a_blast = hit.wave > 0 || waits_for_a_blast(hit.at);
            break_times.push(if needs_a_blast { f32::INFINITY } else { 0.0 });
        }
        let mut timing = RoundTiming { firings: Vec::new(), break_times };
        let mut waiting = clear.blasts.clone();
        loop {
            let starts = waiting.iter().map(|blast| timing.start_of(blast, clear)).enumerate();
            let Some((index, start)) = starts.min_by(|(_, a), (_, b)| a.total_cmp(b)) else { return timing };
            let is_volley = has_volley && timing.firings.is_empty();
            timing.fire(waiting.remove(index), start, is_volley, clear);
        }
    }

    /// When `blast` would go off, given the blasts that have been fired so far.
    fn start_of(&self, blast: &Blast, clear: &Clear) -> f32 {
        if blast.wave == 0 {
            return 0.0;
        }
        match clear.hits.iter().position(|hit| hit.at == blast.at) {
            Some(index) => self.break_times[index] + BLAST_DELAY,
            None => 0.0,
        }
    }

    /// Sets off `blast` at the time `start`. Each gem in its reach breaks when the blast arrives, at the
    /// latest.
    fn fire(&mut self, blast: Blast, start: f32, is_volley: bool, clear: &Clear) {
        let mut hit_indices = Vec::new();
        for (index, hit) in clear.hits.iter().enumerate() {
            if self.break_times[index] > start && blast.hits(hit.at, hit.was) {
                hit_indices.push(index);
            }
        }
        let is_lightning = matches!(blast.reach, Reach::Colour(_));
        let struck = hit_indices.iter().map(|&index| clear.hits[index].at);
        let leaps = if is_lightning { lightning(blast.at, struck.collect()) } else { Vec::new() };
        let last_leap = leaps.iter().map(|leap| leap.delay()).fold(0.0, f32::max);
        for index in hit_indices {
            let at = clear.hits[index].at;
            let away = vector(at - blast.at);
            let order = leaps.iter().position(|leap| leap.to == at).unwrap_or(0);
            let travel = match blast.reach {
                Reach::Rows(_) => BEAM_PACE * away.x.abs(),
                Reach::Columns(_) => BEAM_PACE * away.y.abs(),
                Reach::Square(_) | Reach::Board => SHOCK_PACE * away.length(),
                Reach::Colour(_) if is_volley => last_leap + VOLLEY_DELAY + VOLLEY_INTERVAL * order as f32,
                Reach::Colour(_) => leaps[order].delay() + GLOW_TIME,
            };
            self.break_times[index] = self.break_times[index].min(start + travel);
        }
        self.firings.push(Firing { blast, start, leaps });
    }

    pub fn last_break(&self) -> f32 {
        self.break_times.iter().copied().fold(0.0, f32::max)
    }
}

/// Each gem is struck from the nearest that has been struck already, so the bolts fork like a tree.
/// The nearest few come straight from the prism.
fn lightning(prism: Pos, mut gems: Vec<Pos>) -> Vec<Leap> {
    gems.order_by_key(|&gem| (gem - prism).length_squared());
    let mut leaps: Vec<Leap> = Vec::new();
    for to in gems {
        let nearest = leaps.iter().min_by_key(|leap| (to - leap.to).length_squared());
        let leap = match nearest {
            Some(parent) if leaps.len() >= DIRECT_BOLTS => {
                Leap { from: parent.to, to, depth: parent.depth + 1 }
            }
            _ => Leap { from: prism, to, depth: 0 },
        };
        leaps.push(leap);
    }
    leaps
}
