//! How the bots choose rooms on the map, what they buy at the smithy, and which bargains they take.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Bot, best};
use crate::logic::expedition::{Command, DEPTHS, Law, Mask, Piece, RoomKind, Run, Work};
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

    /// The index of the bargain to take, if any.
    pub(super) fn offer(self, run: &Run, rng: &mut Rng) -> Option<usize> {
        let count = run.offers().len();
        match self {
            Bot::Random => Some(rng.random_range(0..=count)).filter(|&index| index < count),
            Bot::Greedy => None,
            Bot::Planner(_) => {
                let now = self.worth_of_run(run, rng);
                let weighed = (0..count).map(|index| {
                    let mut after = run.clone();
                    after.apply(Command::Accept(index)).ok();
                    (index, self.worth_of_run(&after, rng))
                });
                best(weighed, |&(_, worth)| worth).filter(|&(_, worth)| worth > now).map(|(index, _)| index)
            }
        }
    }

    /// A rough worth of all that a bargain can change, in points of health.
    fn worth_of_run(self, run: &Run, rng: &mut Rng) -> f32 {
        let depths_left = (DEPTHS - run.depth) as f32;
        let worth_of_law = |law: &Law| match law {
            Law::FullStart => 6.0,
            Law::RichFloors => 3.0,
            Law::HardHits => -7.0,
            _ => -2.5,
        };
        let lasting = run.core.laws.iter().map(worth_of_law).sum::<f32>()
            + 0.6 * run.core.sockets.len() as f32
            + 0.2 * run.full_health as f32;
        run.health as f32
            + 0.4 * run.ore as f32
            + depths_left * (lasting + 18.0 * self.worth_of_core(&run.core, rng).ln())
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
    let Some(room) = run.map.room(path.len() - 1, path[path.len() - 1]) else { return 0.0 };
    let health = run.health as f32 / run.full_health as f32;
    let here = match room.kind {
        RoomKind::Guardian => return 0.0,
        RoomKind::Bargain => 0.9,
        RoomKind::Fight => 2.0 * health - 0.5,
        RoomKind::Elite => 5.0 * health - 3.0,
        RoomKind::Smithy => run.ore as f32 / 8.0,
        RoomKind::Campfire => 4.0 * (1.0 - health),
    };
    let ways_on = run.map.exits(path).into_iter().map(|lane| worth_of_way(&[path, &[lane]].concat(), run));
    here + 0.7 * ways_on.fold(0.0, f32::max)
}
