//! The features of a cell, packed so that one addition of whole words adds eight of them at once.
//!
//! This is known as SWAR: SIMD within a register. It takes the place of real SIMD instructions, which the
//! oldest browsers that the game supports do not have.

/// How many numbers describe a cell.
pub const FEATURES: usize = 16;
/// The range of one line's weight for a feature. A cell adds up eight weights, and the sum must fit in a byte.
pub const LINE_WEIGHTS: std::ops::RangeInclusive<i16> = -16..=15;

const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// One byte for each feature.
#[derive(Clone, Copy, Default)]
pub struct Features(u64, u64);

impl Features {
    /// Packs the weights of one line. Each is raised by 16, so that no byte is negative and borrows from the next.
    pub fn of_line(weights: [i16; FEATURES]) -> Features {
        let packed = u128::from_le_bytes(weights.map(|weight| (weight - LINE_WEIGHTS.start()) as u8));
        Features(packed as u64, (packed >> 64) as u64)
    }

    #[inline(always)]
    pub fn plus(self, other: Features) -> Features {
        Features(self.0 + other.0, self.1 + other.1)
    }

    /// Turns the sum of a cell's eight lines into its features, by making every negative sum zero (a ReLU).
    ///
    /// Eight lines raise each byte by 128. Its top bit therefore says that the real sum is not negative, and
    /// its other seven bits are then that sum.
    /// A cell that is not empty has no features at all.
    #[inline(always)]
    pub fn rectified(self, is_empty: bool) -> Features {
        let kept_bits = 0x7f * u64::from(is_empty);
        let rectify = |word: u64| word & (((word >> 7) & LOWEST_BITS) * kept_bits);
        Features(rectify(self.0), rectify(self.1))
    }

    /// The sum of each feature times its weight.
    #[inline(always)]
    pub fn dot(self, weights: &Multipliers) -> i32 {
        let [a, b, c, d] = weights.0;
        let times = |word: u64, multiplier: u64| (word & EVEN_BYTES).wrapping_mul(multiplier);
        let products = times(self.0, a)
            .wrapping_add(times(self.0 >> 8, b))
            .wrapping_add(times(self.1, c))
            .wrapping_add(times(self.1 >> 8, d));
        (products as i64 >> 48) as i32
    }
}

/// The sum of each feature over the board. A sum needs two bytes, so each word of [`Features`] is spread over
/// two words here: one for its even bytes and one for its odd bytes.
#[derive(Clone, Copy, Default)]
pub struct Totals([u64; 4]);

impl Totals {
    /// Takes a cell's `old` features out of the totals, and puts its `new` ones in.
    #[inline(always)]
    pub fn replace(&mut self, old: Features, new: Features) {
        let [a, b, c, d] = &mut self.0;
        *a = *a - (old.0 & EVEN_BYTES) + (new.0 & EVEN_BYTES);
        *b = *b - (old.0 >> 8 & EVEN_BYTES) + (new.0 >> 8 & EVEN_BYTES);
        *c = *c - (old.1 & EVEN_BYTES) + (new.1 & EVEN_BYTES);
        *d = *d - (old.1 >> 8 & EVEN_BYTES) + (new.1 >> 8 & EVEN_BYTES);
    }

    pub fn get(&self, feature: usize) -> u16 {
        let (half, byte) = (feature / 8, feature % 8);
        (self.0[2 * half + byte % 2] >> (16 * (byte / 2))) as u16
    }
}

/// A weight for each feature, packed for [`Features::dot`].
///
/// Think of a word as four digits of 16 bits. In a long multiplication of two words, the top digit of the product
/// is the sum of four products: first digit times last, second times third, and so on. The weights are therefore
/// packed in reverse order. The carry from the lower digits can put the sum out by one, which does no harm.
pub struct Multipliers([u64; 4]);

impl Multipliers {
    pub fn new(weights: [i16; FEATURES]) -> Multipliers {
        let packed = |first: usize| {
            let digits = [first, first + 2, first + 4, first + 6].map(|feature| i64::from(weights[feature]));
            digits.iter().fold(0_i64, |word, &digit| (word << 16).wrapping_add(digit)) as u64
        };
        Multipliers([packed(0), packed(1), packed(8), packed(9)])
    }
}
