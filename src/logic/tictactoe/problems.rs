//! Five-in-a-row problems, and judging a move in one.

use std::sync::LazyLock;

use super::engine::Engine;
use super::notation::{read_moves, turned};
use super::{Board, Rules};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};
use crate::logic::tsv;

/// A task and a move string a line: the course, then the supply. `cargo bench -- problems` writes them.
static LINES: LazyLock<Vec<[&str; 2]>> =
    LazyLock::new(|| tsv::rows(include_str!(concat!(env!("OUT_DIR"), "/five/problems.tsv"))).collect());

/// How many problems climb in order. The numbers from here on draw on the supply.
pub const COURSE: u32 = 60;
/// For each of the searches that judge a move.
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
    /// Those of the game that it is from.
    pub moves: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Solved,
    /// It still wins, and this is the reply that holds out longest.
    Answered(Pos),
    /// The other side wins by force with this line.
    Loses(Vec<Pos>),
    /// After this reply no forced win is found.
    Parried(Pos),
}

impl Problem {
    pub fn count() -> u32 {
        LINES.len() as u32
    }

    /// Any number has one: when the supply runs out it comes round again, turned another way.
    pub fn numbered(number: u32) -> Option<Problem> {
        let (index, way) = match number.checked_sub(COURSE) {
            Some(further) => {
                let supply = Problem::count() - COURSE;
                (COURSE + further % supply, further / supply % 8)
            }
            None => (number, 0),
        };
        let [_, moves] = LINES.get(index as usize)?;
        let moves = turned(&read_moves(moves, Rules::FIVE).ok()?, Rules::FIVE.size, way);
        Some(Problem { task: Problem::task_of(index)?, moves })
    }

    /// That of a line of the file, without reading its moves.
    pub fn task_of(index: u32) -> Option<Task> {
        let [task, _] = *LINES.get(index as usize)?;
        match task {
            "defend" => Some(Task::Defend),
            task => task.strip_prefix("win ")?.parse().ok().map(Task::Win),
        }
    }

    #[cfg(test)]
    pub fn board(&self) -> Board {
        Board::from_moves(Rules::FIVE, &self.moves).unwrap_or_else(|| Board::new(Rules::FIVE))
    }
}

/// Judges the move that led to `board`. Any move that is proved to win is right, however slow.
pub async fn judge_move(meter: &Meter, task: Task, board: &Board) -> Judgement {
    let Some(mut engine) = Engine::new(board.rules()) else { return Judgement::Solved };
    if task != Task::Defend
        && board.outcome().is_none()
        && let Some(reply) = engine.longest_defence(meter, board, JUDGING_BUDGET).await
    {
        return Judgement::Answered(reply);
    }
    match engine.think(meter, board, JUDGING_BUDGET).await {
        Some(choice) if choice.score.is_win() => Judgement::Loses(engine.line(meter, board, choice).await),
        Some(choice) if task != Task::Defend && choice.score.is_loss() => Judgement::Answered(choice.cell),
        Some(choice) if task != Task::Defend => Judgement::Parried(choice.cell),
        _ => Judgement::Solved,
    }
}

/// A right move.
pub async fn right_move(meter: &Meter, board: &Board) -> Option<Pos> {
    let mut engine = Engine::new(board.rules())?;
    engine.think(meter, board, 4 * JUDGING_BUDGET).await.map(|choice| choice.cell)
}
