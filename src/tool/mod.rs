//! `gridforge-tool`, the windowless companion for level authors.

mod arguments;
mod chips;
mod expedition;
mod explain;
mod gems;
mod gomocup;
mod input;
mod output;
mod running;
mod save;
mod tictactoe;

use std::process::ExitCode;

use arguments::Arguments;
use output::{cell_words, complain, not_known, print_line, say};

pub use input::read_level;

const HELP: &str = include_str!("help.txt");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Answered = 0,
    NothingToShow = 1,
    BadInput = 2,
    NotKnown = 3,
}

/// The error is a message about bad input or usage.
type Finished = Result<Exit, String>;

pub fn run() -> ExitCode {
    let exit = Arguments::from_env().and_then(dispatch).unwrap_or_else(|message| {
        complain(&message);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn dispatch(mut arguments: Arguments) -> Finished {
    if arguments.flag("help") {
        return say(HELP.trim_end());
    } else if arguments.flag("version") {
        return say(concat!("gridforge-tool ", env!("CARGO_PKG_VERSION")));
    }
    let game = arguments.word("a game")?;
    let command = arguments.word("a command")?;
    match (game.as_str(), command.as_str()) {
        ("chips", "count") => chips::count(arguments),
        ("chips", "solve") => chips::solve(arguments),
        ("chips", "best") => chips::best(arguments),
        ("chips", "check") => chips::check(arguments),
        ("chips", "explain") => explain::explain(arguments),
        ("chips", "generate") => chips::generate(arguments),
        ("chips", "encode") => chips::encode(arguments),
        ("chips", "decode") => chips::decode(arguments),
        ("expedition", "simulate") => expedition::simulate(arguments),
        ("gems", "moves") => gems::moves(arguments),
        ("gems", "simulate") => gems::simulate(arguments),
        ("save", "check") => save::check(arguments),
        ("tictactoe", "analyse" | "analyze") => tictactoe::analyse(arguments),
        ("tictactoe", "move") => tictactoe::choose(arguments),
        ("tictactoe", "engine") => gomocup::serve(arguments),
        _ => Err(format!("unknown command {}; see --help", crate::text::quoted(format!("{game} {command}")))),
    }
}
