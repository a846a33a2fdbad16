//! The `tictactoe` commands.

use std::ffi::OsStr;

use super::input::{read_rows, text_or_file};
use super::running::Runner;
use super::{Arguments, CommandResult, Exit, answer, cell_text, not_known, print_error};
use crate::logic::rng::seeded;
use crate::logic::search::Work;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::network::weights::Weights;
use crate::logic::tictactoe::notation::write_moves;
use crate::logic::tictactoe::record::{Record, tag_of};
use crate::logic::tictactoe::{
    self, Board, Choice, Impossible, MAX_SIZE, Mark, RUNGS, Rules, Strength, Value, choose_move,
};
use crate::text::Words;

/// More work than a quick machine does in a second, so that the clock ends a timed search, not the budget.
const WORK_IN_A_SECOND: f64 = 60e6;
/// The budget without `--seconds`. It takes about two seconds, and gives the same answer on every machine.
const DEFAULT_BUDGET: Work = 28_000_000;
/// The base-2 logarithm of the number of entries in the engine's tables.
pub const MEMORY_BITS: u32 = 20;

/// Thinks until the runner's time is up, and hands the engine back.
pub fn think(mut engine: Engine, board: Board, runner: &mut Runner) -> (Engine, Option<Choice>) {
    let budget = runner.limit().map_or(DEFAULT_BUDGET, |seconds| (seconds * WORK_IN_A_SECOND) as Work);
    runner.run_to_the_limit(async move |meter| {
        let choice = engine.think(meter, &board, budget).await;
        (engine, choice)
    })
}

pub fn analyse(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let board = read_board(arguments)?;
    if let Some(outcome) = board.outcome() {
        return game_over(outcome);
    }
    if board.is_small() {
        return analyse_small(&board);
    }
    let engine = Engine::with(board.rules(), Weights::TRAINED, MEMORY_BITS);
    let engine = engine.ok_or("analyse takes lines of up to 6")?;
    let (mut engine, choice) = think(engine, board.clone(), &mut runner);
    let Some(choice) = choice else { return Ok(Exit::NothingToShow) };
    if choice.score.is_win() {
        // The win is already proved, so its moves are listed even if time has run out.
        let mut unlimited = Runner::within(f64::INFINITY);
        let line = unlimited
            .run_to_the_limit(async move |meter| engine.principal_variation(meter, &board, choice).await);
        answer(&format!("win {}", line.into_iter().map(cell_text).collect::<Vec<_>>().join(" ")))
    } else if choice.score.is_loss() {
        answer("loss")
    } else {
        answer(&format!("best {} {:+}", cell_text(choice.cell), choice.score.0))
    }
}

/// Prints a 3x3 board with the result of playing on each free cell.
fn analyse_small(board: &Board) -> CommandResult {
    let values = tictactoe::analyse(board);
    let rows = board.bounds().picture(|cell| match values.iter().find(|&&(at, _)| at == cell) {
        Some((_, Value::Loss)) => 'L',
        Some((_, Value::Draw)) => 'D',
        Some((_, Value::Win)) => 'W',
        None if board.at(cell) == Some(Mark::X) => 'X',
        None => 'O',
    });
    answer(&rows.join("/"))
}

pub fn choose(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let level = |text: &str| match text.parse() {
        Ok(rung @ 1..=RUNGS) => Some(Strength::Rung(rung)),
        _ => Strength::from_keyword(&text.to_ascii_lowercase()),
    };
    let strength =
        arguments.value("level", "one of easy, classic, hard, or 1 to 8", level)?.unwrap_or(Strength::HARD);
    let mut rng = seeded(arguments.seed()?.unwrap_or(0), 0);
    let board = read_board(arguments)?;
    if let Some(outcome) = board.outcome() {
        return game_over(outcome);
    }
    match runner.run(async move |meter| choose_move(meter, &board, strength, &mut rng).await).flatten() {
        Some(cell) => answer(&cell_text(cell)),
        None => not_known("time ran out before a move was chosen"),
    }
}

/// Prints a game in the form that links have.
pub fn moves(mut arguments: Arguments) -> CommandResult {
    let size = arguments.number("size", 3..=MAX_SIZE as u32)?.map(|size| size as i32);
    let [argument] = arguments.exactly("a game")?;
    let record = read_record(&text_or_file(&argument)?, size, None)?;
    let Record { rules, moves } = record.ok_or("that is not a game; see docs/formats.md for the forms")?;
    check_options_fit(rules, size, None)?;
    let moves = write_moves(&moves, rules.size);
    match tag_of(rules) {
        Some(tag) => answer(&format!("{tag}{moves}")),
        None => {
            let on_any_board = Rules { is_exact: rules.is_exact, ..Rules::FIVE };
            answer(&format!("{}{moves}\nsize {}", tag_of(on_any_board).unwrap_or_default(), rules.size))
        }
    }
}

fn game_over(outcome: tictactoe::Outcome) -> CommandResult {
    print_error(&match outcome {
        tictactoe::Outcome::Won(mark, _) => format!("the game is over: {mark:?} has won"),
        tictactoe::Outcome::Drawn => "the game is over: it is a draw".into(),
    });
    Ok(Exit::NothingToShow)
}

/// The rules for a board of `size`. `line` is the `--line` option, whose default depends on the size.
fn rules_for(size: i32, line: Option<u32>) -> Result<Rules, String> {
    let line = match (line, size) {
        (Some(line), _) if line as i32 > size => {
            return Err(format!("a line of {line} does not fit on a {size}x{size} board"));
        }
        (Some(line), _) => line as i32,
        (None, 3) => 3,
        (None, ..=6) => 4,
        (None, _) => 5,
    };
    Ok(Rules::new(size, line))
}

/// Reads the command's board, which is given as rows or as the record of a game.
fn read_board(mut arguments: Arguments) -> Result<Board, String> {
    let line = arguments.number("line", 3..=MAX_SIZE as u32)?;
    let size = arguments.number("size", 3..=MAX_SIZE as u32)?.map(|size| size as i32);
    let [argument] = arguments.exactly("a board")?;
    let board = parse_board(&argument, size, line)?;
    check_options_fit(board.rules(), size, line)?;
    Ok(board)
}

fn parse_board(argument: &OsStr, size: Option<i32>, line: Option<u32>) -> Result<Board, String> {
    let text = text_or_file(argument)?;
    let Some(Record { rules, moves }) = read_record(&text, size, line)? else {
        return read_position(text.as_ref(), line);
    };
    Board::from_moves(rules, &moves).ok_or_else(|| "the moves cannot be played".into())
}

/// Returns `None` if `text` holds no game. `size` and `line` are the options, which apply to bare moves.
fn read_record(text: &str, size: Option<i32>, line: Option<u32>) -> Result<Option<Record>, String> {
    let rules = rules_for(size.unwrap_or(Rules::FIVE.size), line);
    if size.is_some() && text.trim().is_empty() {
        return Ok(Some(Record { rules: rules?, moves: Vec::new() }));
    }
    // A line that is too long for bare moves may still fit a board that is given as rows.
    let Some(record) = Record::read(text, rules.clone().unwrap_or(Rules::FIVE)) else { return Ok(None) };
    rules?;
    record.map(Some).map_err(|bad| Words::english().bad_record(&bad))
}

/// Rows and links carry their own size, so `--size` and `--line` must not contradict them.
fn check_options_fit(rules: Rules, size: Option<i32>, line: Option<u32>) -> Result<(), String> {
    if size.is_some_and(|size| size != rules.size) || line.is_some_and(|line| line as i32 != rules.line) {
        return Err(format!(
            "the options do not fit this board: it is {0}x{0}, with lines of {1}",
            rules.size, rules.line
        ));
    }
    Ok(())
}

/// Reads a board from rows of `X`, `O` and `.`.
fn read_position(text: &OsStr, line: Option<u32>) -> Result<Board, String> {
    let marks = read_rows(text, MAX_SIZE, "X, O and .", |mark| match mark.to_ascii_uppercase() {
        'X' => Some(Some(Mark::X)),
        'O' => Some(Some(Mark::O)),
        '.' => Some(None),
        _ => None,
    })?;
    let size = marks.bounds().width;
    let height = marks.bounds().height;
    if size != height || size < 3 {
        return Err(format!("the board must be square and at least 3x3, not {size} wide and {height} high"));
    }
    Board::from_marks(marks, rules_for(size, line)?).map_err(|reason| match reason {
        Impossible::Counts { x, o } => {
            format!("impossible position: X moves first, so it cannot have {x} marks while O has {o}")
        }
        Impossible::BothWon => "impossible position: both X and O have a line".into(),
        Impossible::PlayedOn(mark) => format!("impossible position: play went on after {mark:?} had won"),
    })
}
