//! Names the cause of a mistake, and finds the lines on the board that show it.

use super::board::DIRECTIONS;
use super::engine::Engine;
use super::engine::cells::cell_at;
use super::engine::shape::Shape;
use super::engine::tactics::win_by_fours;
use super::engine::threat::Threat;
use super::{Board, Choice, Mark, Score};
use crate::logic::grid::Pos;

/// How a forced win begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// The winning line can be completed at once.
    Line,
    OpenFour,
    TwoFours,
    FourAndThree,
    TwoThrees,
    /// A move that can be completed in two ways, on a board whose lines are not five long.
    Fork,
    /// Every move of the win makes a four.
    Fours,
    /// Any longer win.
    Threats,
}

/// Why a move lost ground, when nothing is proved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inaccuracy {
    /// The move made a threat that achieved nothing.
    WastedThreat,
    /// The better move would have made a threat.
    PassedUpAttack,
    /// The best reply makes a threat.
    AllowedAttack,
    /// None of the three moves makes a threat, and the better one is part of more lines.
    Slow,
}

/// The kind of mistake that a move was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lapse {
    /// There was a forced win, and after the move none is found.
    MissedWin(Tactic),
    /// The other side has a forced win after the move, and none was found before it.
    AllowedWin(Tactic),
    /// The estimate fell, and nothing is proved.
    Inaccuracy(Inaccuracy),
}

/// The two ends of a row of stones that makes a threat.
pub type Band = [Pos; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub lapse: Lapse,
    /// The rows of stones that the mistake was about.
    pub bands: Vec<Band>,
}

/// Explains why it was a mistake not to play `win` on `board`.
pub fn missed_win(engine: &mut Engine, board: &Board, win: Choice) -> Mistake {
    let (tactic, bands) = tactic_of(engine, board, win);
    Mistake { lapse: Lapse::MissedWin(tactic), bands }
}

/// Explains why the move that led to `board` was a mistake, given that it lets the other side play `win`.
pub fn allowed_win(engine: &mut Engine, board: &Board, win: Choice) -> Mistake {
    let (tactic, bands) = tactic_of(engine, board, win);
    Mistake { lapse: Lapse::AllowedWin(tactic), bands }
}

/// Explains why `played` was worse on `board` than `better`. `reply` is the best answer to `played`.
pub fn inaccuracy(
    engine: &mut Engine,
    board: &Board,
    played: Pos,
    better: Pos,
    reply: Option<Pos>,
) -> Mistake {
    let after = board.clone().after(played);
    let reply_threats = after.zip(reply).map(|(after, reply)| threats_of(engine, &after, reply));
    let causes = [
        (Inaccuracy::WastedThreat, threats_of(engine, board, played)),
        (Inaccuracy::PassedUpAttack, threats_of(engine, board, better)),
        (Inaccuracy::AllowedAttack, reply_threats.unwrap_or_default()),
    ];
    if let Some((inaccuracy, bands)) = causes.into_iter().find(|(_, bands)| !bands.is_empty()) {
        return Mistake { lapse: Lapse::Inaccuracy(inaccuracy), bands };
    }
    let mut bands = bands_through(engine, board, better, Mark::X, Shape::OpenTwo);
    bands.extend(bands_through(engine, board, better, Mark::O, Shape::OpenTwo));
    Mistake { lapse: Lapse::Inaccuracy(Inaccuracy::Slow), bands }
}

/// The open threes and the fours that the side to move would make on `cell`.
pub fn threats_of(engine: &mut Engine, board: &Board, cell: Pos) -> Vec<Band> {
    bands_through(engine, board, cell, board.to_move(), Shape::OpenThree)
}

fn tactic_of(engine: &mut Engine, board: &Board, win: Choice) -> (Tactic, Vec<Band>) {
    let position = &mut engine.position;
    position.set_up(board);
    let cell = cell_at(win.cell);
    let is_five_in_a_row = board.rules().line == 5;
    let has_open_four = position.lines.shapes(cell, position.side).contains(&Shape::OpenFour);
    // If the defender can delay with fours, the first move is not the whole story, and does not name the win.
    let wins_in_three = win.score >= Score::win_in_moves(3);
    let tactic = match position.threat(cell, position.side) {
        Threat::Five => Tactic::Line,
        Threat::OpenFour if !is_five_in_a_row => Tactic::Fork,
        _ if !is_five_in_a_row => Tactic::Threats,
        Threat::OpenFour if has_open_four => Tactic::OpenFour,
        Threat::OpenFour => Tactic::TwoFours,
        Threat::FourAndThree if wins_in_three => Tactic::FourAndThree,
        Threat::TwoThrees if wins_in_three => Tactic::TwoThrees,
        Threat::Four | Threat::FourAndThree if win_by_fours(position).is_some() => Tactic::Fours,
        _ => Tactic::Threats,
    };
    // An open three can become an open four at either end, and its band reaches both.
    let cells =
        if tactic == Tactic::OpenFour { engine.forks(board, board.to_move()) } else { vec![win.cell] };
    let least = if tactic == Tactic::Line { Shape::Five } else { Shape::OpenThree };
    let mut bands = Vec::new();
    for cell in cells {
        bands.extend(bands_through(engine, board, cell, board.to_move(), least));
    }
    (tactic, bands)
}

/// The lines on which a stone of `mark` on `cell` would make the shape `least`, or a stronger one.
fn bands_through(engine: &mut Engine, board: &Board, cell: Pos, mark: Mark, least: Shape) -> Vec<Band> {
    engine.position.set_up(board);
    let shapes = engine.position.lines.shapes(cell_at(cell), mark as usize);
    let steps = DIRECTIONS.into_iter().zip(shapes).filter(|&(_, shape)| shape >= least);
    steps.filter_map(|(step, _)| band_along(board, cell, step, mark)).collect()
}

/// Of the places where a winning line through `cell` could lie, takes the one with the most stones of `mark`.
fn band_along(board: &Board, cell: Pos, step: Pos, mark: Mark) -> Option<Band> {
    let line = board.rules().line;
    let mut fullest: Vec<Pos> = Vec::new();
    for back in 0..line {
        let window = (0..line).map(|distance| cell + step.times(distance - back));
        let is_open =
            window.clone().all(|at| board.bounds().contains(at) && board.at(at) != Some(mark.other()));
        let stones: Vec<Pos> = window.filter(|&at| at == cell || board.at(at) == Some(mark)).collect();
        if is_open && stones.len() > fullest.len() {
            fullest = stones;
        }
    }
    Some([*fullest.first()?, *fullest.last()?])
}
