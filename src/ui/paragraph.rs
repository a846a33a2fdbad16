//! Fitting text into a box, in English and Chinese.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::font::{self, Face};
use super::theme::SMALLEST_TEXT;

pub const LINE_HEIGHT: f32 = 1.3;

/// Chinese punctuation that may not start a line, and that may not end one.
const CLOSING: &str = "，。、：；！？）”」…%";
const OPENING: &str = "（“「";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Flat,
    /// With a dark edge, so that it can be read against anything.
    Edged,
    /// Edged, and gold whatever its colour.
    Gilded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub face: Face,
    pub colour: Color,
    pub align: Align,
    pub finish: Finish,
}

impl Style {
    pub const fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn coloured(self, colour: Color) -> Style {
        Style { colour, ..self }
    }

    pub const fn edged(self) -> Style {
        Style { finish: Finish::Edged, ..self }
    }

    pub const fn left(self) -> Style {
        Style { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        font::width(text, self.size, self.face)
    }
}

pub struct Fitted<'a> {
    pub style: Style,
    pub lines: Vec<&'a str>,
    /// Whether the end is missing, and should be shown as an ellipsis.
    pub is_cut: bool,
}

/// Wraps `text`, shrinks it if that is not enough, and cuts it as a last resort.
pub fn fit(text: &str, room: Vec2, mut style: Style) -> Fitted<'_> {
    loop {
        let mut lines = wrap(text, room.x, style);
        let most = ((room.y / (style.size * LINE_HEIGHT) + 0.15) as usize).max(1);
        let is_smallest = style.size <= SMALLEST_TEXT;
        let breaks_a_word = lines.len() > 1 && words(text).any(|word| style.width(word.trim_end()) > room.x);
        if lines.len() <= most && (is_smallest || !breaks_a_word) {
            return Fitted { style, lines, is_cut: false };
        } else if is_smallest {
            lines.truncate(most);
            let start = lines[most - 1].as_ptr().addr() - text.as_ptr().addr();
            let rest = text[start..].lines().next().unwrap_or_default();
            lines[most - 1] = &rest[..fitting_length(rest, room.x - style.width("…"), style)];
            return Fitted { style, lines, is_cut: true };
        }
        style.size = (style.size * 0.94).floor().max(SMALLEST_TEXT);
    }
}

pub fn wrap(text: &str, width: f32, style: Style) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let fits = fitting_length(rest, width, style);
            let ends = words(rest).scan(0, |end, word| {
                let visible_end = *end + word.trim_end().len();
                *end += word.len();
                (visible_end <= fits).then_some(*end)
            });
            let (line, next) =
                rest.split_at(if fits == rest.len() { fits } else { ends.last().unwrap_or(fits) });
            lines.push(line.trim_end());
            rest = next;
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// How many bytes of `text` fit in `width`. One character always does.
fn fitting_length(text: &str, width: f32, style: Style) -> usize {
    let mut used = 0.0;
    let overflows = |&(index, character): &(usize, char)| {
        used += font::Glyph::of(character, style.face).advance(style.size);
        index > 0 && used > width + 0.01
    };
    text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
}

/// The pieces between which a line may break, each with the space after it.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_han = |character: char| character >= '\u{2e80}';
    std::iter::from_fn(move || {
        let mut pairs = text.chars().zip(text.char_indices().skip(1));
        let boundary = pairs.find(|&(before, (_, after))| {
            let may_break = before == ' ' || before == '\n' || is_han(before) || is_han(after);
            may_break && after != ' ' && !CLOSING.contains(after) && !OPENING.contains(before)
        });
        let (word, rest) = text.split_at(boundary.map_or(text.len(), |(_, (index, _))| index));
        text = rest;
        (!word.is_empty()).then_some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::BODY;

    #[test]
    fn breaks_between_words_and_never_before_chinese_punctuation() {
        assert_eq!(
            wrap("fill every socket\nnow", BODY.width("fill every so"), BODY),
            ["fill every", "socket", "now"]
        );
        assert_eq!(wrap("碎片宝石，芯片", BODY.width("碎片宝石"), BODY), ["碎片宝", "石，芯片"]);
    }

    #[test]
    fn shrinks_before_it_cuts() {
        let shrunk = fit("Workshop", Vec2::new(BODY.width("Workshop") - 2.0, 20.0), BODY);
        assert_eq!((shrunk.lines, shrunk.is_cut, shrunk.style.size), (vec!["Workshop"], false, 15.0));
        let cut = fit("a very long name indeed", Vec2::new(60.0, 20.0), BODY);
        assert!(cut.is_cut && cut.style.width(&format!("{}…", cut.lines[0])) <= 60.0);
    }
}
