//! Expedition in the save. A run holds its own map, shapes and enemy numbers, so that it outlives a retuning.

use super::attempt;
use super::cells::{read_cells, write_cells};
use super::gems::{read_snapshot, write_snapshot};
use super::placements::{read_history, write_history};
use crate::logic::chips::{Cells, Level, Shape};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::expedition::{
    Battle, Core, DEPTHS, Duel, Enemy, Fight, Foe, Hero, LANES, Lock, MAX_PIECES, Map, Mask, Piece, Progress,
    RANKS, Relic, Room, RoomKind, Run, STEPS, Setup, Stage,
};
use crate::logic::gems::FULL_CHARGE;

/// Far above any real health or percentage, and low enough that products of them fit.
const LARGEST: u32 = 9_999;
const LARGEST_ENEMY: u32 = 999_999;

pub fn write(progress: &Progress) -> Node {
    Node::object([
        ("guardians", progress.guardians.into()),
        ("deepest", progress.deepest.into()),
        ("rank_won", progress.rank_won.into()),
        ("met", Node::list(progress.met.iter().map(String::as_str))),
        ("run", progress.run.as_ref().map(write_run).into()),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let mut progress = Progress {
        guardians: node.require("guardians")?.any_number()?,
        deepest: node.require("deepest")?.number(0..=DEPTHS)?,
        rank_won: node.require("rank_won")?.number(0..=RANKS)?,
        run: node.optional("run", read_run)?,
        ..Progress::default()
    };
    progress.met.extend(super::read_ids(node.require("met")?)?);
    Ok(progress)
}

fn write_run(run: &Run) -> Node {
    let room = |room: &Room| {
        Node::list([
            Node::from(RoomKind::KEYWORDS[room.kind as usize]),
            room.foe.id.as_str().into(),
            (room.side_exit as u32).into(),
        ])
    };
    let piece = |piece: &Piece| Node::list([piece.relic.id.clone(), piece.shape.picture().join("/")]);
    Node::object([
        ("code", run.setup.to_code().into()),
        ("shared", run.is_shared.into()),
        ("depth", run.depth.into()),
        ("rooms", Node::list(run.map.rooms.iter().flatten().map(room))),
        ("guardian", run.map.guardian.id.as_str().into()),
        ("path", Node::list(run.path.iter().map(|&lane| lane as u32))),
        ("health", Node::list([run.health, run.full_health])),
        ("sockets", write_cells(run.core.sockets.iter())),
        ("pieces", Node::list(run.core.pieces.iter().map(piece))),
        ("packing", write_history(&run.core.history)),
        ("swaps", run.swaps.into()),
        ("damage", Node::object(run.damage.iter().map(|(id, &damage)| (id.as_str(), damage.into())))),
        ("stage", write_stage(&run.stage)),
    ])
}

fn read_run(node: &Node) -> Result<Run, Problem> {
    let path = node.require("path")?;
    let [health, full_health] = node.require("health")?.as_array()?;
    let full_health = full_health.number(1..=LARGEST)?;
    let mut run = Run {
        setup: node.require("code")?.named(|code| Setup::from_code(code)?.ok())?,
        is_shared: node.require("shared")?.as_bool()?,
        depth: node.require("depth")?.number(0..=DEPTHS - 1)?,
        map: read_map(node)?,
        path: path.at_most(STEPS + 1)?.iter().map(read_lane).collect::<Result<_, _>>()?,
        health: health.number(0..=full_health)?,
        full_health,
        core: read_core(node)?,
        stage: Stage::Choosing,
        swaps: node.require("swaps")?.any_number()?,
        damage: node.require("damage")?.by_id(Node::any_number)?,
    };
    run.stage = read_stage(node.require("stage")?, &run)?;
    Ok(run)
}

fn read_lane(node: &Node) -> Result<usize, Problem> {
    Ok(node.number(0..=LANES as u32 - 1)? as usize)
}

fn read_map(run: &Node) -> Result<Map, Problem> {
    let read_room = |node: &Node| {
        let [kind, foe, side_exit] = node.as_array()?;
        // A guardian's room is not among them.
        let kind = RoomKind::ALL[kind.keyword(&RoomKind::KEYWORDS[..RoomKind::Guardian as usize])?];
        Ok(Room { kind, foe: Foe::or_first(foe.text()?), side_exit: read_lane(side_exit)? })
    };
    let rooms = run.require("rooms")?;
    rooms.as_array::<{ STEPS * LANES }>()?;
    let rooms = rooms.each(read_room)?;
    Ok(Map {
        rooms: std::array::from_fn(|step| std::array::from_fn(|lane| rooms[step * LANES + lane])),
        guardian: Foe::or_first(run.require("guardian")?.text()?),
    })
}

fn read_core(run: &Node) -> Result<Core, Problem> {
    let read_piece = |node: &Node| -> Result<Piece, Problem> {
        let [id, picture] = node.as_array()?;
        let shape = Shape::from_picture(picture.text()?).ok_or(picture.problem(Cause::BadFragment))?;
        Ok(Piece { relic: Relic::or_filler(id.text()?), shape })
    };
    let packing = run.require("packing")?;
    let core = Core {
        sockets: read_mask(run.require("sockets")?)?.cells().collect::<Cells>(),
        pieces: run
            .require("pieces")?
            .at_most(MAX_PIECES)?
            .iter()
            .map(read_piece)
            .collect::<Result<_, _>>()?,
        history: read_history(packing)?,
    };
    let is_sound = !core.sockets.is_empty() && core.level().allows_all(&core.history);
    is_sound.then_some(core).ok_or(packing.problem(Cause::BadPlacement))
}

fn read_mask(node: &Node) -> Result<Mask, Problem> {
    read_cells(node).map(Mask::of)
}

const STAGES: &[&str] = &["packing", "choosing", "fight", "smithy", "lock", "duel", "ended"];

fn write_stage(stage: &Stage) -> Node {
    let (kind, details) = match stage {
        Stage::Packing { offers } => ("packing", vec![("offers", (*offers as u32).into())]),
        Stage::Choosing => ("choosing", Vec::new()),
        Stage::Fight(fight) => ("fight", write_fight(fight)),
        Stage::Smithy => ("smithy", Vec::new()),
        Stage::Lock(None) => ("lock", Vec::new()),
        Stage::Lock(Some(lock)) => (
            "lock",
            vec![
                ("level", lock.level.to_code().into()),
                ("history", write_history(&lock.history)),
                ("picks", lock.picks.into()),
            ],
        ),
        Stage::Duel(duel) => {
            let mut details = vec![("problem", duel.problem.into()), ("tries", duel.tries.into())];
            details.extend(attempt::write(&duel.attempt));
            ("duel", details)
        }
        Stage::Ended { is_won } => ("ended", vec![("won", (*is_won).into())]),
    };
    Node::object([("kind", kind.into())].into_iter().chain(details))
}

fn read_stage(node: &Node, run: &Run) -> Result<Stage, Problem> {
    let kind = STAGES[node.require("kind")?.keyword(STAGES)?];
    // Past the last room there is no way on but through the guardian.
    let is_stranded = run.path.len() > STEPS && !["fight", "ended"].contains(&kind);
    if is_stranded || kind == "fight" && run.path.is_empty() {
        return Err(node.problem(Cause::BadHistory));
    }
    Ok(match kind {
        "packing" => Stage::Packing {
            offers: node.require("offers")?.number(0..=run.core.pieces.len() as u32)? as usize,
        },
        "choosing" => Stage::Choosing,
        "fight" => Stage::Fight(Box::new(read_fight(node, run)?)),
        "smithy" => Stage::Smithy,
        "lock" => Stage::Lock(node.optional("level", |level| read_lock(level, node).map(Box::new))?),
        "duel" => Stage::Duel(read_duel(node)?),
        _ => Stage::Ended { is_won: node.require("won")?.as_bool()? },
    })
}

fn read_lock(level: &Node, node: &Node) -> Result<Lock, Problem> {
    let lock = Lock {
        level: Level::from_code(level.text()?).map_err(|_| level.problem(Cause::BadLevelCode))?,
        history: read_history(node.require("history")?)?,
        picks: node.require("picks")?.any_number()?,
    };
    lock.level.allows_all(&lock.history).then_some(lock).ok_or(node.problem(Cause::BadPlacement))
}

fn read_duel(node: &Node) -> Result<Duel, Problem> {
    let problem = node.require("problem")?.any_number()?;
    Ok(Duel { problem, attempt: attempt::read(node, problem)?, tries: node.require("tries")?.any_number()? })
}

fn write_fight(fight: &Fight) -> Vec<(&'static str, Node)> {
    let Battle { hero, enemy, jammed, cracked, heat, dealt, .. } = fight.battle();
    let enemy = Node::object([
        ("id", enemy.foe.id.as_str().into()),
        ("health", Node::list([enemy.health, enemy.full_health])),
        ("might", enemy.might.into()),
        ("cycles", enemy.cycles.into()),
        ("step", enemy.step.into()),
        ("changed", enemy.is_enraged.into()),
        ("countdown", enemy.countdown.into()),
        ("delayed", enemy.is_delayed.into()),
        ("wounds", enemy.wounds.into()),
        ("aim", write_cells([enemy.aim].into_iter())),
    ]);
    vec![
        ("seed", fight.game().seed.into()),
        ("colours", u32::from(fight.game().board().colours).into()),
        ("table", write_snapshot(fight.game().now())),
        ("health", hero.health.into()),
        ("shield", hero.shield.into()),
        ("charge", hero.charge.into()),
        ("enemy", enemy),
        ("jammed", write_cells(jammed.cells())),
        ("cracked", write_cells(cracked.cells())),
        ("heat", Node::list(heat.iter().copied())),
        ("dealt", Node::list(dealt.iter().copied())),
    ]
}

fn read_fight(node: &Node, run: &Run) -> Result<Fight, Problem> {
    let mut battle = Battle::new(run, read_enemy(node.require("enemy")?)?);
    battle.hero = Hero {
        health: node.require("health")?.number(0..=run.full_health)?,
        full_health: run.full_health,
        shield: node.require("shield")?.number(0..=LARGEST)?,
        charge: node.require("charge")?.number(0..=FULL_CHARGE)?,
    };
    battle.jammed = read_mask(node.require("jammed")?)?;
    battle.cracked = read_mask(node.require("cracked")?)?;
    for (key, numbers, largest) in
        [("heat", &mut battle.heat, LARGEST), ("dealt", &mut battle.dealt, u32::MAX)]
    {
        let saved = node.require(key)?.each(|number| number.number(0..=largest))?;
        numbers.iter_mut().zip(saved).for_each(|(number, saved)| *number = saved);
    }
    let colours = node.require("colours")?.number(5..=7)? as u8;
    Ok(Fight::resume(
        node.require("seed")?.any_number()?,
        read_snapshot(node.require("table")?, colours)?,
        battle,
    ))
}

fn read_enemy(node: &Node) -> Result<Enemy, Problem> {
    let [health, full_health] = node.require("health")?.as_array()?;
    let full_health = full_health.number(1..=LARGEST_ENEMY)?;
    Ok(Enemy {
        foe: Foe::or_first(node.require("id")?.text()?),
        health: health.number(0..=full_health)?,
        full_health,
        might: node.require("might")?.number(0..=LARGEST)?,
        cycles: node.require("cycles")?.number(0..=999)?,
        step: node.require("step")?.number(0..=99)?,
        is_enraged: node.require("changed")?.as_bool()?,
        countdown: node.require("countdown")?.number(0..=99)?,
        is_delayed: node.require("delayed")?.as_bool()?,
        wounds: node.require("wounds")?.any_number()?,
        aim: read_cells(node.require("aim")?)?.pop().unwrap_or_default(),
    })
}
