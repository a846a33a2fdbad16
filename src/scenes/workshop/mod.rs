//! The Workshop: all blueprints, one on the bench, and fusing.

mod craft;
mod forging;
mod fuse;
mod overview;

pub use craft::Craft;
pub use fuse::Fuse;
pub use overview::Overview;
