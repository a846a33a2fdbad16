//! Clamping for floats that cannot panic.
//!
//! The standard `clamp` panics if its limits are crossed, which those of a layout can be in a tiny window. Its
//! message prints the limits, and the code that prints a float would add 7 KB to the download.

pub trait Clamped {
    /// The nearest value from `low` to `high`. If the limits are crossed it is `high`, and for NaN it is `low`.
    fn clamped(self, low: Self, high: Self) -> Self;
}

impl Clamped for f32 {
    fn clamped(self, low: f32, high: f32) -> f32 {
        let raised = if self > low { self } else { low };
        if raised < high { raised } else { high }
    }
}

impl Clamped for f64 {
    fn clamped(self, low: f64, high: f64) -> f64 {
        let raised = if self > low { self } else { low };
        if raised < high { raised } else { high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_value_ends_up_at_or_between_the_limits() {
        let values = [-1.0, 0.25, 7.0, f32::INFINITY, f32::NAN];
        assert_eq!(values.map(|value| value.clamped(0.0, 1.0)), [0.0, 0.25, 1.0, 1.0, 0.0]);
        assert_eq!(values.map(|value| f64::from(value).clamped(0.0, 1.0)), [0.0, 0.25, 1.0, 1.0, 0.0]);
        assert_eq!(5.0_f32.clamped(3.0, 2.0), 2.0);
    }
}
