//! The rules and state of every game. Nothing here knows a window, a clock, a file or a display string.
//!
//! The three games never import each other. `workshop`, `expedition` and `today` build on them, and `profile` holds them all.
//! Scenes change it only through `commands`.

pub mod campaign;
pub mod chips;
pub mod clamp;
pub mod commands;
pub mod day;
pub mod document;
pub mod expedition;
pub mod forge;
pub mod gems;
pub mod grid;
pub mod history;
pub mod id_set;
pub mod incoming;
pub mod order;
pub mod profile;
pub mod rng;
pub mod search;
pub mod sorted_map;
pub mod tictactoe;
pub mod today;
pub mod tsv;
pub mod workshop;
