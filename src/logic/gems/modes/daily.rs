//! The daily board: the same gems for everyone, and twenty unaided moves against a bot's score.

use super::{Definition, Mode, standard_board};
use crate::logic::day::Day;
use crate::logic::document::{Node, Problem};
use crate::logic::gems::{Board, COLOURS, Cascade, Command, Counter, Ending, Game, Rules, best_swap};
use crate::logic::order::Order;
use crate::logic::rng::named_seed;

pub const MOVES: u32 = 20;
/// How many games the bot plays to set the day's score to beat.
const BOT_GAMES: usize = 7;

pub(super) static DEFINITION: Definition =
    Definition { id: "daily", stages: &[], target_scores: &[], deal: |mode, _, _| deal(mode.day?), read };

pub fn on(day: Day) -> Mode {
    Mode { day: Some(day), ..Mode::of(&DEFINITION) }
}

fn deal(day: Day) -> Option<Game> {
    // One colour fewer leaves more swaps to choose among.
    let board = Board { colours: COLOURS - 1, ..standard_board() };
    let rules = Daily { moves_left: MOVES, pace: [0; MOVES as usize] };
    let mut game = Game::deal(&board, Box::new(rules), named_seed(day.0, "daily gems"))?;
    let pace = bots_pace(&game)?;
    game.rules_of_mut::<Daily>()?.pace = pace;
    Some(game)
}

/// The pace of the bot's median game, out of several that start with different swaps. A single game could be
/// very lucky. The bot sees no more of the gems to come than a player does.
fn bots_pace(dealt: &Game) -> Option<Pace> {
    let mut paces = Vec::new();
    for first_swap in dealt.board().legal_swaps().take(BOT_GAMES) {
        let mut game = dealt.clone();
        let mut pace = Pace::default();
        for (turn, score) in pace.iter_mut().enumerate() {
            let swap = if turn == 0 { first_swap } else { best_swap(&game)? };
            game.play(Command::Swap(swap)).ok()?;
            *score = game.now().score;
        }
        paces.push(pace);
    }
    paces.order_by_key(|pace| pace[MOVES as usize - 1]);
    paces.get(paces.len() / 2).copied()
}

/// The bot's score after each move.
type Pace = [u32; MOVES as usize];

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub moves_left: u32,
    pace: Pace,
}

impl Daily {
    /// The bot's final score, which is the score to beat.
    pub fn mark(&self) -> u32 {
        self.bots_score(0)
    }

    /// The bot's score when it had this many moves left.
    pub fn bots_score(&self, moves_left: u32) -> u32 {
        self.pace.iter().rev().nth(moves_left as usize).copied().unwrap_or(0)
    }

    /// The scores for two and for three stars.
    pub fn star_scores(&self) -> [u32; 2] {
        [self.mark() / 3 * 2, self.mark()]
    }
}

impl Rules for Daily {
    fn counters(&self) -> Vec<(Counter, u32)> {
        vec![(Counter::MovesLeft, self.moves_left)]
    }

    fn ending(&self, score: u32) -> Option<Ending> {
        if self.moves_left > 0 {
            return None;
        }
        let reached = self.star_scores().into_iter().filter(|&needed| score >= needed).count();
        Some(Ending::Won { stars: 1 + reached as u32 })
    }

    fn pay_for_swap(&mut self, cascade: &mut Cascade) {
        self.moves_left -= 1;
        cascade.emit_counter(Counter::MovesLeft, self.moves_left);
    }

    fn after_move(&mut self, cascade: &mut Cascade) {
        if self.moves_left == 0 {
            cascade.finale(self);
        }
    }

    fn write(&self) -> Vec<(&'static str, Node)> {
        vec![("moves_left", self.moves_left.into()), ("pace", Node::list(self.pace))]
    }
}

fn read(game: &Node) -> Result<Box<dyn Rules>, Problem> {
    let moves_left = game.require("moves_left")?.number(0..=MOVES)?;
    Ok(Box::new(Daily { moves_left, pace: game.require("pace")?.numbers()? }))
}
