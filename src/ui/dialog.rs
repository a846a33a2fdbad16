//! A box over the page that takes all input until it is answered.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use super::geometry::{Area, Viewport, around};
use super::paragraph::{Align, LINE_HEIGHT, Style, wrap};
use super::target::{Picture, Target, spread};
use super::theme::*;
use crate::logic::clamp::Clamped;

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 30.0;
/// Extra height around the text.
const TEXT_MARGIN: f32 = 6.0;
/// Half of the crest stands above the frame.
const CREST_HEIGHT: f32 = 64.0;
const TEXT: Style = Style { size: 15.0, ..BODY };

pub struct Dialog<A> {
    pub title: String,
    pub text: String,
    pub align: Align,
    /// A picture under the title.
    pub art: Option<Picture>,
    pub art_height: f32,
    /// A description of the picture, for a screen reader.
    pub art_in_words: String,
    /// An emblem centred on the top edge of the frame.
    pub crest: Option<Picture>,
    pub buttons: Vec<Target<A>>,
    pub columns: usize,
    /// More buttons, in a row of their own at the bottom.
    pub answers: Vec<Target<A>>,
    /// The action for Escape or a click outside. With `None`, they only close the dialog.
    pub dismiss: Option<A>,
    /// Whether letter keys are text here, and so go through the input method.
    pub takes_text: bool,
    /// The part of the page that the dialog sits on, leaving the rest in view. With `None`, the dialog is
    /// centred and the whole page is dimmed.
    pub anchor: Option<Rect>,
}

pub struct DialogLayout {
    pub frame: Rect,
    /// The frame together with the crest.
    pub whole: Rect,
    crest: Rect,
    art: Rect,
    title: Rect,
    text: Rect,
    buttons: Rect,
}

impl<A> Dialog<A> {
    pub fn new(title: impl Into<String>, text: impl Into<String>, buttons: Vec<Target<A>>) -> Self {
        Dialog {
            title: title.into(),
            text: text.into(),
            art: None,
            align: Align::Centre,
            art_height: 0.0,
            art_in_words: String::new(),
            crest: None,
            columns: buttons.len().clamp(1, 2),
            buttons,
            answers: Vec::new(),
            dismiss: None,
            takes_text: false,
            anchor: None,
        }
    }

    pub fn with_art(self, art_height: f32, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Dialog { art: Some(Rc::new(draw)), art_height, ..self }
    }

    pub fn on(self, anchor: Rect) -> Self {
        Dialog { anchor: Some(anchor), ..self }
    }

    /// What a screen reader says when the dialog opens.
    pub fn in_words(&self) -> String {
        [&self.title[..], &self.text, &self.art_in_words].join("\n").trim_end().into()
    }

    pub fn layout(&self, viewport: Viewport) -> DialogLayout {
        let mut room = viewport.content();
        let overhang = if self.crest.is_some() { CREST_HEIGHT / 2.0 } else { 0.0 };
        room.y += overhang;
        room.h -= overhang;
        let under_crest = (overhang - PADDING).max(0.0);
        let preferred_width = match self.anchor {
            Some(anchor) => anchor.w.clamped(260.0, 420.0),
            None => usual_width(viewport),
        };
        let width = preferred_width.min(room.w);
        let buttons_height = self.buttons_height();
        let with_gap = |height: f32| if height > 0.0 { height + GAP } else { 0.0 };
        let height = 2.0 * PADDING
            + under_crest
            + with_gap(TITLE_HEIGHT)
            + with_gap(self.art_height)
            + with_gap(self.text_height(width))
            + buttons_height;
        let mut frame = around(self.anchor.unwrap_or(room).center(), width, height.min(room.h));
        // An anchor near the edge must not push the frame off the screen.
        let furthest_corner = room.point() + room.size() - frame.size();
        frame.move_to(frame.point().min(furthest_corner).max(room.point()));

        // The other parts are cut from the inside, and the text gets what is left.
        let mut inside = frame.inset(PADDING);
        inside.y += under_crest;
        inside.h -= under_crest;
        let title = inside.cut_top(TITLE_HEIGHT);
        let buttons = inside.cut_bottom(buttons_height);
        let art = if self.art_height > 0.0 { inside.cut_top(self.art_height) } else { Rect::default() };
        let crest = around(Vec2::new(frame.center().x, frame.y), frame.w, 2.0 * overhang);
        DialogLayout { frame, whole: frame.combine_with(crest), crest, art, title, text: inside, buttons }
    }

    fn text_height(&self, frame_width: f32) -> f32 {
        if self.text.is_empty() {
            return 0.0;
        }
        let lines = wrap(&self.text, frame_width - 2.0 * PADDING, TEXT).len();
        lines as f32 * TEXT.size * LINE_HEIGHT + TEXT_MARGIN
    }

    fn buttons_height(&self) -> f32 {
        let mut rows = self.buttons.len().div_ceil(self.columns);
        if !self.answers.is_empty() {
            rows += 1;
        }
        rows as f32 * (MIN_TARGET_SIZE + GAP) - GAP
    }

    pub fn targets(&self, layout: &DialogLayout) -> Vec<Target<A>>
    where
        A: Clone,
    {
        let mut area = layout.buttons;
        let last_row = if self.answers.is_empty() { None } else { Some(area.cut_bottom(MIN_TARGET_SIZE)) };
        let mut targets = spread(self.buttons.clone(), area, self.columns);
        if let Some(row) = last_row {
            targets.extend(spread(self.answers.clone(), row, self.answers.len()));
        }
        targets
    }

    pub fn dim(&self, canvas: &mut Canvas, viewport: Viewport) {
        if self.anchor.is_none() {
            canvas.rect(viewport.whole(), faded(SHADOW, 0.72));
        }
    }

    /// Draws everything but the buttons, which are drawn as targets.
    pub fn draw(&self, canvas: &mut Canvas, layout: &DialogLayout) {
        canvas.outline(layout.frame.inset(-6.0), 22.0, 8.0, faded(SHADOW, 0.35));
        canvas.panel_in(layout.frame, shade(PANEL, 0.02), faded(ACCENT, 0.6));
        if let Some(crest) = &self.crest {
            crest(canvas, layout.crest);
        }
        canvas.text(&self.title, layout.title, HEADING);
        canvas.text(&self.text, layout.text, Style { align: self.align, ..TEXT });
        if let Some(art) = &self.art {
            art(canvas, layout.art);
        }
    }
}

fn usual_width(viewport: Viewport) -> f32 {
    viewport.content().w.min(if viewport.is_landscape() { 540.0 } else { 440.0 })
}

/// Splits long text, between paragraphs where it can, into parts that each fit a dialog.
pub fn paginate(text: &str, viewport: Viewport) -> Vec<String> {
    let room =
        viewport.content().h - 2.0 * PADDING - TITLE_HEIGHT - MIN_TARGET_SIZE - 2.0 * GAP - TEXT_MARGIN;
    let max_lines = ((room / (TEXT.size * LINE_HEIGHT)) as usize).max(1);
    let mut pages: Vec<Vec<&str>> = Vec::new();
    for paragraph in text.split("\n\n") {
        let lines = wrap(paragraph, usual_width(viewport) - 2.0 * PADDING, TEXT);
        match pages.last_mut() {
            Some(page) if page.len() + 1 + lines.len() <= max_lines => {
                page.push("");
                page.extend(lines);
            }
            _ => pages.extend(lines.chunks(max_lines).map(<[&str]>::to_vec)),
        }
    }
    pages.iter().map(|lines| lines.join("\n")).collect()
}
