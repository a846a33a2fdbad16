//! Bots that play whole games, to measure how hard they are.

use rand::seq::IndexedRandom;

use super::advice::{best_swap, best_tool_use};
use super::modes::quest::Quest;
use super::{Command, Ending, Game, Swap};
use crate::logic::rng::{Rng, seeded};

/// A limit for the modes that would otherwise go on for ever.
const MAX_TURNS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Follows the hint, and uses its tools.
    Careful,
    /// Makes any legal swap.
    Careless,
}

impl Bot {
    fn choose(self, game: &Game, rng: &mut Rng) -> Option<Command> {
        match self {
            Bot::Careful => {
                let is_time = game.rules_of::<Quest>().is_some_and(is_time_for_a_tool);
                best_tool_use(game, is_time).or_else(|| best_swap(game).map(Command::Swap))
            }
            Bot::Careless => {
                let swaps: Vec<Swap> = game.board().legal_swaps().collect();
                swaps.choose(rng).copied().map(Command::Swap)
            }
        }
    }
}

/// The bot saves charge until it can afford any of its tools, unless its moves are nearly gone.
fn is_time_for_a_tool(quest: &Quest) -> bool {
    quest.moves_left <= 2 || quest.loadout.tools.iter().all(|&tool| quest.charge >= quest.cost(tool))
}

/// Lets `bot` play `game` to its end. Returns `None` if the game has not ended after [`MAX_TURNS`].
pub fn play_out(game: &mut Game, bot: Bot) -> Option<Ending> {
    let mut rng = seeded(!game.seed, 0);
    for _ in 0..MAX_TURNS {
        let Some(command) = bot.choose(game, &mut rng) else { break };
        if game.play(command).is_err() {
            break;
        }
    }
    game.ending()
}
