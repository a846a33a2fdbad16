//! The game's pictures, all made of triangles. Things of one kind differ in shape as well as in colour, so
//! that the game can be played in greyscale.

pub mod cave;
pub mod chips;
pub mod clues;
pub mod faces;
pub mod figures;
pub mod forge;
pub mod frame;
pub mod gems;
pub mod growth;
pub mod hazards;
mod icons;
pub mod marks;
pub mod pictures;
pub mod relics;
pub mod signs;
pub mod stones;
pub mod tools;

pub use icons::Icon;
