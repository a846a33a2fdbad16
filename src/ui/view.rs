//! How a part of the screen is moved, clipped and faded. Drawing and hit-testing read the same [`View`].

use std::f32::consts::TAU;

use macroquad::math::{Affine2, Rect, Vec2};

use super::geometry::{bounding_box, corners_of};
use crate::logic::clamp::Clamped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub transform: Affine2,
    /// Nothing outside this rectangle is drawn or hit. The clip applies after the transform.
    pub clip: Option<Rect>,
    pub opacity: f32,
    /// Whether blending is additive: what is drawn brightens the colours behind it instead of covering them.
    pub is_light: bool,
}

impl Default for View {
    fn default() -> View {
        View::PLAIN
    }
}

impl View {
    pub const PLAIN: View = View { transform: Affine2::IDENTITY, clip: None, opacity: 1.0, is_light: false };
    pub const LIGHT: View = View { is_light: true, ..View::PLAIN };

    pub fn moved(offset: Vec2) -> View {
        View { transform: Affine2::from_translation(offset), ..View::PLAIN }
    }

    pub fn scaled(factor: f32, about: Vec2) -> View {
        View::twisted(Vec2::splat(factor), 0.0, about)
    }

    /// Stretches about a point, and then rotates clockwise about it. One turn is 360 degrees.
    pub fn twisted(stretch: Vec2, turns: f32, about: Vec2) -> View {
        let twist = Affine2::from_scale_angle_translation(stretch, turns * TAU, about);
        View { transform: twist * Affine2::from_translation(-about), ..View::PLAIN }
    }

    /// Scales a picture that is drawn around 0,0 by `factor`, and moves it to `origin`.
    pub fn placed(origin: Vec2, factor: f32) -> View {
        View::moved(origin).around(View::scaled(factor, Vec2::ZERO))
    }

    pub fn with_opacity(self, opacity: f32) -> View {
        View { opacity: opacity.clamped(0.0, 1.0), ..self }
    }

    pub fn faded(opacity: f32) -> View {
        View::PLAIN.with_opacity(opacity)
    }

    pub fn clipped_to(self, clip: Rect) -> View {
        View { clip: Some(clip), ..self }
    }

    /// The single view that has the effect of `inner` nested inside `self`.
    pub fn around(self, inner: View) -> View {
        let clip = match inner.clip {
            // Clips that do not overlap leave an empty rectangle, which hides everything.
            Some(inner_clip) => Some(self.visible_part(inner_clip).unwrap_or_default()),
            None => self.clip,
        };
        View {
            transform: self.transform * inner.transform,
            clip,
            opacity: self.opacity * inner.opacity,
            is_light: self.is_light || inner.is_light,
        }
    }

    /// The bounding box of `rect` on the screen, ignoring the clip.
    pub fn place(self, rect: Rect) -> Rect {
        if self.transform == Affine2::IDENTITY {
            return rect;
        }
        bounding_box(corners_of(rect).map(|corner| self.transform.transform_point2(corner)))
    }

    pub fn visible_part(self, rect: Rect) -> Option<Rect> {
        match self.clip {
            Some(clip) => clip.intersect(self.place(rect)),
            None => Some(self.place(rect)),
        }
    }

    /// Whether `rect` can be seen at this `point` of the screen.
    pub fn hits(self, rect: Rect, point: Vec2) -> bool {
        let is_shown = self.opacity > 0.0 && self.clip.is_none_or(|clip| clip.contains(point));
        is_shown && rect.contains(self.transform.inverse().transform_point2(point))
    }
}
