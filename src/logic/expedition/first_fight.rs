//! The set fight that a new player meets first: dig one relic, pack it, and win with its strike.

use super::fight::{Buried, Floor, Move};
use super::{Bout, Core, Design, Fight, Foe, Law, Mask};
use crate::logic::gems::{Cell, Swap};
use crate::logic::grid::{Pos, pos};

/// With this seed, the two swaps that [`best_dig`] points out bare the whole relic.
const SEED: u32 = 386;
const RELIC_CELLS: [Pos; 4] = [pos(2, 3), pos(3, 3), pos(4, 3), pos(4, 4)];
const PIP: Pos = pos(4, 3);

/// The relic and the core are those that a first run starts with, so that the fight leads straight into it.
pub fn begin() -> Bout {
    let design = &Design::all()[0];
    let mut core = Core::new(design.sockets);
    core.laws.push(Law::FullStart);
    let mut floor = Floor::default();
    floor.bury(Buried { relic: design.relics[0], cells: Mask::of(RELIC_CELLS), pip: PIP, seized: None }, 1);
    let [mite, ..] = Foe::dummies();
    Bout::new(SEED, core, floor, mite, mite)
}

/// The swap that digs the most. It starts from the gem that makes the match, as a player would.
pub fn best_dig(fight: &Fight) -> Option<Swap> {
    let swap = deepest_swap(fight)?;
    let is_match_at_end = fight.preview(Move::Swap(swap)).ok()?.board.cells[swap.to] == Cell::Empty;
    Some(if is_match_at_end { swap } else { Swap { from: swap.to, to: swap.from } })
}

/// The swap that digs the most. If none digs, it is the one nearest to the rock, which stirs the gems there.
fn deepest_swap(fight: &Fight) -> Option<Swap> {
    let rock = fight.battle.floor.covered();
    fight.board.legal_swaps().min_by_key(|&swap| {
        let left = fight.preview(Move::Swap(swap)).map_or(rock, |preview| preview.battle.floor.covered());
        let distance = rock.cells().map(|cell| (cell - swap.to).length_squared()).min();
        (left.count(), distance)
    })
}
