//! Where arrows and Tab move the keyboard's focus.

use macroquad::math::{Rect, Vec2};

use super::target::{Look, Target};

/// The nearest target that lies in `direction`, favouring those in line with `from`.
pub fn towards<'a, A>(
    targets: impl Iterator<Item = &'a Target<A>>,
    from: Rect,
    direction: Vec2,
) -> Option<&'a Target<A>> {
    let distance = |target: &Target<A>| {
        let offset = target.place().center() - from.center();
        let clearance = offset.abs() - (target.place().size() + from.size()) / 2.0;
        let ahead = clearance.dot(direction.abs());
        let aside = clearance.dot(direction.perp().abs());
        let is_ahead = offset.dot(direction) > 1.0 && ahead > -from.size().min_element() / 2.0;
        let is_in_line = aside < -1.0;
        let detour = if is_in_line { 0.0 } else { 60.0 + 3.0 * aside };
        is_ahead.then(|| ahead + detour + 0.05 * offset.dot(direction.perp()).abs())
    };
    let reachable =
        targets.filter(|target| target.is_enabled).filter_map(|target| Some((distance(target)?, target)));
    reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}

/// The next target in page order, or the one before. A whole board counts as one stop.
pub fn next<A>(targets: &[Target<A>], from: usize, step: i32) -> Option<&Target<A>> {
    let count = targets.len() as i32;
    let mut others =
        (1..count).map(|distance| &targets[(from as i32 + step * distance).rem_euclid(count) as usize]);
    others
        .find(|target| target.is_enabled && !(target.look == Look::Cell && targets[from].look == Look::Cell))
}
