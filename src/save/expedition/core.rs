//! A core in the save, which a run and the record of one both hold. A record does not keep its laws.

use crate::logic::chips::Shape;
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::expedition::{Core, Law, MAX_PIECES, Mask, Piece, Relic};
use crate::save::cells::{read_cells, write_cells};
use crate::save::placements::{read_history, write_history};

/// Far more temperings than one run has hauls for.
const MOST_TEMPERS: u32 = 999;

/// The core's members, which join those of the object that holds it.
pub fn write_core(core: &Core) -> [(&'static str, Node); 4] {
    let piece = |piece: &Piece| Node::list([piece.relic.id.to_string(), piece.shape.picture().join("/")]);
    [
        ("sockets", write_cells(core.sockets.iter())),
        ("pieces", Node::list(core.pieces.iter().map(piece))),
        ("tempers", Node::list(core.pieces.iter().map(|piece| piece.tempers))),
        ("packing", write_history(&core.history)),
    ]
}

pub fn read_core(holder: &Node) -> Result<Core, Problem> {
    let read_piece = |node: &Node| -> Result<Piece, Problem> {
        let [id, picture] = node.as_array()?;
        let shape = Shape::from_picture(picture.text()?).ok_or(picture.problem(Cause::BadFragment))?;
        Ok(Piece::new(id.named(Relic::find)?, shape))
    };
    let pieces = holder.require("pieces")?;
    pieces.at_most(MAX_PIECES)?;
    let packing = holder.require("packing")?;
    let mut core = Core {
        sockets: Mask::of(read_cells(holder.require("sockets")?)?).cells().collect(),
        pieces: pieces.each(read_piece)?,
        history: read_history(packing)?,
        laws: Vec::new(),
    };
    let tempers = holder.optional("tempers", |list| list.each(|tempers| tempers.number(0..=MOST_TEMPERS)))?;
    for (piece, tempers) in core.pieces.iter_mut().zip(tempers.unwrap_or_default()) {
        piece.tempers = tempers;
    }
    let is_sound = !core.sockets.is_empty() && core.level().allows_all(&core.history);
    if is_sound { Ok(core) } else { Err(packing.problem(Cause::BadPlacement)) }
}

pub fn write_laws(core: &Core) -> Node {
    Node::list(core.laws.iter().map(|law| law.keyword()))
}

pub fn read_laws(holder: &Node) -> Result<Vec<Law>, Problem> {
    holder.require("laws")?.distinct(|law| law.named(Law::read), |&law| law)
}
