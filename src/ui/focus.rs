//! Where the arrow keys and Tab move the keyboard's focus.

use macroquad::math::{Rect, Vec2};

use super::target::{Look, Target};

/// A target that is out of line counts as this many pixels further away, and more for each pixel aside.
const OUT_OF_LINE_PENALTY: f32 = 60.0;
const PENALTY_PER_PIXEL_ASIDE: f32 = 3.0;

/// The nearest enabled target that lies in `direction`, favouring targets in line with `from`.
pub fn towards<'a, A>(
    targets: impl Iterator<Item = &'a Target<A>>,
    from: Rect,
    direction: Vec2,
) -> Option<&'a Target<A>> {
    let mut nearest = None;
    let mut least_distance = f32::INFINITY;
    for target in targets.filter(|target| target.is_enabled) {
        if let Some(distance) = weighted_distance(from, target.place(), direction)
            && distance < least_distance
        {
            nearest = Some(target);
            least_distance = distance;
        }
    }
    nearest
}

/// The gap from one rectangle to another, plus penalties for lying off to the side.
/// Returns `None` if `to` does not lie in `direction` at all.
fn weighted_distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.center() - from.center();
    // The gap is negative along an axis on which the rectangles overlap.
    let gap = offset.abs() - (to.size() + from.size()) / 2.0;
    let ahead = gap.dot(direction.abs());
    let aside = gap.dot(direction.perp().abs());
    let is_ahead = offset.dot(direction) > 1.0 && ahead > -from.size().min_element() / 2.0;
    if !is_ahead {
        return None;
    }
    let is_in_line = aside < -1.0;
    let penalty = if is_in_line { 0.0 } else { OUT_OF_LINE_PENALTY + PENALTY_PER_PIXEL_ASIDE * aside };
    let tie_break = 0.05 * offset.dot(direction.perp()).abs();
    Some(ahead + penalty + tie_break)
}

/// The next enabled target in page order, or the previous one if `step` is -1. A whole board counts as one stop.
pub fn next<A>(targets: &[Target<A>], from: usize, step: i32) -> Option<&Target<A>> {
    let count = targets.len() as i32;
    for distance in 1..count {
        let target = &targets[(from as i32 + step * distance).rem_euclid(count) as usize];
        let stays_on_board = target.look == Look::Cell && targets[from].look == Look::Cell;
        if target.is_enabled && !stays_on_board {
            return Some(target);
        }
    }
    None
}
