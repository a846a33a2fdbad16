//! A target is anything that can be clicked, tapped or focused: a button, a card or a cell of a board.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::art::Icon;
use super::canvas::Canvas;
use super::geometry::Area;
use super::theme::{GAP, LABEL, MIN_TARGET_SIZE, SMALLEST_TEXT};
use super::view::View;
use crate::logic::clamp::Clamped;

/// Draws something in the box that it is given.
pub type Picture = Rc<dyn Fn(&mut Canvas, Rect)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Button,
    /// A highlighted button, for the thing that the player should do next.
    Primary,
    /// A picture with no panel, which grows under the pointer.
    Bare,
    /// A panel with a picture. Its label is only spoken.
    Card,
    /// A card sunk into a panel.
    Slot,
    /// Part of a board, which the scene draws whole.
    Cell,
}

/// Where a button with an icon has its label. The variants are ordered by how much width they need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    Hidden,
    Below,
    Beside,
}

#[derive(Clone)]
pub struct Target<A> {
    pub action: A,
    /// The target's rectangle before `view` scrolls or zooms it.
    /// [`Target::place`] gives its place on the screen.
    pub rect: Rect,
    pub view: View,
    pub label: String,
    /// What a screen reader says before the label, if the label alone would be unclear.
    pub topic: &'static str,
    pub look: Look,
    pub icon: Option<Icon>,
    pub picture: Option<Picture>,
    pub caption: Caption,
    /// The hotkey.
    pub key: Option<char>,
    pub is_enabled: bool,
    pub is_chosen: bool,
    pub is_draggable: bool,
    pub is_repeatable: bool,
    /// Whether a dialog stays open when this button in it is pressed. By default, every button closes it.
    pub keeps_dialog: bool,
}

pub fn button<A>(action: impl Into<A>, label: impl Into<String>) -> Target<A> {
    plain_button(action.into(), label.into())
}

/// This is separate from [`button`] so that its body is compiled once, and not for every type
/// of action and label.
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

    /// Gives the target a picture, and makes it look like a card.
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

    /// The target's rectangle on the screen.
    pub fn place(&self) -> Rect {
        self.view.place(self.rect)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.view.hits(self.rect, point)
    }
}

/// The width that a button needs besides its label, when the label is beside its icon or below it.
const PADDING_BESIDE: f32 = 44.0;
const PADDING_BELOW: f32 = 4.0;
/// The gap between buttons never shrinks below this.
const MIN_GAP: f32 = 2.0;

/// The best place for labels that leaves room for all of them, on buttons that are `width` wide.
fn best_caption<A>(buttons: &[Target<A>], width: f32) -> Caption {
    let all_fit =
        |size: f32, room: f32| buttons.iter().all(|button| LABEL.sized(size).width(&button.label) <= room);
    if all_fit(LABEL.size, width - PADDING_BESIDE) {
        Caption::Beside
    } else if all_fit(SMALLEST_TEXT, width - PADDING_BELOW) {
        Caption::Below
    } else {
        Caption::Hidden
    }
}

/// Spreads buttons evenly over `area`, `columns` to a row, with all their labels in the same place.
pub fn spread<A>(mut buttons: Vec<Target<A>>, area: Rect, columns: usize) -> Vec<Target<A>> {
    let count = buttons.len();
    let rows = count.div_ceil(columns.max(1));
    let width = (area.w + GAP) / columns as f32 - GAP;
    let caption = best_caption(&buttons, width);
    // If the buttons would be narrower than a finger, each grows into the gaps. The area shrinks by the same
    // amount, so that the outer buttons still end at its edges.
    let missing_width = (MIN_TARGET_SIZE - width) * columns as f32;
    let gaps = (columns as f32 - 1.0).max(1.0);
    let growth = (missing_width / gaps).clamped(0.0, GAP - MIN_GAP);
    let area = area.resized(area.w - growth, area.h);
    for (index, button) in buttons.iter_mut().enumerate() {
        let row = index / columns;
        let buttons_in_row = columns.min(count - row * columns);
        let rect = area.part(1, rows, row).part(buttons_in_row, 1, index % columns);
        button.rect = rect.resized(rect.w + growth, rect.h);
        button.caption = caption.min(button.caption);
    }
    buttons
}
