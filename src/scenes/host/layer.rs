//! A layer holds the targets of one page or one dialog, with the keyboard's focus and the scroll of its list.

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
    focus: Option<Focus>,
}

/// The target that has the keyboard's focus. Targets are rebuilt at every layout, so it is known by its action.
struct Focus {
    action: Action,
    /// Where the target was. If the target disappears, the focus moves to the one nearest to this point.
    centre: Vec2,
}

impl Focus {
    fn on(target: &Target) -> Focus {
        Focus { action: target.action.clone(), centre: target.place().center() }
    }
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

    /// The topmost target at `point`, if it is enabled. A disabled target still hides those under it.
    pub fn hit(&self, point: Vec2) -> Option<&Target> {
        let topmost = self.targets.iter().rev().find(|target| target.contains(point))?;
        if topmost.is_enabled { Some(topmost) } else { None }
    }

    pub fn focused(&self) -> Option<&Target> {
        self.find(&self.focus.as_ref()?.action)
    }

    pub fn focus_on(&mut self, action: &Action) {
        if let Some(target) = self.find(action) {
            self.focus = Some(Focus::on(target));
        }
    }

    /// Moves the focus to the nearest target in `direction`. In a list or a zoomed board, the focus visits the
    /// targets that are out of sight before it leaves for the rest of the page.
    pub fn move_focus(&mut self, direction: Vec2) {
        let Some(focused) = self.focused() else { return };
        let in_same_view =
            self.targets.iter().filter(|target| target.view == focused.view && focused.view != View::PLAIN);
        let visible = self.targets.iter().filter(|target| target.view.visible_part(target.rect).is_some());
        let from = focused.place();
        let next = focus::towards(in_same_view, from, direction)
            .or_else(|| focus::towards(visible, from, direction));
        if let Some(next) = next {
            self.focus_and_reveal(&next.action.clone());
        }
    }

    /// Moves the focus to the next target in the page's order, or to the previous one if `step` is negative.
    pub fn tab(&mut self, step: i32) {
        let Some(focused) = &self.focus else { return };
        let Some(from) = self.targets.iter().position(|target| target.action == focused.action) else {
            return;
        };
        if let Some(next) = focus::next(&self.targets, from, step) {
            self.focus_and_reveal(&next.action.clone());
        }
    }

    /// Focuses a target, and scrolls it into sight if it is in the list.
    fn focus_and_reveal(&mut self, action: &Action) {
        self.focus_on(action);
        if let Some(target) = self.find(action)
            && target.view != View::PLAIN
            && let Some(window) = self.scroll_viewport()
        {
            self.scroll.reveal(target.rect, window);
        }
    }

    /// Scrolls an item of the list to the middle of the window, and gives it the focus.
    pub fn centre_on(&mut self, action: &Action, arrival: Arrival) {
        if let (Some(target), Some(window)) = (self.find(action), self.scroll_viewport()) {
            self.scroll.go_to(target.rect.center().y - window.center().y, arrival);
            self.focus_on(action);
        }
    }

    /// The part of the screen in which the list scrolls, if the layer has a list.
    pub fn scroll_viewport(&self) -> Option<Rect> {
        self.list.as_ref().map(|list| list.window)
    }

    pub fn is_on_list(&self, point: Vec2) -> bool {
        self.scroll_viewport().is_some_and(|window| window.contains(point))
    }

    /// Lets the list scroll on for `seconds`. Returns whether it is still moving.
    pub fn advance_scroll(&mut self, seconds: f32) -> bool {
        self.scroll.advance(seconds)
    }

    /// Replaces the targets. The focus stays on its target, or moves to the nearest one if that has gone. A
    /// layer that has no focus yet gives it to `start`, or else to the default target.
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
        let kept = self.focused().or_else(|| self.nearest_to_focus());
        let chosen = kept.or_else(|| self.find(start.as_ref()?)).or_else(|| self.default_target());
        self.focus = chosen.map(Focus::on);
    }

    fn nearest_to_focus(&self) -> Option<&Target> {
        let centre = self.focus.as_ref()?.centre;
        let distance = |target: &Target| target.place().center().distance(centre);
        self.enabled().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The primary button if there is one, and otherwise the first enabled target.
    fn default_target(&self) -> Option<&Target> {
        self.enabled().find(|target| target.look == Look::Primary).or_else(|| self.enabled().next())
    }
}
