//! Five-in-a-row problems, and judging a move in one.

use std::sync::LazyLock;

use super::engine::Engine;
use super::notation::{SYMMETRIES, read_moves, turned};
use super::{Board, Rules};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};
use crate::logic::tsv;

/// A task and a move string a line: the course, then the supply. `cargo bench -- problems` writes them.
static LINES: LazyLock<Vec<[&str; 2]>> =
    LazyLock::new(|| tsv::rows(include_str!(concat!(env!("OUT_DIR"), "/five/problems.tsv"))).collect());

/// How many problems form the course, which gets harder as it goes. The problems after it are the supply.
pub const COURSE: u32 = 60;
/// The budget for each of the searches that judge a move.
pub const JUDGING_BUDGET: Work = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    /// Make five in this many moves, against any defence.
    Win(u32),
    /// Find the one move that does not lose by force.
    Defend,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub task: Task,
    pub rules: Rules,
    /// The moves that lead from the empty board to the problem's position.
    pub moves: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Solved,
    /// The move still wins, and this is the reply that holds out longest.
    Answered(Pos),
    /// The other side wins by force with this line.
    Loses(Vec<Pos>),
    /// The move gave the win away: after this reply, no forced win is found.
    Parried(Pos),
}

/// A problem of the file, and the way its board is turned.
///
/// Saves store this as one number. The numbers run through the course once, and then round and round the
/// supply, with the next symmetry on each lap.
#[derive(Clone, Copy)]
pub struct ProblemId {
    /// The problem's place in the file, counting from 0.
    pub index: u32,
    /// Below [`SYMMETRIES`]. It is always 0 in the course.
    pub symmetry: u32,
}

impl ProblemId {
    pub fn from_number(number: u32) -> ProblemId {
        if number < COURSE {
            return ProblemId { index: number, symmetry: 0 };
        }
        let past_course = number - COURSE;
        let lap = past_course / supply_size();
        ProblemId { index: COURSE + past_course % supply_size(), symmetry: lap % SYMMETRIES }
    }

    pub fn number(self) -> u32 {
        self.index + self.symmetry * supply_size()
    }
}

fn supply_size() -> u32 {
    Problem::count() - COURSE
}

impl Problem {
    pub fn count() -> u32 {
        LINES.len() as u32
    }

    /// The problem with this number, as [`ProblemId`] explains it. Every number has a problem.
    pub fn numbered(number: u32) -> Option<Problem> {
        let ProblemId { index, symmetry } = ProblemId::from_number(number);
        let [_, moves] = LINES.get(index as usize)?;
        let moves = turned(&read_moves(moves, Rules::FIVE).ok()?, Rules::FIVE.size, symmetry);
        Some(Problem { task: Problem::task_of(index)?, rules: Rules::FIVE, moves })
    }

    /// The task of the problem at `index` in the file. This is quick, because it does not read the moves.
    pub fn task_of(index: u32) -> Option<Task> {
        let [task, _] = *LINES.get(index as usize)?;
        match task {
            "defend" => Some(Task::Defend),
            task => task.strip_prefix("win ")?.parse().ok().map(Task::Win),
        }
    }

    pub fn board(&self) -> Board {
        Board::from_moves(self.rules, &self.moves).unwrap_or_else(|| Board::new(self.rules))
    }
}

/// Judges the move that led to `board`. Any move that is proved to win is right, however slow.
pub async fn judge_move(meter: &Meter, task: Task, board: &Board) -> Judgement {
    let Some(mut engine) = Engine::new(board.rules()) else { return Judgement::Solved };
    let must_win = task != Task::Defend;
    if must_win
        && board.outcome().is_none()
        && let Some(reply) = engine.longest_defence(meter, board, JUDGING_BUDGET).await
    {
        return Judgement::Answered(reply);
    }
    match engine.think(meter, board, JUDGING_BUDGET).await {
        Some(choice) if choice.score.is_win() => {
            Judgement::Loses(engine.principal_variation(meter, board, choice).await)
        }
        Some(choice) if must_win && choice.score.is_loss() => Judgement::Answered(choice.cell),
        Some(choice) if must_win => Judgement::Parried(choice.cell),
        _ => Judgement::Solved,
    }
}

/// A move that solves the position, for a hint.
pub async fn right_move(meter: &Meter, board: &Board) -> Option<Pos> {
    let mut engine = Engine::new(board.rules())?;
    engine.think(meter, board, 4 * JUDGING_BUDGET).await.map(|choice| choice.cell)
}
