//! The threat search: whether a side wins within so many moves, each of them a four or a three.
//!
//! It tries every such move and every defence, counter-fours included, so it finds the shortest win.

use super::cells::{Cell, NO_CELL};
use super::memory::Memory;
use super::moves::Moves;
use super::pattern::Threat;
use super::position::Position;
use super::score::Score;
use super::tactics::{Situation, situation};
use crate::logic::search::{Meter, Work};

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
struct Finding {
    /// The attacker's moves that it was searched to.
    moves: u8,
    /// The first move of the win, if there was one.
    winner: Option<u16>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// With the first move, if it is the attacker's.
    Win(Cell),
    NoWin,
    /// A node has been opened to find out.
    Open,
}

struct Node {
    is_attacking: bool,
    /// The attacker's moves that are left.
    moves: u32,
    /// Where its moves start in [`Hunt::moves`].
    start: usize,
    current: Cell,
}

pub struct Hunt {
    memory: Memory<Finding>,
    nodes: Vec<Node>,
    moves: Moves,
}

impl Hunt {
    pub fn new(memory_bits: u32) -> Hunt {
        Hunt { memory: Memory::new(memory_bits), nodes: Vec::new(), moves: Moves::default() }
    }

    /// The fewest moves, up to `most`, in which the side to move makes five, and the first of them.
    /// `None` also if the deadline came first.
    pub async fn shortest_win(
        &mut self,
        meter: &Meter,
        deadline: Work,
        position: &mut Position,
        most: u32,
    ) -> Option<(u32, Cell)> {
        for moves in 1..=most {
            if let Answer::Win(cell) = self.search(meter, deadline, position, moves).await {
                return Some((moves, cell));
            }
        }
        None
    }

    async fn search(&mut self, meter: &Meter, deadline: Work, position: &mut Position, moves: u32) -> Answer {
        let stones = position.stones();
        self.nodes.clear();
        self.moves.truncate(0);
        let mut answer = self.enter(position, true, moves);
        while let Some(mut node) = self.nodes.pop() {
            if meter.has_reached(deadline) {
                position.take_back_to(stones);
                return Answer::Open;
            } else if answer != Answer::Open {
                position.take_back();
            }
            // One win is enough for the attacker, and one escape for the defender.
            answer = match answer {
                Answer::Win(_) if node.is_attacking => self.leave(position, &node, Some(node.current)),
                Answer::NoWin if !node.is_attacking => self.leave(position, &node, None),
                _ => match self.moves.take_best(node.start) {
                    Some(next) => {
                        node.current = next.cell;
                        self.descend(position, node)
                    }
                    None => self.leave(position, &node, (!node.is_attacking).then_some(NO_CELL)),
                },
            };
            meter.spend(position.take_work()).await;
        }
        answer
    }

    fn descend(&mut self, position: &mut Position, node: Node) -> Answer {
        let attacks_next = !node.is_attacking;
        let moves = node.moves - u32::from(node.is_attacking);
        position.play(node.current);
        self.nodes.push(node);
        self.enter(position, attacks_next, moves)
    }

    fn enter(&mut self, position: &mut Position, is_attacking: bool, moves: u32) -> Answer {
        let situation = situation(position);
        let start = self.moves.len();
        let answer = match situation {
            _ if is_attacking => self.add_attacks(position, situation, moves),
            Situation::Decided(score, _) if score.is_loss() => Answer::Win(NO_CELL),
            Situation::Decided(..) | Situation::Free => Answer::NoWin,
            Situation::InCheck(_) | Situation::Threatened => {
                self.moves.add_all(position, situation);
                Answer::Open
            }
        };
        if answer == Answer::Open {
            self.nodes.push(Node { is_attacking, moves, start, current: NO_CELL });
        }
        answer
    }

    fn add_attacks(&mut self, position: &mut Position, situation: Situation, moves: u32) -> Answer {
        let side = position.side;
        // In two moves, only an open four will do, and one that can be made freely is `Decided`.
        let fewest = match situation {
            Situation::Decided(score, cell) if score >= Score::win_in(2 * moves as i32 - 1) => {
                return Answer::Win(cell);
            }
            Situation::Decided(..) => return Answer::NoWin,
            Situation::InCheck(block) if position.threat(block, side) == Threat::OpenFour => 2,
            _ => 3,
        };
        match self.memory.recall(position.hash()).map(|found| (u32::from(found.moves), found.winner)) {
            _ if moves < fewest => return Answer::NoWin,
            Some((known, Some(cell))) if known <= moves => return Answer::Win(cell.into()),
            Some((known, None)) if known >= moves => return Answer::NoWin,
            _ => {}
        }
        let start = self.moves.len();
        self.moves.add_all(position, situation);
        // A block need not threaten, if an earlier threat stands.
        if !matches!(situation, Situation::InCheck(_)) {
            // A shut three forces an answer only where it sets up two fours at once.
            let could_make_four = position.sharp(side).iter().next().is_some();
            let least = if could_make_four { Threat::ShutThree } else { Threat::OpenThree };
            self.moves.retain(start, |cell| position.threat(cell, side) >= least);
        }
        Answer::Open
    }

    fn leave(&mut self, position: &Position, node: &Node, winner: Option<Cell>) -> Answer {
        self.moves.truncate(node.start);
        if node.is_attacking {
            let finding = Finding { moves: node.moves as u8, winner: winner.map(|cell| cell as u16) };
            self.memory.keep(position.hash(), finding);
        }
        winner.map_or(Answer::NoWin, Answer::Win)
    }
}
