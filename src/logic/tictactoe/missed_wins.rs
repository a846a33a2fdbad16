//! The forced wins that the player missed in their own games, which come back as problems.

use super::attempt::Attempt;
use super::engine::Engine;
use super::{Arena, Board, Game, GameId, Games, Mark, Problem, Side, Task};
use crate::logic::day::Day;
use crate::logic::search::{Meter, Search, Work};

/// When the list is this long, a new problem takes the place of the oldest solved one, or else of the oldest.
pub const MAX_MISSED_WINS: usize = 60;
/// One game gives at most this many problems.
const MAX_PER_GAME: usize = 3;
/// The longest win that is offered, in the player's moves. The course goes no further.
const MAX_WIN_MOVES: u32 = 7;
/// This is far below the budget for judging a move, so whatever is proved here can be proved again in play.
const PROVING_BUDGET: Work = 30_000;
/// The budget for finding out whether the move that was played wins too.
const SECOND_LOOK_BUDGET: Work = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub struct MissedWin {
    pub id: u32,
    /// The day on which its game was begun, if that is known.
    pub day: Option<Day>,
    pub problem: Problem,
    pub attempt: Attempt,
    /// Whether any attempt has succeeded.
    pub is_solved: bool,
}

/// What a search of one game has found. Only [`search_next_game`] can make one, so every problem is proved.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    game: GameId,
    moves_searched: usize,
    problems: Vec<Problem>,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MissedWins(pub Vec<MissedWin>);

impl MissedWins {
    pub fn get(&self, id: u32) -> Option<&MissedWin> {
        self.0.iter().find(|win| win.id == id)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut MissedWin> {
        self.0.iter_mut().find(|win| win.id == id)
    }

    /// Adds the problems that are new, and marks their game as searched.
    pub fn add(&mut self, findings: Findings, games: &mut Games) {
        let Some(kept) = games.list.iter_mut().find(|kept| kept.id == findings.game) else { return };
        kept.moves_searched = findings.moves_searched;
        for problem in findings.problems {
            if self.0.iter().any(|win| win.problem == problem) {
                continue;
            }
            let id = (0..).find(|&id| self.get(id).is_none()).unwrap_or_default();
            if self.0.len() >= MAX_MISSED_WINS {
                self.0.remove(self.0.iter().rposition(|win| win.is_solved).unwrap_or(self.0.len() - 1));
            }
            self.0.insert(
                0,
                MissedWin { id, day: kept.day, problem, attempt: Attempt::default(), is_solved: false },
            );
        }
    }
}

/// Searches the oldest game that has moves not yet searched. Games that cannot be reviewed yet are left alone,
/// because a missed win may still be on the board.
pub fn search_next_game(games: &Games) -> Option<Search<Findings>> {
    let kept = games.list.iter().rev().find(|kept| {
        let game = &kept.played;
        kept.moves_searched < game.moves.len() && game.setup.arena != Arena::Small && game.can_be_reviewed()
    })?;
    let (id, game) = (kept.id, kept.played.clone());
    Some(Search::new(async move |meter| Findings {
        game: id,
        moves_searched: game.moves.len(),
        problems: find(meter, &game).await,
    }))
}

/// Looks at the moves that people made. A game by message grows, and is searched from its start each time, so
/// that it gives the same problems as it would if it were searched only once.
async fn find(meter: &Meter, game: &Game) -> Vec<Problem> {
    let rules = game.setup.rules();
    let Some(mut engine) = Engine::new(rules) else { return Vec::new() };
    let mut problems = Vec::new();
    // A win that is overlooked often stays on the board for several turns. Only the first is a problem.
    let mut missed_last_turn = [false; 2];
    for number in game.dealt..game.moves.len() {
        let mover = Mark::after(number);
        if problems.len() == MAX_PER_GAME
            || (game.setup.against_computer && game.setup.side_of(mover) == Side::Guest)
        {
            continue;
        }
        let win = engine.shortest_win(meter, &game.board_after(number), MAX_WIN_MOVES, PROVING_BUDGET).await;
        let is_missed = win.is_some() && !has_lost(meter, &mut engine, &game.board_after(number + 1)).await;
        if let Some((moves, _)) = win
            && is_missed
            && !missed_last_turn[mover as usize]
        {
            problems.push(Problem { task: Task::Win(moves), rules, moves: game.moves[..number].to_vec() });
        }
        missed_last_turn[mover as usize] = is_missed;
    }
    problems
}

/// Whether the side to move has lost, or is proved to lose.
async fn has_lost(meter: &Meter, engine: &mut Engine, board: &Board) -> bool {
    engine.longest_defence(meter, board, SECOND_LOOK_BUDGET).await.is_some()
        || engine.think(meter, board, SECOND_LOOK_BUDGET).await.is_none_or(|choice| choice.score.is_loss())
}
