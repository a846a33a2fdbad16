//! The game's command line, which is dealt with before a window opens.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use lexopt::Arg;

use crate::logic::chips::Level;
use crate::text::quoted;
use crate::{platform, tool, window};

const HELP: &str = "\
Gridforge: three grid games and a workshop

Usage:
  gridforge              go on where you left off
  gridforge LEVEL.json   play a Chips level file
  gridforge CODE         play a share code or a link

Options:
  -h, --help   show this
  --version    show the version

Progress is saved in your user data folder, or in GRIDFORGE_DATA_DIR if that is set.";

enum Request {
    Play(Option<Box<Level>>),
    Print(&'static str),
}

pub fn run() -> ExitCode {
    platform::attach_console();
    // In a browser, a link's puzzle arrives later, like one opened in a tab that is running already.
    let request = if platform::HAS_COMMAND_LINE { read_arguments() } else { Ok(Request::Play(None)) };
    match request {
        Err(message) => fail(&message),
        Ok(Request::Print(text)) => {
            // A closed pipe is the reader's choice, not an error.
            writeln!(std::io::stdout(), "{text}").ok();
            ExitCode::SUCCESS
        }
        Ok(Request::Play(level)) => {
            platform::explain_panics();
            window::open(level.map(|level| *level));
            ExitCode::SUCCESS
        }
    }
}

fn read_arguments() -> Result<Request, String> {
    let unknown = |option: String| Err(format!("unknown option {}; see --help", quoted(option)));
    let mut parser = lexopt::Parser::from_env();
    let mut words: Vec<OsString> = Vec::new();
    while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Request::Print(HELP)),
            Arg::Long("version") => {
                return Ok(Request::Print(concat!("gridforge ", env!("CARGO_PKG_VERSION"))));
            }
            Arg::Short(letter) => return unknown(format!("-{letter}")),
            Arg::Long(name) => return unknown(format!("--{name}")),
            Arg::Value(word) => words.push(word),
        }
    }
    if words.is_empty() {
        return Ok(Request::Play(None));
    }
    // A code that a chat program has broken up arrives as several arguments.
    let level = tool::read_level(&words.join(" ".as_ref()))?;
    Ok(Request::Play(Some(Box::new(level))))
}

fn fail(message: &str) -> ExitCode {
    writeln!(std::io::stderr(), "gridforge: {message}").ok();
    ExitCode::from(2)
}
