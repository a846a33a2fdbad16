//! A fight in the save. The kit is not stored, because it follows from the core.

use super::read_health;
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::expedition::fight::{
    BOARD, Battle, Buried, COLOURS, Enemy, Floor, MIDDLE, MOST_MIGHT, PIP_LAYERS, Squares,
};
use crate::logic::expedition::{Fight, Foe, Mask, Relic};
use crate::logic::gems::{Cell, Snapshot};
use crate::logic::grid::Bounds;
use crate::save::cells::{read_cells, write_cells};
use crate::save::gems::{read_snapshot, write_snapshot};

/// No countdown, and no count of strikes or picks, comes near this.
const LARGEST_COUNT: u32 = 99;

pub fn write(fight: &Fight) -> Vec<(&'static str, Node)> {
    let battle = &fight.battle;
    let squares = Node::object([
        ("player", write_mask(battle.squares.player)),
        ("enemy", write_mask(battle.squares.enemy)),
        ("claimed", battle.squares.has_claimed.into()),
    ]);
    vec![
        ("seed", fight.seed.into()),
        ("table", write_snapshot(&Snapshot { board: fight.board.clone(), score: 0, turn: fight.moves })),
        ("shield", battle.shield.into()),
        ("charges", Node::list(battle.charges.iter().copied())),
        ("free_strike", battle.has_free_strike.into()),
        ("swaps", battle.swaps.into()),
        ("strikes", battle.strikes.into()),
        ("all_strikes", battle.all_strikes.into()),
        ("last_striker", battle.last_striker.map(|striker| striker as u32).into()),
        ("ore", battle.ore.into()),
        ("swapped_freely", battle.has_swapped_freely.into()),
        ("picks", battle.picks.into()),
        ("enemy", write_enemy(&battle.enemy)),
        ("buried", Node::list(battle.floor.buried.iter().map(|buried| write_buried(buried, &battle.floor)))),
        ("fire", write_mask(battle.fire)),
        ("marks", write_mask(battle.marks)),
        ("squares", squares),
    ]
}

/// `begin` gives the battle as it would begin against an enemy, with no floor.
pub fn read(node: &Node, begin: &dyn Fn(Enemy) -> Battle) -> Result<Fight, Problem> {
    let squares = node.require("squares")?;
    let mut battle = Battle {
        shield: node.require("shield")?.any_number()?,
        has_free_strike: node.require("free_strike")?.as_bool()?,
        swaps: node.require("swaps")?.any_number()?,
        strikes: node.require("strikes")?.number(0..=LARGEST_COUNT)?,
        all_strikes: node.require("all_strikes")?.any_number()?,
        last_striker: node.optional("last_striker", Node::any_number)?.map(|striker| striker as usize),
        ore: node.require("ore")?.any_number()?,
        has_swapped_freely: node.require("swapped_freely")?.as_bool()?,
        picks: node.require("picks")?.number(0..=LARGEST_COUNT)?,
        fire: read_mask(node.require("fire")?, BOARD)?,
        marks: read_mask(node.require("marks")?, BOARD)?,
        squares: Squares {
            player: read_mask(squares.require("player")?, MIDDLE)?,
            enemy: read_mask(squares.require("enemy")?, MIDDLE)?,
            has_claimed: squares.require("claimed")?.as_bool()?,
        },
        ..begin(read_enemy(node.require("enemy")?)?)
    };
    // A later release may make a striker cheaper, so a charge above its cost is cut down and not refused.
    let charges = node.require("charges")?.each(Node::any_number)?;
    for ((charge, saved), striker) in battle.charges.iter_mut().zip(charges).zip(&battle.kit.strikers) {
        *charge = saved.min(striker.cost);
    }
    for buried in node.require("buried")?.as_list()? {
        read_buried(buried, &mut battle)?;
    }

    let table = node.require("table")?;
    let Snapshot { mut board, turn, .. } = read_snapshot(table, COLOURS)?;
    if board.cells.bounds() != BOARD || !board.find(|cell| cell == Cell::Hole).is_empty() {
        return Err(table.problem(Cause::BadGemBoard));
    }
    board.quirks = battle.kit.quirks();
    Ok(Fight { seed: node.require("seed")?.any_number()?, moves: turn, board, battle })
}

fn write_mask(mask: Mask) -> Node {
    write_cells(mask.cells())
}

fn read_mask(node: &Node, bounds: Bounds) -> Result<Mask, Problem> {
    Ok(Mask::of(read_cells(node)?) & Mask::of(bounds.cells()))
}

fn write_buried(buried: &Buried, floor: &Floor) -> Node {
    Node::object([
        ("id", buried.relic.id.into()),
        ("cells", write_mask(buried.cells)),
        ("pip", write_mask(Mask::one(buried.pip))),
        ("rock", Node::list(buried.cells.cells().map(|cell| u32::from(floor.rock[cell])))),
        ("seized", buried.seized.map(|striker| striker as u32).into()),
    ])
}

/// Adds one buried relic to the battle's floor.
fn read_buried(node: &Node, battle: &mut Battle) -> Result<(), Problem> {
    let cells = read_mask(node.require("cells")?, BOARD)?;
    let pip = (read_mask(node.require("pip")?, BOARD)? & cells).cells().next();
    let seized = node.optional("seized", Node::any_number)?.map(|striker| striker as usize);
    // Relics never overlap, and a seized striker is the last that was buried.
    let fits = battle.floor.buried.iter().all(|other| !other.cells.meets(cells) && other.seized.is_none());
    let is_a_striker = seized.is_none_or(|striker| striker < battle.kit.strikers.len());
    let Some(pip) = pip.filter(|_| fits && is_a_striker) else {
        return Err(node.problem(Cause::BadPlacement));
    };

    // A law can add one layer.
    let rock = node.require("rock")?.each(|layers| layers.number(0..=u32::from(PIP_LAYERS) + 1))?;
    for (cell, layers) in cells.cells().zip(rock) {
        battle.floor.rock[cell] = layers as u8;
    }
    battle.floor.buried.push(Buried { relic: node.require("id")?.named(Relic::find)?, cells, pip, seized });
    Ok(())
}

fn write_enemy(enemy: &Enemy) -> Node {
    Node::object([
        ("id", enemy.foe.id.into()),
        ("health", Node::list([enemy.health, enemy.full_health])),
        ("might", enemy.might.into()),
        ("enraged", enemy.is_enraged.into()),
        ("step", (enemy.step as u32).into()),
        ("countdown", enemy.countdown.into()),
        ("delayed", enemy.is_delayed.into()),
        ("wounds", enemy.wounds.into()),
    ])
}

fn read_enemy(node: &Node) -> Result<Enemy, Problem> {
    let foe = node.require("id")?.named(Foe::find)?;
    let [health, full_health] = read_health(node)?;
    let is_delayed = node.require("delayed")?.as_bool()?;
    // A delay adds to the countdown, and the save that follows it must still be readable.
    let longest_countdown = if is_delayed { 2 * LARGEST_COUNT } else { LARGEST_COUNT };
    let mut enemy = Enemy {
        foe,
        health,
        full_health,
        might: node.require("might")?.number(0..=MOST_MIGHT)?,
        is_enraged: node.require("enraged")?.as_bool()? && foe.is_guardian(),
        step: 0,
        countdown: node.require("countdown")?.number(1..=longest_countdown)?,
        is_delayed,
        wounds: node.require("wounds")?.any_number()?,
    };
    // A later release may shorten the cycle.
    enemy.step = node.require("step")?.any_number()? as usize % enemy.cycle().len();
    Ok(enemy)
}
