//! The daily board: the same gems for everyone, and twenty unaided moves against a bot's score.

use super::{Definition, Mode, standard_board};
use crate::logic::day::Day;
use crate::logic::document::{Node, Problem};
use crate::logic::gems::{Board, Bot, COLOURS, Cascade, Command, Counter, Ending, Game, Rules, play_out};
use crate::logic::order::Order;
use crate::logic::rng::named_seed;

pub const MOVES: u32 = 20;
const BOT_GAMES: usize = 7;

pub(super) static DEFINITION: Definition =
    Definition { id: "daily", stages: &[], score_marks: &[], deal: |mode, _, _| deal(mode.day?), read };

pub fn on(day: Day) -> Mode {
    Mode { day: Some(day), ..Mode::of(&DEFINITION) }
}

fn deal_against(mark: u32, day: Day) -> Option<Game> {
    let rules = Daily { moves_left: MOVES, mark };
    // One colour fewer leaves more swaps to choose among.
    let board = Board { colours: COLOURS - 1, ..standard_board() };
    Game::deal(&board, Box::new(rules), named_seed(day.0, "daily gems"))
}

fn deal(day: Day) -> Option<Game> {
    deal_against(mark_of(day), day)
}

/// The bot's middle score on that day's gems, from several first swaps, since one game can be very lucky.
/// It sees no more of the gems to come than a player does.
pub fn mark_of(day: Day) -> u32 {
    let Some(dealt) = deal_against(0, day) else { return 0 };
    let mut scores = Vec::new();
    for swap in dealt.board().legal_swaps().take(BOT_GAMES) {
        let mut game = dealt.clone();
        game.play(Command::Swap(swap)).ok();
        play_out(&mut game, Bot::Careful);
        scores.push(game.now().score);
    }
    scores.order();
    scores.get(scores.len() / 2).copied().unwrap_or(0)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub moves_left: u32,
    pub mark: u32,
}

impl Daily {
    /// The scores for two and for three stars.
    pub fn star_scores(&self) -> [u32; 2] {
        [self.mark / 3 * 2, self.mark]
    }
}

impl Rules for Daily {
    fn counters(&self) -> Vec<(Counter, u32)> {
        vec![(Counter::MovesLeft, self.moves_left)]
    }

    fn ending(&self, score: u32) -> Option<Ending> {
        let reached = self.star_scores().into_iter().filter(|&needed| score >= needed).count();
        (self.moves_left == 0).then_some(Ending::Won { stars: 1 + reached as u32 })
    }

    fn pay_for_swap(&mut self, cascade: &mut Cascade) {
        self.moves_left -= 1;
        cascade.report(Counter::MovesLeft, self.moves_left);
    }

    fn after_move(&mut self, cascade: &mut Cascade) {
        if self.moves_left == 0 {
            cascade.finale(self);
        }
    }

    fn write(&self) -> Vec<(&'static str, Node)> {
        vec![("moves_left", self.moves_left.into()), ("mark", self.mark.into())]
    }
}

fn read(game: &Node) -> Result<Box<dyn Rules>, Problem> {
    let moves_left = game.require("moves_left")?.number(0..=MOVES)?;
    Ok(Box::new(Daily { moves_left, mark: game.require("mark")?.any_number()? }))
}
