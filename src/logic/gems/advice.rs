//! Judges moves by what a player can see: the first clear, and nothing of the gems to come.

use super::clear::{Trigger, clear};
use super::{Board, Cell, Command, Game, GoalKind, Special, Swap, Tool};

/// The legal swap that does most for the goals, or for the score where there are none.
pub fn best_swap(game: &Game) -> Option<Swap> {
    game.board().legal_swaps().max_by_key(|&swap| swap_worth(game, swap))
}

/// The use of a tool that is worth most. More moves are always welcome; the rest wait until it `is_time`.
pub fn best_tool_use(game: &Game, is_time: bool) -> Option<Command> {
    if game.rules.can_use(Tool::Hourglass) {
        return Some(Command::UseTool(Tool::Hourglass, Vec::new()));
    }
    let board = game.board();
    let mut options = Vec::new();
    for tool in Tool::ALL.into_iter().filter(|&tool| is_time && game.rules.can_use(tool)) {
        let suits_tongs =
            |&swap: &Swap| tool == Tool::Tongs && board.can_move(swap) && board.is_changed_by(swap);
        for swap in board.pairs().filter(suits_tongs) {
            options.push((swap_worth(game, swap), Command::UseTool(tool, vec![swap.from, swap.to])));
        }
        for (at, cell) in board.cells.iter() {
            let Some(reach) = tool.reach(cell) else { continue };
            options.push((
                worth(game, board.clone(), Trigger::blast(at, reach)),
                Command::UseTool(tool, vec![at]),
            ));
        }
    }
    options.into_iter().max_by_key(|(worth, _)| *worth).map(|(_, command)| command)
}

fn swap_worth(game: &Game, swap: Swap) -> u32 {
    let mut board = game.board().clone();
    board.cells.swap(swap.from, swap.to);
    let trigger = Trigger::swap(&board, swap);
    worth(game, board, trigger)
}

fn worth(game: &Game, mut board: Board, trigger: Trigger) -> u32 {
    let keys = board.find(|cell| cell == Cell::Key);
    let Some(clear) = clear(&mut board, trigger) else { return 0 };
    let mut worth = 0;
    for hit in &clear.hits {
        // A clear low on the board stirs more gems, and so brings more cascades.
        worth += 8 + hit.at.y as u32 / 2;
        worth += 70 * keys.iter().filter(|key| key.x == hit.at.x && key.y < hit.at.y).count() as u32;
        worth += match hit.was {
            Cell::Fuse(_, moves) => 100 + 400 / u32::from(moves),
            Cell::Slag | Cell::Chained(_) => 30,
            _ => 0,
        };
        worth += match hit.now {
            Cell::Prism => 220,
            Cell::Gem(_, Some(Special::Bomb)) => 100,
            Cell::Gem(_, Some(_)) => 80,
            Cell::Crate(_) => 60,
            _ => 0,
        };
    }
    for goal in game.rules.goals() {
        let progress = goal.progress(&clear);
        worth += match goal.kind {
            GoalKind::Score => progress / 4,
            GoalKind::Gems(_) => 35 * progress,
            GoalKind::Guardian => 10 * progress,
            GoalKind::Tiles | GoalKind::Crates | GoalKind::Slag | GoalKind::Chains => 70 * progress,
            GoalKind::Keys => 400 * progress,
        };
        // Finishing a goal beats building for later.
        worth += if progress > 0 && progress == goal.left { 400 } else { 0 };
    }
    worth
}
