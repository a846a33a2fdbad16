//! The Workshop: all blueprints, one on the bench, and fusing.

mod craft;
mod forging;
mod fuse;
mod overview;

pub use craft::Craft;
pub use fuse::Fuse;
#[cfg(test)]
pub use fuse::Message as FuseMessage;
pub use overview::Overview;
