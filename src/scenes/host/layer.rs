//! The targets of a page or of a dialog, with the keyboard's focus and how far its list has scrolled.

use macroquad::math::{Rect, Vec2};

use crate::scenes::{Action, Target};
use crate::ui::focus;
use crate::ui::page::List;
use crate::ui::scroll::{Arrival, Scroll};
use crate::ui::target::Look;
use crate::ui::view::View;

#[derive(Default)]
pub struct Layer {
    pub targets: Vec<Target>,
    pub scroll: Scroll,
    list: Option<List>,
    /// With its place, so that the focus can move to what is nearest when it goes away.
    focus: Option<(Action, Vec2)>,
}

impl Layer {
    pub fn find(&self, action: &Action) -> Option<&Target> {
        self.targets.iter().find(|target| target.action == *action)
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| target.is_enabled)
    }

    /// The enabled target that has this shortcut.
    pub fn with_key(&self, letter: char) -> Option<&Target> {
        self.enabled().find(|target| target.key == Some(letter))
    }

    pub fn hit(&self, point: Vec2) -> Option<&Target> {
        self.targets.iter().rev().find(|target| target.contains(point)).filter(|target| target.is_enabled)
    }

    pub fn focused(&self) -> Option<&Target> {
        let (action, _) = self.focus.as_ref()?;
        self.find(action)
    }

    pub fn focus_on(&mut self, action: &Action) {
        if let Some(target) = self.find(action) {
            self.focus = Some((action.clone(), target.place().center()));
        }
    }

    /// Within a list or a zoomed board, the focus goes on to what is out of sight before it leaves.
    pub fn move_focus(&mut self, direction: Vec2) {
        let Some(from) = self.focused() else { return };
        let within =
            self.targets.iter().filter(|target| target.view == from.view && from.view != View::PLAIN);
        let seen = self.targets.iter().filter(|target| target.view.visible_part(target.rect).is_some());
        let from = from.place();
        let next = focus::towards(within, from, direction).or_else(|| focus::towards(seen, from, direction));
        self.go_to(next.map(|target| target.action.clone()));
    }

    pub fn tab(&mut self, step: i32) {
        let Some((action, _)) = &self.focus else { return };
        let from = self.targets.iter().position(|target| target.action == *action);
        let next = from.and_then(|from| focus::next(&self.targets, from, step));
        self.go_to(next.map(|target| target.action.clone()));
    }

    fn go_to(&mut self, action: Option<Action>) {
        let Some(action) = &action else { return };
        self.focus_on(action);
        let listed = self.find(action).filter(|target| target.view != View::PLAIN);
        if let (Some(target), Some(window)) = (listed, self.window()) {
            self.scroll.reveal(target.rect, window);
        }
    }

    /// Brings an item of its list to the middle, and gives it the focus.
    pub fn centre_on(&mut self, action: &Action, arrival: Arrival) {
        if let (Some(target), Some(window)) = (self.find(action), self.window()) {
            self.scroll.go_to(target.rect.center().y - window.center().y, arrival);
            self.focus_on(action);
        }
    }

    /// What its list is seen through, if it has one.
    pub fn window(&self) -> Option<Rect> {
        self.list.as_ref().map(|list| list.window)
    }

    /// Returns whether its list is still moving.
    pub fn glide(&mut self, seconds: f32) -> bool {
        self.scroll.advance(seconds)
    }

    /// Replaces the targets. The focus stays if it can, and begins on `start`.
    pub fn show(&mut self, mut targets: Vec<Target>, list: Option<List>, start: Option<Action>) {
        if let Some(List { window, items }) = &list {
            let items = &mut targets[items.clone()];
            let bottom = items.iter().map(|item| item.rect.bottom()).fold(0.0, f32::max);
            self.scroll.set_limit(bottom - window.bottom());
            for item in items {
                item.view = View::moved(-Vec2::Y * self.scroll.offset).clipped_to(*window);
            }
        }
        self.targets = targets;
        self.list = list;
        let kept = self.focused().or_else(|| self.nearest());
        let chosen = kept.or_else(|| self.find(start.as_ref()?)).or_else(|| self.first());
        self.focus = chosen.map(|target| (target.action.clone(), target.place().center()));
    }

    fn nearest(&self) -> Option<&Target> {
        let &(_, place) = self.focus.as_ref()?;
        let distance = |target: &Target| target.place().center().distance(place);
        self.enabled().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn first(&self) -> Option<&Target> {
        self.enabled().find(|target| target.look == Look::Primary).or_else(|| self.enabled().next())
    }
}
