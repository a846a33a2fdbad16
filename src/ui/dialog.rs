//! A box over the page that takes all input until it is answered.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use super::geometry::{Area, Viewport, around};
use super::paragraph::{Align, LINE_HEIGHT, Style, wrap};
use super::target::{Picture, Target, spread};
use super::theme::*;

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
const TEXT: Style = Style { size: 15.0, colour: PEARL, ..BODY };

pub struct Dialog<A> {
    pub title: String,
    pub text: String,
    pub align: Align,
    /// Under the title.
    pub art: Option<Picture>,
    pub art_height: f32,
    pub buttons: Vec<Target<A>>,
    pub columns: usize,
    /// What Escape and a click outside do, if more than close it.
    pub dismiss: Option<A>,
    /// Whether letter keys are text here, and so go through the input method.
    pub takes_text: bool,
    /// The part of the page to dim and sit on, so that the rest stays in view. Without one, all of it.
    pub anchor: Option<Rect>,
}

pub struct DialogLayout {
    pub frame: Rect,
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
            columns: buttons.len().clamp(1, 2),
            buttons,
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

    pub fn layout(&self, viewport: Viewport) -> DialogLayout {
        let room = viewport.content();
        let width =
            self.anchor.map_or(usual_width(viewport), |anchor| anchor.w.clamp(260.0, 420.0)).min(room.w);
        let lines =
            if self.text.is_empty() { 0 } else { wrap(&self.text, width - 2.0 * PADDING, TEXT).len() };
        let buttons_height = self.buttons.len().div_ceil(self.columns) as f32 * (TOUCH + GAP) - GAP;
        let with_gap = |height: f32| if height > 0.0 { height + GAP } else { 0.0 };
        let text_height = lines as f32 * TEXT.size * LINE_HEIGHT + if lines > 0 { 6.0 } else { 0.0 };
        let height = 2.0 * PADDING
            + with_gap(TITLE_HEIGHT)
            + with_gap(self.art_height)
            + with_gap(text_height)
            + buttons_height;
        let mut frame = around(self.anchor.unwrap_or(room).center(), width, height.min(room.h));
        frame.move_to(frame.point().min(room.point() + room.size() - frame.size()).max(room.point()));

        let mut text = frame.inset(PADDING);
        let title = text.cut_top(TITLE_HEIGHT);
        let buttons = text.cut_bottom(buttons_height);
        let art = if self.art_height > 0.0 { text.cut_top(self.art_height) } else { Rect::default() };
        DialogLayout { frame, art, title, text, buttons }
    }

    pub fn targets(&self, layout: &DialogLayout) -> Vec<Target<A>>
    where
        A: Clone,
    {
        spread(self.buttons.clone(), layout.buttons, self.columns)
    }

    /// All but its buttons.
    pub fn draw(&self, canvas: &mut Canvas, layout: &DialogLayout, viewport: Viewport) {
        match self.anchor {
            Some(anchor) => canvas.rect(anchor, faded(canvas.palette.ground, 0.6)),
            None => canvas.rect(viewport.whole(), faded(canvas.palette.well, 0.78)),
        }
        canvas.rounded(layout.frame.inset(-3.0).offset(Vec2::Y * 4.0), 20.0, faded(canvas.palette.well, 0.6));
        canvas.panel(layout.frame);
        canvas.outline(layout.frame, 16.0, 1.5, shade(canvas.palette.socket, 0.12));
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
    let room = viewport.content().h - 2.0 * PADDING - TITLE_HEIGHT - TOUCH - 2.0 * GAP - 6.0;
    let most = ((room / (TEXT.size * LINE_HEIGHT)) as usize).max(1);
    let mut pages: Vec<Vec<&str>> = Vec::new();
    for paragraph in text.split("\n\n") {
        let lines = wrap(paragraph, usual_width(viewport) - 2.0 * PADDING, TEXT);
        match pages.last_mut().filter(|page| page.len() + 1 + lines.len() <= most) {
            Some(page) => page.extend([""].into_iter().chain(lines)),
            None => pages.extend(lines.chunks(most).map(<[&str]>::to_vec)),
        }
    }
    pages.iter().map(|lines| lines.join("\n")).collect()
}
