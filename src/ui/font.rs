//! The fonts. Text can be measured without a window.

use std::sync::OnceLock;

use fontdue::{Font, FontSettings};

use crate::text::Language;

/// Shown for a character that no font has.
const PLACEHOLDER: char = '□';

/// Plain, bold, and the few characters with which the languages name themselves.
const BUILT_IN: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/latin.otf"),
    include_bytes!("../../assets/fonts/latin-bold.otf"),
    include_bytes!("../../assets/fonts/language-names.otf"),
];

const FONT_COUNT: usize = BUILT_IN.len() + Language::ALL.len();

static LANGUAGE_FONTS: [OnceLock<&[u8]>; Language::ALL.len()] = [const { OnceLock::new() }; _];

/// Makes a language's own font one of those in which a character is looked for.
pub fn add(language: Language, bytes: &'static [u8]) {
    LANGUAGE_FONTS[language.index()].get_or_init(|| bytes);
}

/// Loading a font reads every outline in it, so each waits until it is needed.
fn font(number: usize) -> Option<&'static Font> {
    static LOADED: [OnceLock<Option<Font>>; FONT_COUNT] = [const { OnceLock::new() }; _];
    let bytes = BUILT_IN.get(number).or_else(|| LANGUAGE_FONTS[number - BUILT_IN.len()].get())?;
    let settings = FontSettings { scale: 80.0, load_substitutions: false, ..FontSettings::default() };
    LOADED[number].get_or_init(|| Font::from_bytes(*bytes, settings).ok()).as_ref()
}

#[cfg(test)]
pub fn is_built_in(character: char) -> bool {
    Glyph::find(character, false).is_some_and(|glyph| glyph.font < BUILT_IN.len())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: usize,
    index: u16,
}

impl Glyph {
    pub fn find(character: char, bold: bool) -> Option<Glyph> {
        let look_in = |number: usize| {
            let index = font(number)?.lookup_glyph_index(character);
            (index != 0).then_some(Glyph { font: number, index })
        };
        look_in(usize::from(bold)).or_else(|| (2..FONT_COUNT).find_map(look_in))
    }

    pub fn of(character: char, bold: bool) -> Glyph {
        let found = Glyph::find(character, bold).or_else(|| Glyph::find(PLACEHOLDER, bold));
        found.unwrap_or(Glyph { font: 0, index: 0 })
    }

    pub fn advance(self, size: f32) -> f32 {
        font(self.font).map_or(0.0, |font| font.metrics_indexed(self.index, size).advance_width)
    }

    /// Its metrics, and its coverage row by row.
    pub fn rasterise(self, size: f32) -> (fontdue::Metrics, Vec<u8>) {
        font(self.font).map(|font| font.rasterize_indexed(self.index, size)).unwrap_or_default()
    }
}

pub fn width(text: &str, size: f32, bold: bool) -> f32 {
    text.chars().map(|character| Glyph::of(character, bold).advance(size)).sum()
}
