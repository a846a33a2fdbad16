//! Expedition: pack a core with relics, as in Chips, then fight with it, as in Gems.
//!
//! A [`Run`] goes from room to room. A fight is a game of Gems whose rules are a [`Battle`], which reads the
//! core's [`Wiring`]. Relics, enemies and cores are rows of the tables in assets/expedition.

mod battle;
pub mod bots;
mod code;
mod core;
mod enemy;
mod estimate;
mod fight;
mod foe;
mod loot;
mod map;
mod mask;
mod progress;
mod relic;
mod rooms;
mod run;
mod setup;
mod table;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;
mod wiring;

pub use battle::{Battle, Cause, Deed, FIRE_DAMAGE, FUSE_DAMAGE, GEM_CHARGE, GEM_DAMAGE, GEM_SHIELD, Hero};
pub use code::BadCode;
pub use core::{Core, MAX_PIECES, Piece};
pub use enemy::{Enemy, GROWTH_PERCENT};
pub use estimate::Estimate;
pub use fight::{Fight, Preview, Report};
pub use foe::{Act, Foe, Intent};
pub use map::{DEPTHS, LANES, Map, Room, RoomKind, STEPS};
pub use mask::Mask;
pub use progress::Progress;
pub use relic::{BoardChange, Effect, Relic, Rule, Site, When};
pub use rooms::{Duel, Lock, NEW_SOCKETS, Smithing};
pub use run::{Command, Refusal, Run, Stage};
pub use setup::{Design, MAX_STAT, RANKS, Setup};
pub use wiring::{Laid, Layout, Wire, Wiring};
