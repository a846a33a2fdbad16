//! A box over the page that takes all input until it is answered.

use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use super::geometry::{Area, Viewport, around};
use super::page::{Target, spread};
use super::paragraph::{Align, LINE_HEIGHT, Style, wrap};
use super::theme::*;

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
const TEXT: Style = Style { size: 15.0, colour: PEARL, ..BODY };

pub struct Dialog<A> {
    pub title: String,
    pub text: String,
    pub align: Align,
    /// Room under the title that the scene draws in.
    pub art_height: f32,
    pub buttons: Vec<Target<A>>,
    pub columns: usize,
    /// What Escape and a click outside do.
    pub dismiss: A,
    /// The part of the page to dim and sit on, so that the rest stays in view. Without one, all of it.
    pub anchor: Option<Rect>,
}

pub struct DialogLayout {
    pub frame: Rect,
    pub art: Rect,
    title: Rect,
    text: Rect,
    buttons: Rect,
}

impl<A> Dialog<A> {
    pub fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        buttons: Vec<Target<A>>,
        dismiss: A,
    ) -> Self {
        let (title, text) = (title.into(), text.into());
        Dialog {
            title,
            text,
            align: Align::Centre,
            art_height: 0.0,
            columns: buttons.len().clamp(1, 2),
            buttons,
            dismiss,
            anchor: None,
        }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Dialog<B> {
        let Dialog { title, text, align, art_height, buttons, columns, dismiss, anchor } = self;
        let buttons = buttons.into_iter().map(|button| button.map(&wrap)).collect();
        Dialog { title, text, align, art_height, buttons, columns, dismiss: wrap(dismiss), anchor }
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
        let (title, buttons) = (text.cut_top(TITLE_HEIGHT), text.cut_bottom(buttons_height));
        let art = if self.art_height > 0.0 { text.cut_top(self.art_height) } else { Rect::default() };
        DialogLayout { frame, art, title, text, buttons }
    }

    pub fn targets(&self, layout: &DialogLayout) -> Vec<Target<A>>
    where
        A: Clone,
    {
        spread(self.buttons.clone(), layout.buttons, self.columns)
    }

    /// All but its buttons and its art.
    pub fn draw(&self, canvas: &mut Canvas, layout: &DialogLayout, viewport: Viewport, opacity: f32) {
        match self.anchor {
            Some(anchor) => canvas.rect(anchor, faded(GROUND, 0.6 * opacity)),
            None => canvas.rect(viewport.whole(), faded(WELL, 0.78 * opacity)),
        }
        canvas.rounded(layout.frame.inset(-3.0).offset(Vec2::Y * 4.0), 20.0, faded(WELL, 0.6));
        canvas.panel(layout.frame);
        canvas.outline(layout.frame, 16.0, 1.5, shade(SOCKET, 0.12));
        canvas.text(&self.title, layout.title, HEADING);
        canvas.text(&self.text, layout.text, Style { align: self.align, ..TEXT });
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
