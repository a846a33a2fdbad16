//! A fight as the rest of the game sees it: moves, what they did, and what they would do.

use super::{Battle, Deed, Enemy, Room, Run};
use crate::logic::gems::{self, Board, Cell, Command, Event, Game, Refusal};
use crate::logic::grid::Grid;

const SIDE: i32 = 7;
const COLOURS: u8 = 6;

/// A game of Gems whose rules are a [`Battle`].
#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    game: Game,
}

/// Each [`Event::Beat`] stands for the next of the deeds.
pub struct Report {
    pub events: Vec<Event>,
    pub deeds: Vec<Deed>,
}

/// The first clear of a move, which is all that can be known of it before the new gems fall.
pub struct Preview {
    /// With gaps where gems were cleared.
    pub board: Board,
    /// As it would stand then.
    pub battle: Box<Battle>,
}

impl Fight {
    pub(super) fn begin(run: &Run, room: Room) -> Option<Fight> {
        let enemy = Enemy::new(room, run.depth, run.path.len() as u32 - 1, &run.setup);
        let blank = Board::new(Grid::from_fn(SIDE, SIDE, |_| Cell::Empty), COLOURS);
        let mut fight =
            Fight { game: Game::deal(&blank, Box::new(Battle::new(run, enemy)), run.seed_for("fight"))? };
        fight.take_deeds();
        Some(fight)
    }

    /// From the parts that a save holds.
    pub fn resume(seed: u32, mut now: gems::Snapshot, mut battle: Battle) -> Fight {
        battle.rewire(&mut now.board);
        Fight { game: Game::resume(seed, Box::new(battle), now) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn battle(&self) -> &Battle {
        self.game.rules_of().expect("a fight is only ever made with a battle")
    }

    pub fn is_won(&self) -> bool {
        self.battle().enemy.health == 0
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub(super) fn play(&mut self, command: Command) -> Result<Report, Refusal> {
        let events = self.game.play(command)?;
        Ok(Report { events, deeds: self.take_deeds() })
    }

    fn take_deeds(&mut self) -> Vec<Deed> {
        self.game.rules_of_mut::<Battle>().map(|battle| std::mem::take(&mut battle.deeds)).unwrap_or_default()
    }

    pub fn preview(&self, command: &Command) -> Option<Preview> {
        let mut battle = Box::new(self.battle().clone());
        let board = self.game.preview(command, &mut *battle).ok()?;
        Some(Preview { board, battle })
    }
}

impl Preview {
    pub fn damage(&self) -> u32 {
        self.battle.deeds.iter().map(|deed| if let Deed::Dealt { damage } = deed { *damage } else { 0 }).sum()
    }

    /// The slots of the relics that would fire, each once.
    pub fn fired(&self) -> Vec<usize> {
        let has_fired = |slot: &usize| {
            self.battle.deeds.iter().any(|deed| matches!(deed, Deed::Fired(wire) if wire.slot == *slot))
        };
        (0..self.battle.layout.laid.len()).filter(has_fired).collect()
    }
}
