//! The Workshop in the save.

use super::placements::{read_history, read_placements, write_history, write_placements};
use crate::logic::chips::{MAX_POINTS, Position, Shape, Stats};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::gems::Tool;
use crate::logic::workshop::{Blueprint, CARRIED, MAX_STOCK, Owned, Packing, Rarity, Workshop};

pub fn write(workshop: &Workshop) -> Node {
    let packing = |blueprint: Blueprint| (blueprint.id(), write_packing(workshop.packing(blueprint)));
    let undo = workshop
        .undo
        .as_ref()
        .map(|(owner, history)| Node::list([owner.id().into(), write_history(history)]));
    Node::object([
        ("seed", workshop.seed.into()),
        ("stock", Node::list(workshop.stock.iter().map(write_fragment))),
        ("unseen", Node::list(workshop.unseen.iter().map(write_fragment))),
        ("benches", Node::object(Blueprint::all().map(packing))),
        ("undo", undo.into()),
        ("carried", Node::list(workshop.carried.iter().map(|&tool| Blueprint(tool).id()))),
        ("new_tool", workshop.has_new_tool.into()),
        ("ledger", Node::object(workshop.ledger.iter().map(|(id, &paid)| (id.as_str(), paid.into())))),
    ])
}

pub fn read(node: &Node) -> Result<Workshop, Problem> {
    let mut workshop = Workshop {
        stock: read_fragments(node.require("stock")?)?,
        unseen: read_fragments(node.require("unseen")?)?,
        carried: node.require("carried")?.distinct(|tool| tool.named(Tool::from_keyword), |&tool| tool)?,
        has_new_tool: node.optional("new_tool", Node::as_bool)?.unwrap_or(false),
        ledger: node.require("ledger")?.by_id(Node::any_number)?,
        ..Workshop::new(node.require("seed")?.any_number()?)
    };
    workshop.carried.truncate(CARRIED);
    let packings = node.require("benches")?;
    packings.allow_keys(Blueprint::IDS)?;
    for blueprint in Blueprint::all() {
        if let Some(packing) = packings.get(blueprint.id()) {
            workshop.packings[blueprint.index()] = read_packing(packing, blueprint, &workshop)?;
        }
    }
    if let Some([owner, history]) = node.optional("undo", Node::as_array)? {
        let blueprint = owner.named(Blueprint::from_id)?;
        let history = read_history(history)?;
        // Steps that do not fit today's board are dropped without complaint, because only undo needs them.
        let fits = workshop.level(blueprint).allows_all(&history);
        if fits && *history.now() == workshop.packing(blueprint).placed {
            workshop.undo = Some((blueprint, history));
        }
    }
    Ok(workshop)
}

fn write_packing(packing: &Packing) -> Node {
    Node::object([
        ("placed", write_placements(&packing.placed)),
        ("last_full", write_placements(&packing.last_full)),
        ("open", packing.is_open.into()),
        ("crafted", packing.crafted.into()),
    ])
}

/// `workshop` holds the boards that have been read so far, so that a fragment on two boards is noticed.
fn read_packing(node: &Node, blueprint: Blueprint, workshop: &Workshop) -> Result<Packing, Problem> {
    let mut placed = read_placements(node.require("placed")?)?;
    let last_full = read_placements(node.require("last_full")?)?;
    if placed.iter().chain(&last_full).any(|placement| placement.entry >= workshop.stock.len()) {
        return Err(node.problem(Cause::BadPlacement));
    }
    let mut spares = workshop.spares();
    for placement in &placed {
        if !spares[placement.entry] {
            return Err(node.problem(Cause::FragmentUsedTwice));
        }
        spares[placement.entry] = false;
    }
    // A blueprint that has been redrawn gives its fragments back to the stock.
    if Position::new(&workshop.level(blueprint), &placed).is_err() {
        placed.clear();
    }
    let crafted = node.require("crafted")?.as_bool()?;
    let is_open = node.require("open")?.as_bool()? || crafted || blueprint.index() == 0;
    Ok(Packing { placed, last_full, is_open, crafted })
}

/// Writes a fragment as its shape, its rarity and four stats, separated by spaces: `#@/.# 1 9 0 3 0`.
fn write_fragment(fragment: &Owned) -> String {
    let picture = fragment.shape.picture().join("/");
    let [power, stamina, charge, luck] = fragment.stats.0;
    format!("{picture} {} {power} {stamina} {charge} {luck}", fragment.rarity as u32)
}

fn read_fragments(node: &Node) -> Result<Vec<Owned>, Problem> {
    let read = |item: &Node| read_fragment(item.text()?).ok_or(item.problem(Cause::BadFragment));
    node.at_most(MAX_STOCK)?.iter().map(read).collect()
}

fn read_fragment(text: &str) -> Option<Owned> {
    let (picture, numbers) = text.split_once(' ')?;
    let read_number = |number: &str| number.parse().ok().filter(|&number| number <= MAX_POINTS);
    let numbers: Vec<u32> = numbers.split(' ').map(read_number).collect::<Option<_>>()?;
    let &[rarity, power, stamina, charge, luck] = &numbers[..] else { return None };
    Some(Owned {
        shape: Shape::from_picture(picture)?,
        rarity: *Rarity::ALL.get(rarity as usize)?,
        stats: Stats([power, stamina, charge, luck]),
    })
}
