//! Chooses moves for the hint and the bots.
//!
//! The choice is greedy, and uses only what a player can see: a move is judged by its first clear, and never
//! by the gems that would fall in afterwards.

use super::clear::{Trigger, clear};
use super::{Board, Cell, Clear, Command, Game, Goal, GoalKind, Hit, Special, Swap, Tool};
use crate::logic::grid::Pos;

/// The legal swap that does most for the goals, or for the score where there are none.
pub fn best_swap(game: &Game) -> Option<Swap> {
    game.board().legal_swaps().max_by_key(|&swap| swap_worth(game, swap))
}

/// The best use of a tool that the player can afford. The hourglass is used as soon as possible, because more
/// moves are always welcome. Other tools are considered only if `is_time` is true.
pub fn best_tool_use(game: &Game, is_time: bool) -> Option<Command> {
    if game.rules.can_use(Tool::Hourglass) {
        return Some(Command::UseTool(Tool::Hourglass, Vec::new()));
    }
    if !is_time {
        return None;
    }
    let board = game.board();
    let mut options = Vec::new();
    for tool in Tool::ALL.into_iter().filter(|&tool| game.rules.can_use(tool)) {
        if tool == Tool::Tongs {
            for swap in board.pairs().filter(|&swap| board.can_move(swap) && board.is_changed_by(swap)) {
                options.push((swap_worth(game, swap), Command::UseTool(tool, vec![swap.from, swap.to])));
            }
        }
        for at in board.cells.bounds().cells() {
            let blasts = tool.blasts(game.rules.rivets(tool), at, board);
            if !blasts.is_empty() {
                let worth = clear_worth(game, board.clone(), Trigger { blasts, ..Trigger::default() });
                options.push((worth, Command::UseTool(tool, vec![at])));
            }
        }
    }
    options.into_iter().max_by_key(|(worth, _)| *worth).map(|(_, command)| command)
}

fn swap_worth(game: &Game, swap: Swap) -> u32 {
    let mut board = game.board().clone();
    board.cells.swap(swap.from, swap.to);
    let trigger = Trigger::swap(&board, swap);
    clear_worth(game, board, trigger)
}

/// What the clear that `trigger` sets off is worth. The numbers mean something only against each other.
fn clear_worth(game: &Game, mut board: Board, trigger: Trigger) -> u32 {
    let keys = board.find(|cell| cell == Cell::Key);
    let Some(clear) = clear(&mut board, trigger) else { return 0 };
    let for_hits: u32 = clear.hits.iter().map(|hit| hit_worth(hit, &keys)).sum();
    let for_goals: u32 = game.rules.goals().iter().map(|goal| goal_worth(goal, &clear)).sum();
    for_hits + for_goals
}

fn hit_worth(hit: &Hit, keys: &[Pos]) -> u32 {
    // A clear low on the board moves more gems, and so brings more cascades.
    let for_depth = 8 + hit.at.y as u32 / 2;
    let keys_above = keys.iter().filter(|key| key.x == hit.at.x && key.y < hit.at.y).count() as u32;
    let for_lowering_keys = 70 * keys_above;
    let for_what_goes = match hit.was {
        Cell::Fuse(_, moves_left) => 100 + 400 / u32::from(moves_left),
        Cell::Slag | Cell::Chained(_) => 30,
        _ => 0,
    };
    let for_what_is_left = match hit.now {
        Cell::Prism => 220,
        Cell::Gem(_, Some(Special::Bomb)) => 100,
        Cell::Gem(_, Some(_)) => 80,
        Cell::Crate(_) => 60,
        _ => 0,
    };
    for_depth + for_lowering_keys + for_what_goes + for_what_is_left
}

fn goal_worth(goal: &Goal, clear: &Clear) -> u32 {
    let progress = goal.progress(clear);
    let for_progress = match goal.kind {
        GoalKind::Score => progress / 4,
        GoalKind::Gems(_) => 35 * progress,
        GoalKind::Guardian => 10 * progress,
        GoalKind::Tiles | GoalKind::Crates | GoalKind::Slag | GoalKind::Chains => 70 * progress,
        GoalKind::Keys => 400 * progress,
    };
    // Finishing a goal is worth more than making a special gem for later.
    let for_finishing = if progress > 0 && progress == goal.left { 400 } else { 0 };
    for_progress + for_finishing
}
