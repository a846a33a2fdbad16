//! A fight: a board of gems, relics buried under it, and an enemy.
//!
//! The gems are moved by the rules of Gems. Everything else is a [`Battle`], which changes only by
//! [`Battle::apply`]. So a scene that applies a move's events one at a time always shows a true state.

mod battle;
mod blow;
mod enemy;
mod enemy_turn;
mod event;
mod floor;
mod squares;
mod strike;
mod turn;

pub use battle::Battle;
pub use enemy::{Enemy, GROWTH, MOST_MIGHT};
pub use event::{Cause, Event, Term};
pub use floor::{Buried, Floor, Haul, LAYERS, PIP_LAYERS};
pub use squares::{MIDDLE, Side, Squares};
use turn::Turn;

use super::{Law, Mask, Refusal, Room, Run, loot};
use crate::logic::gems::{self, Board, Cell, Hazard, Swap};
use crate::logic::grid::{Bounds, Grid, Pos, pos};
use crate::logic::rng::seeded;

pub const BOARD: Bounds = Bounds::sized(7, 7);
pub const COLOURS: u8 = 5;
/// The extra damage of a gem that is cleared on a burning cell.
pub const FIRE_DAMAGE: u32 = 2;
/// What a fuse does to the player when it burns out.
pub const FUSE_DAMAGE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Swap(Swap),
    /// Lays the striker with this index in the kit on the board, with its pip on a cell.
    Strike {
        striker: usize,
        pip: Pos,
    },
    /// After a win, digs a cell bare, for one pick for each layer of its rock.
    Pick(Pos),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub seed: u32,
    /// How many moves have been played. With the seed, it decides the next move's random draws.
    pub moves: u32,
    pub board: Board,
    pub battle: Battle,
}

/// What a move does before any gem falls, which is all that the player can know of it.
pub struct Preview {
    pub events: Vec<Event>,
    /// The board, with gaps where gems were cleared.
    pub board: Board,
    pub battle: Battle,
}

/// The cells of the board that lie opposite `cells`, left to right.
fn mirror_image(cells: Mask) -> Mask {
    Mask::of(cells.cells().map(|cell| pos(BOARD.width - 1 - cell.x, cell.y)))
}

impl Fight {
    pub(super) fn begin(run: &Run, room: Room) -> Fight {
        let battle = Battle::new(run, Enemy::new(room, &run.core.laws), loot::floor_of(run, room));
        Fight::deal(run.seed_for("fight"), battle)
    }

    pub(super) fn deal(seed: u32, battle: Battle) -> Fight {
        let mut blank = Board::new(Grid::from_fn(BOARD.width, BOARD.height, |_| Cell::Empty), COLOURS);
        blank.quirks = battle.kit.quirks();
        // A whole board with five colours can always be dealt.
        let board = gems::deal(&blank, &mut seeded(seed, 0)).unwrap_or(blank);

        let mut fight = Fight { seed, moves: 0, board, battle };
        let mut turn = Turn::new(&fight);
        turn.cascade.drop_hazards(Hazard::Slag, fight.battle.kit.amount_of(Law::OpeningSlag));
        turn.cascade.drop_hazards(Hazard::Chain, fight.battle.kit.amount_of(Law::OpeningChains));
        turn.place_marks();
        turn.cascade.ensure_legal_swap();
        fight.commit(turn);
        fight
    }

    /// Another battle on the same gems. They are shuffled only if the last battle has left no swap.
    pub(super) fn go_on_with(&self, battle: Battle) -> Fight {
        let mut fight = Fight { battle, ..self.clone() };
        let mut turn = Turn::new(&fight);
        turn.cascade.ensure_legal_swap();
        fight.commit(turn);
        fight
    }

    pub(super) fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let mut turn = Turn::new(self);
        turn.begin_move(step)?;
        turn.finish_move(step);
        Ok(self.commit(turn))
    }

    /// Plays the first half of a move on a copy. [`Fight::play`] runs the same code, so the two always agree.
    pub fn preview(&self, step: Move) -> Result<Preview, Refusal> {
        let mut turn = Turn::new(self);
        turn.begin_move(step)?;
        Ok(turn.into_outcome())
    }

    fn commit(&mut self, turn: Turn) -> Vec<Event> {
        let Preview { events, board, battle } = turn.into_outcome();
        *self = Fight { seed: self.seed, moves: self.moves.wrapping_add(1), board, battle };
        events
    }
}

impl Preview {
    pub fn damage(&self) -> u32 {
        let damage = |event: &Event| if let Event::Dealt { damage, .. } = event { *damage } else { 0 };
        self.events.iter().map(damage).fold(0, u32::saturating_add)
    }
}
