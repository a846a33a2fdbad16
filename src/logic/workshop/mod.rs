//! The Workshop: fragments won in the three games fill blueprints, which craft tools and set their rivets.

mod blueprint;
mod claims;
mod fragment;
mod fuse;
mod ledger;
mod rivets;
mod state;
#[cfg(test)]
mod tests;

pub use blueprint::Blueprint;
pub use claims::{Claim, Unpaid, claims, why_unpaid};
pub use fragment::{MAX_SIZE, Owned, Rarity};
pub use fuse::FUSE_INPUTS;
pub use rivets::{best_loadout, rivet_of, stat_of};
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
