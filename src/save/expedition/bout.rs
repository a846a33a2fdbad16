//! A bout in the save: the first fight, or an attempt at a daily forge.

use super::core::{read_core, read_laws, write_core, write_laws};
use super::fight;
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::expedition::fight::{Battle, Floor};
use crate::logic::expedition::{Bout, Core, Foe, Phase};

pub fn write_bout(bout: &Bout) -> Node {
    let members = [
        ("phase", Phase::KEYWORDS[bout.phase as usize].into()),
        ("target", bout.target.id.into()),
        ("laws", write_laws(&bout.core)),
        ("fight", Node::object(fight::write(&bout.fight))),
    ];
    Node::object(members.into_iter().chain(write_core(&bout.core)))
}

pub fn read_bout(node: &Node) -> Result<Bout, Problem> {
    let phase = Phase::ALL[node.require("phase")?.keyword(Phase::KEYWORDS)?];
    let target = node.require("target")?.named(Foe::find)?;
    let core = Core { laws: read_laws(node)?, ..read_core(node)? };
    // What is packed takes effect only in the last phase.
    let empty = Core { laws: core.laws.clone(), ..Core::new(core.sockets) };
    let in_use = if phase == Phase::Striking { &core } else { &empty };
    let fight =
        fight::read(node.require("fight")?, &|enemy| Battle::of_core(in_use, enemy, Floor::default()))?;

    let has_only_dummies = target.is_dummy() && fight.battle.enemy.foe.is_dummy();
    if has_only_dummies && !core.has_ever_had_too_many_strikers() {
        Ok(Bout { phase, core, fight, target })
    } else {
        Err(node.problem(Cause::BadHistory))
    }
}
