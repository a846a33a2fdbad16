//! The targets of the page, or of the dialog over it, and which of them has the keyboard's focus.

use macroquad::math::Vec2;

use super::Control;
use crate::ui::focus;
use crate::ui::page::{Look, Target};

#[derive(Default)]
pub struct Layer {
    pub targets: Vec<Target<Control>>,
    /// With its place, so that the focus can move to what is nearest when it goes away.
    pub focus: Option<(Control, Vec2)>,
}

fn as_focus(target: &Target<Control>) -> (Control, Vec2) {
    (target.action, target.rect.center())
}

impl Layer {
    pub fn find(&self, control: Control) -> Option<&Target<Control>> {
        self.targets.iter().find(|target| target.action == control)
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Target<Control>> {
        self.targets.iter().filter(|target| target.is_enabled)
    }

    pub fn focused(&self) -> Option<&Target<Control>> {
        self.find(self.focus?.0)
    }

    pub fn focus_on(&mut self, control: Control) {
        self.focus = self.find(control).map(as_focus).or(self.focus);
    }

    pub fn move_focus(&mut self, direction: Vec2) {
        let next = self.focused().and_then(|from| focus::towards(&self.targets, from.rect, direction));
        self.focus = next.map(as_focus).or(self.focus);
    }

    pub fn tab(&mut self, step: i32) {
        let Some((control, _)) = self.focus else { return };
        let from = self.targets.iter().position(|target| target.action == control);
        let next = from.and_then(|from| focus::next(&self.targets, from, step));
        self.focus = next.map(as_focus).or(self.focus);
    }

    /// Replaces the targets. The focus stays if it can, and begins on `start`.
    pub fn show(&mut self, targets: Vec<Target<Control>>, start: Option<Control>) {
        self.targets = targets;
        let chosen = self.focused().or_else(|| self.nearest()).or_else(|| self.find(start?));
        self.focus = chosen.or_else(|| self.first()).map(as_focus);
    }

    fn nearest(&self) -> Option<&Target<Control>> {
        let (_, place) = self.focus?;
        let distance = |target: &Target<Control>| target.rect.center().distance(place);
        self.enabled().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn first(&self) -> Option<&Target<Control>> {
        self.enabled().find(|target| target.look == Look::Primary).or_else(|| self.enabled().next())
    }
}
