//! Layout in logical pixels: the viewport, dividing rectangles, and where a board's cells lie.

use macroquad::math::{Rect, Vec2, vec2};

use super::theme::{GAP, MIN_TARGET_SIZE};
use crate::logic::clamp::Clamped;
use crate::logic::grid::{Bounds, Pos, pos};

/// A limit on the logical size. A window dragged down to a sliver would otherwise need a vast width of
/// scenery.
const LONGEST_SIDE: f32 = 5120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The size in logical pixels. It is never less than 568x320 or 320x568: a smaller window shows that
    /// layout scaled down.
    pub size: Vec2,
    /// The number of physical pixels to one logical pixel.
    pub scale: f32,
}

impl Viewport {
    pub fn new(physical: Vec2, pixel_ratio: f32) -> Viewport {
        let physical = physical.max(Vec2::ONE);
        let scale_to_fit =
            |long: f32, short: f32| (physical.max_element() / long).min(physical.min_element() / short);
        // The device's own ratio is used, unless the layout would then be larger than 1280x720 both ways,
        // or smaller than 568x320 either way.
        let scale = pixel_ratio.clamped(scale_to_fit(1280.0, 720.0), scale_to_fit(568.0, 320.0));
        Viewport { size: (physical / scale).min(Vec2::splat(LONGEST_SIDE)), scale }
    }

    pub fn whole(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    pub fn is_landscape(self) -> bool {
        self.size.x > self.size.y
    }

    /// Whether this is the size of a desktop window, rather than of a phone on its side.
    pub fn is_roomy(self) -> bool {
        self.size.x >= 900.0 && self.size.y >= 540.0
    }

    /// Where a finger carries something that rides `lift` above it. The lift shrinks near the bottom edge, or
    /// the lowest row of a board that reaches the edge would be out of reach.
    pub fn above_finger(self, finger: Vec2, lift: f32) -> Vec2 {
        let room_below = (self.size.y - finger.y).max(0.0);
        finger - Vec2::Y * lift.min(room_below / 2.0)
    }

    /// The area inside the margins.
    pub fn content(self) -> Rect {
        let margin = match self.size.min_element() {
            ..360.0 => GAP,
            ..540.0 => 12.0,
            _ => 16.0,
        };
        self.whole().inset(margin).limited(1400.0, 1300.0)
    }

    pub fn header(self) -> Rect {
        let is_tight = self.size.y < 400.0 || self.size.x < 360.0;
        Rect { h: if is_tight { MIN_TARGET_SIZE } else { MIN_TARGET_SIZE + 4.0 }, ..self.content() }
    }

    /// The content area below the header.
    pub fn body(self) -> Rect {
        let mut body = self.content();
        body.cut_top(self.header().h);
        body
    }

    pub fn toolbar_height(self) -> f32 {
        if self.size.y < 360.0 { MIN_TARGET_SIZE } else { 52.0 }
    }
}

/// Ways to divide a rectangle. Each `cut_` method takes a strip off one side, leaves a gap, and returns the
/// strip.
pub trait Area: Sized {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn inset(self, margin: f32) -> Rect;
    /// A rectangle of this size around the same centre.
    fn resized(self, width: f32, height: f32) -> Rect;
    /// The rectangle shrunk about its centre to at most this size.
    fn limited(self, width: f32, height: f32) -> Rect;
    /// The largest square inside.
    fn square(self) -> Rect;
    /// The rectangle at `index`, in reading order, of an even grid with gaps.
    fn part(self, columns: usize, rows: usize, index: usize) -> Rect;
}

impl Area for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y = self.y + height + GAP;
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x = self.x + width + GAP;
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn inset(self, margin: f32) -> Rect {
        self.resized((self.w - 2.0 * margin).max(0.0), (self.h - 2.0 * margin).max(0.0))
    }

    fn resized(self, width: f32, height: f32) -> Rect {
        around(self.center(), width, height)
    }

    fn limited(self, width: f32, height: f32) -> Rect {
        self.resized(self.w.min(width), self.h.min(height))
    }

    fn square(self) -> Rect {
        self.limited(self.h, self.w)
    }

    fn part(self, columns: usize, rows: usize, index: usize) -> Rect {
        let step = (self.size() + GAP) / vec2(columns as f32, rows as f32);
        let corner = self.point() + step * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, step.x - GAP, step.y - GAP)
    }
}

pub fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

/// The corners of `rect`, clockwise from the top left.
pub fn corners_of(rect: Rect) -> [Vec2; 4] {
    [rect.point(), vec2(rect.right(), rect.y), rect.point() + rect.size(), vec2(rect.x, rect.bottom())]
}

pub fn bounding_box(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let mut low = Vec2::INFINITY;
    let mut high = Vec2::NEG_INFINITY;
    for point in points {
        low = low.min(point);
        high = high.max(point);
    }
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

pub fn vector(step: Pos) -> Vec2 {
    vec2(step.x as f32, step.y as f32)
}

/// Where square cells lie on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// The centre of cell 0,0.
    pub origin: Vec2,
    /// The distance between the centres of neighbouring cells.
    pub pitch: f32,
}

impl Lattice {
    /// Centres `bounds` in `area`, with cells as large as fit, up to `largest`.
    pub fn fit(bounds: Bounds, area: Rect, largest: f32) -> Lattice {
        let cells = vec2(bounds.width as f32, bounds.height as f32).max(Vec2::ONE);
        let pitch = (area.size() / cells).min_element().clamped(0.1, largest);
        Lattice { origin: area.center() - (vector(bounds.corner) + (cells - 1.0) / 2.0) * pitch, pitch }
    }

    pub fn centre(self, cell: Pos) -> Vec2 {
        self.origin + vector(cell) * self.pitch
    }

    pub fn rect(self, cell: Pos) -> Rect {
        around(self.centre(cell), self.pitch, self.pitch)
    }

    /// The rectangle that the cells in `bounds` cover.
    pub fn span(self, bounds: Bounds) -> Rect {
        Rect {
            w: bounds.width as f32 * self.pitch,
            h: bounds.height as f32 * self.pitch,
            ..self.rect(bounds.corner)
        }
    }

    /// Converts a point on the screen to cell coordinates, in which the centres of cells are whole numbers.
    pub fn locate(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.pitch
    }

    pub fn cell_at(self, point: Vec2) -> Pos {
        let cell = self.locate(point).round().clamp(Vec2::splat(-999.0), Vec2::splat(999.0));
        pos(cell.x as i32, cell.y as i32)
    }

    /// The same lattice with `cell` as its cell 0,0.
    pub fn at(self, cell: Pos) -> Lattice {
        Lattice { origin: self.centre(cell), ..self }
    }

    pub fn moved(self, offset: Vec2) -> Lattice {
        Lattice { origin: self.origin + offset, ..self }
    }

    /// Interpolates between two lattices. A `share` of 1 gives `other`.
    pub fn towards(self, other: Lattice, share: f32) -> Lattice {
        Lattice {
            origin: self.origin.lerp(other.origin, share),
            pitch: self.pitch + (other.pitch - self.pitch) * share,
        }
    }
}
