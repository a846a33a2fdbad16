//! Random numbers for decoration. The same seed gives the same rock, flame or tune every time.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

use crate::logic::rng::scramble;

#[derive(Clone, Copy, Default)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice::default().fork(seed)
    }

    /// An independent generator for the item with this `number`. Its rolls do not depend on the order in
    /// which items are drawn.
    pub fn fork(self, number: u32) -> Dice {
        Dice(scramble(self.0 ^ (u64::from(number) << 20)))
    }

    /// A number that is at least 0 and less than 1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(1);
        // An `f32` holds 24 bits exactly, so the top 24 are used.
        (scramble(self.0) >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() * choices.len() as f32) as usize]
    }

    /// A unit vector at a random angle.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.roll() * TAU)
    }
}
