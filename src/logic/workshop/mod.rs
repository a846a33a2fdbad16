//! The Workshop: fragments won in the three games fill blueprints, which craft tools and raise stats.

mod blueprint;
mod claims;
mod effects;
mod fragment;
mod fuse;
mod ledger;
mod state;
#[cfg(test)]
mod tests;

pub use blueprint::Blueprint;
pub use claims::{Claim, Unpaid, claims, why_unpaid};
pub use effects::{Effects, best_loadout};
pub use fragment::{MAX_SIZE, Owned, Rarity};
pub use fuse::FUSE_INPUTS;
pub use state::{CARRIED, MAX_STOCK, Packing, Workshop};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// That blueprint cannot be opened yet.
    NotOnOffer,
    /// Fusing takes three different fragments that lie on no board.
    NotThreeSpares,
    /// The shape has more cells than the three fragments.
    ShapeTooLarge,
}
