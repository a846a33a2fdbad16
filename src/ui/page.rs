//! A screen as plain data. Hit-testing, keyboard focus, announcements and drawing all read the same page.

use macroquad::math::Rect;

use super::art::Icon;
use super::dialog::Dialog;
use super::geometry::Area;
use super::paragraph::Style;
use super::theme::{GAP, LABEL, SMALLEST_TEXT, TOUCH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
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

/// Where a target's label is drawn, in relation to its icon if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    Hidden,
    Below,
    Beside,
}

/// Something to click, tap or focus.
#[derive(Clone, Debug)]
pub struct Target<A> {
    pub action: A,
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

pub fn button<A>(action: A, label: impl Into<String>) -> Target<A> {
    Target {
        action,
        rect: Rect::default(),
        label: label.into(),
        look: Look::Button,
        icon: None,
        caption: Caption::Beside,
        key: None,
        is_enabled: true,
        is_chosen: false,
        is_draggable: false,
    }
}

pub fn cell<A>(action: A, rect: Rect) -> Target<A> {
    button(action, "").look(Look::Cell).at(rect)
}

impl<A> Target<A> {
    pub fn at(self, rect: Rect) -> Self {
        Target { rect, ..self }
    }

    pub fn look(self, look: Look) -> Self {
        let has_face = matches!(look, Look::Card | Look::Slot | Look::Cell);
        Target { look, caption: if has_face { Caption::Hidden } else { self.caption }, ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        if is_primary { self.look(Look::Primary) } else { self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Target { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, icon: Icon) -> Self {
        Target { caption: Caption::Hidden, ..self.icon(icon) }
    }

    pub fn key(self, key: char) -> Self {
        Target { key: Some(key), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Target { is_enabled, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Target { is_chosen, ..self }
    }

    pub fn draggable(self) -> Self {
        Target { is_draggable: true, ..self }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Target<B> {
        let Target { action, rect, label, look, icon, caption, key, is_enabled, is_chosen, is_draggable } =
            self;
        Target {
            action: wrap(action),
            rect,
            label,
            look,
            icon,
            caption,
            key,
            is_enabled,
            is_chosen,
            is_draggable,
        }
    }
}

/// Spreads buttons evenly over `area`, `columns` to a row. If a label is too wide, all show icons alone.
pub fn spread<A>(buttons: Vec<Target<A>>, area: Rect, columns: usize) -> impl Iterator<Item = Target<A>> {
    let (count, rows) = (buttons.len(), buttons.len().div_ceil(columns.max(1)));
    let width = (area.w + GAP) / columns as f32 - GAP;
    let all_fit =
        |size: f32, room: f32| buttons.iter().all(|button| LABEL.sized(size).width(&button.label) <= room);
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
    buttons.into_iter().enumerate().map(move |(index, button)| {
        let row = index / columns;
        let rect = area.part(1, rows, row).part(columns.min(count - row * columns), 1, index % columns);
        let caption = button.icon.map_or(button.caption, |_| caption.min(button.caption));
        Target { caption, ..button }.at(rect.resized(rect.w + growth, rect.h))
    })
}

pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub style: Style,
}

pub struct Page<A> {
    pub title: String,
    pub subtitle: String,
    /// Whether the title, the way back and the help button are drawn along the top.
    pub has_header: bool,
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
            has_header: true,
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
        let Page { title, subtitle, has_header, help, panels, labels, targets, start, status, dialog } = self;
        let targets = targets.into_iter().map(|target| target.map(wrap)).collect();
        Page {
            title,
            subtitle,
            has_header,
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
