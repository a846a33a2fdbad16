//! One attempt at a five-in-a-row problem: its moves, its slips, and how the last move was judged.
//!
//! A move is saved first and judged afterwards, by a search that may take many frames. Until its ruling is
//! in, the move cannot be taken back, so neither Undo nor a reload escapes a slip.

use super::{Board, Judgement, Problem, judge_move};
use crate::logic::grid::Pos;
use crate::logic::search::Search;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// The moves of both sides since the problem's position.
    pub moves: Vec<Pos>,
    /// How many wrong moves have been made, and hints taken.
    pub slips: u32,
    pub status: Status,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    ToMove,
    /// The player is to move, and has paid for a hint in this position.
    Hinted,
    /// The player's last move waits for its [`Ruling`].
    Unjudged,
    /// The last move was wrong, because the other side wins by force with this line.
    Lost(Vec<Pos>),
    /// The last move was wrong, because no forced win is found after this reply.
    Parried(Pos),
    Solved,
}

pub enum Command {
    Move(Pos),
    Hint,
    /// Goes back to before the player's last move.
    Undo,
    Judge(Ruling),
}

/// The judgement of one move. Only [`Attempt::judging_search`] can make one, so a scene cannot declare a result.
pub struct Ruling {
    /// The whole game that was judged, from the empty board.
    all_moves: Vec<Pos>,
    judgement: Judgement,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Moved,
    Hinted,
    TakenBack,
    /// The move was right, and the other side has replied here.
    Answered(Pos),
    Refuted,
    Solved,
    OpenedOrLeft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoProblem,
    NotYourMove,
    CellTaken,
    AlreadyHinted,
    NothingToUndo,
    /// The ruling is about another position.
    StaleRuling,
}

impl Attempt {
    pub fn is_players_move(&self) -> bool {
        matches!(self.status, Status::ToMove | Status::Hinted)
    }

    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    /// Three stars, less one for each slip, and never fewer than one.
    pub fn stars(&self) -> u32 {
        3 - self.slips.min(2)
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty() && self.status != Status::Unjudged
    }

    /// Whether the attempt is unsolved and has a move or a slip, and so is worth keeping.
    pub fn is_under_way(&self) -> bool {
        !self.is_solved() && *self != Attempt::default()
    }

    /// The moves that show why the last move was wrong, if it was.
    pub fn refutation(&self) -> Option<Vec<Pos>> {
        match &self.status {
            Status::Lost(line) => Some(line.clone()),
            Status::Parried(reply) => Some(vec![*reply]),
            _ => None,
        }
    }

    /// Every move from the empty board: the problem's own, and then the attempt's.
    pub fn all_moves(&self, problem: &Problem) -> Vec<Pos> {
        [&problem.moves[..], &self.moves].concat()
    }

    /// `None` if the moves are not legal in this problem.
    pub fn board(&self, problem: &Problem) -> Option<Board> {
        Board::from_moves(problem.rules, &self.all_moves(problem))
    }

    /// Whether play on `problem` could have led to this state.
    pub fn is_consistent_with(&self, problem: &Problem) -> bool {
        let both_sides_have_moved = self.moves.len().is_multiple_of(2);
        both_sides_have_moved == self.is_players_move() && self.board(problem).is_some()
    }

    /// The search that judges the last move, if that move is waiting to be judged.
    pub fn judging_search(&self, problem: &Problem) -> Option<Search<Ruling>> {
        if self.status != Status::Unjudged {
            return None;
        }
        let all_moves = self.all_moves(problem);
        let board = self.board(problem)?;
        let task = problem.task;
        Some(Search::new(async move |meter| Ruling {
            all_moves,
            judgement: judge_move(meter, task, &board).await,
        }))
    }

    pub fn apply(&mut self, command: Command, problem: &Problem) -> Result<Event, Refusal> {
        match command {
            Command::Move(_) | Command::Hint if !self.is_players_move() => Err(Refusal::NotYourMove),
            Command::Move(cell) => self.play(cell, problem),
            Command::Hint if self.status == Status::Hinted => Err(Refusal::AlreadyHinted),
            Command::Hint => {
                self.slip(Status::Hinted);
                Ok(Event::Hinted)
            }
            Command::Undo => self.undo(),
            Command::Judge(ruling) => self.accept(ruling, problem),
        }
    }

    fn play(&mut self, cell: Pos, problem: &Problem) -> Result<Event, Refusal> {
        if !self.board(problem).is_some_and(|board| board.is_legal(cell)) {
            return Err(Refusal::CellTaken);
        }
        self.moves.push(cell);
        self.status = Status::Unjudged;
        Ok(Event::Moved)
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        if self.is_players_move() {
            // The other side has replied, so that reply is taken back too.
            self.moves.pop();
        }
        self.moves.pop();
        self.status = Status::ToMove;
        Ok(Event::TakenBack)
    }

    fn accept(&mut self, ruling: Ruling, problem: &Problem) -> Result<Event, Refusal> {
        if self.status != Status::Unjudged || ruling.all_moves != self.all_moves(problem) {
            return Err(Refusal::StaleRuling);
        }
        Ok(match ruling.judgement {
            Judgement::Solved => {
                self.status = Status::Solved;
                Event::Solved
            }
            Judgement::Answered(reply) => {
                self.moves.push(reply);
                self.status = Status::ToMove;
                Event::Answered(reply)
            }
            Judgement::Loses(line) => {
                self.slip(Status::Lost(line));
                Event::Refuted
            }
            Judgement::Parried(reply) => {
                self.slip(Status::Parried(reply));
                Event::Refuted
            }
        })
    }

    fn slip(&mut self, status: Status) {
        self.slips = self.slips.saturating_add(1);
        self.status = status;
    }
}
