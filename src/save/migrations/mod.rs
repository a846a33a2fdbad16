//! Brings a save of an earlier release up to date. Each released format has one step, which turns it into the
//! next released format. The steps work on the JSON tree, so the readers need to know only today's format.

mod format_1;
mod format_4;
mod format_4_run;

use crate::logic::document::{Cause, Node, Problem};

/// The format that this release writes. Formats 2 and 3 were never released.
pub const FORMAT: u32 = 5;

pub fn bring_up_to_date(root: &mut Node) -> Result<(), Problem> {
    let format = root.require("format")?;
    match format.number(1..=u32::MAX)? {
        1 => {
            format_1::upgrade(root)?;
            format_4::upgrade(root)
        }
        4 => format_4::upgrade(root),
        FORMAT => Ok(()),
        newer if newer > FORMAT => Err(Cause::NewerFormat(newer).into()),
        unreleased => Err(format.problem(Cause::UnknownWord(unreleased.to_string(), &["1", "4", "5"]))),
    }
}

/// The day of a game of Chips or Gems, if it is a daily one.
fn day_of(game: &Node) -> Result<Option<u32>, Problem> {
    Ok(game.require("id")?.text()?.strip_prefix("daily/").and_then(|day| day.parse().ok()))
}

fn empty_list() -> Node {
    Node::list(Vec::<Node>::new())
}
