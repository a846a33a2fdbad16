//! Draws characters that the game's own fonts lack, such as those in a puzzle's name, with
//! the system's fonts.
//! The fonts are listed when the first such character is needed.
//! Their files are mapped, and never read whole.
//!
//! This uses ab_glyph although the game already has fontdue. fontdue parses every outline when it opens a
//! font, which takes 440 ms and 111 MiB for a Chinese font of 4 MB.
//! ab_glyph parses only the glyph that it draws.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use ab_glyph::{Font, FontRef};
use fontdb::{Database, ID, Style};

use crate::logic::order::Order;
use crate::platform::GlyphImage;

/// The fonts that are installed on this computer.
struct SystemFonts {
    database: Database,
    /// The upright faces of regular weight, sorted so that those most like the game's own font come first.
    faces: Vec<ID>,
    /// The first face that can draw each character that has been looked up, or `None` if no face can.
    found: HashMap<char, Option<ID>>,
}

static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| Mutex::new(SystemFonts::list()));

impl SystemFonts {
    fn list() -> SystemFonts {
        let mut database = Database::new();
        database.load_system_fonts();
        let is_plain =
            |face: &&fontdb::FaceInfo| face.style == Style::Normal && (400..=500).contains(&face.weight.0);
        let mut faces: Vec<_> = database.faces().filter(is_plain).collect();
        let is_sans = |name: &str| {
            ["Sans", "Segoe", "YaHei", "Helvetica", "PingFang"].iter().any(|part| name.contains(part))
        };
        // Prefer proportional faces, then sans-serif ones, then those for Simplified Chinese ("sc").
        faces.order_by_key(|face| {
            (face.monospaced, !is_sans(&face.post_script_name), !face.post_script_name.contains("sc-"))
        });
        let faces = faces.into_iter().map(|face| face.id).collect();
        SystemFonts { database, faces, found: HashMap::new() }
    }

    fn draw(&self, face: ID, character: char, size: f32) -> Option<GlyphImage> {
        self.database.with_face_data(face, |bytes, index| rasterise(bytes, index, character, size))?
    }

    fn face_with(&mut self, character: char) -> Option<ID> {
        if let Some(&face) = self.found.get(&character) {
            return face;
        }
        let face = self.faces.iter().copied().find(|&face| self.draw(face, character, 8.0).is_some());
        self.found.insert(character, face);
        face
    }
}

/// Rasterises a character with the first system font that has it. `size` is in pixels per em.
pub fn system_glyph(character: char, size: f32) -> Option<GlyphImage> {
    let mut fonts = FONTS.lock().ok()?;
    let face = fonts.face_with(character)?;
    fonts.draw(face, character, size)
}

fn rasterise(bytes: &[u8], index: u32, character: char, size: f32) -> Option<GlyphImage> {
    let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
    let id = font.glyph_id(character);
    // Glyph 0 is the box that stands for a missing character.
    if id.0 == 0 {
        return None;
    }
    let pixels_per_unit = size / font.units_per_em()?;
    let mut image =
        GlyphImage { advance: font.h_advance_unscaled(id) * pixels_per_unit, ..GlyphImage::default() };
    let Some(outline) = font.outline_glyph(id.with_scale(font.height_unscaled() * pixels_per_unit)) else {
        // A space rightly has no outline. A colour emoji has none either, and cannot be drawn.
        return if character.is_whitespace() { Some(image) } else { None };
    };
    let bounds = outline.px_bounds();
    image.left = bounds.min.x;
    image.top = bounds.min.y;
    image.width = bounds.width() as usize;
    image.coverage = vec![0; image.width * bounds.height() as usize];
    outline.draw(|x, y, share| image.coverage[y as usize * image.width + x as usize] = (255.0 * share) as u8);
    Some(image)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_has_the_size_and_place_that_the_games_own_rasteriser_gives_it() {
        let bytes = include_bytes!("../../../assets/fonts/latin.otf");
        let (metrics, _) =
            fontdue::Font::from_bytes(&bytes[..], Default::default()).unwrap().rasterize('g', 40.0);
        let image = rasterise(bytes, 0, 'g', 40.0).unwrap();
        assert!(
            (image.advance - metrics.advance_width).abs() < 0.01 && image.width.abs_diff(metrics.width) <= 1
        );
        assert!((image.top + metrics.ymin as f32 + metrics.height as f32).abs() <= 1.0);
        assert!(image.coverage.contains(&255) && rasterise(bytes, 0, 'Ж', 40.0).is_none());
    }
}
