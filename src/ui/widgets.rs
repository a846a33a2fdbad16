//! How a page's buttons and cards are drawn.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Paint};
use super::geometry::{Area, around};
use super::target::{Caption, Look, Target};
use super::theme::*;

impl<A> Target<A> {
    fn radius(&self) -> f32 {
        match self.look {
            Look::Cell => self.rect.w * 0.18,
            Look::Card => 16.0,
            _ => RADIUS,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, takes_input: bool, is_hovered: bool, is_pressed: bool) {
        let is_live = self.is_enabled && takes_input;
        let (fill, ink) = match self.look {
            Look::Cell => return,
            Look::Primary if is_live => (ACCENT, SHADOW),
            Look::Button | Look::Primary => {
                (canvas.palette.socket, if self.is_chosen { ACCENT } else { INK })
            }
            Look::Subtle | Look::Card => (canvas.palette.panel, INK),
            Look::Slot => (canvas.palette.well, INK),
        };
        let (fill, ink, rect) = match (is_live, is_pressed, is_hovered) {
            (false, ..) => (faded(fill, 0.45), faded(QUIET, 0.5), self.rect),
            (true, true, _) => (shade(fill, -0.15), ink, self.rect.inset(1.5)),
            (true, false, true) => {
                (shade(fill, if self.look == Look::Primary { 0.25 } else { 0.07 }), ink, self.rect)
            }
            (true, false, false) => (fill, ink, self.rect),
        };
        let top = if self.look == Look::Primary && is_live { shade(fill, 0.2) } else { fill };
        canvas.rounded(rect, self.radius(), Paint::downward(rect, top, fill));
        if self.is_chosen {
            canvas.outline(rect, self.radius(), 2.5, ACCENT);
        }
        if let Some(picture) = &self.picture {
            return picture(canvas, self.rect);
        }
        let style = LABEL.coloured(ink);
        let centre = rect.center();
        match self.icon {
            None => canvas.text(&self.label, self.rect.resized(self.rect.w - 8.0, self.rect.h - 4.0), style),
            Some(icon) if self.caption == Caption::Hidden => icon.draw(canvas, centre, 22.0, ink),
            Some(icon) if self.caption == Caption::Beside => {
                let width = style.width(&self.label);
                icon.draw(canvas, centre - vec2(width / 2.0 + 3.0, 0.0), 18.0, ink);
                canvas.text(&self.label, around(centre + vec2(12.0, 0.0), width + 2.0, 20.0), style);
            }
            Some(icon) => {
                icon.draw(canvas, centre - Vec2::Y * 8.5, 18.0, ink);
                canvas.text(
                    &self.label,
                    around(centre + Vec2::Y * 11.5, self.rect.w - 2.0, 16.0),
                    style.sized(SMALLEST_TEXT),
                );
            }
        }
    }

    pub fn draw_focus(&self, canvas: &mut Canvas) {
        let margin = if self.look == Look::Cell { 1.0 } else { 4.0 };
        canvas.outline(self.rect.inset(-margin), self.radius() + margin, 5.0, SHADOW);
        canvas.outline(self.rect.inset(-margin), self.radius() + margin, 3.0, INK);
    }
}

impl Canvas {
    pub fn panel(&mut self, rect: Rect) {
        self.rounded(rect, 16.0, self.palette.panel);
    }

    /// A bar whose `parts` each run from its left end to a share of its length, longest first.
    pub fn bar(&mut self, rect: Rect, parts: &[(f32, Color)]) {
        self.rounded(rect, rect.h / 2.0, self.palette.well);
        for &(share, colour) in parts.iter().filter(|&&(share, _)| share > 0.0) {
            self.rounded(Rect { w: (rect.w * share.min(1.0)).max(rect.h), ..rect }, rect.h / 2.0, colour);
        }
    }

    /// Three stars in a row. Those not won are hollow.
    pub fn stars(&mut self, centre: Vec2, radius: f32, won: u32) {
        for star in 0..3 {
            let centre = centre + Vec2::X * (star as f32 - 1.0) * radius * 2.3;
            self.star(
                centre,
                radius,
                5,
                0.5,
                if star < won { ACCENT } else { shade(self.palette.socket, 0.15) },
            );
            if star >= won {
                self.star(centre, radius * 0.6, 5, 0.5, self.palette.well);
            }
        }
    }
}
