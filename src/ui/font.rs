//! The embedded fonts. Text can be measured without a window.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};

/// Shown for a character that no font has.
const PLACEHOLDER: char = '□';

// Loading a font reads every outline in it, so each waits until it is needed.
static FONTS: [LazyLock<Font>; 3] = [
    LazyLock::new(|| load(include_bytes!("../../assets/fonts/latin.otf"))),
    LazyLock::new(|| load(include_bytes!("../../assets/fonts/latin-bold.otf"))),
    LazyLock::new(|| load(include_bytes!("../../assets/fonts/han.otf"))),
];
const HAN: usize = 2;

fn load(bytes: &[u8]) -> Font {
    let settings = FontSettings { scale: 80.0, load_substitutions: false, ..FontSettings::default() };
    Font::from_bytes(bytes, settings).expect("a test loads every embedded font")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: usize,
    index: u16,
}

impl Glyph {
    pub fn find(character: char, bold: bool) -> Option<Glyph> {
        let lookup = |font: usize| Glyph { font, index: FONTS[font].lookup_glyph_index(character) };
        [usize::from(bold), HAN].into_iter().map(lookup).find(|glyph| glyph.index != 0)
    }

    pub fn of(character: char, bold: bool) -> Glyph {
        let found = Glyph::find(character, bold).or_else(|| Glyph::find(PLACEHOLDER, bold));
        found.unwrap_or(Glyph { font: 0, index: 0 })
    }

    pub fn advance(self, size: f32) -> f32 {
        FONTS[self.font].metrics_indexed(self.index, size).advance_width
    }

    /// Its metrics, and its coverage row by row.
    pub fn rasterise(self, size: f32) -> (fontdue::Metrics, Vec<u8>) {
        FONTS[self.font].rasterize_indexed(self.index, size)
    }
}

pub fn width(text: &str, size: f32, bold: bool) -> f32 {
    text.chars().map(|character| Glyph::of(character, bold).advance(size)).sum()
}
