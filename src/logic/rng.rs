//! Randomness that replays the same on every platform.

use rand::SeedableRng;

/// A named algorithm, because `SmallRng` picks a different one on wasm than on 64-bit targets.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one step of a seeded game. A generator's state cannot be saved, so games store
/// a seed and a step number and start a new one for each move.
pub fn seeded(seed: u32, step: u32) -> Rng {
    Rng::seed_from_u64((u64::from(seed) << 32) | u64::from(step))
}

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
pub fn scramble(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A seed that depends on `seed` and on `name`.
pub fn named_seed(seed: u32, name: &str) -> u32 {
    let mut hash = u64::from(seed);
    for byte in name.bytes() {
        hash = scramble(hash.rotate_left(8) ^ u64::from(byte));
    }
    hash as u32
}
