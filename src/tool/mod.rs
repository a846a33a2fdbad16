//! `gridforge-tool`: a command-line program that solves, checks and generates levels, and runs the bots.
//! `help.txt` lists its commands.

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
use output::{answer, cell_text, not_known, print_error, print_line};

pub use input::{read_level, text_or_file};

const HELP: &str = include_str!("help.txt");

/// The program's exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Answered = 0,
    NothingToShow = 1,
    BadInput = 2,
    NotKnown = 3,
}

/// How a command ends. An error is a message about bad input or usage, and gives [`Exit::BadInput`].
type CommandResult = Result<Exit, String>;

pub fn run() -> ExitCode {
    run_command(dispatch)
}

pub fn run_brain() -> ExitCode {
    run_command(|mut arguments| {
        if arguments.flag("help") {
            return answer(
                "pbrain-gridforge plays five in a row by the Gomocup protocol, on standard input and output.",
            );
        }
        if arguments.flag("version") {
            return answer(concat!("pbrain-gridforge ", env!("CARGO_PKG_VERSION")));
        }
        gomocup::serve(arguments)
    })
}

fn run_command(command: fn(Arguments) -> CommandResult) -> ExitCode {
    let exit = Arguments::from_env().and_then(command).unwrap_or_else(|message| {
        print_error(&message);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn dispatch(mut arguments: Arguments) -> CommandResult {
    if arguments.flag("help") {
        return answer(HELP.trim_end());
    }
    if arguments.flag("version") {
        return answer(concat!("gridforge-tool ", env!("CARGO_PKG_VERSION")));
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
        ("tictactoe", "moves") => tictactoe::moves(arguments),
        ("tictactoe", "engine") => gomocup::serve(arguments),
        _ => Err(format!("unknown command {}; see --help", crate::text::quoted(format!("{game} {command}")))),
    }
}
