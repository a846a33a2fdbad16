//! The steps that turn a save of each released format into one of the next.

use crate::logic::document::{Cause, Node, Problem};

type Migration = fn(&mut Node) -> Result<(), Problem>;

/// The first turns format 1 into format 2, and so on.
const MIGRATIONS: &[Migration] = &[from_format_1];

pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

pub fn bring_up_to_date(root: &mut Node) -> Result<(), Problem> {
    let format = root.require("format")?.number(1..=u32::MAX)?;
    if format > FORMAT {
        return Err(Cause::NewerFormat(format).into());
    }
    for migrate in &MIGRATIONS[format as usize - 1..] {
        migrate(root)?;
    }
    Ok(())
}

/// Format 1 kept only the open screen, and no list of fragments that have yet to be shown.
fn from_format_1(root: &mut Node) -> Result<(), Problem> {
    root.add("behind", empty_list());
    root.require_mut("workshop")?.add("unseen", empty_list());
    Ok(())
}

fn empty_list() -> Node {
    Node::list(Vec::<Node>::new())
}
