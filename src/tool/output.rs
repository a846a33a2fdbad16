//! What the tool prints.

use std::io::Write;

use super::{Exit, Finished};
use crate::logic::grid::Pos;

pub fn say(text: &str) -> Finished {
    print_line(text).and(Ok(Exit::Answered))
}

/// Prints a result, and returns whether anyone still reads. One who has stopped, as `head` does, is no error.
pub fn print_line(text: &str) -> Result<bool, String> {
    match writeln!(std::io::stdout(), "{text}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write the result: {error}")),
    }
}

pub fn complain(message: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(std::io::stderr(), "gridforge-tool: {message}");
}

pub fn not_known(what: &str) -> Finished {
    say(&format!("not known: {what}")).and(Ok(Exit::NotKnown))
}

pub fn cell_words(cell: Pos) -> String {
    format!("{},{}", cell.x, cell.y)
}
