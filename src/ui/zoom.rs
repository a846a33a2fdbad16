//! Magnifying a board whose cells are too small for a finger.

use macroquad::math::{Rect, Vec2};

use super::geometry::{Area, Lattice};
use super::view::View;
use crate::logic::clamp::Clamped;
use crate::logic::grid::{Bounds, Pos};

/// A board with smaller cells than this can be zoomed.
pub const SMALL_CELL: f32 = 28.0;
const COMFORTABLE_CELL: f32 = 44.0;
const LARGEST_CELL: f32 = 64.0;
/// How far the view can go past the board's edge, so that the player can see that the board ends there.
const MARGIN: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    factor: f32,
    /// The offset of the board's centre from the centre of its window.
    shift: Vec2,
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom { factor: 1.0, shift: Vec2::ZERO }
    }
}

/// A board as it is seen through its window.
#[derive(Clone, Copy)]
pub struct Framed {
    pub lattice: Lattice,
    pub window: Rect,
    /// The rectangle of the whole board, much of which may lie outside the window.
    whole: Rect,
    zoom: Zoom,
}

impl Zoom {
    /// Applies the zoom to a board, limited so that the board stays in view. `unzoomed` is the lattice that
    /// centres `bounds` in `window`.
    pub fn frame(self, unzoomed: Lattice, bounds: Bounds, window: Rect) -> Framed {
        let max_factor = if unzoomed.pitch < SMALL_CELL { LARGEST_CELL / unzoomed.pitch } else { 1.0 };
        let factor = self.factor.clamped(1.0, max_factor);
        let margin = if factor > 1.0 { MARGIN } else { 0.0 };
        let overhang = (unzoomed.span(bounds).size() * factor - window.size()) / 2.0 + margin;
        let max_shift = overhang.max(Vec2::ZERO);
        let shift = self.shift.clamp(-max_shift, max_shift);
        let origin = unzoomed.origin + (unzoomed.origin - window.center()) * (factor - 1.0) + shift;
        let lattice = Lattice { origin, pitch: unzoomed.pitch * factor };
        Framed { lattice, window, whole: lattice.span(bounds), zoom: Zoom { factor, shift } }
    }
}

impl Framed {
    fn unzoomed_pitch(self) -> f32 {
        self.lattice.pitch / self.zoom.factor
    }

    pub fn can_zoom(self) -> bool {
        self.unzoomed_pitch() < SMALL_CELL
    }

    pub fn is_zoomed(self) -> bool {
        self.zoom.factor > 1.0
    }

    /// The view through which to draw and hit-test the board.
    pub fn view(self) -> View {
        if self.is_zoomed() { View::PLAIN.clipped_to(self.window) } else { View::PLAIN }
    }

    pub fn shows(self, point: Vec2) -> bool {
        !self.is_zoomed() || self.window.contains(point)
    }

    /// Magnifies by `growth` around the point `about`, and then pans by `travel`.
    pub fn changed(self, growth: f32, about: Vec2, travel: Vec2) -> Zoom {
        let factor = (self.zoom.factor * growth).min(LARGEST_CELL / self.unzoomed_pitch()).max(1.0);
        let about = about - self.window.center();
        Zoom { factor, shift: about + (self.zoom.shift - about) * factor / self.zoom.factor + travel }
    }

    /// Zooms in until the cells suit a finger, or back out to the whole board.
    pub fn toggled(self, about: Vec2) -> Zoom {
        if self.is_zoomed() {
            Zoom::default()
        } else {
            self.changed(COMFORTABLE_CELL / self.lattice.pitch, about, Vec2::ZERO)
        }
    }

    /// Pans just far enough to show these cells.
    pub fn zoom_to_show(self, cells: impl IntoIterator<Item = Pos>) -> Zoom {
        let area = cells.into_iter().map(|cell| self.lattice.rect(cell)).reduce(Rect::combine_with);
        area.map_or(self.zoom, |area| self.revealing(area))
    }

    /// Pans just far enough to show `area`.
    pub fn revealing(self, area: Rect) -> Zoom {
        let room = ((self.window.size() - area.size()) / 2.0 - MARGIN).max(Vec2::ZERO);
        let offset = area.center() - self.window.center();
        self.changed(1.0, area.center(), offset.clamp(-room, room) - offset)
    }

    /// The scrollbar thumbs, along the bottom and the right, that show which part of the board is in view.
    pub fn thumbs(self) -> Vec<Rect> {
        let window = self.window;
        let whole = self.whole.inset(-MARGIN);
        let start = window.point() + (window.point() - whole.point()) / whole.size() * window.size();
        let length = window.size() * window.size() / whole.size();
        let mut thumbs = Vec::new();
        if self.is_zoomed() && whole.w > window.w {
            thumbs.push(Rect::new(start.x, window.bottom() + 2.0, length.x, 4.0));
        }
        if self.is_zoomed() && whole.h > window.h {
            thumbs.push(Rect::new(window.right() + 2.0, start.y, 4.0, length.y));
        }
        thumbs
    }
}
