//! Five in a row: measuring the engine, and making the data that it ships with.

pub mod games;
pub mod measures;
pub mod problems;
pub mod self_play;
pub mod train;
