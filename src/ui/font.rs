//! Loads the fonts, and finds, measures and rasterises glyphs. None of this needs a window.

use std::cell::RefCell;
use std::sync::OnceLock;

use fontdue::{Font, FontSettings};

use crate::logic::sorted_map::SortedMap;
use crate::platform::{self, GlyphImage};
use crate::text::Language;

/// Shown for a character that no font has.
const PLACEHOLDER: char = '□';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Plain,
    Bold,
    /// For titles and big numbers.
    Display,
}

impl Face {
    /// The index of the face's font in [`BUILT_IN`].
    fn font_number(self) -> usize {
        match self {
            Face::Plain => 0,
            Face::Bold => 1,
            Face::Display => 2,
        }
    }
}

const FACES: usize = 3;

/// A font for each face, and then one with the few characters in which the languages name themselves.
const BUILT_IN: [&[u8]; FACES + 1] = [
    include_bytes!("../../assets/fonts/latin.otf"),
    include_bytes!("../../assets/fonts/latin-bold.otf"),
    include_bytes!("../../assets/fonts/display.otf"),
    include_bytes!("../../assets/fonts/language-names.otf"),
];

const FONT_COUNT: usize = BUILT_IN.len() + Language::ALL.len();

static LANGUAGE_FONTS: [OnceLock<&[u8]>; Language::ALL.len()] = [const { OnceLock::new() }; _];

/// Adds a language's own font to the fonts that are searched for a character.
pub fn add(language: Language, bytes: &'static [u8]) {
    LANGUAGE_FONTS[language.index()].get_or_init(|| bytes);
}

/// The font with this number: the built-in fonts come first, and then one for each language. Loading a font
/// reads every outline in it, so a font is loaded only when it is first needed.
fn font(number: usize) -> Option<&'static Font> {
    static LOADED: [OnceLock<Option<Font>>; FONT_COUNT] = [const { OnceLock::new() }; _];
    let bytes = match BUILT_IN.get(number) {
        Some(bytes) => bytes,
        None => LANGUAGE_FONTS[number - BUILT_IN.len()].get()?,
    };
    let settings = FontSettings { scale: 80.0, load_substitutions: false, ..FontSettings::default() };
    LOADED[number].get_or_init(|| Font::from_bytes(*bytes, settings).ok()).as_ref()
}

#[cfg(test)]
pub fn is_built_in(character: char) -> bool {
    matches!(Glyph::find(character, Face::Plain), Some(Glyph::Own { font, .. }) if font < BUILT_IN.len())
}

/// The width of a character in the system's fonts, as a share of the text size. `None` if they lack it.
fn system_advance(character: char) -> Option<f32> {
    thread_local!(static KNOWN: RefCell<SortedMap<char, Option<f32>>> = RefCell::default());
    let measure = || platform::system_glyph(character, 32.0).map(|image| image.advance / 32.0);
    KNOWN.with_borrow_mut(|known| match known.get(&character) {
        Some(&advance) => advance,
        None => *known.get_or_insert(character, measure()),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Own {
        font: usize,
        index: u16,
    },
    /// A character from the system's fonts. Text that players write can be in any script.
    System(char),
}

impl Glyph {
    /// Looks for a character in the game's own fonts: the face's, then the bold one, then the languages'.
    pub fn find(character: char, face: Face) -> Option<Glyph> {
        let look_in = |number: usize| {
            let index = font(number)?.lookup_glyph_index(character);
            // Index 0 is a font's "missing glyph".
            if index == 0 { None } else { Some(Glyph::Own { font: number, index }) }
        };
        let preferred = [face.font_number(), Face::Bold.font_number()];
        preferred.into_iter().chain(FACES..FONT_COUNT).find_map(look_in)
    }

    /// The glyph to draw for a character: from the game's fonts, else from the system's, else a placeholder.
    fn of(character: char, face: Face) -> Glyph {
        if let Some(glyph) = Glyph::find(character, face) {
            return glyph;
        }
        if system_advance(character).is_some() {
            return Glyph::System(character);
        }
        Glyph::find(PLACEHOLDER, face).unwrap_or(Glyph::Own { font: 0, index: 0 })
    }

    pub fn is_of_a_language(self) -> bool {
        matches!(self, Glyph::Own { font, .. } if font >= FACES)
    }

    fn advance(self) -> f32 {
        match self {
            Glyph::Own { font: number, index } => {
                font(number).map_or(0.0, |font| font.metrics_indexed(index, 1.0).advance_width)
            }
            Glyph::System(character) => system_advance(character).unwrap_or(0.0),
        }
    }

    /// A number that no other glyph has.
    pub fn id(self) -> u32 {
        match self {
            Glyph::Own { font, index } => (font as u32) << 24 | u32::from(index),
            Glyph::System(character) => 0xFF << 24 | u32::from(character),
        }
    }

    pub fn rasterise(self, size: f32) -> GlyphImage {
        let image = match self {
            Glyph::Own { font: number, index } => font(number).map(|font| {
                let (metrics, coverage) = font.rasterize_indexed(index, size);
                let top = -(metrics.ymin as f32 + metrics.height as f32);
                GlyphImage {
                    advance: metrics.advance_width,
                    left: metrics.xmin as f32,
                    top,
                    width: metrics.width,
                    coverage,
                }
            }),
            Glyph::System(character) => platform::system_glyph(character, size),
        };
        image.unwrap_or_default()
    }
}

/// What it takes to set one character.
#[derive(Clone, Copy)]
pub struct Letter {
    pub glyph: Glyph,
    /// How far the next letter starts to the right of this one, as a share of the text size.
    pub advance: f32,
}

impl Letter {
    /// Each character on the screen is looked up several times in every frame, so those of ASCII are remembered.
    pub fn of(character: char, face: Face) -> Letter {
        static ASCII: [[OnceLock<Letter>; 128]; FACES] = [const { [const { OnceLock::new() }; _] }; _];
        let look_up = || {
            let glyph = Glyph::of(character, face);
            Letter { glyph, advance: glyph.advance() }
        };
        match ASCII[face.font_number()].get(character as usize) {
            Some(known) => *known.get_or_init(look_up),
            None => look_up(),
        }
    }
}

pub fn width(text: &str, size: f32, face: Face) -> f32 {
    text.chars().map(|character| Letter::of(character, face).advance * size).sum()
}
