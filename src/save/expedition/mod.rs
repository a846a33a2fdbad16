//! Expedition in the save. A run holds its own map, shapes and enemy health, so that it outlives a retuning.

mod bout;
mod core;
mod fight;
mod record;

pub(super) use self::core::read_core;
use self::core::{read_laws, write_core, write_laws};
pub(super) use bout::{read_bout, write_bout};
pub(super) use record::write_record;
use record::{read_best_strike, read_record, read_reward, write_best_strike, write_reward};

use crate::logic::document::{Cause, Node, Problem};
use crate::logic::expedition::fight::{Battle, Floor};
use crate::logic::expedition::{
    Core, DEPTHS, Foe, KEPT_RUNS, LANES, Map, Progress, RANKS, Relic, Room, RoomKind, Run, STEPS, Setup,
    Stage, UNLOCKS,
};

/// Far above any real health, and low enough that no sum of such numbers overflows.
const MOST_HEALTH: u32 = 99_999;

const STAGES: &[&str] = &["packing", "choosing", "fight", "smithy", "bargain", "ended"];

pub fn write(progress: &Progress) -> Node {
    Node::object([
        ("guardians", progress.guardians.into()),
        ("deepest", progress.deepest.into()),
        ("rank_won", progress.rank_won.into()),
        ("met", Node::list(progress.met.iter())),
        ("unlocks", progress.unlocks.into()),
        ("cores", Node::list(progress.cores.iter())),
        ("news", Node::list(progress.news.iter().map(write_reward))),
        ("records", Node::list(progress.records.iter().map(write_record))),
        ("first_fight", progress.first_fight.as_ref().map(write_bout).into()),
        ("run", progress.run.as_ref().map(write_run).into()),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let records = node.require("records")?;
    records.at_most(KEPT_RUNS)?;
    Ok(Progress {
        unlocks: node.require("unlocks")?.number(0..=UNLOCKS)?,
        news: node.require("news")?.each(read_reward)?,
        records: records.each(read_record)?,
        guardians: node.require("guardians")?.any_number()?,
        deepest: node.require("deepest")?.number(0..=DEPTHS)?,
        rank_won: node.require("rank_won")?.number(0..=RANKS)?,
        first_fight: node.optional("first_fight", read_bout)?,
        run: node.optional("run", read_run)?,
        met: super::read_id_set(node.require("met")?)?,
        cores: super::read_id_set(node.require("cores")?)?,
    })
}

pub(super) fn write_run(run: &Run) -> Node {
    let room = |room: &Room| {
        let kind = RoomKind::KEYWORDS[room.kind as usize];
        Node::list([Node::from(kind), room.foe.id.into(), room.relic.map(|relic| relic.id).into()])
    };
    let members = [
        ("code", run.setup.to_code().into()),
        ("shared", run.is_shared.into()),
        ("depth", run.depth.into()),
        ("rooms", Node::list(run.map.rooms.iter().flatten().map(|place| Node::list(place.iter().map(room))))),
        ("guardian", room(&run.map.guardian)),
        ("path", Node::list(run.path.iter().map(|&lane| lane as u32))),
        ("health", Node::list([run.health, run.full_health])),
        ("ore", run.ore.into()),
        ("best_strike", run.best_strike.map(write_best_strike).into()),
        ("laws", write_laws(&run.core)),
        ("swaps", run.swaps.into()),
        ("damage", Node::object(run.damage.iter().map(|(id, &damage)| (id.as_str(), damage.into())))),
        ("stage", write_stage(&run.stage)),
    ];
    Node::object(members.into_iter().chain(write_core(&run.core)))
}

fn read_run(node: &Node) -> Result<Run, Problem> {
    let path = node.require("path")?;
    path.at_most(STEPS + 1)?;
    let [health, full_health] = read_health(node)?;
    let mut run = Run {
        setup: read_setup(node)?,
        is_shared: node.require("shared")?.as_bool()?,
        depth: node.require("depth")?.number(0..=DEPTHS - 1)?,
        map: read_map(node)?,
        path: path.each(read_lane)?,
        health,
        full_health,
        ore: node.require("ore")?.any_number()?,
        core: Core { laws: read_laws(node)?, ..read_core(node)? },
        stage: Stage::Choosing,
        best_strike: node.optional("best_strike", read_best_strike)?,
        swaps: node.require("swaps")?.any_number()?,
        damage: node.require("damage")?.by_id(Node::any_number)?,
    };
    let stage = node.require("stage")?;
    run.stage = read_stage(stage, &run)?;
    if can_go_on(&run) { Ok(run) } else { Err(stage.problem(Cause::BadHistory)) }
}

/// Whether play could have brought the run to its stage, so that it has a way on from there.
fn can_go_on(run: &Run) -> bool {
    if run.core.has_ever_had_too_many_strikers() {
        return false;
    }
    let is_past_the_rooms = run.path.len() > STEPS;
    match &run.stage {
        Stage::Ended { .. } => true,
        _ if run.health == 0 || !run.map.leads_to_guardian(&run.path) => false,
        Stage::Fight(_) if run.room().is_none() => false,
        Stage::Fight(fight) => !(fight.battle.is_won() && is_past_the_rooms && run.depth + 1 == DEPTHS),
        _ => !is_past_the_rooms,
    }
}

pub(super) fn read_setup(run: &Node) -> Result<Setup, Problem> {
    run.require("code")?.named(|code| Setup::from_code(code)?.ok())
}

/// Reads the health and the full health of the player or an enemy.
pub(super) fn read_health(node: &Node) -> Result<[u32; 2], Problem> {
    let [health, full_health] = node.require("health")?.as_array()?;
    let full_health = full_health.number(1..=MOST_HEALTH)?;
    Ok([health.number(0..=full_health)?, full_health])
}

fn read_lane(node: &Node) -> Result<usize, Problem> {
    Ok(node.number(0..=LANES as u32 - 1)? as usize)
}

fn read_map(run: &Node) -> Result<Map, Problem> {
    let read_room = |node: &Node| {
        let [kind, foe, relic] = node.as_array()?;
        let relic = if relic.text().is_ok() { Some(relic.named(Relic::find)?) } else { None };
        Ok(Room { kind: RoomKind::ALL[kind.keyword(RoomKind::KEYWORDS)?], foe: foe.named(Foe::find)?, relic })
    };
    // Each place on the map is a list that holds its room, or is empty.
    let places = run.require("rooms")?;
    places.as_array::<{ STEPS * LANES }>()?;
    let rooms = places.each(|place| Ok(place.each(read_room)?.pop()))?;
    let guardian = Room { kind: RoomKind::Guardian, ..read_room(run.require("guardian")?)? };
    if rooms.iter().flatten().any(|room| room.kind == RoomKind::Guardian) {
        return Err(places.problem(Cause::BadHistory));
    }
    Ok(Map {
        rooms: std::array::from_fn(|step| std::array::from_fn(|lane| rooms[step * LANES + lane])),
        guardian,
    })
}

fn write_stage(stage: &Stage) -> Node {
    let (kind, details) = match stage {
        Stage::Packing { haul } => ("packing", vec![("haul", (*haul as u32).into())]),
        Stage::Choosing => ("choosing", Vec::new()),
        Stage::Fight(fight) => ("fight", fight::write(fight)),
        Stage::Smithy => ("smithy", Vec::new()),
        Stage::Bargain => ("bargain", Vec::new()),
        Stage::Ended { is_won } => ("ended", vec![("won", (*is_won).into())]),
    };
    Node::object([("kind", kind.into())].into_iter().chain(details))
}

fn read_stage(node: &Node, run: &Run) -> Result<Stage, Problem> {
    Ok(match STAGES[node.require("kind")?.keyword(STAGES)?] {
        "packing" => {
            Stage::Packing { haul: node.require("haul")?.number(0..=run.core.pieces.len() as u32)? as usize }
        }
        "choosing" => Stage::Choosing,
        "fight" => {
            let fight = fight::read(node, &|enemy| Battle::new(run, enemy, Floor::default()))?;
            Stage::Fight(Box::new(fight))
        }
        "smithy" => Stage::Smithy,
        "bargain" => Stage::Bargain,
        _ => Stage::Ended { is_won: node.require("won")?.as_bool()? },
    })
}
