//! Draws the common parts of a page: buttons, cards, panels, bars and stars.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Paint};
use super::geometry::{Area, around};
use super::paragraph::{Fitted, LINE_HEIGHT, Style, fit};
use super::target::{Caption, Look, Target};
use super::theme::*;
use super::view::View;
use crate::logic::clamp::Clamped;
use crate::ui::art::Icon;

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
        let highlight = if is_live && is_pressed {
            -0.12
        } else if is_live && is_hovered {
            0.09
        } else {
            0.0
        };
        let view = match self.look {
            Look::Bare => View::scaled(1.0 + 0.7 * highlight, self.rect.center()),
            _ => View::moved(Vec2::Y * if highlight < 0.0 { 2.0 } else { 0.0 }),
        };
        canvas.within(view, |canvas| {
            let ink = self.draw_body(canvas, is_live, highlight);
            match &self.picture {
                Some(picture) => picture(canvas, self.rect),
                None => self.draw_label(canvas, ink),
            }
        });
    }

    /// Draws the target's background, and returns the colour for the label on it.
    fn draw_body(&self, canvas: &mut Canvas, is_live: bool, highlight: f32) -> Color {
        let rect = self.rect;
        match self.look {
            Look::Cell | Look::Bare => return INK,
            Look::Card => {
                canvas.panel_in(rect, shade(PANEL, 0.6 * highlight), faded(BRASS, 0.45 + 5.0 * highlight))
            }
            Look::Slot if self.is_chosen => canvas.rounded(rect, RADIUS, mix(WELL, ACCENT, 0.12)),
            Look::Slot => canvas.rounded(rect, RADIUS, shade(faded(WELL, 0.55), highlight)),
            Look::Primary if is_live => {
                canvas.raised_button(
                    rect,
                    shade(Color::from_hex(0xffdc7c), 3.0 * highlight),
                    shade(GILT[1], highlight),
                    shade(GILT[1], -0.45),
                );
                return SHADOW;
            }
            _ if !is_live => {
                canvas.rounded(rect, RADIUS, mix(PANEL, BUTTON, 0.3));
                return faded(QUIET, 0.45);
            }
            _ if self.is_chosen => {
                canvas.raised_button(rect, mix(WELL, BRASS, 0.2), mix(BUTTON, BRASS, 0.15), SHADOW)
            }
            _ => canvas.raised_button(
                rect,
                shade(BUTTON, 0.05 + highlight),
                shade(BUTTON, highlight - 0.25),
                SHADOW,
            ),
        }
        if self.is_chosen {
            canvas.outline(rect, self.radius(), 2.5, ACCENT);
            return ACCENT;
        }
        INK
    }

    /// Draws the target's text, its icon, or both.
    fn draw_label(&self, canvas: &mut Canvas, ink: Color) {
        let rect = self.rect;
        let style = LABEL.coloured(ink);
        let centre = rect.center();
        match self.icon {
            None => {
                // On the narrowest buttons, a wider margin would split a short word in two.
                let margins = if rect.w < 60.0 { 2.0 } else { 8.0 };
                canvas.text(&self.label, rect.resized(rect.w - margins, rect.h - 4.0), style);
            }
            Some(icon) if self.caption == Caption::Hidden => icon.draw(canvas, centre, 22.0, ink),
            Some(icon) if self.caption == Caption::Beside => {
                let width = style.width(&self.label);
                icon.draw(canvas, centre - vec2(width / 2.0 + 4.0, 0.0), 18.0, ink);
                canvas.text(&self.label, around(centre + vec2(14.0, 0.0), width + 2.0, 20.0), style);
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

    /// Draws the ring that shows the keyboard's focus.
    pub fn draw_focus(&self, canvas: &mut Canvas) {
        let margin = if self.look == Look::Cell { 1.0 } else { 4.0 };
        canvas.outline(self.rect.inset(-margin), self.radius() + margin, 5.0, SHADOW);
        canvas.outline(self.rect.inset(-margin), self.radius() + margin, 3.0, INK);
    }
}

impl Canvas {
    pub fn panel(&mut self, rect: Rect) {
        self.panel_in(rect, PANEL, faded(BRASS, 0.45));
    }

    pub fn panel_in(&mut self, rect: Rect, fill: Color, edge: Color) {
        self.cached_box(rect, "panel", &[fill, edge], &|canvas, rect| {
            canvas.lower_lip(rect, 16.0, faded(SHADOW, 0.4));
            canvas.rounded(rect, 16.0, Paint::downward(rect, fill, mix(fill, WELL, 0.8)));
            canvas.outline(rect, 16.0, 1.5, edge);
        });
    }

    /// Draws a button with a gradient face and a visible side, so that it looks raised.
    fn raised_button(&mut self, rect: Rect, top: Color, bottom: Color, side: Color) {
        self.cached_box(rect, "button", &[top, bottom, side], &|canvas, rect| {
            canvas.lower_lip(rect, RADIUS, side);
            canvas.rounded(rect, RADIUS, Paint::downward(rect, top, bottom));
            canvas.outline(rect, RADIUS, 1.0, Paint::downward(rect, faded(WHITE, 0.22), faded(WHITE, 0.04)));
        });
    }

    /// Draws a picture that depends on nothing but the size of its box and on `colours`.
    fn cached_box(&mut self, rect: Rect, name: &str, colours: &[Color], draw: &dyn Fn(&mut Canvas, Rect)) {
        let colours: Vec<u32> = colours.iter().map(|&colour| key_of(colour)).collect();
        let key = (name, rect.w.to_bits(), rect.h.to_bits(), colours);
        self.cached_in(View::moved(rect.point()), key, |canvas| {
            draw(canvas, Rect { x: 0.0, y: 0.0, ..rect })
        });
    }

    /// Draws the lip that shows under a raised button or panel.
    fn lower_lip(&mut self, rect: Rect, radius: f32, colour: Color) {
        let lip = Rect { y: rect.bottom() + 3.5 - 2.0 * radius, h: 2.0 * radius, ..rect };
        self.rounded(lip, radius, colour);
    }

    /// Draws a progress bar. Each part is a share of the length, measured from the left end, and a colour.
    /// Give the longest part first, because later parts are drawn on top.
    pub fn bar(&mut self, rect: Rect, parts: &[(f32, Color)]) {
        self.rounded(rect.inset(-1.5), rect.h, shade(WELL, -0.6));
        for &(share, colour) in parts.iter().filter(|&&(share, _)| share > 0.0) {
            let part = Rect { w: (rect.w * share.min(1.0)).max(rect.h), ..rect };
            self.rounded(part, rect.h / 2.0, Paint::downward(part, shade(colour, 0.3), shade(colour, -0.15)));
        }
    }

    /// Draws an arrow on a disc, to show that a whole card is a button.
    pub fn arrow_badge(&mut self, centre: Vec2, radius: f32, is_primary: bool) {
        let [top, bottom] = if is_primary { GILT } else { [BUTTON; 2] };
        self.disc(centre, radius, Paint::downward(around(centre, radius, 2.0 * radius), top, bottom));
        Icon::Right.draw(self, centre, 0.9 * radius, if is_primary { SHADOW } else { INK });
    }

    /// Draws a dark disc, with a ring that is `share` full.
    pub fn dial(&mut self, centre: Vec2, radius: f32, share: f32, colour: Color) {
        let width = (0.13 * radius).max(3.0);
        self.disc(centre, radius, shade(WELL, -0.5));
        self.ring(centre, radius - width / 2.0, width, SOCKET);
        self.arc(centre, radius - width / 2.0, width, -0.25..share.clamped(0.0, 1.0) - 0.25, colour);
    }

    /// Draws a gold star, or a dark hollow one if it has not been won.
    pub fn award_star(&mut self, centre: Vec2, radius: f32, is_won: bool) {
        let below = centre + Vec2::Y * 0.1 * radius;
        if is_won {
            self.star(below, 1.14 * radius, 5, 0.52, shade(GILT[1], -0.6));
            let gold = Paint::downward(around(centre, radius, 2.0 * radius), GILT[0], GILT[1]);
            self.star(centre, radius, 5, 0.48, gold);
        } else {
            self.star(centre, 1.05 * radius, 5, 0.52, shade(SOCKET, 0.2));
            self.star(centre, 0.76 * radius, 5, 0.48, WELL);
        }
    }

    /// Draws three stars in a shallow curve. The first `won` of them are gold.
    pub fn stars(&mut self, centre: Vec2, radius: f32, won: u32) {
        for (star, offset) in (0..).zip([vec2(-2.0, -0.4), Vec2::ZERO, vec2(2.0, -0.4)]) {
            self.award_star(centre + offset * radius, radius, star < won);
        }
    }

    /// Draws text on a dark plate that just fits it, so that it can be read against the backdrop.
    pub fn plaque(&mut self, text: &str, rect: Rect, style: Style) {
        let room = rect.resized(rect.w - 16.0, rect.h);
        let Fitted { style: fitted, lines, .. } = fit(text, room.size(), style);
        let width = lines.iter().map(|line| fitted.width(line)).fold(0.0, f32::max);
        if width > 0.0 {
            let height = lines.len() as f32 * fitted.size * LINE_HEIGHT + 8.0;
            self.rounded(rect.limited(width + 24.0, height), RADIUS, faded(WELL, 0.85));
        }
        self.text(text, room, style);
    }
}
