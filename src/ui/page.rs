//! A screen as plain data. Hit-testing, keyboard focus, announcements and drawing all read the same page.

use macroquad::math::Rect;

use super::art::Icon;
use super::dialog::Dialog;
use super::geometry::Area;
use super::paragraph::Style;
use super::theme::{GAP, LABEL, SMALLEST_TEXT, TOUCH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Button,
    /// The thing to do next.
    Primary,
    /// A button on the bare ground that should not draw the eye.
    Subtle,
    /// A panel whose face the scene draws. Its label is only spoken.
    Card,
    /// A card sunk into a panel.
    Slot,
    /// Part of a board, which the scene draws whole.
    Cell,
}

/// Where a button with an icon has its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    Hidden,
    Below,
    #[default]
    Beside,
}

/// Something to click, tap or focus.
#[derive(Clone, Debug)]
pub struct Target<A> {
    pub action: A,
    /// Boxed, because pages move targets about a great deal, and each move is code in the web build.
    face: Box<Face>,
}

/// All of a target but its meaning.
#[derive(Clone, Debug, Default)]
pub struct Face {
    pub rect: Rect,
    pub label: String,
    pub look: Look,
    pub icon: Option<Icon>,
    pub caption: Caption,
    pub key: Option<char>,
    pub is_enabled: bool,
    pub is_chosen: bool,
    pub is_draggable: bool,
}

impl<A> std::ops::Deref for Target<A> {
    type Target = Face;
    fn deref(&self) -> &Face {
        &self.face
    }
}

impl Face {
    fn labelled(label: &str) -> Box<Face> {
        Box::new(Face { label: label.into(), is_enabled: true, ..Face::default() })
    }
}

pub fn button<A>(action: A, label: impl AsRef<str>) -> Target<A> {
    Target { action, face: Face::labelled(label.as_ref()) }
}

pub fn cell<A>(action: A, rect: Rect) -> Target<A> {
    button(action, "").look(Look::Cell).at(rect)
}

impl<A> Target<A> {
    fn with(mut self, change: impl FnOnce(&mut Face)) -> Self {
        change(&mut self.face);
        self
    }

    pub fn at(self, rect: Rect) -> Self {
        self.with(|face| face.rect = rect)
    }

    pub fn look(self, look: Look) -> Self {
        self.with(|face| face.look = look)
    }

    pub fn primary(self, is_primary: bool) -> Self {
        self.look(if is_primary { Look::Primary } else { Look::Button })
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.with(|face| face.icon = Some(icon))
    }

    pub fn icon_only(self, icon: Icon) -> Self {
        self.icon(icon).with(|face| face.caption = Caption::Hidden)
    }

    pub fn key(self, key: char) -> Self {
        self.with(|face| face.key = Some(key))
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        self.with(|face| face.is_enabled = is_enabled)
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.with(|face| face.is_chosen = is_chosen)
    }

    pub fn draggable(self) -> Self {
        self.with(|face| face.is_draggable = true)
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Target<B> {
        Target { action: wrap(self.action), face: self.face }
    }
}

/// Spreads buttons evenly over `area`, `columns` to a row.
pub fn spread<A>(mut buttons: Vec<Target<A>>, area: Rect, columns: usize) -> Vec<Target<A>> {
    arrange(buttons.iter_mut().map(|button| &mut *button.face).collect(), area, columns);
    buttons
}

/// All put their labels in the same place: the best that the longest has room for.
fn arrange(faces: Vec<&mut Face>, area: Rect, columns: usize) {
    let (count, rows) = (faces.len(), faces.len().div_ceil(columns.max(1)));
    let width = (area.w + GAP) / columns as f32 - GAP;
    let all_fit =
        |size: f32, room: f32| faces.iter().all(|face| LABEL.sized(size).width(&face.label) <= room);
    let caption = if all_fit(LABEL.size, width - 40.0) {
        Caption::Beside
    } else if all_fit(SMALLEST_TEXT, width - 4.0) {
        Caption::Below
    } else {
        Caption::Hidden
    };
    // Narrower gaps keep each button a finger wide.
    let growth = ((TOUCH - width) * columns as f32 / (columns as f32 - 1.0).max(1.0)).clamp(0.0, GAP - 2.0);
    let area = area.resized(area.w - growth, area.h);
    for (index, face) in faces.into_iter().enumerate() {
        let row = index / columns;
        let rect = area.part(1, rows, row).part(columns.min(count - row * columns), 1, index % columns);
        (face.rect, face.caption) = (rect.resized(rect.w + growth, rect.h), caption.min(face.caption));
    }
}

pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub style: Style,
}

/// Where the way back, the title and the help button go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    Hidden,
    Across,
    /// Only this wide, so that a board or a panel beside it gets the whole height.
    Narrow(f32),
}

pub struct Page<A> {
    pub title: String,
    pub subtitle: String,
    pub header: Header,
    pub help: String,
    pub panels: Vec<Rect>,
    pub labels: Vec<Label>,
    /// Later ones lie on top.
    pub targets: Vec<Target<A>>,
    /// Where the keyboard's focus starts.
    pub start: Option<A>,
    /// Spoken whenever it changes.
    pub status: String,
    pub dialog: Option<Dialog<A>>,
}

impl<A> Page<A> {
    pub fn new(title: impl Into<String>, subtitle: impl Into<String>) -> Self {
        Page {
            title: title.into(),
            subtitle: subtitle.into(),
            header: Header::Across,
            help: String::new(),
            panels: Vec::new(),
            labels: Vec::new(),
            targets: Vec::new(),
            start: None,
            status: String::new(),
            dialog: None,
        }
    }

    pub fn map<B>(self, wrap: &impl Fn(A) -> B) -> Page<B> {
        let Page { title, subtitle, header, help, panels, labels, targets, start, status, dialog } = self;
        let targets = targets.into_iter().map(|target| target.map(wrap)).collect();
        Page {
            title,
            subtitle,
            header,
            help,
            panels,
            labels,
            targets,
            start: start.map(wrap),
            status,
            dialog: dialog.map(|dialog| dialog.map(wrap)),
        }
    }

    pub fn add(&mut self, target: Target<A>) {
        self.targets.push(target);
    }

    pub fn row(&mut self, buttons: Vec<Target<A>>, area: Rect) {
        let columns = buttons.len();
        self.targets.extend(spread(buttons, area, columns));
    }

    pub fn label(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        self.labels.push(Label { text: text.into(), rect, style });
    }

    /// A label that is also spoken.
    pub fn status(&mut self, text: impl Into<String>, rect: Rect, style: Style) {
        self.status = text.into();
        self.label(self.status.clone(), rect, style);
    }
}
