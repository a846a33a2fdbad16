//! All that differs between the desktop and the browser. Both halves have the same functions.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// Different on each run.
pub fn fresh_seed() -> u32 {
    crate::logic::rng::scramble(macroquad::miniquad::date::now().to_bits()) as u32
}
