//! How the bots choose rooms on the map, and what they buy at the smithy.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Bot, best};
use crate::logic::expedition::{Mask, Piece, RoomKind, Run, STEPS, Work};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

/// The planner buys a relic that would make its core this many times as strong.
const WORTH_BUYING: f32 = 1.25;

impl Bot {
    pub(super) fn lane(self, run: &Run, rng: &mut Rng) -> usize {
        let exits = run.map.exits(&run.path);
        let lane = match self {
            Bot::Greedy | Bot::Planner(_) => {
                best(exits, |&lane| worth_of_way(&[&run.path[..], &[lane]].concat(), run))
            }
            Bot::Random => exits.choose(rng).copied(),
        };
        lane.unwrap_or_default()
    }

    /// Returns `None` when the bot has bought all that it wants.
    pub(super) fn work(self, run: &Run, rng: &mut Rng) -> Option<Work> {
        let wants_healing = match self {
            Bot::Random => run.health < run.full_health && rng.random(),
            Bot::Greedy | Bot::Planner(_) => 5 * run.health < 3 * run.full_health,
        };
        if wants_healing && run.ore >= run.price(Work::Heal) {
            return Some(Work::Heal);
        }
        if let Some(ware) = self.ware(run, rng) {
            return Some(ware);
        }
        // A compact core is the easiest to fill.
        let sockets = Mask::of(run.core.sockets.iter());
        let snugness =
            |&cell: &Pos| Mask::one(cell).sides_against(sockets) as f32 + 0.5 * rng.random::<f32>();
        let socket = Work::Socket(best(run.core.room_to_grow().cells(), snugness)?);
        if run.ore >= run.price(socket) { Some(socket) } else { None }
    }

    /// A planner buys one relic at most, and only if it makes the core much better.
    fn ware(self, run: &Run, rng: &mut Rng) -> Option<Work> {
        let mut wares = run.wares();
        wares.retain(|&relic| run.ore >= run.price(Work::Relic(relic)));
        let relic = match self {
            Bot::Random if rng.random() => wares.choose(rng).copied(),
            Bot::Planner(_) if run.core.loose().next().is_none() => {
                let weighed = wares.into_iter().map(|relic| {
                    let mut core = run.core.clone();
                    core.pieces.push(Piece::whole(relic));
                    (relic, self.worth_of_core(&core, rng))
                });
                let enough = WORTH_BUYING * self.worth_of_kit(&run.core.kit());
                best(weighed, |&(_, worth)| worth)
                    .filter(|&(_, worth)| worth > enough)
                    .map(|(relic, _)| relic)
            }
            _ => None,
        };
        relic.map(Work::Relic)
    }
}

/// The worth of the last room of `path`, and of the best way on from it.
fn worth_of_way(path: &[usize], run: &Run) -> f32 {
    if path.len() > STEPS {
        return 0.0;
    }
    let health = run.health as f32 / run.full_health as f32;
    let here = match run.map.room(path.len() - 1, path[path.len() - 1]).kind {
        RoomKind::Fight | RoomKind::Guardian => 2.0 * health - 0.5,
        RoomKind::Elite => 5.0 * health - 3.0,
        RoomKind::Smithy => run.ore as f32 / 8.0,
        RoomKind::Campfire => 4.0 * (1.0 - health),
    };
    let ways_on = run.map.exits(path).into_iter().map(|lane| worth_of_way(&[path, &[lane]].concat(), run));
    here + 0.7 * ways_on.fold(0.0, f32::max)
}
