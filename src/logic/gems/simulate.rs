//! Bots that play whole games, to measure how hard they are.

use rand::seq::IndexedRandom;

use super::advice::{best_swap, best_tool_use};
use super::{Ending, Game};
use crate::logic::rng::seeded;

/// Ends a game that would go on for ever.
const MAX_TURNS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Follows the hint, and uses the tools it has.
    Careful,
    /// Makes any legal swap.
    Careless,
}

pub fn play_out(game: &mut Game, player: Player) -> Option<Ending> {
    let mut rng = seeded(!game.seed, 0);
    for _ in 0..MAX_TURNS {
        let played = match (player, best_tool_use(game)) {
            (Player::Careful, Some((tool, aim))) => Some(game.use_tool(tool, &aim)),
            (Player::Careful, None) => best_swap(game).map(|swap| game.swap(swap)),
            (Player::Careless, _) => {
                let swaps: Vec<_> = game.board().legal_swaps().collect();
                swaps.choose(&mut rng).map(|&swap| game.swap(swap))
            }
        };
        if !matches!(played, Some(Ok(_))) {
            break;
        }
    }
    game.ending()
}
