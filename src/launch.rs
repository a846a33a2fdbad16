//! The game's command line, which is dealt with before a window opens.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::process::ExitCode;

use lexopt::Arg;

use crate::app::Shared;
use crate::logic::incoming::Incoming;
use crate::text::{Text, Words, quoted};
use crate::{platform, tool, window};

const HELP: &str = "\
Gridforge: three grid games and a workshop

Usage:
  gridforge              go on where you left off
  gridforge LEVEL.json   play a Chips level file
  gridforge GAME.psq     open a record of five in a row, from Piskvork or in SGF
  gridforge CODE         open a code or a link: a puzzle, a game of tic-tac-toe, an Expedition or a forge

Options:
  -h, --help   show this
  --version    show the version

Progress is saved in your user data folder, or in GRIDFORGE_DATA_DIR if that is set.";

enum Request {
    Play(Option<Shared>),
    Print(&'static str),
}

/// Starts the game, or prints what the command line asks for.
pub fn run() -> ExitCode {
    platform::attach_console();
    match read_arguments() {
        Err(message) => fail(&message),
        Ok(Request::Print(text)) => {
            // A closed pipe is the reader's choice, not an error.
            writeln!(std::io::stdout(), "{text}").ok();
            ExitCode::SUCCESS
        }
        Ok(Request::Play(shared)) => {
            platform::explain_panics();
            window::open(shared);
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
    let shared = read_shared(&words.join(" ".as_ref()))?;
    Ok(Request::Play(Some(shared)))
}

/// Reads the name of a level file or a game's record, or any code or link that the game can open.
fn read_shared(argument: &OsStr) -> Result<Shared, String> {
    let level_error = match tool::read_level(argument) {
        Ok(level) => return Ok(Shared::Puzzle(Box::new(level))),
        Err(message) => message,
    };
    // A file with a name such as a1.json could otherwise pass for a game with a bad second move.
    if argument.to_string_lossy().ends_with(".json") {
        return Err(level_error);
    }
    match Incoming::of(&tool::text_or_file(argument)?) {
        Incoming::Game(Ok(game)) => Ok(Shared::Game(game)),
        Incoming::Game(Err(bad)) => Err(Words::english().bad_record(&bad)),
        Incoming::Run(Ok(setup)) => Ok(Shared::Run(setup)),
        Incoming::Run(Err(_)) => Err(Words::english().get(Text::BadRunCode).into()),
        Incoming::Forge(Some(forge)) => Ok(Shared::Forge(forge)),
        Incoming::Forge(None) => Err(Words::english().get(Text::BadForgeLink).into()),
        Incoming::LevelFile(_) | Incoming::Code(_) | Incoming::Save => Err(level_error),
    }
}

fn fail(message: &str) -> ExitCode {
    writeln!(std::io::stderr(), "gridforge: {message}").ok();
    ExitCode::from(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::grid::pos;

    fn read(argument: &str) -> Result<Shared, String> {
        read_shared(argument.as_ref())
    }

    #[test]
    fn every_kind_of_link_is_read() {
        let link = |code: &str| format!("https://example.org/gridforge/#{}", code.trim());
        let puzzle = read(&link(include_str!("../tests/fixtures/code-v1.txt")));
        assert!(matches!(puzzle, Ok(Shared::Puzzle(_))), "{puzzle:?}");

        let run = read(&link(include_str!("../tests/fixtures/run-code-v1.txt")));
        assert!(matches!(run, Ok(Shared::Run(setup)) if setup.seed == 0xDEAD_BEEF), "{run:?}");

        for argument in [&link("five=h8i8"), "h8 i8"] {
            let Ok(Shared::Game(game)) = read(argument) else { panic!("{argument} is no game") };
            assert_eq!(game.moves, [pos(7, 7), pos(8, 7)]);
        }
    }

    #[test]
    fn a_bad_argument_is_blamed_for_the_right_thing() {
        assert!(read("five=h8h8").unwrap_err().contains("h8"));
        assert_eq!(read("GX1-DEADBEEF-83").unwrap_err(), Words::english().get(Text::BadRunCode));
        assert!(read("a1.json").unwrap_err().contains("a1.json: cannot be read"));
    }
}
