//! The state of a fight apart from its gems, and how each event changes it.

use std::rc::Rc;

use super::{BOARD, Enemy, Event, FUSE_DAMAGE, Floor, Move, Side, Squares, mirror_image};
use crate::logic::expedition::{Act, Core, Effect, Kit, Law, Mask, Refusal, Run};
use crate::logic::gems::{Board, Cell};
use crate::logic::grid::Pos;

/// The enemy buries a striker under this many layers.
const SEIZED_LAYERS: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    /// The kit never changes in a fight, so every preview's copy of the battle shares it.
    pub kit: Rc<Kit>,
    pub health: u32,
    pub full_health: u32,
    pub shield: u32,
    /// The charge of each of the kit's strikers.
    pub charges: Vec<u32>,
    /// Whether the next strike needs no charge. A full core gives that once in each fight.
    pub has_free_strike: bool,
    /// The swaps in this fight.
    pub swaps: u32,
    /// The strikes since the last swap.
    pub strikes: u32,
    /// The strikes in this fight.
    pub all_strikes: u32,
    /// The striker that struck last.
    pub last_striker: Option<usize>,
    /// The ore that the player brought into the fight.
    pub ore: u32,
    /// Whether a swap without a line has been made since the enemy's announcement.
    pub has_swapped_freely: bool,
    /// The picks that are left to dig with after a win.
    pub picks: u32,
    pub enemy: Enemy,
    pub floor: Floor,
    pub fire: Mask,
    /// The cells that the enemy has marked for a smash.
    pub marks: Mask,
    pub squares: Squares,
}

/// Strikers usually start half charged, so that the first strike is only one match away.
fn opening_charge(cost: u32, kit: &Kit) -> u32 {
    if kit.has(Law::FullStart) {
        cost
    } else if kit.has(Law::ColdStart) {
        0
    } else {
        cost / 2
    }
}

impl Battle {
    pub fn new(run: &Run, enemy: Enemy, floor: Floor) -> Battle {
        let Run { health, full_health, ore, .. } = *run;
        Battle { health, full_health, ore, ..Battle::of_core(&run.core, enemy, floor) }
    }

    /// A battle outside any run. Its enemy must be a dummy, since the player has only one point of health.
    pub fn of_core(core: &Core, enemy: Enemy, floor: Floor) -> Battle {
        let kit = core.kit();
        Battle {
            health: 1,
            full_health: 1,
            shield: kit.amount_of(Law::OpeningShield),
            charges: kit.strikers.iter().map(|striker| opening_charge(striker.cost, &kit)).collect(),
            has_free_strike: kit.is_full(),
            swaps: 0,
            strikes: 0,
            all_strikes: 0,
            last_striker: None,
            ore: 0,
            has_swapped_freely: false,
            picks: 0,
            enemy,
            floor,
            fire: Mask::NONE,
            marks: Mask::NONE,
            squares: Squares::default(),
            kit: Rc::new(kit),
        }
    }

    pub fn is_won(&self) -> bool {
        self.enemy.health == 0
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.health == 0
    }

    /// The cells that the player has enough picks to dig bare.
    pub fn pickable(&self) -> Mask {
        Mask::of(self.floor.covered().cells().filter(|&cell| u32::from(self.floor.rock[cell]) <= self.picks))
    }

    /// Whether the picks that are left can still win a relic, or more of one.
    pub fn can_pick(&self) -> bool {
        self.floor.buried.iter().any(|buried| self.floor.picks_to_gain(buried) <= self.picks)
    }

    pub fn can_swap_freely(&self) -> bool {
        self.kit.has(Law::FreeSwap) && !self.has_swapped_freely
    }

    pub fn is_seized(&self, striker: usize) -> bool {
        self.floor.buried.iter().any(|buried| buried.seized == Some(striker))
    }

    /// The charge that a striker still needs.
    pub fn missing_charge(&self, striker: usize) -> u32 {
        self.kit.strikers[striker].cost - self.charges[striker]
    }

    /// Whether a striker may strike now, or why not.
    pub fn check_striker(&self, striker: usize) -> Result<(), Refusal> {
        let strikes_allowed = if self.kit.has(Law::SecondStrike) { 2 } else { 1 };
        if self.is_over() || striker >= self.charges.len() {
            Err(Refusal::NotNow)
        } else if self.is_seized(striker) {
            Err(Refusal::Seized)
        } else if self.missing_charge(striker) > 0 && !self.has_free_strike {
            Err(Refusal::NotCharged)
        } else if self.strikes >= strikes_allowed {
            Err(Refusal::StruckAlready)
        } else if self.kit.has(Law::NoRepeat) && self.last_striker == Some(striker) {
            Err(Refusal::StruckLast)
        } else {
            Ok(())
        }
    }

    /// Every place of every striker that may strike now.
    pub fn strikes_allowed(&self) -> Vec<Move> {
        let mut strikes = Vec::new();
        for striker in 0..self.charges.len() {
            for pip in BOARD.cells() {
                if self.check_striker(striker).is_ok() && self.cells_under(striker, pip).is_some() {
                    strikes.push(Move::Strike { striker, pip });
                }
            }
        }
        strikes
    }

    /// The cells that a striker covers with its pip on `pip`, or `None` if it does not fit on the board there.
    pub fn cells_under(&self, striker: usize, pip: Pos) -> Option<Mask> {
        let striker = self.kit.strikers.get(striker)?;
        if !striker.shape.iter().all(|&step| BOARD.contains(pip + step)) {
            return None;
        }
        let cells = striker.shape.iter().chain(&striker.joined).map(|&step| pip + step);
        let cells = Mask::of(cells.filter(|&cell| BOARD.contains(cell)));
        Some(if striker.has(Effect::Mirror) { cells | mirror_image(cells) } else { cells })
    }

    /// Where the pip goes when a striker is aimed at `cell`. As in Chips, it goes on that cell if the shape fits
    /// there. Otherwise the striker's other cells are tried on it, nearest the pip first.
    pub fn aim(&self, striker: usize, cell: Pos) -> Option<Pos> {
        let mut pips = self.kit.strikers.get(striker)?.shape.iter().map(|&step| cell - step);
        pips.find(|&pip| self.cells_under(striker, pip).is_some())
    }

    /// The hit that the enemy has announced, as it would land on `board`. The card shows this same number.
    pub fn hit(&self, board: &Board) -> Option<u32> {
        let mut hit = None;
        for act in self.enemy.acts() {
            let part = match act {
                Act::Hit(damage) => damage + self.enemy.might,
                Act::HitForEach(hazard, damage) => damage * hazard.count_on(board),
                Act::Smash(damage) => damage * self.marks.count(),
                _ => continue,
            };
            hit = Some(hit.unwrap_or(0) + part);
        }
        if self.enemy.damage_to_stop() == Some(0) { None } else { hit }
    }

    /// All the harm that is due once the next swap has settled, before the shield takes its share.
    pub fn harm_due(&self, board: &Board) -> u32 {
        if self.is_over() {
            return 0;
        }
        let last_fuses =
            board.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Fuse(_, 1))).count() as u32;
        let mut harm = FUSE_DAMAGE * last_fuses;
        if let Some(wager) = self.enemy.wager() {
            if !self.squares.winning_squares(Side::Enemy).is_empty() {
                harm += wager;
            } else if self.squares.free().count() == 1
                && self.squares.enemy.count() >= self.squares.player.count()
            {
                harm += wager / 2;
            }
        }
        if self.enemy.countdown == 1 {
            harm += self.hit(board).unwrap_or(0);
        }
        harm
    }

    /// Every change to a battle is made here.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Swapped { is_free } => {
                self.swaps = self.swaps.saturating_add(1);
                self.strikes = 0;
                self.has_swapped_freely |= is_free;
            }
            Event::Struck { striker, .. } => {
                self.strikes += 1;
                self.all_strikes = self.all_strikes.saturating_add(1);
                self.last_striker = Some(striker);
                if self.missing_charge(striker) == 0 {
                    self.charges[striker] = 0;
                } else {
                    self.has_free_strike = false;
                }
            }
            Event::Dealt { damage, .. } => {
                self.enemy.health = self.enemy.health.saturating_sub(damage);
                self.enemy.wounds = self.enemy.wounds.saturating_add(damage);
            }
            Event::Shielded { amount, .. } => self.shield = self.shield.saturating_add(amount),
            Event::Healed { amount, .. } => self.health += amount,
            Event::EarnedFreeStrike => self.has_free_strike = true,
            Event::Charged { striker, amount, .. } => self.charges[striker] += amount,
            Event::Lit { cells, .. } => self.fire = self.fire | cells,
            Event::Delayed { swaps, .. } => {
                self.enemy.countdown += swaps;
                self.enemy.is_delayed = true;
            }
            Event::Dug { at, layers } => self.floor.rock[at] -= layers,
            Event::Freed => self.floor.free_striker(),
            Event::Unmarked(cells) => self.marks = self.marks & !cells,
            Event::Won { picks } => {
                self.picks = picks;
                self.marks = Mask::NONE;
                self.floor.free_striker();
            }
            Event::PicksSpent(picks) => self.picks -= picks,
            Event::CountedDown => self.enemy.countdown -= 1,
            Event::Crumbled => self.enemy.health = 0,
            Event::Hurt { damage, blocked, .. } => {
                self.shield -= blocked;
                self.health = self.health.saturating_sub(damage);
            }
            Event::ShieldLost => self.shield = 0,
            Event::Drained => self.charges.fill(0),
            Event::Seized { buried, .. } => self.floor.bury(buried, SEIZED_LAYERS),
            Event::CavedIn(cells) => {
                for cell in cells.cells() {
                    self.floor.rock[cell] += 1;
                }
            }
            Event::Marked(cells) => self.marks = self.marks | cells,
            Event::Announced { step, is_enraged, might } => {
                self.enemy = Enemy { step, is_enraged, might, is_delayed: false, wounds: 0, ..self.enemy };
                self.enemy.countdown = self.enemy.intent().swaps;
                self.marks = Mask::NONE;
                self.has_swapped_freely = false;
            }
            Event::Claimed { at, side } => {
                let squares = &mut self.squares;
                squares.has_claimed = side == Side::Player;
                match side {
                    Side::Player => squares.player = squares.player | Mask::one(at),
                    Side::Enemy => squares.enemy = squares.enemy | Mask::one(at),
                }
            }
            Event::SquaresCleared { .. } => {
                self.squares.player = Mask::NONE;
                self.squares.enemy = Mask::NONE;
            }
            Event::Gems(_) | Event::Tallied { .. } | Event::Unearthed(_) | Event::Acted => {}
        }
    }
}
