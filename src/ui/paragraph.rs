//! Fitting text into a box, in English and Chinese.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::font::{self, Face};
use super::theme::SMALLEST_TEXT;

pub const LINE_HEIGHT: f32 = 1.3;

/// Chinese punctuation that may not start a line.
const CLOSING: &str = "，。、：；！？）”」…%";
/// Chinese punctuation that may not end a line.
const OPENING: &str = "（“「";
/// The Chinese, Japanese and Korean blocks of Unicode start here.
const FIRST_CJK_CHARACTER: char = '\u{2e80}';
/// Text that does not fit shrinks by this factor at each attempt.
const SHRINK_FACTOR: f32 = 0.94;
/// The last line may stick out of its box by this share of its height, which is only blank leading.
const LINE_OVERHANG: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Flat,
    /// The text has a dark edge, so that it can be read against any background.
    Edged,
    /// The text has a dark edge, and is gold whatever the style's colour.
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

/// Text broken into lines, with the style at which it fits its box.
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
        let max_lines = ((room.y / (style.size * LINE_HEIGHT) + LINE_OVERHANG) as usize).max(1);
        let is_smallest = style.size <= SMALLEST_TEXT;
        let breaks_a_word = lines.len() > 1 && words(text).any(|word| style.width(word.trim_end()) > room.x);
        if lines.len() <= max_lines && (is_smallest || !breaks_a_word) {
            return Fitted { style, lines, is_cut: false };
        }
        if is_smallest {
            lines.truncate(max_lines);
            // Refill the last line to its very end, leaving room for the ellipsis. Lines are slices of
            // `text`, so the difference between their addresses is the line's offset.
            let start = lines[max_lines - 1].as_ptr().addr() - text.as_ptr().addr();
            let rest = text[start..].lines().next().unwrap_or_default();
            lines[max_lines - 1] = &rest[..fitting_length(rest, room.x - style.width("…"), style)];
            return Fitted { style, lines, is_cut: true };
        }
        style.size = (style.size * SHRINK_FACTOR).floor().max(SMALLEST_TEXT);
    }
}

/// Breaks `text` into lines no wider than `width`, filling each line greedily.
pub fn wrap(text: &str, width: f32, style: Style) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (line, next) = rest.split_at(first_line_length(rest, width, style));
            lines.push(line.trim_end());
            rest = next;
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// How many bytes of `text` go on its first line: all the whole words that fit, or else part of one word.
fn first_line_length(text: &str, width: f32, style: Style) -> usize {
    let fitting = fitting_length(text, width, style);
    if fitting == text.len() {
        return fitting;
    }
    let mut length = 0;
    for word in words(text) {
        if length + word.trim_end().len() > fitting {
            break;
        }
        length += word.len();
    }
    if length > 0 { length } else { fitting }
}

/// How many bytes of `text` fit in `width`. The first character always counts, so that wrapping makes progress.
fn fitting_length(text: &str, width: f32, style: Style) -> usize {
    let mut used = 0.0;
    for (index, character) in text.char_indices() {
        used += font::Letter::of(character, style.face).advance * style.size;
        if index > 0 && used > width + 0.01 {
            return index;
        }
    }
    text.len()
}

/// Splits `text` at every place where a line may break. Each word keeps the spaces after it.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (word, rest) = text.split_at(first_word_length(text));
        text = rest;
        Some(word)
    })
}

fn first_word_length(text: &str) -> usize {
    for (before, (index, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if may_break_between(before, after) {
            return index;
        }
    }
    text.len()
}

/// English breaks after a space. Chinese breaks between any two characters, unless punctuation forbids it.
fn may_break_between(before: char, after: char) -> bool {
    let follows_space = before == ' ' || before == '\n';
    let is_chinese = before >= FIRST_CJK_CHARACTER || after >= FIRST_CJK_CHARACTER;
    (follows_space || is_chinese) && after != ' ' && !CLOSING.contains(after) && !OPENING.contains(before)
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
