//! Draws the relics of Expedition. A relic that is also a Workshop tool has that tool's picture, and every
//! other relic has a row of `assets/expedition/emblems.tsv`.

use std::sync::OnceLock;

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::pictures::Detail;
use super::tools;
use crate::logic::gems::Tool;
use crate::logic::tsv;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Lattice;
use crate::ui::palette::{key_of, shade};
use crate::ui::view::View;

const EMBLEMS: &str = include_str!(concat!(env!("OUT_DIR"), "/expedition/emblems.tsv"));

/// The shapes of a relic's picture, from back to front.
fn emblem(id: &str) -> Option<&'static [Detail]> {
    // The table is parsed only once, because a dozen relics are drawn in every frame.
    static PARSED: OnceLock<Vec<(&str, Vec<Detail>)>> = OnceLock::new();
    let emblems = PARSED.get_or_init(|| {
        tsv::rows(EMBLEMS).filter_map(|[id, details]| Some((id, Detail::read_all(details)?))).collect()
    });
    emblems.iter().find(|(known, _)| *known == id).map(|(_, details)| details.as_slice())
}

/// Draws a relic's bare picture, `size` pixels across. An id that has no picture draws nothing.
pub fn picture(canvas: &mut Canvas, id: &str, centre: Vec2, size: f32) {
    if let Some(tool) = Tool::from_keyword(id) {
        tools::draw(canvas, tool, centre, size);
    } else if let Some(details) = emblem(id) {
        // Details are measured in cells, and an emblem fills exactly one.
        let cell = Lattice { origin: centre, pitch: size };
        for detail in details {
            detail.draw(canvas, cell);
        }
    }
}

/// Draws a relic's picture on a dark disc, which is tinted by the ring around it. The ring lies inside
/// `radius`.
pub fn medal(canvas: &mut Canvas, id: &str, centre: Vec2, radius: f32, ring: Color) {
    let width = 0.12 * radius;
    let middle_of_ring = radius - width / 2.0;
    canvas.cached_in(View::moved(centre), ("medal", id, radius.to_bits(), key_of(ring)), |canvas| {
        // The disc stays opaque under a faded ring, so that the picture always has a dark ground.
        canvas.disc(Vec2::ZERO, middle_of_ring, shade(Color { a: 1.0, ..ring }, -0.85));
        canvas.ring(Vec2::ZERO, middle_of_ring, width, ring);
        picture(canvas, id, Vec2::ZERO, 1.4 * radius);
    });
}

#[cfg(test)]
pub fn has_picture(id: &str) -> bool {
    Tool::from_keyword(id).is_some() || emblem(id).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::palette::WHITE;

    const RELICS: &str = include_str!(concat!(env!("OUT_DIR"), "/expedition/relics.tsv"));

    #[test]
    fn every_relic_has_a_picture_that_fits_its_medal() {
        let radius = 32.0;
        for row in RELICS.lines() {
            let (id, _) = row.split_once('\t').unwrap();
            assert!(has_picture(id), "{id} has no picture");
            let mut canvas = Canvas::default();
            canvas.paint(1.0, |canvas| medal(canvas, id, Vec2::ZERO, radius, WHITE));
            let reach = canvas.corners_drawn().into_iter().map(Vec2::length).fold(0.0, f32::max);
            assert!(reach < radius + 0.5, "{id} reaches {reach} from the centre");
        }
        assert!(!has_picture("no-such-relic"));
    }
}
