//! Adds true clues to a level until reasoning fills it, and then drops those that it can do without.

use rand::seq::SliceRandom;

use super::reason::{Method, Reasoner};
use super::{Answer, Cells, Clue, ClueKind, Clues, Edge, Level, MAX_CLUES, Placement};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::rng::Rng;
use crate::logic::search::{Meter, Work};

/// Of this many clues that would help, the one that rules out most is added.
const CANDIDATES: usize = 4;

pub struct Clueing<'a> {
    pub meter: &'a Meter,
    /// The filling that the clues will lead to.
    pub filling: &'a [Placement],
    pub kinds: &'a [ClueKind],
    pub method: Method,
    pub deadline: Work,
}

impl Clueing<'_> {
    /// The level's own clues and some more. `None` if no clues of these kinds are enough.
    pub async fn clues_for(&self, level: &Level, rng: &mut Rng) -> Option<Clues> {
        let mut unused = self.true_clues(level, rng);
        let mut clued = level.clone();
        let mut added = Vec::new();
        loop {
            let mut reasoner = Reasoner::new(self.meter, &clued, self.deadline).await?;
            match reasoner.finish(self.method).await {
                Answer::Yes(_) => break,
                Answer::No if clued.clues.all().len() < MAX_CLUES => {}
                _ => return None,
            }
            let clue = self.most_telling(&clued, &reasoner, &mut unused).await?;
            clued.clues = clued.clues.with(clue);
            added.push(clue);
        }
        // The last one was needed a moment ago, and fewer others cannot change that.
        added.pop();
        added.shuffle(rng);
        for clue in added {
            let fewer = Level { clues: clued.clues.without(|other| other == clue), ..clued.clone() };
            if let Answer::Yes(_) = super::reason::steps(self.meter, &fewer, self.method, self.deadline).await
            {
                clued = fewer;
            }
        }
        Some(clued.clues)
    }

    /// In random order, with each kind as likely as another to come early.
    fn true_clues(&self, level: &Level, rng: &mut Rng) -> Vec<Clue> {
        let pieces: Vec<Cells> =
            self.filling.iter().map(|&placement| level.cells(placement).collect()).collect();
        let is_joined =
            |edge: Edge| pieces.iter().any(|piece| edge.ends().iter().all(|&end| piece.contains(end)));
        let mut all: Vec<Clue> = Edge::all_within(level.board)
            .map(|edge| if is_joined(edge) { Clue::Bond(edge) } else { Clue::Wall(edge) })
            .collect();
        for &placement in self.filling {
            all.push(Clue::Pin(placement.at));
            let colour = level.stock[placement.entry].colour;
            all.extend(level.cells(placement).filter_map(|socket| Some(Clue::Tint(socket, colour?))));
        }
        all.retain(|&clue| self.kinds.contains(&clue.kind()) && !level.clues.contains(clue));
        all.shuffle(rng);
        let mut seen = [0; ClueKind::ALL.len()];
        let mut ranked: Vec<(u32, Clue)> = Vec::new();
        for clue in all {
            seen[clue.kind() as usize] += 1;
            ranked.push((seen[clue.kind() as usize], clue));
        }
        ranked.order_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, clue)| clue).collect()
    }

    /// Takes it out of `unused`. The others that were weighed go to the back.
    async fn most_telling(
        &self,
        level: &Level,
        stuck: &Reasoner<'_>,
        unused: &mut Vec<Clue>,
    ) -> Option<Clue> {
        let mut weighed = Vec::new();
        for &clue in unused.iter().filter(|clue| clue.lies_on(stuck.free())) {
            let is_ruled_out = |&(entry, cells): &(usize, &[Pos])| {
                let is_near = clue.sockets().iter().any(|socket| cells.contains(socket));
                // Only a pin asks where the pip is, and finding that is slow.
                let pip = || {
                    level
                        .placement_on(entry, cells.iter().copied().collect())
                        .map_or(cells[0], |placement| placement.at)
                };
                is_near
                    && !clue.allows(
                        |socket| cells.contains(&socket),
                        if clue.kind() == ClueKind::Pin { pip() } else { cells[0] },
                        level.stock[entry].colour,
                    )
            };
            let count = stuck.options().filter(is_ruled_out).count();
            self.meter.spend(stuck.options().count() as Work).await;
            weighed.extend((count > 0).then_some((count, clue)));
            if weighed.len() == CANDIDATES {
                break;
            }
        }
        let (_, best) = weighed.iter().copied().max_by_key(|&(count, _)| count)?;
        unused.order_by_key(|&clue| weighed.iter().any(|&(_, other)| other == clue));
        unused.retain(|&clue| clue != best);
        Some(best)
    }
}
