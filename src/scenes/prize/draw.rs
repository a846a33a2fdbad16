//! Drawing the stars as they land, and the fragment that was won.

use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::workshop::Owned;
use crate::ui::art::chips::{self, Card};
use crate::ui::canvas::{Canvas, spokes};
use crate::ui::easing::{ease_out, overshoot, phase};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;
use crate::ui::view::View;

/// Draws three places for stars, and `won` stars that fall into them. Each of `landings` is the progress of
/// one star, which falls until 0.5 and then sends out a ripple.
pub fn stars(won: u32, landings: [f32; 3], rect: Rect, canvas: &mut Canvas) {
    let places = [(vec2(-68.0, 5.0), 26.0), (vec2(0.0, -1.0), 34.0), (vec2(68.0, 5.0), 26.0)];
    for (star, ((offset, radius), landing)) in (0..).zip(places.into_iter().zip(landings)) {
        let centre = rect.center() + offset;
        canvas.award_star(centre, radius, false);
        if star >= won || landing == 0.0 {
            continue;
        }
        let height = 1.0 - phase(landing, 0.0, 0.5).powi(2);
        let ripple = phase(landing, 0.5, 1.0);
        if ripple > 0.0 {
            canvas.glow(centre, radius * (3.2 - 1.3 * ripple), faded(ACCENT, 1.0 - 0.5 * ripple));
            for spoke in spokes(0.05, 0.9, 9) {
                canvas.star(
                    centre + spoke * radius * (1.0 + ease_out(ripple)),
                    7.0 * (1.0 - ripple),
                    4,
                    0.35,
                    GILT[0],
                );
            }
        }
        let view = View::twisted(Vec2::splat(1.0 + 1.8 * height), -0.12 * height, centre);
        canvas.within(view.with_opacity(3.0 * (1.0 - height)), |canvas| {
            canvas.award_star(centre, radius, true)
        });
    }
}

/// The panel that presents a fragment that has been won.
pub struct FragmentPanel {
    pub fragment: Owned,
    pub name: String,
    pub stats: String,
    /// A sentence about what the fragment lets the player make.
    pub prospect: String,
    /// Whether the player can now craft the next tool.
    pub is_enough: bool,
}

impl FragmentPanel {
    pub fn draw(&self, unveiled: f32, rect: Rect, canvas: &mut Canvas) {
        canvas.rounded(rect, 14.0, mix(PANEL, ACCENT, 0.1));
        let mut rest = rect.inset(0.07 * rect.h);
        let picture = rest.cut_left((1.25 * rest.h).min(0.36 * rest.w));
        let Card { shape, colour, .. } = Card::owned(&self.fragment);
        let lattice = Lattice::fit(shape.bounds(), picture.inset(3.0), 0.45 * picture.h);
        let view = View::twisted(
            Vec2::splat(overshoot(unveiled)),
            -0.3 * (1.0 - ease_out(unveiled)),
            picture.center(),
        );
        canvas.within(view, |canvas| chips::glowing_fragment(canvas, &shape, lattice, colour));

        let rest = rest.limited(rest.w, 86.0);
        let line = |from: f32, to: f32| Rect { y: rest.y + from * rest.h, h: (to - from) * rest.h, ..rest };
        canvas.text(&self.name, line(0.0, 0.3), LABEL.sized(17.0).coloured(ACCENT).left());
        canvas.text(&self.stats, line(0.3, 0.58), NOTE.coloured(INK).left());
        canvas.text(
            &self.prospect,
            line(0.58, 1.0),
            NOTE.coloured(if self.is_enough { GREEN } else { QUIET }).left(),
        );
    }
}
