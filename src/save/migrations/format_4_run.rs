//! Brings the Expedition of a format 4 save under the rules of digging and striking.
//!
//! A run keeps its depth, its core, its share of health and a successor for each piece. Its map is drawn anew,
//! and it reopens at the packing, so that the player sees what their pieces have become.

use super::empty_list;
use crate::logic::document::{Node, Problem};
use crate::logic::expedition::{Core, DEPTHS, Foe, MAX_STRIKERS, Map, Record, Relic, Run, STEPS, Stage};
use crate::logic::history::History;
use crate::save::expedition::{read_core, read_health, read_setup, write_record, write_run};

/// A depth of format 4 had this many rooms before its guardian.
const OLD_STEPS: usize = 5;
/// Format 4 gave these cores for beating one, two and three guardians in a run.
const CORES_BY_GUARDIANS: [&str; 3] = ["ring", "spire", "geode"];
/// The ore for a smith's job that the player had reached and not yet chosen.
const ORE_FOR_A_JOB: u32 = 6;

pub fn upgrade(expedition: &mut Node) -> Result<(), Problem> {
    let met = expedition.require("met")?.each(|id| Ok(successor_in_the_book(id.text()?).to_string()))?;
    expedition.set("met", Node::list(met));

    let converted = expedition.optional("run", convert)?;
    let ended = converted.iter().filter(|converted| converted.run.is_over());
    expedition.add("records", Node::list(ended.map(|converted| write_record(&Record::of(&converted.run)))));
    if let Some(converted) = converted {
        store(converted, expedition)?;
    }

    // Every relic that format 4 had is open from the start, so no unlock is needed to keep one.
    expedition.add("unlocks", 0.into());
    expedition.add("news", empty_list());
    let deepest = expedition.require("deepest")?.any_number()? as usize;
    expedition.add("cores", Node::list(CORES_BY_GUARDIANS.into_iter().take(deepest)));
    Ok(())
}

/// Stores the converted run, and pays for the guardian that it had beaten.
fn store(Converted { run, unpaid_depth }: Converted, expedition: &mut Node) -> Result<(), Problem> {
    if let Some(depth) = unpaid_depth.filter(|_| !run.is_shared) {
        let guardians = expedition.require("guardians")?.any_number()?;
        expedition.set("guardians", guardians.saturating_add(1).into());
        raise(expedition, "deepest", depth + 1)?;
        if run.is_over() {
            raise(expedition, "rank_won", run.setup.rank)?;
        }
    }
    expedition.set("run", write_run(&run));
    Ok(())
}

fn successor_in_the_book(id: &str) -> &str {
    match id {
        "cinder-queen" => "gambler",
        _ => Relic::find(id).map_or(id, |relic| relic.id),
    }
}

fn raise(node: &mut Node, key: &'static str, at_least: u32) -> Result<(), Problem> {
    let value = node.require(key)?.any_number()?.max(at_least);
    node.set(key, value.into());
    Ok(())
}

struct Converted {
    run: Run,
    /// The depth of a guardian that was beaten. Format 4 paid for that only when the fight's screen was left.
    unpaid_depth: Option<u32>,
}

fn convert(old: &Node) -> Result<Converted, Problem> {
    let mut run = Run::new(read_setup(old)?);
    run.is_shared = old.require("shared")?.as_bool()?;
    run.depth = old.require("depth")?.number(0..=DEPTHS - 1)?;
    run.swaps = old.require("swaps")?.any_number()?;
    for (id, &damage) in old.require("damage")?.by_id(Node::any_number)?.iter() {
        let total = run.damage.get_or_insert(Relic::find(id).map_or(Run::GEMS, |relic| relic.id).into(), 0);
        *total = total.saturating_add(damage);
    }

    let stage = old.require("stage")?;
    let kind = stage.require("kind")?.text()?;
    let [mut health, full_health] = read_health(old)?;
    let mut rooms_done = old.require("path")?.at_most(OLD_STEPS + 1)?.len();
    let mut has_won_fight = false;
    match kind {
        "fight" => {
            health = stage.require("health")?.number(0..=full_health)?;
            let [enemy_health, _] = stage.require("enemy")?.require("health")?.numbers()?;
            has_won_fight = health > 0 && enemy_health == 0;
            if !has_won_fight {
                // The fight will begin again.
                rooms_done = rooms_done.saturating_sub(1);
            }
        }
        "smithy" | "lock" | "duel" => run.ore = ORE_FOR_A_JOB,
        _ => {}
    }
    run.health = (health * run.full_health).div_ceil(full_health);

    let unpaid_depth = (has_won_fight && rooms_done > OLD_STEPS).then_some(run.depth);
    let mut steps_done = 0;
    let mut core = with_strikers_in_limit(read_core(old)?);
    if kind == "ended" {
        run.stage = Stage::Ended { is_won: stage.require("won")?.as_bool()? };
    } else if health == 0 || unpaid_depth == Some(DEPTHS - 1) {
        run.stage = Stage::Ended { is_won: health > 0 };
    } else {
        let mut haul = stage.number_at("offers", 0..=core.pieces.len() as u32)?.unwrap_or(0) as usize;
        // A run with nothing to strike with could not be won, so it gets its core's starting relics.
        if !core.pieces.iter().any(|piece| piece.relic.is_striker()) {
            haul += run.core.pieces.len();
            core.pieces.extend(&run.core.pieces);
        }
        run.stage = Stage::Packing { haul };
        if unpaid_depth.is_some() {
            run.depth += 1;
        } else {
            steps_done = rooms_done.min(OLD_STEPS) * STEPS / OLD_STEPS;
        }
    }
    run.core = Core { laws: run.core.laws, ..core };

    run.map = Map::draw(&run.setup, run.depth, &run.core.pieces);
    run.path = run.map.first_path(steps_done);
    if let Some(guardian) = Foe::find(old.require("guardian")?.text()?).filter(|foe| foe.depth == run.depth) {
        run.map.guardian.foe = guardian;
    }
    Ok(Converted { run, unpaid_depth })
}

/// Lifts the strikers beyond the limit off the core. The player can then choose which of them to pack.
fn with_strikers_in_limit(core: Core) -> Core {
    let mut placed = core.placed().to_vec();
    let mut strikers = 0;
    placed.retain(|placement| {
        if !core.pieces[placement.entry].relic.is_striker() {
            return true;
        }
        strikers += 1;
        strikers <= MAX_STRIKERS
    });
    Core { history: History::new(placed), ..core }
}
