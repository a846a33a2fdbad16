//! The `tictactoe` commands.

use std::ffi::OsStr;

use super::input::read_rows;
use super::running::Runner;
use super::{Arguments, Exit, Finished, cell_words, complain, not_known, say};
use crate::logic::rng::seeded;
use crate::logic::search::Work;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::weights::Weights;
use crate::logic::tictactoe::notation::{BadMove, looks_like_moves, read_moves};
use crate::logic::tictactoe::{
    self, Board, Choice, Impossible, MAX_SIZE, Mark, RUNGS, Rules, Strength, Transcript, choose_move,
};
use crate::text::Words;

/// More than a quick machine does in a second, so that it is the clock that ends a timed search.
const WORK_IN_A_SECOND: f64 = 60e6;
/// Without `--seconds`: about two seconds, and the same answer on every machine.
const USUAL_BUDGET: Work = 40_000_000;
pub const MEMORY_BITS: u32 = 20;

/// Thinks until the runner's time is up, and hands the engine back.
pub fn think(mut engine: Engine, board: Board, runner: &mut Runner) -> (Engine, Option<Choice>) {
    let budget = runner.limit().map_or(USUAL_BUDGET, |seconds| (seconds * WORK_IN_A_SECOND) as Work);
    runner.run_to_the_limit(async move |meter| {
        let choice = engine.think(meter, &board, budget).await;
        (engine, choice)
    })
}

pub fn analyse(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let board = read_board(arguments)?;
    if let Some(outcome) = board.outcome() {
        return game_over(outcome);
    } else if board.is_small() {
        return analyse_small(&board);
    }
    let engine = Engine::with(board.rules(), &Weights::tuned(), MEMORY_BITS);
    let engine = engine.ok_or("analyse takes lines of up to 6")?;
    match think(engine, board.clone(), &mut runner) {
        (mut engine, Some(choice)) if choice.score.is_win() => {
            let line = Runner::within(f64::INFINITY)
                .run_to_the_limit(async move |meter| engine.line(meter, &board, choice).await);
            say(&format!("win {}", line.into_iter().map(cell_words).collect::<Vec<_>>().join(" ")))
        }
        (_, Some(choice)) if choice.score.is_loss() => say("loss"),
        (_, Some(choice)) => say(&format!("best {} {:+}", cell_words(choice.cell), choice.score.0)),
        (_, None) => Ok(Exit::NothingToShow),
    }
}

fn analyse_small(board: &Board) -> Finished {
    let values = tictactoe::analyse(board);
    let rows = board.bounds().picture(|cell| match values.iter().find(|&&(at, _)| at == cell) {
        Some(&(_, value)) => ['L', 'D', 'W'][value as usize],
        None if board.at(cell) == Some(Mark::X) => 'X',
        None => 'O',
    });
    say(&rows.join("/"))
}

pub fn choose(mut arguments: Arguments) -> Finished {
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
        Some(cell) => say(&cell_words(cell)),
        None => not_known("time ran out before a move was chosen"),
    }
}

fn game_over(outcome: tictactoe::Outcome) -> Finished {
    complain(&match outcome {
        tictactoe::Outcome::Won(mark, _) => format!("the game is over: {mark:?} has won"),
        tictactoe::Outcome::Drawn => "the game is over: it is a draw".into(),
    });
    Ok(Exit::NothingToShow)
}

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

/// From rows, a move string or a link.
fn read_board(mut arguments: Arguments) -> Result<Board, String> {
    let line = arguments.number("line", 3..=MAX_SIZE as u32)?;
    let size = arguments.number("size", 3..=MAX_SIZE as u32)?.map(|size| size as i32);
    let [argument] = arguments.exactly("a board")?;
    let text = argument.to_string_lossy();
    let explain = |bad: BadMove| Words::english().bad_move(&bad);
    let (rules, moves) = if looks_like_moves(&text) || size.is_some() && text.trim().is_empty() {
        let rules = rules_for(size.unwrap_or(Rules::FIVE.size), line)?;
        (rules, read_moves(&text, rules).map_err(explain)?)
    } else if let Some(transcript) = Transcript::read(&text) {
        let Transcript { setup, moves } = transcript.map_err(explain)?;
        (setup.rules(), moves)
    } else {
        return read_position(&argument, line).and_then(|board| agreeing(board, size, line));
    };
    agreeing(Board::from_moves(rules, &moves).ok_or("the moves cannot be played")?, size, line)
}

/// Rows and links say their own size.
fn agreeing(board: Board, size: Option<i32>, line: Option<u32>) -> Result<Board, String> {
    let rules = board.rules();
    if size.is_some_and(|size| size != rules.size) || line.is_some_and(|line| line as i32 != rules.line) {
        return Err(format!(
            "the options do not fit this board: it is {0}x{0}, with lines of {1}",
            rules.size, rules.line
        ));
    }
    Ok(board)
}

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
