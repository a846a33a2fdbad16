//! Expedition: the shape that you dig is the shape that you pack, and the shape that you strike with.
//!
//! A [`Run`] takes a [`Command`] and answers with [`Event`]s or a [`Refusal`]. In a [`Fight`], the player digs
//! relics out from under the gems. They pack those on a [`Core`], whose layout decides the [`Kit`] that they
//! take into the next fight. Relics, enemies and cores are rows of the tables in assets/expedition.

pub mod bargain;
pub mod bots;
mod bout;
mod code;
mod command;
mod core;
mod design;
pub mod fight;
pub mod first_fight;
mod foe;
mod kit;
mod law;
mod loot;
mod map;
mod mask;
mod progress;
mod record;
mod relic;
mod rule;
mod run;
mod setup;
mod smithy;
mod table;
mod tempering;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;

pub use bargain::Change;
pub use bots::Filler;
pub use bout::{Bout, Phase};
pub use code::BadCode;
pub use command::{Command, Event, Refusal, Tempering};
pub use core::{Core, Laid, MAX_PIECES, MAX_STRIKERS, Piece, TEMPER_DAMAGE};
pub use design::{Design, Feat};
pub use fight::Fight;
pub use foe::{Act, Foe, Intent, Pattern};
pub use kit::{Kit, Link, Striker};
pub use law::Law;
pub use map::{DEPTHS, LANES, Map, Room, RoomKind, STEPS};
pub use mask::Mask;
pub use progress::{KEPT_RUNS, Progress, Reward};
pub use record::{BestStrike, Outcome, Record};
pub use relic::{Kind, Relic};
pub use rule::{Effect, Per, Rule, Trigger, When};
pub use run::{Run, Stage};
pub use setup::{RANKS, Setup, UNLOCKS};
pub use smithy::Work;
