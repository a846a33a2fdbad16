//! How the bots choose moves in a fight. The planner measures everything in points of its own health.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Bot, Handicap, best};
use crate::logic::expedition::fight::{Battle, Buried, LAYERS, Move, Preview, Side};
use crate::logic::expedition::{DEPTHS, Fight, Kind, MAX_STRIKERS};
use crate::logic::gems::Board;
use crate::logic::rng::Rng;

/// What dealing all of an enemy's health is worth.
const WHOLE_ENEMY: f32 = 30.0;
const WHOLE_GUARDIAN: f32 = 50.0;
/// What a relic is worth in each depth. It is less when fewer fights are left to use it in.
const WHOLE_RELIC: [f32; DEPTHS as usize] = [16.0, 10.0, 6.0];
const FULL_CHARGE: f32 = 4.0;
const SPECIAL_GEM: f32 = 1.2;
const SQUARE: f32 = 1.0;
/// The shield that a swap brings on average, without trying.
const SHIELD_BY_LUCK: f32 = 1.5;

/// Every swap that makes a line.
pub fn swaps(fight: &Fight) -> Vec<Move> {
    fight.board.legal_swaps().map(Move::Swap).collect()
}

impl Bot {
    /// Returns `None` when the fight is won and there is nothing more to dig.
    pub(super) fn next_move(self, fight: &Fight, rng: &mut Rng) -> Option<Move> {
        let battle = &fight.battle;
        if battle.is_won() {
            let picks = battle.pickable().cells().map(Move::Pick).collect();
            return if battle.can_pick() { self.choose(picks, fight, rng) } else { None };
        }
        let mut strikes = battle.strikes_allowed();
        if self.has(Handicap::BlindToAim) {
            strikes = strikes.choose(rng).copied().into_iter().collect();
        }
        match self.choose(strikes, fight, rng) {
            Some(strike) if self.is_worth_playing(strike, fight) => Some(strike),
            _ => self.choose(swaps(fight), fight, rng),
        }
    }

    fn choose(self, moves: Vec<Move>, fight: &Fight, rng: &mut Rng) -> Option<Move> {
        // A little noise breaks ties, which would otherwise always go to the same corner of the board.
        best(moves, |&step| self.worth_of_move(step, fight) + 0.001 * rng.random::<f32>())
    }

    /// A strike takes no move, so only a planner ever holds one back: when it would do more harm than good.
    fn is_worth_playing(self, strike: Move, fight: &Fight) -> bool {
        !matches!(self, Bot::Planner(_))
            || self.worth_of_move(strike, fight) > self.worth(&fight.battle, &fight.board)
    }

    fn worth_of_move(self, step: Move, fight: &Fight) -> f32 {
        if self == Bot::Random {
            return 0.0;
        }
        let Ok(preview) = fight.preview(step) else { return f32::MIN };
        // One pick seldom gains anything by itself, so even the greedy bot has to plan those.
        if self == Bot::Greedy && !matches!(step, Move::Pick(_)) {
            return plain_gain(&preview) as f32;
        }
        // Charge is there to be spent, so a strike is not blamed for spending it.
        let Preview { battle, board, .. } = &preview;
        let refund = match step {
            Move::Strike { striker, .. } if battle.charges[striker] < fight.battle.charges[striker] => {
                FULL_CHARGE
            }
            _ => 0.0,
        };
        self.worth(battle, board) + refund
    }

    fn worth(self, battle: &Battle, board: &Board) -> f32 {
        let enemy = &battle.enemy;
        let whole = if enemy.foe.is_guardian() { WHOLE_GUARDIAN } else { WHOLE_ENEMY };
        let mut worth = battle.health as f32 - whole * enemy.health as f32 / enemy.full_health as f32;
        for (striker, &charge) in battle.kit.strikers.iter().zip(&battle.charges) {
            // The last point of charge counts most, because it allows a strike.
            let share = charge as f32 / striker.cost as f32;
            worth += FULL_CHARGE * if charge == striker.cost { 1.0 } else { 0.8 * share };
        }
        worth += SPECIAL_GEM * board.cells.iter().filter(|(_, cell)| cell.is_special()).count() as f32;
        if battle.is_won() {
            worth += WHOLE_ENEMY;
        } else if !self.has(Handicap::BlindToEnemy) {
            worth += worth_of_squares(battle) - danger(battle, board);
        }
        if !self.has(Handicap::BlindToFloor) {
            worth +=
                battle.floor.buried.iter().map(|buried| self.worth_of_digging(buried, battle)).sum::<f32>();
        }
        worth
    }

    /// Digging is worth more the further it has got, so that the bot finishes one relic before the next.
    fn worth_of_digging(self, buried: &Buried, battle: &Battle) -> f32 {
        let floor = &battle.floor;
        let rock: f32 = buried.cells.cells().map(|cell| f32::from(floor.rock[cell])).sum();
        if buried.seized.is_some() {
            return -1.5 * rock - FULL_CHARGE;
        }
        let size = buried.cells.count() as f32;
        let layers = f32::from(LAYERS);
        let progress = (1.0 - rock / (layers * size)).max(0.0);
        let pip_progress = 1.0 - f32::from(floor.rock[buried.pip]) / layers;
        let kept = floor.piece_of(buried).map_or(0.0, |piece| piece.shape.size() as f32 / size);

        let is_spare = buried.relic.kind() == Kind::Striker && battle.kit.strikers.len() == MAX_STRIKERS;
        let want = self.liking(buried.relic.colour)
            * if buried.relic.is_rare {
                2.5
            } else if is_spare {
                0.4
            } else {
                1.0
            };
        let share = if !battle.is_won() {
            0.2 * progress + 0.3 * progress * progress + 0.1 * pip_progress + 0.4 * kept
        } else if kept > 0.0 {
            0.8 + 0.2 * kept
        } else {
            // After a win, a relic that the picks cannot finish is worth nothing, however far it has been dug.
            let picks_needed = floor.picks_to_gain(buried);
            if picks_needed <= battle.picks { 0.7 - 0.05 * picks_needed as f32 } else { 0.0 }
        };
        WHOLE_RELIC[battle.enemy.foe.depth as usize] * want * share
    }
}

/// The numbers that a preview shows, added up as if they were all worth the same.
fn plain_gain(preview: &Preview) -> u32 {
    let battle = &preview.battle;
    let charge: u32 = battle.charges.iter().sum();
    preview.damage() + battle.shield + charge + battle.floor.haul(0).pieces.len() as u32
}

/// The health that the enemy's announcement is likely to cost.
fn danger(battle: &Battle, board: &Board) -> f32 {
    let shield = battle.shield as f32;
    let now = battle.harm_due(board) as f32;
    let swaps_to_come = (battle.enemy.countdown - 1) as f32;
    let later = if swaps_to_come > 0.0 { battle.hit(board).unwrap_or(0) as f32 } else { 0.0 };
    let shield_left = (shield - now).max(0.0) + SHIELD_BY_LUCK * swaps_to_come;
    let loss = (now - shield).max(0.0) + 0.5 * (later - shield_left).max(0.0);
    // Health matters more when there is little of it.
    loss * (1.0 + 8.0 / battle.health as f32)
}

fn worth_of_squares(battle: &Battle) -> f32 {
    let squares = &battle.squares;
    let threats = squares.winning_squares(Side::Player).count();
    SQUARE * (squares.player.count() + 2 * threats) as f32
}
