//! Pays out fragments. The ledger counts what each claim has been paid, so nothing is paid twice.

use super::claims::Claim;
use super::{MAX_STOCK, Owned, Workshop};
use crate::logic::chips::Shape;
use crate::logic::rng::{named_seed, seeded};

/// The shapes of a player's first three fragments, which together fill the first blueprint.
const STARTERS: [&str; 3] = ["##/##", "###", "##"];
/// The shapes of the next three fragments. They fill the second blueprint, so that the Workshop does not
/// stall as soon as it has opened.
const FOLLOWERS: [&str; 3] = ["##./.##", "####", "##./.##"];

impl Workshop {
    /// Whether the fragments for the first item have been won, and it has yet to be crafted.
    pub fn awaits_first_craft(&self) -> bool {
        self.stock.len() >= STARTERS.len() && !self.has_crafted()
    }

    /// Whether the player has been introduced to the Workshop. Until then it has nothing to show.
    pub fn is_known(&self) -> bool {
        self.awaits_first_craft() || self.has_crafted()
    }

    pub fn has_crafted(&self) -> bool {
        self.packings[0].crafted
    }

    /// How many more fragments it takes to fill the first blueprint.
    pub fn starters_to_win(&self) -> usize {
        STARTERS.len().saturating_sub(self.stock.len())
    }

    fn paid_for(&self, claim: &Claim) -> u32 {
        self.ledger.get(&claim.id).copied().unwrap_or(0)
    }

    /// Adds the fragments that are due to the stock and to `unseen`. Fragments that do not fit in a full stock
    /// stay due.
    pub fn pay(&mut self, claims: &[Claim]) {
        for claim in claims {
            while self.paid_for(claim) < claim.earned && self.stock.len() < MAX_STOCK {
                let number = self.paid_for(claim);
                let fragment = self.roll(claim, number);
                self.stock.push(fragment);
                self.unseen.push(fragment);
                self.ledger.insert(claim.id.clone(), number + 1);
            }
        }
        self.unseen.truncate(MAX_STOCK);
    }

    /// How many fragments have been earned and not yet paid.
    pub fn owed(&self, claims: &[Claim]) -> u32 {
        let mut owed: u32 = 0;
        for claim in claims {
            let due = claim.earned.saturating_sub(self.paid_for(claim));
            owed = owed.saturating_add(due);
        }
        owed
    }

    /// Rolls the claim's fragment with this `number`. The seed follows from both, so a reload rolls the same.
    fn roll(&self, claim: &Claim, number: u32) -> Owned {
        let mut rng = seeded(named_seed(self.seed, &claim.id), number);
        let rarity = claim.rarity;
        let paid_so_far = self.ledger.values().fold(0, |sum: u32, &paid| sum.saturating_add(paid));
        let fixed_picture = STARTERS.iter().chain(&FOLLOWERS).nth(paid_so_far as usize);
        match fixed_picture.and_then(|picture| Shape::from_picture(picture)) {
            Some(shape) => Owned::with_shape(shape, rarity, &mut rng),
            None => Owned::roll(rarity, &mut rng),
        }
    }
}
