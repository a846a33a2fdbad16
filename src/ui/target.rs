//! Something to click, tap or focus.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::art::Icon;
use super::canvas::Canvas;
use super::geometry::Area;
use super::theme::{GAP, LABEL, SMALLEST_TEXT, TOUCH};
use super::view::View;

/// Draws something in the box that it is given.
pub type Picture = Rc<dyn Fn(&mut Canvas, Rect)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Button,
    /// The thing to do next.
    Primary,
    /// Only its picture, which swells under the pointer.
    Bare,
    /// A panel with a picture. Its label is only spoken.
    Card,
    /// A card sunk into a panel.
    Slot,
    /// Part of a board, which the scene draws whole.
    Cell,
}

/// Where a button with an icon has its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    Hidden,
    Below,
    Beside,
}

#[derive(Clone)]
pub struct Target<A> {
    pub action: A,
    /// Before its view moves it.
    pub rect: Rect,
    pub view: View,
    pub label: String,
    /// What a screen reader says before the label, where that alone would be unclear.
    pub topic: &'static str,
    pub look: Look,
    pub icon: Option<Icon>,
    pub picture: Option<Picture>,
    pub caption: Caption,
    pub key: Option<char>,
    pub is_enabled: bool,
    pub is_chosen: bool,
    pub is_draggable: bool,
    pub is_repeatable: bool,
    /// Any other button in a dialog closes it.
    pub keeps_dialog: bool,
}

pub fn button<A>(action: impl Into<A>, label: impl Into<String>) -> Target<A> {
    plain_button(action.into(), label.into())
}

/// Apart from [`button`], so that this much is compiled once and not for every type of action and label.
fn plain_button<A>(action: A, label: String) -> Target<A> {
    Target {
        action,
        rect: Rect::default(),
        view: View::PLAIN,
        label,
        topic: "",
        look: Look::Button,
        icon: None,
        picture: None,
        caption: Caption::Beside,
        key: None,
        is_enabled: true,
        is_chosen: false,
        is_draggable: false,
        is_repeatable: false,
        keeps_dialog: false,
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
        Target { look, ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        self.look(if is_primary { Look::Primary } else { Look::Button })
    }

    pub fn icon(self, icon: Icon) -> Self {
        Target { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, icon: Icon) -> Self {
        Target { caption: Caption::Hidden, ..self.icon(icon) }
    }

    /// Makes it a card.
    pub fn picture(self, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Target { picture: Some(Rc::new(draw)), look: Look::Card, ..self }
    }

    pub fn about(self, topic: &'static str) -> Self {
        Target { topic, ..self }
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

    /// Lets a quick second press through, which is otherwise dropped. It is for what players press several
    /// times on purpose, such as Rotate, and only where the second press can spend or lose nothing.
    pub fn repeatable(self) -> Self {
        Target { is_repeatable: true, ..self }
    }

    pub fn keeping_dialog(self) -> Self {
        Target { keeps_dialog: true, ..self }
    }

    /// Where it lies on the screen.
    pub fn place(&self) -> Rect {
        self.view.place(self.rect)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.view.hits(self.rect, point)
    }
}

/// Spreads buttons evenly over `area`, `columns` to a row. All put their labels in the same place: the
/// best that the longest has room for.
pub fn spread<A>(mut buttons: Vec<Target<A>>, area: Rect, columns: usize) -> Vec<Target<A>> {
    let count = buttons.len();
    let rows = count.div_ceil(columns.max(1));
    let width = (area.w + GAP) / columns as f32 - GAP;
    let all_fit =
        |size: f32, room: f32| buttons.iter().all(|button| LABEL.sized(size).width(&button.label) <= room);
    let caption = if all_fit(LABEL.size, width - 44.0) {
        Caption::Beside
    } else if all_fit(SMALLEST_TEXT, width - 4.0) {
        Caption::Below
    } else {
        Caption::Hidden
    };
    // Narrower gaps keep each button a finger wide.
    let growth = ((TOUCH - width) * columns as f32 / (columns as f32 - 1.0).max(1.0)).clamp(0.0, GAP - 2.0);
    let area = area.resized(area.w - growth, area.h);
    for (index, button) in buttons.iter_mut().enumerate() {
        let row = index / columns;
        let rect = area.part(1, rows, row).part(columns.min(count - row * columns), 1, index % columns);
        button.rect = rect.resized(rect.w + growth, rect.h);
        button.caption = caption.min(button.caption);
    }
    buttons
}
