//! A screen as data. Hit-testing, keyboard focus, announcements and drawing all read the same page.

use std::ops::Range;
use std::rc::Rc;

use macroquad::math::Rect;

use super::ambience::Ambience;
use super::canvas::Canvas;
use super::paragraph::Style;
use super::place::Place;
use super::target::{Picture, Target, spread};
use super::zoom::Framed;

/// Draws a backdrop, given how far the page's list has scrolled.
pub type Scenery = Rc<dyn Fn(&mut Canvas, f32, &Ambience)>;

pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub style: Style,
    /// Whether the label has no panel behind it, and so needs a plaque to be readable.
    pub is_bare: bool,
}

/// How the row with the back button, the title and the help button is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    Hidden,
    Across,
    /// The header is only this wide, so that a board or a panel beside it gets the whole height.
    Narrow(f32),
}

/// Targets that scroll up and down behind a window.
pub struct List {
    pub window: Rect,
    /// The indices of the list's items in [`Page::targets`].
    pub items: Range<usize>,
}

/// Everything on one screen. `A` is the action that a target sends when it is pressed.
pub struct Page<A> {
    pub title: String,
    pub subtitle: String,
    pub header: Header,
    pub help: &'static str,
    /// An extra button in the header. The header decides its position.
    pub header_button: Option<Target<A>>,
    pub place: Place,
    /// A backdrop to draw instead of the usual one for `place`.
    pub scenery: Option<Scenery>,
    /// An area that the scene paints over completely, so that the backdrop can skip it.
    pub cover: Option<Rect>,
    /// How tense the music is, from 0 to 1.
    pub tension: f32,
    pub panels: Vec<Rect>,
    pub labels: Vec<Label>,
    /// The buttons, cards and cells. Later targets lie on top of earlier ones.
    pub targets: Vec<Target<A>>,
    pub list: Option<List>,
    /// The board that the cell targets belong to, if it may need zooming.
    pub board: Option<Framed>,
    /// A picture drawn over the targets, such as a fragment that is being dragged.
    pub overlay: Option<Picture>,
    /// Where the keyboard's focus starts.
    pub start: Option<A>,
    /// A screen reader speaks this text whenever it changes.
    pub status: String,
    /// A screen reader speaks this text for the cell that has the focus, since cells have no labels.
    pub cell_in_words: String,
}

impl<A> Page<A> {
    pub fn new(title: impl Into<String>, subtitle: impl Into<String>) -> Self {
        Page {
            title: title.into(),
            subtitle: subtitle.into(),
            header: Header::Across,
            help: "",
            header_button: None,
            place: Place::FORGE,
            scenery: None,
            cover: None,
            tension: 0.0,
            panels: Vec::new(),
            labels: Vec::new(),
            targets: Vec::new(),
            list: None,
            board: None,
            overlay: None,
            start: None,
            status: String::new(),
            cell_in_words: String::new(),
        }
    }

    pub fn add(&mut self, target: Target<A>) {
        self.targets.push(target);
    }

    /// Adds buttons side by side, sharing `area` evenly.
    pub fn row(&mut self, buttons: Vec<Target<A>>, area: Rect) {
        let columns = buttons.len();
        self.targets.extend(spread(buttons, area, columns));
    }

    /// Adds a scrolling list. Position `items` as they lie before any scrolling, from the top of `window`
    /// down.
    pub fn scrolling(&mut self, window: Rect, items: Vec<Target<A>>) {
        let first = self.targets.len();
        self.targets.extend(items);
        self.list = Some(List { window, items: first..self.targets.len() });
    }

    /// Adds a label. Add the label's panel first, or the label will get a plaque.
    pub fn label(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        let is_bare = !self.panels.iter().any(|panel| panel.contains(rect.center()));
        self.labels.push(Label { text: text.into(), rect, style, is_bare });
    }

    /// Adds a label that a screen reader also speaks.
    pub fn status(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        self.status = text.into();
        self.label(self.status.clone(), rect, style);
    }
}
