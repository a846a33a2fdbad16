//! Judges moves by what a player can see: the first clear, and nothing of the gems to come.

use super::clear::{Trigger, clear};
use super::game::tool_reach;
use super::{Board, Cell, Game, Special, Swap, Target, Tool};
use crate::logic::grid::Pos;

/// The legal swap that does most for the goals, or for the score where there are none.
pub fn best_swap(game: &Game) -> Option<Swap> {
    game.board().legal_swaps().max_by_key(|&swap| swap_worth(game, swap))
}

/// The use of a tool that is worth most for its cost, if any is worth its cost.
pub fn best_tool_use(game: &Game) -> Option<(Tool, Vec<Pos>)> {
    let run = game.run()?;
    let board = game.board();
    let mut options = Vec::new();
    for tool in Tool::ALL.into_iter().filter(|&tool| game.can_use(tool)) {
        match tool {
            Tool::Hourglass => return Some((tool, Vec::new())),
            Tool::Tongs => {
                let swaps = board.pairs().filter(|&swap| board.can_move(swap));
                options.extend(swaps.map(|swap| (swap_worth(game, swap), tool, vec![swap.from, swap.to])));
            }
            _ => options.extend(board.cells.iter().filter_map(|(at, cell)| {
                let trigger = Trigger::blast(at, tool_reach(tool, cell)?);
                Some((worth(game, board.clone(), trigger), tool, vec![at]))
            })),
        }
    }
    let costliest = run.loadout.tools.iter().map(|tool| tool.cost()).max()?;
    // Saving up for a stronger tool pays, except when the moves are nearly gone.
    let is_time = run.moves_left <= 2 || run.charge_points() >= costliest;
    let best = options.into_iter().max_by_key(|(worth, ..)| *worth).filter(|_| is_time);
    best.map(|(_, tool, aim)| (tool, aim))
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
        worth += match hit.now {
            Cell::Prism => 220,
            Cell::Gem(_, Some(Special::Bomb)) => 100,
            Cell::Gem(..) => 80,
            Cell::Crate(_) => 60,
            _ => 0,
        };
    }
    for goal in game.run().map_or(&[][..], |run| &run.goals) {
        let progress = goal.progress(&clear);
        worth += match goal.target {
            Target::Score => progress / 4,
            Target::Gems(_) => 35 * progress,
            Target::Tiles | Target::Crates => 70 * progress,
            Target::Keys => 400 * progress,
        };
        // Finishing a goal beats building for later.
        worth += if progress > 0 && progress == goal.left { 400 } else { 0 };
    }
    worth
}
