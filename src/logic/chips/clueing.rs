//! Chooses clues for a level, so that reasoning alone leads to a given filling.
//!
//! The method is greedy. Whenever the reasoner is stuck, a clue is added that is true of the filling and
//! rules out many of the placements still open. Later clues can make earlier ones unnecessary, so a second
//! pass drops each clue that the reasoner can do without.

use rand::seq::SliceRandom;

use super::reason::{self, Method, Reasoner};
use super::{Answer, Cells, Clue, ClueKind, Clues, Edge, Level, MAX_CLUES, Placement};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::rng::Rng;
use crate::logic::search::{Meter, Work};

/// How many helpful clues are compared before the best of them is added.
const CANDIDATES: usize = 4;

pub struct Clueing<'a> {
    pub meter: &'a Meter,
    /// The filling that the clues will lead to.
    pub filling: &'a [Placement],
    /// The kinds of clue that may be added.
    pub kinds: &'a [ClueKind],
    /// The reasoning that has to be enough to fill the level.
    pub method: Method,
    pub work_limit: Work,
}

impl Clueing<'_> {
    /// The level's own clues plus the chosen ones. `None` if no clues of these kinds are enough.
    pub async fn clues_for(&self, level: &Level, rng: &mut Rng) -> Option<Clues> {
        let mut unused = interleave_kinds(self.true_clues(level), rng);
        let mut clued = level.clone();
        let mut added = Vec::new();
        loop {
            let mut reasoner = Reasoner::new(self.meter, &clued, self.work_limit).await?;
            let has_room = clued.clues.all().len() < MAX_CLUES;
            match reasoner.finish(self.method).await {
                Answer::Yes(_) => break,
                Answer::No if has_room => {}
                Answer::No | Answer::Unknown => return None,
            }
            let clue = self.take_best_clue(&clued, &reasoner, &mut unused).await?;
            clued.clues = clued.clues.with(clue);
            added.push(clue);
        }
        // The last clue must stay: the reasoner was stuck without it, even with all the others.
        added.pop();
        added.shuffle(rng);
        for clue in added {
            let fewer = Level { clues: clued.clues.without(|other| other == clue), ..clued.clone() };
            if let Answer::Yes(_) = reason::steps(self.meter, &fewer, self.method, self.work_limit).await {
                clued = fewer;
            }
        }
        Some(clued.clues)
    }

    /// Every clue of the allowed kinds that is true of the filling and that the level does not have yet.
    fn true_clues(&self, level: &Level) -> Vec<Clue> {
        let pieces: Vec<Cells> =
            self.filling.iter().map(|&placement| level.cells(placement).collect()).collect();
        let is_joined =
            |edge: Edge| pieces.iter().any(|piece| edge.ends().iter().all(|&end| piece.contains(end)));
        let mut all: Vec<Clue> = Edge::all_within(level.board)
            .map(|edge| if is_joined(edge) { Clue::Bond(edge) } else { Clue::Wall(edge) })
            .collect();
        for &placement in self.filling {
            all.push(Clue::Pin(placement.at));
            if let Some(colour) = level.stock[placement.entry].colour {
                all.extend(level.cells(placement).map(|socket| Clue::Tint(socket, colour)));
            }
        }
        all.retain(|&clue| self.kinds.contains(&clue.kind()) && !level.clues.contains(clue));
        all
    }

    /// Compares the first few clues in `unused` that would help, and removes and returns the one that
    /// rules out the most placements. The losers go to the back, so that other clues are tried next
    /// time.
    async fn take_best_clue(
        &self,
        level: &Level,
        stuck: &Reasoner<'_>,
        unused: &mut Vec<Clue>,
    ) -> Option<Clue> {
        let mut candidates = Vec::new();
        for &clue in unused.iter().filter(|clue| clue.lies_on(stuck.free())) {
            let ruled_out =
                stuck.options().filter(|&(entry, cells)| rules_out(clue, level, entry, cells)).count();
            self.meter.spend(stuck.options().count() as Work).await;
            if ruled_out > 0 {
                candidates.push((ruled_out, clue));
            }
            if candidates.len() == CANDIDATES {
                break;
            }
        }
        let (_, best) = candidates.iter().copied().max_by_key(|&(ruled_out, _)| ruled_out)?;
        let was_candidate = |clue: &Clue| candidates.iter().any(|(_, candidate)| candidate == clue);
        // The sort is stable, and puts `false` before `true`.
        unused.order_by_key(was_candidate);
        unused.retain(|&clue| clue != best);
        Some(best)
    }
}

/// Shuffles `clues` so that the kinds take turns: one clue of each kind, then a second of each, and
/// so on. A plain shuffle would favour walls and bonds, which far outnumber pins.
fn interleave_kinds(mut clues: Vec<Clue>, rng: &mut Rng) -> Vec<Clue> {
    clues.shuffle(rng);
    let mut seen_of_kind = [0; ClueKind::ALL.len()];
    let mut by_round: Vec<(u32, Clue)> = Vec::new();
    for clue in clues {
        let seen = &mut seen_of_kind[clue.kind() as usize];
        *seen += 1;
        by_round.push((*seen, clue));
    }
    by_round.order_by_key(|&(round, _)| round);
    by_round.into_iter().map(|(_, clue)| clue).collect()
}

/// Whether `clue` forbids a copy of the stock's `entry` to cover `cells`.
fn rules_out(clue: Clue, level: &Level, entry: usize, cells: &[Pos]) -> bool {
    if !clue.sockets().iter().any(|socket| cells.contains(socket)) {
        return false;
    }
    // Finding the pip is slow and only a pin looks at it, so any cell will do for the other kinds.
    let mut pip = cells[0];
    if clue.kind() == ClueKind::Pin
        && let Some(placement) = level.placement_on(entry, cells.iter().copied().collect())
    {
        pip = placement.at;
    }
    !clue.allows(|socket| cells.contains(&socket), pip, level.stock[entry].colour)
}
