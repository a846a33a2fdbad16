//! When each blast of a round goes off and each gem breaks, so that cause is seen before effect.

use crate::logic::gems::{Blast, Clear, Reach};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::ui::geometry::vector;

/// The seconds that a beam takes to cross one cell, and a shock wave.
pub const BEAM_PACE: f32 = 0.03;
pub const SHOCK_PACE: f32 = 0.055;
/// For lightning to leap to the next gem, and for a gem that it has struck to break.
const LEAP: f32 = 0.065;
const GLOW: f32 = 0.16;
/// From a special gem being hit to its own blast.
const FUSE: f32 = 0.06;
/// Between the gems that a prism has turned special, as they go off in turn.
const VOLLEY: f32 = 0.08;

/// One bolt of a prism's lightning.
#[derive(Clone, Copy)]
pub struct Leap {
    pub from: Pos,
    pub to: Pos,
    /// How many leaps came before it on its way from the prism.
    pub depth: u32,
}

impl Leap {
    pub fn delay(self) -> f32 {
        LEAP * self.depth as f32
    }
}

pub struct Firing {
    pub blast: Blast,
    pub start: f32,
    pub leaps: Vec<Leap>,
}

/// All times are in seconds from the start of the round.
pub struct Chain {
    /// The earliest first.
    pub firings: Vec<Firing>,
    /// One for each of the round's hits.
    pub breaks: Vec<f32>,
}

impl Chain {
    /// If `has_volley`, the round opens with a prism that turns its colour special.
    pub fn of(clear: &Clear, has_volley: bool) -> Chain {
        let waits_for_a_blast = |at: Pos| clear.blasts.iter().any(|blast| blast.at == at && blast.wave > 0);
        let breaks = clear
            .hits
            .iter()
            .map(|hit| if hit.wave > 0 || waits_for_a_blast(hit.at) { f32::INFINITY } else { 0.0 });
        let mut chain = Chain { firings: Vec::new(), breaks: breaks.collect() };
        let mut waiting = clear.blasts.clone();
        loop {
            let starts = waiting.iter().map(|blast| chain.start_of(blast, clear)).enumerate();
            let Some((index, start)) = starts.min_by(|a, b| a.1.total_cmp(&b.1)) else { return chain };
            let is_volley = has_volley && chain.firings.is_empty();
            chain.fire(waiting.remove(index), start, is_volley, clear);
        }
    }

    fn start_of(&self, blast: &Blast, clear: &Clear) -> f32 {
        let hit = clear.hits.iter().position(|hit| hit.at == blast.at).filter(|_| blast.wave > 0);
        hit.map_or(0.0, |index| self.breaks[index] + FUSE)
    }

    fn fire(&mut self, blast: Blast, start: f32, is_volley: bool, clear: &Clear) {
        let taken: Vec<usize> = (0..clear.hits.len())
            .filter(|&index| {
                self.breaks[index] > start && blast.takes(clear.hits[index].at, clear.hits[index].was)
            })
            .collect();
        let is_lightning = matches!(blast.reach, Reach::Colour(_));
        let struck = taken.iter().map(|&index| clear.hits[index].at);
        let leaps = if is_lightning { lightning(blast.at, struck.collect()) } else { Vec::new() };
        let last_leap = leaps.iter().map(|leap| leap.delay()).fold(0.0, f32::max);
        for index in taken {
            let at = clear.hits[index].at;
            let away = vector(at - blast.at);
            let order = leaps.iter().position(|leap| leap.to == at).unwrap_or(0);
            let travel = match blast.reach {
                Reach::Rows(_) => BEAM_PACE * away.x.abs(),
                Reach::Columns(_) => BEAM_PACE * away.y.abs(),
                Reach::Square(_) | Reach::Board => SHOCK_PACE * away.length(),
                Reach::Colour(_) if is_volley => last_leap + 2.0 * GLOW + VOLLEY * order as f32,
                Reach::Colour(_) => leaps[order].delay() + GLOW,
            };
            self.breaks[index] = self.breaks[index].min(start + travel);
        }
        self.firings.push(Firing { blast, start, leaps });
    }

    pub fn last_break(&self) -> f32 {
        self.breaks.iter().copied().fold(0.0, f32::max)
    }
}

/// Each gem is struck from the nearest that has been struck already, so the bolts fork like a tree.
/// The nearest few come straight from the prism.
fn lightning(prism: Pos, mut gems: Vec<Pos>) -> Vec<Leap> {
    const FORKS: usize = 3;
    gems.order_by_key(|&gem| (gem - prism).length_squared());
    let mut leaps: Vec<Leap> = Vec::new();
    for to in gems {
        let nearest = leaps.iter().min_by_key(|leap| (to - leap.to).length_squared());
        leaps.push(match nearest.filter(|_| leaps.len() >= FORKS) {
            Some(last) => Leap { from: last.to, to, depth: last.depth + 1 },
            None => Leap { from: prism, to, depth: 0 },
        });
    }
    leaps
}
