//! What the three games have earned. Claims are worked out from progress alone, never from events, so
//! no undo, replay or reload can grant a reward twice.

use super::Rarity::{self, Common, Fine, Superb};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::chips::{self, STARS_TO_EARN, Tier};
use crate::logic::gems::{self, Mode};
use crate::logic::tictactoe;

/// The fragments that one source of rewards has earned so far.
pub struct Claim {
    /// The claim's key in the ledger. It is saved, so it must never change.
    pub id: String,
    /// How many fragments have been earned in all, paid or not.
    pub earned: u32,
    pub rarity: Rarity,
}

/// What one tier of Endless pays.
struct EndlessReward {
    puzzles_per_fragment: u32,
    max_fragments: u32,
    rarity: Rarity,
}

impl EndlessReward {
    fn of(tier: Tier) -> EndlessReward {
        match tier {
            Tier::Easy => EndlessReward { puzzles_per_fragment: 2, max_fragments: 3, rarity: Common },
            Tier::Medium => {
                EndlessReward { puzzles_per_fragment: 2, max_fragments: u32::MAX, rarity: Common }
            }
            Tier::Hard => EndlessReward { puzzles_per_fragment: 1, max_fragments: u32::MAX, rarity: Fine },
            Tier::Expert => {
                EndlessReward { puzzles_per_fragment: 1, max_fragments: u32::MAX, rarity: Superb }
            }
        }
    }
}

/// The rarity that a level pays in each fifth of a campaign.
const CAMPAIGN_RARITIES: [Rarity; 5] = [Common, Common, Fine, Fine, Superb];
/// The rarity that each of a Gems mode's target scores pays, from the lowest up.
const TARGET_SCORE_RARITIES: [Rarity; 4] = [Common, Common, Fine, Superb];

/// Why a solved Endless puzzle paid no fragment.
pub enum Unpaid {
    TooFewStars,
    NextOnePays,
    TierExhausted,
}

/// Explains why the Endless puzzle that has just been solved with `stars` paid nothing, or returns `None` if it
/// paid. `qualifying_puzzles` counts the tier's puzzles that were solved with enough stars, including this one if
/// it qualified.
pub fn why_unpaid(tier: Tier, qualifying_puzzles: u32, stars: u32) -> Option<Unpaid> {
    let reward = EndlessReward::of(tier);
    let qualifies = stars >= STARS_TO_EARN;
    let qualifying_before = if qualifies { qualifying_puzzles.saturating_sub(1) } else { qualifying_puzzles };
    if qualifying_before / reward.puzzles_per_fragment >= reward.max_fragments {
        Some(Unpaid::TierExhausted)
    } else if !qualifies {
        Some(Unpaid::TooFewStars)
    } else if !qualifying_puzzles.is_multiple_of(reward.puzzles_per_fragment) {
        Some(Unpaid::NextOnePays)
    } else {
        None
    }
}

/// Every claim of the three games, in the order in which they are paid.
pub fn claims(chips: &chips::Progress, gems: &gems::Progress, tictactoe: &tictactoe::Progress) -> Vec<Claim> {
    let mut claims = Vec::new();
    claim_levels("chips", chips::STAGES, &chips.stars, &mut claims);
    claim_levels("quest", gems::QUESTS, &gems.stars, &mut claims);
    claim_endless(chips, &mut claims);
    claim_target_scores(gems, &mut claims);
    claim_milestones(tictactoe, &mut claims);
    claims
}

fn claim_levels(campaign: &str, stages: &[Stage], stars: &Stars, claims: &mut Vec<Claim>) {
    for (index, &stage) in stages.iter().enumerate() {
        if stars.of(stage) > 0 {
            let rarity = CAMPAIGN_RARITIES[CAMPAIGN_RARITIES.len() * index / stages.len()];
            claims.push(Claim { id: format!("{campaign}/{}", stage.id), earned: 1, rarity });
        }
    }
}

fn claim_endless(chips: &chips::Progress, claims: &mut Vec<Claim>) {
    for (index, tier) in Tier::ALL.into_iter().enumerate() {
        let reward = EndlessReward::of(tier);
        claims.push(Claim {
            id: format!("endless/{}", Tier::KEYWORDS[index]),
            earned: (chips.endless_earned[index] / reward.puzzles_per_fragment).min(reward.max_fragments),
            rarity: reward.rarity,
        });
    }
}

fn claim_target_scores(gems: &gems::Progress, claims: &mut Vec<Claim>) {
    for &mode in Mode::ALL {
        for (&target_score, rarity) in mode.definition.target_scores.iter().zip(TARGET_SCORE_RARITIES) {
            if gems.best(mode) >= target_score {
                claims.push(Claim { id: format!("gems/{}/{target_score}", mode.id()), earned: 1, rarity });
            }
        }
    }
}

/// A milestone's id is a board and an opponent, such as `3x3/hard`. Stronger opponents pay rarer fragments. Level
/// 6 is saved as `hard`, which is why no id ends in `6`.
fn claim_milestones(tictactoe: &tictactoe::Progress, claims: &mut Vec<Claim>) {
    for id in &tictactoe.milestones {
        let rarity = match id.split_once('/') {
            Some(("3x3", "hard")) => Fine,
            Some((_, "3" | "4" | "5")) => Fine,
            Some((_, "hard" | "7" | "8")) => Superb,
            _ => Common,
        };
        claims.push(Claim { id: format!("tictactoe/{id}"), earned: 1, rarity });
    }
}
