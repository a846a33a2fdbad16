//! The threat search, which looks for a victory by continuous threats (VCT): a win in which every move of the
//! attacker makes a four or a three.
//!
//! It is a depth-first search of an AND/OR tree. The attacker needs one move that wins, and the defender
//! needs one that escapes. Every threat and every defence is tried, including the defender's own fours, so a
//! win is a proof. Iterative deepening makes the first win found the shortest.
//!
//! The search keeps its own stack of nodes instead of recursing, so that it can pause after any move.

use super::cells::{Cell, NO_CELL};
use super::moves::Moves;
use super::position::Position;
use super::score::Score;
use super::tactics::{Situation, defences, situation};
use super::threat::Threat;
use super::transposition::TranspositionTable;
use crate::logic::search::{Meter, Work};

/// The work that is counted for looking at every cell of the board for threats.
const SCAN_WORK: Work = 8;

/// An entry of the transposition table, about a position with the attacker to move.
#[derive(Clone, Copy)]
struct Finding {
    /// How many moves the attacker was allowed in the search.
    moves_allowed: u8,
    /// The first move of the win, or `None` if there is no win in that many moves.
    winning_move: Option<u16>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// The attacker wins. The cell is the winning move, or [`NO_CELL`] if the defender is to move.
    Win(Cell),
    NoWin,
    /// The answer is not known. Within the search, this means that a node has just been pushed to find it. As the
    /// result of [`ThreatSearch::search`], it means that the work limit was reached first.
    Pending,
}

/// A position whose moves are being tried.
struct Node {
    is_attacking: bool,
    /// How many more moves the attacker may make.
    moves_left: u32,
    /// The index at which this node's moves start in [`ThreatSearch::moves`].
    moves_start: usize,
    /// The move that is being searched.
    current: Cell,
}

pub struct ThreatSearch {
    table: TranspositionTable<Finding>,
    nodes: Vec<Node>,
    moves: Moves,
}

impl ThreatSearch {
    pub fn new(table_bits: u32) -> ThreatSearch {
        ThreatSearch {
            table: TranspositionTable::new(table_bits),
            nodes: Vec::new(),
            moves: Moves::default(),
        }
    }

    /// Finds the shortest win for the side to move. Returns how many of that side's moves it takes to make
    /// five, and the first of them. Returns `None` if there is no such win or the work limit is reached first.
    pub async fn shortest_win(
        &mut self,
        meter: &Meter,
        work_limit: Work,
        position: &mut Position,
        max_moves: u32,
    ) -> Option<(u32, Cell)> {
        for moves in 1..=max_moves {
            if let Answer::Win(cell) = self.search(meter, work_limit, position, moves).await {
                return Some((moves, cell));
            }
        }
        None
    }

    /// Searches for a win within `moves` moves. Returns [`Answer::Pending`] if the work limit is reached first.
    async fn search(
        &mut self,
        meter: &Meter,
        work_limit: Work,
        position: &mut Position,
        moves: u32,
    ) -> Answer {
        let stones = position.stones();
        self.nodes.clear();
        self.moves.truncate(0);
        let mut answer = self.enter(position, true, moves);
        while let Some(mut node) = self.nodes.pop() {
            if meter.has_reached(work_limit) {
                position.take_back_to(stones);
                return Answer::Pending;
            }
            // Unless a node was just pushed, undo the move just searched.
            if answer != Answer::Pending {
                position.take_back();
            }
            // One win is enough for the attacker, and one escape for the defender.
            answer = match answer {
                Answer::Win(_) if node.is_attacking => self.leave(position, &node, Some(node.current)),
                Answer::NoWin if !node.is_attacking => self.leave(position, &node, None),
                _ => match self.moves.take_best(node.moves_start) {
                    Some(next) => {
                        node.current = next.cell;
                        self.descend(position, node)
                    }
                    // A side that has tried all its moves has failed.
                    None if node.is_attacking => self.leave(position, &node, None),
                    None => self.leave(position, &node, Some(NO_CELL)),
                },
            };
            meter.spend(position.take_work()).await;
        }
        answer
    }

    /// Plays the node's current move and enters the position that follows.
    fn descend(&mut self, position: &mut Position, node: Node) -> Answer {
        let attacks_next = !node.is_attacking;
        let moves_left = if node.is_attacking { node.moves_left - 1 } else { node.moves_left };
        position.play(node.current);
        self.nodes.push(node);
        self.enter(position, attacks_next, moves_left)
    }

    /// Answers at once if that is possible. Otherwise generates the position's moves and pushes a node.
    fn enter(&mut self, position: &mut Position, is_attacking: bool, moves_left: u32) -> Answer {
        let situation = situation(position);
        let known_answer = if is_attacking {
            self.known_answer_for_attacker(position, situation, moves_left)
        } else {
            known_answer_for_defender(situation)
        };
        if let Some(answer) = known_answer {
            return answer;
        }
        let moves_start = self.moves.len();
        match situation {
            // A forced block need not be a threat itself, because an earlier threat may still stand.
            Situation::Decided(_, cell) | Situation::InCheck(cell) => self.moves.push(cell, 0),
            Situation::Threatened => self.add_moves(position, defences(position).iter(), is_attacking),
            Situation::Free => {
                position.work += SCAN_WORK;
                self.add_moves(position, position.lines.empty_cells(), is_attacking);
            }
        }
        self.nodes.push(Node { is_attacking, moves_left, moves_start, current: NO_CELL });
        Answer::Pending
    }

    /// The answer with the attacker to move, if the situation or the transposition table gives it.
    fn known_answer_for_attacker(
        &self,
        position: &Position,
        situation: Situation,
        moves_left: u32,
    ) -> Option<Answer> {
        // Wins in one or two moves are already `Decided`, except for a forced block that makes an open four. Any
        // other win takes at least three moves.
        let moves_needed = match situation {
            Situation::Decided(score, cell) if score >= Score::win_in_moves(moves_left) => {
                return Some(Answer::Win(cell));
            }
            Situation::Decided(..) => return Some(Answer::NoWin),
            Situation::InCheck(block) if position.threat(block, position.side) == Threat::OpenFour => 2,
            _ => 3,
        };
        if moves_left < moves_needed {
            return Some(Answer::NoWin);
        }
        // A win still holds with more moves to spare, and a failure still holds with fewer.
        let finding = self.table.probe(position.hash())?;
        let moves_allowed = u32::from(finding.moves_allowed);
        match finding.winning_move {
            Some(cell) if moves_left >= moves_allowed => Some(Answer::Win(cell.into())),
            None if moves_left <= moves_allowed => Some(Answer::NoWin),
            _ => None,
        }
    }

    /// Adds moves on `cells`, except for those of the attacker that could not force an answer.
    fn add_moves(&mut self, position: &Position, cells: impl Iterator<Item = Cell>, is_attacking: bool) {
        let side = position.side;
        // A shut three can become a four, but not an open four, so it forces an answer only by setting up two
        // fours at once. That needs a strong cell: one on which a move would make two open threes or better.
        let weakest = if !is_attacking {
            Threat::None
        } else if position.strong_cells(side).is_empty() {
            Threat::OpenThree
        } else {
            Threat::ShutThree
        };
        for cell in cells.filter(|&cell| position.threat(cell, side) >= weakest) {
            // The network would order the moves better, but it costs more time than it saves here.
            self.moves.push(cell, 2 * position.strength(cell, side) + position.strength(cell, side ^ 1));
        }
    }

    /// Finishes a node and stores its result. `win` is the cell of an [`Answer::Win`], or `None` for no win.
    fn leave(&mut self, position: &Position, node: &Node, win: Option<Cell>) -> Answer {
        self.moves.truncate(node.moves_start);
        if node.is_attacking {
            let finding =
                Finding { moves_allowed: node.moves_left as u8, winning_move: win.map(|cell| cell as u16) };
            self.table.store(position.hash(), finding);
        }
        win.map_or(Answer::NoWin, Answer::Win)
    }
}

/// The answer with the defender to move, unless there is a threat whose defences must be searched.
fn known_answer_for_defender(situation: Situation) -> Option<Answer> {
    match situation {
        Situation::Decided(score, _) if score.is_loss() => Some(Answer::Win(NO_CELL)),
        Situation::Decided(..) | Situation::Free => Some(Answer::NoWin),
        Situation::InCheck(_) | Situation::Threatened => None,
    }
}
