//! The bot that sets each forge's par.
//!
//! It judges moves by their previews, so it knows no more than the player about the gems that will fall. Its next
//! command depends only on the bout, so its line can be shown again without being stored.

use super::{Attempt, Forge};
use crate::logic::chips::{self, Placement};
use crate::logic::expedition::fight::{Battle, Move};
use crate::logic::expedition::{Bout, Command, Fight, Filler, Phase};
use crate::logic::history::History;
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, Work};

const PREVIEW_WORK: Work = 300;
const PACKINGS_TRIED: u32 = 24;
/// About how much charge a striker can be given in a bout, if the player goes for its colour.
const CHARGE_IN_A_BOUT: u32 = 9;

/// The damage that the bot has dealt in a forge. Only the rules can build one, so a scene cannot choose the par.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub(super) forge: Forge,
    pub(super) damage: u32,
}

impl Par {
    pub fn of(attempt: &Attempt) -> Par {
        Par { forge: attempt.forge, damage: attempt.par }
    }

    pub fn forge(self) -> Forge {
        self.forge
    }

    pub fn damage(self) -> u32 {
        self.damage
    }

    /// The damage that earns two stars, which is two thirds of the par.
    pub fn for_two_stars(self) -> u32 {
        self.damage - self.damage / 3
    }
}

/// Lets the bot play the whole forge.
pub async fn find_par(meter: &Meter, forge: Forge) -> Par {
    let mut bout = forge.begin();
    while !bout.is_over() {
        let command = bots_command(meter, &bout).await;
        if bout.apply(command).is_err() {
            break;
        }
    }
    Par { forge, damage: bout.damage() }
}

/// What the bot does next.
pub async fn bots_command(meter: &Meter, bout: &Bout) -> Command {
    let fight = &bout.fight;
    let battle = &fight.battle;
    if bout.phase == Phase::Packing {
        let placed = best_packing(meter, bout).await;
        return if placed == bout.core.placed() {
            Command::GoOn
        } else {
            Command::Pack(chips::Command::Arrange(placed))
        };
    }
    let strikes = battle.strikes_allowed();
    let moves = if battle.is_won() {
        battle.pickable().cells().map(Move::Pick).collect()
    } else if strikes.is_empty() {
        fight.board.legal_swaps().map(Move::Swap).collect()
    } else {
        strikes
    };
    let powers = powers(meter, fight).await;
    let mut best = (0, Command::GoOn);
    for step in moves {
        meter.spend(PREVIEW_WORK).await;
        let Ok(preview) = fight.preview(step) else { continue };
        let worth = match (bout.phase, step) {
            (Phase::Digging, _) => worth_of_floor(&preview.battle),
            (_, Move::Swap(_)) => preview.damage() + worth_of_charge(&preview.battle, &powers),
            _ => preview.damage(),
        };
        if worth >= best.0 {
            best = (worth, Command::Move(step));
        }
    }
    best.1
}

/// A relic counts for more the nearer it is to being kept, so that the bot finishes one before it starts the next.
fn worth_of_floor(battle: &Battle) -> u32 {
    let floor = &battle.floor;
    let mut total = 0;
    let mut best_striker = 0;
    for buried in &floor.buried {
        let worth = match (floor.piece_of(buried), floor.picks_to_gain(buried)) {
            (Some(piece), _) => 9 + piece.shape.size() as u32,
            (None, picks) if battle.is_won() && picks > battle.picks => 0,
            (None, 1) => 7,
            (None, 2) => 3,
            (None, _) => 0,
        };
        total += if buried.relic.is_rare { 2 * worth } else { worth };
        if buried.relic.is_striker() {
            best_striker = best_striker.max(worth);
        }
    }
    // Charms do nothing without a striker, so the first one counts three times.
    total + 2 * best_striker
}

/// What the strikers' charge is likely to deal. The last point counts most, because it allows a strike.
fn worth_of_charge(battle: &Battle, powers: &[u32]) -> u32 {
    // No strike follows the last swap.
    if battle.enemy.countdown == 1 {
        return 0;
    }
    let mut worth = 0;
    for ((striker, &charge), &power) in battle.kit.strikers.iter().zip(&battle.charges).zip(powers) {
        worth += if charge == striker.cost { power } else { 2 * power * charge / (3 * striker.cost) };
    }
    worth
}

/// The most that each striker could deal on the board as it is.
async fn powers(meter: &Meter, fight: &Fight) -> Vec<u32> {
    let mut ready = fight.clone();
    ready.battle.has_free_strike = true;
    ready.battle.strikes = 0;
    let mut powers = vec![0; ready.battle.charges.len()];
    for step in ready.battle.strikes_allowed() {
        meter.spend(PREVIEW_WORK).await;
        if let (Move::Strike { striker, .. }, Ok(preview)) = (step, ready.preview(step)) {
            powers[striker] = powers[striker].max(preview.damage());
        }
    }
    powers
}

/// Tries some random packings, and keeps the one whose strikes promise the most.
async fn best_packing(meter: &Meter, bout: &Bout) -> Vec<Placement> {
    let rng = &mut seeded(bout.fight.seed, 0);
    let filler = Filler::new(&bout.core, true);
    let mut core = bout.core.clone();
    let mut best = (0, Vec::new());
    for _ in 0..PACKINGS_TRIED {
        core.history = History::new(filler.fill(rng));
        let fight = bout.fight_with(&core);
        let powers = powers(meter, &fight).await;
        let mut worth = 0;
        for (striker, &power) in fight.battle.kit.strikers.iter().zip(&powers) {
            worth += power * CHARGE_IN_A_BOUT * striker.colours.len() as u32 / striker.cost;
        }
        if fight.battle.has_free_strike {
            worth += powers.into_iter().max().unwrap_or(0);
        }
        if worth >= best.0 {
            best = (worth, core.placed().to_vec());
        }
    }
    best.1
}
