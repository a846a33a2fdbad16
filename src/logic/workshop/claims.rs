//! What the three games have earned. Claims are worked out from progress alone, never from events, so
//! no undo, replay or reload can raise one twice.

use super::Rarity::{self, Common, Fine, Superb};
use crate::logic::chips::STARS_TO_EARN;
use crate::logic::chips::{self, Tier};
use crate::logic::gems::{self, Mode};
use crate::logic::tictactoe;

/// `earned` fragments in all, under a stable `id`.
pub struct Claim {
    pub id: String,
    pub earned: u32,
    pub rarity: Rarity,
}

/// For each Endless tier: puzzles for each fragment, the most it ever pays, and the rarity.
const ENDLESS: [(u32, u32, Rarity); 4] =
    [(2, 3, Common), (2, u32::MAX, Common), (1, u32::MAX, Fine), (1, u32::MAX, Superb)];

const MARK_RARITIES: [Rarity; 4] = [Common, Common, Fine, Superb];

pub enum Unpaid {
    TooFewStars,
    NextOnePays,
    TierExhausted,
}

/// For the Endless puzzle that has just been solved, and has brought the tier's count to `earned`.
pub fn why_unpaid(tier: Tier, earned: u32, stars: u32) -> Option<Unpaid> {
    let (each, most, _) = ENDLESS[tier as usize];
    let counts = stars >= STARS_TO_EARN;
    let earned_before = earned.saturating_sub(counts.into());
    if earned_before / each >= most {
        Some(Unpaid::TierExhausted)
    } else if !counts {
        Some(Unpaid::TooFewStars)
    } else {
        (!earned.is_multiple_of(each)).then_some(Unpaid::NextOnePays)
    }
}

pub fn claims(chips: &chips::Progress, gems: &gems::Progress, tictactoe: &tictactoe::Progress) -> Vec<Claim> {
    let mut claims = Vec::new();
    let mut claim = |id: String, earned: u32, rarity: Rarity| claims.push(Claim { id, earned, rarity });

    for (game, stages, stars) in
        [("chips", chips::STAGES, &chips.stars), ("quest", gems::QUESTS, &gems.stars)]
    {
        for (index, stage) in stages.iter().enumerate().filter(|&(_, &stage)| stars.of(stage) > 0) {
            let rarity = [Common, Common, Fine, Fine, Superb][5 * index / stages.len()];
            claim(format!("{game}/{}", stage.id), 1, rarity);
        }
    }
    for ((tier, solved), (each, most, rarity)) in Tier::KEYWORDS.iter().zip(chips.endless_earned).zip(ENDLESS)
    {
        claim(format!("endless/{tier}"), (solved / each).min(most), rarity);
    }
    for &mode in Mode::ALL {
        for (&mark, rarity) in mode.definition.score_marks.iter().zip(MARK_RARITIES) {
            if gems.best(mode) >= mark {
                claim(format!("gems/{}/{mark}", mode.id()), 1, rarity);
            }
        }
    }
    for id in &tictactoe.milestones {
        let rarity = match id.split_once('/') {
            Some(("3x3", "hard") | (_, "3" | "4" | "5")) => Fine,
            Some((_, "hard" | "7" | "8")) => Superb,
            _ => Common,
        };
        claim(format!("tictactoe/{id}"), 1, rarity);
    }
    claims
}
