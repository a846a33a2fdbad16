//! Prints results to standard output, and errors to standard error.

use std::io::Write;

use super::{CommandResult, Exit};
use crate::logic::grid::Pos;

/// Prints `text` as the command's answer, and ends the command successfully.
pub fn answer(text: &str) -> CommandResult {
    print_line(text)?;
    Ok(Exit::Answered)
}

/// Prints a line, and returns whether anyone is still reading. A reader that has closed the pipe, as `head`
/// does, is not an error.
pub fn print_line(text: &str) -> Result<bool, String> {
    match writeln!(std::io::stdout(), "{text}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write the result: {error}")),
    }
}

pub fn print_error(message: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(std::io::stderr(), "gridforge-tool: {message}");
}

/// Says what could not be found out, and ends the command with [`Exit::NotKnown`].
pub fn not_known(what: &str) -> CommandResult {
    print_line(&format!("not known: {what}"))?;
    Ok(Exit::NotKnown)
}

pub fn cell_text(cell: Pos) -> String {
    format!("{},{}", cell.x, cell.y)
}
