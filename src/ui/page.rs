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
    /// Whether it needs a plaque, having no panel behind it.
    pub is_bare: bool,
}

/// Where the way back, the title and the help button go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    Hidden,
    Across,
    /// Only this wide, so that a board or a panel beside it gets the whole height.
    Narrow(f32),
}

/// Targets that scroll up and down behind a window.
pub struct List {
    pub window: Rect,
    /// Their places among the page's targets.
    pub items: Range<usize>,
}

pub struct Page<A> {
    pub title: String,
    pub subtitle: String,
    pub header: Header,
    pub help: &'static str,
    /// One more button for the header, which places it.
    pub header_button: Option<Target<A>>,
    pub place: Place,
    /// In place of the usual view of that place.
    pub scenery: Option<Scenery>,
    /// What the scene paints over whole, so that no backdrop is needed there.
    pub cover: Option<Rect>,
    /// How far its music tightens, from 0 to 1.
    pub tension: f32,
    pub panels: Vec<Rect>,
    pub labels: Vec<Label>,
    /// Later ones lie on top.
    pub targets: Vec<Target<A>>,
    pub list: Option<List>,
    /// The board that the cells among the targets belong to, if it can ever be too small.
    pub board: Option<Framed>,
    /// Drawn over the targets, as a fragment in hand is.
    pub overlay: Option<Picture>,
    /// Where the keyboard's focus starts.
    pub start: Option<A>,
    /// Spoken whenever it changes.
    pub status: String,
    /// Spoken for the cell that has the focus, since cells have no labels.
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

    pub fn row(&mut self, buttons: Vec<Target<A>>, area: Rect) {
        let columns = buttons.len();
        self.targets.extend(spread(buttons, area, columns));
    }

    /// `items` lie as they would before any scrolling, from the top of `window` on down.
    pub fn scrolling(&mut self, window: Rect, items: Vec<Target<A>>) {
        let first = self.targets.len();
        self.targets.extend(items);
        self.list = Some(List { window, items: first..self.targets.len() });
    }

    /// Add its panel first, if it has one.
    pub fn label(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        let is_bare = !self.panels.iter().any(|panel| panel.contains(rect.center()));
        self.labels.push(Label { text: text.into(), rect, style, is_bare });
    }

    /// A label that is also spoken.
    pub fn status(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        self.status = text.into();
        self.label(self.status.clone(), rect, style);
    }
}
