//! How bots fight: they weigh the preview of each move.

use rand::seq::IndexedRandom;

use super::{Bot, Handicap};
use crate::logic::expedition::{Act, Battle, Estimate, FUSE_DAMAGE, Fight, Mask, Preview};
use crate::logic::gems::{Board, Cell, Command, FULL_CHARGE, Hazard, Rules, Special, Swap, Tool};
use crate::logic::rng::Rng;

/// A point of health is worth this share of an average swap's damage.
const HEALTH_WORTH: f32 = 0.35;

impl Bot {
    /// `None` once the fight is over.
    pub fn next_move(self, fight: &Fight, rng: &mut Rng) -> Option<Command> {
        if fight.is_over() {
            return None;
        }
        let swaps: Vec<Command> = fight.game().board().legal_swaps().map(Command::Swap).collect();
        let tool_uses = tool_uses(fight);
        if self == Bot::Random {
            return [swaps, tool_uses].concat().choose(rng).cloned();
        }
        let judge =
            Judge::new(fight, matches!(self, Bot::Planner(handicap) if handicap != Handicap::BlindToEnemy));
        let best = |commands: Vec<Command>| {
            let weighed = commands
                .into_iter()
                .filter_map(|command| Some((judge.worth(&fight.preview(&command)?), command)));
            weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
        };
        best(tool_uses).filter(|_| judge.is_time_for_a_tool()).or_else(|| best(swaps))
    }
}

fn tool_uses(fight: &Fight) -> Vec<Command> {
    let board = fight.game().board();
    let mut uses = Vec::new();
    for &tool in fight.battle().tools.iter().filter(|&&tool| fight.battle().can_use(tool)) {
        let aims: Vec<Vec<_>> = match tool.target_count() {
            0 => vec![Vec::new()],
            1 => board.find(|cell| tool.reach(cell).is_some()).into_iter().map(|at| vec![at]).collect(),
            _ => board
                .pairs()
                .filter(|&swap| board.can_move(swap) && board.is_changed_by(swap))
                .map(|Swap { from, to }| vec![from, to])
                .collect(),
        };
        uses.extend(aims.into_iter().map(|aim| Command::UseTool(tool, aim)));
    }
    uses
}

struct Judge<'a> {
    now: &'a Battle,
    /// The damage of an average swap, in which all is weighed.
    unit: f32,
    heeds_enemy: bool,
}

impl Judge<'_> {
    fn new(fight: &Fight, heeds_enemy: bool) -> Judge<'_> {
        Judge { now: fight.battle(), unit: Estimate::of(&fight.battle().wiring).damage, heeds_enemy }
    }

    fn is_time_for_a_tool(&self) -> bool {
        let enemy = &self.now.enemy;
        let is_full = self.now.hero.charge + 20 > FULL_CHARGE;
        let is_best_ready = self.now.tools.iter().all(|&tool: &Tool| self.now.can_use(tool));
        let is_wasted = enemy.has(Act::Hardened) && !is_full;
        let is_called_for = enemy.has(Act::Exposed) || enemy.left_to_stop().is_some();
        if self.heeds_enemy { is_called_for || is_best_ready && !is_wasted } else { is_best_ready }
    }

    fn worth(&self, preview: &Preview) -> f32 {
        let then = &preview.battle;
        if then.enemy.health == 0 {
            return f32::MAX;
        }
        let specials: f32 = preview.board.cells.iter().map(|(_, cell)| promise_of(cell)).sum();
        let heat = then.heat.iter().sum::<u32>() as f32 / 100.0 * 5.0;
        let charge = then.hero.charge as f32 / 100.0;
        let safety =
            if self.heeds_enemy { -HEALTH_WORTH * self.danger(preview) } else { blind_safety(preview) };
        preview.damage() as f32 / self.unit + specials + heat + charge + safety
    }

    /// The health that looks likely to be lost.
    fn danger(&self, preview: &Preview) -> f32 {
        let then = &preview.battle;
        let enemy = &then.enemy;
        let moves_left = enemy.countdown.saturating_sub(1) as f32;
        let mut shield = then.hero.shield as f32;
        let mut loss = self.board_danger(&preview.board, then) - 3.0 * moves_left;
        if let Some(spikes) = then.spikes().filter(|_| preview.damage() > 0) {
            loss += (spikes as f32 - shield).max(0.0);
            shield = (shield - spikes as f32).max(0.0);
        }
        let ends_first = |damage_needed: u32| (damage_needed as f32) < 0.7 * self.unit * moves_left + 0.5;
        if ends_first(enemy.health) || enemy.left_to_stop().is_some_and(ends_first) {
            return loss;
        }
        // Later moves bring some shield by chance, and could bring more at a price.
        let blow = then.felt(enemy.blow(&preview.board)) as f32;
        let unblocked = (blow - shield - 3.0 * moves_left).max(0.0);
        let urgency = if unblocked >= then.hero.health as f32 { 3.0 } else { 1.0 };
        loss += urgency * unblocked * if moves_left > 0.0 { 0.7 } else { 1.0 };
        if unblocked > 0.0 && then.threatened() != Mask::NONE {
            loss += 6.0;
        }
        loss + enemy
            .acts()
            .map(|act| if let Act::Pierce(amount) = act { amount as f32 } else { 0.0 })
            .sum::<f32>()
    }

    fn board_danger(&self, board: &Board, then: &Battle) -> f32 {
        let danger = |cell| match cell {
            Cell::Fuse(_, moves) => then.enemy.strength(FUSE_DAMAGE) as f32 / f32::from(moves),
            Cell::Slag | Cell::Chained(_) => 1.0,
            _ => 0.0,
        };
        board.cells.iter().map(|(_, cell)| danger(cell)).sum()
    }
}

/// What a special gem left on the board is likely to bring, in average swaps.
fn promise_of(cell: Cell) -> f32 {
    match cell {
        Cell::Prism => 0.9,
        Cell::Gem(_, Some(Special::Bomb)) => 0.5,
        Cell::Gem(_, Some(_)) => 0.4,
        _ => 0.0,
    }
}

/// With no eye on the enemy, any shield is worth something.
fn blind_safety(preview: &Preview) -> f32 {
    let hazards = preview.board.find(|cell| Hazard::of(cell).is_some()).len();
    0.09 * preview.battle.hero.shield as f32 - 0.2 * hazards as f32
}
