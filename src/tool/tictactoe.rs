//! The `tictactoe` commands.

use super::input::read_rows;
use super::running::Runner;
use super::{Arguments, Exit, Finished, complain, say};
use crate::logic::rng::seeded;
use crate::logic::tictactoe::{self, Board, Impossible, MAX_SIZE, Mark, Strength, choose_move};

pub fn analyse(arguments: Arguments) -> Finished {
    let board = read_board(arguments, None)?;
    if !board.is_small() {
        return Err("analyse takes a 3x3 board only".into());
    } else if let Some(outcome) = board.outcome() {
        return game_over(outcome);
    }
    let values = tictactoe::analyse(&board);
    let rows = board.bounds().picture(|cell| match values.iter().find(|&&(at, _)| at == cell) {
        Some(&(_, value)) => ['L', 'D', 'W'][value as usize],
        None if board.at(cell) == Some(Mark::X) => 'X',
        None => 'O',
    });
    say(&rows.join("/"))
}

pub fn choose(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let line = arguments.number("line", 3..=MAX_SIZE as u32)?;
    let strength =
        arguments.keyword("level", Strength::KEYWORDS)?.map_or(Strength::Hard, |index| Strength::ALL[index]);
    let mut rng = seeded(arguments.seed()?.unwrap_or(0), 0);
    let board = read_board(arguments, line)?;
    if let Some(outcome) = board.outcome() {
        return game_over(outcome);
    }
    match runner.run(async move |meter| choose_move(meter, &board, strength, &mut rng).await).flatten() {
        Some(cell) => say(&format!("{},{}", cell.x, cell.y)),
        None => say("not known: time ran out before a move was chosen").and(Ok(Exit::NotKnown)),
    }
}

fn game_over(outcome: tictactoe::Outcome) -> Finished {
    complain(&match outcome {
        tictactoe::Outcome::Won(mark, _) => format!("the game is over: {mark:?} has won"),
        tictactoe::Outcome::Drawn => "the game is over: it is a draw".into(),
    });
    Ok(Exit::NothingToShow)
}

fn read_board(arguments: Arguments, line: Option<u32>) -> Result<Board, String> {
    let [text] = arguments.exactly("a board")?;
    let marks = read_rows(&text, MAX_SIZE, "X, O and .", |mark| match mark.to_ascii_uppercase() {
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
    let line = match (line, size) {
        (Some(line), _) if line as i32 > size => {
            return Err(format!("a line of {line} does not fit on a {size}x{size} board"));
        }
        (Some(line), _) => line as i32,
        (None, 3) => 3,
        (None, ..=6) => 4,
        (None, _) => 5,
    };
    Board::from_marks(marks, line).map_err(|reason| match reason {
        Impossible::Counts { x, o } => {
            format!("impossible position: X moves first, so it cannot have {x} marks while O has {o}")
        }
        Impossible::BothWon => "impossible position: both X and O have a line".into(),
        Impossible::PlayedOn(mark) => format!("impossible position: play went on after {mark:?} had won"),
    })
}
